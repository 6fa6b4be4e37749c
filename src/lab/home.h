// The home screen: a card for each topic, grouped by the idea that it teaches.
#pragma once

#include <string_view>

namespace monty {

inline constexpr std::string_view home_name = "home";

}  // namespace monty
