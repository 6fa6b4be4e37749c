#include "app/ui/lesson/step_list.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "app/ui/lesson/lesson_fields.h"
#include "app/ui/lesson/scene_form.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/copy_offer.h"
#include "app/ui/widgets/fitted_text.h"
#include "app/ui/widgets/list_row.h"
#include "app/ui/widgets/style.h"
#include "core/messages.h"
#include "core/text.h"
#include "formats/lessons/lesson_ids.h"
#include "lab/catalogue.h"
#include "lesson/boards.h"
#include "lesson/new_steps.h"

namespace monty::ui {
namespace {

using Page = LessonForm::Page;

/// Its place among those that are not omitted.
std::size_t taught_place(const LessonFile& lesson, std::size_t place) {
  const auto end = lesson.steps.begin() + static_cast<std::ptrdiff_t>(place);
  return static_cast<std::size_t>(
      std::count_if(lesson.steps.begin(), end, [](const auto& step) { return !step.omit; }));
}

}  // namespace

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

/// After the step that is showing, unless it is a question that the step has yet to reveal the answer to. The lesson
/// goes on from it.
void StepList::add_step(const std::function<LessonStep()>& make) {
  const std::size_t showing = showing_place();
  const LessonStep beside = listed_lesson().steps[showing];
  const std::string id = fresh_id();
  bool goes_before = false;
  const bool is_added = lessons_.edit([&](LessonFile& lesson) {
    LessonStep step = make();
    step.id = id;
    goes_before = !lab_.view().revealed && asks_before(step, beside);
    lesson.steps.insert(lesson.steps.begin() + static_cast<std::ptrdiff_t>(showing + (goes_before ? 0 : 1)),
                        std::move(step));
  });
  if (!is_added) return;
  const auto& steps = listed_lesson().steps;
  jump_to(static_cast<std::size_t>(std::ranges::find(steps, id, &LessonStep::id) - steps.begin()));
  form_ = {.page = Page::step, .step = id};
  if (goes_before)
    notices_.tell(tr("It comes before {step}, which reveals an answer. Later moves it on", quote(beside.title)));
}

void StepList::draw_new_step_page() {
  const float width = share_of_line(2);
  const auto offer = [&](const char* key, const std::string& text, const std::function<LessonStep()>& make) {
    if (button(gui_, key, text, false, width)) add_step(make);
  };
  const auto board_step = [](const char* scene) { return [scene] { return new_step(find_scene(scene)); }; };
  offer("add-number", tr("A number question"), new_number_question);
  ImGui::SameLine();
  offer("add-vote-again", tr("Vote again"), board_step(board::vote_again));
  offer("add-pairs", tr("Rules for pairs"), board_step(board::pairs));
  ImGui::SameLine();
  offer("add-recap", tr("A recap"), board_step(board::recap));
  offer("add-copy", tr("A copy of this step"), [&] { return copy_of_step(listed_lesson().steps[showing_place()]); });

  heading(gui_, tr("Or any scene"));
  const SceneKind& kind = form_.scene != nullptr         ? *form_.scene
                          : lab_.kind().topic != nullptr ? lab_.kind()
                                                         : first_scene();
  if (const SceneKind* chosen = choose_scene(gui_, kind)) form_.scene = chosen;
  if (button(gui_, "cancel", tr("Cancel"), false, width)) form_ = {.page = Page::steps};
  ImGui::SameLine();
  if (button(gui_, "add-scene", tr("Add the scene"), true, width)) add_step([&] { return new_step(kind); });
}

/// Returns the edit that was asked for, which waits until the list has been drawn.
std::function<void(LessonFile&)> StepList::draw_row(LessonFields& fields, std::size_t place, int start) {
  const LessonFile& lesson = listed_lesson();
  const LessonStep& step = lesson.steps[place];
  const bool has_arrows = ImGui::GetContentRegionAvail().x > gui_.px(480);
  const float side = ImGui::GetFrameHeight();
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float minutes = gui_.px(44);
  const float after = minutes + button_width(gui_, tr("Edit")) + 2 * gap + (has_arrows ? 2 * (side + gap) : 0);
  std::function<void(LessonFile&)> edit;
  if (named_button(gui_, "omit", step.omit ? "" : "✓",
                   step.omit ? tr("Put back {step}", step.title) : tr("Omit {step}", step.title), side))
    edit = [place](LessonFile& file) { file.steps[place].omit = !file.steps[place].omit; };
  hint(gui_, step.omit ? tr("Put it back") : tr("Omit it from the lesson and its worksheet"));
  ImGui::SameLine();
  ImGui::BeginDisabled(step.omit);
  const bool is_showing = !step.omit && place == showing_place();
  const std::string text = step.omit ? step.title : fmt::format("{}.  {}", taught_place(lesson, place) + 1, step.title);
  std::vector<std::string> remarks;
  if (const auto first = repeated_vote(lesson, step); first && !lesson.steps[*first].omit)
    remarks.push_back(tr("repeats step {number}", taught_place(lesson, *first) + 1));
  // Translators: beside a step of a lesson. It starts this many minutes into the lesson.
  if (has_arrows) remarks.push_back(tr("from {minutes} min", start));
  if (list_row(gui_, text, step.omit ? trc("step", "omitted") : join(remarks, " · "), is_showing,
               ImGui::GetContentRegionAvail().x - after)) {
    dialogs_.close();
    jump_to(place);
  }
  if (is_showing && std::exchange(form_.seeks_step, false)) ImGui::SetScrollHereY();
  ImGui::EndDisabled();

  ImGui::SameLine();
  ImGui::SetNextItemWidth(minutes);
  LessonStep& typed = *std::ranges::find(fields.lesson.steps, step.id, &LessonStep::id);
  fields.bare_value({"minutes", tr("Minutes for {step}", step.title), "", true}, std::to_string(typed.minutes),
                    [&](const std::string& number) { typed.minutes = read_whole_number(number, most_step_minutes); });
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
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(typed == step ? gui_.theme().ink : gui_.theme().outside));
  if (named_button(gui_, "edit", tr("Edit"), tr("Edit {step}", step.title)))
    form_ = {.page = Page::step, .step = step.id};
  ImGui::PopStyleColor();
  return edit;
}

