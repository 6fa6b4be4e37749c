#include "app/ui/student/student_dialog.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "app/storage/file_stem.h"
#include "app/ui/lesson/lesson_form.h"
#include "app/ui/student/student_bar.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/frames.h"
#include "app/ui/widgets/list_row.h"
#include "app/ui/widgets/notice_line.h"
#include "core/messages.h"
#include "core/text.h"
#include "homework/gradebook/return_text.h"
#include "homework/gradebook/typed_number.h"
#include "lesson/boards.h"
#include "lesson/for_home.h"
#include "lesson/returns.h"

namespace monty::ui {
namespace {

constexpr std::size_t most_answer_letters = 2000;

/// The window's own moves that a student has too. Any other is a teacher's until it is listed here.
constexpr std::array<std::string_view, 15> student_window_moves{
    "escape", "full-screen", "settings", "panel",      "panel-keys", "toggle-reveal", "theme", "motion",
    "sound",  "zoom in",     "zoom out", "zoom reset", "more",       "paste",         "quit"};

bool starts_a_letter(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) != 0x80; }

void rub_out_last_letter(std::string& text) {
  while (!text.empty()) {
    const bool is_done = starts_a_letter(text.back());
    text.pop_back();
    if (is_done) return;
  }
}

}  // namespace

bool StudentDialog::take(const std::string& move) {
  const HomeLesson* home = lessons_.at_home();
  if (home == nullptr || std::ranges::count(student_window_moves, move) > 0) return false;
  const bool turns_step = move == lesson_move::next || move == lesson_move::back;
  if (move == student_move::steps) {
    open(Page::steps);
  } else if (move == student_move::hand_in || (HomeLesson::goes_on(move) && home->is_at_end())) {
    open(Page::hand_in);
  } else if (move == lesson_move::answer) {
    stage_.apply(move);
    answer_ = home->lesson().answer(home->step());
    if (!home->is_fixed(home->step()) && !home->lesson().plan().steps[home->step()].questions.empty())
      open(Page::answer);
  } else if (move == student_move::leave && lessons_.has_class_waiting()) {
    notices_.dismiss();
    lessons_.leave_home();
  } else if (!turns_step && std::ranges::count(shortcuts(host_), move, &Shortcut::move) > 0) {
    notices_.tell(tr("That is not part of this lesson"));
  } else {
    stage_.apply(move);
  }
  return true;
}

void StudentDialog::open(Page page) {
  page_ = page;
  is_new_page_ = true;
  dialogs_.show(Dialog::student);
  notices_.dismiss();
}

void StudentDialog::jump(std::size_t step) {
  dialogs_.close();
  notices_.attempt([&] { lessons_.at_home()->jump(step); });
}

void StudentDialog::draw_steps(const HomeLesson& home) {
  const auto& steps = home.lesson().plan().steps;
  words(gui_, answered_text(home), gui_.theme().muted);
  const ImVec2 spacing{gui_.px(4), gui_.px(3)};
  begin_scrolling(gui_, notices_, "steps", tr("The steps"), 1,
                  static_cast<float>(steps.size()) * (ImGui::GetFrameHeight() + spacing.y));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, spacing);
  std::optional<std::size_t> chosen;
  for (std::size_t step = 0; step < steps.size(); ++step) {
    const auto parted = parted_step_at(home.lesson().plan(), step);
    const std::string remark = parted && parted->reveal == step ? trc("step", "the answer")
                               : steps[step].questions.empty()  ? ""
                               : is_unanswered(home, step)      ? trc("step", "to answer")
                               : home.is_fixed(step)            ? trc("step", "fixed")
                                                                : trc("step", "answered");
    ImGui::PushID(static_cast<int>(step));
    if (list_row(gui_, fmt::format("{}.  {}", step + 1, steps[step].title), remark, step == home.step(),
                 ImGui::GetContentRegionAvail().x))
      chosen = step;
    gui_.outliner().explain(remark);
    ImGui::PopID();
    if (step == home.step() && is_new_page_) ImGui::SetScrollHereY();
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
  is_new_page_ = false;
  const float width = share_of_line(3);
  if (button(gui_, "start-again", tr("Start again"), false, width)) open(Page::start_again);
  ImGui::SameLine();
  if (button(gui_, "hand-in", tr("Hand in"), false, width)) open(Page::hand_in);
  ImGui::SameLine();
  if (button(gui_, "close", tr("Close"), true, width)) dialogs_.close();
  if (chosen) jump(*chosen);
}

/// A phone's own keypad for numbers has no "/" or "%", and often no minus.
bool StudentDialog::draw_keypad() {
  constexpr std::array keys{"7", "8", "9", "/", "4", "5", "6", "%", "1", "2", "3", "-", "0", "."};
  const std::size_t across = ImGui::GetIO().DisplaySize.y < gui_.px(470) ? 8 : 4;
  const float width = share_of_line(static_cast<int>(across));
  const std::string before = answer_;
  for (std::size_t place = 0; place < keys.size(); ++place) {
    if (button(gui_, keys[place], keys[place], false, width)) answer_ += keys[place];
    if ((place + 1) % across > 0) ImGui::SameLine();
  }
  if (button(gui_, "rub-out", tr("Rub out"), false, whole_line)) rub_out_last_letter(answer_);
  return answer_ != before;
}

