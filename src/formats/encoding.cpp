#include "formats/encoding.h"

#include <algorithm>
#include <array>
#include <bit>

#include "core/text.h"

namespace monty {
namespace {

constexpr char32_t unreadable = 0xfffd;

/// Without a mark, UTF-16 shows in the zero byte that comes with every digit, separator and line ending.
std::optional<std::endian> utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe")) return std::endian::little;
  if (bytes.starts_with("\xfe\xff")) return std::endian::big;
  const auto sample = bytes.substr(0, 4096);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < sample.size(); ++i) zeros[i % 2] += sample[i] == '\0' ? 1 : 0;
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  if (more <= sample.size() / 8 || more < 4 * fewer) return {};
  return zeros[1] > zeros[0] ? std::endian::little : std::endian::big;
}

std::string from_utf16(std::string_view bytes, std::endian order) {
  const std::size_t units = bytes.size() / 2;
  const std::size_t high = order == std::endian::little ? 1 : 0;
  const auto unit = [&](std::size_t i) -> char32_t {
    return static_cast<unsigned char>(bytes[2 * i + high]) << 8 | static_cast<unsigned char>(bytes[2 * i + 1 - high]);
  };
  std::string text;
  text.reserve(units);
  for (std::size_t i = 0; i < units; ++i) {
    char32_t character = unit(i);
    if ((character & 0xfc00) == 0xd800 && i + 1 < units && (unit(i + 1) & 0xfc00) == 0xdc00) {
      character = 0x10000 + ((character & 0x3ff) << 10 | (unit(++i) & 0x3ff));
    } else if ((character & 0xf800) == 0xd800) {
      character = unreadable;
    }
    append_character(text, character);
  }
  return text;
}

char32_t from_windows_1252(unsigned char byte) {
  constexpr std::u16string_view unlike_latin_1 = u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
  static_assert(unlike_latin_1.size() == 32);
  return byte >= 0x80 && byte < 0xa0 ? unlike_latin_1[byte - 0x80] : byte;
}

/// Decides byte by byte, since a file pasted together from several may hold both encodings.
std::string from_utf8_or_windows_1252(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const auto before = bytes;
    const char32_t character = take_character(bytes);
    const bool one_byte = before.size() - bytes.size() == 1;
    append_character(text, one_byte ? from_windows_1252(before.front()) : character);
  }
  return text;
}

}  // namespace

std::optional<std::string> decode_text(std::string_view bytes) {
  for (const std::string_view signature : {"PK\x03\x04", "\xd0\xcf\x11\xe0", "%PDF-", "{\\rtf"}) {
    if (bytes.starts_with(signature)) return {};
  }
  const auto order = utf16_order(bytes);
  std::string text = order ? from_utf16(bytes, *order) : from_utf8_or_windows_1252(bytes);
  if (text.find('\0') != std::string::npos) return {};
  if (constexpr std::string_view mark = "\ufeff"; text.starts_with(mark)) text.erase(0, mark.size());
  if (constexpr char dos_end_of_file = '\x1a'; text.ends_with(dos_end_of_file)) text.pop_back();
  return text;
}

}  // namespace monty
