#include "app/ui/lesson/notes_view.h"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/fitted_text.h"
#include "app/ui/widgets/frames.h"
#include "app/ui/widgets/style.h"
#include "core/messages.h"

namespace monty::ui {
namespace {

void fill_behind(Rect area, Colour colour) {
  ImGui::GetBackgroundDrawList()->AddRectFilled(to_imgui(area.at(0, 0)), to_imgui(area.at(1, 1)),
                                                ImColor(to_imgui(colour)));
}

void bold_words(Gui& gui, std::string_view text, Colour colour) {
  ImGui::PushFont(gui.bold());
  words(gui, text, colour);
  ImGui::PopFont();
}

void draw_rule(Gui& gui) {
  ImGui::Dummy({0, gui.px(2)});
  ImGui::Separator();
  ImGui::Dummy({0, gui.px(2)});
}

std::string numbered_title(const LessonFile& lesson, std::size_t step) {
  return fmt::format("{}. {}", step + 1, lesson.steps[step].title);
}

}  // namespace

bool NotesView::use_key(std::string_view key, bool is_repeat) {
  if (key == "pagedown" || key == "pageup") {
    if (!is_repeat) reader_.press(key == "pagedown");
  } else if (key == "return" && reader_.is_covered()) {
    reader_.uncover();
  } else if (key == "r") {
    reader_.reset_clock();
  } else if (key == "down" || key == "up") {
    rows_to_scroll_ += key == "down" ? 2 : -2;
  } else {
    return false;
  }
  return true;
}

Story NotesView::story() const {
  return {shows_notes() ? numbered_title(reader_.lesson(), reader_.step()) : tr("Your notes")};
}

void NotesView::draw_message(Rect area) {
  begin_area(gui_, Section::Role::panel, "notes-message", tr("Your notes"), area.limited(gui_.px(480), gui_.px(320)),
             {gui_.px(16), gui_.px(16)});
  dialog_title(gui_, tr("Your notes"));
  if (reader_.is_covered()) {
    words(gui_,
          tr("Move this window to a screen that the class cannot see. It follows the lesson, and your clicker "
             "works in either window."),
          gui_.theme().ink);
    if (button(gui_, "uncover", tr("Show the notes"), true, whole_line)) reader_.uncover();
  } else if (reader_.problem().empty()) {
    words(gui_, tr("Start a lesson in Monty's other window, and its notes will be here."), gui_.theme().ink);
  } else {
    words(gui_, reader_.problem(), gui_.theme().outside);
  }
  ImGui::End();
}

void NotesView::draw_clock(Rect area) {
  const Theme& theme = gui_.theme();
  const int gone = reader_.minutes_gone();
  const int planned = reader_.lesson().minutes();
  const int behind = planned > 0 ? gone - reader_.notes().to_minute : 0;
  const int ahead = reader_.notes().from_minute - gone;
  const Colour colour = behind > 0 ? theme.outside : theme.accent;
  fill_behind(area, theme.panel);
  Rect track = area.cut_bottom(gui_.px(4));
  fill_behind(track, theme.faint);
  if (planned > 0) fill_behind(track.cut_left(track.width * std::min(1.0 * gone / planned, 1.0)), colour);

  const std::string text = planned == 0 ? tr("{minutes} min", gone)
                           : behind > 0 ? tr("{minutes} of {planned} min, {late} behind", gone, planned, behind)
                           : ahead > 0  ? tr("{minutes} of {planned} min, {early} ahead", gone, planned, ahead)
                                        : tr("{minutes} of {planned} min, on time", gone, planned);
  begin_area(gui_, Section::Role::bar, "notes-clock", tr("The clock"), area, {gui_.px(14), gui_.px(6)},
             ImGuiWindowFlags_NoScrollbar);
  const std::string reset = gui_.is_compact() ? tr("Reset") : tr("Reset the clock");
  const float width = std::min(button_width(gui_, reset), share_of_line(3));
  ImGui::Dummy({ImGui::GetContentRegionAvail().x - width - ImGui::GetStyle().ItemSpacing.x, ImGui::GetFrameHeight()});
  ImGui::PushFont(gui_.bold());
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(behind > 0 ? colour : theme.ink));
  draw_fitted(gui_, text, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), Overflow::shrunk);
  ImGui::PopStyleColor();
  ImGui::PopFont();
  gui_.outliner().note({.role = Control::Role::text, .name = text});
  ImGui::SameLine();
  if (named_button(gui_, "reset-clock", reset, tr("Reset the clock"), width)) reader_.reset_clock();
  hint(gui_, tr("To the minute at which this step should start (R)"));
  ImGui::End();
}

