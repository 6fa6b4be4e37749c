#include "app/ui/panel/class_table.h"

#include <fmt/core.h>

#include "activities/topic.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/copy_offer.h"
#include "app/ui/widgets/fitted_text.h"
#include "app/ui/widgets/style.h"
#include "classroom/table_file.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty::ui {
namespace {

bool is_wins(std::size_t column) { return column % 2 == 1; }

/// Wins that are typed bring the usual number of games with them, and take it away again. Any other number stays.
void fill_in_games(ClassSheet& sheet, std::size_t row, std::size_t column) {
  if (row >= sheet.rows().size() || !sheet.games_each()) return;
  const SheetRow& cells = sheet.rows()[row];
  const std::string usual = std::to_string(*sheet.games_each());
  const bool has_wins = !cells[column].empty();
  if (cells[column + 1] == (has_wins ? "" : usual)) sheet.set_cell(row, column + 1, has_wins ? usual : "");
}

void draw_headings(Gui& gui, const TableKind& kind, const Pooling& pooling) {
  const Theme& theme = gui.theme();
  const auto heading = [&](Colour colour, std::string_view upper, std::string_view lower) {
    ImGui::TableNextColumn();
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(colour));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const std::string_view line : {upper, lower}) fitted_label(gui, line, ImGui::GetContentRegionAvail().x);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
  };
  heading(theme.muted, "", tr("Name"));
  for (std::size_t index = 0; index < kind.columns.size(); ++index) {
    const Colour colour = theme.*pooling.colours.at(index);
    // Translators: headings of narrow columns. A row reads "7" under "wins" or "times", then "10" under "out of".
    const std::string hits = kind.has_strategies ? trc("column", "wins") : trc("column", "times");
    heading(colour, kind.columns[index].shown_label(), hits);
    heading(colour, "", trc("column", "out of"));
  }
}

}  // namespace

/// The cell that Enter, Up or Down leads to.
void ClassTable::move_on(std::size_t row, std::size_t column, const Typing& typing) {
  const ClassSheet& sheet = tables_.sheet();
  const std::size_t other = row + typing.rows;
  if (other != row && other <= sheet.rows().size()) cell_to_focus_ = {other, column};
  if (!typing.is_changed && !typing.is_entered) return;
  if (!row_begun_at_ || row_begun_at_->first != row || row_begun_at_->second > column) row_begun_at_ = {row, column};
  if (!typing.is_entered) return;
  const bool skips_games = is_wins(column) && sheet.games_each();
  const std::size_t next = column + (skips_games ? 2 : 1);
  const bool is_last = next >= sheet.kind().cell_count();
  cell_to_focus_ = {is_last ? std::min(row + 1, sheet.rows().size()) : row, is_last ? row_begun_at_->second : next};
}

void ClassTable::draw_games_each() {
  // Translators: how many every group of students was asked to play.
  const auto label = tables_.sheet().kind().has_strategies ? translatable("Games each") : translatable("Trials each");
  const Setting games{"games-each", label, Setting::Kind::count, "", "", 1, most_trials};
  row_label(gui_, translated(label), tr("Type it once, and each “out of” fills itself in"));
  const auto kept = tables_.sheet().games_each();
  std::string text = kept ? std::to_string(*kept) : "";
  const Typing typing = live_field(gui_, {std::string(games.name), translated(label), tr("such as 20"), true}, text);
  if (typing.is_changed) {
    notices_.dismiss();
    notices_.attempt([&] {
      const Settings typed{{std::string(games.name), std::string(trim(text))}};
      set_games_each(trim(text).empty() ? std::nullopt : std::optional(typed.count(games)));
    });
  }
  if (typing.is_entered) enter();
}

void ClassTable::set_games_each(std::optional<std::uint64_t> games) {
  if (tables_.sheet().rows() != rows_as_filled_) just_filled_.clear();
  tables_.edit([&](ClassSheet& sheet) {
    for (const auto& [row, column] : std::exchange(just_filled_, {})) sheet.set_cell(row, column, "");
    sheet.set_games_each(games);
    for (std::size_t row = 0; games && row < sheet.rows().size(); ++row) {
      for (std::size_t column = 2; column < sheet.kind().cell_count(); column += 2) {
        if (sheet.rows()[row][column - 1].empty() || !sheet.rows()[row][column].empty()) continue;
        sheet.set_cell(row, column, std::to_string(*games));
        just_filled_.emplace_back(row, column);
      }
    }
    rows_as_filled_ = sheet.rows();
  });
}

void ClassTable::draw_cell(std::size_t row, std::size_t column) {
  const auto& rows = tables_.sheet().rows();
  std::string text = row < rows.size() ? rows[row][column] : "";
  const bool is_wrong =
      std::ranges::binary_search(tables_.problems(), std::pair{row, column}, {}, [](const auto& problem) {
        return std::pair{problem.row, problem.column};
      });
  const bool is_wanted = cell_to_focus_ == std::pair{row, column};
  ImGui::TableNextColumn();
  if (is_wrong) ImGui::PushStyleColor(ImGuiCol_FrameBg, to_imgui(faded(gui_.theme().outside, 0.25)));
  if (is_wanted) gui_.focus_next_field();
  ImGui::SetNextItemWidth(whole_line);
  const Field field{.key = fmt::format("cell {} {}", row, column),
                    .name = tr("Row {row}, {column}", row + 1, tables_.sheet().kind().cell_label(column)),
                    .placeholder = column == 0 ? tr("Pair {number}", row + 1) : "",
                    .is_numeric = column > 0,
                    .is_cell = true};
  const Typing typing = live_field(gui_, field, text);
  is_typing_ = is_typing_ || ImGui::IsItemActive();
  if (is_wanted && (ImGui::IsItemActive() || host_.is_page())) cell_to_focus_.reset();
  if (typing.is_changed) {
    tables_.edit([&](ClassSheet& sheet) {
      sheet.set_cell(row, column, text);
      if (is_wins(column)) fill_in_games(sheet, row, column);
    });
  }
  move_on(row, column, typing);
  if (is_wrong) ImGui::PopStyleColor();
}

