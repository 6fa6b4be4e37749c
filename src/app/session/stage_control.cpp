#include "app/session/stage_control.h"

#include <utility>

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
  if (brings_table) tables_.replace(rows, before.of(tables_.key()).sheet.rows());
  warnings_.check();
}

}  // namespace monty
