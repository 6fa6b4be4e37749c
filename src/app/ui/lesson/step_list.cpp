#include "app/ui/lesson/step_list.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/copy_offer.h"
#include "app/ui/widgets/fitted_text.h"
#include "app/ui/widgets/style.h"
#include "core/messages.h"
#include "lesson/boards.h"

namespace monty::ui {
namespace {

using Page = LessonForm::Page;

/// Its place among those that are not omitted.
std::size_t taught_place(const LessonFile& lesson, std::size_t place) {
  const auto end = lesson.steps.begin() + static_cast<std::ptrdiff_t>(place);
  return static_cast<std::size_t>(
      std::count_if(lesson.steps.begin(), end, [](const auto& step) { return !step.omit; }));
}

/// A button with its text at the left, and a quiet remark at the right.
bool list_item(Gui& gui, const std::string& text, const std::string& remark, bool is_current, float width) {
  const Theme& theme = gui.theme();
  ImGui::PushStyleColor(ImGuiCol_Button, to_imgui(faded(theme.accent, is_current ? 0.16 : 0)));
  const bool is_pressed = named_button(gui, "go", "", is_current ? tr("{step} (you are here)", text) : text, width);
  ImGui::PopStyleColor();
  const ImVec2 from{ImGui::GetItemRectMin().x + gui.px(8), ImGui::GetItemRectMin().y};
  const ImVec2 to{ImGui::GetItemRectMax().x - gui.px(6), ImGui::GetItemRectMax().y};
  const float between = to.x - std::min(width_of(gui, remark), width / 2);
  draw_fitted(gui, text, from, {between, to.y}, Overflow::cut);
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(theme.muted));
  draw_fitted(gui, remark, {between, from.y}, to, Overflow::shrunk);
  ImGui::PopStyleColor();
  return is_pressed;
}

}  // namespace

/// A student's list is of the steps as they run, and a teacher's of the whole file.
const LessonFile& StepList::listed_lesson() const {
  return lessons_.running().is_alone() ? lessons_.running().plan() : lessons_.shelf().current().lesson;
}

std::size_t StepList::showing_place() const {
  const LessonFile& lesson = listed_lesson();
  std::size_t place = 0;
  while (place + 1 < lesson.steps.size() &&
         std::cmp_less_equal(taught_place(lesson, place + 1), *lessons_.running().step()))
    ++place;
  return place;
}

void StepList::jump_to(std::size_t place) {
  notices_.attempt([&] { lessons_.running().jump(taught_place(listed_lesson(), place)); });
}

/// After the step that is showing. The lesson goes on from it.
void StepList::add_step(const std::function<LessonStep()>& make) {
  const std::size_t place = showing_place() + 1;
  const bool is_added = lessons_.edit([&](LessonFile& lesson) {
    lesson.steps.insert(lesson.steps.begin() + static_cast<std::ptrdiff_t>(place), make());
  });
  if (!is_added) return;
  jump_to(place);
  form_ = {.page = Page::step, .step = place};
}

/// Returns the edit that was asked for, which waits until the list has been drawn.
std::function<void(LessonFile&)> StepList::draw_row(std::size_t place, int start) {
  const LessonFile& lesson = listed_lesson();
  const LessonStep& step = lesson.steps[place];
  const bool may_edit = !lessons_.running().is_alone();
  const bool has_arrows = ImGui::GetContentRegionAvail().x > gui_.px(480);
  const float side = ImGui::GetFrameHeight();
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float minutes = gui_.px(44);
  const float after = minutes + button_width(gui_, tr("Edit")) + 2 * gap + (has_arrows ? 2 * (side + gap) : 0);
  std::function<void(LessonFile&)> edit;
  if (may_edit) {
    const std::string name = step.omit ? tr("Put back {step}", step.title) : tr("Omit {step}", step.title);
    if (named_button(gui_, "omit", step.omit ? "" : "✓", name, side))
      edit = [place](LessonFile& file) { file.steps[place].omit = !file.steps[place].omit; };
    hint(gui_, step.omit ? tr("Put it back") : tr("Omit it from the lesson and its worksheet"));
    ImGui::SameLine();
  }
  ImGui::BeginDisabled(step.omit);
  const bool is_showing = !step.omit && place == showing_place();
  const std::string text = step.omit ? step.title : fmt::format("{}.  {}", taught_place(lesson, place) + 1, step.title);
  // Translators: beside a step of a lesson. It starts this many minutes into the lesson.
  const std::string time = tr("from {minutes} min", start);
  std::string remark = step.omit ? trc("step", "omitted") : has_arrows ? time : "";
  if (!may_edit)
    remark = step.questions.empty()                     ? ""
             : lessons_.running().answer(place).empty() ? trc("step", "to answer")
                                                        : trc("step", "answered");
  if (list_item(gui_, text, remark, is_showing, ImGui::GetContentRegionAvail().x - (may_edit ? after : 0))) {
    dialogs_.close();
    jump_to(place);
  }
  if (is_showing && std::exchange(form_.seeks_step, false)) ImGui::SetScrollHereY();
  ImGui::EndDisabled();
  if (!may_edit) return edit;

  ImGui::SameLine();
  ImGui::SetNextItemWidth(minutes);
  if (const auto typed =
          text_field(gui_, {"minutes", tr("Minutes for {step}", step.title), "", true}, std::to_string(step.minutes)))
    edit = [place, text = *typed](LessonFile& file) { file.steps[place].minutes = read_minutes(text); };
  hint(gui_, tr("Minutes"));
  for (const bool is_up : {true, false}) {
    if (!has_arrows) break;
    ImGui::SameLine();
    ImGui::BeginDisabled(is_up ? place == 0 : place + 1 == lesson.steps.size());
    const std::string name = is_up ? tr("Move {step} up", step.title) : tr("Move {step} down", step.title);
    if (named_button(gui_, is_up ? "up" : "down", is_up ? "↑" : "↓", name, side))
      edit = [=](LessonFile& file) { std::swap(file.steps[place], file.steps[is_up ? place - 1 : place + 1]); };
    ImGui::EndDisabled();
  }
  ImGui::SameLine();
  if (named_button(gui_, "edit", tr("Edit"), tr("Edit {step}", step.title)))
    form_ = {.page = Page::step, .step = place};
  return edit;
}

