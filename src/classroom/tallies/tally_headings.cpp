#include "classroom/tallies/tally_headings.h"

#include <algorithm>
#include <string>

#include "core/text.h"

namespace monty::tallies {
namespace {

/// It is worked out from the counts, or says what someone thought of them.
bool is_comment(const Words& words) {
  return words.has(
             "percent percentage pct rate ratio fraction proportion share probability chance odds average mean") ||
         words.has("expected predicted prediction think vote why notes note comment comments size cumulative running");
}

/// A heading that says nothing of the experiment.
Heading by_common_words(const Words& words) {
  if (words.has("group groups pair pairs team teams")) return {Meaning::name};
  if (words.has("name names student students pupil player players partners table who")) {
    return {Meaning::name, {}, true};
  }
  if (words.only("number num cases occurrences observations obs tally")) return {Meaning::frequency, {}, true};
  const bool is_no_count =
      words.has("id index timestamp time date day year age grade class period room seed perc prop");
  return {is_no_count ? Meaning::ignored : Meaning::unknown};
}

/// A heading with a word from outside the table's own, such as "longest run" or "left edge", is never taken for counts.
Heading by_event_words(const TableKind& kind, const Words& words) {
  const std::string fillers = "number num no n of the in all total totals count ";
  const std::string trials = "trials games played plays tries attempts rounds out ";
  const auto event = event_in(kind, words);
  const std::string own = event ? vocabulary_of(kind.columns[*event]) : "";
  if (words.only(fillers + trials + kind.trial_words) && !words.only(fillers + own)) return {Meaning::games};
  if (event && !words.has("name")) {
    const std::string denials = "not non without miss misses failures didn t ";
    const std::string links = "a at with where was were is are had did how many times hits wins successes ";
    const std::string title = lower(kind.columns[*event].english_title());
    if (!words.only(fillers + trials + denials + links + join({kind.trial_words, own, title}, " ")))
      return {Meaning::unknown, event};
    const bool says_no = words.has("no") && !words.has_after("no", "of");
    if (says_no || words.has(denials)) return {Meaning::losses, event};
    return {words.has(trials) && !words.has("with where in") ? Meaning::games : Meaning::wins, event};
  }
  if (words.only("total totals n")) return {Meaning::games, {}, true};
  if (words.only("count counts freq frequency frequencies")) return {Meaning::frequency};
  if (words.only(fillers)) return by_common_words(words);
  if (words.only(fillers + "times hits wins won successes")) return {Meaning::wins};
  if (words.only(fillers + "misses losses lost failures")) return {Meaning::losses};
  return by_common_words(words);
}

Heading by_strategy_words(const Words& words) {
  const auto choice = choice_in(words);
  const bool strategic = words.has(switch_words) || words.has(stay_words);
  if (!strategic && words.has("door doors behind position location") && !words.has("what did"))
    return {Meaning::ignored};
  if (words.has_after("not t", win_words)) return {strategic ? Meaning::ignored : Meaning::losses};
  if (words.has("result results outcome prize")) return {Meaning::result};
  if (words.has(win_words) && words.has(loss_words)) return {Meaning::result};
  if (words.has(win_words)) return {Meaning::wins, choice};
  if (words.has(loss_words)) return {Meaning::losses, choice};
  if (words.has("correct")) return {Meaning::wins, choice, true};
  if (words.has("games played plays trials tries attempts rounds total totals out") || words.only("n of")) {
    return {Meaning::games, choice, words.only("total totals")};
  }
  if (words.has("count counts freq frequency frequencies times n"))
    return {choice ? Meaning::games : Meaning::frequency, choice};
  if (strategic) return {Meaning::choice, choice};
  if (words.has("strategy")) return {Meaning::choice};
  if (words.has("choice decision action method move")) return {Meaning::choice, {}, !words.has("decision")};
  if (words.has_after("you", "do")) return {Meaning::choice, {}, true};
  if (words.has("get got behind")) return {Meaning::result, {}, true};
  return by_common_words(words);
}

Meaning door_meaning(const Words& words) {
  if (words.has(switch_words) || words.has(stay_words) || words.has("host opened open revealed"))
    return Meaning::unknown;
  const bool is_pick = words.has("door choice pick picked guess selection selected choose chose chosen") ||
                       words.only("first initial original final second last");
  if (is_pick && words.has("final finally second 2nd last")) return Meaning::final_door;
  if (is_pick && words.has("first initial initially original 1st")) return Meaning::first_door;
  const bool is_place = words.has("door position location where") && !words.has("what did");
  if (words.has("car prize winning correct") && (is_place || words.only("car prize"))) return Meaning::car_door;
  return words.only("pick picked guess choice chosen door") ? Meaning::first_door : Meaning::unknown;
}

bool is_aside(const Row& row) {
  const Label label = label_of(cell_at(row, 0));
  if (label == Label::total || label == Label::statistic) return true;
  const bool is_alone = row.empty() || std::all_of(row.begin() + 1, row.end(), is_blank);
  return is_alone && !result_in(cell_at(row, 0));
}

}  // namespace

std::string_view cell_at(const Row& row, Column column) {
  return column && *column < row.size() ? bare(row[*column]) : std::string_view();
}

Heading understand(const TableKind& kind, std::string_view text) {
  const Words words(text);
  if (!kind.has_strategies) return is_comment(words) ? Heading{Meaning::ignored} : by_event_words(kind, words);
  Heading heading = is_comment(words) ? Heading{Meaning::ignored} : by_strategy_words(words);
  heading.as_door = door_meaning(words);
  if (heading.meaning == Meaning::unknown && heading.as_door != Meaning::unknown) heading.meaning = Meaning::ignored;
  return heading;
}

Heading heading_for(Role role) { return {.meaning = role.meaning, .event = role.event, .named = true}; }

Role role_of(const Heading& heading) { return heading.is_used() ? Role{heading.meaning, heading.event} : Role(); }

Sample::Sample(const Row& headings, std::span<const Row> below) {
  for (const Row& row : below) {
    if (row != headings && !is_aside(row)) rows_.push_back(&row);
  }
}

bool Sample::all(Column column, const std::function<bool(std::string_view)>& passes) const {
  bool has_any = false;
  for (const Row* row : rows_) {
    const auto cell = cell_at(*row, column);
    if (is_blank(cell)) continue;
    if (!passes(cell)) return false;
    has_any = true;
  }
  return has_any;
}

bool Sample::any(Column column, const std::function<bool(std::string_view)>& passes) const {
  return std::ranges::any_of(rows_, [&](const Row* row) { return passes(cell_at(*row, column)); });
}

std::vector<std::uint64_t> Sample::counts(Column column) const {
  std::vector<std::uint64_t> numbers;
  const bool are_counts = all(column, [&](std::string_view cell) {
    const auto count = count_in(cell, ',');
    if (count) numbers.push_back(*count);
    return count.has_value();
  });
  return are_counts ? numbers : std::vector<std::uint64_t>();
}

bool are_row_numbers(std::span<const std::uint64_t> numbers) {
  if (numbers.empty()) return false;
  const bool from_start = numbers.front() <= 1;
  const auto breaks = [&](std::uint64_t above, std::uint64_t number) {
    const bool repeats_or_restarts = from_start && (number == above || number == numbers.front());
    return number != above + 1 && !repeats_or_restarts;
  };
  return (from_start || numbers.size() > 2) && std::ranges::adjacent_find(numbers, breaks) == numbers.end();
}

}  // namespace monty::tallies
