#include <gtest/gtest.h>

#include <filesystem>

#include "core/files.h"
#include "fuzz/targets.h"

namespace monty::fuzz {
namespace {

TEST(Fuzzing, SeedsAndPastFindsAreAcceptedOrRefusedInOneLine) {
  for (const auto& [name, target] : targets()) {
    const auto folder = std::filesystem::path(MONTY_TEST_DATA) / "fuzz" / name;
    ASSERT_FALSE(std::filesystem::is_empty(folder)) << folder;
    for (const auto& input : std::filesystem::directory_iterator(folder)) {
      EXPECT_NO_THROW(feed(target, read_file(input, megabyte))) << input.path();
    }
  }
}

}  // namespace
}  // namespace monty::fuzz
