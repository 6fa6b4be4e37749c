// The table in which the teacher types each group's results. There is always an empty row at the end.
#include <fmt/core.h>

#include "app/ui/controls.h"
#include "app/ui/copy_offer.h"
#include "app/ui/screen.h"
#include "app/ui/style.h"
#include "core/text.h"

namespace monty::ui {
namespace {

bool is_wins(std::size_t column) { return column % 2 == 1; }

/// The cell that Enter, Up or Down leads to.
void move_on(Screen& screen, std::size_t row, std::size_t column, const Typing& typing) {
  const ClassSheet& sheet = screen.desk.sheet();
  const std::size_t other = row + typing.rows;
  if (other != row && other <= sheet.rows().size()) screen.cell_to_focus = {other, column};
  if (!typing.is_entered) return;
  const bool skips_games = is_wins(column) && screen.games_each;
  const std::size_t next = column + (skips_games ? 2 : 1);
  const bool is_last = next >= sheet.kind().cell_count();
  screen.cell_to_focus = {is_last ? std::min(row + 1, sheet.rows().size()) : row, is_last ? 0 : next};
}

/// Wins that are typed bring the usual number of games with them, and take it away again. Any other number stays.
void fill_in_games(ClassSheet& sheet, std::size_t row, std::size_t column, std::uint64_t games) {
  if (row >= sheet.rows().size()) return;
  const SheetRow& cells = sheet.rows()[row];
  const std::string usual = std::to_string(games);
  const bool has_wins = !cells[column].empty();
  if (cells[column + 1] == (has_wins ? "" : usual)) sheet.set_cell(row, column + 1, has_wins ? usual : "");
}

void draw_games_each(Screen& screen) {
  const std::string label = capitalised(screen.desk.sheet().kind().trial) + "s each";
  const Setting games{"games-each", label, Setting::Kind::count, "", "", 1, most_trials};
  row_label(screen.gui, games.label, "Type it once, and each “out of” fills itself in");
  const auto typed = text_field(screen.gui, {std::string(games.label), "such as 20", true},
                                screen.games_each ? std::to_string(*screen.games_each) : "");
  if (!typed) return;
  screen.games_each.reset();
  if (typed->empty()) return;
  screen.desk.attempt([&] {
    screen.games_each = Settings{{std::string(games.name), *typed}}.count(games);
    screen.desk.edit_sheet([&](ClassSheet& sheet) {
      for (std::size_t row = 0; row < sheet.rows().size(); ++row) {
        for (std::size_t column = 1; column < sheet.kind().cell_count(); column += 2)
          fill_in_games(sheet, row, column, *screen.games_each);
      }
    });
  });
}

void draw_cell(Screen& screen, std::size_t row, std::size_t column, const std::string& heading) {
  Desk& desk = screen.desk;
  const auto& rows = desk.sheet().rows();
  std::string text = row < rows.size() ? rows[row][column] : "";
  const bool is_wrong =
      std::ranges::binary_search(desk.sheet_problems(), std::pair{row, column}, {}, [](const auto& problem) {
        return std::pair{problem.row, problem.column};
      });
  const bool is_wanted = screen.cell_to_focus == std::pair{row, column};
  ImGui::TableNextColumn();
  if (is_wrong) ImGui::PushStyleColor(ImGuiCol_FrameBg, to_imgui(faded(screen.gui.theme().outside, 0.25)));
  if (is_wanted) screen.gui.focus_next_field();
  ImGui::SetNextItemWidth(whole_line);
  const Field field{.name = fmt::format("Row {}, {}", row + 1, heading),
                    .placeholder = column == 0 ? fmt::format("Pair {}", row + 1) : "",
                    .is_numeric = column > 0,
                    .is_cell = true};
  const Typing typing = live_field(screen.gui, field, text);
  screen.is_typing_in_table = screen.is_typing_in_table || ImGui::IsItemActive();
  if (is_wanted && (ImGui::IsItemActive() || screen.host.is_page())) screen.cell_to_focus.reset();
  if (typing.is_changed) {
    desk.edit_sheet([&](ClassSheet& sheet) {
      sheet.set_cell(row, column, text);
      if (is_wins(column) && screen.games_each) fill_in_games(sheet, row, column, *screen.games_each);
    });
  }
  move_on(screen, row, column, typing);
  if (is_wrong) ImGui::PopStyleColor();
}

void draw_headings(const Gui& gui, const TableKind& kind) {
  const Theme& theme = gui.theme();
  const std::array colours{theme.switching, theme.staying, theme.third};
  const auto heading = [](Colour colour, const std::string& text) {
    ImGui::TableNextColumn();
    ImGui::TextColored(to_imgui(colour), "%s", text.c_str());
  };
  heading(theme.muted, "\nName");
  for (std::size_t index = 0; index < kind.columns.size(); ++index) {
    heading(colours[index % colours.size()], fmt::format("{}\n{}s", kind.columns[index].label, kind.hit));
    heading(colours[index % colours.size()], "\nout of");
  }
}

void draw_rows(Screen& screen, float height) {
  Gui& gui = screen.gui;
  const TableKind kind = screen.desk.sheet().kind();
  const auto headings = kind.headings();
  // Dear ImGui 1.86 fails on a scrolling table that is wholly out of view.
  const ImVec2 size{ImGui::GetContentRegionAvail().x, height};
  if (size.x < gui.px(20) || !ImGui::IsRectVisible(size)) return ImGui::Dummy({0, height});
  if (!ImGui::BeginTable("class", static_cast<int>(headings.size()), ImGuiTableFlags_ScrollY, {0, height})) return;
  gui.outliner().begin_section(Section::Role::panel, "The class's table");
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch);
  const float cell_width = gui.px(kind.columns.size() == 1 ? 76 : gui.has_large_targets() ? 52 : 48);
  for (std::size_t column = 1; column < headings.size(); ++column)
    ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthFixed, cell_width);
  ImGui::TableNextRow();
  draw_headings(gui, kind);

