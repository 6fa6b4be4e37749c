// A picture as it came from a file, which can be had at any size. A drawing in SVG is drawn afresh, so it stays sharp.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "picture/image.h"

namespace monty {

inline constexpr std::int64_t most_picture_pixels = 100'000'000;
inline constexpr std::uint64_t most_picture_bytes = 100'000'000;

struct Picture {
  Image image;                        ///< At its own size, upright
  std::string svg;                    ///< The source, if it is a drawing
  std::vector<std::string> warnings;  ///< One line each, such as features of an SVG that cannot be drawn
  std::filesystem::path file;         ///< Where it was read, or the bare name of a built-in one
};

/// PNG, JPEG, WebP, GIF, BMP, TIFF or SVG, told by content. Throws `InputError` for anything else, for a damaged file,
/// and past 100 megapixels or 100 MB. `name` is for messages.
Picture decode_picture(std::string_view bytes, std::string_view name);
Picture load_picture(const std::filesystem::path& path);

/// One of the drawings of `assets/`, by its bare name ("goat"). Loaded on first use and kept.
const Picture& built_in_picture(std::string_view name);

/// The whole picture at exactly this size, with no dark halo where it is transparent.
Image scaled(const Picture& picture, int width, int height);

}  // namespace monty
