// The class's table as the teacher types it. Cells are text, so a half-typed or impossible row is kept, and flagged.
#pragma once

#include <optional>

#include "classroom/tallies/tallies.h"
#include "formats/saved.h"

namespace monty {

class ClassSheet {
 public:
  struct Problem {
    std::size_t row = 0;
    std::size_t column = 0;
    std::string message;
  };

  struct Reading {
    std::vector<ClassRow> rows;  ///< Without the tallies that have a problem
    std::vector<Problem> problems;
  };

  /// `saved` must be of this kind, as `parse_tables` sees to.
  explicit ClassSheet(TableKind kind, SavedSheet saved = {}) : kind_(std::move(kind)), saved_(std::move(saved)) {}

  const TableKind& kind() const { return kind_; }
  const SavedSheet& saved() const { return saved_; }
  const std::vector<SheetRow>& rows() const { return saved_.rows; }
  Reading read() const;

  /// `row` may be one past the last, which adds a row.
  void set_cell(std::size_t row, std::size_t column, std::string text);

  std::optional<std::uint64_t> games_each() const { return saved_.games_each; }
  void set_games_each(std::optional<std::uint64_t> games) { saved_.games_each = games; }

  /// A row that has the sitting of one of the groups, or its name and its numbers, keeps its id.
  void replace(const std::vector<ClassRow>& groups);
  /// Cells, or hand-in lines played under `rules`: see `paste_into`. Returns what was added, replaced and refused, as
  /// sentences with no full stop at the end.
  std::string paste(std::string_view text, std::string_view rules, const std::vector<NamedColumn>& columns = {});
  /// Takes in what another window saved. `base` is the table as this one last read or saved it. Theirs is kept for
  /// Undo as well.
  void merge(const std::vector<SheetRow>& base, const std::vector<SheetRow>& theirs);

  /// Undo takes back one of those, or a spell of typing. The tables go round in a ring, so neither this nor Redo drops
  /// one.
  bool can_undo() const { return !saved_.earlier.empty(); }
  bool can_redo() const { return undone_ > 0; }
  void undo();
  void redo();
  void keep_for_undo(std::vector<SheetRow> rows);

 private:
  TableKind kind_;
  SavedSheet saved_;
  bool is_typing_ = false;
  std::size_t undone_ = 0;
};

/// Files or classes that are taken together may each have a line of one sitting.
std::vector<ClassRow> latest_of_each_sitting(const std::vector<ClassRow>& groups);

}  // namespace monty
