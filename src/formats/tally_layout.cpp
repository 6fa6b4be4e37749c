#include "formats/tally_layout.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.h"

namespace monty::tallies {
namespace {

Column sole(Layout& layout, Meaning meaning, std::optional<Choice> choice = {}) {
  const auto columns = layout.all(meaning, choice);
  if (columns.size() > 1) {
    layout.object(columns[1], fmt::format("it means the same as column {}; remove or rename one of them",
                                          quote(layout.headings[columns[0]])));
  }
  return columns.empty() ? Column() : columns.front();
}

void insist_on_both(Layout& layout, const CountColumns& counts) {
  if (counts.wins && !counts.games && !counts.losses) {
    layout.object(*counts.wins, "these wins have no column of games to go with them; add one");
  } else if (!counts.wins && (counts.games || counts.losses)) {
    layout.object(counts.games ? *counts.games : *counts.losses, "there is no column of wins to go with it; add one");
  }
}

CountColumns counts_of(Layout& layout, Choice choice) {
  CountColumns counts{sole(layout, Meaning::wins, choice), sole(layout, Meaning::games, choice),
                      sole(layout, Meaning::losses, choice)};
  if (counts.wins && !counts.games && !counts.losses) {
    // As in "switch wins, out of" or "switched, won by switching".
    const auto next = *counts.wins + 1;
    const bool out_of = next < layout.meanings.size() && role_of(layout.meanings[next]) == Role::games;
    counts.games = out_of ? next : sole(layout, Meaning::choice, choice);
  }
  return counts;
}

/// A misspelt heading must not quietly halve the results.
void insist_on_one_strategy(Layout& layout) {
  const Choice absent = layout.switched.wins ? Choice::stayed : Choice::switched;
  for (std::size_t i = 0; i < layout.meanings.size(); ++i) {
    const Heading& heading = layout.meanings[i];
    if (heading.choice == absent || (heading.meaning == Meaning::wins && !heading.choice && !heading.vague)) {
      layout.object(i, "it is unclear what it counts; use headings such as 'switch wins' and 'stay games'");
    }
  }
}

void lay_out_strategies(Layout& layout) {
  layout.switched = counts_of(layout, Choice::switched);
  layout.stayed = counts_of(layout, Choice::stayed);
  if (layout.shape == Shape::both_outcomes) {
    layout.switched = {layout.switched.wins};
    layout.stayed = {layout.stayed.wins};
    layout.frequency = sole(layout, Meaning::frequency);
    return;
  }
  if (const auto games = layout.all(Meaning::games); games.size() == 1 && layout.meanings[games[0]].is_shared) {
    layout.switched.games = layout.stayed.games = games[0];
  }
  insist_on_both(layout, layout.switched);
  insist_on_both(layout, layout.stayed);
  if (!layout.switched.wins || !layout.stayed.wins) insist_on_one_strategy(layout);
  const Heading& leftmost = layout.meanings.front();
  if (!layout.name && !leftmost.is_used() && !leftmost.named) layout.name = 0;
}

void lay_out_games(Layout& layout, Column frequency) {
  layout.shape = Shape::row_a_game;
  layout.frequency = frequency;
  layout.yes_is_win = !layout.counts.losses;
  if (!layout.result) layout.result = layout.counts.wins ? layout.counts.wins : layout.counts.losses;
  layout.final_door = sole(layout, Meaning::final_door);
  if (layout.final_door && !layout.choice) layout.first_door = sole(layout, Meaning::first_door);
  if (layout.final_door && !layout.result) layout.car_door = sole(layout, Meaning::car_door);
}

void lay_out_choices(Layout& layout) {
  const Column staying = layout.first(Meaning::choice, Choice::stayed);
  if (staying && layout.first(Meaning::choice, Choice::switched)) {
    layout.object(*staying, "it could hold wins or games; use the headings 'stay wins' and 'stay games'");
  }
  layout.choice = sole(layout, Meaning::choice);
  if (layout.choice) layout.choice_asked = layout.meanings[*layout.choice].choice;
  layout.result = sole(layout, Meaning::result);
  const Column frequency = sole(layout, Meaning::frequency);
  if (!layout.result) {
    layout.counts = {sole(layout, Meaning::wins), sole(layout, Meaning::games), sole(layout, Meaning::losses)};
  }
  auto& [wins, games, losses] = layout.counts;
  if (!games && wins && (layout.meanings[*wins].named || Words(layout.headings[*wins]).has("wins cars")))
    games = frequency;

  if (games || (wins && losses)) {
    if (layout.shape != Shape::report) layout.shape = Shape::row_a_strategy;
    insist_on_both(layout, layout.counts);
  } else {
    lay_out_games(layout, frequency);
  }
  const Column strategy = layout.choice ? layout.choice : layout.first_door;
  const Column outcome = layout.result ? layout.result : wins ? wins : layout.car_door;
  if (!strategy) {
    layout.object(outcome.value_or(0), "nothing says which strategy was played; add a column 'strategy'");
  } else if (!outcome) {
    layout.object(*strategy, "nothing says how the games ended; add a column 'result', or 'wins' and 'games'");
  }
}

}  // namespace

std::string Layout::place(std::size_t row_number, std::size_t column) const {
  const auto heading = cell_at(headings, column);
  return fmt::format("row {}, column {}", row_number, heading.empty() ? std::to_string(column + 1) : quote(heading));
}

void Layout::object(std::size_t column, std::string_view cause) {
  if (problem.empty()) problem = fmt::format("{}: {}", place(heading_row, column), cause);
}

std::vector<std::size_t> Layout::all(Meaning meaning, std::optional<Choice> of_choice) const {
  for (const bool vague : {false, true}) {
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < meanings.size(); ++i) {
      const Heading& heading = meanings[i];
      if (heading.meaning == meaning && heading.vague == vague && (!of_choice || heading.choice == of_choice)) {
        columns.push_back(i);
      }
    }
    if (!columns.empty()) return columns;
  }
  return {};
}

Column Layout::first(Meaning meaning, std::optional<Choice> of_choice) const {
  const auto columns = all(meaning, of_choice);
  return columns.empty() ? Column() : columns.front();
}

std::vector<Role> Layout::roles() const {
  std::vector<Role> taken(meanings.size(), Role::ignore);
  const auto take = [&](Column column, std::optional<Role> role = {}) {
    if (column) taken[*column] = role.value_or(role_of(meanings[*column]));
  };
  for (std::size_t i = 0; i < meanings.size() && !problem.empty(); ++i) {
    if (!meanings[i].vague) take(i);
  }
  for (const Column column : {offer, choice, first_door, final_door, car_door, frequency, counts.wins, counts.losses,
                              switched.wins, switched.losses, stayed.wins, stayed.losses}) {
    take(column);
  }
  take(name, Role::name);
  take(counts.games, Role::games);
  take(result, yes_is_win ? Role::result : Role::losses);
  take(switched.games, Role::switch_games);
  take(stayed.games, stayed.games == switched.games ? Role::games : Role::stay_games);
  return taken;
}

void lay_out(Layout& layout) {
  layout.name = layout.first(Meaning::name);
  layout.offer = sole(layout, Meaning::offer);
  const bool wide = std::ranges::any_of(
      layout.meanings, [](const Heading& heading) { return heading.choice && heading.meaning != Meaning::choice; });
  wide ? lay_out_strategies(layout) : lay_out_choices(layout);
}

}  // namespace monty::tallies
