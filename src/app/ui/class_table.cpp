// The table in which the teacher types each pair's results. There is always an empty row at the end.
#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/ui/controls.h"
#include "app/ui/screen.h"
#include "app/ui/style.h"

namespace monty::ui {
namespace {

const std::size_t columns = doors_table().cell_count();

void draw_cell(Screen& screen, std::size_t row, std::size_t column) {
  Desk& desk = screen.desk;
  const auto& rows = desk.sheet().rows();
  std::string text = row < rows.size() ? rows[row][column] : "";
  const bool is_wrong =
      std::ranges::binary_search(desk.sheet_problems(), std::pair{row, column}, {}, [](const auto& problem) {
        return std::pair{problem.row, problem.column};
      });
  screen.gui.need_letters(text);
  ImGui::TableNextColumn();
  ImGui::PushID(static_cast<int>(row * columns + column));
  if (is_wrong) ImGui::PushStyleColor(ImGuiCol_FrameBg, to_imgui(faded(screen.gui.theme().outside, 0.25)));
  if (screen.cell_to_focus == std::pair{row, column}) focus_next_field();
  ImGui::SetNextItemWidth(-FLT_MIN);
  const std::string placeholder = column == 0 ? "Pair " + std::to_string(row + 1) : "";
  if (ImGui::InputTextWithHint("##cell", placeholder.c_str(), &text, ImGuiInputTextFlags_AutoSelectAll)) {
    desk.edit_sheet([&](ClassSheet& sheet) { sheet.set_cell(row, column, text); });
  }
  if (ImGui::IsItemActive()) {
    screen.is_typing_in_table = true;
    if (screen.cell_to_focus == std::pair{row, column}) screen.cell_to_focus.reset();
    const std::size_t other = row + screen.rows_to_move;
    if (other != row && other <= rows.size()) screen.cell_to_focus = {other, column};
  }
  // Enter goes on to the next cell, as Tab does.
  if (ImGui::IsItemDeactivated() && screen.enter_pressed && row <= rows.size()) {
    screen.cell_to_focus =
        column + 1 < columns ? std::pair{row, column + 1} : std::pair{std::min(row + 1, rows.size()), std::size_t{0}};
  }
  if (is_wrong) ImGui::PopStyleColor();
  ImGui::PopID();
}

void draw_headings(const Gui& gui) {
  const Theme& theme = gui.theme();
  constexpr std::array texts{"\nName", "Switch\nwins", "\nout of", "Stay\nwins", "\nout of"};
  for (std::size_t column = 0; column < columns; ++column) {
    ImGui::TableNextColumn();
    ImGui::TextColored(to_imgui(column == 0  ? theme.muted
                                : column < 3 ? theme.switching
                                             : theme.staying),
                       "%s", texts[column]);
  }
}

void draw_rows(Screen& screen, float height) {
  if (!ImGui::BeginTable("class", static_cast<int>(columns), ImGuiTableFlags_ScrollY, {0, height})) return;
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch);
  for (std::size_t column = 1; column < columns; ++column) {
    ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthFixed, screen.gui.px(48));
  }
  ImGui::TableNextRow();
  draw_headings(screen.gui);

  const float row_height = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().CellPadding.y;
  if (screen.cell_to_focus) {
    const float top = static_cast<float>(screen.cell_to_focus->first) * row_height;
    ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), std::min(top, top + 4 * row_height - height), top));
  }
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(screen.desk.sheet().rows().size()) + 1, row_height);
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      ImGui::TableNextRow();
      for (std::size_t column = 0; column < columns; ++column) draw_cell(screen, row, column);
    }
  }
  ImGui::EndTable();
}

}  // namespace

void draw_class_table(Screen& screen) {
  Desk& desk = screen.desk;
  const Gui& gui = screen.gui;
  const float width = share_of_line(4);
  const auto command = [&](const char* text, bool is_enabled, const char* help) {
    ImGui::BeginDisabled(!is_enabled);
    const bool is_pressed = button(gui, text, false, width);
    ImGui::EndDisabled();
    hint(gui, help);
    ImGui::SameLine();
    return is_pressed;
  };
  if (command("Paste", true, "Add cells copied from a spreadsheet (Ctrl+V)")) send(screen, "paste");
  if (command("Open…", true, "Read a CSV file (Ctrl+O)")) send(screen, "open");
  if (command("Clear", !desk.sheet().rows().empty(), "Empty the table; Undo brings it back"))
    send(screen, "clear-table");
  if (command("Undo", desk.sheet().can_undo(), "Bring back the table before (Ctrl+Z)")) send(screen, "undo");
  ImGui::NewLine();

  if (screen.cell_to_focus && screen.cell_to_focus->first > desk.sheet().rows().size()) screen.cell_to_focus.reset();
  draw_rows(screen, std::max(ImGui::GetContentRegionAvail().y - gui.px(46), gui.px(100)));
  if (desk.sheet_problems().empty()) {
    words("Saved as you type. Enter, Tab, ↑ and ↓ move about, and Esc leaves.", gui.theme().muted);
  } else {
    screen.gui.need_letters(desk.sheet_problems().front().message);
    words(desk.sheet_problems().front().message, gui.theme().outside);
  }
}

}  // namespace monty::ui
