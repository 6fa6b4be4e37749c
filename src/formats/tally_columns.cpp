#include "formats/tally_columns.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/text.h"

namespace monty {
namespace {

constexpr std::array names{
    RoleName{Role::ignore, "ignore", "Leave out"},
    RoleName{Role::name, "name", "Name"},
    RoleName{Role::strategy, "strategy", "Switch or stay"},
    RoleName{Role::switched, "switched", "Switched? Yes or no"},
    RoleName{Role::stayed, "stayed", "Stayed? Yes or no"},
    RoleName{Role::result, "result", "Won or lost"},
    RoleName{Role::count, "count", "How many such games"},
    RoleName{Role::wins, "wins", "Wins"},
    RoleName{Role::games, "games", "Games"},
    RoleName{Role::losses, "losses", "Losses"},
    RoleName{Role::switch_wins, "switch-wins", "Switch wins"},
    RoleName{Role::switch_games, "switch-games", "Switch games"},
    RoleName{Role::switch_losses, "switch-losses", "Switch losses"},
    RoleName{Role::stay_wins, "stay-wins", "Stay wins"},
    RoleName{Role::stay_games, "stay-games", "Stay games"},
    RoleName{Role::stay_losses, "stay-losses", "Stay losses"},
    RoleName{Role::first_door, "first-door", "First door picked"},
    RoleName{Role::final_door, "final-door", "Final door"},
    RoleName{Role::car_door, "car-door", "The car's door"},
    RoleName{Role::offer, "offer", "Offered a switch? Yes or no"},
};

[[noreturn]] void refuse(std::string_view piece) {
  std::vector<std::string> keys(names.size());
  std::ranges::transform(names, keys.begin(), [](const RoleName& name) { return std::string(name.key); });
  throw InputError(
      fmt::format("--column {}: use ROLE=HEADING, where the role is {}", quote(piece), listed(keys, "or")));
}

}  // namespace

std::span<const RoleName> role_names() { return names; }

std::vector<NamedColumn> read_column_roles(std::string_view text) {
  std::vector<NamedColumn> columns;
  for (const std::string& piece : split(text, ';')) {
    const auto equals = piece.find('=');
    const auto name = std::ranges::find(names, lower(trim(piece.substr(0, equals))), &RoleName::key);
    if (equals == std::string::npos || equals + 1 == piece.size() || name == names.end()) refuse(piece);
    columns.push_back({name->role, std::string(trim(piece.substr(equals + 1)))});
  }
  return columns;
}

std::vector<NamedColumn> by_position(const std::vector<Role>& roles) {
  std::vector<NamedColumn> columns(roles.size());
  for (std::size_t i = 0; i < roles.size(); ++i) columns[i] = {roles[i], fmt::format("#{}", i + 1)};
  return columns;
}

}  // namespace monty
