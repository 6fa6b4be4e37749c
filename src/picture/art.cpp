#include "picture/art.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "picture/resize.h"
#include "picture/surface.h"

namespace monty {
namespace {

Image draw_directly(const Picture& art, int width, int height) {
  return draw_with_sdl(
      fmt::format(R"(<svg width="{}" height="{}" viewBox="0 0 {} {}" preserveAspectRatio="none">{}</svg>)", width,
                  height, art.image.width, art.image.height, as_group(art.svg)));
}

}  // namespace

std::string as_group(std::string_view art) {
  const auto start = art.find("<svg") + 4;
  const auto body = art.find('>', start);
  std::string styles(art.substr(start, body - start));
  for (const std::string_view name : {" xmlns=\"", " width=\"", " height=\"", " viewBox=\""}) {
    const auto found = styles.find(name);
    if (found != std::string::npos) styles.erase(found, styles.find('"', found + name.size()) + 1 - found);
  }
  return fmt::format("<g{}{}</g>", styles, art.substr(body, art.rfind("</svg>") - body));
}

Image draw_art(const Picture& art, int width, int height) {
  // The renderer gives a stroke one width however it is stretched, so a stretched drawing is drawn in proportion, large
  // enough for its longer side, and then squeezed.
  const double scale = std::max(1.0 * width / art.image.width, 1.0 * height / art.image.height);
  const double columns = std::round(art.image.width * scale);
  const double rows = std::round(art.image.height * scale);
  const bool in_proportion = columns < 1.02 * width + 2 && rows < 1.02 * height + 2;
  const bool too_large = columns * rows > std::max(16e6, 2.0 * width * height);
  if (in_proportion || too_large) return draw_directly(art, width, height);
  return resized(draw_directly(art, static_cast<int>(columns), static_cast<int>(rows)), width, height);
}

}  // namespace monty
