// A gradebook as the window keeps it. It has its own copy of the key, so that it outlives its lesson.
#pragma once

#include <string>
#include <string_view>

#include "homework/gradebook/gradebook.h"

namespace monty {

std::string gradebook_text(const Gradebook& book);
/// Throws `InputError` for text that is damaged, or from a newer Monty.
Gradebook parse_gradebook(std::string_view text);

}  // namespace monty
