// Opens the window, and returns when it is closed.
#pragma once

#include <stdexcept>

#include "app/session/opening.h"

namespace monty {

/// There is no desktop to be reached, as opposed to a desktop without OpenGL.
struct NoDisplay : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Throws `InputError` for a bad recipe before any window opens, `NoDisplay`, or `std::runtime_error` with what to do
/// when there is no OpenGL.
void run_window(Opening opening);

}  // namespace monty
