// Names for keys, as scenes and shortcuts spell them, on any layout.
#pragma once

#include <SDL.h>

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace monty {

/// What each key gives when it is pressed alone.
using KeyLayout = std::function<SDL_Keycode(SDL_Scancode)>;

/// A key's event as a US keyboard would send it for what the user means. Other events stay as they are.
/// - A letter is the one on the key. Where those are not Latin, it is the one that a US keyboard has there.
/// - Without Num Lock, the keypad has arrows and Page Down.
/// The scancode changes too, since that is what some versions of Dear ImGui read.
SDL_Event on_us_keys(SDL_Event event, const KeyLayout& layout = SDL_GetKeyFromScancode);

/// "a", "7", "space", "pagedown", "ctrl+s", for a key that has been through `on_us_keys`. The digit row gives digits on
/// any layout. Empty with Alt or AltGr.
std::string key_name(const SDL_Keysym& key);

/// The name of a sign that this layout types with Shift or AltGr, so that only its text shows what was meant.
std::optional<std::string> typed_key_name(std::string_view text, const KeyLayout& layout = SDL_GetKeyFromScancode);

}  // namespace monty
