#include "picture/qr_code.h"

#include <qrcodegen/qrcodegen.hpp>

namespace monty {

std::optional<Image> qr_code(const std::string& text, int side) try {
  constexpr int margin = 4;
  // A projected code is never scuffed, so large squares matter more than redundancy.
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  const int squares = code.getSize() + 2 * margin;
  const int pixels = side / squares;
  if (pixels < 2) return {};
  Image image(squares * pixels, squares * pixels);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      image.at(x, y) = rgb(code.getModule(x / pixels - margin, y / pixels - margin) ? 0x000000 : 0xffffff);
    }
  }
  return image;
} catch (const qrcodegen::data_too_long&) {
  return {};
}

}  // namespace monty
