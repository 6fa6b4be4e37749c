#include "classroom/tallies/tally_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <set>
#include <unordered_map>
#include <utility>

#include "classroom/tallies/tally_row.h"
#include "classroom/tallies/tally_totals.h"
#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "formats/sheets/workbook.h"

namespace monty::tallies {
namespace {

/// A figure holds every name many times over.
constexpr std::size_t most_name_bytes = 10'000'000;

bool is_dash(std::string_view cell) { return cell == "-" || cell == "–" || cell == "—"; }

/// A number in a row of totals. It is checked once the whole file is read, since the row may come first.
struct Claim {
  std::size_t row_number = 0;
  std::size_t column = 0;
  std::uint64_t count = 0;
  Event event = 0;
  std::uint64_t (*part)(Tally) = nullptr;
};

/// A column with a heading that we do not know, while all its cells are counts.
struct Suspect {
  std::size_t column = 0;
  std::vector<std::uint64_t> numbers;
};

class Reader : RowReader {
 public:
  Reader(const TableText& table, Layout layout, const AfterGame& after_game)
      : RowReader(table.text, std::move(layout)),
        rules_(table.rules),
        has_lines_(table.has_lines),
        after_game_(after_game) {
    const bool rows_are_games = layout_.shape == Shape::row_a_game || layout_.shape == Shape::both_outcomes;
    for (std::size_t i = 0; i < layout_.meanings.size() && rows_are_games && !layout_.frequency; ++i) {
      if (layout_.meanings[i].meaning == Meaning::unknown) suspects_.push_back({i});
    }
  }

  std::vector<ClassRow> read() && {
    while (csv_.next()) {
      if (csv_.row_number() <= layout_.heading_row || repeats_headings()) continue;
      if (has_lines_ && is_hand_in_row(csv_.row())) {
        check_against_line();
      } else {
        read_row();
      }
    }
    for (const Claim& claim : claims_) check(claim);
    for (const Suspect& suspect : suspects_) check(suspect);
    return std::move(groups_);
  }

 private:
  ClassRow no_games() const { return {"", std::vector<Tally>(kind().columns.size())}; }

  Column column_headed(std::string_view heading) const {
    const auto found = std::ranges::find(layout_.headings, heading, bare);
    return found == layout_.headings.end() ? Column() : Column(found - layout_.headings.begin());
  }

  /// The row's results are those of its hand-in line, which is counted elsewhere, so any counts beside it must agree.
  void check_against_line() const {
    if (layout_.shape != Shape::row_a_group || layout_.is_bare) return;
    const std::string line = join(csv_.row(), " ");
    for (const CountColumns& columns : layout_.tallies) {
      if (!is_digits(cell(columns.wins)) || !is_digits(cell(columns.games ? columns.games : columns.losses))) continue;
      const Tally typed = tally(columns);
      if (line.find(fmt::format(" {}/{}", typed.wins, typed.games)) == std::string::npos)
        refuse(columns.wins, tr("the hand-in line in this row has other counts; remove one or the other"));
    }
  }

  void read_row() {
    if (lacks_results()) return;
    if (!is_summary()) insist_on_values();
    for (auto column = layout_.headings.size(); column < csv_.row().size(); ++column) {
      if (cell(column).empty()) continue;
      refuse(column, tr("{text} is beyond the last column; remove it, or put a cell that holds {separator} in quotes",
                        quote(cell(column)), quote({&layout_.separator, 1})));
    }
    if (const auto rules = cell(rules_column_); !rules.empty() && rules != rules_)
      refuse(rules_column_, tr("this was played under other rules; set them first: {rules}", rules));
    if (!had_offer()) return;
    switch (layout_.shape) {
      case Shape::row_a_game: return read_game();
      case Shape::both_outcomes: return read_outcomes();
      case Shape::report: return read_report();
      case Shape::row_a_group:
      case Shape::row_a_strategy: return read_counts();
    }
  }

  void read_game() {
    const auto choice = written_choice();
    const auto won = written_result();
    if ((!choice || !won) && is_summary()) return;
    if (!choice) refuse_choice();
    if (!won) refuse_result(layout_.result);
    ClassRow game = no_games();
    game.tallies[*choice].add(*won);
    add_games(game, layout_.result);
  }