void StepList::draw_rows(float rows_kept) {
  const LessonFile& lesson = listed_lesson();
  const ImVec2 spacing{gui_.px(4), gui_.px(3)};
  begin_scrolling(gui_, notices_, "steps", tr("The steps"), rows_kept,
                  static_cast<float>(lesson.steps.size()) * (ImGui::GetFrameHeight() + spacing.y));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, spacing);
  std::function<void(LessonFile&)> edit;
  int start = 0;
  for (std::size_t place = 0; place < lesson.steps.size(); ++place) {
    ImGui::PushID(static_cast<int>(place));
    if (auto asked = draw_row(place, start)) edit = std::move(asked);
    ImGui::PopID();
    start += lesson.steps[place].omit ? 0 : lesson.steps[place].minutes;
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
  if (edit) lessons_.edit(edit);
}

void StepList::draw_undo(float width) {
  const auto turn = [&](const char* key, const std::string& text, bool is_enabled, bool is_keyed,
                        void (LessonShelf::*change)()) {
    ImGui::SameLine();
    ImGui::BeginDisabled(!is_enabled);
    if (button(gui_, key, text, false, width) || (is_keyed && !ImGui::IsAnyItemActive())) lessons_.change_shelf(change);
    ImGui::EndDisabled();
  };
  turn("undo", tr("Undo"), lessons_.shelf().can_undo(), gui_.key() == "ctrl+z", &LessonShelf::undo);
  turn("redo", tr("Redo"), lessons_.shelf().can_redo(), gui_.key() == "ctrl+y" || gui_.key() == "ctrl+shift+z",
       &LessonShelf::redo);
}

void StepList::draw_title() {
  const LessonFile& lesson = lessons_.shelf().current().lesson;
  const float widest = share_of_line(4);
  const float width = std::min(std::max(button_width(gui_, tr("Undo")), button_width(gui_, tr("Redo"))), widest);
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float clock = std::min(button_width(gui_, tr("{minutes} min", "000")) - gui_.px(14), widest);
  const float left = ImGui::GetContentRegionAvail().x - 2 * width - clock - 3 * gap;
  ImGui::SetNextItemWidth(left);
  const auto title = text_field(gui_, {"title", tr("The lesson's title")}, lesson.title);
  ImGui::SameLine();
  ImGui::Dummy({clock, ImGui::GetFrameHeight()});
  ImGui::PushFont(gui_.bold());
  draw_fitted(gui_, tr("{minutes} min", lesson.minutes()), ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
              Overflow::shrunk);
  ImGui::PopFont();
  gui_.outliner().note(
      {.role = Control::Role::text, .name = trn("{count} minute in all", "{count} minutes in all", lesson.minutes())});
  if (title) lessons_.edit([&](LessonFile& file) { file.title = *title; });
  draw_undo(width);
}

void StepList::save_lesson() {
  const auto& [name, lesson] = lessons_.shelf().current();
  exporter_.save_as_new(lessons_.shelf().is_built_in() ? name + "-lesson.toml" : name,
                        lesson_text(without_unused_names(lesson)));
}

