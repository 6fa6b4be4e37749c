#include "classroom/kept_tables.h"

#include <utility>

#include "core/messages.h"

namespace monty {
namespace {

/// The doors' table was the only one in format 1, and keeps its name.
std::string file_of(const TableKind& kind) {
  return kind.name == "doors" ? "class.json" : "class-" + kind.name + ".json";
}

}  // namespace

KeptTables::KeptTables(Classroom& classroom, Store& store) : classroom_(classroom), store_(store) {
  for (const TableKind* kind : classroom_.table_kinds())
    classroom_.edit_table(*kind, [&](ClassSheet& sheet) { sheet = ClassSheet(*kind); });
  catch_up();
}

void KeptTables::catch_up() {
  for (const TableKind* kind : classroom_.table_kinds()) {
    if (auto theirs = load(*kind))
      classroom_.edit_table(*kind, [&](ClassSheet& sheet) { take_in(sheet, std::move(*theirs)); });
  }
}

void KeptTables::edit(const TableKind& kind, const std::function<void(ClassSheet&)>& edit) {
  classroom_.edit_table(kind, [&](ClassSheet& sheet) {
    // The edit comes first, since it is aimed at the rows that this window shows.
    edit(sheet);
    if (auto theirs = load(kind)) take_in(sheet, std::move(*theirs));
    store_.save(file_of(kind), sheet_text(sheet.saved()), tr("Monty cannot keep the class's table"));
    if (is_kept(kind)) bases_[kind.name] = sheet.rows();
  });
}

bool KeptTables::is_kept(const TableKind& kind) const { return !store_.has_failed(file_of(kind)); }

std::optional<SavedSheet> KeptTables::load(const TableKind& kind) {
  std::optional<SavedSheet> stored;
  store_.load(file_of(kind), [&](std::string_view text) { stored = parse_sheet(text, kind); });
  return stored;
}

void KeptTables::take_in(ClassSheet& sheet, SavedSheet theirs) {
  const std::vector<SheetRow> base = std::exchange(bases_[sheet.kind().name], theirs.rows);
  sheet.rows() == base ? void(sheet = ClassSheet(sheet.kind(), std::move(theirs))) : sheet.merge(base, theirs.rows);
}

}  // namespace monty
