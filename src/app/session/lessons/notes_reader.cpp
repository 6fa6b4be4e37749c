#include "app/session/lessons/notes_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/messages.h"
#include "core/text.h"
#include "formats/link.h"
#include "lesson/lesson_steps.h"

namespace monty {
namespace {

constexpr double seconds_for_an_answer = 3;

/// A link's first pair, and the rest.
std::pair<std::string_view, std::string_view> first_pair(std::string_view link) {
  if (const auto mark = link.find('#'); mark != std::string_view::npos) link.remove_prefix(mark + 1);
  const auto end = std::min(link.find('&'), link.size());
  return {link.substr(0, end), link.substr(std::min(end + 1, link.size()))};
}

}  // namespace

std::string notes_link(const NamedLesson& named) {
  const Link link = is_as_built_in(named)
                        ? Link{.lesson_name = named.name}
                        : Link{.lesson_text = lesson_text(without_unused_names(taught(named.lesson)))};
  return "notes=1&" + link_text(link);
}

bool is_notes_link(std::string_view link) {
  const std::string_view first = first_pair(link).first;
  return first.substr(0, first.find('=')) == following_notes_link;
}

void NotesReader::open(std::string_view link) {
  const auto [first, rest] = first_pair(link);
  State& state = state_.emplace(State{.lesson_link = std::string(rest), .is_covered = rest.empty()});
  if (follows()) return follow(channel_.showing());
  try {
    const Link parsed = parse_link(rest);
    state.lesson =
        taught(parsed.lesson_text.empty() ? built_in_lesson(parsed.lesson_name) : read_lesson(parsed.lesson_text));
    const auto number = parse_count(first.substr(first.find('=') + 1)).value_or(1);
    turn_to(static_cast<std::size_t>(std::clamp<std::uint64_t>(number, 1, most_lesson_steps) - 1));
    reset_clock();
  } catch (const InputError& error) {
    state.lesson = {};
    state.problem = tr("This link cannot be opened: {cause}", error.by_label());
  }
}

std::string NotesReader::address() const {
  return follows() ? following_notes_link : fmt::format("notes={}&{}", step() + 1, state_->lesson_link);
}

bool NotesReader::advance(double seconds) {
  if (!state_) return false;
  const std::pair before{minutes_gone(), is_unanswered()};
  state_->seconds += seconds;
  state_->seconds_waited += seconds;
  auto showing = follows() ? channel_.showing() : std::nullopt;
  if (showing == state_->showing) return before != std::pair{minutes_gone(), is_unanswered()};
  follow(std::move(showing));
  return true;
}

void NotesReader::follow(std::optional<LessonShowing> showing) {
  State& state = *state_;
  const auto before = std::exchange(state.showing, std::move(showing));
  state.problem.clear();
  if (!state.showing || !before || before->window != state.showing->window) state.presses_sent = 0;
  if (!state.showing) {
    state.lesson = {};
    return;
  }
  try {
    const std::string was = state.lesson.id;
    if (state.lesson.steps.empty() || !before || before->lesson_text != state.showing->lesson_text)
      state.lesson = parse_lesson(state.showing->lesson_text);
    // The next class starts at the first step, which the last one could reach from the second by Back.
    const bool starts_again = state.showing->step == 0 && state.step > 1;
    turn_to(state.showing->step);
    if (!before || was != state.lesson.id || starts_again) reset_clock();
  } catch (const InputError& error) {
    state.lesson = {};
    state.problem = tr("The lesson's notes cannot be read: {cause}", error.by_label());
  }
}

void NotesReader::turn_to(std::size_t step) {
  state_->step = std::min(step, lesson().steps.size() - 1);
  state_->notes = notes_of(lesson(), state_->step);
}

void NotesReader::press(bool goes_on) {
  State& state = *state_;
  if (state.lesson.steps.empty()) return;
  if (!state.showing) return turn_to(goes_on ? step() + 1 : std::max<std::size_t>(step(), 1) - 1);
  RemotePresses sent{state.showing->window, channel_.presses_for(state.showing->window)};
  sent.presses.resize(std::max(sent.presses.size(), state.showing->presses_made), RemotePresses::next);
  sent.presses += goes_on ? RemotePresses::next : RemotePresses::back;
  channel_.send(sent);
  if (state.presses_sent <= state.showing->presses_made) state.seconds_waited = 0;
  state.presses_sent = sent.presses.size();
}

Lesson::Press NotesReader::next_press() const {
  if (state_->showing) return state_->showing->next_press;
  return step() + 1 < lesson().steps.size() ? Lesson::Press::leaves_step : Lesson::Press::does_nothing;
}

bool NotesReader::is_unanswered() const {
  return state_->showing && state_->presses_sent > state_->showing->presses_made &&
         state_->seconds_waited > seconds_for_an_answer;
}

}  // namespace monty
