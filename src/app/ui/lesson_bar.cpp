#include "app/ui/lesson_bar.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/ui/controls.h"
#include "app/ui/frames.h"
#include "app/ui/lesson_pages.h"
#include "core/text.h"
#include "lesson/boards.h"

namespace monty::ui {
namespace {

using Page = LessonForm::Page;

constexpr std::size_t most_answer_bytes = 2000;

/// The one lesson that the scene in sight offers. With none or several, the teacher chooses.
const NamedLesson* only_offer(const Desk& desk) {
  const auto offered = lessons_about(desk.shelf(), desk.lab().kind().topic);
  return offered.size() == 1 ? offered.front() : nullptr;
}

std::string bar_text(const Desk& desk, bool is_brief) {
  const auto step = desk.lesson().step();
  const auto& steps = desk.lesson().plan().steps;
  if (!step) return only_offer(desk) == nullptr ? "Lessons" : is_brief ? "Lesson" : "Start the lesson";
  return fmt::format("{}/{}{}", *step + 1, steps.size(), is_brief ? "" : "  " + steps[*step].title);
}

/// A title may be of any length, so the button has a greatest width.
float text_width(const Screen& screen, bool is_brief) {
  ImGui::PushFont(screen.gui.bold());
  const float width = button_width(screen.gui, bar_text(screen.desk, is_brief));
  ImGui::PopFont();
  return std::min(width + (screen.desk.lesson().step() ? screen.gui.px(16) : 0), screen.gui.px(280));
}

void close_with(Screen& screen, const std::string& move) {
  screen.dialog = Dialog::none;
  send(screen, move);
}

void draw_lessons_page(Screen& screen) {
  Gui& gui = screen.gui;
  auto lessons = lessons_about(screen.desk.shelf(), screen.desk.lab().kind().topic);
  for (const NamedLesson& each : screen.desk.shelf().all()) {
    if (std::ranges::count(lessons, &each) == 0) lessons.push_back(&each);
  }
  std::optional<std::string> chosen;
  begin_scrolling(
      screen, "The lessons", 1,
      static_cast<float>(lessons.size()) * (ImGui::GetFrameHeightWithSpacing() + gui.px(gui.is_compact() ? 64 : 44)));
  for (const NamedLesson* each : lessons) {
    ImGui::PushID(each->name.c_str());
    if (button(gui, lesson_label(*each), false, whole_line)) chosen = each->name;
    words(gui, each->lesson.about, gui.theme().muted);
    ImGui::Dummy({0, gui.px(6)});
    ImGui::PopID();
  }
  ImGui::EndChild();
  const float width = share_of_line(2);
  if (button(gui, "Close", false, width)) screen.dialog = Dialog::none;
  ImGui::SameLine();
  if (button(gui, "Open a file…", false, width)) close_with(screen, "open");
  if (chosen) close_with(screen, with_argument(lesson_move::start, *chosen));
}

void draw_answer_page(Screen& screen) {
  Gui& gui = screen.gui;
  std::string& answer = screen.lesson.answer;
  words(gui, screen.desk.lab().settings().text(board::ask), gui.theme().ink);
  ImGui::SetNextItemWidth(whole_line);
  if (ImGui::IsWindowAppearing()) gui.focus_next_field();
  const Typing typing = live_field(gui, {"Your answer", "Type your answer"}, answer);
  if (answer.size() > most_answer_bytes) {
    words(gui, "That is too long to keep. An answer can have 2,000 letters at most.", gui.theme().outside);
  } else if (typing.is_changed) {
    screen.desk.attempt([&] { screen.desk.lesson().reply(std::string(trim(answer))); });
  }
  write_out_if_long(gui, answer);
  if (button(gui, "Done", true, whole_line) || typing.is_entered) screen.dialog = Dialog::none;
}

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
  std::string text = fmt::format("Lesson: {}\nName: {}\n", lesson.plan().title, student);
  int number = 0;
  for (const std::size_t step : asking_steps(lesson)) {
    const std::string answer = lesson.answer(step);
    const bool is_again = lesson.plan().steps[step].scene == board::vote_again;
    text += fmt::format("\n{}. {}{}\n   Answer: {}\n", ++number, is_again ? "Again: " : "",
                        step_recipe(lesson.plan(), step).settings.text(board::ask), answer.empty() ? "(none)" : answer);
  }
  return text;
}

void draw_hand_in_page(Screen& screen) {
  Gui& gui = screen.gui;
  Lesson& lesson = screen.desk.lesson();
  const auto asking = asking_steps(lesson);
  const auto is_open = [&](std::size_t step) { return lesson.answer(step).empty(); };
  const auto open = static_cast<std::size_t>(std::ranges::count_if(asking, is_open));
  words(gui,
        fmt::format("You have answered {} of {}. Type your name, and send the answers to your teacher.",
                    asking.size() - open, counted(asking.size(), "question")),
        gui.theme().ink);
  if (open > 0 && button(gui, "Go to the first with no answer", false, whole_line)) {
    screen.dialog = Dialog::none;
    screen.desk.attempt([&] { lesson.jump(*std::ranges::find_if(asking, is_open)); });
  }
  row_label(gui, "Your name");
  if (ImGui::IsWindowAppearing()) gui.focus_next_field();
  live_field(gui, {"Your name"}, screen.student);
  const std::string_view name = trim(screen.student);
  const float width = share_of_line(3);
  if (button(gui, "Close", false, width)) screen.dialog = Dialog::none;
  ImGui::BeginDisabled(name.empty());
  ImGui::SameLine();
  if (button(gui, "Save", false, width)) screen.desk.save_as_new("answers.txt", answers_text(lesson, name));
  ImGui::SameLine();
  if (button(gui, "Copy", true, width)) {
    screen.host.copy_text(answers_text(lesson, name));
    screen.desk.tell("Copied your answers. Paste them where your teacher asked");
  }
  ImGui::EndDisabled();
}

}  // namespace

