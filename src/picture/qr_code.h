// A QR code, for a class to scan from the projector.
#pragma once

#include <optional>
#include <string>

#include "picture/image.h"

namespace monty {

/// Black on white with its margin, in squares of whole pixels, as large as fits in `side`. Nothing if the text is too
/// long for that.
std::optional<Image> qr_code(const std::string& text, int side);

}  // namespace monty
