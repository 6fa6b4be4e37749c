#include "classroom/kept_classes.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "classroom/kept_tables.h"
#include "classroom/kept_votes.h"
#include "core/messages.h"
#include "core/random.h"
#include "core/text.h"
#include "formats/kept_names.h"

namespace monty {
namespace {

constexpr std::size_t day_prefix_length = std::string_view("day-2027-03-01-9c41d07b-").size();

std::string day_prefix(const ClassDay& day) { return fmt::format("day-{}-{}-", day.date, day.id); }

/// Empty for a name with no prefix.
ClassDay day_in_name(std::string_view name) {
  if (name.size() < day_prefix_length) return {};
  const ClassDay day{std::string(name.substr(15, 8)), std::string(name.substr(4, 10))};
  return is_class_day(day) && name.starts_with(day_prefix(day)) ? day : ClassDay{};
}

std::string new_class_id() {
  return fmt::format("{:08x}", static_cast<std::uint32_t>(Seed::from_text(fresh_seed() + fresh_seed()).key));
}

}  // namespace

KeptClasses::KeptClasses(Store& store, const std::string& today) : store_(store) {
  store_.reload(kept_name::classes, [this](std::string_view text) { list_ = parse_class_list(text); });
  const std::size_t known = all().size();
  if (known == 0) {
    append({});
    list_.first = list_.last_used = {all().front().id, today};
  }
  // Results outlive a list that was damaged.
  for (const std::string& name : store_.names()) {
    if (const std::string id = day_of(name).id; !id.empty() && find(id) == nullptr) append({id});
  }
  // The user has done nothing yet, and so need not hear of a failure.
  if (all().size() != known) store_.save(kept_name::classes, class_list_text(list_), {});
}

const ClassEntry* KeptClasses::find(const std::string& id) const {
  const auto found = std::ranges::find(all(), id, &ClassEntry::id);
  return found == all().end() ? nullptr : &*found;
}

std::string KeptClasses::name(const std::string& id) const {
  const ClassEntry* entry = find(id);
  if (entry != nullptr && !trim(entry->name).empty()) return std::string(trim(entry->name));
  return tr("Class {number}", entry != nullptr ? entry->number : free_number());
}

void KeptClasses::catch_up() {
  store_.load(kept_name::classes, [this](std::string_view text) {
    if (ClassList theirs = parse_class_list(text); !theirs.classes.empty()) list_ = std::move(theirs);
  });
}

std::string KeptClasses::add(ClassEntry entry) {
  edit([&] { append(std::move(entry)); });
  return all().back().id;
}

void KeptClasses::rename(const std::string& id, const std::string& name) {
  edit([&] {
    for (ClassEntry& entry : list_.classes) {
      if (entry.id == id) entry.name = name;
    }
  });
}

void KeptClasses::note_use(const ClassDay& day) {
  catch_up();
  if (std::exchange(list_.last_used, day) != day) store_.save(kept_name::classes, class_list_text(list_), {});
}

void KeptClasses::remove_day(const ClassDay& day) {
  std::set<std::string> names = store_.failures();
  for (const std::string& name : store_.names()) names.insert(name);
  for (const std::string& name : names) {
    if (day_of(name) == day) store_.erase(name);
  }
}

void KeptClasses::remove_class(const std::string& id, const ClassEntry& successor) {
  for (const ClassDay& day : days()) {
    if (day.id == id) remove_day(day);
  }
  for (const std::string& name : gradebooks(id)) store_.erase(name);
  edit([&] {
    std::erase_if(list_.classes, [&](const ClassEntry& entry) { return entry.id == id; });
    if (list_.first.id == id) list_.first = {};
    if (all().empty()) append(successor);
  });
}

std::vector<ClassDay> KeptClasses::days() const {
  std::set<ClassDay> found;
  for (const std::string& name : store_.names()) found.insert(day_of(name));
  for (const std::string& name : store_.failures()) found.insert(day_of(name));
  std::vector<ClassDay> listed(found.begin(), found.end());
  std::erase_if(listed, [this](const ClassDay& day) { return find(day.id) == nullptr; });
  std::ranges::sort(listed, [this](const ClassDay& a, const ClassDay& b) {
    return a.date != b.date ? a.date > b.date : find(a.id) < find(b.id);
  });
  return listed;
}

std::string KeptClasses::prefix(const ClassDay& day) const { return day == list_.first ? "" : day_prefix(day); }

std::vector<std::string> KeptClasses::files(const ClassDay& day) const {
  std::vector<std::string> names = store_.names();
  std::erase_if(names, [&](const std::string& name) { return day_of(name) != day; });
  for (std::string& name : names) name.erase(0, prefix(day).size());
  return names;
}

std::vector<std::string> KeptClasses::gradebooks(const std::string& id) const {
  std::vector<std::string> names = store_.names();
  std::erase_if(names, [&](const std::string& name) { return !name.starts_with(gradebook_prefix(id)); });
  return names;
}

bool KeptClasses::has_failed(const ClassDay& day) const {
  return std::ranges::any_of(store_.failures(), [&](const std::string& name) { return day_of(name) == day; });
}

Classroom KeptClasses::read(const ClassDay& day, const std::vector<const TableKind*>& kinds) const {
  Classroom classroom;
  Store reader = store_.another();
  const KeptTables tables(classroom, reader, kinds, prefix(day));
  const KeptVotes votes(classroom, reader, prefix(day));
  return classroom;
}

bool KeptClasses::holds_results(std::string_view name) {
  if (!day_in_name(name).id.empty()) name.remove_prefix(day_prefix_length);
  const std::string_view stem = name.substr(0, name.find_first_of("-."));
  return name == kept_name::votes || (stem == kept_name::table_stem && name.ends_with(".json"));
}

void KeptClasses::edit(const std::function<void()>& change) {
  catch_up();
  change();
  store_.save(kept_name::classes, class_list_text(list_), tr("Monty cannot keep your classes"));
}

void KeptClasses::append(ClassEntry entry) {
  if (entry.id.empty()) entry.id = new_class_id();
  if (entry.number == 0 || std::ranges::count(all(), entry.number, &ClassEntry::number) > 0)
    entry.number = free_number();
  list_.classes.push_back(std::move(entry));
}

int KeptClasses::free_number() const {
  return all().empty() ? 1 : std::ranges::max(all(), {}, &ClassEntry::number).number + 1;
}

ClassDay KeptClasses::day_of(std::string_view name) const {
  if (!holds_results(name)) return {};
  const ClassDay day = day_in_name(name);
  return day.id.empty() ? list_.first : day;
}

std::string gradebook_prefix(const std::string& class_id) {
  return fmt::format("{}{}-", kept_name::gradebook, class_id);
}

bool has_results(const Classroom& classroom) {
  return !classroom.saved_answers().values().empty() || !classroom.tables().filled().empty();
}

}  // namespace monty
