#include "app/input/keys.h"

#include <gtest/gtest.h>

namespace monty {
namespace {

/// What SDL reports for the keys from A to the slash, in the order of their scancodes.
KeyLayout layout_of(const std::u32string& letters, const std::u32string& signs,
                    const std::u32string& digits = U"1234567890") {
  return [keys = letters + digits + U"\r\x1b\b\t " + signs](SDL_Scancode place) -> SDL_Keycode {
    const std::size_t index = place - SDL_SCANCODE_A;
    return index < keys.size() ? static_cast<SDL_Keycode>(keys[index]) : SDL_SCANCODE_TO_KEYCODE(place);
  };
}

const KeyLayout us = layout_of(U"abcdefghijklmnopqrstuvwxyz", U"-=[]\\\\;'`,./");
const KeyLayout russian = layout_of(U"фисвуапршолдьтщзйкыегмцчня", U"-=хъ\\\\жэёбю.");
const KeyLayout greek = layout_of(U"αβψδεφγηιξκλμνοπ;ρστθωςχυζ", U"-=[]\\\\´'`,./");
const KeyLayout french = layout_of(U"qbcdefghijkl,noparstuvzxyw", U")=^$**mù²;:!");
const KeyLayout french_with_signs = layout_of(U"qbcdefghijkl,noparstuvzxyw", U")=^$**mù²;:!", U"&é\"'(-è_çà");
const KeyLayout czech = layout_of(U"abcdefghijklmnopqrstuvwxzy", U"=´ú)¨¨ů§;,.-");
const KeyLayout german = layout_of(U"abcdefghijklmnopqrstuvwxzy", U"ß´ü+##öä^,.-");

SDL_Keysym pressed(const KeyLayout& layout, SDL_Scancode place, Uint16 modifiers = KMOD_NONE) {
  return on_us_keys({.key = {.type = SDL_KEYDOWN, .keysym = {place, layout(place), modifiers}}}, layout).key.keysym;
}

std::string name(const KeyLayout& layout, SDL_Scancode place, Uint16 modifiers = KMOD_NONE) {
  return key_name(pressed(layout, place, modifiers));
}

TEST(Keys, LettersThatAreNotLatinGoByTheirPlace) {
  for (const KeyLayout& layout : {us, russian, greek}) {
    for (int letter = 0; letter < 26; ++letter) {
      const auto place = static_cast<SDL_Scancode>(SDL_SCANCODE_A + letter);
      EXPECT_EQ(name(layout, place, KMOD_LCTRL), "ctrl+" + std::string(1, static_cast<char>('a' + letter)));
    }
    EXPECT_EQ(name(layout, SDL_SCANCODE_RIGHTBRACKET), "]");
  }
}

TEST(Keys, LatinLettersGoByWhatIsOnTheKeyInFieldsToo) {
  EXPECT_EQ(name(german, SDL_SCANCODE_Y, KMOD_LCTRL | KMOD_LSHIFT), "ctrl+shift+z");
  EXPECT_EQ(pressed(german, SDL_SCANCODE_Y).scancode, SDL_SCANCODE_Z);
  EXPECT_EQ(pressed(french, SDL_SCANCODE_Q).scancode, SDL_SCANCODE_A);
  EXPECT_EQ(pressed(french, SDL_SCANCODE_M).scancode, SDL_SCANCODE_UNKNOWN);
  EXPECT_EQ(name(french, SDL_SCANCODE_SEMICOLON, KMOD_LCTRL), "ctrl+m");
}

TEST(Keys, TheDigitRowGivesDigitsButZoomsWhereItHasTheSign) {
  for (const KeyLayout& layout : {french, french_with_signs}) {
    EXPECT_EQ(name(layout, SDL_SCANCODE_6), "6");
    EXPECT_EQ(name(layout, SDL_SCANCODE_6, KMOD_LCTRL), "ctrl+-");
    EXPECT_EQ(name(layout, SDL_SCANCODE_0, KMOD_LCTRL), "ctrl+0");
  }
  EXPECT_EQ(name(czech, SDL_SCANCODE_1), "1");
  EXPECT_EQ(name(czech, SDL_SCANCODE_1, KMOD_LCTRL), "ctrl++");
  for (const KeyLayout& layout : {us, german, russian}) {
    EXPECT_EQ(name(layout, SDL_SCANCODE_1, KMOD_LCTRL), "ctrl+1");
    EXPECT_EQ(name(layout, SDL_SCANCODE_6, KMOD_LCTRL), "ctrl+6");
  }
}

TEST(Keys, ABracketCountsOnceHoweverItIsTyped) {
  EXPECT_EQ(name(german, SDL_SCANCODE_9, KMOD_RALT), "");
  EXPECT_EQ(typed_key_name("]", german), "]");
  EXPECT_EQ(typed_key_name("]", us), std::nullopt);
  EXPECT_EQ(typed_key_name("?", us), "?");
  EXPECT_EQ(typed_key_name("A", us), std::nullopt);
}

TEST(Keys, TheKeypadFollowsNumLock) {
  EXPECT_EQ(name(us, SDL_SCANCODE_KP_3, KMOD_NUM), "3");
  EXPECT_EQ(name(us, SDL_SCANCODE_KP_3), "pagedown");
  EXPECT_EQ(name(us, SDL_SCANCODE_KP_8), "up");
  EXPECT_EQ(name(us, SDL_SCANCODE_KP_PERIOD, KMOD_LCTRL), "ctrl+delete");
  EXPECT_EQ(pressed(us, SDL_SCANCODE_KP_4).scancode, SDL_SCANCODE_LEFT);
}

}  // namespace
}  // namespace monty
