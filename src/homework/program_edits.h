// Changes to a student's program that bring out its one game, so that it can be solved.
#pragma once

#include <string_view>

#include "python/syntax/syntax.h"

namespace monty::python {

/// Whether any of the words is part of the text, whatever its capitals.
bool mentions(std::string_view text, std::string_view words);

/// Takes out of the functions the statements that only draw with turtle or wait. False if the file has neither.
bool drop_decoration(Node& file);

/// Where a function plays all the games in a loop and counts its wins, makes it play one. False if it does not.
bool play_one_game(Node& file, std::string_view function);

/// Makes the functions that `function` reaches call `listener` with a tuple of whatever they would print. False if they
/// print nothing.
bool redirect_prints(Node& file, const std::string& function, std::string_view listener);

/// The statement by which a function adds to a global counter, or null.
const Node* global_count_in(const Node& function);

}  // namespace monty::python
