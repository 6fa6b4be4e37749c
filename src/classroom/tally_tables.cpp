#include "classroom/tally_tables.h"

#include <atomic>

namespace monty {

TableKey table_key(const TableKind& kind, const Settings& rules) { return {&kind, kind.rules_key(rules), rules}; }

void TallyTables::edit(const TableKey& key, const std::function<void(ClassSheet&)>& edit) {
  static std::atomic<std::uint64_t> revisions = 0;
  Tallies& tallies = entry(key);
  edit(tallies.sheet);
  ClassSheet::Reading reading = tallies.sheet.read();
  if (reading.rows != tallies.reading.rows) tallies.revision = ++revisions;
  tallies.reading = std::move(reading);
}

std::vector<const TallyTables::Tallies*> TallyTables::of_kind(const TableKind& kind) const {
  std::vector<const Tallies*> found;
  for (const auto& [name, tallies] : tables_) {
    if (*tallies.key.kind == kind) found.push_back(&tallies);
  }
  return found;
}

std::vector<const TallyTables::Tallies*> TallyTables::filled() const {
  std::vector<const Tallies*> found;
  for (const auto& [name, tallies] : tables_) {
    if (!tallies.sheet.rows().empty()) found.push_back(&tallies);
  }
  return found;
}

TallyTables::Tallies& TallyTables::entry(const TableKey& key) const {
  std::pair name{key.kind->name, key.rules};
  const auto found = tables_.find(name);
  if (found != tables_.end()) return found->second;
  return tables_.emplace(std::move(name), Tallies{key, ClassSheet(key.kind->under(key.settings))}).first->second;
}

}  // namespace monty
