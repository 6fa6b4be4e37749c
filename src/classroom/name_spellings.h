// A hand-in line's check covers its name as it was typed, accents and capitals beyond A to Z included. A line whose
// capitals or accents were changed on the way is known by trying what the name may have been.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace monty {

/// Each word of the name as it is, in small letters, in capitals and with one capital, and the whole in both of
/// Unicode's normal forms. There are never more than about 2,000, so a check of 30 bits keeps its worth.
std::vector<std::string> name_spellings(std::string_view name);

}  // namespace monty
