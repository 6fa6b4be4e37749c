// A PNG file is a row of checksummed chunks. Walking them shows a truncated or altered file without decoding it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace monty {

/// Visits each chunk before the closing one. Throws `Damaged` if a checksum is wrong or the file ends too soon.
void for_each_png_chunk(std::string_view bytes,
                        const std::function<void(std::string_view type, std::string_view data)>& visit);

/// What a chunk holds, if it is text stored under `keyword`. Throws `Damaged`.
std::optional<std::string> text_in_chunk(std::string_view type, std::string_view data, std::string_view keyword);

}  // namespace monty
