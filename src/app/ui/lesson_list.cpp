// The list of a lesson's steps. It is on the projector, so it shows no note and no answer.
#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "app/ui/controls.h"
#include "app/ui/copy_offer.h"
#include "app/ui/lesson_pages.h"
#include "app/ui/style.h"
#include "core/text.h"
#include "lesson/boards.h"

namespace monty::ui {
namespace {

using Page = LessonForm::Page;

/// A student's list is of the steps as they run, and a teacher's of the whole file.
const LessonFile& listed_lesson(const Desk& desk) {
  return desk.lesson().is_alone() ? desk.lesson().plan() : desk.shelf().current().lesson;
}

/// Its place among those that are not omitted.
std::size_t taught_place(const LessonFile& lesson, std::size_t place) {
  const auto end = lesson.steps.begin() + static_cast<std::ptrdiff_t>(place);
  return static_cast<std::size_t>(
      std::count_if(lesson.steps.begin(), end, [](const auto& step) { return !step.omit; }));
}

std::size_t showing_place(const Desk& desk) {
  const LessonFile& lesson = listed_lesson(desk);
  std::size_t place = 0;
  while (place + 1 < lesson.steps.size() && std::cmp_less_equal(taught_place(lesson, place + 1), *desk.lesson().step()))
    ++place;
  return place;
}

void jump_to(Screen& screen, std::size_t place) {
  screen.desk.attempt([&] { screen.desk.lesson().jump(taught_place(listed_lesson(screen.desk), place)); });
}

/// After the step that is showing. The lesson goes on from it.
void add_step(Screen& screen, const std::function<LessonStep()>& make) {
  const std::size_t place = showing_place(screen.desk) + 1;
  const bool is_added = screen.desk.edit_lesson([&](LessonFile& lesson) {
    lesson.steps.insert(lesson.steps.begin() + static_cast<std::ptrdiff_t>(place), make());
  });
  if (!is_added) return;
  jump_to(screen, place);
  screen.lesson = {.page = Page::step, .step = place};
}

/// A button with its text at the left, and a quiet remark at the right.
bool list_item(Gui& gui, const std::string& text, const std::string& remark, bool is_current, float width) {
  const Theme& theme = gui.theme();
  ImGui::PushStyleColor(ImGuiCol_Button, to_imgui(faded(theme.accent, is_current ? 0.16 : 0)));
  const bool is_pressed = named_button(gui, "###go", is_current ? text + " (you are here)" : text, width);
  ImGui::PopStyleColor();
  const ImVec2 from{ImGui::GetItemRectMin().x + gui.px(8),
                    ImGui::GetItemRectMin().y + ImGui::GetStyle().FramePadding.y};
  const float right = ImGui::GetItemRectMax().x - gui.px(6) - ImGui::CalcTextSize(remark.c_str()).x;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddText({right, from.y}, ImGui::GetColorU32(ImGuiCol_TextDisabled), remark.c_str());
  const std::string shown = gui.shown(text);
  ImGui::RenderTextEllipsis(&list, from, {right, ImGui::GetItemRectMax().y}, right, right, shown.c_str(),
                            shown.c_str() + shown.size(), nullptr);
  return is_pressed;
}

/// Returns the edit that was asked for, which waits until the list has been drawn.
std::function<void(LessonFile&)> draw_row(Screen& screen, std::size_t place, int start) {
  Gui& gui = screen.gui;
  const LessonFile& lesson = listed_lesson(screen.desk);
  const LessonStep& step = lesson.steps[place];
  const bool may_edit = !screen.desk.lesson().is_alone();
  const bool has_arrows = ImGui::GetContentRegionAvail().x > gui.px(480);
  const float side = ImGui::GetFrameHeight();
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float minutes = gui.px(44);
  const float after = minutes + button_width(gui, "Edit") + 2 * gap + (has_arrows ? 2 * (side + gap) : 0);
  std::function<void(LessonFile&)> edit;
  if (may_edit) {
    if (named_button(gui, step.omit ? "###omit" : "✓###omit", (step.omit ? "Put back " : "Omit ") + step.title, side))
      edit = [place](LessonFile& file) { file.steps[place].omit = !file.steps[place].omit; };
    hint(gui, step.omit ? "Put it back" : "Omit it from the lesson and its worksheet");
    ImGui::SameLine();
  }
  ImGui::BeginDisabled(step.omit);
  const bool is_showing = !step.omit && place == showing_place(screen.desk);
  const std::string text = step.omit ? step.title : fmt::format("{}.  {}", taught_place(lesson, place) + 1, step.title);
  std::string remark = step.omit ? "omitted" : has_arrows ? fmt::format("from {} min", start) : "";
  if (!may_edit)
    remark = step.questions.empty() ? "" : screen.desk.lesson().answer(place).empty() ? "to answer" : "answered";
  if (list_item(gui, text, remark, is_showing, ImGui::GetContentRegionAvail().x - (may_edit ? after : 0))) {
    screen.dialog = Dialog::none;
    jump_to(screen, place);
  }
  if (is_showing && std::exchange(screen.lesson.seeks_step, false)) ImGui::SetScrollHereY();
  ImGui::EndDisabled();
  if (!may_edit) return edit;

  ImGui::SameLine();
  ImGui::SetNextItemWidth(minutes);
  if (const auto typed = text_field(gui, {"Minutes for " + step.title, "", true}, std::to_string(step.minutes)))
    edit = [place, text = *typed](LessonFile& file) { file.steps[place].minutes = read_minutes(text); };
  hint(gui, "Minutes");
  for (const bool is_up : {true, false}) {
    if (!has_arrows) break;
    ImGui::SameLine();
    ImGui::BeginDisabled(is_up ? place == 0 : place + 1 == lesson.steps.size());
    if (named_button(gui, is_up ? "↑" : "↓",
                     fmt::format(fmt::runtime(is_up ? "Move {} up" : "Move {} down"), step.title), side))
      edit = [=](LessonFile& file) { std::swap(file.steps[place], file.steps[is_up ? place - 1 : place + 1]); };
    ImGui::EndDisabled();
  }
  ImGui::SameLine();
  if (named_button(gui, "Edit", "Edit " + step.title)) screen.lesson = {.page = Page::step, .step = place};
  return edit;
}

void draw_rows(Screen& screen, float rows_kept) {
  Gui& gui = screen.gui;
  const LessonFile& lesson = listed_lesson(screen.desk);
  const ImVec2 spacing{gui.px(4), gui.px(3)};
  begin_scrolling(screen, "The steps", rows_kept,
                  static_cast<float>(lesson.steps.size()) * (ImGui::GetFrameHeight() + spacing.y));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, spacing);
  std::function<void(LessonFile&)> edit;
  int start = 0;
  for (std::size_t place = 0; place < lesson.steps.size(); ++place) {
    ImGui::PushID(static_cast<int>(place));
    if (auto asked = draw_row(screen, place, start)) edit = std::move(asked);
    ImGui::PopID();
    start += lesson.steps[place].omit ? 0 : lesson.steps[place].minutes;
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
  if (edit) screen.desk.edit_lesson(edit);
}

void draw_undo(Screen& screen, float width) {
  Gui& gui = screen.gui;
  const auto turn = [&](const char* text, bool is_enabled, bool is_keyed, void (LessonShelf::*change)()) {
    ImGui::SameLine();
    ImGui::BeginDisabled(!is_enabled);
    if (button(gui, text, false, width) || (is_keyed && !ImGui::IsAnyItemActive())) screen.desk.change_shelf(change);
    ImGui::EndDisabled();
  };
  turn("Undo", screen.desk.shelf().can_undo(), gui.key() == "ctrl+z", &LessonShelf::undo);
  turn("Redo", screen.desk.shelf().can_redo(), gui.key() == "ctrl+y" || gui.key() == "ctrl+shift+z",
       &LessonShelf::redo);
}

void draw_title(Screen& screen) {
  Gui& gui = screen.gui;
  const LessonFile& lesson = screen.desk.shelf().current().lesson;
  const std::string total = fmt::format("{} min", lesson.minutes());
  const float width = button_width(gui, "Redo");
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float clock = button_width(gui, "000 min") - gui.px(14);
  const float left = ImGui::GetContentRegionAvail().x - 2 * width - clock - 3 * gap;
  ImGui::SetNextItemWidth(left);
  const auto title = text_field(gui, {"The lesson's title"}, lesson.title);
  ImGui::SameLine();
  const float start = ImGui::GetCursorPosX();
  ImGui::PushFont(gui.bold());
  ImGui::TextUnformatted(total.c_str());
  ImGui::PopFont();
  gui.outliner().note({.role = Control::Role::text, .name = counted(lesson.minutes(), "minute") + " in all"});
  ImGui::SameLine(start + clock);
  ImGui::Dummy({0, 0});
  if (title) screen.desk.edit_lesson([&](LessonFile& file) { file.title = *title; });
  draw_undo(screen, width);
}

struct ListCommand {
  std::string text;
  std::string help;
  std::function<void()> run;
  bool is_enabled = true;
};

void save_lesson(Desk& desk) {
  const auto& [name, lesson] = desk.shelf().current();
  desk.save_as_new(desk.shelf().is_built_in() ? name + "-lesson.toml" : name,
                   lesson_text(without_unused_names(lesson)));
}

/// A button that asks first has another name for the second press, so that a double tap cannot answer it.
std::vector<ListCommand> teacher_commands(Screen& screen) {
  Desk& desk = screen.desk;
  const LessonShelf& shelf = desk.shelf();
  const bool is_brief = screen.gui.is_compact();
  const auto add = [&screen](const LessonStep& step) {
    return [&screen, step] { add_step(screen, [&] { return step; }); };
  };
  const auto share = [&] {
    desk.attempt([&] {
      screen.share.lesson = link_text(desk.lesson_link());
      screen.dialog = Dialog::share;
    });
  };
  const auto discard = [&] {
    if (!shelf.is_built_in() && !std::exchange(screen.lesson.is_discarding, true))
      return desk.tell("Monty will forget this lesson and your edits to it, but not its file. Press Yes, forget");
    desk.change_shelf(&LessonShelf::discard);
  };
  const LessonStep vote{.title = "A vote",
                        .scene = board::vote,
                        .minutes = 2,
                        .questions = {{.text = "Which do you expect?", .choices = {"This", "That"}}}};
  const LessonStep question{
      .title = "A question", .scene = board::question, .minutes = 2, .questions = {{"What did you notice?"}}};
  return {
      {is_brief ? "Add stage" : "Add the stage", "Add what is on the stage now, after the step that you are at",
       [&] { add_step(screen, [&] { return step_from_stage(desk.lab()); }); }},
      {is_brief ? "Add vote" : "Add a vote", "A question of your own, with a show of hands", add(vote)},
      {is_brief ? "Add question" : "Add a question", "A question of your own, to answer in words", add(question)},
      {shelf.is_built_in()           ? "The original"
       : screen.lesson.is_discarding ? "Yes, forget"
                                     : "Forget",
       shelf.is_built_in() ? "Take back all your edits" : "Take this lesson off Monty's list", discard,
       shelf.is_edited()},
      {is_brief ? "Save" : "Save as a file", "To keep, to edit, or to pass to a colleague", [&] { save_lesson(desk); }},
      {"Print…", "Its worksheet, key or slides, as PDF", [&] { send(screen, "print"); }},
      {is_brief ? "For home" : "Set for home", "A link that a student steps through and hands in", share},
      {is_brief ? "Lessons" : "Other lessons", "", [&] { send(screen, lesson_page::lessons); }},
      {is_brief ? "End" : "End the lesson", "The stage stays as it is", [&] { send(screen, lesson_move::end); }}};
}

std::vector<ListCommand> student_list_commands(Screen& screen) {
  const auto start_again = [&screen] {
    if (!std::exchange(screen.lesson.is_discarding, true))
      return screen.desk.tell("This rubs out all your answers. If you mean it, press Yes, start again");
    screen.dialog = Dialog::none;
    screen.desk.dismiss_notice();
    screen.desk.attempt([&] { screen.desk.lesson().start_again(); });
  };
  return {{"Hand in", "", [&] { send(screen, lesson_page::hand_in); }},
          {screen.lesson.is_discarding ? "Yes, start again" : "Start again", "", start_again}};
}

}  // namespace

int read_minutes(std::string_view typed) {
  const auto minutes = typed.empty() ? 0 : parse_count(typed);
  if (minutes && *minutes <= most_step_minutes) return static_cast<int>(*minutes);
  throw InputError(fmt::format("{} is not a whole number of minutes up to {}", quote(typed), most_step_minutes));
}

void draw_steps_page(Screen& screen) {
  Gui& gui = screen.gui;
  const bool is_alone = screen.desk.lesson().is_alone();
  auto commands = is_alone ? student_list_commands(screen) : teacher_commands(screen);
  commands.push_back({"Close", "", [&] { screen.dialog = Dialog::none; }});
  const int count = static_cast<int>(commands.size());
  const int across =
      std::min(count, ImGui::GetContentRegionAvail().x > gui.px(560) ? (count + 1) / 2 + int{is_alone} : 3);
  is_alone ? words(gui, screen.desk.lesson().plan().title, gui.theme().ink) : draw_title(screen);
  const int rows = (count + across - 1) / across;
  const CopyOffer offer(screen, !is_alone && screen.desk.shelf().is_edited(), true);
  draw_rows(screen, static_cast<float>(rows) + offer.height() / ImGui::GetFrameHeightWithSpacing());
  if (offer.draw()) save_lesson(screen.desk);

  const float width = share_of_line(across);
  for (int place = 0; place < count; ++place) {
    const ListCommand& command = commands[place];
    if (place % across > 0) ImGui::SameLine();
    ImGui::BeginDisabled(!command.is_enabled);
    const bool is_pressed = button(gui, command.text, place + 1 == count, place + 1 == count ? whole_line : width);
    hint(gui, command.help);
    ImGui::EndDisabled();
    if (is_pressed) command.run();
  }
}

}  // namespace monty::ui
