#include "draw/gl/gl_renderer.h"

namespace monty {
namespace {

constexpr int atlas_size = 1536;
constexpr int largest_in_atlas = 256;
constexpr int white_size = 2;
/// Resizing the window draws sprites at ever new sizes. Past this many pixels of them, the cache starts again.
constexpr std::size_t most_large_pixels = 6'000'000;

/// With alpha multiplied in, filtering cannot bleed the colour of unseen pixels.
void multiply_alpha(Image& image) {
  for (Colour& pixel : image.pixels) {
    for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) *channel = (*channel * pixel.a + 127) / 255;
  }
}

/// With a clear pixel all round, so that a turned sprite has smooth edges and takes nothing from its neighbours.
Image bordered(const Image& image) {
  Image larger(image.width + 2, image.height + 2);
  for (int y = 0; y < image.height; ++y) std::copy_n(&image.at(0, y), image.width, &larger.at(1, y + 1));
  return larger;
}

}  // namespace

Renderer::Renderer() : atlas_(atlas_size, atlas_size) {
  atlas_.put(Image(white_size, white_size, rgb(0xffffff)));
  forget_all();
}

Patch Renderer::glyph(const Glyph& glyph, double pixels, int shift) {
  const std::tuple key{glyph.face, glyph.index, pixels, shift};
  if (const auto found = glyphs_.find(key); found != glyphs_.end()) return found->second;
  GlyphImage drawn = draw_glyph(glyph, pixels, static_cast<double>(shift) / glyph_shifts);
  Patch patch = keep(std::move(drawn.image));
  patch.left = drawn.left;
  patch.top = drawn.top;
  return glyphs_[key] = patch;
}

Patch Renderer::sprite(const Sprite& sprite, int width, int height) {
  const std::tuple key{sprite.picture, width, height};
  if (const auto found = sprites_.find(key); found != sprites_.end()) return found->second;
  const Patch patch = keep(scaled(*sprite.picture, width, height));
  return sprites_[key] = patch;
}

Patch Renderer::passing(const Image& image) {
  batch_.flush();
  if (!passing_ || passing_->width() != image.width || passing_->height() != image.height) {
    passing_.emplace(image.width, image.height);
  }
  passing_->put(image);
  return {&*passing_, {0, 0, image.width, image.height}};
}

Patch Renderer::keep(Image image) {
  multiply_alpha(image);
  const Image padded = bordered(image);
  if (std::max(padded.width, padded.height) > largest_in_atlas) {
    if (large_pixels_ > most_large_pixels) forget_all();
    large_pixels_ += padded.pixels.size();
    large_.emplace_back(padded.width, padded.height).put(padded);
    return {&large_.back(), {1, 1, image.width, image.height}};
  }
  if (!find_room(padded.width, padded.height)) forget_all();
  const Box place{shelf_.width + 1, shelf_.y + 1, image.width, image.height};
  atlas_.put(padded, shelf_.width, shelf_.y);
  shelf_.width += padded.width;
  shelf_.height = std::max(shelf_.height, padded.height);
  return {&atlas_, place};
}

bool Renderer::find_room(int width, int height) {
  if (shelf_.width + width > atlas_size) shelf_ = {0, shelf_.y + shelf_.height, 0, 0};
  return shelf_.y + height <= atlas_size;
}

void Renderer::forget_all() {
  batch_.flush();
  glyphs_.clear();
  sprites_.clear();
  large_.clear();
  large_pixels_ = 0;
  shelf_ = {0, 0, white_size, white_size};
}

}  // namespace monty
