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
  Image image;                        ///< Upright
  std::string svg;                    ///< The source, if it is a drawing
  std::vector<std::string> warnings;  ///< One line each, such as a link in an SVG that is not followed
  std::filesystem::path file;         ///< Where it was read, or the bare name of a built-in one
  /// Pixels of `image` to one of the file's own. Not 1 only for a user's drawing that calls itself small or vast.
  double zoom = 1;
  bool is_built_in = false;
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
