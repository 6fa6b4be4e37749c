#include "classroom/tallies/tally_columns.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/text.h"

namespace monty {
namespace {

using tallies::Meaning;

/// The wins, games and losses of one event, or of whichever the row names.
void add_counts(std::vector<RoleName>& names, const TableKind& kind, std::optional<tallies::Event> event) {
  const bool is_prefixed = event && kind.columns.size() > 1;
  for (const auto& [meaning, word] : {std::pair{Meaning::wins, kind.hit + 's'},
                                      {Meaning::games, kind.trial + 's'},
                                      {Meaning::losses, kind.has_strategies ? "losses" : "misses"}}) {
    names.push_back({{meaning, event},
                     is_prefixed ? fmt::format("{}-{}", kind.columns[*event].key, word) : word,
                     event ? fmt::format("{} {}", kind.columns[*event].label, word) : capitalised(word)});
  }
}

[[noreturn]] void refuse(std::string_view piece, const std::vector<RoleName>& names) {
  std::vector<std::string> keys(names.size());
  std::ranges::transform(names, keys.begin(), &RoleName::key);
  throw InputError(
      fmt::format("--column {}: use ROLE=HEADING, where the role is {}", quote(piece), listed(keys, "or")));
}

}  // namespace

std::vector<RoleName> role_names(const TableKind& kind) {
  std::vector<RoleName> names{{{Meaning::ignored}, "ignore", "Leave out"}, {{Meaning::name}, "name", "Name"}};
  const RoleName count{{Meaning::frequency}, "count", fmt::format("How many such {}s", kind.trial)};
  if (kind.has_strategies) {
    names.insert(names.end(), {{{Meaning::choice}, "strategy", "Switch or stay"},
                               {{Meaning::choice, tallies::switching}, "switched", "Switched? Yes or no"},
                               {{Meaning::choice, tallies::staying}, "stayed", "Stayed? Yes or no"},
                               {{Meaning::result}, "result", "Won or lost"},
                               count});
    add_counts(names, kind, {});
  }
  for (tallies::Event event = 0; event < kind.columns.size(); ++event) add_counts(names, kind, event);
  if (kind.has_strategies) {
    names.insert(names.end(), {{{Meaning::first_door}, "first-door", "First door picked"},
                               {{Meaning::final_door}, "final-door", "Final door"},
                               {{Meaning::car_door}, "car-door", "The car's door"},
                               {{Meaning::offer}, "offer", "Offered a switch? Yes or no"}});
    return names;
  }
  if (kind.columns.size() > 1) names.push_back({{Meaning::games}, kind.trial + 's', capitalised(kind.trial) + 's'});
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