std::function<void(LessonFile&)> StepList::draw_rows(LessonFields& fields, float rows_kept) {
  const LessonFile& lesson = listed_lesson();
  const ImVec2 spacing{gui_.px(4), gui_.px(3)};
  begin_scrolling(gui_, notices_, "steps", tr("The steps"), rows_kept,
                  static_cast<float>(lesson.steps.size() + 3) * (ImGui::GetFrameHeight() + spacing.y));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, spacing);
  if (std::exchange(form_.seeks_title, false)) ImGui::SetScrollY(0);
  fields.text(tr("Subtitle"), {"about", tr("Subtitle"), tr("One line that gives nothing away")}, fields.lesson.about);
  fields.text(tr("Pairs need"), {"needs", tr("What each pair needs"), tr("Such as two dice")}, fields.lesson.needs);
  std::function<void(LessonFile&)> edit;
  int start = 0;
  for (std::size_t place = 0; place < lesson.steps.size(); ++place) {
    ImGui::PushID(static_cast<int>(place));
    if (auto asked = draw_row(fields, place, start)) edit = std::move(asked);
    ImGui::PopID();
    start += lesson.steps[place].omit ? 0 : lesson.steps[place].minutes;
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
  return edit;
}

StepList::Turn StepList::draw_undo(float width) {
  Turn asked = nullptr;
  const auto turn = [&](const char* key, const std::string& text, bool is_enabled, bool is_keyed, Turn change) {
    ImGui::SameLine();
    ImGui::BeginDisabled(!is_enabled);
    if (button(gui_, key, text, false, width) || (is_keyed && !ImGui::IsAnyItemActive())) asked = change;
    ImGui::EndDisabled();
  };
  turn("undo", tr("Undo"), lessons_.shelf().can_undo(), gui_.key() == "ctrl+z", &LessonShelf::undo);
  turn("redo", tr("Redo"), lessons_.shelf().can_redo(), gui_.key() == "ctrl+y" || gui_.key() == "ctrl+shift+z",
       &LessonShelf::redo);
  return asked;
}

