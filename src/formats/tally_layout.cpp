#include "formats/tally_layout.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <vector>

#include "core/error.h"
#include "core/text.h"

namespace monty::tallies {
namespace {

/// How many rows that are not blank may come above the headings.
constexpr std::size_t deepest_headings = 50;

enum class Meaning { none, name, choice, result, wins, games, losses, frequency };

struct Heading {
  Meaning meaning = Meaning::none;
  std::optional<Choice> choice;
  /// A vague heading such as "Choice" gives way to a plain one such as "Strategy".
  bool vague = false;
};

Heading understand(std::string_view text) {
  const Words words(text);
  const auto choice = choice_in(words);
  if (words.has("percent percentage pct rate ratio fraction proportion share probability chance odds average mean") ||
      words.has("expected predicted prediction think vote why notes note comment comments size cumulative running")) {
    return {};
  }
  const bool strategic = words.has(switch_words) || words.has(stay_words);
  if (!strategic && words.has("door doors behind position location") && !words.has("what did")) return {};
  if (words.has_after("not t", win_words)) return {strategic ? Meaning::none : Meaning::losses};
  if (words.has("result results outcome prize")) return {Meaning::result};
  if (words.has(win_words) && words.has(loss_words)) return {Meaning::result};
  if (words.has(win_words)) return {Meaning::wins, choice};
  if (words.has(loss_words)) return {Meaning::losses, choice};
  if (words.has("games played plays trials tries attempts rounds total totals out") || words.only("n of")) {
    return {Meaning::games, choice, words.only("total totals")};
  }
  if (words.has("count frequency times n")) return {choice ? Meaning::games : Meaning::frequency, choice};
  if (strategic) return {Meaning::choice, choice};
  if (words.has("strategy")) return {Meaning::choice};
  if (words.has("choice decision action method move")) return {Meaning::choice, {}, !words.has("decision")};
  if (words.has_after("you", "do")) return {Meaning::choice, {}, true};
  if (words.has("get got behind")) return {Meaning::result, {}, true};
  if (words.has("group groups pair pairs team teams")) return {Meaning::name};
  if (words.has("name names student students pupil player players partners table who")) {
    return {Meaning::name, {}, true};
  }
  return {};
}

/// One row taken as the headings, and how well that works.
class Candidate {
 public:
  Candidate(Row cells, std::size_t row_number, char separator) {
    for (const auto& cell : cells) meanings_.push_back(understand(cell));
    layout_ = {separator, row_number, std::move(cells)};
    understood_ = std::ranges::count_if(meanings_, [](Heading heading) { return heading.meaning != Meaning::none; });
    layout_.name = first(Meaning::name);
    const bool wide = std::ranges::any_of(
        meanings_, [](Heading heading) { return heading.choice && heading.meaning != Meaning::choice; });
    wide ? lay_out_groups() : lay_out_choices();
  }

  /// A title can pass for headings, and so can a game such as "Switch,Win". The row below tells.
  void compare_with(const Row& below) {
    const auto is_count = [&](Column column) { return count_in(cell_at(below, column), ',').has_value(); };
    const auto choice = cell_at(below, layout_.choice);
    borne_out_ = is_count(layout_.switched.wins) || is_count(layout_.stayed.wins) || choice_in(Words(choice)) ||
                 yes_or_no(choice);
    if (is_game(layout_.headings) && (below.empty() || is_game(below))) understood_ = 0;
  }

  bool is_plausible() const { return understood_ >= 2; }
  bool is_sound() const { return is_plausible() && problem_.empty(); }
  bool is_certain() const { return is_sound() && borne_out_; }

  /// Of two that are certain the higher wins, since the other can only be text within a cell.
  auto merit() const {
    const auto height = is_certain() ? -static_cast<std::ptrdiff_t>(layout_.heading_row) : 0;
    return std::tuple(is_certain(), height, borne_out_, understood_, is_sound());
  }

  Layout layout() const {
    if (!problem_.empty()) throw InputError(problem_);
    return layout_;
  }

 private:
  bool is_game(const Row& row) const {
    const auto choice = cell_at(row, layout_.choice);
    const bool asks = choice.ends_with('?') || Words(choice).has("you");
    return !asks && choice_in(Words(choice)) && win_in(Words(cell_at(row, layout_.result)));
  }

  void object(std::size_t column, std::string_view cause) {
    if (problem_.empty()) problem_ = fmt::format("{}: {}", layout_.place(layout_.heading_row, column), cause);
  }

