// The window's state apart from how it is drawn: the lab and its lesson, the class's tables, what comes in and what
// goes out. Panels and keys call these, and whatever goes wrong ends as a notice.
#pragma once

#include <deque>

#include "app/class_book.h"
#include "app/draft.h"
#include "app/export.h"
#include "app/kept_answers.h"
#include "app/kept_pictures.h"
#include "app/lesson_shelf.h"
#include "app/marking_pile.h"
#include "app/opening.h"
#include "app/preferences.h"
#include "formats/encoding.h"
#include "formats/link.h"
#include "lab/catalogue.h"
#include "lesson/lesson.h"
#include "python/python.h"

namespace monty {

struct Notice {
  std::string text;
  bool is_error = false;
  double seconds_left = 0;
  bool escape_leaves_full_screen = false;
};

/// A picture with the file's bytes, from which it is kept for the next start.
struct BroughtPicture {
  Picture picture;
  std::string bytes;
};

/// A picture of doors whose doors the user is marking or adjusting.
struct Marking {
  Picture picture;
  std::vector<Doorway> doorways;
  std::string bytes;  ///< Empty for the picture that is in use already
};

/// An export that waits to hear whether it may replace a file.
struct PendingExport {
  Recipe recipe;
  std::filesystem::path path;
};

/// A table that waits to hear which column is which.
struct UnclearTable {
  File file;  ///< With no name if it was pasted
  std::string doubt;
  TallyPreview preview;
};

/// Files that came in together, and wait to hear the encoding of one of them.
struct UnclearEncoding {
  std::vector<File> files;
  Errand errand = Errand::open;
  std::size_t asked = 0;  ///< Among the files
  std::vector<Reading> readings;
};

class Desk {
 public:
  /// `lab` is open on the opening's recipe.
  Desk(Lab lab, Opening opening, Host& host, std::function<Renderer&()> renderer);

  Lab& lab() { return lab_; }
  const Lab& lab() const { return lab_; }
  Lesson& lesson() { return lesson_; }
  const Lesson& lesson() const { return lesson_; }

  /// Runs `action`, and turns a refusal or a failure into a notice. Says whether it went through.
  bool attempt(const std::function<void()>& action);
  void apply(const std::string& move);
  void change(const Setting& setting, const std::string& text);
  void tell(const std::string& text, bool is_error = false);
  const std::optional<Notice>& notice() const { return notice_; }
  void ask_to_leave_full_screen();
  void dismiss_notice() { notice_.reset(); }

  /// Moves time on for the scene, the notice and any work in hand. Says whether a watched file has come in.
  bool advance(double seconds);
  bool is_busy() const { return export_ || lab_.scene().animating() || draft_.is_settling() || homework.is_busy(); }

  const Preferences& preferences() const { return preferences_; }
  void edit_preferences(const std::function<void(Preferences&)>& edit);
  /// The system asks for less motion. That holds until the user says otherwise.
  void prefer_calm() { lab_.view().calm = true; }

  // desk_session.cpp: what a crash or a reload must not lose, and links.

  /// Call it after each frame. It writes only what has changed.
  void keep_session();
  /// After a proper goodbye, the next start is a fresh one.
  void end_session();
  bool has_resumed() const { return has_resumed_; }
  /// What is on the stage and in the editor. A question's answer goes in only if it is to show.
  Link link(bool shows_answers) const;
  /// That link as text, or a student's lesson: what a bookmark should bring back.
  std::string address() const { return lesson_.is_alone() ? home_address_ : link_text(link(lab_.view().revealed)); }
  /// The same for a class to start on, with nothing played.
  Link shared_link(bool shows_answers, bool keeps_seed) const;
  void open_link(std::string_view text);

  // desk_lesson.cpp. Those that return a bool say whether the change went through.

  const LessonShelf& shelf() const { return shelf_; }
  /// The lesson that is running follows the change, and the stage stays as it is.
  bool change_shelf(const std::function<void(LessonShelf&)>& change);
  bool edit_lesson(const std::function<void(LessonFile&)>& edit);
  /// For a student at home.
  Link lesson_link() const;

  // desk_class.cpp: the table that results go to, as `scene_for_results` says.

  bool has_table() const { return lab_.kind().table != nullptr; }
  const ClassSheet& sheet() const { return book_.sheet(table_kind()); }
  const std::vector<ClassSheet::Problem>& sheet_problems() const { return book_.problems(table_kind()); }
  bool is_table_kept() const { return book_.is_kept(table_kind()); }
  /// Saves the table and redraws the class after the edit.
  void edit_sheet(const std::function<void(ClassSheet&)>& edit);
  /// Takes in what another window has typed.
  void catch_up();
  /// A file replaces the table, unless it `joins` the one before it in a batch. Text with no name is pasted.
  void take_tallies(const File& file, const std::vector<NamedColumn>& columns = {}, bool joins = false);
  bool can_hand_in() const { return lab_.scene().played_row().has_value(); }
  std::string hand_in_line(std::string_view name);

