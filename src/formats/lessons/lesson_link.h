// A lesson that is not built in travels whole in its link: its file, deflated, in the letters of base64url.
#pragma once

#include <string>
#include <string_view>

namespace monty {

std::string packed_lesson(std::string_view text);
/// Throws `InputError` if it is cut short, garbled, or longer than a lesson may be.
std::string unpacked_lesson(std::string_view packed);

}  // namespace monty
