#include "classroom/tallies/tally_layout.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/messages.h"
#include "core/text.h"

namespace monty::tallies {
namespace {

Column sole(Layout& layout, Meaning meaning, std::optional<Event> event = {}) {
  const auto columns = layout.all(meaning, event);
  if (columns.size() > 1) {
    layout.object(columns[1], tr("it means the same as column {heading}; remove or rename one of them",
                                 quote(layout.headings[columns[0]])));
  }
  return columns.empty() ? Column() : columns.front();
}

void insist_on_both(Layout& layout, const CountColumns& counts) {
  const TableKind& kind = *layout.kind;
  if (counts.wins && !counts.games && !counts.losses) {
    layout.object(*counts.wins, kind.has_strategies
                                    ? tr("these wins have no column of games to go with them; add one")
                                    : tr("these times have no column of trials to go with them; add one"));
  } else if (!counts.wins && (counts.games || counts.losses)) {
    layout.object(counts.games ? *counts.games : *counts.losses,
                  kind.has_strategies ? tr("there is no column of wins to go with it; add one")
                                      : tr("there is no column of times to go with it; add one"));
  }
}

CountColumns counts_of(Layout& layout, Event event) {
  CountColumns counts{sole(layout, Meaning::wins, event), sole(layout, Meaning::games, event),
                      sole(layout, Meaning::losses, event)};
  if (counts.wins && !counts.games && !counts.losses) {
    // As in "switch wins, out of" or "switched, won by switching".
    const auto next = *counts.wins + 1;
    const bool out_of = next < layout.meanings.size() && role_of(layout.meanings[next]) == Role{Meaning::games};
    counts.games = out_of ? next : sole(layout, Meaning::choice, event);
  }
  return counts;
}

/// A misspelt heading must not quietly halve the results.
void insist_on_absence(Layout& layout, Event absent) {
  const Row wanted = layout.kind->headings();
  const std::string first = quote(wanted[1]);
  const std::string last = quote(wanted.back());
  for (std::size_t i = 0; i < layout.meanings.size(); ++i) {
    const Heading& heading = layout.meanings[i];
    if (heading.event == absent || (heading.meaning == Meaning::wins && !heading.event && !heading.vague))
      layout.object(i, tr("it is unclear what it counts; use headings such as {first} and {last}", first, last));
  }
  if (layout.first(Meaning::wins)) return;
  layout.object(0, layout.kind->has_strategies
                       ? tr("no column holds the wins; use headings such as {first} and {last}", first, last)
                       : tr("no column holds the times; use headings such as {first} and {last}", first, last));
}

void lay_out_events(Layout& layout) {
  const bool has_outcomes = layout.shape == Shape::both_outcomes;
  const auto games = layout.all(Meaning::games);
  for (Event event = 0; event < layout.tallies.size(); ++event) {
    CountColumns& counts = layout.tallies[event] = counts_of(layout, event);
    if (has_outcomes) {
      counts = {counts.wins};
    } else if (counts.wins && games.size() == 1 && layout.meanings[games[0]].is_shared) {
      counts.games = games[0];
    }
  }
  if (has_outcomes) {
    layout.frequency = sole(layout, Meaning::frequency);
    return;
  }
  for (const CountColumns& counts : layout.tallies) insist_on_both(layout, counts);
  for (Event event = 0; event < layout.tallies.size(); ++event) {
    if (!layout.tallies[event].wins) insist_on_absence(layout, event);
  }
  if (layout.meanings.empty()) return;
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
  const Column stayed = layout.first(Meaning::choice, staying);
  if (stayed && layout.first(Meaning::choice, switching)) {
    // Translators: the words in quotes are looked for in files, so keep them in English.
    layout.object(*stayed, tr("it could hold wins or games; use the headings 'stay wins' and 'stay games'"));
  }
  layout.choice = sole(layout, Meaning::choice);
  if (layout.choice) layout.choice_asked = layout.meanings[*layout.choice].event;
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
    // Translators: the words in quotes are looked for in files, so keep them in English.
    layout.object(outcome.value_or(0), tr("nothing says which strategy was played; add a column 'strategy'"));
  } else if (!outcome) {
    // Translators: the words in quotes are looked for in files, so keep them in English.
    layout.object(*strategy, tr("nothing says how the games ended; add a column 'result', or 'wins' and 'games'"));
  }
}

}  // namespace

std::string may_be_a_count(const TableKind& kind) {
  // Translators: the words in quotes are looked for in files, so keep them in English.
  return kind.has_strategies ? tr("these numbers may say how many games each row stands for; head the column 'count' "
                                  "if they do, or else remove it")
                             : tr("these numbers may say how many trials each row stands for; head the column 'count' "
                                  "if they do, or else remove it");
}

std::string Layout::place(std::size_t row_number, std::size_t column) const {
  const auto heading = cell_at(headings, column);
  return tr("row {row}, column {column}", row_number, heading.empty() ? std::to_string(column + 1) : quote(heading));
}

void Layout::object(std::size_t column, std::string_view cause) {
  if (problem.empty()) problem = fmt::format("{}: {}", place(heading_row, column), cause);
}

std::vector<std::size_t> Layout::all(Meaning meaning, std::optional<Event> of_event) const {
  for (const bool vague : {false, true}) {
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < meanings.size(); ++i) {
      const Heading& heading = meanings[i];
      if (heading.meaning == meaning && heading.vague == vague && (!of_event || heading.event == of_event)) {
        columns.push_back(i);
      }
    }
    if (!columns.empty()) return columns;
  }
  return {};
}

Column Layout::first(Meaning meaning, std::optional<Event> of_event) const {
  const auto columns = all(meaning, of_event);
  return columns.empty() ? Column() : columns.front();
}

std::vector<Role> Layout::roles() const {
  std::vector<Role> taken(meanings.size());
  const auto take = [&](Column column, std::optional<Role> role = {}) {
    if (column) taken[*column] = role.value_or(role_of(meanings[*column]));
  };
  for (std::size_t i = 0; i < meanings.size() && !problem.empty(); ++i) {
    if (!meanings[i].vague) take(i);
  }
  for (const Column column : {offer, choice, first_door, final_door, car_door, frequency, counts.wins, counts.losses})
    take(column);
  take(name, Role{Meaning::name});
  take(counts.games, Role{Meaning::games});
  take(result, Role{yes_is_win ? Meaning::result : Meaning::losses});
  for (Event event = 0; event < tallies.size(); ++event) {
    const auto [wins, games, losses] = tallies[event];
    take(wins);
    take(losses);
    take(games, games && meanings[*games].is_shared ? Role{Meaning::games} : Role{Meaning::games, event});
  }
  return taken;
}

void lay_out(Layout& layout) {
  layout.name = layout.first(Meaning::name);
  layout.offer = sole(layout, Meaning::offer);
  layout.tallies.resize(layout.kind->columns.size());
  const bool wide = !layout.kind->has_strategies || std::ranges::any_of(layout.meanings, [](const Heading& heading) {
    return heading.event && heading.meaning != Meaning::choice;
  });
  wide ? lay_out_events(layout) : lay_out_choices(layout);
}

}  // namespace monty::tallies
