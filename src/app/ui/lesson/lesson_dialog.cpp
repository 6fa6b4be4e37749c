#include "app/ui/lesson/lesson_dialog.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "app/ui/lesson/step_form.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/frames.h"
#include "app/ui/widgets/notice_line.h"
#include "core/messages.h"
#include "core/text.h"
#include "lesson/boards.h"

namespace monty::ui {
namespace {

using Page = LessonForm::Page;

constexpr std::size_t most_answer_bytes = 2000;

/// The steps that ask something.
std::vector<std::size_t> asking_steps(const Lesson& lesson) {
  std::vector<std::size_t> steps;
  for (std::size_t step = 0; step < lesson.plan().steps.size(); ++step) {
    const std::string& scene = lesson.plan().steps[step].scene;
    if (scene == board::question || scene == board::vote || scene == board::vote_again) steps.push_back(step);
  }
  return steps;
}

std::string answers_text(const Lesson& lesson, std::string_view student) {
  std::string text =
      fmt::format("{}\n{}\n", tr("Lesson: {title}", lesson.plan().title), tr("Name: {student}", student));
  int number = 0;
  for (const std::size_t step : asking_steps(lesson)) {
    const std::string answer = lesson.answer(step);
    const bool is_again = lesson.plan().steps[step].scene == board::vote_again;
    const std::string question = step_recipe(lesson.plan(), step).settings.text(board::ask);
    text += fmt::format("\n{}. {}\n   {}\n", ++number, is_again ? tr("Again: {question}", question) : question,
                        answer.empty() ? tr("Answer: (none)") : tr("Answer: {answer}", answer));
  }
  return text;
}

}  // namespace

void LessonDialog::close_with(const std::string& move) {
  dialogs_.close();
  send_(move);
}

void LessonDialog::draw_lessons_page() {
  auto lessons = lessons_about(lessons_.shelf(), lab_.kind().topic);
  for (const NamedLesson& each : lessons_.shelf().all()) {
    if (std::ranges::count(lessons, &each) == 0) lessons.push_back(&each);
  }
  std::optional<std::string> chosen;
  begin_scrolling(
      gui_, notices_, "lessons", tr("The lessons"), 1,
      static_cast<float>(lessons.size()) * (ImGui::GetFrameHeightWithSpacing() + gui_.px(gui_.is_compact() ? 64 : 44)));
  for (const NamedLesson* each : lessons) {
    if (button(gui_, each->name, lesson_label(*each), false, whole_line)) chosen = each->name;
    words(gui_, each->lesson.about, gui_.theme().muted);
    ImGui::Dummy({0, gui_.px(6)});
  }
  ImGui::EndChild();
  const float width = share_of_line(2);
  if (button(gui_, "close", tr("Close"), false, width)) dialogs_.close();
  ImGui::SameLine();
  if (button(gui_, "open", tr("Open a file…"), false, width)) close_with("open");
  if (chosen) close_with(with_argument(lesson_move::start, *chosen));
}

void LessonDialog::draw_answer_page() {
  std::string& answer = form_.answer;
  words(gui_, lab_.settings().text(board::ask), gui_.theme().ink);
  ImGui::SetNextItemWidth(whole_line);
  if (ImGui::IsWindowAppearing()) gui_.focus_next_field();
  const Typing typing = live_field(gui_, {"your-answer", tr("Your answer"), tr("Type your answer")}, answer);
  if (answer.size() > most_answer_bytes) {
    words(gui_, tr("That is too long to keep. An answer can have 2,000 letters at most."), gui_.theme().outside);
  } else if (typing.is_changed) {
    notices_.attempt([&] { lessons_.running().reply(std::string(trim(answer))); });
  }
  write_out_if_long(gui_, answer);
  if (button(gui_, "done", tr("Done"), true, whole_line) || typing.is_entered) dialogs_.close();
}

void LessonDialog::draw_hand_in_page() {
  Lesson& lesson = lessons_.running();
  const auto asking = asking_steps(lesson);
  const auto is_open = [&](std::size_t step) { return lesson.answer(step).empty(); };
  const auto open = static_cast<std::size_t>(std::ranges::count_if(asking, is_open));
  words(gui_,
        trn("You have answered {answered} of {count} question. Type your name, and send the answers to your teacher.",
            "You have answered {answered} of {count} questions. Type your name, and send the answers to your teacher.",
            asking.size(), asking.size() - open),
        gui_.theme().ink);
  if (open > 0 && button(gui_, "first-unanswered", tr("Go to the first with no answer"), false, whole_line)) {
    dialogs_.close();
    notices_.attempt([&] { lesson.jump(*std::ranges::find_if(asking, is_open)); });
  }
  row_label(gui_, tr("Your name"));
  if (ImGui::IsWindowAppearing()) gui_.focus_next_field();
  live_field(gui_, {"your-name", tr("Your name")}, student_.name);
  const std::string_view name = trim(student_.name);
  const float width = share_of_line(3);
  if (button(gui_, "close", tr("Close"), false, width)) dialogs_.close();
  ImGui::BeginDisabled(name.empty());
  ImGui::SameLine();
  if (button(gui_, "save", tr("Save"), false, width)) exporter_.save_as_new("answers.txt", answers_text(lesson, name));
  ImGui::SameLine();
  if (button(gui_, "copy", tr("Copy"), true, width)) {
    host_.copy_text(answers_text(lesson, name));
    notices_.tell(tr("Copied your answers. Paste them where your teacher asked"));
  }
  ImGui::EndDisabled();
}

bool LessonDialog::open(std::string_view move) {
  const Lesson& lesson = lessons_.running();
  const bool finishes = move == lesson_move::next && lesson.is_alone() && lesson.is_at_end();
  if (move == lesson_page::lessons || move == lesson_page::steps) {
    form_ = {.page = move == lesson_page::steps && lesson.step() ? Page::steps : Page::lessons, .seeks_step = true};
  } else if (move == lesson_page::hand_in || finishes) {
    form_ = {.page = Page::hand_in};
  } else if (move == lesson_move::answer) {
    form_ = {.page = Page::answer, .answer = lab_.settings().text(board::reply)};
  } else {
    return false;
  }
  dialogs_.show(Dialog::lesson);
  notices_.dismiss();
  return true;
}

void LessonDialog::draw() {
  struct Look {
    std::string_view title;
    double width;
  };
  static constexpr std::array<Look, 5> looks{{{translatable("Lessons"), 680},
                                              {translatable("The lesson's steps"), 680},
                                              {translatable("Edit the step"), 680},
                                              {translatable("Your answer"), 560},
                                              {translatable("Hand in your answers"), 520}}};
  const Page page = form_.page;
  if (dialogs_.is(Dialog::lesson) && page != Page::lessons && !lessons_.running().step()) dialogs_.close();
  const Look& look = looks[static_cast<std::size_t>(page)];

  if (!begin_dialog(gui_, "lesson", translated(look.title), dialogs_.is(Dialog::lesson), look.width)) return;
  draw_notice_line(gui_, notices_);
  switch (page) {
    case Page::lessons: draw_lessons_page(); break;
    case Page::steps: steps_.draw(); break;
    case Page::step: draw_step_page(gui_, notices_, lessons_, form_); break;
    case Page::answer: draw_answer_page(); break;
    case Page::hand_in: draw_hand_in_page(); break;
  }
  // A click beside a page that edits only ends the typing, which would otherwise be lost.
  if (is_clicked_away() && page != Page::step && page != Page::steps) dialogs_.close();
  ImGui::EndPopup();
}

}  // namespace monty::ui
