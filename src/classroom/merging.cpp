#include "classroom/merging.h"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>

#include "classroom/tallies/tally_words.h"
#include "core/text.h"

namespace monty {
namespace {

using Rows = std::vector<SheetRow>;
using Place = std::optional<std::size_t>;

/// Which row of one table is which of another.
struct Pairing {
  Pairing(const Rows& one, const Rows& other) : from(one), to(other), places(from.size()), is_taken(to.size()) {}

  template <typename Test>
  void pair_in_place(Test are_one) {
    for (std::size_t row = 0; row < std::min(from.size(), to.size()); ++row) {
      if (!places[row] && !is_taken[row] && are_one(from[row], to[row])) pair(row, row);
    }
  }

  /// An empty key pairs with nothing.
  template <typename Key>
  void pair_by(Key key_of) {
    std::multimap<SheetRow, std::size_t> free;
    for (std::size_t row = 0; row < to.size(); ++row) {
      if (SheetRow key = key_of(to[row]); !is_taken[row] && !key.empty()) free.emplace(std::move(key), row);
    }
    for (std::size_t row = 0; row < from.size(); ++row) {
      const SheetRow key = key_of(from[row]);
      const auto next = free.lower_bound(key);
      if (!places[row] && next != free.end() && next->first == key) pair(row, free.extract(next).mapped());
    }
  }

  void pair(std::size_t row, std::size_t other) {
    places[row] = other;
    is_taken[other] = true;
  }

  const Rows& from;
  const Rows& to;
  std::vector<Place> places;
  std::vector<bool> is_taken;
};

SheetRow sitting_of(const SheetRow& cells, std::size_t width) {
  return cells.size() > width ? SheetRow{cells.back()} : SheetRow();
}

SheetRow name_of(const SheetRow& cells, std::size_t width) {
  const auto name = tallies::bare(cells[0]);
  return name.empty() || cells.size() > width ? SheetRow() : SheetRow{tallies::folded(name)};
}

/// Rows have no ids, so an edited one is known by what it has kept.
Pairing follow(const Rows& base, const Rows& later, std::size_t width) {
  Pairing pairing(base, later);
  pairing.pair_in_place(std::equal_to());
  pairing.pair_by([](const SheetRow& cells) { return cells; });
  pairing.pair_by([&](const SheetRow& cells) { return sitting_of(cells, width); });
  pairing.pair_by([&](const SheetRow& cells) { return name_of(cells, width); });
  pairing.pair_in_place([&](const SheetRow& before, const SheetRow& after) {
    std::size_t kept = 0;
    std::size_t changed = 0;
    for (std::size_t i = 0; i < width; ++i) {
      if (!before[i].empty()) ++(before[i] == after[i] ? kept : changed);
    }
    return changed <= 1 || changed <= kept;
  });
  return pairing;
}

SheetRow merged_row(const SheetRow& base, SheetRow mine, const SheetRow& theirs, std::size_t width) {
  for (std::size_t i = 0; i < width; ++i) {
    if (mine[i] == base[i]) mine[i] = theirs[i];
  }
  if (mine.size() < theirs.size()) mine.push_back(theirs.back());
  return mine;
}

std::uint64_t games_in(const SheetRow& cells, std::size_t width) {
  std::uint64_t games = 0;
  for (std::size_t i = 2; i < width; i += 2) games += parse_count(cells[i]).value_or(0);
  return games;
}

/// A row that both windows added is one row, unless they have other numbers under one name.
void join_new_rows(Rows& mine, Rows& theirs, std::size_t width) {
  Pairing pairing(theirs, mine);
  pairing.pair_by([](const SheetRow& cells) { return cells; });
  pairing.pair_by([&](const SheetRow& cells) { return sitting_of(cells, width); });
  pairing.pair_by([&](const SheetRow& cells) { return name_of(cells, width); });
  Rows rest;
  for (std::size_t row = 0; row < theirs.size(); ++row) {
    const SheetRow& other = theirs[row];
    SheetRow* own = pairing.places[row] ? &mine[*pairing.places[row]] : nullptr;
    const auto agree = [](const std::string& a, const std::string& b) { return a == b || a.empty() || b.empty(); };
    if (own != nullptr && other.size() > width) {
      if (games_in(other, width) > games_in(*own, width)) *own = other;
    } else if (own != nullptr && std::equal(other.begin() + 1, other.end(), own->begin() + 1, agree)) {
      *own = merged_row(SheetRow(width), *own, other, width);
    } else {
      rest.push_back(other);
    }
  }
  theirs = std::move(rest);
}

}  // namespace

Rows merged(const TableKind& kind, const Rows& base, const Rows& mine, const Rows& theirs) {
  if (mine == base) return theirs;
  const std::size_t width = kind.cell_count();
  const Pairing to_mine = follow(base, mine, width);
  const Pairing to_theirs = follow(base, theirs, width);

  std::vector<std::optional<SheetRow>> kept(mine.begin(), mine.end());
  Rows their_new;
  for (std::size_t row = 0; row < base.size(); ++row) {
    const Place own = to_mine.places[row];
    const Place other = to_theirs.places[row];
    if (own && other) kept[*own] = merged_row(base[row], mine[*own], theirs[*other], width);
    if (own && !other && mine[*own] == base[row]) kept[*own].reset();
    if (!own && other && theirs[*other] != base[row]) their_new.push_back(theirs[*other]);
  }
  for (std::size_t row = 0; row < theirs.size(); ++row) {
    if (!to_theirs.is_taken[row] && !is_empty_row(kind, theirs[row])) their_new.push_back(theirs[row]);
  }
  Rows my_new;
  for (std::size_t row = 0; row < mine.size(); ++row) {
    if (!to_mine.is_taken[row]) my_new.push_back(mine[row]);
  }
  join_new_rows(my_new, their_new, width);

  Rows result;
  auto next_new = my_new.begin();
  for (std::size_t row = 0; row < mine.size(); ++row) {
    if (kept[row]) result.push_back(to_mine.is_taken[row] ? *kept[row] : *next_new++);
  }
  result.insert(result.end(), their_new.begin(), their_new.end());
  return result;
}

bool is_empty_row(const TableKind& kind, const SheetRow& cells) {
  return std::all_of(cells.begin(), cells.begin() + static_cast<std::ptrdiff_t>(kind.cell_count()),
                     [](const std::string& cell) { return cell.empty(); });
}

}  // namespace monty
