#include "classroom/pasting.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "classroom/hand_in.h"
#include "classroom/tallies/tallies.h"
#include "classroom/tallies/tally_words.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty {
namespace {

using Place = std::optional<std::size_t>;

std::string key_of(std::string_view name) { return tallies::folded(tallies::bare(name)); }

/// What is no count is taken for 0.
std::vector<Tally> tallies_in(const SheetRow& row) {
  std::vector<Tally> read;
  const auto count = [&](std::size_t column) { return tallies::count_in(row[column], ',').value_or(0); };
  for (std::size_t column = 1; column < row.cells.size(); column += 2)
    read.push_back({count(column), count(column + 1)});
  return read;
}

/// The tally whose wins are in `column`, as it was typed.
std::string tally_as_typed(const SheetRow& row, std::size_t column) {
  const auto typed = [&](std::size_t at) { return trim(row[at]).empty() ? "?" : row[at]; };
  return tr("{wins} of {games}", typed(column), typed(column + 1));
}

/// Whether playing on could have made the second of the first.
bool could_grow_into(const std::vector<Tally>& before, const std::vector<Tally>& after) {
  return std::ranges::equal(before, after, [](Tally one, Tally other) {
    return one.wins <= other.wins && one.games - one.wins <= other.games - other.wins;
  });
}

bool came_unnamed(const SheetRow& row) { return key_of(row[0]).empty() || (row.author && key_of(*row.author).empty()); }

class Paster {
 public:
  Paster(std::vector<SheetRow>& rows, const TableKind& kind) : rows_(rows), width_(kind.cell_count()) {}

  void paste(const TableKind& kind, std::string_view text, const TallyOptions& options) {
    // Games with no names make one row. If their list has grown, that row is what its first games add up to. A few
    // games could match by chance.
    constexpr std::uint64_t enough_games = 4;
    std::map<Row, std::size_t> unnamed;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (came_unnamed(rows_[row])) unnamed.emplace(cells_of({"", tallies_in(rows_[row])}), row);
    }
    Place grown;
    auto pasted = parse_pasted_class(kind, text, options, [&](const ClassRow& so_far) {
      if (unnamed.empty() || games_in(so_far) < enough_games) return;
      if (const auto same = unnamed.find(cells_of(so_far)); same != unnamed.end()) grown = same->second;
    });
    // Cells that were copied from a saved table know their sittings.
    std::vector<HandIn> saved;
    for (const ClassRow& row : pasted) {
      if (!row.sitting.empty()) saved.push_back({row, row.sitting});
    }
    std::erase_if(pasted, [](const ClassRow& row) { return !row.sitting.empty(); });
    std::vector<Place> places = places_by_name(pasted, saved);
    if (grown && pasted.size() == 1) {
      places.front() = grown;
    } else {
      place_by_numbers(pasted, places);
    }
    for (std::size_t i = 0; i < pasted.size(); ++i) put(pasted[i], places[i]);
    paste(saved, false);
  }

  /// Unless they are `as_signed`, the names may be the teacher's.
  void paste(const std::vector<HandIn>& lines, bool as_signed) {
    std::map<std::string, std::size_t> sittings = places_by_sitting(lines);
    for (const auto& [row, sitting] : lines) {
      const auto known = sittings.find(sitting);
      const Place place = known == sittings.end() ? Place() : known->second;
      if (place && is_earlier(row, read(*place))) {
        report.unchanged.push_back(name_of(*place));
        rows_[*place].sitting = sitting;
        continue;
      }
      SheetRow& filled = rows_[sittings[sitting] = put(row, place)];
      filled.sitting = sitting;
      if (!place) filled = {sitting, filled.cells, sitting};
      if (!as_signed) continue;
      // A name that the teacher has corrected stays.
      if (filled[0] == filled.author) filled.cells[0] = row.name;
      filled.author = row.name;
    }
  }

  Pasted report;

 private:
  std::string name_of(std::size_t row) const { return shown_name(row_name(rows_, row)); }

  /// A tally of no games says nothing, so its cells stay empty.
  Row shown(const ClassRow& row) const {
    Row cells = cells_of(row);
    for (std::size_t column = 1; column < width_; column += 2) {
      if (cells[column + 1] == "0") cells[column] = cells[column + 1] = "";
    }
    return cells;
  }

  ClassRow read(std::size_t row) const { return {rows_[row][0], tallies_in(rows_[row])}; }

