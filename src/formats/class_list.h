// The teacher's classes, as classes.json has them.
#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

namespace monty {

struct ClassEntry {
  std::string id;       ///< Eight hexadecimal digits, never shown
  int number = 0;       ///< Shown until it has a name: "Class 2"
  std::string name;     ///< As the teacher typed it
  std::string copy_of;  ///< The id of the class of which this has a backup's other version
};

/// What results are kept under.
struct ClassDay {
  std::string id;
  std::string date;  ///< 2027-03-01

  auto operator<=>(const ClassDay&) const = default;
};

struct ClassList {
  std::vector<ClassEntry> classes;
  /// The day whose files have the names that they had before there were classes. Empty once its class is deleted.
  ClassDay first;
  ClassDay last_used;
};

/// Both become part of a file's name, so nothing else may pass for them.
bool is_class_day(const ClassDay& day);

std::string class_list_text(const ClassList& list);
/// Throws `InputError` for text that is damaged, or from a newer Monty.
ClassList parse_class_list(std::string_view text);

}  // namespace monty
