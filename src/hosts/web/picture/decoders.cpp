// The browser decodes what we have no library for here. It does so ahead of time, since it cannot be waited for.
#include "core/messages.h"
#include "core/page.h"
#include "picture/host.h"

namespace monty {
namespace {

using web::val;

Image drawn(std::string_view bytes, int width, int height) {
  const val pixels = web::page().call<val>("drawPicture", web::lent(bytes), width, height);
  if (pixels.isNull())
    throw Unusable(translatable("{file} could not be drawn by this browser; save it as a PNG or JPEG"));
  Image image(width, height);
  web::copy_bytes(pixels, image.pixels.data());
  return image;
}

val measured(std::string_view bytes) { return web::page().call<val>("measurePicture", web::lent(bytes)); }

Picture decoded(std::string_view bytes, const val& size) {
  check_size(size["width"].as<double>(), size["height"].as<double>());
  return {drawn(bytes, size["width"].as<int>(), size["height"].as<int>())};
}

}  // namespace

Picture decode_webp(std::string_view bytes) {
  const val size = measured(bytes);
  if (size.isNull() || little_endian(bytes, 4, 4) > bytes.size() - 8) throw Damaged{};
  return decoded(bytes, size);
}

Picture decode_tiff(std::string_view bytes) {
  const val size = measured(bytes);
  if (size.isNull())
    throw Unusable(translatable("{file} is a TIFF, which this browser cannot read; save it as a PNG or JPEG"));
  return decoded(bytes, size);
}

SvgSize measure_svg(std::string_view svg) {
  const val size = measured(svg);
  if (size.isNull()) throw Damaged{};
  return {size["width"].as<double>(), size["height"].as<double>()};
}

Image draw_svg(std::string_view svg, int width, int height) { return drawn(svg, width, height); }

}  // namespace monty
