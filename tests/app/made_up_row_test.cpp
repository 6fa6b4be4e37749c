// A row of coins made up in the window, whose own commands must not take the scene's moves.
#include <gmock/gmock.h>

#include "app/driver.h"

namespace monty {
namespace {

using MadeUpRow = testing::Driven;

TEST_F(MadeUpRow, KeysAndButtonsAddCoinsAndTakeThemBack) {
  start({"streaks-row"});
  const auto row = [&] { return lab().recipe().settings.values().at("row"); };
  for (const SDL_Keycode code : {SDLK_h, SDLK_t, SDLK_t, SDLK_h, SDLK_BACKSPACE}) key(code);
  EXPECT_EQ(row(), "HTT");
  for (const char* name : {"Undo", "Heads", "Tails"}) press(name);
  EXPECT_EQ(row(), "HTHT");
}

}  // namespace
}  // namespace monty
