// The window's state apart from how it is drawn: the lab, the class's table, files coming in and figures going out.
// Panels and keys call these, and whatever goes wrong ends as a notice.
#pragma once

#include <deque>

#include "app/class_sheet.h"
#include "app/export.h"
#include "app/launch.h"
#include "app/preferences.h"
#include "app/store.h"
#include "scenes/lesson.h"

namespace monty {

struct Notice {
  std::string text;
  bool is_error = false;
  double seconds_left = 0;
};

enum class PictureRole { doors, goat, car };

/// A picture of doors whose doors the user is marking or adjusting.
struct Marking {
  Picture picture;
  std::vector<Doorway> doorways;
};

/// An export that waits to hear whether it may replace a file.
struct PendingExport {
  Recipe recipe;
  std::filesystem::path path;
};

class Desk {
 public:
  Desk(Opening opening, const std::filesystem::path& state_folder, std::function<Renderer&()> renderer);

  Lab& lab() { return lab_; }
  const Lab& lab() const { return lab_; }
  const Lesson& lesson() const { return lesson_; }

  /// Runs `action`, and turns a refusal or a failure into a notice. Says whether it went through.
  bool attempt(const std::function<void()>& action);
  void apply(const std::string& move);
  void tell(const std::string& text, bool is_error = false);
  const std::optional<Notice>& notice() const { return notice_; }
  void dismiss_notice() { notice_.reset(); }

  /// Moves time on for the scene, the notice and any export.
  void advance(double seconds);
  bool is_busy() const { return export_ || lab_.scene().animating(); }

  const ClassSheet& sheet() const { return sheet_; }
  const std::vector<ClassSheet::Problem>& sheet_problems() const { return problems_; }
  /// Saves the table and redraws the class after the edit.
  void edit_sheet(const std::function<void(ClassSheet&)>& edit);
  void paste_tallies(std::string_view text);

  /// A figure, a class's tallies or a picture, told by its content.
  void open_file(const std::filesystem::path& path);
  void use_picture(PictureRole role, Picture picture);
  void use_doors(Marking doors);

  /// "monty-pi-4821.png", in the folder of the last export.
  std::filesystem::path suggested_path() const;
  /// Goes to `pending_export` instead if the file exists and may not be replaced.
  /// Says whether the request was a good one.
  bool start_export(Recipe recipe, const std::filesystem::path& path, bool may_replace);
  const Export* running_export() const { return export_.get(); }
  void cancel_export();

  const Preferences& preferences() const { return preferences_; }
  void edit_preferences(const std::function<void(Preferences&)>& edit);

  /// Questions for the user, which the dialogs answer.
  std::optional<PendingExport> pending_export;
  std::optional<Marking> marking;
  std::deque<std::pair<std::string, Picture>> unplaced_pictures;

 private:
  void open(Recipe recipe, bool is_figure);
  void open_picture(const std::filesystem::path& path, Picture picture);
  void go_to_first(const std::function<bool(const SceneKind&)>& test);
  void read_sheet();
  void follow_preferences();

  Lab lab_;
  Lesson lesson_;
  std::optional<Notice> notice_;
  Store store_;
  ClassSheet sheet_;
  std::vector<ClassSheet::Problem> problems_;
  Preferences preferences_;
  std::function<Renderer&()> renderer_;
  std::unique_ptr<Export> export_;
  std::filesystem::path export_path_;
};

}  // namespace monty
