// A window that shows the teacher's notes in place of the stage. It follows the lesson that another window teaches, or
// has a lesson of its own, as on a phone, and is stepped by hand.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "app/storage/notes_channel.h"
#include "lesson/built_in.h"
#include "lesson/step_notes.h"

namespace monty {

/// What follows the `#` for notes that follow another window.
inline constexpr const char* following_notes_link = "notes";
/// The same for one lesson's notes.
std::string notes_link(const NamedLesson& named);
bool is_notes_link(std::string_view link);

class NotesReader {
 public:
  explicit NotesReader(Storage& storage) : channel_(storage) {}

  /// Takes a link that `is_notes_link`. A fault in it is kept as the `problem`.
  void open(std::string_view link);
  void close() { state_.reset(); }
  bool is_open() const { return state_.has_value(); }
  /// With the step, for a reload to bring back.
  std::string address() const;

  /// Looks for news and moves the clock. Says whether anything that is shown has changed.
  bool advance(double seconds);
  void press(bool goes_on);
  /// Sets the clock to the minute at which this step should start.
  void reset_clock() { state_->seconds = 60.0 * state_->notes.from_minute; }
  void uncover() { state_->is_covered = false; }

  // The rest is for a reader that is open.
  bool follows() const { return state_->lesson_link.empty(); }
  /// A new window may come up on the projector, so it shows nothing until it is asked to.
  bool is_covered() const { return state_->is_covered; }
  const std::string& problem() const { return state_->problem; }
  /// With no steps while there is none to show.
  const LessonFile& lesson() const { return state_->lesson; }
  std::size_t step() const { return state_->step; }
  const StepNotes& notes() const { return state_->notes; }
  Lesson::Press next_press() const;
  int minutes_gone() const { return static_cast<int>(state_->seconds / 60); }
  /// Whether a press has waited so long that the teaching window must have gone.
  bool is_unanswered() const;

 private:
  struct State {
    std::string lesson_link;  ///< Empty for one that follows
    bool is_covered = false;
    std::string problem;
    LessonFile lesson;
    std::size_t step = 0;
    StepNotes notes;
    double seconds = 0;
    std::optional<LessonShowing> showing;
    std::size_t presses_sent = 0;
    double seconds_waited = 0;
  };

  void follow(std::optional<LessonShowing> showing);
  void turn_to(std::size_t step);

  NotesChannel channel_;
  std::optional<State> state_;
};

}  // namespace monty
