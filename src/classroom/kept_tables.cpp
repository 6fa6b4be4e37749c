#include "classroom/kept_tables.h"

#include "core/messages.h"
#include "formats/kept_names.h"

namespace monty {
namespace {

SavedSheet without_undo(const SavedSheet& sheet) { return {.rows = sheet.rows, .games_each = sheet.games_each}; }

}  // namespace

KeptTables::KeptTables(Classroom& classroom, Store& store, std::vector<const TableKind*> kinds, std::string prefix)
    : classroom_(classroom), store_(store), kinds_(std::move(kinds)) {
  turn_to(std::move(prefix));
}

void KeptTables::turn_to(std::string prefix) {
  prefix_ = std::move(prefix);
  bases_.clear();
  classroom_.tables() = {};
  for (const TableKind* kind : kinds_) store_.reload(file_of(*kind), [&](auto text) { take_in(*kind, text); });
}

void KeptTables::catch_up() {
  for (const TableKind* kind : kinds_) store_.load(file_of(*kind), [&](auto text) { take_in(*kind, text); });
}

void KeptTables::edit(const TableKey& key, const std::function<void(ClassSheet&)>& edit) {
  const TableKind& kind = *key.kind;
  // The edit comes first, since it is aimed at the rows that this window shows.
  classroom_.tables().edit(key, edit);
  store_.load(file_of(kind), [&](auto text) { take_in(kind, text); });
  std::vector<SavedTable> tables;
  for (const TallyTables::Tallies* table : classroom_.tables().of_kind(kind)) {
    if (table->sheet.saved() != SavedSheet{})
      tables.push_back({table->key.rules, table->key.settings, table->sheet.saved()});
  }
  store_.save(file_of(kind), tables_text(tables), tr("Monty cannot keep the class's table"));
  if (!is_kept(kind)) return;
  for (const SavedTable& table : tables) bases_[{kind.name, table.rules}] = without_undo(table.sheet);
}

/// The doors' table was the only one in format 1, and keeps its name.
std::string KeptTables::file_of(const TableKind& kind) const {
  return prefix_ + kept_name::table_stem + (kind.name == "doors" ? "" : "-" + kind.name) + ".json";
}

void KeptTables::take_in(const TableKind& kind, std::string_view text) {
  for (SavedTable& theirs : parse_tables(text, kind)) {
    const SavedSheet base = std::exchange(bases_[{kind.name, theirs.rules}], without_undo(theirs.sheet));
    classroom_.tables().edit({&kind, theirs.rules, theirs.settings}, [&](ClassSheet& sheet) {
      const auto games_each = (sheet.games_each() == base.games_each ? theirs.sheet : sheet.saved()).games_each;
      if (sheet.rows() != base.rows) {
        sheet.merge(base.rows, theirs.sheet.rows);
      } else if (sheet.saved() != theirs.sheet) {
        sheet = ClassSheet(sheet.kind(), std::move(theirs.sheet));
      }
      sheet.set_games_each(games_each);
    });
  }
}

}  // namespace monty
