#include "app/keys.h"

#include "core/text.h"

namespace monty {
namespace {

std::string bare_name(const SDL_Keysym& key) {
  const bool has_ctrl = (key.mod & KMOD_CTRL) != 0;
  for (const SDL_Scancode one : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
    const bool is_zoom_key = has_ctrl && (key.sym == SDLK_MINUS || key.sym == SDLK_PLUS);
    if (key.scancode >= one && key.scancode < one + 10 && !is_zoom_key)
      return std::to_string((key.scancode - one + 1) % 10);
  }
  switch (key.sym) {
    case SDLK_KP_ENTER: return "return";
    case SDLK_KP_PLUS: return "+";
    case SDLK_KP_MINUS: return "-";
    default: return lower(SDL_GetKeyName(key.sym));
  }
}

}  // namespace

std::string key_name(const SDL_Keysym& key) {
  if ((key.mod & (KMOD_LALT | KMOD_GUI)) != 0) return "";
  if ((key.mod & KMOD_CTRL) == 0) return bare_name(key);
  const bool is_reversed = (key.sym == SDLK_TAB || key.sym == SDLK_z) && (key.mod & KMOD_SHIFT) != 0;
  return (is_reversed ? "ctrl+shift+" : "ctrl+") + bare_name(key);
}

}  // namespace monty
