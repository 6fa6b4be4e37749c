// The source as it stands in the editor, which runs ahead of the one on the stage and need not be right.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/session/editor/code.h"

namespace monty {

class Draft {
 public:
  const std::string& text() const { return versions_[current_].text; }
  const std::vector<CodeLine>& lines() const { return lines_; }

  /// Typing with no pause in it is undone as one.
  void type(std::string text);
  /// Text from elsewhere, which is already on the stage. Undo brings back what it replaced.
  void replace(std::string text);
  bool can_undo() const { return current_ > 0; }
  bool can_redo() const { return current_ + 1 < versions_.size(); }
  void undo();
  void redo();
  /// Whether the last change stayed within one program, so that the text before it need not be kept. Not so when Undo
  /// or Redo left a program's newest version, or an edit wiped most of it.
  bool is_revision() const { return is_revision_; }

  /// How the last edit fared in the store. Nothing before the first.
  std::optional<bool> is_kept;

  bool is_settling() const { return seconds_left_.has_value(); }
  /// Says whether the text has now been left alone for long enough to be run.
  bool advance(double seconds);

 private:
  struct Version {
    std::string text;
    bool starts_program = true;
  };

  void add_version(Version version);
  void revisit(std::size_t version);
  void show(std::size_t version, std::optional<double> seconds_to_settle);

  std::vector<Version> versions_ = std::vector<Version>(1);
  std::size_t current_ = 0;
  std::vector<CodeLine> lines_{{}};
  std::optional<double> seconds_left_;
  bool is_typing_ = false;
  bool is_revision_ = false;
};

}  // namespace monty
