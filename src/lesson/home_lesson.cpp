#include "lesson/home_lesson.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/messages.h"
#include "core/random.h"
#include "formats/lessons/lesson_ids.h"
#include "lesson/boards.h"
#include "lesson/for_home.h"
#include "lesson/place.h"

namespace monty {
namespace {

constexpr Setting home_sitting_key{"lesson-sitting"};

std::string fixed_key(const LessonStep& step) { return "fixed " + answer_id(step); }

bool is_vote_at_home(const LessonStep& step) { return step.scene == board::vote || step.scene == board::vote_again; }

std::string new_home_sitting() { return id_from("sitting", fresh_seed() + fresh_seed() + fresh_seed()); }

}  // namespace

HomeLesson::HomeLesson(Lab& lab, LessonFile plan) : lab_(lab), lesson_(lab), sitting_(new_home_sitting()) {
  lab_.classroom().forget_replies(plan.id);
  lesson_.start(std::move(plan), true);
}

bool HomeLesson::goes_on(const Move& move) { return move == lesson_move::next || move.argument(lab_move::go); }

std::optional<std::string> HomeLesson::objection(const Move& move) const {
  if (move == lesson_move::end || move.argument(lesson_move::start) || move == lab_move::open_as_code)
    return tr("That is not part of this lesson");
  const bool answers = move.verb() == lab_move::votes || move.verb() == lab_move::hand || move == lesson_move::answer;
  if (answers && is_fixed(step())) return tr("Your answer is fixed, now that you have seen what happens");
  const auto awaited = move == lab_move::reveal ? awaited_at(step()) : std::nullopt;
  if (!awaited) return {};
  if (awaited == step()) return tr("Choose your answer first. It is fixed once you reveal");
  return tr("The answer stays hidden until you have answered step {number}", *awaited + 1);
}

std::optional<std::string> HomeLesson::why_held_back() const {
  return lesson_.plan().steps[step()].reveal ? objection(lab_move::reveal) : std::nullopt;
}

bool HomeLesson::next_reveals() const {
  const auto parted = parted_step_at(lesson_.plan(), step());
  if (parted && parted->reveal == step() + 1) return !awaited_at(parted->reveal);
  return lesson_.reveals_next() && !awaited_at(step());
}

void HomeLesson::apply(const Move& move) {
  if (objection(move)) return;
  if (!goes_on(move)) {
    lesson_.apply(move);
  } else if (is_at_end()) {
    return;
  } else if (is_vote_waiting()) {
    lesson_.jump(step() + 1);
  } else {
    lesson_.apply(lesson_move::next);
  }
  settle();
}

void HomeLesson::jump(std::size_t step) {
  lesson_.jump(step);
  settle();
}

void HomeLesson::start_again() {
  fixed_.clear();
  name.clear();
  sitting_ = new_home_sitting();
  lab_.classroom().forget_replies(lesson_.plan().id);
  lesson_.start(marked_plan(), true);
}

bool HomeLesson::is_at_end() const {
  if (step() + 1 < lesson_.plan().steps.size()) return false;
  return is_vote_waiting() || (lesson_.is_at_end() && !lab_.scene().unfinished_move());
}

Settings HomeLesson::saved() const {
  Settings saved = lesson_.saved();
  const Settings replies = lab_.classroom().saved_replies(lesson_.plan().id);
  for (const auto& [key, text] : replies.values()) saved.set(key, text);
  for (const LessonStep& step : lesson_.plan().steps) {
    if (const auto found = fixed_.find(answer_id(step)); found != fixed_.end())
      saved.set(fixed_key(step), found->second);
  }
  saved.set(home_sitting_key, sitting_);
  return saved;
}

bool HomeLesson::restore(const Settings& saved) {
  if (saved.has(home_sitting_key)) sitting_ = saved.text(home_sitting_key);
  if (!saved.has(lesson_place::step)) return false;
  const Settings before = this->saved();
  lab_.classroom().restore_replies(lesson_.plan().id, saved);
  lesson_.restore_place(saved);
  take_fixed(saved);
  settle();
  return this->saved() != before;
}

void HomeLesson::take_fixed(const Settings& saved) {
  for (const LessonStep& step : lesson_.plan().steps) {
    if (step.questions.empty()) continue;
    const std::string question = answer_id(step);
    const auto found = saved.values().find(fixed_key(step));
    // The teacher may have taken that choice away since.
    if (found != saved.values().end() &&
        (!is_vote_at_home(step) || std::ranges::count(step.questions.front().choice_ids, found->second) > 0))
      fixed_.try_emplace(question, found->second);
    if (!fixed_.contains(question)) continue;
    Classroom::Reply reply;
    is_vote_at_home(step) ? void(reply.hands[fixed_.at(question)] = 1) : void(reply.written = fixed_.at(question));
    lab_.classroom().set_reply(lesson_.plan().id, question, std::move(reply));
  }
  if (!fixed_.empty()) lesson_.revise(marked_plan());
}

std::vector<std::size_t> HomeLesson::given_away_at(std::size_t step) const {
  const LessonFile& plan = lesson_.plan();
  std::vector<std::size_t> steps;
  if (has_vote_to_reveal(plan.steps[step])) {
    steps.push_back(step);
    const auto first = repeated_vote(plan, plan.steps[step]);
    for (std::size_t other = 0; first && other < step; ++other) {
      if (other == first || repeated_vote(plan, plan.steps[other]) == first) steps.push_back(other);
    }
  } else if (const auto parted = parted_step_at(plan, step); parted && plan.steps[step].questions.empty()) {
    steps.resize(parted->reveal - parted->start - 1);
    std::iota(steps.begin(), steps.end(), parted->start + 1);
  }
  return steps;
}

std::optional<std::size_t> HomeLesson::awaited_at(std::size_t step) const {
  for (const std::size_t other : given_away_at(step)) {
    if (lesson_.answer(other).empty()) return other;
  }
  return {};
}

bool HomeLesson::is_vote_waiting() const { return is_vote_at_home(lesson_.plan().steps[step()]) && awaited_at(step()); }

void HomeLesson::settle() {
  if (!lab_.view().revealed) return;
  if (is_vote_waiting()) return lesson_.jump(step());
  if (awaited_at(step())) return lab_.reveal(false);
  const std::size_t before = fixed_.size();
  for (const std::size_t other : given_away_at(step())) fix(other);
  // The votes before an experiment are predictions, which its answer settles.
  for (std::size_t earlier = 0; lab_.kind().topic != nullptr && earlier < step(); ++earlier) {
    if (is_vote_at_home(lesson_.plan().steps[earlier])) fix(earlier);
  }
  if (fixed_.size() != before) lesson_.revise(marked_plan());
}

void HomeLesson::fix(std::size_t step) {
  if (lesson_.answer(step).empty()) return;
  const std::string question = answer_id(lesson_.plan().steps[step]);
  const Classroom::Reply reply = lab_.classroom().reply(lesson_.plan().id, question);
  fixed_.try_emplace(question,
                     is_vote_at_home(lesson_.plan().steps[step]) ? reply.hands.begin()->first : reply.written);
}

LessonFile HomeLesson::marked_plan() const {
  LessonFile plan = lesson_.plan();
  for (LessonStep& step : plan.steps) {
    if (step.questions.empty()) continue;
    fixed_.contains(answer_id(step)) ? step.settings.set(board::fixed, "") : step.settings.erase(board::fixed);
  }
  return plan;
}

}  // namespace monty
