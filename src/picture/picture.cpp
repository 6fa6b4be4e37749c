#include "picture/picture.h"

#include <cmath>
#include <map>
#include <mutex>
#include <optional>

#include "core/embedded.h"
#include "core/error.h"
#include "core/files.h"
#include "core/messages.h"
#include "core/text.h"
#include "picture/art.h"
#include "picture/host.h"
#include "picture/png.h"
#include "picture/resize.h"
#include "picture/surface.h"
#include "picture/svg.h"

namespace monty {
namespace {

using namespace std::string_view_literals;

struct Format {
  std::string_view name;
  Picture (*decode)(std::string_view bytes);
};

/// Two letters are too weak a sign, since text may start "BMW". No text has the zeros that a BMP's header does.
bool is_bmp(std::string_view bytes) {
  return bytes.starts_with("BM") && bytes.substr(0, 18).find('\0') != std::string_view::npos;
}

std::optional<Format> format_of(std::string_view bytes) {
  if (is_png(bytes)) return Format{"PNG", decode_png};
  if (bytes.starts_with("\xff\xd8\xff")) return Format{"JPEG", decode_jpeg};
  if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return Format{"GIF", decode_gif};
  if (is_bmp(bytes)) return Format{"BMP", decode_bmp};
  if (bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP")
    return Format{"WebP", decode_webp};
  for (const auto signature : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}) {
    if (bytes.starts_with(signature)) return Format{"TIFF", decode_tiff};
  }
  if (is_svg(bytes)) return Format{"SVG", decode_svg};
  return std::nullopt;
}

}  // namespace

void check_size(double width, double height) {
  if (width < 1 || height < 1 || std::isnan(width * height)) throw Damaged{};
  if (width * height <= most_picture_pixels) return;
  throw Unusable(
      translatable(
          "{file} is {width:.10g} by {height:.10g} pixels, past the limit of {most} megapixels; use a smaller picture"),
      width, height, most_picture_pixels / 1'000'000);
}

Picture decode_picture(std::string_view bytes, std::string_view name) {
  const std::string file = quote(name);
  if (bytes.size() > most_picture_bytes) {
    throw InputError(tr("{file} is larger than {most} MB; use a smaller file", file, most_picture_bytes / megabyte));
  }
  const auto format = format_of(bytes);
  if (!format)
    throw InputError(tr("{file} is not a picture Monty can read; use PNG, JPEG, WebP, GIF, BMP, TIFF or SVG", file));
  try {
    Picture picture = format->decode(bytes);
    for (std::string& warning : picture.warnings) warning = translated(warning, file);
    return picture;
  } catch (const Damaged&) {
    throw InputError(
        tr("{file} is a damaged or truncated {format} file; save or download it again", file, format->name));
  } catch (const Unusable& reason) {
    throw InputError(reason.about(file));
  }
}

Picture load_picture(const std::filesystem::path& path) {
  Picture picture = decode_picture(read_file(path, most_picture_bytes), path.string());
  picture.file = std::filesystem::absolute(path);
  return picture;
}

const Picture& built_in_picture(std::string_view name) {
  static std::mutex mutex;
  static std::map<std::string, Picture> loaded;
  const std::string file = std::string(name) + ".svg";
  const std::scoped_lock lock(mutex);
  if (!loaded.contains(file)) {
    const std::string_view art = embedded(file);
    loaded[file] = {.image = draw_with_sdl(art), .svg = std::string(art), .file = name, .is_built_in = true};
  }
  return loaded.at(file);
}

Image scaled(const Picture& picture, int width, int height) {
  if (width < 1 || height < 1) return {};
  const bool own_size = width == picture.image.width && height == picture.image.height;
  if (picture.svg.empty() || own_size) return resized(picture.image, width, height);
  if (picture.is_built_in) return draw_art(picture, width, height);
  try {
    return draw_svg(picture.svg, width, height);
  } catch (const Unusable&) {
    return resized(picture.image, width, height);  // It is too much work at this size
  }
}

}  // namespace monty
