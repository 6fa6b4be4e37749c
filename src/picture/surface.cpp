#include "picture/surface.h"

#include <SDL_image.h>

#include <cstring>
#include <memory>

#include "picture/bytes.h"

namespace monty {
namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

/// SDL keeps an error message for each thread, and by itself frees only those of the threads that it started.
struct ThreadCleaner {
  ~ThreadCleaner() { SDL_TLSCleanup(); }
};

template <typename Reader>
Image read_with(std::string_view bytes, Reader reader) {
  thread_local const ThreadCleaner cleaner;
  const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> source(
      SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
  Surface surface(source ? reader(source.get()) : nullptr, SDL_FreeSurface);
  if (surface && surface->format->format != SDL_PIXELFORMAT_RGBA32) {
    surface.reset(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGBA32, 0));
  }
  if (!surface || surface->w < 1 || surface->h < 1) throw Damaged{};
  Image image(surface->w, surface->h);
  const auto* row = static_cast<const char*>(surface->pixels);
  for (int y = 0; y < image.height; ++y, row += surface->pitch) {
    std::memcpy(&image.at(0, y), row, image.width * sizeof(Colour));
  }
  return image;
}

}  // namespace

Image draw_with_sdl(std::string_view svg, int side) {
  return read_with(svg, [side](SDL_RWops* source) { return IMG_LoadSizedSVG_RW(source, side, side); });
}

Image read_bmp_with_sdl(std::string_view bytes) {
  return read_with(bytes, [](SDL_RWops* source) { return SDL_LoadBMP_RW(source, 0); });
}

}  // namespace monty
