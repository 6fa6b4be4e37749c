#include "app/session/stage_control.h"

#include <utility>

#include "activities/predict/vote.h"
#include "core/messages.h"

namespace monty {

void StageControl::apply(const Move& move) {
  notices_.dismiss();
  notices_.attempt([&] { lessons_.apply(move); });
}

void StageControl::change(const Setting& setting, const std::string& text) {
  notices_.dismiss();
  if (notices_.attempt([&] { lab_.change(setting, text); })) warnings_.check();
}

void StageControl::open(Recipe recipe, bool is_figure) {
  const std::vector<ClassRow> rows = recipe.class_rows;
  const bool brings_table = find_scene(recipe.scene).table != nullptr && (is_figure || !rows.empty());
  const TallyTables before = brings_table ? lab_.classroom().tables() : TallyTables{};
  lab_.open(std::move(recipe), is_figure);
  tell_of_brought_vote();
  if (brings_table) tables_.replace(rows, before.of(tables_.key()).sheet.rows());
  warnings_.check();
}

void StageControl::tell_of_brought_vote() {
  const bool takes_hands = dynamic_cast<const Vote*>(&lab_.scene()) != nullptr;
  if (lab_.hides_class_vote() && (takes_hands || has_votes(lab_.view())))
    notices_.tell(
        tr("This vote came with what you opened. The class's own is kept, and is back when you change scene"));
}

}  // namespace monty
