// The source as it stands in the editor, which runs ahead of the one on the stage and need not be right.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/code.h"

namespace monty {

class Draft {
 public:
  const std::string& text() const { return versions_[current_]; }
  const std::vector<CodeLine>& lines() const { return lines_; }

  /// Typing with no pause in it is undone as one.
  void type(std::string text);
  /// Text from elsewhere, which is already on the stage. Undo brings back what it replaced.
  void replace(std::string text);
  bool can_undo() const { return current_ > 0; }
  bool can_redo() const { return current_ + 1 < versions_.size(); }
  void undo();
  void redo();

  bool is_settling() const { return seconds_left_.has_value(); }
  /// Says whether the text has now been left alone for long enough to be run.
  bool advance(double seconds);

 private:
  void add_version(std::string text);
  void show(std::size_t version, std::optional<double> seconds_to_settle);

  std::vector<std::string> versions_{""};
  std::size_t current_ = 0;
  std::vector<CodeLine> lines_{{}};
  std::optional<double> seconds_left_;
  bool is_typing_ = false;
};

}  // namespace monty
