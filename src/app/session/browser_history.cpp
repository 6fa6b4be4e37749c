#include "app/session/browser_history.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.h"

namespace monty {

std::string BrowserHistory::place() const {
  const Lesson& lesson = lessons_.running();
  if (!lesson.step()) return std::string(lab_.kind().name);
  return fmt::format("{} {}", lab_.kind().name, lesson.plan().steps[static_cast<std::size_t>(*lesson.step())].id);
}

void BrowserHistory::return_to(std::string_view place, std::string_view address) {
  const Move entry(place);
  Lesson& lesson = lessons_.running();
  const auto& steps = lesson.plan().steps;
  const auto step = std::ranges::find(steps, entry.word(1), &LessonStep::id);
  const bool is_same_place = place == this->place();
  notices_.dismiss();
  notices_.attempt([&] {
    if (lesson.step() && step != steps.end()) {
      const auto number = static_cast<std::size_t>(step - steps.begin());
      lessons_.at_home() != nullptr ? lessons_.at_home()->jump(number) : lesson.jump(number);
    } else if (!lesson.is_alone() && (is_same_place || parse_link(address).has_lesson())) {
      return links_.open(address);
    }
    if (entry.verb() != lab_.kind().name && !lesson.is_alone()) stage_.apply(with_argument(lab_move::go, entry.verb()));
  });
}

}  // namespace monty
