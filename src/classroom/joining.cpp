#include "classroom/joining.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/messages.h"
#include "core/random.h"
#include "core/text.h"

namespace monty {
namespace {

/// A line for each vote, answer and row, so that one can tell whether a day has all that another has.
std::multiset<std::string> facts_of(const Classroom& classroom) {
  std::multiset<std::string> facts;
  const Settings answers = classroom.saved_answers();
  for (const auto& [key, text] : answers.values()) facts.insert(fmt::format("{}\t{}", key, text));
  for (const TallyTables::Tallies* table : classroom.tables().filled()) {
    for (const SheetRow& row : table->sheet.rows())
      facts.insert(fmt::format("{} {}\t{}", table->key.kind->name, table->key.rules, join(row.cells, "\t")));
  }
  return facts;
}

/// Its id follows from the original's, so that the same file finds the same copy again.
ClassEntry copy_of(const ClassEntry& entry, std::size_t number) {
  const std::uint64_t key = Seed::from_text(fmt::format("{} {}", entry.id, number)).key;
  return {.id = fmt::format("{:08x}", static_cast<std::uint32_t>(key)),
          .name = entry.name.empty() ? "" : fmt::format("{} ({})", entry.name, number),
          .copy_of = entry.id};
}

}  // namespace

JoinedClasses join_classes(Store& ours, Store& theirs, const std::vector<const TableKind*>& kinds,
                           const std::string& today) {
  KeptClasses here(ours, today);
  const KeptClasses there(theirs, today);
  JoinedClasses joined;

  // The class that every Monty starts with is not worth having twice.
  const auto is_unused = [&](const KeptClasses& classes) {
    const auto is_used = [&](const ClassDay& day) { return has_results(classes.read(day, kinds)); };
    return classes.all().size() == 1 && classes.all().front().name.empty() &&
           classes.gradebooks(classes.all().front().id).empty() && std::ranges::none_of(classes.days(), is_used);
  };
  if (is_unused(there)) return joined;
  if (const std::string id = here.all().front().id; is_unused(here) && there.find(id) == nullptr) {
    here.remove_class(id, there.all().front());
    ++joined.classes;
  }
  for (const ClassEntry& entry : there.all()) {
    if (const ClassEntry* known = here.find(entry.id); known == nullptr) {
      here.add(entry);
      ++joined.classes;
    } else if (known->name.empty() && !entry.name.empty()) {
      here.rename(entry.id, entry.name);
    }
  }

  for (const ClassDay& day : there.days()) {
    const auto coming = facts_of(there.read(day, kinds));
    ClassEntry target = *there.find(day.id);
    auto kept = facts_of(here.read(day, kinds));
    for (std::size_t copy = 2; !std::ranges::includes(kept, coming) && !std::ranges::includes(coming, kept); ++copy) {
      target = copy_of(*there.find(day.id), copy);
      kept = facts_of(here.read({target.id, day.date}, kinds));
    }
    if (std::ranges::includes(kept, coming)) continue;
    if (here.find(target.id) == nullptr) here.add(target);
    for (const std::string& file : there.files(day)) {
      theirs.reload(there.prefix(day) + file, [&](std::string_view text) {
        ours.save(here.prefix({target.id, day.date}) + file, text, tr("Monty cannot keep your classes"));
      });
    }
    ++joined.days;
    joined.clashes += target.id == day.id ? 0 : 1;
  }
  return joined;
}

}  // namespace monty
