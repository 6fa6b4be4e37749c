// A gradebook as the window keeps it. It has its own copy of the key, so that it outlives its lesson.
#pragma once

#include <string>
#include <string_view>

#include "homework/gradebook/gradebook.h"

namespace monty {

std::string gradebook_text(const Gradebook& book);
/// These throw `InputError` for text that is damaged, or from a newer Monty.
Gradebook parse_gradebook(std::string_view text);
/// What `Gradebook::merge` makes of two.
std::string merged_gradebooks(std::string_view ours, std::string_view theirs);

}  // namespace monty