  std::vector<std::size_t> all(Meaning meaning, std::optional<Choice> choice = {}) const {
    for (const bool vague : {false, true}) {
      std::vector<std::size_t> columns;
      for (std::size_t i = 0; i < meanings_.size(); ++i) {
        const Heading& heading = meanings_[i];
        if (heading.meaning == meaning && heading.vague == vague && (!choice || heading.choice == choice)) {
          columns.push_back(i);
        }
      }
      if (!columns.empty()) return columns;
    }
    return {};
  }

  Column first(Meaning meaning) const {
    const auto columns = all(meaning);
    return columns.empty() ? Column() : columns.front();
  }

  Column sole(Meaning meaning, std::optional<Choice> choice = {}) {
    const auto columns = all(meaning, choice);
    if (columns.size() > 1) {
      object(columns[1], fmt::format("it means the same as column {}; remove or rename one of them",
                                     quote(layout_.headings[columns[0]])));
    }
    return columns.empty() ? Column() : columns.front();
  }

  void insist_on_both(const CountColumns& counts) {
    if (counts.wins && !counts.games && !counts.losses) {
      object(*counts.wins, "these wins have no column of games to go with them; add one");
    } else if (!counts.wins && (counts.games || counts.losses)) {
      object(counts.games ? *counts.games : *counts.losses, "there is no column of wins to go with it; add one");
    }
  }

  CountColumns counts_of(Choice choice) {
    CountColumns counts{sole(Meaning::wins, choice), sole(Meaning::games, choice), sole(Meaning::losses, choice)};
    if (counts.wins && !counts.games && !counts.losses) {
      // As in "switch wins, out of" or "switched, won by switching".
      const auto next = *counts.wins + 1;
      const bool out_of = next < meanings_.size() && meanings_[next].meaning == Meaning::games;
      counts.games = out_of && !meanings_[next].choice ? next : sole(Meaning::choice, choice);
    }
    insist_on_both(counts);
    return counts;
  }

  /// A misspelt heading must not quietly halve the results.
  void insist_on_one_strategy() {
    const Choice absent = layout_.switched.wins ? Choice::stayed : Choice::switched;
    for (std::size_t i = 0; i < meanings_.size(); ++i) {
      if (meanings_[i].choice == absent || (meanings_[i].meaning == Meaning::wins && !meanings_[i].choice)) {
        object(i, "it is unclear what it counts; use headings such as 'switch wins' and 'stay games'");
      }
    }
  }

  void lay_out_groups() {
    layout_.switched = counts_of(Choice::switched);
    layout_.stayed = counts_of(Choice::stayed);
    if (!layout_.switched.wins || !layout_.stayed.wins) insist_on_one_strategy();
    if (!layout_.name && meanings_.front().meaning == Meaning::none) layout_.name = 0;
  }

  void lay_out_choices() {
    const auto staying = all(Meaning::choice, Choice::stayed);
    if (!staying.empty() && !all(Meaning::choice, Choice::switched).empty()) {
      object(staying.front(), "it could hold wins or games; use the headings 'stay wins' and 'stay games'");
    }
    layout_.choice = sole(Meaning::choice);
    if (layout_.choice) layout_.choice_asked = meanings_[*layout_.choice].choice;
    layout_.result = sole(Meaning::result);
    const Column frequency = sole(Meaning::frequency);
    if (!layout_.result) layout_.counts = {sole(Meaning::wins), sole(Meaning::games), sole(Meaning::losses)};
    auto& [wins, games, losses] = layout_.counts;
    if (!games && wins && Words(layout_.headings[*wins]).has("wins cars")) games = frequency;

    if (games || (wins && losses)) {
      layout_.shape = Shape::row_a_strategy;
      insist_on_both(layout_.counts);
    } else {
      layout_.shape = Shape::row_a_game;
      layout_.frequency = frequency;
      layout_.yes_is_win = !losses;
      if (!layout_.result) layout_.result = wins ? wins : losses;
    }
    const Column outcome = layout_.result ? layout_.result : wins;
    if (!layout_.choice) {
      object(outcome.value_or(0), "nothing says which strategy was played; add a column 'strategy'");
    } else if (!outcome) {
      object(*layout_.choice, "nothing says how the games ended; add a column 'result', or 'wins' and 'games'");
    }
  }

