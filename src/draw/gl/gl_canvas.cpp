#include "draw/gl/gl_canvas.h"

#include <stdexcept>

#include "core/messages.h"
#include "draw/opengl.h"

namespace monty {
namespace {

/// Further than any pixel is from any other: a box this large has no edge, and a stroke this wide is a fill.
constexpr float endless = 1e5;
constexpr std::array<Point, 4> corner_signs{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

Point turned(Point offset, Point along) {
  return {offset.x * along.x - offset.y * along.y, offset.x * along.y + offset.y * along.x};
}

}  // namespace

GlCanvas::GlCanvas(Renderer& renderer, const Surface& surface, Box viewport, Point corner)
    : Canvas(surface), renderer_(renderer), viewport_(viewport), corner_(corner) {
  renderer_.batch().begin(viewport);
}

GlCanvas::~GlCanvas() { renderer_.batch().flush(); }

void GlCanvas::box(Rect area, double radius, double stroke, Colour colour) {
  if (area.width <= 0 || area.height <= 0) return;
  if (radius == 0 && stroke == 0 && colour.a == 255 && clear_if_large(area, colour)) return;
  const double scale = surface().scale;
  const Point half = Point{area.width, area.height} * (scale / 2);
  add_shape({area.centre() * scale, half, {1, 0}, std::min({radius * scale, half.x, half.y}), stroke * scale}, colour);
}

void GlCanvas::path(std::span<const Point> points, double width, Colour colour) {
  const double scale = surface().scale;
  // A line thinner than a pixel is drawn one pixel wide, and fainter.
  const double radius = std::max(width * scale, 1.0) / 2;
  colour = faded(colour, std::min(width * scale, 1.0));
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Point step = (points[i] - points[i - 1]) * scale;
    const double length = step.length();
    if (length == 0) continue;
    add_shape({points[i] * scale - step * 0.5, {length / 2 + radius, radius}, step * (1 / length), radius}, colour);
  }
}

void GlCanvas::band(std::span<const Point> upper, std::span<const Point> lower, Colour colour) {
  const double scale = surface().scale;
  const Patch white = renderer_.white();
  for (std::size_t i = 1; i < upper.size(); ++i) {
    std::array<Vertex, 4> quad{};
    for (std::size_t corner = 0; corner < 4; ++corner) {
      const std::size_t end = corner_signs[corner].x < 0 ? i - 1 : i;
      const double half = (lower[end].y - upper[end].y) * scale / 2;
      const double reach = (half + 1) * corner_signs[corner].y;
      quad[corner] = vertex(upper[end] * scale + Point{0, half + reach}, white, {}, colour);
      quad[corner].from_centre_y = static_cast<float>(reach);
      quad[corner].half_height = static_cast<float>(half);
    }
    renderer_.batch().add(*white.texture, quad);
  }
}

void GlCanvas::text(std::string_view words, Point baseline, const TextStyle& style) {
  const double pixels = style.size * surface().scale;
  const Point start = Point{left_edge(words, baseline.x, style), baseline.y} * surface().scale;
  for (const Glyph& glyph : lay_out(words, style.weight, surface().moving).glyphs) {
    const Point pen = start + glyph.offset * pixels;
    const double thirds = std::round(pen.x * Renderer::glyph_shifts);
    const double whole = std::floor(thirds / Renderer::glyph_shifts);
    const Patch patch = renderer_.glyph(glyph, pixels, static_cast<int>(thirds - whole * Renderer::glyph_shifts));
    const Box place{static_cast<int>(whole) + patch.left, static_cast<int>(std::lround(pen.y)) + patch.top,
                    patch.box.width, patch.box.height};
    if (place.width > 0) add_patch(patch, place, style.colour);
  }
}

void GlCanvas::sprite(const Sprite& sprite, Rect area, const Pose& pose) {
  const Box place = to_pixels(area);
  if (place.width < 1 || place.height < 1) return;
  add_patch(renderer_.sprite(sprite, place.width, place.height), place, faded(rgb(0xffffff), pose.opacity), pose);
}

void GlCanvas::image(const Image& pixels, Rect area) {
  if (!pixels.pixels.empty()) add_patch(renderer_.passing(pixels), to_pixels(area), rgb(0xffffff));
}

bool GlCanvas::clear_if_large(Rect area, Colour colour) {
  constexpr int fewest_pixels = 6000;
  const Box pixels = to_pixels(area);
  const Rect whole = snapped(area);
  const double misfit = (whole.at(0, 0) - area.at(0, 0)).length() + (whole.at(1, 1) - area.at(1, 1)).length();
  if (pixels.width * pixels.height < fewest_pixels || misfit > pixel() / 100) return false;

  const auto across = [this](int x) { return std::clamp(x - static_cast<int>(corner_.x), 0, viewport_.width); };
  const auto upward = [this](int y) {
    return viewport_.height - std::clamp(y - static_cast<int>(corner_.y), 0, viewport_.height);
  };
  const int left = across(pixels.x);
  const int foot = upward(pixels.y + pixels.height);
  renderer_.batch().flush();
  clear_framebuffer(
      {viewport_.x + left, viewport_.y + foot, across(pixels.x + pixels.width) - left, upward(pixels.y) - foot},
      colour);
  return true;
}

void GlCanvas::add_shape(const Shape& shape, Colour colour) {
  const Patch white = renderer_.white();
  std::array<Vertex, 4> quad{};
  for (std::size_t corner = 0; corner < 4; ++corner) {
    const Point sign = corner_signs[corner];
    const Point offset{(shape.half.x + 0.5) * sign.x, (shape.half.y + 0.5) * sign.y};
    Vertex& made = quad[corner] = vertex(shape.centre + turned(offset, shape.along), white, {}, colour);
    made.from_centre_x = static_cast<float>(offset.x);
    made.from_centre_y = static_cast<float>(offset.y);
    made.half_width = static_cast<float>(shape.half.x);
    made.half_height = static_cast<float>(shape.half.y);
    made.radius = static_cast<float>(shape.radius);
    if (shape.stroke > 0) made.stroke = static_cast<float>(shape.stroke);
  }
  renderer_.batch().add(*white.texture, quad);
}

void GlCanvas::add_patch(const Patch& patch, Box place, Colour colour, const Pose& pose) {
  const Point half{place.width / 2.0, place.height / 2.0};
  const Point centre{place.x + half.x, place.y + half.y};
  const Point along = direction(pose.angle) * pose.scale;
  const Point swung = direction(pose.swing * full_turn / 4);
  std::array<Vertex, 4> quad{};
  for (std::size_t corner = 0; corner < 4; ++corner) {
    const Point sign = corner_signs[corner];
    // The free edge of a swinging door comes toward the viewer, and so looks taller.
    const double depth = sign.x > 0 ? 1 - 0.12 * swung.y : 1;
    const Point offset{sign.x > 0 ? half.x * (2 * swung.x - 1) : -half.x, half.y * sign.y / depth};
    quad[corner] = vertex(centre + turned(offset, along), patch, (sign + Point{1, 1}) * 0.5, colour);
    quad[corner].depth = static_cast<float>(depth);
  }
  renderer_.batch().add(*patch.texture, quad);
}

Vertex GlCanvas::vertex(Point place, const Patch& patch, Point within, Colour colour) const {
  return {.x = static_cast<float>(place.x - corner_.x),
          .y = static_cast<float>(place.y - corner_.y),
          .depth = 1,
          .u = static_cast<float>((patch.box.x + patch.box.width * within.x) / patch.texture->width()),
          .v = static_cast<float>((patch.box.y + patch.box.height * within.y) / patch.texture->height()),
          .half_width = endless / 2,
          .half_height = endless / 2,
          .stroke = endless,
          .colour = colour};
}

void clear_framebuffer(Box area, Colour colour) {
  glEnable(GL_SCISSOR_TEST);
  glScissor(area.x, area.y, area.width, area.height);
  glClearColor(colour.r / 255.0F, colour.g / 255.0F, colour.b / 255.0F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glDisable(GL_SCISSOR_TEST);
}

void render_tile(Renderer& renderer, const Surface& surface, Box tile, const std::function<void(Canvas&)>& draw,
                 Image& whole) {
  struct Framebuffer {
    Framebuffer() { glGenFramebuffers(1, &id); }
    ~Framebuffer() { glDeleteFramebuffers(1, &id); }
    GLuint id = 0;
  } const framebuffer;
  const Texture target(tile.width, tile.height);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target.id(), 0);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw std::runtime_error(tr("the graphics driver has no room for this figure; try a smaller size"));
  }
  clear_framebuffer({0, 0, tile.width, tile.height}, surface.theme->ground);
  {
    GlCanvas canvas(renderer, surface, {0, 0, tile.width, tile.height}, {1.0 * tile.x, 1.0 * tile.y});
    draw(canvas);
  }
  Image drawn(tile.width, tile.height);
  glReadPixels(0, 0, tile.width, tile.height, GL_RGBA, GL_UNSIGNED_BYTE, drawn.pixels.data());
  for (Colour& pixel : drawn.pixels) pixel.a = 255;
  for (int y = 0; y < tile.height; ++y) {
    std::copy_n(&drawn.at(0, tile.height - 1 - y), tile.width, &whole.at(tile.x, tile.y + y));
  }
}

std::vector<Box> tiles(const Surface& surface) {
  constexpr int side = 4096;
  std::vector<Box> all;
  for (int y = 0; y < surface.height; y += side) {
    for (int x = 0; x < surface.width; x += side) {
      all.push_back({x, y, std::min(side, surface.width - x), std::min(side, surface.height - y)});
    }
  }
  return all;
}

}  // namespace monty
