// The table in which the teacher types each group's results. There is always an empty row at the end.
#pragma once

#include "app/export/exporter.h"
#include "app/session/classes/class_tables.h"
#include "app/session/notices.h"
#include "app/storage/host.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/shortcuts.h"

namespace monty::ui {

struct Typing;

class ClassTable {
 public:
  ClassTable(Gui& gui, Host& host, Notices& notices, ClassTables& tables, Exporter& exporter, const SendMove& send)
      : gui_(gui), host_(host), notices_(notices), tables_(tables), exporter_(exporter), send_(send) {}

  /// Call it in every frame, whether or not the table is drawn.
  void begin_frame(bool is_covered);
  void draw();

  /// Takes the keyboard to the first cell that needs mending, or else to the empty row.
  void enter();
  void clear();
  /// For Undo and Redo.
  void step_history(void (ClassSheet::*turn)());

  bool is_typing() const { return is_typing_; }
  /// In the frame before.
  bool was_typing() const { return was_typing_; }
  bool is_moving_focus() const { return cell_to_focus_.has_value(); }

 private:
  void move_on(std::size_t row, std::size_t column, const Typing& typing);
  void draw_games_each();
  void draw_cell(std::size_t row, std::size_t column);
  void draw_rows(float height);
  void draw_commands();
  void set_games_each(std::optional<std::uint64_t> games);

  Gui& gui_;
  Host& host_;
  Notices& notices_;
  ClassTables& tables_;
  Exporter& exporter_;
  const SendMove& send_;
  bool is_typing_ = false;
  bool was_typing_ = false;
  std::optional<std::pair<std::size_t, std::size_t>> cell_to_focus_;
  /// The leftmost cell that was typed in, of the latest row. Enter at the row's end leads to the cell below it.
  std::optional<std::pair<std::size_t, std::size_t>> row_begun_at_;
  /// The cells that Games each has just filled in. They follow it from "2" to "20".
  std::vector<std::pair<std::size_t, std::size_t>> just_filled_;
  std::vector<SheetRow> rows_as_filled_;
};

}  // namespace monty::ui
