// The SVG target: plain shapes, text and images, which word processors can show too.
#pragma once

#include <map>
#include <tuple>

#include "draw/canvas.h"

namespace monty {

class SvgCanvas : public Canvas {
 public:
  using Canvas::Canvas;

  void box(Rect area, double radius, double stroke, Colour colour) override;
  void path(std::span<const Point> points, double width, Colour colour) override;
  void band(std::span<const Point> upper, std::span<const Point> lower, Colour colour) override;
  void text(std::string_view words, Point baseline, const TextStyle& style) override;
  void sprite(const Sprite& sprite, Rect area, const Pose& pose) override;
  void image(const Image& pixels, Rect area) override;

  /// The whole file. `title` is for screen readers, and `metadata` is an element to carry along.
  std::string document(std::string_view title, std::string_view metadata) const;

 private:
  /// The number of the sprite's drawing among the definitions, each of which fills the unit square.
  std::size_t define(const Sprite& sprite, Box pixels);

  std::string definitions_;
  std::string body_;
  std::map<std::tuple<std::shared_ptr<const Picture>, int, int>, std::size_t> defined_;
};

}  // namespace monty
