// A user's SVG, through librsvg. It and the libraries it needs are slow to load, so that waits for the first drawing.
// Where there is none, SDL2_image does what it can.
#include <dlfcn.h>
#include <librsvg/rsvg.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <new>
#include <stdexcept>

#include "core/messages.h"
#include "hosts/linux/picture/isolated.h"
#include "picture/host.h"
#include "picture/resize.h"
#include "picture/surface.h"

namespace monty {
namespace {

void* librsvg() {
  static void* const library = dlopen("librsvg-2.so.2", RTLD_LAZY);
  // The newest of the functions that we call came with version 2.52.
  return library != nullptr && dlsym(library, "rsvg_handle_get_intrinsic_size_in_pixels") != nullptr ? library
                                                                                                     : nullptr;
}

/// A function of librsvg, or of GIO or Cairo, which it brings. They are only called in a process that is about to end,
/// so nothing is freed.
#define MONTY_RSVG(function) reinterpret_cast<decltype(&(function))>(dlsym(librsvg(), #function))

/// Given no address of its own, a drawing can refer to nothing but itself and `data:`.
RsvgHandle* open_drawing(std::string_view svg) {
  constexpr std::size_t longest_usual_attribute = 10'000'000;
  const auto flags = svg.size() > longest_usual_attribute ? RSVG_HANDLE_FLAG_UNLIMITED : RSVG_HANDLE_FLAGS_NONE;
  GInputStream* stream = MONTY_RSVG(g_memory_input_stream_new_from_data)(svg.data(), std::ssize(svg), nullptr);
  RsvgHandle* drawing = MONTY_RSVG(rsvg_handle_new_from_stream_sync)(stream, nullptr, flags, nullptr, nullptr);
  if (drawing != nullptr) MONTY_RSVG(rsvg_handle_set_dpi)(drawing, 96);
  return drawing;
}

/// 0 for a percentage, which leaves the size to the view box.
double in_pixels(RsvgLength length) {
  // In the order of `RsvgUnit`: %, px, em, ex, in, cm, mm, pt and pc.
  constexpr std::array<double, 9> pixels{0, 1, 16, 8, 96, 96 / 2.54, 96 / 25.4, 96.0 / 72, 16};
  return length.unit < pixels.size() ? length.length * pixels[length.unit] : 0;
}

/// The part of the drawing's plane that is the picture.
RsvgRectangle page_of(RsvgHandle* drawing) {
  RsvgRectangle page{};
  if (MONTY_RSVG(rsvg_handle_get_intrinsic_size_in_pixels)(drawing, &page.width, &page.height) != 0) return page;
  gboolean has_view = 0;
  RsvgRectangle view{};
  RsvgLength width{};
  RsvgLength height{};
  MONTY_RSVG(rsvg_handle_get_intrinsic_dimensions)(drawing, nullptr, &width, nullptr, &height, &has_view, &view);
  if (has_view != 0) {
    const double scale = std::max(in_pixels(width) / view.width, in_pixels(height) / view.height);
    return scale > 0 ? RsvgRectangle{0, 0, scale * view.width, scale * view.height}
                     : RsvgRectangle{0, 0, view.width, view.height};
  }
  const RsvgRectangle unit{0, 0, 1, 1};
  MONTY_RSVG(rsvg_handle_get_geometry_for_layer)(drawing, nullptr, &unit, &page, nullptr, nullptr);
  return page;
}

/// Leaves Cairo's pixels, which are whole numbers with alpha multiplied in.
void paint(RsvgHandle* drawing, std::byte* pixels, int width, int height) {
  const RsvgRectangle page = page_of(drawing);
  cairo_surface_t* surface = MONTY_RSVG(cairo_image_surface_create_for_data)(
      reinterpret_cast<unsigned char*>(pixels), CAIRO_FORMAT_ARGB32, width, height, 4 * width);
  cairo_t* pen = MONTY_RSVG(cairo_create)(surface);
  MONTY_RSVG(cairo_scale)(pen, width / page.width, height / page.height);
  const RsvgRectangle viewport{-page.x, -page.y, page.width, page.height};
  if (MONTY_RSVG(rsvg_handle_render_document)(drawing, pen, &viewport, nullptr) == 0)
    throw std::runtime_error("past one of the limits of librsvg");
  MONTY_RSVG(cairo_surface_flush)(surface);
}

Colour from_cairo(Colour stored) {
  const auto packed = std::bit_cast<std::uint32_t>(stored);
  Colour colour = rgb(packed);
  colour.a = packed >> 24;
  return with_alpha_divided_out(colour);
}

void check(Finish finish) {
  if (finish == Finish::refused) throw Damaged{};
  if (finish == Finish::overwhelmed)
    throw Unusable(translatable("{file} is too complex to draw; simplify it, or save it as a PNG"));
}

/// SDL2_image tells a size only by drawing. Where that is too large to do, a smaller one in proportion will serve.
SvgSize measure_with_sdl(std::string_view svg) {
  std::array<int, 2> size{};
  const auto measure = [&](int side) {
    return run_isolated(std::as_writable_bytes(std::span(size)), [&](std::byte* block) {
      const Image image = draw_with_sdl(svg, side);
      std::memcpy(block, std::array{image.width, image.height}.data(), sizeof size);
      return true;
    });
  };
  if (measure(0) != Finish::done && measure(2048) != Finish::done) {
    throw Unusable(translatable(
        "{file} cannot be drawn without librsvg; on Debian install librsvg2-2, or save the drawing as a PNG"));
  }
  return {
      1.0 * size[0], 1.0 * size[1],
      translatable(
          "{file} may be drawn wrongly without librsvg; on Debian install librsvg2-2, or save the drawing as a PNG")};
}

}  // namespace

SvgSize measure_svg(std::string_view svg) {
  if (librsvg() == nullptr) return measure_with_sdl(svg);
  RsvgRectangle page{};
  check(run_isolated(std::as_writable_bytes(std::span(&page, 1)), [&](std::byte* block) {
    RsvgHandle* drawing = open_drawing(svg);
    if (drawing != nullptr) new (block) RsvgRectangle(page_of(drawing));
    return drawing != nullptr;
  }));
  return {page.width, page.height};
}

Image draw_svg(std::string_view svg, int width, int height) {
  const bool has_librsvg = librsvg() != nullptr;
  Image image(width, height);
  const auto bytes = std::as_writable_bytes(std::span(image.pixels));
  check(run_isolated(bytes, [&](std::byte* block) {
    if (!has_librsvg) {
      std::memcpy(block, resized(draw_with_sdl(svg, std::max(width, height)), width, height).pixels.data(),
                  bytes.size());
      return true;
    }
    RsvgHandle* drawing = open_drawing(svg);
    if (drawing != nullptr) paint(drawing, block, width, height);
    return drawing != nullptr;
  }));
  if (has_librsvg) std::ranges::transform(image.pixels, image.pixels.begin(), from_cairo);
  return image;
}

}  // namespace monty
