#include "app/ui/classes/whose_dialog.h"

#include <algorithm>
#include <utility>

#include "app/session/classes/comparison.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/frames.h"
#include "core/messages.h"

namespace monty::ui {

void draw_class_name(Gui& gui, KeptClasses& kept, const ClassEntry& entry) {
  std::string name = entry.name;
  const std::string id = entry.id;
  const Field field{"name " + std::to_string(entry.number), tr("Name of class {number}", entry.number),
                    tr("Class {number}", entry.number)};
  if (live_field(gui, field, name).is_changed) kept.rename(id, name);
}

void WhoseDialog::draw_newcomer() {
  std::vector<ClassDay> days;
  days.reserve(classes_.kept().all().size() + 1);
  for (const ClassEntry& entry : classes_.kept().all()) days.push_back({entry.id, classes_.today()});
  days.push_back({"", classes_.today()});
  std::erase(days, classes_.in_use());
  std::vector<std::string> names;
  names.reserve(days.size());
  for (const ClassDay& day : days) names.push_back(day.id.empty() ? tr("A new class") : classes_.label(day));
  const auto place = std::min(std::ranges::find(days, newcomer_) - days.begin(), std::ssize(days) - 1);
  row_label(gui_, tr("Next class"));
  const auto chosen = choice_box(gui_, "newcomer", tr("Next class"), names, static_cast<int>(place));
  newcomer_ = days[static_cast<std::size_t>(chosen ? *chosen : place)];
}

void WhoseDialog::draw() {
  if (!begin_dialog(gui_, "whose", tr("Whose results are these?"), classes_.waiting_lesson != nullptr, 540)) return;
  const ClassDay before = classes_.in_use();
  if (ImGui::IsWindowAppearing()) {
    summary_ = results_summary(classes_.results(before));
    newcomer_ = before.date == classes_.today() ? classes_.next() : ClassDay{before.id, classes_.today()};
  }
  words(gui_, tr("There are results here already: {results}. They are kept, whichever class goes on.", summary_),
        gui_.theme().ink);
  row_label(gui_, tr("Kept for"));
  if (const ClassEntry* entry = classes_.kept().find(before.id)) draw_class_name(gui_, classes_.kept(), *entry);
  draw_newcomer();
  std::optional<ClassDay> chosen;
  if (button(gui_, "other-class", tr("Start afresh with {name}", classes_.label(newcomer_)), true, whole_line))
    chosen = newcomer_;
  if (button(gui_, "same-class", tr("Carry on with {name}", classes_.label(before)), false, whole_line))
    chosen = before;
  if (button(gui_, "cancel", tr("Cancel"), false, whole_line)) classes_.waiting_lesson = nullptr;
  if (chosen) control_.start_waiting_lesson(*chosen);
  ImGui::EndPopup();
}

}  // namespace monty::ui
