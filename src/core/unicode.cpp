#include "core/unicode.h"

#include <linebreak.h>
#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "core/text.h"

namespace monty::unicode {
namespace {

std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &result,
                                 static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
  return size < 0 ? std::string(text) : std::string(reinterpret_cast<const char*>(result), size);
}

}  // namespace

std::string composed(std::string_view text) { return mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE); }

std::string decomposed(std::string_view text) { return mapped(text, UTF8PROC_STABLE | UTF8PROC_DECOMPOSE); }

std::string case_folded(std::string_view text) {
  return mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

char32_t lower(char32_t letter) { return utf8proc_tolower(static_cast<utf8proc_int32_t>(letter)); }

char32_t upper(char32_t letter) { return utf8proc_toupper(static_cast<utf8proc_int32_t>(letter)); }

std::string with_capital(std::string_view text) {
  std::string result;
  if (!text.empty()) append_character(result, upper(take_character(text)));
  return result.append(text);
}

std::vector<std::string_view> graphemes(std::string_view text) {
  std::vector<std::string_view> all;
  utf8proc_int32_t state = 0;
  for (utf8proc_int32_t previous = 0; !text.empty();) {
    const char* start = text.data();
    const auto character = static_cast<utf8proc_int32_t>(take_character(text));
    if (all.empty() || utf8proc_grapheme_break_stateful(previous, character, &state)) all.emplace_back(start, 0);
    all.back() = {all.back().data(), text.data()};
    previous = character;
  }
  return all;
}

std::vector<std::string_view> line_pieces(std::string_view text) {
  [[maybe_unused]] static const bool is_ready = (init_linebreak(), true);
  std::vector<std::string_view> pieces;
  if (text.empty()) return pieces;
  std::string after(text.size(), LINEBREAK_NOBREAK);
  set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text.data()), text.size(), nullptr, after.data());
  for (std::size_t start = 0, end = 1; end <= text.size(); ++end) {
    if (end < text.size() && after[end - 1] != LINEBREAK_ALLOWBREAK && after[end - 1] != LINEBREAK_MUSTBREAK) continue;
    pieces.push_back(text.substr(start, end - start));
    start = end;
  }
  return pieces;
}

}  // namespace monty::unicode