  /// A figure or another program's file has lost its sittings. So a line that finds none goes to the row with its name
  /// and its numbers, or else to one that came from outside with its name, earlier or later in the same games.
  std::map<std::string, std::size_t> places_by_sitting(const std::vector<HandIn>& lines) const {
    std::map<std::string, std::size_t> places;
    std::multimap<std::string, std::size_t> others;
    for (std::size_t row = 0; row < rows_.size() && !lines.empty(); ++row) {
      const SheetRow& each = rows_[row];
      if (!each.sitting.empty()) {
        places.emplace(each.sitting, row);
        continue;
      }
      others.emplace(key_of(each[0]), row);
      if (each.author && key_of(*each.author) != key_of(each[0])) others.emplace(key_of(*each.author), row);
    }
    std::vector<bool> is_taken(rows_.size());
    for (const bool is_exact : {true, false}) {
      for (const auto& [line, sitting] : lines) {
        auto [next, end] = others.equal_range(key_of(line.name));
        for (; next != end && !places.contains(sitting); ++next) {
          const std::size_t row = next->second;
          if (is_taken[row]) continue;
          const std::vector<Tally> there = tallies_in(rows_[row]);
          const bool is_kin = could_grow_into(there, line.tallies) || could_grow_into(line.tallies, there);
          is_taken[row] = is_exact ? there == line.tallies : rows_[row].author && is_kin;
          if (is_taken[row]) places.emplace(sitting, row);
        }
      }
    }
    return places;
  }

  /// The second pasted row of a name goes to the table's second, and so on. A typed name, or the one that it corrects,
  /// comes before "Pair 3". The rows of the `saved` sittings are spoken for.
  std::vector<Place> places_by_name(const std::vector<ClassRow>& pasted, const std::vector<HandIn>& saved) const {
    std::vector<bool> is_taken(rows_.size());
    std::set<std::string> sittings;
    for (const HandIn& each : saved) sittings.insert(each.sitting);
    std::multimap<std::string, std::size_t> named;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const SheetRow& each = rows_[row];
      is_taken[row] = sittings.contains(each.sitting);
      for (const std::string& key : std::set{key_of(each[0]), key_of(each.author.value_or(""))}) {
        if (!key.empty()) named.emplace(key, row);
      }
    }
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const std::string key = key_of(row_name(rows_, row));
      if (key_of(rows_[row][0]).empty() && !named.contains(key)) named.emplace(key, row);
    }
    std::vector<Place> places(pasted.size());
    for (std::size_t i = 0; i < pasted.size(); ++i) {
      const std::string key = key_of(pasted[i].name);
      for (auto next = named.lower_bound(key); !places[i] && next != named.end() && next->first == key;) {
        if (!is_taken[next->second]) places[i] = next->second;
        is_taken[next->second] = true;
        next = named.erase(next);
      }
    }
    return places;
  }

  /// Two groups often have the same numbers, so one row alike proves little. Rows without names are in the table
  /// already if they are all there in a run, or if they start with a run too long for chance: a list that has grown.
  void place_by_numbers(const std::vector<ClassRow>& pasted, std::vector<Place>& places) const {
    std::vector<bool> is_taken(rows_.size());
    std::vector<std::size_t> wanted;
    for (std::size_t i = 0; i < pasted.size(); ++i) {
      if (places[i]) is_taken[*places[i]] = true;
      if (key_of(pasted[i].name).empty()) wanted.push_back(i);
    }
    std::vector<std::pair<std::size_t, std::vector<Tally>>> there;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (!is_taken[row] && came_unnamed(rows_[row])) there.emplace_back(row, read(row).tallies);
    }
    std::size_t best_start = 0;
    std::size_t best = 0;
    for (std::size_t start = 0; start + best < there.size() && best < wanted.size(); ++start) {
      std::size_t run = 0;
      while (run < wanted.size() && start + run < there.size() &&
             pasted[wanted[run]].tallies == there[start + run].second)
        ++run;
      if (run <= best || (run < 2 && run < wanted.size() && run < there.size())) continue;
      best_start = start;
      best = run;
    }
    for (std::size_t i = 0; i < best; ++i) places[wanted[i]] = there[best_start + i].first;
  }

  /// Returns where the row went.
  std::size_t put(const ClassRow& row, Place place) {
    const Row given = shown(row);
    if (!place) {
      rows_.emplace_back(new_row(given)).author = row.name;
      report.added.push_back(name_of(rows_.size() - 1));
      return rows_.size() - 1;
    }
    Row& cells = rows_[*place].cells;
    const std::vector<Tally> before = read(*place).tallies;
    std::vector<std::string> gone;
    bool has_changed = false;
    for (std::size_t i = 0, column = 1; i < before.size(); ++i, column += 2) {
      const bool is_same = before[i] == row.tallies[i] && tallies::count_in(cells[column], ',');
      if (row.tallies[i].games == 0 || is_same) continue;
      if (before[i] != Tally{}) gone.push_back(tally_as_typed(rows_[*place], column));
      std::copy_n(&given[column], 2, &cells[column]);
      has_changed = true;
    }
    const std::string name = name_of(*place);
    if (gone.empty()) {
      (has_changed ? report.filled : report.unchanged).push_back(name);
    } else {
      // Translators: "Ana (was 3 of 5)".
      report.replaced.push_back(tr("{name} (was {tallies})", name, and_list(gone)));
    }
    return *place;
  }

  std::vector<SheetRow>& rows_;
  std::size_t width_;
};