  void read_outcomes() {
    ClassRow game = no_games();
    for (Event event = 0; event < layout_.tallies.size(); ++event) {
      const Column column = layout_.tallies[event].wins;
      if (is_blank(cell(column))) continue;
      const auto won = result_in(cell(column));
      if (!won && is_summary()) return;
      if (!won) refuse_result(column);
      game.tallies[event].add(*won);
    }
    add_games(game, layout_.tallies.front().wins);
  }

  /// Adds one game, as many times as the row says.
  void add_games(ClassRow game, Column result) {
    if (is_digits(cell(result)) && label() == Label::total) {
      refuse(layout_.name, tr("this could be a total or one game; remove the row, or rename it if it is a group"));
    }
    ClassRow& group = group_named(cell(layout_.name));
    if (!suspects_.empty()) watch_suspects(game);
    // A dash is none, but an empty cell could as well be one game.
    if (layout_.frequency && is_blank(cell(layout_.frequency)) && !is_dash(cell(layout_.frequency))) {
      refuse(layout_.frequency, tr("the count is missing; fill it in, with 0 for none"));
    }
    const auto times = layout_.frequency ? count(layout_.frequency).value_or(0) : 1;
    for (Tally& tally : game.tallies) tally = {tally.wins * times, tally.games * times};
    add(game, group);
    if (after_game_) after_game_(group);
  }

  /// A table of counts has one row for each way a group's games went. A second shows that the rows are single games.
  void watch_suspects(const ClassRow& game) {
    std::uint64_t way = 0;
    for (const Tally tally : game.tallies) way = 3 * way + tally.wins + tally.games;
    if (!ways_seen_.emplace(latest_, way).second) suspects_.clear();
    std::erase_if(suspects_, [&](const Suspect& suspect) {
      return !is_blank(cell(suspect.column)) && !stands_for_count(cell(suspect.column));
    });
    for (auto& [column, numbers] : suspects_) {
      // What only stands for a count is no row's number.
      constexpr auto unknown = std::numeric_limits<std::uint64_t>::max() / 2;
      if (!is_blank(cell(column))) numbers.push_back(count_in(cell(column), ',').value_or(unknown));
    }
  }

  void check(const Suspect& suspect) const {
    if (suspect.numbers.empty() || are_row_numbers(suspect.numbers)) return;
    throw UnclearColumns(
        fmt::format("{}: {}", layout_.place(layout_.heading_row, suspect.column), may_be_a_count(kind())));
  }

  void read_report() {
    if (lower(cell(layout_.choice)) == "random") return;
    const auto choice = written_choice();
    if (!choice) refuse_choice();
    ClassRow& group = group_named(cell(layout_.name));
    const Tally so_far = tally(layout_.counts);
    const Tally before = group.tallies[*choice];
    if (so_far.wins < before.wins || so_far.games - so_far.wins < before.games - before.wins) {
      refuse(layout_.counts.games, tr("this does not go on from the rows above; keep one run to a file, in its order"));
    }
    ClassRow since = no_games();
    since.tallies[*choice] = {so_far.wins - before.wins, so_far.games - before.games};
    add(since, group);
  }

  void read_counts() {
    std::vector<std::pair<Event, CountColumns>> parts;
    parts.reserve(layout_.tallies.size());
    for (const CountColumns& columns : layout_.tallies) parts.emplace_back(parts.size(), columns);
    if (layout_.shape == Shape::row_a_strategy) {
      const auto choice = written_choice();
      if (!choice && is_summary()) return;
      if (!choice) refuse_choice();
      parts = {{*choice, layout_.counts}};
    }
    const Label named = label();
    if (named == Label::statistic) return;
    ClassRow row = no_games();
    for (const auto& [event, columns] : parts) {
      if (named == Label::total) {
        note_total(event, columns);
      } else {
        row.tallies[event] = tally(columns);
      }
    }
    after_total_ = named == Label::total || (named == Label::perhaps_total && is_total(row));
    if (!after_total_) add(row, group_of_counts());
  }

  bool is_total(const ClassRow& row) const {
    const bool continues_group = layout_.shape == Shape::row_a_strategy && cell(layout_.name).empty() && !after_total_;
    return layout_.name && !continues_group && all_.is_repeated_by(row);
  }

