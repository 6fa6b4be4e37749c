#include "app/input/keys.h"

#include <array>

#include "core/text.h"

namespace monty {
namespace {

bool is_letter_key(SDL_Scancode place) { return place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z; }

bool has_key_for(SDL_Keycode sign, const KeyLayout& layout) {
  for (int place = SDL_SCANCODE_A; place <= SDL_SCANCODE_NONUSBACKSLASH; ++place) {
    if (layout(static_cast<SDL_Scancode>(place)) == sign) return true;
  }
  return false;
}

/// The whole layout decides, since Greek and Hebrew have punctuation among their letters.
SDL_Keycode with_latin_letters(const SDL_Keysym& key, const KeyLayout& layout) {
  constexpr SDL_Keycode first_greek = 0x370;
  if (layout(SDL_SCANCODE_A) < first_greek) return key.sym;
  if (key.scancode == SDL_SCANCODE_LEFTBRACKET) return SDLK_LEFTBRACKET;
  if (key.scancode == SDL_SCANCODE_RIGHTBRACKET) return SDLK_RIGHTBRACKET;
  return is_letter_key(key.scancode) ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

/// French has its minus on the 6, and Czech and Slovak their plus on the 1. SDL may report only the digit, so we tell
/// them by their other keys.
void find_zoom_sign(SDL_Keysym& key, const KeyLayout& layout) {
  if (key.scancode == SDL_SCANCODE_6 && !has_key_for(SDLK_MINUS, layout)) key.sym = SDLK_MINUS;
  if (key.scancode == SDL_SCANCODE_1 && layout(SDL_SCANCODE_MINUS) == SDLK_EQUALS) key.sym = SDLK_PLUS;
  if (key.sym == SDLK_MINUS) key.scancode = SDL_SCANCODE_MINUS;
  if (key.sym == SDLK_PLUS) key.scancode = SDL_SCANCODE_EQUALS;
}

void unlock_keypad(SDL_Keysym& key) {
  constexpr std::array places{SDL_SCANCODE_END,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_LEFT,
                              SDL_SCANCODE_CLEAR,  SDL_SCANCODE_RIGHT,  SDL_SCANCODE_HOME,     SDL_SCANCODE_UP,
                              SDL_SCANCODE_PAGEUP, SDL_SCANCODE_INSERT, SDL_SCANCODE_DELETE};
  if (key.scancode < SDL_SCANCODE_KP_1 || key.scancode > SDL_SCANCODE_KP_PERIOD) return;
  key.scancode = places[key.scancode - SDL_SCANCODE_KP_1];
  key.sym = key.scancode == SDL_SCANCODE_DELETE ? SDL_Keycode{SDLK_DELETE} : SDL_SCANCODE_TO_KEYCODE(key.scancode);
}

std::string bare_name(const SDL_Keysym& key) {
  for (const SDL_Scancode one : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
    if (key.scancode >= one && key.scancode < one + 10) return std::to_string((key.scancode - one + 1) % 10);
  }
  switch (key.sym) {
    case SDLK_KP_ENTER: return "return";
    case SDLK_KP_PLUS: return "+";
    case SDLK_KP_MINUS: return "-";
    default: return lower(SDL_GetKeyName(key.sym));
  }
}

}  // namespace

SDL_Event on_us_keys(SDL_Event event, const KeyLayout& layout) {
  if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) return event;
  SDL_Keysym& key = event.key.keysym;
  key.sym = with_latin_letters(key, layout);
  if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
    key.scancode = static_cast<SDL_Scancode>(SDL_SCANCODE_A + (key.sym - SDLK_a));
  } else if (is_letter_key(key.scancode)) {
    key.scancode = SDL_SCANCODE_UNKNOWN;
  }
  if ((key.mod & KMOD_CTRL) != 0) find_zoom_sign(key, layout);
  if ((key.mod & KMOD_NUM) == 0) unlock_keypad(key);
  return event;
}

std::string key_name(const SDL_Keysym& key) {
  if ((key.mod & (KMOD_ALT | KMOD_MODE | KMOD_GUI)) != 0) return "";
  if ((key.mod & KMOD_CTRL) == 0) return bare_name(key);
  const bool is_reversed = (key.sym == SDLK_TAB || key.sym == SDLK_z) && (key.mod & KMOD_SHIFT) != 0;
  return (is_reversed ? "ctrl+shift+" : "ctrl+") + bare_name(key);
}

std::optional<std::string> typed_key_name(std::string_view text, const KeyLayout& layout) {
  const bool is_shortcut = text == "?" || text == "[" || text == "]";
  return is_shortcut && !has_key_for(text.front(), layout) ? std::optional(std::string(text)) : std::nullopt;
}

}  // namespace monty