  Layout layout_;
  std::vector<Heading> meanings_;
  std::ptrdiff_t understood_ = 0;
  bool borne_out_ = false;
  std::string problem_;
};

/// The first rows of a file, as one separator splits them.
struct Top {
  char separator = ',';
  Table rows;
  std::vector<std::size_t> row_numbers;
  /// Why reading stopped early. With the wrong separator that is no fault of the file's.
  std::string problem;
};

Top read_top(std::string_view text, char separator) {
  Top top{separator};
  try {
    for (CsvReader reader(text, separator); top.rows.size() <= deepest_headings && reader.next();) {
      top.rows.push_back(reader.row());
      top.row_numbers.push_back(reader.row_number());
    }
  } catch (const InputError& error) {
    top.problem = error.what();
  }
  return top;
}

/// Joins headings of two rows, where "Switch" and "Stay" are merged cells above "Wins" and "Games".
Row under(const Row& above, Row headings) {
  std::string_view strategy;
  for (std::size_t i = 0; i < headings.size(); ++i) {
    const auto upper = cell_at(above, i);
    if (!upper.empty()) strategy = choice_in(Words(upper)) ? upper.substr(0, 100) : "";
    headings[i] = trim(fmt::format("{} {}", strategy.empty() ? upper : strategy, headings[i]));
  }
  return headings;
}

bool spans_strategies(const Row& row) {
  return std::ranges::count_if(row, [](const std::string& cell) { return choice_in(Words(cell)).has_value(); }) == 2;
}

void consider(const Top& top, std::optional<Candidate>& best) {
  for (std::size_t i = 0; i < top.rows.size(); ++i) {
    const auto weigh = [&](Row headings) {
      Candidate candidate(std::move(headings), top.row_numbers[i], top.separator);
      candidate.compare_with(i + 1 < top.rows.size() ? top.rows[i + 1] : Row());
      if (candidate.is_plausible() && (!best || candidate.merit() > best->merit())) best = std::move(candidate);
    };
    if (best && best->is_certain() && best->layout().heading_row < top.row_numbers[i]) return;
    if (std::ranges::count_if(top.rows[i], [](const std::string& cell) { return is_digits(cell); }) > 1) continue;
    weigh(top.rows[i]);
    if (i > 0 && spans_strategies(top.rows[i - 1])) weigh(under(top.rows[i - 1], top.rows[i]));
  }
}

std::optional<Layout> without_headings(const Top& top) {
  const auto is_count = [&](std::string_view cell) { return count_in(cell, top.separator).has_value(); };
  if (top.rows.empty() || top.rows[0].size() < 4 || std::ranges::none_of(top.rows[0], is_count)) return {};
  const bool named = std::ranges::any_of(
      top.rows, [&](const Row& row) { return !cell_at(row, 4).empty() || (row.size() > 4 && !is_count(row[0])); });
  Row headings = standard_headings();
  if (!named) headings.erase(headings.begin());
  return Candidate(headings, 0, top.separator).layout();
}

/// Excel's `sep=;` line, if there is one, settles the matter.
std::string_view likely_separators(std::string_view text) {
  if (text.starts_with('"')) text.remove_prefix(1);
  return text.size() > 4 && lower(text.substr(0, 4)) == "sep=" ? text.substr(4, 1) : "\t;,|";
}

}  // namespace

std::string Layout::place(std::size_t row_number, std::size_t column) const {
  const auto heading = cell_at(headings, column);
  return fmt::format("row {}, column {}", row_number, heading.empty() ? std::to_string(column + 1) : quote(heading));
}

Row standard_headings() { return {"group", "switch wins", "switch games", "stay wins", "stay games"}; }

Layout find_layout(std::string_view text, Headings headings) {
  std::optional<Candidate> best;
  std::optional<Layout> bare_cells;
  std::string problem;
  for (const char separator : likely_separators(text)) {
    const Top top = read_top(text, separator);
    consider(top, best);
    if (headings == Headings::optional && !bare_cells) bare_cells = without_headings(top);
    if (problem.empty()) problem = top.problem;
  }
  if (bare_cells && !(best && best->is_sound())) return *bare_cells;
  if (best) return best->layout();
  if (!problem.empty()) throw InputError(problem);
  throw InputError(fmt::format("there is no row of headings; start with '{}' or 'group,strategy,result'",
                               join(standard_headings(), ",")));
}

std::string_view cell_at(const Row& row, Column column) {
  return column && *column < row.size() ? bare(row[*column]) : std::string_view();
}

}  // namespace monty::tallies
