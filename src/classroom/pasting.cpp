#include "classroom/pasting.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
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

class Paster {
 public:
  Paster(std::vector<SheetRow>& rows, const TableKind& kind) : rows_(rows), width_(kind.cell_count()) {}

  void paste(const TableKind& kind, std::string_view text, const TallyOptions& options) {
    // Games with no names make one row. If their list has grown, that row is what its first games add up to. A few
    // games could match by chance.
    constexpr std::uint64_t enough_games = 4;
    std::map<Row, std::size_t> unnamed;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (rows_[row][0].empty()) unnamed.emplace(cells_of(read(row)), row);
    }
    Place grown;
    const auto pasted = parse_pasted_class(kind, text, options, [&](const ClassRow& so_far) {
      if (unnamed.empty() || games_in(so_far) < enough_games) return;
      if (const auto same = unnamed.find(cells_of(so_far)); same != unnamed.end()) grown = same->second;
    });
    std::vector<Place> places = places_by_name(pasted);
    if (grown && pasted.size() == 1) {
      places.front() = grown;
    } else {
      place_by_numbers(pasted, places);
    }
    for (std::size_t i = 0; i < pasted.size(); ++i) put(pasted[i], places[i]);
  }

  void paste(const std::vector<HandIn>& lines) {
    std::map<std::string, std::size_t> sittings;
    // A table that went through a file has lost its sittings, but not its names and numbers.
    std::multimap<Row, std::size_t> others;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (rows_[row].sitting.empty()) {
        others.emplace(cells_of(read(row)), row);
      } else {
        sittings.emplace(rows_[row].sitting, row);
      }
    }
    for (const auto& [row, sitting] : lines) {
      Place place;
      if (const auto known = sittings.find(sitting); known != sittings.end()) {
        place = known->second;
      } else if (const auto same = others.extract(cells_of(row))) {
        place = same.mapped();
      }
      if (place && is_earlier(row, read(*place))) {
        report.unchanged.push_back(name_of(*place));
        continue;
      }
      SheetRow& filled = rows_[put(row, place)];
      if (!place) filled.id = sitting;
      // A name that the teacher has corrected stays.
      if (filled[0] == filled.author) filled.cells[0] = row.name;
      filled.sitting = sitting;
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

  /// What is no count is taken for 0.
  ClassRow read(std::size_t row) const {
    ClassRow result{rows_[row][0]};
    const auto count = [&](std::size_t column) { return tallies::count_in(rows_[row][column], ',').value_or(0); };
    for (std::size_t column = 1; column < width_; column += 2)
      result.tallies.push_back({count(column), count(column + 1)});
    return result;
  }

  /// The second pasted row of a name goes to the table's second, and so on. A typed name comes before "Pair 3".
  std::vector<Place> places_by_name(const std::vector<ClassRow>& pasted) const {
    std::multimap<std::string, std::size_t> named;
    for (const bool is_typed : {true, false}) {
      for (std::size_t row = 0; row < rows_.size(); ++row) {
        const std::string key = key_of(row_name(rows_, row));
        if (is_typed ? !key_of(rows_[row][0]).empty() : key_of(rows_[row][0]).empty() && !named.contains(key))
          named.emplace(key, row);
      }
    }
    std::vector<Place> places(pasted.size());
    for (std::size_t i = 0; i < pasted.size(); ++i) {
      const std::string key = key_of(pasted[i].name);
      const auto next = named.lower_bound(key);
      if (next != named.end() && next->first == key) places[i] = named.extract(next).mapped();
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
      if (!is_taken[row] && key_of(rows_[row][0]).empty()) there.emplace_back(row, read(row).tallies);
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
      rows_.push_back(new_row(given));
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
      const auto typed = [&](std::size_t at) { return trim(cells[at]).empty() ? "?" : cells[at]; };
      if (before[i] != Tally{}) gone.push_back(tr("{wins} of {games}", typed(column), typed(column + 1)));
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
  paster.paste(lines.counted);
  return std::move(paster.report);
}

std::string row_name(const std::vector<SheetRow>& rows, std::size_t row) {
  return tallies::bare(rows[row][0]).empty() ? fmt::format("Pair {}", row + 1) : rows[row][0];
}

}  // namespace monty
