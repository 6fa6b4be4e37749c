// What a column of a tally file can hold, for a teacher to say where its heading does not.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "formats/class_table.h"
#include "formats/sheets/csv.h"

namespace monty {
namespace tallies {

/// The place of one of a `TableKind`'s columns: an event that is counted, or one of the doors' two strategies.
using Event = std::size_t;
inline constexpr Event switching = 0;
inline constexpr Event staying = 1;

/// In the doors' words. Elsewhere a win is a time that the event happened, and a game is a trial.
enum class Meaning {
  unknown,
  ignored,
  name,
  choice,
  result,
  wins,
  games,
  losses,
  frequency,
  first_door,
  final_door,
  car_door,
  offer,
};

}  // namespace tallies

struct Role {
  tallies::Meaning meaning = tallies::Meaning::ignored;
  std::optional<tallies::Event> event;

  bool operator==(const Role&) const = default;
};

struct RoleName {
  Role role;
  std::string key;    ///< In `--column`
  std::string label;  ///< In the window, in the user's language
};

/// Every role that a column can have in this table's files.
std::vector<RoleName> role_names(const TableKind& kind);

struct NamedColumn {
  Role role;
  std::string heading;  ///< Or "#3" for the third column

  bool operator==(const NamedColumn&) const = default;
};

/// Reads "count=Freq;name=Gruppe". Throws `InputError` on a role that is not known.
std::vector<NamedColumn> read_column_roles(const TableKind& kind, std::string_view text);
/// A role for each column, from the first on.
std::vector<NamedColumn> by_position(const std::vector<Role>& roles);

/// For a teacher to say which column is which. Read the same text with `by_position(roles)` afterwards.
struct TallyPreview {
  Row headings;                   ///< Empty texts if the table has none
  Table rows;                     ///< The first few, each as wide as the headings
  std::vector<Role> roles;        ///< Monty's guess for each
  std::vector<RoleName> choices;  ///< The roles to choose from
};

/// The file may well be sound, but someone has to say which column is which.
class UnclearColumns : public InputError {
 public:
  using InputError::InputError;
};

}  // namespace monty
