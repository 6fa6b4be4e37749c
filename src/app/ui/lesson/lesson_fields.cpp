#include "app/ui/lesson/lesson_fields.h"

#include <fmt/core.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "app/ui/lesson/lesson_form.h"
#include "app/ui/widgets/fitted_text.h"
#include "app/ui/widgets/style.h"
#include "core/messages.h"
#include "core/text.h"
#include "formats/lessons/lesson_ids.h"
#include "formats/lessons/lesson_merge.h"
#include "lesson/questions.h"

namespace monty::ui {
namespace {

/// Carries the refused changes over to the lesson as the shelf has it now. `base` is the lesson that they were made to.
void follow_shelf(LessonDraft& draft, const LessonFile& base, const NamedLesson& kept) {
  draft.typed = draft.typed == base ? kept.lesson : merged_lesson(base, draft.typed, kept.lesson);
  std::erase_if(draft.typed.steps, [&](const LessonStep& step) {
    return std::ranges::count(kept.lesson.steps, step.id, &LessonStep::id) == 0;
  });
  draft.kept = kept;
  if (draft.typed == kept.lesson) std::erase_if(draft.refusals, [](const auto& each) { return !each.second.text; });
}

/// Nothing for a text with no placeholder, or with one that cannot be worked out.
std::optional<std::string> as_the_class_reads(const std::string& text, SumsOf sums) try {
  if (sums.step == nullptr || text.find('{') == std::string::npos) return {};
  return filled(text, *sums.step, sums.question);
} catch (const InputError&) {
  return {};
}

}  // namespace

LessonFields::LessonFields(Gui& drawn_in, Notices& notices, Lessons& lessons, LessonDraft& draft)
    : gui(drawn_in), notices_(notices), lessons_(lessons), draft_(draft) {
  const NamedLesson& kept = lessons.shelf().current();
  if (draft.kept.name != kept.name) draft = {kept, kept.lesson, {}, std::move(draft.unfolded)};
  if (draft.kept != kept) follow_shelf(draft, draft.kept.lesson, kept);
  lesson = draft.typed;
}

ImGuiID LessonFields::id_of(std::string_view key) const { return ImGui::GetID(key.data(), key.data() + key.size()); }

void LessonFields::text(const std::string& label, const Field& field, std::string& value, SumsOf sums) {
  row_label(gui, label);
  bare_value(field, value, [&](const std::string& typed) { value = typed; });
  const auto worked_out = as_the_class_reads(value, sums);
  worked_out ? words(gui, *worked_out, gui.theme().muted) : write_out_if_long(gui, value);
  after_control(field.key, false);
}

void LessonFields::count(const std::string& label, const Field& field, int& value, int most) {
  this->value(label, field, std::to_string(value),
              [&](const std::string& typed) { value = read_whole_number(typed, most); });
}

void LessonFields::flag(const char* key, const std::string& label, bool& value) {
  after_control(key, checkbox(gui, key, label, value));
}

std::optional<int> LessonFields::choice(const char* key, const std::string& label,
                                        const std::vector<std::string>& choices, int current) {
  row_label(gui, label);
  auto chosen = choice_box(gui, key, label, choices, current);
  if (chosen == current) chosen.reset();
  after_control(key, chosen.has_value());
  return chosen;
}

std::optional<int> LessonFields::list(std::string_view key, std::string_view numbered, std::vector<std::string>& texts,
                                      std::size_t most, SumsOf sums) {
  const int count = static_cast<int>(texts.size());
  if (texts.size() < most) texts.emplace_back();
  std::optional<int> emptied;
  for (int place = 0; place < std::ssize(texts); ++place) {
    const std::string name = translated(numbered, place + 1);
    text(name, {fmt::format("{} {}", key, place), name, place == 0 ? trc("empty field", "none") : tr("One more")},
         texts[place], sums);
    if (place < count && texts[place].empty()) emptied = place;
    // The next empty field comes as soon as the last has any text, for Tab to go to.
    const bool is_filled = !texts[place].empty() || !gui.draft(ImGui::GetItemID()).value_or("").empty();
    if (is_filled && place + 1 == std::ssize(texts) && texts.size() < most) texts.emplace_back();
  }
  std::erase(texts, "");
  return emptied;
}

void LessonFields::program(const char* key, const std::string& name, std::string& source) {
  words(gui, name, gui.theme().ink);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const auto lines = std::clamp(static_cast<double>(std::ranges::count(source, '\n')) + 2, 2.0, 12.0);
  const ImVec2 size{ImGui::GetContentRegionAvail().x, gui.px(22 * lines + 12)};
  bool is_changed = false;
  if (gui.is_under_page()) {
    ImGui::Dummy(size);
  } else {
    gui.shown(source);
    ImGui::PushFont(gui.code());
    is_changed = ImGui::InputTextMultiline("##program", &source, size, ImGuiInputTextFlags_AllowTabInput);
    ImGui::PopFont();
  }
  const auto event = gui.outliner().note({.id = id_of(key),
                                          .role = Control::Role::editor,
                                          .key = key,
                                          .name = name,
                                          .value = source,
                                          .area = {corner.x, corner.y, size.x, size.y}});
  const bool is_written = event && event->kind == ControlEvent::Kind::write;
  if (is_written) source = event->text;
  after_control(key, is_changed || is_written, true);
}

void LessonFields::value(const std::string& label, const Field& field, const std::string& shown, const Take& take) {
  row_label(gui, label);
  bare_value(field, shown, take);
  after_control(field.key, false);
}

void LessonFields::bare_value(const Field& field, const std::string& shown, const Take& take) {
  const ImGuiID id = id_of(field.key);
  const auto refusal = draft_.refusals.find(id);
  const bool is_refused = refusal != draft_.refusals.end();
  const auto typed = text_field(gui, field, is_refused ? refusal->second.text.value_or(shown) : shown);
  if (is_refused) {
    gui.outliner().explain(refusal->second.cause);
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                        ImColor(to_imgui(gui.theme().outside)), ImGui::GetStyle().FrameRounding, 0,
                                        gui.px(2));
  }
  if (!typed) return;
  notices_.dismiss();
  if (!notices_.attempt([&] { take(*typed); })) {
    draft_.refusals[id] = {notices_.current()->text, typed};
    return;
  }
  if (is_refused && refusal->second.text) draft_.refusals.erase(refusal);
  changed_ = id;
}

