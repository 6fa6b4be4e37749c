// Asks the host which installed fonts have a letter.
#pragma once

#include <string>
#include <vector>

namespace monty {

struct SystemFont {
  std::string path;
  int index = 0;
};

/// The few best, best first.
std::vector<SystemFont> system_fonts_with(char32_t character);

}  // namespace monty