/// A button that asks first has another key for the second press, so that a double tap cannot answer it.
std::vector<StepList::ListCommand> StepList::teacher_commands() {
  const LessonShelf& shelf = lessons_.shelf();
  const bool is_brief = gui_.is_compact();
  const auto add = [this](const LessonStep& step) { return [this, step] { add_step([&] { return step; }); }; };
  const auto share = [&] { notices_.attempt([&] { share_.open_for_lesson(link_text(lessons_.link_for_home())); }); };
  const auto discard = [&] {
    if (!shelf.is_built_in() && !std::exchange(form_.is_discarding, true))
      return notices_.tell(
          tr("Monty will forget this lesson and your edits to it, but not its file. Press Yes, forget"));
    lessons_.change_shelf(&LessonShelf::discard);
  };
  const LessonStep vote{.title = tr("A vote"),
                        .scene = board::vote,
                        .minutes = 2,
                        .questions = {{.text = tr("Which do you expect?"), .choices = {tr("This"), tr("That")}}}};
  const LessonStep question{
      .title = tr("A question"), .scene = board::question, .minutes = 2, .questions = {{tr("What did you notice?")}}};
  return {{"add-stage", is_brief ? tr("Add stage") : tr("Add the stage"),
           tr("Add what is on the stage now, after the step that you are at"),
           [&] { add_step([&] { return step_from_stage(lab_); }); }},
          {"add-vote", is_brief ? tr("Add vote") : tr("Add a vote"), tr("A question of your own, with a show of hands"),
           add(vote)},
          {"add-question", is_brief ? tr("Add question") : tr("Add a question"),
           tr("A question of your own, to answer in words"), add(question)},
          {form_.is_discarding ? "confirm" : "discard",
           shelf.is_built_in()   ? tr("The original")
           : form_.is_discarding ? tr("Yes, forget")
                                 : tr("Forget"),
           shelf.is_built_in() ? tr("Take back all your edits") : tr("Take this lesson off Monty's list"), discard,
           shelf.is_edited()},
          {"save", is_brief ? tr("Save") : tr("Save as a file"), tr("To keep, to edit, or to pass to a colleague"),
           [&] { save_lesson(); }},
          {"print", tr("Print…"), tr("Its worksheet, key or slides, as PDF"), [&] { send_("print"); }},
          {"for-home", is_brief ? tr("For home") : tr("Set for home"),
           tr("A link that a student steps through and hands in"), share},
          {"lessons", is_brief ? tr("Lessons") : tr("Other lessons"), "", [&] { send_(lesson_page::lessons); }},
          {"end", is_brief ? trc("verb", "End") : tr("End the lesson"), tr("The stage stays as it is"),
           [&] { send_(lesson_move::end); }}};
}

std::vector<StepList::ListCommand> StepList::student_list_commands() {
  const auto start_again = [this] {
    if (!std::exchange(form_.is_discarding, true))
      return notices_.tell(tr("This rubs out all your answers. If you mean it, press Yes, start again"));
    dialogs_.close();
    notices_.dismiss();
    notices_.attempt([&] { lessons_.running().start_again(); });
  };
  return {{"hand-in", tr("Hand in"), "", [&] { send_(lesson_page::hand_in); }},
          {form_.is_discarding ? "confirm" : "start-again",
           form_.is_discarding ? tr("Yes, start again") : tr("Start again"), "", start_again}};
}

void StepList::draw() {
  const bool is_alone = lessons_.running().is_alone();
  auto commands = is_alone ? student_list_commands() : teacher_commands();
  commands.push_back({"close", tr("Close"), "", [&] { dialogs_.close(); }});
  const int count = static_cast<int>(commands.size());
  const int across =
      std::min(count, ImGui::GetContentRegionAvail().x > gui_.px(560) ? (count + 1) / 2 + int{is_alone} : 3);
  is_alone ? words(gui_, lessons_.running().plan().title, gui_.theme().ink) : draw_title();
  const int rows = (count + across - 1) / across;
  const CopyOffer offer(gui_, host_, !is_alone && lessons_.shelf().is_edited(), true);
  draw_rows(static_cast<float>(rows) + offer.height() / ImGui::GetFrameHeightWithSpacing());
  if (offer.draw()) save_lesson();

  const float width = share_of_line(across);
  for (int place = 0; place < count; ++place) {
    const ListCommand& command = commands[place];
    if (place % across > 0) ImGui::SameLine();
    ImGui::BeginDisabled(!command.is_enabled);
    const bool is_pressed =
        button(gui_, command.key, command.text, place + 1 == count, place + 1 == count ? whole_line : width);
    hint(gui_, command.help);
    ImGui::EndDisabled();
    if (is_pressed) command.run();
  }
}

}  // namespace monty::ui