  // desk_intake.cpp: files.

  /// With no other errand, each is a figure, a class's tallies, a picture, a program or homework, told by its content.
  void take(std::vector<File> files, Errand errand = Errand::open);
  /// Answers `unclear_encoding`. With no encoding that file is left unread, and the others are taken.
  void take_in_encoding(std::string_view encoding);

  // desk_pictures.cpp: the user's own doors, goat and car.

  void use_picture(PictureRole role, BroughtPicture brought);
  void use_doors(Marking doors);
  void use_built_in(PictureRole role);

  // desk_source.cpp: the program in the editor, for the scenes that have one.

  bool has_source() const;
  const Draft& draft() const { return draft_; }
  /// Keeps the text, and runs it once it has settled.
  void edit_draft(const std::function<void(Draft&)>& edit);
  std::optional<python::Problem> source_problem() const;
  bool is_stage_behind() const { return draft_.text() != staged_source_; }
  void open_source(const File& file);
  /// Brings the editor into line with a source that came to the stage by a link, a figure or an example.
  void follow_source();

  // desk_export.cpp. Those that return a bool say whether the request was a good one.

  /// "monty-pi-4821.png", in the folder of the last export if the host has folders.
  std::filesystem::path suggested_path() const;
  /// Goes to `pending_export` instead if the file exists and may not be replaced.
  bool start_export(Recipe recipe, const std::filesystem::path& path, bool may_replace);
  /// It replaces any file of that name.
  bool start_printing(paper::Order order, const std::filesystem::path& path);
  bool copy_picture(Recipe recipe);
  /// In the folder of the last export, with a number in the name if that is taken.
  void save_as_new(const std::filesystem::path& name, std::string_view bytes);
  Image preview(const Recipe& recipe, int most_width, int most_height) const;
  const Export* running_export() const { return export_.get(); }
  void cancel_export();
  /// For when what it had drawn was lost with the OpenGL context.
  void restart_export();

  /// Questions for the user, which the dialogs answer.
  std::optional<PendingExport> pending_export;
  std::optional<Marking> marking;
  std::deque<BroughtPicture> unplaced_pictures;
  std::optional<UnclearTable> unclear_table;
  std::optional<UnclearEncoding> unclear_encoding;
  MarkingPile homework{store_};
  bool has_question() const {
    return homework.is_open() || pending_export || marking || !unplaced_pictures.empty() || unclear_table ||
           unclear_encoding;
  }

 private:
  void open(Recipe recipe, bool is_figure);
  void go_to_first(const std::function<bool(const SceneKind&)>& test);
  void warn();
  void resume_session(bool shows_stage);
  void resume_lesson(Settings session);
  void apply_to_lesson(const std::string& move);
  void start_lesson(const std::string& name);
  void open_lesson(OpenedLesson opened);
  /// Says whether it carries on from an earlier visit.
  bool start_home_lesson(OpenedLesson opened);
  /// What a clicker does in a scene that no lesson is showing, if that has nothing to do with one. Empty for nothing.
  std::optional<std::string> move_without_lesson(bool goes_on) const;
  void open_lesson_file(const File& file);
  const TableKind& table_kind() const { return *scene_for_results(lab_.kind()).table; }
  void begin_sitting();
  void take_class_rows(const std::vector<ClassRow>& rows);
  void open_picture(File file, Errand errand);
  void open_figure(const File& file);
  void restore_pictures();
  /// The editor takes the link's program even if it has a mistake. With none named, it keeps the user's own.
  void open_linked_source(Recipe recipe);
  /// With the editor's text in place of the stage's program.
  Settings with_draft(Settings settings) const;
  /// Puts the kept programs into the editor at its first use, and says whether there were any.
  bool recall_drafts();
  bool advance_source(double seconds);
  void run_draft();
  void export_to(const std::filesystem::path& path, std::unique_ptr<Export> job);
  void advance_export();

  Host& host_;
  std::optional<Notice> notice_;
  Store store_;
  Preferences preferences_;
  ClassBook book_;
  Lab lab_;
  LessonShelf shelf_;
  Lesson lesson_;
  KeptAnswers answers_{store_};
  Link home_lesson_;          ///< A student's: its text, and the name of one that is built in
  std::string home_address_;  ///< The same, packed
  std::string warning_;       ///< The last one given, which is not given again

  std::optional<Settings> kept_session_;  ///< Nothing until this window has had one to keep
  bool may_have_lost_session_ = false;
  bool has_resumed_ = false;
  std::string sitting_;  ///< Tells this spell of play from others with the same seed
  Settings kept_stage_;

  Draft draft_;
  bool is_run_due_ = false;
  std::optional<std::string> staged_source_;
  std::optional<python::Problem> refusal_;  ///< Why the draft is not on the stage

  std::function<Renderer&()> renderer_;
  std::unique_ptr<Export> export_;
  Delivery delivery_;
};

}  // namespace monty
