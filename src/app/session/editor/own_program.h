// The user's experiment in Python, between the editor, the stage, the store and a file on the disk.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/session/editor/draft.h"
#include "app/session/notices.h"
#include "app/session/stage_control.h"
#include "app/storage/host.h"
#include "core/store.h"
#include "lab/lab.h"
#include "python/python.h"

namespace monty {

class OwnProgram {
 public:
  OwnProgram(Host& host, Lab& lab, Store& store, Notices& notices, StageControl& stage)
      : host_(host), lab_(lab), store_(store), notices_(notices), stage_(stage) {}

  /// Whether the scene in sight takes a program.
  bool is_on_stage() const;
  const Draft& draft() const { return draft_; }
  std::optional<python::Problem> problem() const;
  bool is_stage_behind() const { return draft_.text() != staged_source_; }
  /// With the editor's text in place of the stage's program.
  Settings with_draft(Settings settings) const;

  /// Keeps the text, and runs it once it has settled.
  void edit(const std::function<void(Draft&)>& edit);
  /// For text that the editor had before a reload, which is kept already.
  void restore_draft(std::string text) { draft_.type(std::move(text)); }
  void open(const File& file);
  /// The editor takes the program of a link or a figure even if it has a mistake. With none named, it keeps the user's
  /// own.
  void open_linked(Recipe recipe);
  /// Brings the editor into line with a source that came to the stage by a link, a figure or an example.
  void follow_stage();
  /// Says whether the watched file has come in again.
  bool advance(double seconds);

 private:
  /// Puts the kept programs into the editor at its first use, and says whether there were any.
  bool recall_drafts();
  void run_draft();

  Host& host_;
  Lab& lab_;
  Store& store_;
  Notices& notices_;
  StageControl& stage_;
  Draft draft_;
  bool is_run_due_ = false;
  std::optional<std::string> staged_source_;
  std::optional<python::Problem> refusal_;  ///< Why the draft is not on the stage
};

}  // namespace monty
