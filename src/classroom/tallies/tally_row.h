// The cells of one row of a tally file, read as counts, a strategy and a result.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "classroom/tallies/tally_layout.h"
#include "core/tally.h"

namespace monty::tallies {

inline constexpr std::uint64_t most_group_games = 1'000'000'000'000'000;
/// Leaves room to add the columns together in a signed 64-bit number.
inline constexpr std::uint64_t most_class_games = 1'000 * most_group_games;

/// Its functions speak of the row that `csv_` is on. What cannot be read is refused with its row and column.
class RowReader {
 protected:
  RowReader(std::string_view text, Layout layout) : layout_(std::move(layout)), csv_(text, layout_.separator) {}

  std::string_view cell(Column column) const { return cell_at(csv_.row(), column); }
  [[noreturn]] void refuse(Column column, std::string_view cause) const;

  const TableKind& kind() const { return *layout_.kind; }
  /// "C3".
  std::string address(Column column) const;
  /// A formula with no saved value is neither blank nor anything else, so a row that needs one cannot be read.
  void insist_on_values() const;

  /// As where several files were joined into one. Under the headings "Switch,Win" such a row may be a game instead.
  bool repeats_headings() const;
  /// A remark under the table, or a group that has not played yet.
  bool lacks_results() const;
  Label label() const;
  bool is_summary() const;
  bool had_offer() const;

  std::optional<std::uint64_t> count(Column column, std::uint64_t most = most_group_games) const;
  Tally tally(const CountColumns& columns) const;
  std::optional<Event> written_choice() const;
  std::optional<bool> written_result() const;
  [[noreturn]] void refuse_choice() const;
  [[noreturn]] void refuse_result(Column column) const;

  Layout layout_;
  CsvReader csv_;

 private:
  /// Nothing unless both are doors, and both numbers or both not.
  std::optional<bool> is_final_door(std::string_view door) const;
  [[noreturn]] void refuse_door(Column column) const;
};

}  // namespace monty::tallies
