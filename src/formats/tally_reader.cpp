#include "formats/tally_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <unordered_map>
#include <utility>

#include "core/error.h"
#include "core/text.h"
#include "formats/tally_row.h"
#include "formats/tally_totals.h"

namespace monty::tallies {
namespace {

/// A figure holds every name many times over.
constexpr std::size_t most_name_bytes = 10'000'000;

Tally& tally_of(Group& group, Choice choice) { return choice == Choice::switched ? group.switched : group.stayed; }

bool is_dash(std::string_view cell) { return cell == "-" || cell == "–" || cell == "—"; }

/// A number in a row of totals. It is checked once the whole file is read, since the row may come first.
struct Claim {
  std::size_t row_number = 0;
  std::size_t column = 0;
  std::uint64_t count = 0;
  Choice choice = Choice::switched;
  std::uint64_t (*part)(Tally) = nullptr;
};

/// A column with a heading that we do not know, while all its cells are counts.
struct Suspect {
  std::size_t column = 0;
  std::vector<std::uint64_t> numbers;
};

class Reader : RowReader {
 public:
  Reader(std::string_view text, Layout layout, const AfterGame& after_game)
      : RowReader(text, std::move(layout)), after_game_(after_game) {
    const bool rows_are_games = layout_.shape == Shape::row_a_game || layout_.shape == Shape::both_outcomes;
    for (std::size_t i = 0; i < layout_.meanings.size() && rows_are_games && !layout_.frequency; ++i) {
      if (layout_.meanings[i].meaning == Meaning::unknown) suspects_.push_back({i});
    }
  }

  std::vector<Group> read() && {
    while (csv_.next()) {
      if (csv_.row_number() > layout_.heading_row && !repeats_headings()) read_row();
    }
    for (const Claim& claim : claims_) check(claim);
    for (const Suspect& suspect : suspects_) check(suspect);
    return std::move(groups_);
  }

 private:
  void read_row() {
    if (lacks_results()) return;
    for (auto column = layout_.headings.size(); column < csv_.row().size(); ++column) {
      if (cell(column).empty()) continue;
      refuse(column, fmt::format("{} is beyond the last column; remove it, or put a cell that holds {} in quotes",
                                 quote(cell(column)), quote({&layout_.separator, 1})));
    }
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
    Group game;
    tally_of(game, *choice).add(*won);
    add_games(game, layout_.result);
  }

  void read_outcomes() {
    Group game;
    for (const Choice choice : {Choice::switched, Choice::stayed}) {
      const Column column = (choice == Choice::switched ? layout_.switched : layout_.stayed).wins;
      if (is_blank(cell(column))) continue;
      const auto won = result_in(cell(column));
      if (!won && is_summary()) return;
      if (!won) refuse_result(column);
      tally_of(game, choice).add(*won);
    }
    add_games(game, layout_.switched.wins);
  }

  /// Adds one game, as many times as the row says.
  void add_games(Group game, Column result) {
    if (is_digits(cell(result)) && label() == Label::total) {
      refuse(layout_.name, "this could be a total or one game; remove the row, or rename it if it is a group");
    }
    Group& group = group_named(cell(layout_.name));
    if (!suspects_.empty()) watch_suspects(game);
    // A dash is none, but an empty cell could as well be one game.
    if (layout_.frequency && is_blank(cell(layout_.frequency)) && !is_dash(cell(layout_.frequency))) {
      refuse(layout_.frequency, "the count is missing; fill it in, with 0 for none");
    }
    const auto times = layout_.frequency ? count(layout_.frequency).value_or(0) : 1;
    for (Tally* tally : {&game.switched, &game.stayed}) *tally = {tally->wins * times, tally->games * times};
    add(game, group);
    if (after_game_) after_game_(as_row(group));
  }

  /// A table of counts has one row for each way a group's games went. A second shows that the rows are single games.
  void watch_suspects(const Group& game) {
    const auto way = 3 * (game.switched.wins + game.switched.games) + game.stayed.wins + game.stayed.games;
    ways_seen_.resize(groups_.size());
    if (ways_seen_[latest_][way]) suspects_.clear();
    ways_seen_[latest_][way] = true;
    std::erase_if(suspects_, [&](const Suspect& suspect) {
      return !is_blank(cell(suspect.column)) && !count_in(cell(suspect.column), ',');
    });
    for (auto& [column, numbers] : suspects_) {
      if (const auto number = count_in(cell(column), ',')) numbers.push_back(*number);
    }
  }

  void check(const Suspect& suspect) const {
    if (suspect.numbers.empty() || are_row_numbers(suspect.numbers)) return;
    throw UnclearColumns(fmt::format("{}: {}", layout_.place(layout_.heading_row, suspect.column), may_be_a_count));
  }

