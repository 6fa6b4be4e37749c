// A page may not read the system's fonts, but it can set text in them.
#include "draw/system_fonts.h"

#include "core/page.h"

namespace monty {

std::vector<SystemFont> system_fonts_with(char32_t /*character*/) { return {}; }

std::optional<double> measure_run(const TextRun& run) {
  const auto ems = web::page().call<web::val>("measureRun", run.text, run.weight == Weight::bold, run.is_right_to_left);
  return ems.isNull() ? std::nullopt : std::optional(ems.as<double>());
}

GlyphImage draw_run(const TextRun& run, double pixels, double shift) {
  const auto drawn =
      web::page().call<web::val>("drawRun", run.text, run.weight == Weight::bold, run.is_right_to_left, pixels, shift);
  GlyphImage glyph{Image(drawn["width"].as<int>(), drawn["height"].as<int>()), drawn["left"].as<int>(),
                   drawn["top"].as<int>()};
  web::copy_bytes(drawn["pixels"], glyph.image.pixels.data());
  for (Colour& pixel : glyph.image.pixels) pixel = {255, 255, 255, pixel.a};
  return glyph;
}

}  // namespace monty