  const float row_height = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().CellPadding.y;
  if (screen.cell_to_focus) {
    const float top = static_cast<float>(screen.cell_to_focus->first) * row_height;
    ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), std::min(top, top + 4 * row_height - height), top));
  }
  // Only the rows in view are drawn, and one more each way for Tab to go to.
  const int count = static_cast<int>(screen.desk.sheet().rows().size()) + 1;
  const int first = static_cast<int>(ImGui::GetScrollY() / row_height);
  ImGuiListClipper clipper;
  clipper.Begin(count, row_height);
  include_rows(clipper, std::clamp(first - 1, 0, count),
               std::min(first + static_cast<int>(height / row_height) + 2, count));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      ImGui::TableNextRow();
      for (std::size_t column = 0; column < headings.size(); ++column) draw_cell(screen, row, column, headings[column]);
    }
  }
  ImGui::EndTable();
}

void draw_commands(Screen& screen) {
  const ClassSheet& sheet = screen.desk.sheet();
  const float width = share_of_line(4);
  const auto command = [&](const char* text, const char* move, bool is_enabled, const char* help) {
    ImGui::BeginDisabled(!is_enabled);
    const bool is_pressed = button(screen.gui, text, false, width);
    ImGui::EndDisabled();
    hint(screen.gui, help);
    ImGui::SameLine();
    if (is_pressed) send(screen, move);
  };
  command("Paste", "paste", true, "Add cells from a spreadsheet, or the lines that students handed in (Ctrl+V)");
  command("Open…", "open", true, "Read a CSV file or an Excel workbook (Ctrl+O)");
  command("Clear", "clear-table", !sheet.rows().empty(), "Empty the table; Undo brings it back");
  command("Undo", "undo", sheet.can_undo(), "Bring back the table before (Ctrl+Z)");
  ImGui::NewLine();
}

/// As it was typed, so that a row with a mistake is in it too.
void save_sheet(Desk& desk) {
  Table table{desk.sheet().kind().headings()};
  for (const SheetRow& typed : desk.sheet().rows()) {
    Row& row = table.emplace_back();
    for (std::size_t column = 0; column < table.front().size(); ++column) row.push_back(text_cell(typed[column]));
  }
  desk.save_as_new("class.csv", excel_text(table));
}

}  // namespace

void draw_class_table(Screen& screen) {
  Desk& desk = screen.desk;
  Gui& gui = screen.gui;
  draw_commands(screen);
  draw_games_each(screen);
  if (screen.cell_to_focus && screen.cell_to_focus->first > desk.sheet().rows().size()) screen.cell_to_focus.reset();
  const bool is_wrong = !desk.sheet_problems().empty();
  const CopyOffer offer(screen, !desk.sheet().rows().empty(), desk.is_table_kept());
  const std::string note = !desk.sheet_problems().empty() ? desk.sheet_problems().front().message
                           : !desk.is_table_kept()        ? ""
                           : gui.has_large_targets()
                               ? "Saved as you type."
                               : "Saved as you type. Enter, Tab, ↑ and ↓ move about, and Esc leaves.";
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float below = ImGui::CalcTextSize(note.c_str(), nullptr, false, room.x).y + 2 * ImGui::GetStyle().ItemSpacing.y;
  draw_rows(screen, std::max(room.y - below - offer.height(), gui.px(140)));
  words(gui, note, is_wrong ? gui.theme().outside : gui.theme().muted);
  if (offer.draw()) save_sheet(desk);
}

}  // namespace monty::ui
