// Bytes as text, for the pictures within an SVG or a JSON file.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace monty {

std::string base64(std::string_view bytes);
/// Nothing if a letter does not belong.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace monty
