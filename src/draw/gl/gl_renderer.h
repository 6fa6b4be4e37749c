// What outlasts a frame: the shaders, and each glyph and sprite drawn at the pixel size at which it was needed.
#pragma once

#include <list>
#include <map>
#include <tuple>

#include "draw/canvas.h"
#include "draw/gl/gl_batch.h"

namespace monty {

/// Some pixels of a texture.
struct Patch {
  const Texture* texture = nullptr;
  Box box;
  int left = 0;  ///< For a glyph, where it starts from its pen position
  int top = 0;
};

class Renderer {
 public:
  /// A glyph is drawn at this many places within a pixel.
  static constexpr int glyph_shifts = 3;

  /// Needs a current OpenGL context, for as long as it lives.
  Renderer();

  Batch& batch() { return batch_; }

  /// Each patch must be used before the next is asked for, which may evict it.
  Patch white() const { return {&atlas_, {1, 1, 0, 0}}; }
  Patch glyph(const Glyph& glyph, double pixels, int shift);
  Patch sprite(const Sprite& sprite, int width, int height);
  Patch passing(const Image& image);

 private:
  Patch keep(Image image);
  bool find_room(int width, int height);
  void forget_all();

  Batch batch_;
  Texture atlas_;
  Box shelf_;  ///< The atlas fills in rows. This is the part of the last row that is taken
  std::list<Texture> large_;
  std::size_t large_pixels_ = 0;
  std::optional<Texture> passing_;
  std::map<std::tuple<int, int, double, int>, Patch> glyphs_;
  std::map<std::tuple<std::shared_ptr<const Picture>, int, int>, Patch> sprites_;
};

}  // namespace monty
