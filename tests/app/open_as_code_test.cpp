// From a ready-made experiment to the editor.
#include <gmock/gmock.h>

#include "app/driver.h"
#include "experiment/program/ready_made.h"

namespace monty {
namespace {

using OpenAsCode = testing::Driven;

TEST_F(OpenAsCode, BringsTheParametersAndLeavesTheStudentsProgramToUndo) {
  start({"own-play"});
  session().program.edit([](Draft& draft) { draft.type("def trial("); });
  start({"galton", {{"set:ROWS", "4"}}});
  key(SDLK_o);
  rest();
  EXPECT_EQ(session().program.draft().text(), find_example("galton")->source);
  EXPECT_EQ(lab().settings().values().at("set:ROWS"), "4");
  press("Undo");
  EXPECT_EQ(session().program.draft().text(), "def trial(");
}

}  // namespace
}  // namespace monty
