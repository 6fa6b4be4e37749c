#include "draw/svg/svg_canvas.h"

#include <fmt/core.h>

#include <array>

#include "core/base64.h"
#include "core/text.h"
#include "draw/bidi.h"
#include "picture/art.h"
#include "picture/png.h"

namespace monty {
namespace {

std::string escaped(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    switch (const char32_t character = take_character(text)) {
      case '<': result += "&lt;"; break;
      case '>': result += "&gt;"; break;
      case '&': result += "&amp;"; break;
      // XML has no way to hold these, nor control characters.
      case 0xfffe:
      case 0xffff: result += ' '; break;
      default: append_character(result, std::max(character, U' '));
    }
  }
  return result;
}

/// `role` is "fill" or "stroke".
std::string paint(std::string_view role, Colour colour) {
  std::string text = fmt::format(R"({}="#{:02x}{:02x}{:02x}")", role, colour.r, colour.g, colour.b);
  if (colour.a < 255) text += fmt::format(R"( {}-opacity="{:.3f}")", role, colour.a / 255.0);
  return text;
}

std::string stroked(Colour colour, double width) {
  return fmt::format(R"(fill="none" {} stroke-width="{:.2f}")", paint("stroke", colour), width);
}

std::string placed(Rect area) {
  return fmt::format(R"(x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}")", area.x, area.y, area.width,
                     area.height);
}

std::string coordinates(std::span<const Point> points) {
  std::string text;
  for (const Point point : points) text += fmt::format("{:.2f},{:.2f} ", point.x, point.y);
  return text;
}

std::string image_element(const Image& pixels, Rect area) {
  return fmt::format(R"(<image {} preserveAspectRatio="none" xlink:href="data:image/png;base64,{}"/>)", placed(area),
                     base64(encode_png(pixels)));
}

}  // namespace

void SvgCanvas::box(Rect area, double radius, double stroke, Colour colour) {
  if (area.width <= 0 || area.height <= 0) return;
  const Rect outline = area.inset(stroke / 2);
  const double corner = std::min({std::max(radius - stroke / 2, 0.0), outline.width / 2, outline.height / 2});
  const std::string look = stroke > 0 ? stroked(colour, stroke) : paint("fill", colour);
  if (2 * radius >= std::max(area.width, area.height)) {
    body_ += fmt::format(R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:.2f}" {}/>)", area.centre().x, area.centre().y, corner,
                         look);
  } else {
    body_ +=
        fmt::format("<rect {}{} {}/>", placed(outline), corner > 0 ? fmt::format(R"( rx="{:.2f}")", corner) : "", look);
  }
  body_ += '\n';
}

void SvgCanvas::path(std::span<const Point> points, double width, Colour colour) {
  body_ += fmt::format(R"(<polyline points="{}" {} stroke-linecap="round" stroke-linejoin="round"/>)",
                       coordinates(points), stroked(colour, width));
  body_ += '\n';
}

void SvgCanvas::band(std::span<const Point> upper, std::span<const Point> lower, Colour colour) {
  const std::vector back(lower.rbegin(), lower.rend());
  body_ += fmt::format("<polygon points=\"{}{}\" {}/>\n", coordinates(upper), coordinates(back), paint("fill", colour));
}

void SvgCanvas::text(std::string_view words, Point baseline, const TextStyle& style) {
  constexpr std::array anchors{"", R"( text-anchor="middle")", R"( text-anchor="end")"};
  // An embedding, since the attribute `direction` would also swap the anchors, in some renderers only.
  const std::string directed = runs_right_to_left(words) ? fmt::format("\u202b{}\u202c", words) : std::string(words);
  body_ +=
      fmt::format("<text x=\"{:.2f}\" y=\"{:.2f}\" font-size=\"{:g}\"{}{} {}>{}</text>\n", baseline.x,
                  snapped({0, baseline.y}).y, style.size, style.weight == Weight::bold ? R"( font-weight="600")" : "",
                  anchors[static_cast<int>(style.align)], paint("fill", style.colour), escaped(directed));
}

void SvgCanvas::sprite(const Sprite& sprite, Rect area, const Pose& pose) {
  const Box pixels = to_pixels(area);
  if (pixels.width < 1 || pixels.height < 1) return;
  area = snapped(area);
  const double width = area.width * pose.scale;
  const double height = area.height * pose.scale;
  body_ += fmt::format(R"~(<use xlink:href="#sprite{}" transform="translate({:.2f} {:.2f}) rotate({:.1f}) )~"
                       R"~(translate({:.2f} {:.2f}) scale({:.2f} {:.2f})"{}/>)~",
                       define(sprite, pixels), area.centre().x, area.centre().y, pose.angle * 360 / full_turn,
                       -width / 2, -height / 2, width * std::cos(pose.swing * full_turn / 4), height,
                       pose.opacity < 1 ? fmt::format(R"( opacity="{:.2f}")", pose.opacity) : "");
  body_ += '\n';
}

void SvgCanvas::image(const Image& pixels, Rect area) {
  if (!pixels.pixels.empty()) body_ += image_element(pixels, snapped(area)) + '\n';
}

std::size_t SvgCanvas::define(const Sprite& sprite, Box pixels) {
  if (sprite.is_ours) pixels = {};
  const auto [entry, is_new] = defined_.try_emplace({sprite.picture, pixels.width, pixels.height}, defined_.size());
  if (!is_new) return entry->second;

  // A user's picture gets twice the pixels it needs on screen, for print.
  const Picture& picture = *sprite.picture;
  const int width = sprite.is_ours ? picture.image.width : std::min(2 * pixels.width, 4096);
  const int height = sprite.is_ours ? picture.image.height : std::min(2 * pixels.height, 4096);
  const std::string drawing = sprite.is_ours
                                  ? as_group(picture.svg)
                                  : image_element(scaled(picture, width, height), {0, 0, 1.0 * width, 1.0 * height});
  definitions_ += fmt::format("<g id=\"sprite{}\" transform=\"scale({:.9f} {:.9f})\">{}</g>\n", entry->second,
                              1.0 / width, 1.0 / height, drawing);
  return entry->second;
}

std::string SvgCanvas::document(std::string_view title, std::string_view metadata) const {
  return fmt::format(R"~(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0}" height="{1}" viewBox="0 0 {0} {1}">
<title>{2}</title>
{3}
<defs>
{4}</defs>
<rect width="{0}" height="{1}" {5}/>
<g transform="scale({6:.6f})" font-family="Inter, Helvetica, Arial, sans-serif" text-rendering="geometricPrecision" xml:space="preserve">
{7}</g>
</svg>
)~",
                     surface().width, surface().height, escaped(title), metadata, definitions_,
                     paint("fill", theme().ground), surface().scale, body_);
}

}  // namespace monty
