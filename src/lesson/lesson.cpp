#include "lesson/lesson.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "formats/lessons/lesson_ids.h"
#include "lesson/boards.h"
#include "lesson/place.h"
#include "stage/problem.h"

namespace monty {
namespace {

/// One of the lesson's own scenes, whose text is not among the step's settings.
bool is_board(const LessonStep& step) { return find_scene(step.scene).topic == nullptr; }

/// Not so for a run that a fault in its program has stopped, which can never be finished.
bool is_paused(const Scene& scene) {
  return scene.run_state() == Scene::RunState::unfinished && !scene.animating() && !program::problem_in(scene);
}

std::optional<std::size_t> place_of(const LessonFile& plan, std::string_view step_id) {
  const auto found = std::ranges::find(plan.steps, step_id, &LessonStep::id);
  if (found == plan.steps.end()) return {};
  return static_cast<std::size_t>(found - plan.steps.begin());
}

/// As `Lab::rules` would give them with this step on the stage.
Settings rules_of(const LessonStep& step) {
  const SceneKind& kind = find_scene(step.scene);
  if (kind.rulebook == nullptr) return {};
  Recipe recipe{step.scene, step.settings};
  recipe.settings.set(setting::seed, "1");
  return kind.rulebook->essence(checked(kind, std::move(recipe)).settings);
}

}  // namespace

void Lesson::start(LessonFile plan, bool is_alone) {
  end();
  adopt(std::move(plan));
  is_alone_ = is_alone;
  lab_.forget(
      [this](const SceneKind& kind) { return std::ranges::count(plan_.steps, kind.name, &LessonStep::scene) > 0; });
  show(0);
}

void Lesson::revise(LessonFile plan) {
  if (!stop_) return;
  const std::size_t was = stops_[*stop_].step;
  const int beat = *stop_ - first_stop(was);
  const bool was_on_stage = is_on_stage();
  const std::string id = plan_.steps[was].id;
  const Recipe shown = step_recipe(plan_, was);
  adopt(std::move(plan));
  const auto place = place_of(plan_, id);
  const std::size_t step = place.value_or(std::min(was, plan_.steps.size() - 1));
  const int beats = static_cast<int>(beats_of(plan_.steps[step]).size());
  const bool is_shown = is_shown_ && place;
  mark(first_stop(step) + (place ? std::min(beat, beats - 1) : 0));
  is_shown_ = is_shown;
  if (is_shown && was_on_stage && (is_board(plan_.steps[step]) || step_recipe(plan_, step) != shown)) {
    const bool is_revealed = lab_.view().revealed;
    set_stage(step);
    lab_.reveal(is_revealed);
  }
}

void Lesson::jump(std::size_t step) {
  is_shown_ = false;
  show(first_stop(step));
}

void Lesson::apply(const Move& move) {
  if (move == lesson_move::end) return end();
  if (stop_ && move == lesson_move::next) return next();
  if (stop_ && move == lesson_move::back) return show(std::max(*stop_ - 1, 0));
  if (!is_on_stage()) return lab_.apply(move);

  const auto nearby = stop_nearby(move);
  if (!nearby && is_kept_for_later(move)) return show(*stop_ + 1);
  // A page that is reloaded opens its board afresh, outside the lesson.
  claim_board(stops_[*stop_].step);
  lab_.apply(move);
  if (nearby) mark(*nearby);
  const bool is_reveal_due = is_alike(*stop_ + 1) && stops_[*stop_ + 1].beat.revealed && !stops_[*stop_].beat.revealed;
  if (move == lab_move::reveal && is_reveal_due) mark(*stop_ + 1);
}

std::optional<int> Lesson::step() const {
  return stop_ ? std::optional(static_cast<int>(stops_[*stop_].step)) : std::nullopt;
}

bool Lesson::reveals_next() const {
  if (!stop_ || !is_shown_ || *stop_ == last()) return false;
  const Stop& here = stops_[*stop_];
  const Stop& there = stops_[*stop_ + 1];
  return there.step == here.step && there.beat.revealed && !here.beat.revealed;
}

Lesson::Press Lesson::next_press() const {
  if (!is_shown_ || unfinished_move()) return Press::goes_on;
  if (is_at_end()) return Press::does_nothing;
  if (reveals_next()) return Press::reveals;
  return stops_[*stop_ + 1].step == stops_[*stop_].step ? Press::goes_on : Press::leaves_step;
}

void Lesson::reply(const std::string& text) {
  if (!stop_ || step_at(*stop_).scene != board::question) return;
  const std::size_t step = stops_[*stop_].step;
  lab_.classroom().set_reply(plan_.id, answer_id(plan_.steps[step]), {text});
  set_stage(step);
}

std::string Lesson::answer(std::size_t step) const {
  const auto poll = poll_of(plan_, step);
  if (!poll) return reply_at(step).written;
  const auto place = choice(step);
  return place ? poll->choices[*place] : "";
}

std::optional<std::size_t> Lesson::choice(std::size_t step) const {
  const auto poll = poll_of(plan_, step);
  const Hands hands = poll ? hands_at(step, *poll) : Hands{};
  if (hands.total() == 0 || hands.counts.size() != poll->choices.size()) return {};
  return std::ranges::max_element(hands.counts) - hands.counts.begin();
}

Settings Lesson::saved() const {
  Settings saved;
  if (!stop_) return saved;
  const std::size_t step = stops_[*stop_].step;
  saved.set(lesson_place::step, std::to_string(step + 1));
  saved.set(lesson_place::beat, std::to_string(*stop_ - first_stop(step) + 1));
  saved.set(lesson_place::step_id, plan_.steps[step].id);
  const Settings replies = is_alone_ ? lab_.classroom().saved_replies(plan_.id) : Settings{};
  for (const auto& [key, text] : replies.values()) saved.set(key, text);
  return saved;
}

void Lesson::restore_place(const Settings& saved) {
  // Another window may have shortened the lesson since.
  const auto number = std::min(static_cast<std::size_t>(saved.number(lesson_place::step)), plan_.steps.size());
  const std::size_t step = place_of(plan_, saved.text(lesson_place::step_id)).value_or(number - 1);
  const int beat = std::min(saved.number(lesson_place::beat), static_cast<int>(beats_of(plan_.steps[step]).size()));
  lab_.classroom().restore_replies(plan_.id, saved);
  is_shown_ = false;
  show(first_stop(step) + beat - 1);
}

void Lesson::adopt(LessonFile plan) {
  plan_ = with_ids(std::move(plan));
  stops_.clear();
  for (std::size_t step = 0; step < plan_.steps.size(); ++step) {
    for (Beat& beat : beats_of(plan_.steps[step])) stops_.push_back({step, std::move(beat)});
  }
}

int Lesson::first_stop(std::size_t step) const {
  return std::min(static_cast<int>(std::ranges::find(stops_, step, &Stop::step) - stops_.begin()), last());
}

bool Lesson::is_on_stage(const LessonStep& step) const {
  return step.scene == lab_.kind().name && rules_of(step) == lab_.rules();
}

bool Lesson::is_alike(int other) const {
  if (other < 0 || other > last()) return false;
  const LessonStep& here = step_at(*stop_);
  const LessonStep& there = step_at(other);
  return &here == &there || (here.scene == there.scene && here.settings == there.settings && !is_board(here));
}

std::optional<int> Lesson::stop_nearby(const Move& move) const {
  for (const int direction : {1, -1}) {
    for (int other = *stop_; is_alike(other) && stops_[other].beat.revealed == stops_[*stop_].beat.revealed;
         other += direction) {
      if (stops_[other].beat.move == move.text()) return other;
    }
  }
  return {};
}

bool Lesson::is_kept_for_later(const Move& move) const {
  // Running and playing are never held back.
  if (move == "run" || move == "finish" || lab_.kind().is_played()) return false;
  const auto makes_it = [&](const Stop& stop) {
    return plan_.steps[stop.step].scene == lab_.kind().name && stop.beat.move == move.text();
  };
  // The stops that follow on in this scene hide nothing, and neither does a move that the class has seen.
  int further = *stop_;
  while (is_alike(further)) ++further;
  return std::none_of(stops_.begin(), stops_.begin() + further, makes_it) &&
         std::any_of(stops_.begin() + further, stops_.end(), makes_it);
}

std::optional<Move> Lesson::unfinished_move() const {
  if (!is_on_stage()) return {};
  if (const auto move = lab_.scene().unfinished_move()) return *move;
  // The teacher may have paused the run to talk. Its answer must not come after two games.
  if (stops_[*stop_].beat.move == "run" && is_paused(lab_.scene())) return "finish";
  return {};
}

void Lesson::next() {
  if (const auto move = unfinished_move()) return lab_.apply(*move);
  if (is_at_end() && is_on_stage()) return;
  show(is_shown_ ? std::min(*stop_ + 1, last()) : *stop_);
}

void Lesson::end() {
  stop_.reset();
  lab_.set_lesson_scene(nullptr);
  lab_.release_topic_votes();
}

void Lesson::show(int stop) {
  const std::size_t step = stops_[stop].step;
  const bool is_beside = is_on_stage() && std::abs(stop - *stop_) == 1 && is_alike(stop);
  const bool goes_forward = is_beside && stop > *stop_;
  // Going back over any move but a turn of the page must take back the setting that it may have changed.
  const auto is_undone_by_itself = [](const Move& move) { return move == "" || move.argument("page"); };
  if (!goes_forward && !(is_beside && is_undone_by_itself(stops_[*stop_].beat.move))) set_stage(step);
  claim_board(step);
  lab_.reveal(stops_[stop].beat.revealed);
  mark(stop);

  int moving = stop;
  while (!goes_forward && stops_[moving].beat.move.empty() && moving > first_stop(step)) --moving;
  try {
    if (!stops_[moving].beat.move.empty()) lab_.apply(stops_[moving].beat.move);
  } catch (const InputError&) {
    // A move such as `switch` fits only after the one before it, and the class may have played on by itself.
  }
}

void Lesson::set_stage(std::size_t step) {
  const SceneKind& kind = find_scene(plan_.steps[step].scene);
  Settings wanted = step_recipe(plan_, step).settings;
  if (find_setting(kind.place, board::alone.name) != nullptr) {
    if (is_alone_) wanted.set(board::alone, "");
    const auto poll = poll_of(plan_, step);
    if (const std::string written = reply_at(step).written; !poll && !written.empty())
      wanted.set(board::reply, written);
    if (const auto first = repeated_vote(plan_, plan_.steps[step])) {
      const Poll opening = *poll_of(plan_, *first);
      // Choices with the same ids are the same choices, in whatever order. Others go by their places.
      const bool shares_ids = std::ranges::is_permutation(opening.choice_ids, poll->choice_ids);
      const Hands before = hands_at(*first, shares_ids ? *poll : opening);
      if (before.total() > 0 && before.counts.size() == poll->choices.size()) wanted.set(board::before, before.text());
    }
  }
  const View look = read_view(wanted);
  for (const Setting* setting : view_settings()) wanted.erase(*setting);

  // What was played or run here before is kept, if it is of these very settings.
  const auto canonical = [&](Settings settings) {
    if (!settings.has(setting::seed)) settings.set(setting::seed, lab_.settings().text(setting::seed));
    return checked(kind, {std::string(kind.name), std::move(settings)}).settings;
  };
  lab_.go(kind);
  if (kind.rulebook != nullptr) lab_.use_rules(kind.rulebook->essence(canonical(wanted)));
  wanted = canonical(std::move(wanted));
  const Settings there = canonical(lab_.settings());
  const bool differs = std::ranges::any_of(kind.settings + SettingList{&setting::seed}, [&](const Setting* setting) {
    if (setting->kind == Setting::Kind::flag) return wanted.has(*setting) != there.has(*setting);
    return wanted.text(*setting) != there.text(*setting);
  });
  const bool has_state = std::ranges::any_of(kind.state, [&](const Setting* setting) { return wanted.has(*setting); });
  // An explanation starts afresh, or it would glide back from its last page, answer and all.
  if (differs || has_state || !kind.place.empty()) lab_.stage(kind, std::move(wanted));
  claim_board(step);
  lab_.view().title = look.title;
  lab_.view().bare = look.bare;
  lab_.view().part = look.part;
}

void Lesson::mark(int stop) {
  stop_ = stop;
  is_shown_ = true;
  lab_.set_lesson_scene(stop < last() ? &find_scene(step_at(stop).scene) : nullptr);
}

Classroom::Reply Lesson::reply_at(std::size_t step) const {
  return lab_.classroom().reply(plan_.id, answer_id(plan_.steps[step]));
}

Hands Lesson::hands_at(std::size_t step, const Poll& poll) const {
  const LessonStep& planned = plan_.steps[step];
  const VotePlace place{find_scene(planned.scene), rules_of(planned), vote_ids(step, poll)};
  return place.hands(lab_.classroom());
}

board::VoteIds Lesson::vote_ids(std::size_t step, const Poll& poll) const {
  const LessonStep& planned = plan_.steps[step];
  const auto is_like = [&](const LessonStep& other) {
    return other.scene == planned.scene && rules_of(other) == rules_of(planned);
  };
  // A topic's own vote is the class's, in any lesson. A second step that takes it asks afresh.
  const bool is_the_topics = !is_board(planned) && &*std::ranges::find_if(plan_.steps, is_like) == &planned;
  return {is_the_topics ? "" : plan_.id, answer_id(planned), poll.choice_ids};
}

void Lesson::claim_board(std::size_t step) {
  if (const auto poll = poll_of(plan_, step)) lab_.set_board_vote(vote_ids(step, *poll));
}

}  // namespace monty