  void read_report() {
    if (lower(cell(layout_.choice)) == "random") return;
    const auto choice = written_choice();
    if (!choice) refuse_choice();
    Group& group = group_named(cell(layout_.name));
    const Tally so_far = tally(layout_.counts);
    const Tally before = tally_of(group, *choice);
    if (so_far.wins < before.wins || so_far.games - so_far.wins < before.games - before.wins) {
      refuse(layout_.counts.games, "this does not go on from the rows above; keep one run to a file, in its order");
    }
    Group since;
    tally_of(since, *choice) = {so_far.wins - before.wins, so_far.games - before.games};
    add(since, group);
  }

  void read_counts() {
    std::vector<std::pair<Choice, CountColumns>> parts{{Choice::switched, layout_.switched},
                                                       {Choice::stayed, layout_.stayed}};
    if (layout_.shape == Shape::row_a_strategy) {
      const auto choice = written_choice();
      if (!choice && is_summary()) return;
      if (!choice) refuse_choice();
      parts = {{*choice, layout_.counts}};
    }
    const Label kind = label();
    if (kind == Label::statistic) return;
    Group row;
    for (const auto& [choice, columns] : parts) {
      if (kind == Label::total) {
        note_total(choice, columns);
      } else {
        tally_of(row, choice) = tally(columns);
      }
    }
    after_total_ = kind == Label::total || (kind == Label::perhaps_total && is_total(row));
    if (!after_total_) add(row, group_of_counts());
  }

  bool is_total(const Group& row) const {
    const bool continues_group = layout_.shape == Shape::row_a_strategy && cell(layout_.name).empty() && !after_total_;
    return layout_.name && !continues_group && all_.is_repeated_by(row);
  }

  void note_total(Choice choice, const CountColumns& columns) {
    const auto note = [&](Column column, std::uint64_t (*part)(Tally)) {
      const auto number = count(column, most_class_games);
      if (!number || *number == part(tally_of(section_.group, choice))) return;
      if (*number == part(tally_of(all_.group, choice))) return;
      claims_.push_back({csv_.row_number(), *column, *number, choice, part});
    };
    note(columns.wins, [](Tally tally) { return tally.wins; });
    note(columns.games, [](Tally tally) { return tally.games; });
    note(columns.losses, [](Tally tally) { return tally.games - tally.wins; });
    section_ended_ = true;
  }

  void check(const Claim& claim) {
    const auto sum = claim.part(tally_of(all_.group, claim.choice));
    if (claim.count == sum) return;
    throw InputError(
        fmt::format("{}: the total is {} but the groups add up to {}; correct or remove it, or rename "
                    "the row if it is a group",
                    layout_.place(claim.row_number, claim.column), with_separators(claim.count), with_separators(sum)));
  }

  Group& group_of_counts() {
    if (layout_.shape == Shape::row_a_strategy) {
      // A name in a merged cell is saved in the first of its rows only.
      const bool merged = layout_.name && cell(layout_.name).empty() && !groups_.empty();
      return merged ? groups_[latest_] : group_named(cell(layout_.name));
    }
    const Row& row = csv_.row();
    return new_group(layout_.name && *layout_.name < row.size() ? name_in(row[*layout_.name]) : "");
  }

  Group& new_group(std::string_view name) {
    if (groups_.size() == most_groups) refuse(layout_.name, too_many_groups());
    name_bytes_ += name.size();
    if (name_bytes_ > most_name_bytes) refuse(layout_.name, "the names add up to more than 10 MB; shorten them");
    return groups_.emplace_back(Group{std::string(name)});
  }

  /// Students type their group's name afresh for each game, so letter case and spacing do not count.
  Group& group_named(std::string_view cell) {
    const auto name = name_in(cell);
    const auto [entry, is_new] = places_.try_emplace(folded(name), groups_.size());
    if (is_new) new_group(name);
    latest_ = entry->second;
    return groups_[latest_];
  }

  void add(const Group& row, Group& group) {
    if (std::exchange(section_ended_, false)) section_ = {};
    section_.add(row);
    all_.add(row);
    group.switched += row.switched;
    group.stayed += row.stayed;
    if (std::max(group.switched.games, group.stayed.games) > most_group_games) {
      refuse(layout_.name, "the group's games add up past the limit of 10^15; correct the counts");
    }
    if (std::max(all_.group.switched.games, all_.group.stayed.games) > most_class_games) {
      refuse(layout_.name, "the class's games add up past the limit of 10^18; correct the counts");
    }
  }

  const AfterGame& after_game_;
  std::vector<Group> groups_;
  std::unordered_map<std::string, std::size_t> places_;
  std::size_t latest_ = 0;
  std::size_t name_bytes_ = 0;
  Sum all_;
  /// The rows since the last total, for a file with a subtotal for each class.
  Sum section_;
  bool section_ended_ = false;
  bool after_total_ = false;
  std::vector<Claim> claims_;
  std::vector<Suspect> suspects_;
  /// For each group. A strategy lost, won or was not played.
  std::vector<std::bitset<9>> ways_seen_;
};

}  // namespace

std::vector<Group> read_groups(std::string_view text, Layout layout, const AfterGame& after_game) {
  return Reader(text, std::move(layout), after_game).read();
}

}  // namespace monty::tallies
