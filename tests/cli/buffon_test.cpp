#include <nlohmann/json.hpp>

#include <numbers>

#include "cli/shell.h"
#include "core/text.h"

namespace monty::testing {
namespace {

using Json = nlohmann::json;

TEST_F(Shell, BuffonsLogAddsUpToHisJson) {
  const Json json = Json::parse(output("simulate buffon --seed 7 --trials 5000 --length 5/2 --json --log log.csv"));
  const auto rows = split(trim(file("log.csv")), '\n');
  ASSERT_EQ(rows.size(), 5001);
  EXPECT_EQ(rows.front(), "needle,gap,span,crosses,lines");
  int crossings = 0;
  int lines = 0;
  for (std::size_t row = 1; row < rows.size(); ++row) {
    const auto cells = split(rows[row], ',');
    EXPECT_EQ(cells[3] == "1", std::stod(cells[2]) > std::stod(cells[1])) << rows[row];
    crossings += std::stoi(cells[3]);
    lines += std::stoi(cells[4]);
  }
  EXPECT_EQ(json["seed"], "7");
  EXPECT_EQ(json["trials"], 5000);
  EXPECT_EQ(json["crossings"], crossings);
  EXPECT_EQ(json["lines"], lines);
  EXPECT_DOUBLE_EQ(json["estimate"].get<double>(), 2 * 2.5 * 5000 / lines);
  EXPECT_TRUE(json["low"] < json["estimate"] && json["estimate"] < json["high"]);
}

TEST_F(Shell, BuffonsExactChanceIsANumberAndABadLengthIsRefused) {
  EXPECT_DOUBLE_EQ(Json::parse(output("exact buffon --json"))["chance"].get<double>(), 2 / std::numbers::pi);
  EXPECT_NEAR(Json::parse(output("exact buffon --length 2 --json"))["chance"].get<double>(), 0.8372484206, 1e-10);
  for (const std::string command : {"simulate buffon", "exact buffon", "render buffon -o a.csv"}) {
    for (const char* length : {"0", "-1", "101", "long"}) expect_refusal(command + " --length=" + length, "--length");
  }
}

}  // namespace
}  // namespace monty::testing
