#include "app/session/lessons/presenter.h"

#include "core/random.h"

namespace monty {

bool Presenter::advance() {
  if (!is_teaching()) {
    withdraw();
    return false;
  }
  if (!showing_) showing_ = LessonShowing{.window = fresh_seed() + fresh_seed()};
  LessonShowing& showing = *showing_;
  const std::string presses = channel_.presses_for(showing.window);
  const bool has_news = showing.presses_made < presses.size();
  for (; showing.presses_made < presses.size(); ++showing.presses_made)
    stage_.apply(presses[showing.presses_made] == RemotePresses::next ? lesson_move::next : lesson_move::back);

  const Lesson& lesson = lessons_.running();
  const auto step = static_cast<std::size_t>(lesson.step().value_or(0));
  const bool is_new_plan = showing.lesson_text.empty() || lesson.plan() != plan_;
  if (is_new_plan) showing.lesson_text = lesson_text(without_unused_names(plan_ = lesson.plan()));
  if (is_written_ && !has_news && !is_new_plan && step == showing.step && lesson.next_press() == showing.next_press)
    return false;
  showing.step = step;
  showing.next_press = lesson.next_press();
  is_written_ = channel_.show(showing);
  return has_news;
}

void Presenter::catch_up() {
  if (showing_ && !channel_.showing()) is_written_ = false;
  advance();
}

void Presenter::withdraw() {
  if (showing_) channel_.withdraw(showing_->window);
  showing_.reset();
}

}  // namespace monty
