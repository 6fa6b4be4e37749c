// Library code never prints or exits: it throws, and the window or the command line shows the message.
#pragma once

#include <stdexcept>

namespace monty {

/// The user's own input is at fault (exit 2). The message is one line: the value, the cause and the mend.
/// Any other failure, such as a full disk, is a plain `std::runtime_error` (exit 1).
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace monty
