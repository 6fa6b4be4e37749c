#include "formats/encoding.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty {
namespace {

constexpr std::string_view utf8_mark = "\ufeff";

/// What Excel and Notepad save in, by the computer's language, under names that every host knows.
constexpr std::array<std::pair<const char*, std::string_view>, 15> likely_encodings{{
    {"windows-1252", translatable("Western")},
    {"windows-1250", translatable("Central European")},
    {"windows-1251", translatable("Cyrillic")},
    {"windows-1253", translatable("Greek")},
    {"windows-1254", translatable("Turkish")},
    {"windows-1257", translatable("Baltic")},
    {"windows-1255", translatable("Hebrew")},
    {"windows-1256", translatable("Arabic")},
    {"windows-1258", translatable("Vietnamese")},
    {"windows-874", translatable("Thai")},
    {"windows-31j", translatable("Japanese")},
    {"gb18030", translatable("Simplified Chinese")},
    {"big5", translatable("Traditional Chinese")},
    {"euc-kr", translatable("Korean")},
    {"macintosh", translatable("Western, on a Mac")},
}};

bool is_document(std::string_view bytes) {
  constexpr std::array<std::string_view, 4> signatures{"PK\x03\x04", "\xd0\xcf\x11\xe0", "%PDF-", "{\\rtf"};
  return std::ranges::any_of(signatures, [&](std::string_view signature) { return bytes.starts_with(signature); });
}

/// Empty if there is no byte-order mark.
std::string marked_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe")) return "UTF-16LE";
  if (bytes.starts_with("\xfe\xff")) return "UTF-16BE";
  return bytes.starts_with(utf8_mark) ? "UTF-8" : "";
}

bool has_zero(std::string_view bytes) { return bytes.find('\0') != std::string_view::npos; }

/// Nothing if the bytes are not text, or not in the encoding that they should be in.
std::optional<std::string> plain_text(std::string_view bytes) {
  if (is_document(bytes)) return {};
  const std::string encoding = marked_encoding(bytes);
  const bool is_wide = encoding.starts_with("UTF-16");
  if (!is_wide && !is_utf8(bytes)) return {};
  auto text = is_wide ? host_decoded(bytes, encoding) : std::string(bytes);
  if (!text || has_zero(*text)) return {};
  if (text->starts_with(utf8_mark)) text->erase(0, utf8_mark.size());
  if (constexpr char dos_end_of_file = '\x1a'; text->ends_with(dos_end_of_file)) text->pop_back();
  return text;
}

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

/// The first few cells or lines with something other than ASCII in them. A long one is shown from near that.
std::string sample_of(std::string_view text) {
  constexpr std::size_t most_pieces = 3;
  constexpr std::ptrdiff_t most_before = 12;
  constexpr std::size_t most_letters = 24;
  constexpr std::string_view separators = ",;|\t\r\n\"";
  std::vector<std::string> pieces;
  while (!text.empty() && pieces.size() < most_pieces) {
    std::string_view cell = trim(text.substr(0, text.find_first_of(separators)));
    text.remove_prefix(std::min(text.find_first_of(separators), text.size() - 1) + 1);
    const auto first = std::ranges::find_if_not(cell, is_ascii);
    if (first == cell.end()) continue;
    if (const auto before = first - cell.begin(); before > most_before) {
      const std::size_t word = cell.rfind(' ', before) + 1;
      cell.remove_prefix(std::max<std::size_t>(word, before - most_before));
    }
    std::string piece;
    for (std::size_t letters = 0; letters < most_letters && !cell.empty(); ++letters)
      append_character(piece, std::max(take_character(cell), U' '));
    if (std::ranges::count(pieces, piece) == 0) pieces.push_back(std::move(piece));
  }
  return join(pieces, ", ");
}

}  // namespace

bool needs_encoding(std::string_view bytes) {
  return !is_document(bytes) && marked_encoding(bytes).empty() && !has_zero(bytes) && !is_utf8(bytes);
}

std::optional<std::string> decode_text(std::string_view bytes) {
  if (needs_encoding(bytes)) {
    throw InputError(
        Complaint("it is not in UTF-8; name its encoding, as in --encoding windows-1252, or save it as UTF-8",
                  tr("it is not in UTF-8; save it as UTF-8")));
  }
  return plain_text(bytes);
}

std::string legible_text(std::string_view bytes) {
  return needs_encoding(bytes) ? std::string(bytes) : plain_text(bytes).value_or("");
}

std::string in_utf8(std::string bytes, std::string_view encoding) {
  if (encoding.empty() || is_document(bytes) || !marked_encoding(bytes).empty()) return bytes;
  const std::string name(encoding);
  if (auto text = host_decoded(bytes, name)) return std::move(*text);
  throw InputError(fmt::format(
      host_decoded("", name) ? fmt::runtime("--encoding {}: the file is not in that encoding; try another")
                             : fmt::runtime("--encoding {}: there is no such encoding; use one such as windows-1252"),
      quote(encoding)));
}

std::vector<Reading> likely_readings(std::string_view bytes) {
  std::vector<Reading> readings;
  std::vector<std::size_t> hashes;
  for (const auto& [encoding, script] : likely_encodings) {
    const auto text = host_decoded(bytes, encoding);
    if (!text) continue;
    const std::size_t hash = std::hash<std::string>()(*text);
    if (std::ranges::count(hashes, hash) > 0) continue;
    hashes.push_back(hash);
    readings.push_back({encoding, translated(script), sample_of(*text)});
  }
  return readings;
}

}  // namespace monty
