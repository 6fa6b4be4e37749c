#include "classroom/merging.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "classroom/tallies/tally_words.h"
#include "core/text.h"

namespace monty {
namespace {

using Rows = std::vector<SheetRow>;

class RowsById {
 public:
  explicit RowsById(const Rows& rows) {
    for (const SheetRow& row : rows) rows_.emplace(row.id, &row);
  }

  const SheetRow* find(const SheetRow& row) const {
    const auto found = rows_.find(row.id);
    return found == rows_.end() ? nullptr : found->second;
  }

 private:
  std::unordered_map<std::string_view, const SheetRow*> rows_;
};

std::uint64_t games_in(const SheetRow& row) {
  std::uint64_t games = 0;
  for (std::size_t i = 2; i < row.cells.size(); i += 2) games += parse_count(row[i]).value_or(0);
  return games;
}

/// Theirs is taken wherever mine has not changed.
SheetRow merged_row(const SheetRow& base, SheetRow mine, const SheetRow& theirs) {
  // Where each window has taken a later line of the row's sitting, the numbers of the latest go together.
  const bool both_grew = !base.sitting.empty() && std::min(games_in(mine), games_in(theirs)) > games_in(base);
  const bool is_theirs_later = games_in(theirs) > games_in(mine);
  for (std::size_t i = 0; i < mine.cells.size(); ++i) {
    if (both_grew && i > 0 ? is_theirs_later : mine[i] == base[i]) mine.cells[i] = theirs[i];
  }
  if (mine.sitting == base.sitting) mine.sitting = theirs.sitting;
  if (mine.author == base.author) mine.author = theirs.author;
  return mine;
}

/// One row that came to both windows. It takes their id, which is the one that is stored already.
SheetRow joined(const SheetRow& mine, const SheetRow& theirs) {
  SheetRow row;
  if (mine.sitting.empty() || theirs.sitting.empty()) {
    row = merged_row({.cells = std::vector<std::string>(mine.cells.size())}, mine, theirs);
  } else {
    row = games_in(theirs) > games_in(mine) ? theirs : mine;
    if (mine[0] != mine.author) {
      row.cells[0] = mine[0];
    } else if (theirs[0] != theirs.author) {
      row.cells[0] = theirs[0];
    }
  }
  row.id = theirs.id;
  return row;
}

/// Cells that were pasted into both windows have no id in common, so they go by their name, or else by their numbers.
std::vector<std::string> likeness_of(const SheetRow& row) {
  const auto name = tallies::bare(row[0]);
  return name.empty() ? row.cells : std::vector{tallies::folded(name)};
}

bool have_no_other_numbers(const SheetRow& one, const SheetRow& other) {
  const auto agree = [](const std::string& a, const std::string& b) { return a == b || a.empty() || b.empty(); };
  return std::equal(one.cells.begin() + 1, one.cells.end(), other.cells.begin() + 1, agree);
}

/// A sitting has two ids if its line took over a typed row in only one of the windows.
Rows with_each_sitting_once(Rows rows) {
  Rows once;
  std::unordered_map<std::string, std::size_t> places;
  for (SheetRow& row : rows) {
    const auto [place, is_new] = places.try_emplace(row.sitting, once.size());
    if (is_new || row.sitting.empty()) {
      once.push_back(std::move(row));
    } else {
      once[place->second] = joined(once[place->second], row);
    }
  }
  return once;
}

}  // namespace

Rows merged(const Rows& base, const Rows& mine, const Rows& theirs) {
  if (mine == base) return theirs;
  const RowsById in_base(base);
  const RowsById in_mine(mine);
  const RowsById in_theirs(theirs);

  Rows result;
  std::multimap<std::vector<std::string>, std::size_t> my_new;
  for (const SheetRow& row : mine) {
    const SheetRow* before = in_base.find(row);
    if (const SheetRow* other = in_theirs.find(row)) {
      result.push_back(before != nullptr ? merged_row(*before, row, *other) : joined(row, *other));
    } else if (before == nullptr || *before != row) {
      if (before == nullptr && row.sitting.empty()) my_new.emplace(likeness_of(row), result.size());
      result.push_back(row);
    }
  }
  for (const SheetRow& row : theirs) {
    const SheetRow* before = in_base.find(row);
    if (in_mine.find(row) != nullptr || row.is_empty() || (before != nullptr && *before == row)) continue;
    const auto [first, last] = my_new.equal_range(likeness_of(row));
    const auto same = std::find_if(first, last, [&](const auto& entry) {
      return row.sitting.empty() && have_no_other_numbers(result[entry.second], row);
    });
    if (same == last) {
      result.push_back(row);
    } else {
      result[same->second] = joined(result[same->second], row);
      my_new.erase(same);
    }
  }
  return with_each_sitting_once(std::move(result));
}

}  // namespace monty
