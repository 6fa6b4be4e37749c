// Writing PNG, with the text chunk in which a figure carries its recipe.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "picture/image.h"

namespace monty {

/// The file's bytes, which depend on nothing but the arguments. With a keyword, `text` (UTF-8) goes in a chunk of that
/// name.
std::string encode_png(const Image& image, std::string_view keyword = {}, std::string_view text = {});

bool is_png(std::string_view bytes);

/// The text stored under `keyword`, read without decoding the pixels. Throws `InputError` if the file is damaged.
std::optional<std::string> png_text(std::string_view bytes, std::string_view keyword);

}  // namespace monty