/// A few by name, and more by their number.
std::string some(const std::vector<std::string>& names) {
  return names.size() <= 3 ? and_list(names) : trn("{count} row", "{count} rows", names.size());
}

}  // namespace

std::string one_after_another(std::vector<std::string> each) {
  // Translators: only the full stop that ends a sentence.
  for (std::size_t place = 0; place + 1 < each.size(); ++place) each[place] = tr("{sentence}.", each[place]);
  return sentences(each);
}

std::string Pasted::summary() const {
  constexpr std::size_t most_refusals = 5;
  std::vector<std::string> said;
  // Translators: {rows} is a few names, or a number of rows such as "12 rows".
  if (!added.empty()) said.push_back(tr("Added {rows}", some(added)));
  if (!filled.empty()) said.push_back(tr("Filled in {rows}", some(filled)));
  if (!replaced.empty()) said.push_back(tr("Replaced {rows}", some(replaced)));
  if (!unchanged.empty()) said.push_back(tr("The table already had {rows}", some(unchanged)));
  const std::size_t shown = std::min(refusals.size(), most_refusals);
  said.insert(said.end(), refusals.begin(), refusals.begin() + static_cast<std::ptrdiff_t>(shown));
  if (shown < refusals.size())
    said.push_back(
        trn("In all, {count} line is not counted", "In all, {count} lines are not counted", refusals.size()));
  return one_after_another(std::move(said));
}

Pasted paste_into(std::vector<SheetRow>& rows, const TableKind& kind, std::string_view text, std::string_view rules,
                  const std::vector<NamedColumn>& columns) {
  Paster paster(rows, kind);
  const HandIns lines(text, kind, rules);
  paster.report.refusals = lines.refusals;
  const auto refuse = [&](const std::string& cause) { paster.report.refusals.push_back(cause); };
  paster.paste(kind, text, {columns, std::string(rules), refuse});
  paster.paste(lines.counted, true);
  return std::move(paster.report);
}

std::string taken_out(const std::vector<SheetRow>& before, const std::vector<SheetRow>& after) {
  constexpr std::size_t most_named = 3;
  // A row that has only gained a sitting has a new id, and has not gone.
  std::map<std::string, std::vector<Tally>> by_id;
  std::multiset<Row> by_cells;
  for (std::size_t place = 0; place < after.size(); ++place) {
    by_id.emplace(after[place].id, tallies_in(after[place]));
    by_cells.insert(cells_of({row_name(after, place), tallies_in(after[place])}));
  }
  std::vector<std::string> named;
  std::size_t count = 0;
  for (std::size_t place = 0; place < before.size(); ++place) {
    const SheetRow& row = before[place];
    const std::vector<Tally> had = tallies_in(row);
    const auto same = by_id.find(row.id);
    const bool stays = by_cells.extract(cells_of({row_name(before, place), had})) ||
                       (same != by_id.end() && could_grow_into(had, same->second));
    if (stays || row.is_empty() || ++count > most_named) continue;
    std::vector<std::string> tallies;
    for (std::size_t i = 0; i < had.size(); ++i) {
      if (had[i] != Tally{}) tallies.push_back(tally_as_typed(row, 1 + 2 * i));
    }
    const std::string name = shown_name(row_name(before, place));
    // Translators: "Ana (3 of 5 and 1 of 5)".
    named.push_back(tallies.empty() ? name : tr("{name} ({tallies})", name, and_list(tallies)));
  }
  if (count == 0) return "";
  if (count > most_named) named.push_back(trn("{count} more row", "{count} more rows", count - most_named));
  return tr("Taken out of the table: {rows}. Undo brings the table back", and_list(named));
}

std::string row_name(const std::vector<SheetRow>& rows, std::size_t row) {
  return tallies::bare(rows[row][0]).empty() ? fmt::format("Pair {}", row + 1) : rows[row][0];
}

}  // namespace monty
