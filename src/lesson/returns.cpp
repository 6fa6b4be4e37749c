#include "lesson/returns.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ctime>
#include <utility>

#include "core/messages.h"
#include "lesson/boards.h"
#include "lesson/for_home.h"
#include "lesson/questions.h"

namespace monty {
namespace {

std::string time_in_utc() {
  const std::time_t now = std::time(nullptr);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M:%S", std::gmtime(&now))};
}

KeyQuestion asked_at(const LessonFile& home, std::size_t place) {
  const LessonStep& step = home.steps[place];
  KeyQuestion asked{.id = answer_id(step), .is_again = step.scene == board::vote_again};
  if (auto poll = poll_of(home, place)) {
    asked.text = std::move(poll->text);
    asked.choice_ids = std::move(poll->choice_ids);
    asked.choices = std::move(poll->choices);
  } else {
    asked.text = filled(step.questions.front().text, step, &step.questions.front());
  }
  return asked;
}

/// A typed number stays as it is, since its digits tell how far it was rounded. A sum is exact where that is short.
std::string key_number(const LessonQuestion& question, const Amount& number) {
  constexpr std::size_t most_bits = 50;
  if (question.number.find('{') == std::string::npos) return number.text;
  if (number.exact && number.exact->bits() <= most_bits) return number.exact->text();
  return fmt::format("{:.{}g}", number.number(), std::abs(number.number()) < 1e4 ? 6 : 15);
}

/// A lesson for home has no answers in it, so they come from the teacher's.
void add_right_answer(const LessonFile& lesson, KeyQuestion& asked) {
  for (std::size_t place = 0; place < lesson.steps.size(); ++place) {
    const LessonStep& step = lesson.steps[place];
    if (const auto poll = answer_id(step) == asked.id ? poll_of(lesson, place) : std::nullopt) {
      if (poll->right) asked.right = poll->choice_ids.at(*poll->right);
      asked.model_answer = poll->why;
      return;
    }
    const auto question = std::ranges::find(step.questions, asked.id, &LessonQuestion::id);
    if (question == step.questions.end()) continue;
    if (question->right) asked.right = question->choice_ids.at(*question->right);
    if (const auto number = right_number(step, *question); number && asked.choices.empty())
      asked.right = key_number(*question, *number);
    asked.model_answer = filled(question->answer, step, &*question);
    return;
  }
}

}  // namespace

std::vector<std::size_t> asking_steps(const LessonFile& home) {
  std::vector<std::size_t> steps;
  for (std::size_t step = 0; step < home.steps.size(); ++step) {
    const std::string& scene = home.steps[step].scene;
    if (scene == board::question || scene == board::vote || scene == board::vote_again) steps.push_back(step);
  }
  return steps;
}

Return return_of(const Lesson& lesson, std::string name, std::string sitting) {
  const LessonFile& home = lesson.plan();
  Return result{home.id, home.title, std::move(sitting), time_in_utc(), std::move(name)};
  for (const std::size_t step : asking_steps(home)) {
    const KeyQuestion asked = asked_at(home, step);
    ReturnedAnswer& answer = result.answers.emplace_back(ReturnedAnswer{
        asked.id, asked.is_again ? tr("Again: {question}", asked.text) : asked.text, "", lesson.answer(step)});
    if (const auto chosen = lesson.choice(step)) answer.choice_id = asked.choice_ids.at(*chosen);
  }
  return result;
}

AnswerKey answer_key(const LessonFile& lesson) {
  const LessonFile home = for_home(lesson);
  const LessonFile whole = taught(lesson);
  AnswerKey key{lesson.id, lesson.title};
  for (const std::size_t step : asking_steps(home))
    add_right_answer(whole, key.questions.emplace_back(asked_at(home, step)));
  return key;
}

}  // namespace monty
