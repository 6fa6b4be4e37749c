// The OpenGL target: turns what a scene draws into quads.
#pragma once

#include <functional>

#include "draw/canvas.h"
#include "draw/gl/gl_renderer.h"

namespace monty {

class GlCanvas : public Canvas {
 public:
  /// Draws into `viewport` of the bound framebuffer, with the surface's pixel `corner` at its top left.
  GlCanvas(Renderer& renderer, const Surface& surface, Box viewport, Point corner = {});
  ~GlCanvas() override;

  void box(Rect area, double radius, double stroke, Colour colour) override;
  void path(std::span<const Point> points, double width, Colour colour) override;
  void band(std::span<const Point> upper, std::span<const Point> lower, Colour colour) override;
  void text(std::string_view words, Point baseline, const TextStyle& style) override;
  void sprite(const Sprite& sprite, Rect area, const Pose& pose) override;
  void image(const Image& pixels, Rect area) override;

 private:
  /// A rounded box in pixels, whose own x axis points along `along`.
  struct Shape {
    Point centre;
    Point half;
    Point along{1, 0};
    double radius = 0;
    double stroke = 0;
  };

  /// Fills a large box that lies on whole pixels without the shader, and says whether this was one.
  bool clear_if_large(Rect area, Colour colour);
  void add_shape(const Shape& shape, Colour colour);
  void add_patch(const Patch& patch, Box place, Colour colour, const Pose& pose = {});
  Vertex vertex(Point place, const Patch& patch, Point within, Colour colour) const;

  Renderer& renderer_;
  Box viewport_;
  Point corner_;
};

/// Fills part of the bound framebuffer, whose y runs upward. In software this is far quicker than drawing a box.
void clear_framebuffer(Box area, Colour colour);

/// Draws one part of a surface away from any window, and copies it into `whole`, upright and opaque.
void render_tile(Renderer& renderer, const Surface& surface, Box tile, const std::function<void(Canvas&)>& draw,
                 Image& whole);

/// The parts, each small enough for any graphics card, that make up a surface.
std::vector<Box> tiles(const Surface& surface);

}  // namespace monty
