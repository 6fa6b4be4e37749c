// Gathers quads and sends them through our shaders, in as few calls as their textures allow.
#pragma once

#include <array>
#include <vector>

#include "draw/gl/gl_texture.h"

namespace monty {

/// Laid out as shaders/stage.vert reads it. All lengths are in pixels.
struct Vertex {
  float x, y, depth;
  float u, v, from_centre_x, from_centre_y;
  float half_width, half_height, radius, stroke;
  Colour colour;
};

class Batch {
 public:
  /// Needs a current OpenGL context, for as long as it lives.
  Batch();
  ~Batch();
  Batch(const Batch&) = delete;
  Batch& operator=(const Batch&) = delete;

  /// Sets OpenGL up to draw into `viewport` of the bound framebuffer, whose y runs upward.
  void begin(Box viewport) const;
  /// The corners go round the quad.
  void add(const Texture& texture, const std::array<Vertex, 4>& corners);
  void flush();

 private:
  unsigned program_ = 0;
  unsigned layout_ = 0;
  std::array<unsigned, 2> buffers_{};
  unsigned texture_ = 0;
  std::vector<Vertex> vertices_;
};

}  // namespace monty