void NotesView::draw_step() {
  const Theme& theme = gui_.theme();
  const LessonFile& lesson = reader_.lesson();
  const LessonStep& step = lesson.steps[reader_.step()];
  const StepNotes& notes = reader_.notes();
  if (reader_.is_unanswered())
    bold_words(gui_, tr("The lesson's window does not answer. It may have been closed."), theme.outside);
  words(gui_,
        step.minutes > 0 ? tr("Step {step} of {steps}, minutes {from} to {to}", reader_.step() + 1, lesson.steps.size(),
                              notes.from_minute, notes.to_minute)
                         : tr("Step {step} of {steps}", reader_.step() + 1, lesson.steps.size()),
        theme.muted);
  dialog_title(gui_, step.title);
  step.note.empty() ? words(gui_, tr("This step has no note."), theme.muted) : words(gui_, step.note, theme.ink);
  if (!notes.points.empty()) draw_rule(gui_);
  for (const std::string& point : notes.points) words(gui_, "•  " + point, theme.ink);
  for (const StepNotes::Question& question : notes.questions) {
    draw_rule(gui_);
    words(gui_, question.text, theme.muted);
    if (!question.right.empty()) bold_words(gui_, tr("The answer: {choice}", question.right), theme.accent);
    words(gui_, question.answer, theme.ink);
  }
}

void NotesView::draw_next() {
  const LessonFile& lesson = reader_.lesson();
  const std::size_t next = reader_.step() + 1;
  if (next == lesson.steps.size()) return bold_words(gui_, tr("This is the last step"), gui_.theme().ink);
  bold_words(gui_, tr("Next: {step}", lesson.steps[next].title), gui_.theme().ink);
  words(gui_, lesson.steps[next].note, gui_.theme().muted);
}

/// The steps still to come, each with the minute at which it should start.
void NotesView::draw_plan() {
  const LessonFile& lesson = reader_.lesson();
  if (reader_.step() + 2 >= lesson.steps.size()) return;
  draw_rule(gui_);
  int minute = reader_.notes().to_minute + lesson.steps[reader_.step() + 1].minutes;
  for (std::size_t step = reader_.step() + 2; step < lesson.steps.size(); ++step) {
    const std::string title = numbered_title(lesson, step);
    words(gui_, lesson.minutes() > 0 ? tr("{step}  (from {minutes} min)", title, minute) : title, gui_.theme().muted);
    minute += lesson.steps[step].minutes;
  }
}

void NotesView::draw_buttons(Rect area) {
  using Press = Lesson::Press;
  fill_behind(area, gui_.theme().panel);
  begin_area(gui_, Section::Role::bar, "notes-buttons", tr("The lesson's steps"), area, {gui_.px(14), gui_.px(8)},
             ImGuiWindowFlags_NoScrollbar);
  const Press press = reader_.next_press();
  const std::string next = press == Press::reveals        ? tr("Reveal the answer")
                           : press == Press::goes_on      ? tr("Go on in this step")
                           : press == Press::does_nothing ? tr("This is the last step")
                                                          : tr("Next step");
  const bool goes_back = button(gui_, "back", tr("Step before"), false, share_of_line(5) * 2);
  ImGui::SameLine();
  if (button(gui_, "next", next, press != Press::does_nothing, whole_line) || goes_back) reader_.press(!goes_back);
  ImGui::End();
}

void NotesView::draw(Rect screen) {
  if (!shows_notes()) return draw_message(screen);
  const bool has_turned = std::exchange(drawn_step_, reader_.step()) != reader_.step();
  const auto begin_column = [&](const char* key, std::string name, Rect area) {
    const float margin = gui_.px(gui_.is_compact() ? 14 : 24);
    if (has_turned) ImGui::SetNextWindowScroll({0, 0});
    begin_area(gui_, Section::Role::panel, key, std::move(name), area, {margin, margin * 0.75F});
  };
  draw_clock(screen.cut_top(ImGui::GetFrameHeight() + gui_.px(16)));
  const Rect foot = screen.cut_bottom(ImGui::GetFrameHeight() + gui_.px(16));
  const bool has_side = screen.width > gui_.px(760);
  const Rect side = has_side ? screen.cut_right(std::round(screen.width * 0.34)) : Rect{};
  begin_column("notes-step", tr("This step"), screen);
  if (const int rows = std::exchange(rows_to_scroll_, 0); rows != 0)
    ImGui::SetScrollY(std::max(ImGui::GetScrollY() + static_cast<float>(rows) * ImGui::GetTextLineHeight(), 0.0F));
  draw_step();
  if (has_side) {
    ImGui::End();
    fill_behind(side, mixed(gui_.theme().ground, gui_.theme().faint, 0.5));
    begin_column("notes-next", tr("The steps to come"), side);
  } else {
    draw_rule(gui_);
  }
  draw_next();
  if (has_side) draw_plan();
  ImGui::End();
  draw_buttons(foot);
}

}  // namespace monty::ui
