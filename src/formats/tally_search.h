// Finding a tally file's separator and its row of headings.
#pragma once

#include <string_view>
#include <vector>

#include "formats/tally_layout.h"

namespace monty::tallies {

enum class Headings { required, optional };

/// The best reading of the text's first rows. Where there is no sound one it has a `problem`, and its rows are split
/// as well as can be told. Throws `InputError` if a named column is not there, or the text is not CSV.
Layout find_layout(std::string_view text, Headings headings, const std::vector<NamedColumn>& named = {});

}  // namespace monty::tallies
