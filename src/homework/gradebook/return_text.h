// A return as plain text that a person can read, and that survives mail, chat and forms. It is a stored format, which
// docs/formats.md sets out.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "homework/gradebook/return.h"

namespace monty {

inline constexpr std::size_t most_returned_answers = 200;
inline constexpr std::size_t most_name_letters = 200;
inline constexpr std::size_t most_returned_letters = 4000;  ///< Of one answer

std::string return_text(const Return& given);

/// A return, or as much of it as could be read.
struct ReadReturn {
  Return content;
  std::string trouble;  ///< Why it cannot be counted, as a clause. Empty if it can
};

/// Each return among any other text, in today's format or that of release 8f27d20.
std::vector<ReadReturn> read_returns(std::string_view given);
/// Whether one starts anywhere in the text, sound or not.
bool has_return(std::string_view text);
/// How many answers the text has, whether or not the start of their return is in it.
std::size_t count_answers(std::string_view text);

/// The same for two texts that differ only in case, spacing, the style of quotes and dashes, or a closing full stop.
std::string plain_words(std::string_view text);

}  // namespace monty
