#include "picture/svg.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "core/text.h"
#include "picture/decoders.h"
#include "picture/resize.h"
#include "picture/surface.h"
#include "picture/svg_tidy.h"
#include "picture/svg_values.h"

namespace monty {
namespace {

/// A drawing that names no size at all is fitted to a square of this side.
constexpr int default_side = 512;

struct View {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
};

/// The size in pixels that a drawing asks for, and the part of its own plane that fills it.
struct Page {
  double width = 0;
  double height = 0;
  View view;
};

/// Nothing for a percentage or "auto", which leave the size to the view box.
std::optional<double> length_in_pixels(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, double>, 9> units = {{{"", 1},
                                                                         {"px", 1},
                                                                         {"pt", 96.0 / 72},
                                                                         {"pc", 16},
                                                                         {"in", 96},
                                                                         {"cm", 96 / 2.54},
                                                                         {"mm", 96 / 25.4},
                                                                         {"em", 16},
                                                                         {"ex", 8}}};
  const auto number = take_number(text);
  for (const auto& [unit, pixels] : units) {
    if (number && trim(text) == unit) return *number * pixels;
  }
  return std::nullopt;
}

/// Widens or crops the view about its centre to the page's proportions, as `preserveAspectRatio` asks.
View fitted_view(const Page& page, std::string_view rule) {
  if (rule == "none") return page.view;
  const auto [meet, cover] = std::minmax({page.width / page.view.width, page.height / page.view.height});
  const double scale = rule.ends_with("slice") ? cover : meet;
  const auto share = [&](std::string_view least, std::string_view most) {
    if (rule.find(least) != std::string_view::npos) return 0.0;
    return rule.find(most) != std::string_view::npos ? 1 : 0.5;
  };
  return {page.view.x + share("xMin", "xMax") * (page.view.width - page.width / scale),
          page.view.y + share("YMin", "YMax") * (page.view.height - page.height / scale), page.width / scale,
          page.height / scale};
}

std::optional<Page> page_of(const XmlTag& root) {
  const auto width = length_in_pixels(root.attribute("width"));
  const auto height = length_in_pixels(root.attribute("height"));
  auto numbers = root.attribute("viewBox");
  const auto next = [&] { return take_number(numbers).value_or(0); };
  const View view{next(), next(), next(), next()};
  if (view.width <= 0 || view.height <= 0) {
    if (!width || !height) return std::nullopt;
    return Page{*width, *height, {0, 0, *width, *height}};
  }
  Page page{.width = width.value_or(height.value_or(view.height) * view.width / view.height), .view = view};
  page.height = height.value_or(page.width * view.height / view.width);
  page.view = fitted_view(page, root.attribute("preserveAspectRatio"));
  return page;
}

int whole(double pixels) { return std::max(1, static_cast<int>(std::lround(pixels))); }

Image draw_view(const TidySvg& svg, View view, int width, int height) {
  return draw_with_sdl(
      fmt::format(R"(<svg width="{}" height="{}" viewBox="{:f} {:f} {:f} {:f}" preserveAspectRatio="none">{}</svg>)",
                  width, height, view.x, view.y, view.width, view.height, svg.body));
}

Image draw_sizeless(const TidySvg& svg, int side) { return draw_with_sdl("<svg>" + svg.body + "</svg>", side); }

/// The renderer gives a stroke one width however it is stretched, so a stretched drawing is drawn in proportion, large
/// enough for its longer side, and then squeezed.
Image draw_stretched(const TidySvg& svg, View view, int width, int height) {
  const double scale = std::max(width / view.width, height / view.height);
  const double columns = view.width * scale;
  const double rows = view.height * scale;
  const bool in_proportion = columns < 1.02 * width + 2 && rows < 1.02 * height + 2;
  const bool too_large = columns * rows > std::max(16e6, 2.0 * width * height);
  if (in_proportion || too_large || !std::isfinite(columns * rows)) return draw_view(svg, view, width, height);
  return resized(draw_view(svg, view, whole(columns), whole(rows)), width, height);
}

}  // namespace

bool is_svg(std::string_view bytes) {
  if (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
  if (!trim(bytes).starts_with('<')) return false;
  try {
    skip_to_tag(bytes);
  } catch (const Damaged&) {
    return false;
  }
  return bytes.starts_with("<svg");
}

Picture decode_svg(std::string_view bytes) {
  const TidySvg svg = tidy_svg(bytes);
  const auto page = page_of(svg.root);
  if (page) check_size(std::ceil(page->width), std::ceil(page->height));
  Picture picture{page ? draw_stretched(svg, page->view, whole(page->width), whole(page->height))
                       : draw_sizeless(svg, default_side),
                  std::string(bytes)};
  if (!svg.left_out.empty()) {
    picture.warnings.push_back(fmt::format("uses {}, which Monty cannot draw; save it as a PNG to keep its look",
                                           listed({svg.left_out.begin(), svg.left_out.end()}, "and")));
  }
  return picture;
}

Image draw_svg(std::string_view svg, int width, int height) {
  const TidySvg tidy = tidy_svg(svg);
  if (const auto page = page_of(tidy.root)) return draw_stretched(tidy, page->view, width, height);
  return resized(draw_sizeless(tidy, std::max(width, height)), width, height);
}

}  // namespace monty