std::string lesson_label(const NamedLesson& named) {
  const std::string file = named.name.ends_with(".toml") ? " · " + named.name : "";
  return fmt::format("{} · {} min{}", named.lesson.title, named.lesson.minutes(), file);
}

void begin_scrolling(Screen& screen, const char* name, float rows_kept, float wanted_height) {
  Gui& gui = screen.gui;
  const float room = ImGui::GetIO().DisplaySize.y - ImGui::GetCursorPosY() - gui.px(screen.desk.notice() ? 96 : 44) -
                     rows_kept * ImGui::GetFrameHeightWithSpacing();
  ImGui::BeginChild(name, {0, std::floor(std::min(wanted_height, std::max(room, gui.px(110))))}, false,
                    ImGuiWindowFlags_NavFlattened);
  gui.outliner().begin_section(Section::Role::panel, name);
}

void write_out_if_long(Gui& gui, const std::string& text) {
  if (button_width(gui, text) > ImGui::GetItemRectSize().x) words(gui, text, gui.theme().muted);
}

float room_for_lesson(const Screen& screen, bool is_brief) {
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float arrows = screen.desk.lesson().step() ? 2 * (button_width(screen.gui, "‹") + gap) : 0;
  return arrows + text_width(screen, is_brief) + gap;
}

void draw_lesson(Screen& screen, bool is_brief) {
  Gui& gui = screen.gui;
  const Lesson& lesson = screen.desk.lesson();
  const std::string text = bar_text(screen.desk, is_brief);
  if (!lesson.step()) {
    const NamedLesson* offer = only_offer(screen.desk);
    const bool is_pressed = tab(gui, text + "###lesson", false);
    hint(gui, offer == nullptr ? "Choose a lesson, or open your own"
                               : fmt::format("{}, in {}. Page Down and Page Up step through it", offer->lesson.title,
                                             counted(offer->lesson.minutes(), "minute")));
    if (is_pressed)
      send(screen, offer == nullptr ? lesson_page::lessons : with_argument(lesson_move::start, offer->name));
    return;
  }
  const bool is_over = lesson.is_at_end();
  const char* last = lesson.is_alone() ? "Hand in your answers" : "End the lesson";
  const float arrow = button_width(gui, "‹");
  const auto draw_steps = [&] {
    ImGui::SameLine();
    if (menu_button(gui, text, "Steps: " + bar_text(screen.desk, false), text_width(screen, is_brief)))
      send(screen, lesson_page::steps);
    hint(gui, lesson.is_alone() ? "All the steps" : "All the steps: jump, cut, add, print or share");
  };
  ImGui::PushID("lesson");
  const bool goes_back = named_button(gui, "‹", "Step before", arrow);
  // Titles differ in width, and › must stay under the finger: a phone's bar is fixed at its left, others at the right.
  if (!gui.is_compact()) draw_steps();
  ImGui::SameLine();
  if (named_button(gui, is_over ? "✓###on" : "›###on", is_over ? last : "Next step", arrow))
    send(screen, !is_over ? lesson_move::next : lesson.is_alone() ? lesson_page::hand_in : lesson_move::end);
  if (is_over) hint(gui, last);
  if (gui.is_compact()) draw_steps();
  ImGui::PopID();
  if (goes_back) send(screen, lesson_move::back);
}

bool open_lesson_dialog(Screen& screen, std::string_view move) {
  const Lesson& lesson = screen.desk.lesson();
  const bool finishes = move == lesson_move::next && lesson.is_alone() && lesson.is_at_end();
  if (move == lesson_page::lessons || move == lesson_page::steps) {
    screen.lesson = {.page = move == lesson_page::steps && lesson.step() ? Page::steps : Page::lessons,
                     .seeks_step = true};
  } else if (move == lesson_page::hand_in || finishes) {
    screen.lesson = {.page = Page::hand_in};
  } else if (move == board::write_move) {
    screen.lesson = {.page = Page::answer, .answer = screen.desk.lab().settings().text(board::reply)};
  } else {
    return false;
  }
  screen.dialog = Dialog::lesson;
  screen.desk.dismiss_notice();
  return true;
}

void draw_lesson_dialog(Screen& screen) {
  struct Look {
    const char* title;
    double width;
    void (*draw)(Screen&);
  };
  static constexpr std::array<Look, 5> looks{{{"Lessons", 680, draw_lessons_page},
                                              {"The lesson's steps", 680, draw_steps_page},
                                              {"Edit the step", 680, draw_step_page},
                                              {"Your answer", 560, draw_answer_page},
                                              {"Hand in your answers", 520, draw_hand_in_page}}};
  const Page page = screen.lesson.page;
  if (screen.dialog == Dialog::lesson && page != Page::lessons && !screen.desk.lesson().step())
    screen.dialog = Dialog::none;
  const Look& look = looks[static_cast<std::size_t>(page)];
  const std::string title = std::string(look.title) + "###lesson";
  if (!begin_dialog(screen.gui, title.c_str(), screen.dialog == Dialog::lesson, look.width)) return;
  draw_notice_within(screen);
  look.draw(screen);
  // A click beside a page that edits only ends the typing, which would otherwise be lost.
  if (is_clicked_away() && page != Page::step && page != Page::steps) screen.dialog = Dialog::none;
  ImGui::EndPopup();
}

}  // namespace monty::ui
