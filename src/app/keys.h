// Names for keys, as scenes and shortcuts spell them.
#pragma once

#include <SDL.h>

#include <string>

namespace monty {

/// "a", "7", "space", "pagedown", "ctrl+s". The digit row and the keypad give digits on any layout.
std::string key_name(const SDL_Keysym& key);

}  // namespace monty
