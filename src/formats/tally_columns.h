// What a column of a tally file can hold, for a teacher to say where its heading does not.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"

namespace monty {

enum class Role {
  ignore,
  name,
  strategy,
  switched,
  stayed,
  result,
  count,
  wins,
  games,
  losses,
  switch_wins,
  switch_games,
  switch_losses,
  stay_wins,
  stay_games,
  stay_losses,
  first_door,
  final_door,
  car_door,
  offer,
};

struct RoleName {
  Role role;
  std::string_view key;    ///< In `--column`
  std::string_view label;  ///< In the window
};

/// In the order of `Role`.
std::span<const RoleName> role_names();

struct NamedColumn {
  Role role = Role::ignore;
  std::string heading;  ///< Or "#3" for the third column

  bool operator==(const NamedColumn&) const = default;
};

/// Reads "count=Freq;name=Gruppe". Throws `InputError` on a role that is not known.
std::vector<NamedColumn> read_column_roles(std::string_view text);
/// A role for each column, from the first on.
std::vector<NamedColumn> by_position(const std::vector<Role>& roles);

/// The file may well be sound, but someone has to say which column is which.
class UnclearColumns : public InputError {
 public:
  using InputError::InputError;
};

}  // namespace monty
