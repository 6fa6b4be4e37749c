#include "formats/tallies.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "core/error.h"
#include "core/files.h"
#include "core/text.h"
#include "formats/csv.h"
#include "formats/encoding.h"
#include "formats/tally_layout.h"
#include "formats/tally_words.h"

namespace monty {
namespace tallies {
namespace {

constexpr std::uint64_t most_bytes = 50 * megabyte;
constexpr std::uint64_t most_group_games = 1'000'000'000'000'000;
/// Leaves room to add the two strategies together in a signed 64-bit number.
constexpr std::uint64_t most_class_games = 1'000 * most_group_games;

Tally& tally_of(Group& group, Choice choice) { return choice == Choice::switched ? group.switched : group.stayed; }

/// The rows so far, added up.
struct Sum {
  Group group;
  std::size_t rows = 0;

  void add(const Group& row) {
    group.switched += row.switched;
    group.stayed += row.stayed;
    ++rows;
  }

  /// Whether a row whose name leaves it open is their total. One row repeated may well be chance.
  bool is_repeated_by(const Group& row) const {
    const auto repeats = [](Tally tally, Tally sum) { return tally.games == 0 || tally == sum; };
    return rows > 1 && row.switched.games + row.stayed.games > 0 && repeats(row.switched, group.switched) &&
           repeats(row.stayed, group.stayed);
  }
};

/// A name that would be misread as a total is marked as text with an apostrophe, just as a formula is.
bool needs_mark(std::string_view name) {
  return label_of(name.substr(std::min(name.find_first_not_of('\''), name.size()))) != Label::group;
}

std::string_view name_in(std::string_view cell) {
  return cell.starts_with('\'') && needs_mark(cell) ? cell.substr(1) : cell_text(cell);
}

/// A number in a row of totals. It is checked once the whole file is read, since the row may come first.
struct Claim {
  std::size_t row_number = 0;
  std::size_t column = 0;
  std::uint64_t count = 0;
  Choice choice = Choice::switched;
  std::uint64_t (*part)(Tally) = nullptr;
};

class Reader {
 public:
  Reader(std::string_view text, Headings headings)
      : layout_(find_layout(text, headings)), csv_(text, layout_.separator) {}

  std::vector<Group> read() && {
    while (csv_.next()) {
      if (csv_.row_number() > layout_.heading_row && !repeats_headings()) read_row();
    }
    for (const Claim& claim : claims_) check(claim);
    return std::move(groups_);
  }

 private:
  std::string_view cell(Column column) const { return cell_at(csv_.row(), column); }

  [[noreturn]] void refuse(Column column, std::string_view cause) const {
    throw InputError(fmt::format("{}: {}", layout_.place(csv_.row_number(), column.value_or(0)), cause));
  }

  /// As where several files were joined into one. Under the headings "Switch,Win" such a row may be a game instead.
  bool repeats_headings() const {
    return std::ranges::equal(csv_.row(), layout_.headings) && (layout_.name || !written_choice() || !written_result());
  }

  /// A remark under the table, or a group that has not played yet.
  bool lacks_results() const {
    const auto blank = [&](Column column) { return is_blank(cell(column)); };
    const auto all_blank = [&](const CountColumns& counts) { return std::ranges::all_of(counts.all(), blank); };
    return blank(layout_.choice) && blank(layout_.result) && all_blank(layout_.counts) && all_blank(layout_.switched) &&
           all_blank(layout_.stayed);
  }

  Label label() const {
    auto name = cell(layout_.name);
    if (name.starts_with('\'')) return Label::group;
    if (name.empty() && label_of(cell(0)) != Label::group) name = cell(0);
    return label_of(name);
  }

  void read_row() {
    if (lacks_results()) return;
    for (auto column = layout_.headings.size(); column < csv_.row().size(); ++column) {
      if (cell(column).empty()) continue;
      refuse(column, fmt::format("{} is beyond the last column; remove it, or put a cell that holds {} in quotes",
                                 quote(cell(column)), quote({&layout_.separator, 1})));
    }
    layout_.shape == Shape::row_a_game ? read_game() : read_counts();
  }

  std::optional<std::uint64_t> count(Column column) const {
    const auto text = cell(column);
    if (is_blank(text)) return {};
    const auto number = count_in(text, layout_.separator);
    if (!number) {
      refuse(column, fmt::format("{} is not a count; write a whole number from 0 up, in digits alone", quote(text)));
    }
    if (*number > most_group_games)
      refuse(column, fmt::format("{} is past the limit of 10^15; correct it", quote(text)));
    return number;
  }

  Tally tally(const CountColumns& columns) const {
    const auto wins = count(columns.wins);
    const auto games = count(columns.games);
    const auto losses = count(columns.losses);
    if (!wins) {
      if (games.value_or(0) + losses.value_or(0) == 0) return {};
      refuse(columns.wins, "the wins are missing; fill them in, with 0 for none");
    }
    if (!games && !losses && *wins > 0) {
      refuse(columns.games ? columns.games : columns.losses,
             fmt::format("it is empty beside {}; fill it in", counted(*wins, "win")));
    }
    const Tally result{*wins, games.value_or(*wins + losses.value_or(0))};
    if (result.wins > result.games) {
      refuse(columns.wins, fmt::format("{} in {} is more wins than games; correct one of them", counted(*wins, "win"),
                                       counted(result.games, "game")));
    }
    if (losses && *wins + *losses != result.games) {
      refuse(columns.losses, fmt::format("{} and {} do not make {}; correct one of them", counted(*wins, "win"),
                                         counted(*losses, "loss", "losses"), counted(result.games, "game")));
    }
    return result;
  }

