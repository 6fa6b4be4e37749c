// Replays a transcript of what a release printed, and holds today's program to what scripts may rely on.
//
//   $ COMMAND   starts a command. The lines under it are its stdout
//   ! WORD      stderr says something, in any words but for this one, which may be left out. Otherwise it is silent
//   [exit N]    the status, unless it is 0
//
// JSON may gain keys, and "…" in it stands for sentences. CSV may gain columns at the end. The rest is fixed.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <sstream>

#include "cli/shell.h"

namespace monty::testing {

class Replay : public Shell {
 protected:
  /// The path is within tests/data. In its commands, `$RELEASE` is the transcript's folder.
  void expect_as_recorded(const std::string& path) const {
    const std::filesystem::path transcript = std::filesystem::path(MONTY_TEST_DATA) / path;
    const std::vector<Recording> recordings = parse(read_file(transcript, megabyte));
    ASSERT_FALSE(recordings.empty());
    for (const Recording& recording : recordings) {
      SCOPED_TRACE(recording.command);
      Launch launch = shell(recording.command);
      launch.environment["RELEASE"] = transcript.parent_path();
      expect_ending(recording, run_process(launch));
    }
  }

 private:
  using Json = nlohmann::json;

  struct Recording {
    std::string command;
    std::string out;
    std::optional<std::string> word_of_error;
    int status = 0;
  };

  static std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
  }

  static std::vector<Recording> parse(const std::string& transcript) {
    std::vector<Recording> recordings;
    for (const std::string& line : lines_of(transcript)) {
      if (line.starts_with("$ ")) {
        recordings.push_back({.command = line.substr(2)});
      } else if (line.starts_with('!')) {
        recordings.back().word_of_error = line == "!" ? "" : line.substr(2);
      } else if (line.starts_with("[exit ")) {
        recordings.back().status = std::stoi(line.substr(6));
      } else {
        recordings.back().out += line + '\n';
      }
    }
    return recordings;
  }

  static void expect_ending(const Recording& recording, const Ending& ending) {
    EXPECT_EQ(ending.status, recording.status) << ending.err;
    if (recording.word_of_error) {
      EXPECT_THAT(ending.err, AllOf(StartsWith("monty: "), HasSubstr(*recording.word_of_error)));
    } else {
      EXPECT_EQ(ending.err, "");
    }
    if (recording.out.starts_with('{')) {
      const Json recorded = Json::parse(recording.out);
      EXPECT_EQ(without_new_keys(Json::parse(ending.out, nullptr, false), recorded).dump(1), recorded.dump(1));
    } else if (::testing::Value(recording.command, ::testing::ContainsRegex("csv|--excel|three-ways"))) {
      EXPECT_EQ(without_new_columns(ending.out, recording.out), recording.out);
    } else {
      EXPECT_EQ(ending.out, recording.out);
    }
  }

  /// With "…" too, in place of the sentences that the recording leaves open.
  static Json without_new_keys(Json value, const Json& recorded) {
    if (recorded == "…" && !value.empty()) return recorded;
    if (value.is_array() && recorded.is_array()) {
      for (std::size_t i = 0; i < std::min(value.size(), recorded.size()); ++i)
        value[i] = without_new_keys(value[i], recorded[i]);
    }
    if (!value.is_object() || !recorded.is_object()) return value;
    Json kept = Json::object();
    for (const auto& [key, expected] : recorded.items()) {
      if (value.contains(key)) kept[key] = without_new_keys(value[key], expected);
    }
    return kept;
  }

  static std::string without_new_columns(const std::string& csv, const std::string& recorded) {
    const std::vector<std::string> rows = lines_of(csv);
    const std::vector<std::string> recorded_rows = lines_of(recorded);
    std::string kept;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const bool is_longer = i < recorded_rows.size() && rows[i].starts_with(recorded_rows[i] + ',');
      kept += (is_longer ? recorded_rows[i] : rows[i]) + '\n';
    }
    return kept;
  }
};

}  // namespace monty::testing
