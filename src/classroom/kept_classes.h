// The teacher's classes, and the files in which each keeps its results, a day at a time.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "classroom/classroom.h"
#include "core/store.h"
#include "formats/class_list.h"

namespace monty {

class KeptClasses {
 public:
  /// Where there is no list yet, the results that are stored become those of the first class, `today`. There is always
  /// at least one class.
  KeptClasses(Store& store, const std::string& today);

  const std::vector<ClassEntry>& all() const { return list_.classes; }
  /// Null if there is none with this id.
  const ClassEntry* find(const std::string& id) const;
  /// Whether it repeats another class's results. Once that class is deleted, it stands in its place.
  bool is_copy(const ClassEntry& entry) const { return find(entry.copy_of) != nullptr; }
  /// As it is shown. With no id, that of the class which `add` would make.
  std::string name(const std::string& id) const;
  const ClassDay& last_used() const { return list_.last_used; }

  /// Takes in what another window has changed.
  void catch_up();
  /// Returns its id. It gets a new one if it has none, and a new number if its own is taken.
  std::string add(ClassEntry entry = {});
  void rename(const std::string& id, const std::string& name);
  void note_use(const ClassDay& day);
  void remove_day(const ClassDay& day);
  /// The `successor` takes its place if it was the last.
  void remove_class(const std::string& id, const ClassEntry& successor = {});

  /// Every day that has files, the latest first, and within a date in the order of the classes.
  std::vector<ClassDay> days() const;
  /// What the names of that day's files start with.
  std::string prefix(const ClassDay& day) const;
  /// Those names, without it.
  std::vector<std::string> files(const ClassDay& day) const;
  /// The names of the class's gradebooks, which belong to no day.
  std::vector<std::string> gradebooks(const std::string& id) const;
  /// Whether the last attempt to save one of them failed.
  bool has_failed(const ClassDay& day) const;
  /// With the tables of these experiments.
  Classroom read(const ClassDay& day, const std::vector<const TableKind*>& kinds) const;

  /// Whether a file of this name holds some class's results.
  static bool holds_results(std::string_view name);

 private:
  void edit(const std::function<void()>& change);
  void append(ClassEntry entry);
  int free_number() const;
  /// Empty for a file that holds no results.
  ClassDay day_of(std::string_view name) const;

  Store& store_;
  ClassList list_;
};

/// What the names of a class's gradebooks start with.
std::string gradebook_prefix(const std::string& class_id);
/// Whether the class has any vote, answer or row.
bool has_results(const Classroom& classroom);

}  // namespace monty
