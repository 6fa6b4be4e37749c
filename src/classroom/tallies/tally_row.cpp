#include "classroom/tallies/tally_row.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "formats/sheets/workbook.h"

namespace monty::tallies {

void RowReader::refuse(Column column, std::string_view cause) const {
  throw InputError(fmt::format("{}: {}", layout_.place(csv_.row_number(), column.value_or(0)), cause));
}

std::string RowReader::address(Column column) const { return cell_address(csv_.row_number(), column.value_or(0)); }

void RowReader::insist_on_values() const {
  for (std::size_t column = 0; column < layout_.meanings.size(); ++column) {
    if (cell(column) != unsaved_formula || (!layout_.meanings[column].is_used() && column != layout_.name)) continue;
    refuse(column, tr("{cell} is a formula with no saved value; open the workbook in a spreadsheet, and save it again",
                      address(column)));
  }
}

bool RowReader::repeats_headings() const {
  return std::ranges::equal(csv_.row(), layout_.headings) && (layout_.name || !written_choice() || !written_result());
}

bool RowReader::lacks_results() const {
  const auto blank = [&](Column column) { return is_blank(cell(column)); };
  const auto all_blank = [&](const CountColumns& counts) { return std::ranges::all_of(counts.all(), blank); };
  return blank(layout_.choice) && blank(layout_.result) && all_blank(layout_.counts) &&
         std::ranges::all_of(layout_.tallies, all_blank) && blank(layout_.final_door) && blank(layout_.car_door);
}

Label RowReader::label() const {
  auto name = cell(layout_.name);
  if (name.starts_with('\'')) return Label::group;
  if (name.empty() && label_of(cell(0)) != Label::group) name = cell(0);
  return label_of(name);
}

std::optional<std::uint64_t> RowReader::count(Column column, std::uint64_t most) const {
  const auto text = cell(column);
  if (is_blank(text)) return {};
  const auto number = count_in(text, layout_.separator);
  if (!number && is_date(text)) {
    refuse(column, tr("{cell} is a date or a time, as a spreadsheet makes of 7/10; format the cell as a number, "
                      "and type one count in it",
                      address(column)));
  }
  if (!number) {
    refuse(column, tr("{text} is not a count; write a whole number from 0 up, in digits alone", quote(text)));
  }
  if (*number > most)
    refuse(column, tr("{text} is past the limit of 10^{exponent}; correct it", quote(text),
                      most == most_group_games ? 15 : 18));
  return number;
}

Tally RowReader::tally(const CountColumns& columns) const {
  const auto wins = count(columns.wins);
  const auto games = count(columns.games);
  const auto losses = count(columns.losses);
  if (!wins) {
    if (games.value_or(0) + losses.value_or(0) == 0) return {};
    refuse(columns.wins, kind().has_strategies ? tr("the wins are missing; fill them in, with 0 for none")
                                               : tr("the times are missing; fill them in, with 0 for none"));
  }
  if (!games && !losses && *wins > 0) {
    // Translators: "it is empty beside 14 wins".
    refuse(columns.games ? columns.games : columns.losses,
           tr("it is empty beside {wins}; fill it in", kind().counted_wins(*wins)));
  }
  const Tally result{*wins, games.value_or(*wins + losses.value_or(0))};
  if (result.wins > result.games) {
    const std::string won = kind().counted_wins(*wins);
    const std::string played = kind().counted_games(result.games);
    // Translators: "30 wins in 20 games", or "30 times in 20 trials".
    refuse(columns.wins, kind().has_strategies
                             ? tr("{wins} in {games} is more wins than games; correct one of them", won, played)
                             : tr("{times} in {trials} is more times than trials; correct one of them", won, played));
  }
  if (losses && *wins + *losses != result.games) {
    const std::string lost = kind().has_strategies ? trn("{count} loss", "{count} losses", *losses)
                                                   : trn("{count} miss", "{count} misses", *losses);
    // Translators: "14 wins and 5 losses do not make 20 games".
    refuse(columns.losses, tr("{wins} and {losses} do not make {games}; correct one of them",
                              kind().counted_wins(*wins), lost, kind().counted_games(result.games)));
  }
  return result;
}

std::optional<Event> RowReader::written_choice() const {
  if (layout_.first_door) {
    const auto stayed = is_final_door(cell(layout_.first_door));
    return stayed ? std::optional(*stayed ? staying : switching) : std::nullopt;
  }
  const auto text = cell(layout_.choice);
  if (const auto named = choice_in(Words(text))) return named;
  const auto yes = layout_.choice_asked ? yes_or_no(text) : std::nullopt;
  if (!yes) return {};
  return *yes == (layout_.choice_asked == switching) ? switching : staying;
}

void RowReader::refuse_choice() const {
  if (layout_.first_door) refuse_door(layout_.first_door);
  const std::string text = quote(cell(layout_.choice));
  // Translators: the words to write are looked for in files, so keep them in English.
  refuse(layout_.choice, layout_.choice_asked ? tr("{text} is not a strategy; write yes or no", text)
                                              : tr("{text} is not a strategy; write switch or stay", text));
}

bool RowReader::is_summary() const {
  const auto sums_up = [](Label label) { return label == Label::total || label == Label::statistic; };
  return sums_up(label()) || sums_up(label_of(cell(layout_.choice)));
}

bool RowReader::had_offer() const {
  if (!layout_.offer) return true;
  const auto text = cell(layout_.offer);
  const auto offered = offer_in(text);
  if (offered || is_summary()) return offered.value_or(false);
  // Translators: the words to write are looked for in files, so keep them in English.
  refuse(layout_.offer, tr("{text} does not say if there was an offer; write yes or no", quote(text)));
}

std::optional<bool> RowReader::written_result() const {
  if (!layout_.car_door) return result_in(cell(layout_.result), layout_.yes_is_win);
  // Where there are several cars, their doors have spaces between them.
  std::optional<bool> won;
  for (const std::string& door : split(lower(cell(layout_.car_door)), ' ')) {
    if (door.empty() || door == "door") continue;
    const auto is_final = is_final_door(door);
    if (!is_final) return {};
    won = won.value_or(false) || *is_final;
  }
  return won;
}

void RowReader::refuse_result(Column column) const {
  if (layout_.car_door) refuse_door(layout_.car_door);
  const std::string text = quote(cell(column));
  if (count_in(cell(column), layout_.separator)) {
    refuse(column, kind().has_strategies ? tr("{text} is not one game's result; add a column of games", text)
                                         : tr("{text} is not one trial's result; add a column of trials", text));
  }
  // Translators: the words to write are looked for in files, so keep them in English.
  refuse(column, kind().has_strategies ? tr("{text} is not a result; write car or goat", text)
                                       : tr("{text} is not a result; write yes or no", text));
}

std::optional<bool> RowReader::is_final_door(std::string_view door) const {
  const auto other = door_in(door);
  const auto last = door_in(cell(layout_.final_door));
  if (!other || !last || is_digits(*other) != is_digits(*last)) return {};
  return other == last;
}

void RowReader::refuse_door(Column column) const {
  if (!door_in(cell(layout_.final_door))) column = layout_.final_door;
  refuse(column, tr("{text} is not a door; number the doors, or letter them all", quote(cell(column))));
}

}  // namespace monty::tallies