void ClassTable::draw_rows(float height) {
  const TableKind kind = tables_.sheet().kind();

  // Dear ImGui 1.86 fails on a scrolling table that is wholly out of view.
  const ImVec2 size{ImGui::GetContentRegionAvail().x, height};
  if (size.x < gui_.px(20) || !ImGui::IsRectVisible(size)) return ImGui::Dummy({0, height});
  if (!ImGui::BeginTable("class", static_cast<int>(kind.cell_count()), ImGuiTableFlags_ScrollY, {0, height})) return;
  gui_.outliner().begin_section(Section::Role::panel, tr("The class's table"));
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch);
  const float cell_width = gui_.px(kind.columns.size() == 1 ? 76 : gui_.has_large_targets() ? 52 : 48);
  for (std::size_t column = 1; column < kind.cell_count(); ++column)
    ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthFixed, cell_width);
  ImGui::TableNextRow();
  draw_headings(gui_, kind, tables_.topic().pooling);

  const float row_height = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().CellPadding.y;
  if (cell_to_focus_) {
    const float top = static_cast<float>(cell_to_focus_->first) * row_height;
    ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), std::min(top, top + 4 * row_height - height), top));
  }
  // Only the rows in view are drawn, and one more each way for Tab to go to.
  const int count = static_cast<int>(tables_.sheet().rows().size()) + 1;
  const int first = static_cast<int>(ImGui::GetScrollY() / row_height);
  ImGuiListClipper clipper;
  clipper.Begin(count, row_height);
  include_rows(clipper, std::clamp(first - 1, 0, count),
               std::min(first + static_cast<int>(height / row_height) + 2, count));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      ImGui::TableNextRow();
      for (std::size_t column = 0; column < kind.cell_count(); ++column) draw_cell(row, column);
    }
  }
  ImGui::EndTable();
}

void ClassTable::draw_commands() {
  const ClassSheet& sheet = tables_.sheet();
  const float width = share_of_line(4);
  const auto command = [&](const std::string& text, const char* move, bool is_enabled, const std::string& help) {
    ImGui::BeginDisabled(!is_enabled);
    const bool is_pressed = button(gui_, move, text, false, width);
    ImGui::EndDisabled();
    hint(gui_, help);
    ImGui::SameLine();
    if (is_pressed) send_(move);
  };
  command(tr("Paste"), "paste", true,
          tr("Add cells from a spreadsheet, or the lines that students handed in (Ctrl+V)"));
  command(tr("Open…"), "open", true, tr("Read a CSV file or an Excel workbook (Ctrl+O)"));
  command(tr("Clear"), "clear-table", !sheet.rows().empty(), tr("Empty the table; Undo brings it back"));
  command(tr("Undo"), "undo", sheet.can_undo(), tr("Bring back the table before (Ctrl+Z)"));
  ImGui::NewLine();
}

void ClassTable::draw() {
  draw_commands();
  draw_games_each();
  if (cell_to_focus_ && cell_to_focus_->first > tables_.sheet().rows().size()) cell_to_focus_.reset();
  const bool is_wrong = !tables_.problems().empty();
  const CopyOffer offer(gui_, host_, !tables_.sheet().rows().empty(), tables_.is_kept());
  const std::string note = !tables_.problems().empty() ? tables_.problems().front().message
                           : !tables_.is_kept()        ? ""
                           : gui_.has_large_targets()
                               ? tr("Saved as you type.")
                               : tr("Saved as you type. Enter, Tab, ↑ and ↓ move about, and Esc leaves.");
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float below = height_of(gui_, note, room.x) + 2 * ImGui::GetStyle().ItemSpacing.y;
  draw_rows(std::max(room.y - below - offer.height(), gui_.px(140)));
  words(gui_, note, is_wrong ? gui_.theme().outside : gui_.theme().muted);
  if (offer.draw()) exporter_.save_as_new("class.csv", excel_text(typed_file(tables_.table())));
}

void ClassTable::clear() {
  row_begun_at_.reset();
  notices_.tell(tr("The table is cleared. In Class, Undo brings it back"));
  tables_.edit([](ClassSheet& sheet) { sheet.replace({}); });
}

void ClassTable::step_history(void (ClassSheet::*turn)()) {
  if (!tables_.is_on_stage()) return;
  tables_.edit(turn);
  const std::size_t rows = tables_.sheet().rows().size();
  notices_.tell(tables_.sheet().can_redo() ? trn("The table has {count} row. Ctrl+Y goes forward again",
                                                 "The table has {count} rows. Ctrl+Y goes forward again", rows)
                                           : trn("The table has {count} row", "The table has {count} rows", rows));
}

void ClassTable::enter() {
  row_begun_at_.reset();
  const auto& problems = tables_.problems();
  const auto& rows = tables_.sheet().rows();
  // A teacher who has left the names out would otherwise type a count as the next name.
  const std::size_t first_column = !rows.empty() && rows.back().cells.front().empty() ? 1 : 0;
  cell_to_focus_ = problems.empty() ? std::pair{rows.size(), first_column}
                                    : std::pair{problems.front().row, problems.front().column};
}

void ClassTable::begin_frame(bool is_covered) {
  was_typing_ = std::exchange(is_typing_, false);
  if (tables_.is_on_stage() && !is_covered) return;
  cell_to_focus_.reset();
  row_begun_at_.reset();
}

}  // namespace monty::ui