  std::optional<Choice> written_choice() const {
    const auto text = cell(layout_.choice);
    if (const auto named = choice_in(Words(text))) return named;
    const auto yes = layout_.choice_asked ? yes_or_no(text) : std::nullopt;
    if (!yes) return {};
    return *yes == (layout_.choice_asked == Choice::switched) ? Choice::switched : Choice::stayed;
  }

  [[noreturn]] void refuse_choice() const {
    refuse(layout_.choice, fmt::format("{} is not a strategy; write switch or stay", quote(cell(layout_.choice))));
  }

  std::optional<bool> written_result() const {
    const auto text = cell(layout_.result);
    const Words words(text);
    if (const auto named = win_in(words)) return named;
    if (const auto yes = yes_or_no(text)) return *yes == layout_.yes_is_win;
    return words.only("w l") ? std::optional(words.has("w")) : std::nullopt;
  }

  [[noreturn]] void refuse_result() const {
    const auto text = cell(layout_.result);
    refuse(layout_.result, count_in(text, layout_.separator)
                               ? fmt::format("{} is not one game's result; add a column of games", quote(text))
                               : fmt::format("{} is not a result; write car or goat", quote(text)));
  }

  bool is_summary() const {
    const auto sums_up = [](Label label) { return label == Label::total || label == Label::statistic; };
    return sums_up(label()) || sums_up(label_of(cell(layout_.choice)));
  }

  void read_game() {
    const auto choice = written_choice();
    const auto won = written_result();
    if ((!choice || !won) && is_summary()) return;
    if (!choice) refuse_choice();
    if (!won) refuse_result();
    if (is_digits(cell(layout_.result)) && label() == Label::total) {
      refuse(layout_.name, "this could be a total or one game; remove the row, or rename it if it is a group");
    }
    const auto games = layout_.frequency ? count(layout_.frequency).value_or(0) : 1;
    Group row;
    tally_of(row, *choice) = {*won ? games : 0, games};
    add(row, group_named(cell(layout_.name)));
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
      const auto number = count(column);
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
    if (!layout_.name) return groups_.emplace_back(Group{fmt::format("Group {}", groups_.size() + 1)});
    const Row& row = csv_.row();
    return groups_.emplace_back(Group{std::string(*layout_.name < row.size() ? name_in(row[*layout_.name]) : "")});
  }

  /// Students type their group's name afresh for each game, so letter case and spacing do not count.
  Group& group_named(std::string_view cell) {
    const auto name = layout_.name ? name_in(cell) : "Class";
    const auto [entry, is_new] = places_.try_emplace(folded(name), groups_.size());
    if (is_new) groups_.push_back({std::string(name)});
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

  Layout layout_;
  CsvReader csv_;
  std::vector<Group> groups_;
  std::unordered_map<std::string, std::size_t> places_;
  std::size_t latest_ = 0;
  Sum all_;
  /// The rows since the last total, for a file with a subtotal for each class.
  Sum section_;
  bool section_ended_ = false;
  bool after_total_ = false;
  std::vector<Claim> claims_;
};

std::vector<Group> parse(std::string_view bytes, Headings headings) {
  if (bytes.size() > most_bytes) throw InputError("the tallies are larger than 50 MB; use a smaller file");
  const auto text = decode_text(bytes);
  if (!text) throw InputError("this is not a text file; if it is a workbook, save it as CSV");
  if (trim(*text).empty()) throw InputError("there is nothing in it; add a row of headings and a row for each group");
  return Reader(*text, headings).read();
}

/// For what would replace the table on screen.
std::vector<Group> at_least_one(std::vector<Group> groups) {
  if (groups.empty()) throw InputError("there are headings but no results; add a row for each group or game");
  return groups;
}

std::string name_cell(const Group& group, const Sum& above) {
  std::string cell = text_cell(group.name);
  if (cell != group.name || !needs_mark(cell)) return cell;
  const bool safe = !cell.starts_with('\'') && label_of(cell) == Label::perhaps_total && !above.is_repeated_by(group);
  return safe ? cell : "'" + cell;
}

}  // namespace
}  // namespace tallies

std::vector<Group> parse_tallies(std::string_view bytes) { return tallies::parse(bytes, tallies::Headings::required); }

std::vector<Group> parse_pasted_tallies(std::string_view text) {
  return tallies::at_least_one(tallies::parse(text, tallies::Headings::optional));
}

std::vector<Group> load_tallies(const std::filesystem::path& path) {
  const std::string bytes = read_file(path, tallies::most_bytes);
  try {
    return tallies::at_least_one(parse_tallies(bytes));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", quote(path.string()), error.what()));
  }
}

std::string tallies_csv(const std::vector<Group>& groups) {
  std::string text = csv_line(tallies::standard_headings());
  tallies::Sum above;
  for (const Group& group : groups) {
    text += csv_line({tallies::name_cell(group, above), std::to_string(group.switched.wins),
                      std::to_string(group.switched.games), std::to_string(group.stayed.wins),
                      std::to_string(group.stayed.games)});
    above.add(group);
  }
  return text;
}

Group pooled(const std::vector<Group>& groups) {
  tallies::Sum sum{{"Total"}};
  for (const Group& group : groups) sum.add(group);
  return sum.group;
}

}  // namespace monty