  void note_total(Event event, const CountColumns& columns) {
    const auto note = [&](Column column, std::uint64_t (*part)(Tally)) {
      if (cell(column) == unsaved_formula) return;
      const auto number = count(column, most_class_games);
      if (!number || *number == part(section_.tallies[event])) return;
      if (*number == part(all_.tallies[event])) return;
      claims_.push_back({csv_.row_number(), *column, *number, event, part});
    };
    note(columns.wins, [](Tally tally) { return tally.wins; });
    note(columns.games, [](Tally tally) { return tally.games; });
    note(columns.losses, [](Tally tally) { return tally.games - tally.wins; });
    section_ended_ = true;
  }

  void check(const Claim& claim) {
    const auto sum = claim.part(all_.tallies[claim.event]);
    if (claim.count == sum) return;
    throw InputError(
        tr("{place}: the total is {total} but the groups add up to {sum}; correct or remove it, or rename "
           "the row if it is a group",
           layout_.place(claim.row_number, claim.column), with_separators(claim.count), with_separators(sum)));
  }

  ClassRow& group_of_counts() {
    if (layout_.shape == Shape::row_a_strategy) {
      // A name in a merged cell is saved in the first of its rows only.
      const bool merged = layout_.name && cell(layout_.name).empty() && !groups_.empty();
      return merged ? groups_[latest_] : group_named(cell(layout_.name));
    }
    const Row& row = csv_.row();
    ClassRow& group = new_group(layout_.name && *layout_.name < row.size() ? name_in(row[*layout_.name]) : "");
    if (cell(sitting_column_).starts_with(sitting_mark)) group.sitting = cell(sitting_column_).substr(1);
    return group;
  }

  ClassRow& new_group(std::string_view name) {
    if (groups_.size() == most_groups) refuse(layout_.name, too_many_groups());
    name_bytes_ += name.size();
    if (name_bytes_ > most_name_bytes) refuse(layout_.name, tr("the names add up to more than 10 MB; shorten them"));
    return groups_.emplace_back(ClassRow{std::string(name), no_games().tallies});
  }

  /// Students type their group's name afresh for each game, so letter case and spacing do not count.
  ClassRow& group_named(std::string_view cell) {
    const auto name = name_in(cell);
    const auto [entry, is_new] = places_.try_emplace(folded(name), groups_.size());
    if (is_new) new_group(name);
    latest_ = entry->second;
    return groups_[latest_];
  }

  void add(const ClassRow& row, ClassRow& group) {
    if (std::exchange(section_ended_, false)) section_ = Sum(kind());
    section_.add(row);
    all_.add(row);
    for (Event event = 0; event < row.tallies.size(); ++event) {
      group.tallies[event] += row.tallies[event];
      if (group.tallies[event].games > most_group_games)
        refuse(layout_.name, kind().has_strategies
                                 ? tr("the group's games add up past the limit of 10^15; correct the counts")
                                 : tr("the group's trials add up past the limit of 10^15; correct the counts"));
      if (all_.tallies[event].games > most_class_games)
        refuse(layout_.name, kind().has_strategies
                                 ? tr("the class's games add up past the limit of 10^18; correct the counts")
                                 : tr("the class's trials add up past the limit of 10^18; correct the counts"));
    }
  }

  const Column rules_column_ = column_headed(rules_heading);
  const Column sitting_column_ = column_headed(sitting_heading);
  std::string_view rules_;
  bool has_lines_;
  const AfterGame& after_game_;
  std::vector<ClassRow> groups_;
  std::unordered_map<std::string, std::size_t> places_;
  std::size_t latest_ = 0;
  std::size_t name_bytes_ = 0;
  Sum all_{kind()};
  /// The rows since the last total, for a file with a subtotal for each class.
  Sum section_{kind()};
  bool section_ended_ = false;
  bool after_total_ = false;
  std::vector<Claim> claims_;
  std::vector<Suspect> suspects_;
  /// A group, and a digit in base 3 for each column: not played, lost or won.
  std::set<std::pair<std::size_t, std::uint64_t>> ways_seen_;
};

}  // namespace

std::vector<ClassRow> read_groups(const TableText& table, Layout layout, const AfterGame& after_game) {
  return Reader(table, std::move(layout), after_game).read();
}

}  // namespace monty::tallies