StepList::Turn StepList::draw_title(LessonFields& fields) {
  const LessonFile& lesson = lessons_.shelf().current().lesson;
  const float widest = share_of_line(4);
  const float width = std::min(std::max(button_width(gui_, tr("Undo")), button_width(gui_, tr("Redo"))), widest);
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float clock = std::min(button_width(gui_, tr("{minutes} min", "000")) - gui_.px(14), widest);
  const float left = ImGui::GetContentRegionAvail().x - 2 * width - clock - 3 * gap;
  ImGui::SetNextItemWidth(left);
  if (form_.seeks_title && !gui_.has_large_targets()) gui_.focus_next_field();
  fields.bare_value({"title", tr("The lesson's title")}, fields.lesson.title,
                    [&](const std::string& title) { fields.lesson.title = title; });
  ImGui::SameLine();
  ImGui::Dummy({clock, ImGui::GetFrameHeight()});
  ImGui::PushFont(gui_.bold());
  draw_fitted(gui_, tr("{minutes} min", lesson.minutes()), ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
              Overflow::shrunk);
  ImGui::PopFont();
  gui_.outliner().note(
      {.role = Control::Role::text, .name = trn("{count} minute in all", "{count} minutes in all", lesson.minutes())});
  return draw_undo(width);
}

void StepList::save_lesson() {
  const NamedLesson& named = lessons_.shelf().current();
  exporter_.save_as_new(file_stem(named) + (lessons_.shelf().is_built_in() ? "-lesson.toml" : ".toml"),
                        lesson_file_text(without_unused_names(named.lesson)));
}

/// A button that asks first has another key for the second press, so that a double tap cannot answer it.
std::vector<StepList::ListCommand> StepList::teacher_commands() {
  const LessonShelf& shelf = lessons_.shelf();
  const bool is_brief = gui_.is_compact();
  const auto add = [this](const char* scene) {
    return [this, scene] { add_step([&] { return new_step(find_scene(scene)); }); };
  };
  const auto add_stage = [this] {
    if (lab_.kind().topic != nullptr) return add_step([&] { return step_from_stage(lab_); });
    form_ = {.page = Page::new_step};
    notices_.tell(tr("No experiment is on the stage, so choose one here"));
  };
  const auto discard = [&] {
    if (!shelf.is_built_in() && !std::exchange(form_.is_discarding, true))
      return notices_.tell(tr("Monty will forget this lesson, but not any file of it. Press Yes, forget"));
    lessons_.change_shelf(&LessonShelf::discard);
  };
  return {{"add-stage", is_brief ? tr("Add stage") : tr("Add the stage"),
           tr("Add what is on the stage now, after the step that you are at"), add_stage},
          {"add-vote", is_brief ? tr("Add vote") : tr("Add a vote"), tr("A question of your own, with a show of hands"),
           add(board::vote)},
          {"add-question", is_brief ? tr("Add question") : tr("Add a question"),
           tr("A question of your own, to answer in words"), add(board::question)},
          {"add-more", tr("Add more…"), tr("A number question, a recap, rules for pairs, or any scene"),
           [&] { form_ = {.page = Page::new_step}; }},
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
           tr("A link that a student steps through and hands in"), [&] { send_("set-for-home"); }},
          {"notes", tr("Notes…"), tr("Your notes in a second window, on a phone or on paper"), [&] { send_("notes"); }},
          {"lessons", is_brief ? tr("Lessons") : tr("Other lessons"),
           tr("Start another, duplicate this one, or write a new one"), [&] { send_(lesson_page::lessons); }},
          {"next-class", tr("Next class"), tr("Keep these results, hide the answers and start again"),
           [&] {
             dialogs_.close();
             send_("next-class");
           }},
          {"end", is_brief ? trc("verb", "End") : tr("End the lesson"), tr("The stage stays as it is"),
           [&] { send_(lesson_move::end); }}};
}

void StepList::draw(LessonDraft& draft) {
  auto commands = teacher_commands();
  // A phone needs the row for the steps, and has this in its menu.
  if (gui_.is_compact()) std::erase_if(commands, [](const ListCommand& each) { return each.key == "next-class"; });
  commands.push_back({"close", tr("Close"), "", [&] { dialogs_.close(); }});
  const int count = static_cast<int>(commands.size());
  const int across = ImGui::GetContentRegionAvail().x > gui_.px(560) ? 5 : 3;
  LessonFields fields(gui_, notices_, lessons_, draft);
  const auto turn = draw_title(fields);
  const int rows = (count + across - 1) / across + int{fields.has_unkept()};
  const CopyOffer offer(gui_, host_, lessons_.shelf().is_edited(), true);
  const auto edit = draw_rows(fields, static_cast<float>(rows) + offer.height() / ImGui::GetFrameHeightWithSpacing());
  fields.draw_unkept();
  fields.commit();
  if (turn != nullptr) lessons_.change_shelf(turn);
  if (edit) lessons_.edit(edit);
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
