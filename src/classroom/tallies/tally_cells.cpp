// Headings alone leave much open: "n" may number the rows or count games, and "Car" may hold a door or a result.
// These rules look at the cells below. Where the cells could mean two things as well, they object.
#include <algorithm>
#include <set>
#include <utility>

#include "classroom/tallies/tally_layout.h"
#include "core/messages.h"

namespace monty::tallies {
namespace {

bool is_result(std::string_view cell) { return result_in(cell).has_value(); }
bool is_worded_result(std::string_view cell) { return is_result(cell) && !count_in(cell, ','); }

Column headed(const Layout& layout, std::string_view text) {
  const auto found = std::ranges::find(layout.headings, text);
  return found == layout.headings.end() ? Column() : found - layout.headings.begin();
}

void take_as(Layout& layout, Column column, Heading heading) {
  if (column && !layout.meanings[*column].named) layout.meanings[*column] = heading;
}

/// What `simulate doors` writes with --log and --csv, and what its chart exports.
void weigh_own_files(Layout& layout) {
  const auto has = [&](std::string_view text) { return headed(layout, text).has_value(); };
  if (has("switch_to") && has("outcome") && (has("switch_wins") || has("stay_wins"))) {
    for (const char* text : {"car", "pick", "opened", "switch_to", "random_wins"})
      take_as(layout, headed(layout, text), heading_for({Meaning::ignored}));
    take_as(layout, headed(layout, "outcome"), {Meaning::offer});
    layout.shape = Shape::both_outcomes;
  } else if (has("trials") && has("strategy") && has("estimate") && (has("games") || has("games with an offer"))) {
    take_as(layout, headed(layout, "trials"), {Meaning::ignored});
    take_as(layout, headed(layout, "seed"), {Meaning::name});
    take_as(layout, headed(layout, "out_of"), {Meaning::offer});
    layout.shape = Shape::report;
  }
}

/// One door is enough, so that a slip among them is refused in its own row.
bool holds_doors(const Layout& layout, const Sample& sample, std::size_t column) {
  const Heading& heading = layout.meanings[column];
  const bool may_hold_results = heading.as_door == Meaning::car_door && heading.is_used();
  const auto is_something_else = [&](std::string_view cell) {
    return may_hold_results ? is_worded_result(cell) : choice_in(Words(cell)).has_value();
  };
  const auto starts_with_door = [](std::string_view cell) {
    return door_in(cell) || door_in(cell.substr(0, cell.find(' ')));
  };
  return !sample.any(column, is_something_else) && sample.any(column, starts_with_door);
}

/// Doors say what no other column does: the strategy, from the first and the final one, and the result from the car's.
void weigh_doors(Layout& layout, const Sample& sample) {
  const auto door = [&](Meaning meaning) {
    if (const Column named = layout.first(meaning)) return named;
    Column found;
    for (std::size_t i = 0; i < layout.meanings.size(); ++i) {
      if (layout.meanings[i].as_door != meaning || !holds_doors(layout, sample, i)) continue;
      if (found) return Column();
      found = i;
    }
    return found;
  };
  const Column final_door = door(Meaning::final_door);
  if (!final_door) return;
  const Column first_door = door(Meaning::first_door);
  const Column car_door = door(Meaning::car_door);
  const auto has_other = [&](Meaning meaning) {
    return std::ranges::any_of(layout.all(meaning), [&](std::size_t column) {
      return column != first_door && column != final_door && column != car_door;
    });
  };
  const bool has_choice = has_other(Meaning::choice);
  const bool has_result = has_other(Meaning::result) || has_other(Meaning::wins) || has_other(Meaning::losses);
  // A bare "Car" over nothing but 1 and 0.
  const bool may_be_result = car_door && layout.meanings[*car_door].is_used() && !layout.meanings[*car_door].named &&
                             sample.all(car_door, is_result);
  if (has_choice && (has_result || may_be_result)) return;
  if (!has_result && may_be_result)
    // Translators: the words in quotes are looked for in files, so keep them in English.
    layout.object(*car_door, tr("it could hold a door or a result; head it 'car door' or 'won'"));
  take_as(layout, first_door, {Meaning::first_door});
  take_as(layout, final_door, {Meaning::final_door});
  take_as(layout, car_door, {Meaning::car_door});
}

/// "Result if switched" and "Result if stayed", or a bare "Switch" and "Stay" over wins and losses.
void weigh_pair_of_results(Layout& layout, const Sample& sample) {
  for (const Meaning meaning : {Meaning::result, Meaning::choice}) {
    const auto pair = layout.all(meaning);
    if (pair.size() != 2) continue;
    const auto choice = [&](std::size_t column) { return choice_in(Words(layout.headings[column])); };
    const auto holds_results = [&](std::size_t column) {
      return choice(column) && sample.all(column, [&](std::string_view cell) {
        return meaning == Meaning::result ? is_result(cell) : win_in(Words(cell)).has_value();
      });
    };
    if (!std::ranges::all_of(pair, holds_results) || choice(pair[0]) == choice(pair[1])) continue;
    for (const std::size_t column : pair) take_as(layout, column, {Meaning::wins, choice(column)});
  }
}

/// Each strategy has its wins, but neither has games of its own.
void weigh_bare_wins(Layout& layout, const Sample& sample) {
  const Column switched = layout.first(Meaning::wins, switching);
  const Column stayed = layout.first(Meaning::wins, staying);
  const auto is_of_a_strategy = [](const Heading& heading) { return heading.event.has_value(); };
  if (!switched || !stayed || std::ranges::count_if(layout.meanings, is_of_a_strategy) > 2) return;
  auto games = layout.all(Meaning::games);
  if (games.size() > 1) return;
  const bool hold_results = sample.all(switched, is_result) && sample.all(stayed, is_result);
  if (hold_results && (games.empty() || !layout.meanings[games[0]].named)) {
    const auto numbers = games.empty() ? std::vector<std::uint64_t>() : sample.counts(games[0]);
    const bool is_worded = sample.all(switched, is_worded_result);
    if (games.empty() || is_worded || (numbers.size() > 2 && are_row_numbers(numbers))) {
      layout.shape = Shape::both_outcomes;
    } else {
      layout.object(
          games[0],
          // Translators: the words in quotes are looked for in files, so keep them in English.
          tr("it could be the games of a group, or how many games went this way; head it 'count', or give each "
             "strategy its games"));
    }
    return;
  }
  if (games.empty()) games = layout.all(Meaning::frequency);
  if (games.size() != 1) return;

  Heading& heading = layout.meanings[games[0]];
  const auto numbers = sample.counts(games[0]);
  const bool are_same_games = std::ranges::all_of(sample.rows(), [&](const Row* row) {
    const auto count = [&](Column column) { return count_in(cell_at(*row, column), ',').value_or(0); };
    return count(switched) + count(stayed) == count(games[0]);
  });
  if (!heading.named && numbers.size() > 2 && are_row_numbers(numbers)) {
    layout.object(games[0], tr("these look like running totals; keep only the last row"));
  } else if (!heading.named && !are_same_games && Words(layout.headings[games[0]]).has("total totals")) {
    layout.object(games[0],
                  tr("it could be the games of each strategy or of both together; give each strategy its games"));
  }
  heading = {.meaning = Meaning::games, .named = heading.named, .is_shared = true};
}

/// How many different rows there are, going by the group, the strategy and these columns.
std::size_t ways_in(const Layout& layout, const Sample& sample, std::vector<Column> columns) {
  columns.insert(columns.end(), {layout.first(Meaning::name), layout.first(Meaning::choice),
                                 layout.first(Meaning::first_door), layout.first(Meaning::final_door)});
  std::set<Row> ways;
  for (const Row* row : sample.rows()) {
    Row way;
    for (const Column column : columns) way.push_back(folded(cell_at(*row, column)));
    ways.insert(std::move(way));
  }
  return ways.size();
}

/// "Won" beside "n" may be a number of wins, or the result of that many games.
void weigh_wins(Layout& layout, const Sample& sample) {
  const auto wins = layout.all(Meaning::wins);
  if (wins.size() != 1 || layout.meanings[wins[0]].event || layout.meanings[wins[0]].named) return;
  if (layout.first(Meaning::result) || layout.first(Meaning::losses) || !sample.all(wins[0], is_result)) return;
  if (!sample.all(wins[0], is_worded_result)) {
    // Ones and zeros are results if each strategy has a row for its wins and one for its losses.
    const auto rows = sample.rows().size();
    const bool comes_in_pairs = ways_in(layout, sample, {wins[0]}) == rows && ways_in(layout, sample, {}) < rows;
    const auto games = sample.counts(layout.first(Meaning::games));
    const bool numbers_rows = games.size() > 4 && are_row_numbers(games) && games.back() > 1;
    if (!comes_in_pairs && !numbers_rows) return;
    if (Words(layout.headings[wins[0]]).has("wins cars") && !numbers_rows) {
      if (games.empty() || std::ranges::max(games) == 1) return;
      return layout.object(
          // Translators: the words in quotes are looked for in files, so keep them in English.
          wins[0], tr("it could hold numbers of wins, or results; head it 'result', or give each strategy one row"));
    }
  }
  take_as(layout, wins[0], {Meaning::result});
}

/// Beside a result, "n", "games" or "total" may say how many games went that way, or number the rows.
void weigh_frequency(Layout& layout, const Sample& sample) {
  std::vector<Column> outcomes{layout.first(Meaning::result), layout.first(Meaning::car_door)};
  if (layout.shape == Shape::both_outcomes) {
    outcomes = {layout.first(Meaning::wins, switching), layout.first(Meaning::wins, staying)};
  }
  const Column frequency = layout.first(Meaning::frequency);
  if (frequency && !layout.meanings[*frequency].vague) return;
  const bool has_outcome = outcomes[0] || outcomes[1];
  if (!has_outcome) outcomes = {layout.first(Meaning::wins), layout.first(Meaning::losses)};
  const bool has_repeats = ways_in(layout, sample, outcomes) < sample.rows().size();

  for (std::size_t column = 0; column < layout.meanings.size(); ++column) {
    Heading& heading = layout.meanings[column];
    const bool is_games = has_outcome && heading.meaning == Meaning::games && !heading.event;
    if (!is_games && heading.meaning != Meaning::frequency) continue;
    const auto numbers = sample.counts(column);
    const bool is_all_ones = std::ranges::all_of(numbers, [](std::uint64_t number) { return number == 1; });
    const bool is_n = letters_of(layout.headings[column]) == "n";
    if (heading.named) {
      heading.meaning = Meaning::frequency;
    } else if (has_repeats && (is_all_ones || are_row_numbers(numbers) || std::ranges::is_sorted(numbers))) {
      heading = {Meaning::ignored};
    } else if (numbers.empty()) {
      // A slip in a column of counts must be named, but a column of remarks is no column of counts.
      heading = {sample.any(column, stands_for_count) ? Meaning::frequency : Meaning::ignored};
    } else {
      if (has_repeats ? !is_n : !is_all_ones && are_row_numbers(numbers))
        layout.object(column, may_be_a_count(*layout.kind));
      heading = {Meaning::frequency};
    }
  }
}

/// "Match" over yes and no. Ones and zeros could be counts that lack their trials, and ticks alone hide the misses.
bool holds_outcomes(const Layout& layout, const Sample& sample) {
  const auto wins = layout.all(Meaning::wins);
  const auto is_no = [](std::string_view cell) { return result_in(cell) == false; };
  return !wins.empty() && std::ranges::all_of(wins, [&](std::size_t column) {
    return layout.meanings[column].event && sample.all(column, is_worded_result) && sample.any(column, is_no);
  });
}

/// Every event is counted over the same trials, so one column of them serves all.
void share_trials(Layout& layout, const Sample& sample) {
  const auto games = layout.all(Meaning::games);
  if (games.size() != 1 || layout.meanings[games[0]].event) return;
  layout.meanings[games[0]].is_shared = true;
  const auto adds_up_events = [&](const Row* row) {
    const auto count = [&](Column column) { return count_in(cell_at(*row, column), ',').value_or(0); };
    std::uint64_t sum = 0;
    for (const std::size_t column : layout.all(Meaning::wins)) sum += count(column);
    return sum == count(games[0]);
  };
  if (layout.meanings[games[0]].vague && std::ranges::all_of(sample.rows(), adds_up_events))
    // Translators: the words in quotes are looked for in files, so keep them in English.
    layout.object(games[0], tr("it could be the trials, or the other columns added up; head it 'trials'"));
}

void weigh_events(Layout& layout, const Sample& sample) {
  const auto give_sole_event = [&](Meaning meaning) {
    for (Heading& heading : layout.meanings) {
      if (heading.meaning == meaning && layout.kind->columns.size() == 1) heading.event = 0;
    }
  };
  give_sole_event(Meaning::wins);
  if (holds_outcomes(layout, sample)) {
    layout.shape = Shape::both_outcomes;
    return weigh_frequency(layout, sample);
  }
  give_sole_event(Meaning::games);
  give_sole_event(Meaning::losses);
  share_trials(layout, sample);
  for (Heading& heading : layout.meanings) {
    if (heading.meaning == Meaning::frequency) heading = {Meaning::ignored};
  }
}

}  // namespace

void weigh_cells(Layout& layout, const Sample& sample) {
  if (!layout.kind->has_strategies) return weigh_events(layout, sample);
  weigh_own_files(layout);
  if (layout.shape != Shape::row_a_group) return;
  weigh_pair_of_results(layout, sample);
  weigh_bare_wins(layout, sample);
  const bool is_by_strategy = layout.first(Meaning::wins, switching) || layout.first(Meaning::wins, staying);
  if (!is_by_strategy) {
    weigh_doors(layout, sample);
    weigh_wins(layout, sample);
  }
  if (!is_by_strategy || layout.shape == Shape::both_outcomes) weigh_frequency(layout, sample);
}

}  // namespace monty::tallies