void LessonFields::after_control(std::string_view key, bool is_changed, bool is_live) {
  if (is_changed) {
    changed_ = id_of(key);
    is_live_ = is_live;
  }
  const auto refusal = draft_.refusals.find(id_of(key));
  if (refusal == draft_.refusals.end()) return;
  words(gui, refusal->second.cause, gui.theme().outside);
  refusal->second.is_written_out = true;
}

bool LessonFields::unfolds(std::string_view key, const std::string& text, bool is_needed) {
  if (is_needed) draft_.unfolded.emplace(key);
  const auto found = draft_.unfolded.find(key);
  const bool is_open = found != draft_.unfolded.end();
  if (fold_heading(gui, key, text, is_open))
    is_open ? void(draft_.unfolded.erase(found)) : void(draft_.unfolded.emplace(key));
  return is_open;
}

bool LessonFields::has_unkept() const { return !draft_.refusals.empty() || draft_.typed != draft_.kept.lesson; }

void LessonFields::draw_unkept() {
  if (!has_unkept()) return;
  const float width = std::min(button_width(gui, tr("Take it back")), share_of_line(2));
  const std::string text = tr("What is marked in red is not kept yet.");
  ImGui::Dummy({ImGui::GetContentRegionAvail().x - width - ImGui::GetStyle().ItemSpacing.x, ImGui::GetFrameHeight()});
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(gui.theme().outside));
  draw_fitted(gui, text, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), Overflow::shrunk);
  ImGui::PopStyleColor();
  gui.outliner().note({.role = Control::Role::text, .name = text});
  ImGui::SameLine();
  if (!button(gui, "take-back", tr("Take it back"), false, width)) return;
  notices_.dismiss();
  draft_.refusals.clear();
  lesson = draft_.typed = draft_.kept.lesson;
}

void LessonFields::commit() {
  if (lesson == draft_.typed) return;
  const bool continues = std::exchange(draft_.last_changed, changed_) == changed_ && is_live_;
  const LessonFile before = std::exchange(draft_.typed, with_fresh_ids(std::move(lesson)));
  const auto keeps = [&](const LessonFile& tried) {
    if (!lessons_.change_shelf([&](LessonShelf& shelf) { shelf.edit(tried, continues); })) return false;
    draft_.refusals.erase(changed_);
    follow_shelf(draft_, tried, lessons_.shelf().current());
    return true;
  };
  // The change may mend those that were refused. If not, it must not wait for them.
  const bool is_kept = keeps(LessonFile(draft_.typed)) ||
                       (before != draft_.kept.lesson && keeps(merged_lesson(before, draft_.typed, draft_.kept.lesson)));
  if (!is_kept) draft_.refusals[changed_] = {notices_.current()->text};
  lesson = draft_.typed;
}

int read_whole_number(std::string_view typed, int most) {
  const auto number = typed.empty() ? 0 : parse_count(typed);
  if (number && std::cmp_less_equal(*number, most)) return static_cast<int>(*number);
  throw InputError(tr("{text} is not a whole number up to {most}", quote(typed), most));
}

}  // namespace monty::ui
