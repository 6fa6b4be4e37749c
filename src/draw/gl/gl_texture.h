// An OpenGL texture that frees itself.
#pragma once

#include "picture/image.h"

namespace monty {

class Texture {
 public:
  Texture(int width, int height);
  ~Texture();
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;

  /// Copies pixels in as they are.
  void put(const Image& image, int x = 0, int y = 0) const;

  unsigned id() const { return id_; }
  int width() const { return width_; }
  int height() const { return height_; }

 private:
  unsigned id_ = 0;
  int width_;
  int height_;
};

}  // namespace monty
