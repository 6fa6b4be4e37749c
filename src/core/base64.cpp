#include "core/base64.h"

#include "core/text.h"

namespace monty {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string base64(std::string_view bytes) {
  std::string text = regrouped(bytes, 8, 6);
  for (char& piece : text) piece = base64_digits[static_cast<std::size_t>(piece)];
  text.resize((text.size() + 3) / 4 * 4, '=');
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string pieces(text.substr(0, text.find_last_not_of('=') + 1));
  for (char& piece : pieces) {
    const std::size_t digit = base64_digits.find(piece);
    if (digit == std::string_view::npos) return {};
    piece = static_cast<char>(digit);
  }
  std::string bytes = regrouped(pieces, 6, 8);
  bytes.resize(pieces.size() * 6 / 8);
  return bytes;
}

}  // namespace monty