void StudentDialog::draw_answer(HomeLesson& home) {
  const bool is_number = lab_.settings().has(board::number);
  const bool has_keypad = is_number && gui_.has_large_targets();
  words(gui_, lab_.settings().text(board::ask), gui_.theme().ink);
  ImGui::SetNextItemWidth(whole_line);
  if (std::exchange(is_new_page_, false) && !has_keypad) gui_.focus_next_field();
  const Typing typing = live_field(gui_,
                                   {"your-answer", tr("Your answer"),
                                    is_number ? tr("A number, a fraction or a percentage") : tr("Type your answer")},
                                   answer_);
  write_out_if_long(gui_, answer_);
  const bool is_changed = (has_keypad && draw_keypad()) || typing.is_changed;
  const bool is_too_long = std::cmp_greater(std::ranges::count_if(answer_, starts_a_letter), most_answer_letters);
  if (is_too_long) {
    words(gui_, tr("That is too long to keep. An answer can have 2,000 letters at most."), gui_.theme().outside);
  } else if (is_changed) {
    notices_.attempt([&] { home.lesson().reply(std::string(trim(answer_))); });
  }
  if (is_number && !has_keypad && !trim(answer_).empty() && numbers_in(answer_).size() != 1)
    words(gui_, tr("This question wants one number, in figures."), gui_.theme().muted);
  if (parted_step_at(home.lesson().plan(), home.step()))
    words(gui_, tr("You can change it until you go on to see what happens."), gui_.theme().muted);
  if (button(gui_, "done", tr("Done"), true, whole_line) || typing.is_entered) dialogs_.close();
}

void StudentDialog::draw_hand_in(HomeLesson& home) {
  const auto asking = asking_steps(home.lesson().plan());
  const auto open = std::ranges::find_if(asking, [&](std::size_t step) { return is_unanswered(home, step); });
  words(gui_, answered_text(home), open == asking.end() ? gui_.theme().inside : gui_.theme().ink);
  if (open != asking.end() && button(gui_, "first-unanswered", tr("Go to the first with no answer"), false, whole_line))
    jump(*open);
  row_label(gui_, tr("Your name"));
  if (std::exchange(is_new_page_, false) && home.name.empty()) gui_.focus_next_field();
  live_field(gui_, {"your-name", tr("Your name")}, home.name);
  const std::string name(trim(home.name));
  words(gui_,
        lessons_.is_previewing()
            ? tr("This is a preview, so Monty keeps none of these answers.")
            : tr("Nothing is sent by itself. Copy your answers or save them, and send all of it to your teacher."),
        gui_.theme().muted);
  const auto text = [&] { return return_text(return_of(home.lesson(), name, home.sitting())); };
  const float width = share_of_line(3);
  if (button(gui_, "close", tr("Close"), false, width)) dialogs_.close();
  ImGui::BeginDisabled(name.empty());
  ImGui::SameLine();
  if (button(gui_, "save", tr("Save"), false, width))
    exporter_.save_as_new(file_stem_of({"answers", name}) + ".txt", text());
  ImGui::SameLine();
  if (button(gui_, "copy", tr("Copy"), true, width)) {
    host_.copy_text(text());
    notices_.tell(tr("Copied your answers. Paste them where your teacher asked"));
  }
  ImGui::EndDisabled();
}

void StudentDialog::draw_start_again(HomeLesson& home) {
  words(gui_, tr("This rubs out your name and all your answers, so that someone else can do the lesson here."),
        gui_.theme().ink);
  const float width = share_of_line(2);
  if (button(gui_, "keep", tr("Keep my answers"), true, width)) open(Page::steps);
  ImGui::SameLine();
  if (!button(gui_, "confirm", tr("Yes, start again"), false, width)) return;
  dialogs_.close();
  notices_.attempt([&] { home.start_again(); });
}

void StudentDialog::draw() {
  HomeLesson* home = lessons_.at_home();
  if (home == nullptr && dialogs_.is(Dialog::student)) dialogs_.close();
  const Page page = page_;
  const std::string title = home == nullptr         ? ""
                            : page == Page::steps   ? home->lesson().plan().title
                            : page == Page::answer  ? tr("Your answer")
                            : page == Page::hand_in ? tr("Hand in your answers")
                                                    : tr("Start again?");
  if (!begin_dialog(gui_, "student", title, dialogs_.is(Dialog::student), 560)) return;
  draw_notice_line(gui_, notices_);
  switch (page) {
    case Page::steps: draw_steps(*home); break;
    case Page::answer: draw_answer(*home); break;
    case Page::hand_in: draw_hand_in(*home); break;
    case Page::start_again: draw_start_again(*home); break;
  }
  if (is_clicked_away()) dialogs_.close();
  ImGui::EndPopup();
}

}  // namespace monty::ui
