// A user's words as the name of a file.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace monty {

/// The letters and digits of each part, with a hyphen for all between: "gradebook-9a-two-dice". A long part is cut
/// short. Windows keeps some names for itself, such as "con", so let the first part be a word of Monty's own.
std::string file_stem_of(std::initializer_list<std::string_view> parts);

}  // namespace monty
