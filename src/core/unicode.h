// What Unicode's own tables say of a text: its normal forms, its letters' cases, and where it may be broken.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace monty::unicode {

/// With each accent joined to its letter (NFC), as keyboards type it. Invalid UTF-8 comes back as it is, here and
/// below.
std::string composed(std::string_view text);
/// With each accent after its letter (NFD), as some programs on a Mac store it.
std::string decomposed(std::string_view text);
/// The same for any two texts that differ only in their case or their normal form.
std::string case_folded(std::string_view text);

char32_t lower(char32_t letter);
char32_t upper(char32_t letter);
/// With its first letter a capital.
std::string with_capital(std::string_view text);

/// What a reader takes for single letters, each with its accents and vowel signs.
std::vector<std::string_view> graphemes(std::string_view text);
/// The pieces between which a line may end, each with the spaces that follow it.
std::vector<std::string_view> line_pieces(std::string_view text);

}  // namespace monty::unicode
