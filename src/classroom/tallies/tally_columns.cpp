#include "classroom/tallies/tally_columns.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/messages.h"
#include "core/text.h"

namespace monty {
namespace {

using tallies::Meaning;

/// The wins, games and losses of one event.
void add_counts(std::vector<RoleName>& names, const TableKind& kind, tallies::Event event) {
  const std::string prefix = kind.columns.size() > 1 ? kind.columns[event].key + '-' : "";
  const std::string column = kind.columns[event].shown_label();
  names.push_back({{Meaning::wins, event}, prefix + kind.wins_key(), kind.cell_label(1 + 2 * event)});
  names.push_back({{Meaning::games, event}, prefix + kind.games_key(), kind.cell_label(2 + 2 * event)});
  names.push_back({{Meaning::losses, event},
                   prefix + (kind.has_strategies ? "losses" : "misses"),
                   kind.has_strategies ? tr("{column} losses", column) : tr("{column} misses", column)});
}

[[noreturn]] void refuse(std::string_view piece, const std::vector<RoleName>& names) {
  std::vector<std::string> keys(names.size());
  std::ranges::transform(names, keys.begin(), &RoleName::key);
  throw InputError(fmt::format("--column {}: use ROLE=HEADING, where the role is {}", quote(piece), or_list(keys)));
}

}  // namespace

std::vector<RoleName> role_names(const TableKind& kind) {
  std::vector<RoleName> names{{{Meaning::ignored}, "ignore", tr("Leave out")}, {{Meaning::name}, "name", tr("Name")}};
  const RoleName count{
      {Meaning::frequency}, "count", kind.has_strategies ? tr("How many such games") : tr("How many such trials")};
  if (kind.has_strategies) {
    names.insert(names.end(), {{{Meaning::choice}, "strategy", tr("Switch or stay")},
                               {{Meaning::choice, tallies::switching}, "switched", tr("Switched? Yes or no")},
                               {{Meaning::choice, tallies::staying}, "stayed", tr("Stayed? Yes or no")},
                               {{Meaning::result}, "result", tr("Won or lost")},
                               count,
                               {{Meaning::wins}, "wins", tr("Wins")},
                               {{Meaning::games}, "games", tr("Games")},
                               {{Meaning::losses}, "losses", tr("Losses")}});
  }
  for (tallies::Event event = 0; event < kind.columns.size(); ++event) add_counts(names, kind, event);
  if (kind.has_strategies) {
    names.insert(names.end(), {{{Meaning::first_door}, "first-door", tr("First door picked")},
                               {{Meaning::final_door}, "final-door", tr("Final door")},
                               {{Meaning::car_door}, "car-door", tr("The car's door")},
                               {{Meaning::offer}, "offer", tr("Offered a switch? Yes or no")}});
    return names;
  }
  if (kind.columns.size() > 1) names.push_back({{Meaning::games}, kind.games_key(), tr("Trials")});
  names.push_back(count);
  return names;
}

std::vector<NamedColumn> read_column_roles(const TableKind& kind, std::string_view text) {
  const std::vector<RoleName> names = role_names(kind);
  std::vector<NamedColumn> columns;
  for (const std::string& piece : split(text, ';')) {
    const auto equals = piece.find('=');
    const auto name = std::ranges::find(names, lower(trim(piece.substr(0, equals))), &RoleName::key);
    if (equals == std::string::npos || equals + 1 == piece.size() || name == names.end()) refuse(piece, names);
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
