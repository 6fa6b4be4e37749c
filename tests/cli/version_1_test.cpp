// What version 1.0 printed, which scripts rely on. The figures beside the transcripts are recipes that it stored.
#include "cli/replay.h"

namespace monty::testing {
namespace {

using VersionOne = Replay;

TEST_F(VersionOne, SimulationsAndTheirLogsAreUnchanged) { expect_as_recorded("version-1.0/simulate.txt"); }
TEST_F(VersionOne, ExactAnswersAreUnchanged) { expect_as_recorded("version-1.0/exact.txt"); }
TEST_F(VersionOne, OptionsAreReadAndRefusedAsTheyWere) { expect_as_recorded("version-1.0/usage.txt"); }
TEST_F(VersionOne, FiguresHoldTheSameDataAndStoredOnesReopen) { expect_as_recorded("version-1.0/figures.txt"); }

}  // namespace
}  // namespace monty::testing
