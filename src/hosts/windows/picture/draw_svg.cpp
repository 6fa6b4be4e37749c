// A user's SVG, through SDL2_image, in a process of its own.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <new>
#include <span>
#include <stdexcept>

#include "core/messages.h"
#include "core/win32.h"
#include "picture/drawing_process.h"
#include "picture/host.h"
#include "picture/resize.h"
#include "picture/surface.h"

namespace monty {
namespace {

constexpr std::string_view drawing_option = "--drawing-process";
constexpr DWORD patience_milliseconds = 5000;
constexpr std::size_t working_memory = 1'000'000'000;

/// The start of the memory that the two processes share. The pixels follow, and then the drawing's text.
struct Order {
  int side = 0;   ///< As for `draw_with_sdl`
  int width = 0;  ///< Of the pixels wanted, which may be none
  int height = 0;
  std::size_t length = 0;
  int drawn_width = 0;  ///< The answer. It stays 0 if the drawing could not be made
  int drawn_height = 0;

  std::span<Colour> pixels() { return {reinterpret_cast<Colour*>(this + 1), std::size_t{1} * width * height}; }
  char* text() { return reinterpret_cast<char*>(pixels().data() + pixels().size()); }
};

using Shared = std::unique_ptr<Order, decltype(&UnmapViewOfFile)>;

Shared view_of(HANDLE memory) {
  return {static_cast<Order*>(MapViewOfFile(memory, FILE_MAP_WRITE, 0, 0, 0)), UnmapViewOfFile};
}

Shared drawn_apart(std::string_view svg, int side, int width, int height) {
  const std::size_t pixel_bytes = sizeof(Colour) * width * height;
  SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
  const win32::Handle memory(CreateFileMappingW(INVALID_HANDLE_VALUE, &inherited, PAGE_READWRITE, 0,
                                                sizeof(Order) + pixel_bytes + svg.size(), nullptr));
  Shared order = view_of(memory.get());
  if (!order) throw std::bad_alloc();
  *order = {side, width, height, svg.size()};
  svg.copy(order->text(), svg.size());

  const win32::Handle job = win32::job_within(working_memory + 4 * pixel_bytes);
  const std::string command =
      "monty " + std::string(drawing_option) + " " + std::to_string(reinterpret_cast<std::uintptr_t>(memory.get()));
  const win32::Handle process =
      win32::start_in(job, win32::own_program(), win32::to_utf16(command), {.dwFlags = STARTF_FORCEOFFFEEDBACK});
  if (!process) throw std::runtime_error(tr("cannot start a process to draw in"));
  DWORD status = STILL_ACTIVE;
  // A large picture fairly needs longer.
  WaitForSingleObject(process.get(), patience_milliseconds + pixel_bytes / 10'000);
  GetExitCodeProcess(process.get(), &status);
  if (status == 0) return order;
  TerminateProcess(process.get(), 1);
  throw Unusable(translatable("{file} is too complex to draw; simplify it, or save it as a PNG"));
}

/// SDL2_image draws shapes and gradients, and passes over these without a word.
bool has_more_than_shapes(std::string_view svg) {
  return std::ranges::any_of(
      std::array{"<text", "<image", "<use", "<style", "<clipPath", "<mask", "<filter", "<pattern", "<marker"},
      [&](std::string_view element) { return svg.find(element) != std::string_view::npos; });
}

}  // namespace

std::optional<int> serve_as_drawing_process(const std::vector<std::string>& arguments) {
  if (arguments.size() != 2 || arguments[0] != drawing_option) return {};
  const Shared order = view_of(reinterpret_cast<HANDLE>(std::strtoull(arguments[1].c_str(), nullptr, 10)));
  if (!order) return {};
  SetErrorMode(SEM_NOGPFAULTERRORBOX);
  try {
    const Image image = draw_with_sdl({order->text(), order->length}, order->side);
    if (order->width > 0)
      std::ranges::copy(resized(image, order->width, order->height).pixels, order->pixels().begin());
    order->drawn_width = image.width;
    order->drawn_height = image.height;
  } catch (const Damaged&) {
    return 0;
  } catch (const std::bad_alloc&) {
    return 1;
  }
  return 0;
}

SvgSize measure_svg(std::string_view svg) {
  // SDL2_image would draw as much of a file as there is.
  if (svg.find("</svg") == std::string_view::npos) throw Damaged{};
  // It tells a size only by drawing. Where that is too large to do, a smaller one in proportion will serve.
  Shared order = drawn_apart(svg, 0, 0, 0);
  if (order->drawn_width == 0) order = drawn_apart(svg, 2048, 0, 0);
  if (order->drawn_width == 0) throw Damaged{};
  return {1.0 * order->drawn_width, 1.0 * order->drawn_height,
          has_more_than_shapes(svg)
              ? translatable("{file} has more than plain shapes, and may be drawn wrongly on Windows; save it as a PNG")
              : ""};
}

Image draw_svg(std::string_view svg, int width, int height) {
  const Shared order = drawn_apart(svg, std::max(width, height), width, height);
  if (order->drawn_width == 0) throw Damaged{};
  Image image(width, height);
  std::ranges::copy(order->pixels(), image.pixels.begin());
  return image;
}

}  // namespace monty
