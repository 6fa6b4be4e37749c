#include "app/session/stage_control.h"

#include <utility>

namespace monty {

void StageControl::apply(const Move& move) {
  notices_.dismiss();
  notices_.attempt([&] { lessons_.apply(move); });
  if (move == lab_move::reset) student_.begin_sitting();
}

void StageControl::change(const Setting& setting, const std::string& text) {
  notices_.dismiss();
  if (notices_.attempt([&] { lab_.change(setting, text); })) warnings_.check();
}

void StageControl::open(Recipe recipe, bool is_figure) {
  const TableKind* table = find_scene(recipe.scene).table;
  const std::vector<ClassRow> rows = recipe.class_rows;
  const auto before = table == nullptr ? std::vector<SheetRow>{} : lab_.classroom().table(*table).sheet.rows();
  lab_.open(std::move(recipe), is_figure);
  student_.begin_sitting();
  if (table != nullptr && (is_figure || !rows.empty())) tables_.replace(rows, before);
  warnings_.check();
}

}  // namespace monty
