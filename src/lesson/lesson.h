// A lesson that a clicker steps through. It stands between the window and the lab, so that it can keep its place.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/lab.h"
#include "lesson/lesson_steps.h"

namespace monty {

class Lesson {
 public:
  /// The lab must outlive it.
  explicit Lesson(Lab& lab) : lab_(lab) {}

  /// Shows the first step, whatever was tried out before. The plan must be checked, and have no omitted steps.
  /// One who `is_alone` is asked for their own answers, in place of a show of hands.
  void start(LessonFile plan, bool is_alone = false);
  /// Changes the plan, and the stage only if its step now looks different. If that step has gone, Next shows the one
  /// after it.
  void revise(LessonFile plan);
  /// Straight to the start of that step, with nothing shown on the way.
  void jump(std::size_t step);

  /// Carries out `lesson_move`s, and hands any other move to the lab. The lesson follows a move that one of its steps
  /// nearby makes. A page that it keeps for later only takes it one step on.
  void apply(const Move& move);

  const LessonFile& plan() const { return plan_; }
  /// The place in the plan's steps, while the lesson runs.
  std::optional<int> step() const;
  bool is_at_end() const { return stop_ == last() && is_shown_; }
  bool is_under_way() const { return stop_ && !is_at_end(); }
  bool is_alone() const { return stop_ && is_alone_; }
  /// Not so once the user has gone to another scene, or to other rules.
  bool is_on_stage() const { return stop_ && is_shown_ && is_on_stage(step_at(*stop_)); }
  /// Whether the step's next beat is its reveal.
  bool reveals_next() const;

  enum class Press { goes_on, reveals, leaves_step, does_nothing };
  /// What Next would do now, while the lesson runs.
  Press next_press() const;

  /// Answers the question that is showing.
  void reply(const std::string& text);
  /// What was answered at that step, as words: the text, or the choice with the most hands.
  std::string answer(std::size_t step) const;
  /// The place of that choice.
  std::optional<std::size_t> choice(std::size_t step) const;

  /// The place and a student's answers, for the window to keep. A class keeps its own. Empty outside a lesson.
  Settings saved() const;
  /// After `start`, takes back the answers, and shows that place.
  void restore_place(const Settings& saved);

 private:
  /// A beat of a step.
  struct Stop {
    std::size_t step = 0;
    Beat beat;
  };

  void adopt(LessonFile plan);
  int last() const { return static_cast<int>(stops_.size()) - 1; }
  int first_stop(std::size_t step) const;
  const LessonStep& step_at(int stop) const { return plan_.steps[stops_[stop].step]; }
  bool is_on_stage(const LessonStep& step) const;
  /// Whether that stop has the same scene and settings as this one.
  bool is_alike(int other) const;
  /// The stop that makes this move, with only such stops between it and this one, and none that reveals or hides.
  std::optional<int> stop_nearby(const Move& move) const;
  bool is_kept_for_later(const Move& move) const;
  /// The move that plays or finishes what is on the stage, which Next makes before it goes on.
  std::optional<Move> unfinished_move() const;
  void next();
  void end();
  void show(int stop);
  void set_stage(std::size_t step);
  void mark(int stop);
  Classroom::Reply reply_at(std::size_t step) const;
  Hands hands_at(std::size_t step, const Poll& poll) const;
  board::VoteIds vote_ids(std::size_t step, const Poll& poll) const;
  /// Tells the lab whose hands the step takes, if it takes any.
  void claim_board(std::size_t step);

  Lab& lab_;
  LessonFile plan_;
  std::vector<Stop> stops_;
  std::optional<int> stop_;
  bool is_shown_ = false;  ///< Not so when an edit took away the step that was showing
  bool is_alone_ = false;
};

/// The lab's stage as a step that brings it back.
LessonStep step_from_stage(const Lab& lab);

/// What the window kept when answers went by their questions' words, as `Lesson::saved` would have it. Answers to
/// questions that are not in this plan stay as they are.
Settings keyed_by_ids(Settings saved, const LessonFile& plan);
/// The title under which the window kept a student's answers then.
const std::string& former_title(const LessonFile& plan);
/// What the window kept when the doors had the only lesson, as `Lesson::saved` would have it for today's.
/// Throws `InputError` for a step that there never was.
Settings with_todays_place(Settings saved, const LessonFile& doors);

}  // namespace monty
