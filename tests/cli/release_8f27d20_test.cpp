// What release 8f27d20 printed, and the figures, links, lessons and hand-in lines that it gave its users.
#include "cli/replay.h"

namespace monty::testing {
namespace {

class Release8f27d20 : public Replay {
 protected:
  void replay(const std::string& name) const { expect_as_recorded("release-8f27d20/" + name + ".txt"); }
};

TEST_F(Release8f27d20, JsonAndCsvKeepTheirKeysColumnsAndValues) { replay("commands"); }
TEST_F(Release8f27d20, ExercisesAreUnchangedToTheByte) { replay("exercises"); }
TEST_F(Release8f27d20, HandInLinesCountUnderTheirOwnRules) { replay("hand-in"); }
TEST_F(Release8f27d20, LessonFilesGiveTheSameAnswersAndSlides) { replay("lessons"); }
TEST_F(Release8f27d20, FiguresAndLinksOfTheDoorsReopen) { replay("figures-doors"); }
TEST_F(Release8f27d20, FiguresAndLinksOfTheReadyMadeExperimentsReopen) { replay("figures-ready-made"); }
TEST_F(Release8f27d20, FiguresAndLinksOfTheOtherScenesReopen) { replay("figures-others"); }

}  // namespace
}  // namespace monty::testing
