#include "app/ui/dialogs/columns_dialog.h"

#include <algorithm>
#include <utility>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/frames.h"
#include "core/messages.h"
#include "core/text.h"
#include "core/unicode.h"

namespace monty::ui {
namespace {

constexpr std::size_t most_columns = 60;

void draw_column(Gui& gui, TallyPreview& preview, std::size_t column, const std::vector<std::string>& labels) {
  const std::string& own = preview.headings[column];
  const std::string name = own.empty() ? tr("Column {number}", column + 1) : quote(own);
  std::vector<std::string> cells;
  for (const Row& row : preview.rows) cells.push_back(quote(row[column]));
  cells.resize(std::min<std::size_t>(cells.size(), 4));

  ImGui::PushID(static_cast<int>(column));
  ImGui::TableNextColumn();
  ImGui::PushFont(gui.bold());
  words(gui, name, gui.theme().ink);
  ImGui::PopFont();
  words(gui, join(cells, ", "), gui.theme().muted);
  ImGui::TableNextColumn();
  ImGui::SetNextItemWidth(whole_line);
  const auto now = std::ranges::find(preview.choices, preview.roles[column], &RoleName::role) - preview.choices.begin();
  if (const auto chosen = choice_box(gui, "role", tr("What is in {column}", name), labels, static_cast<int>(now))) {
    preview.roles[column] = preview.choices[*chosen].role;
  }
  ImGui::PopID();
}

}  // namespace

void draw_columns_dialog(Gui& gui, ClassTables& tables) {
  if (!begin_dialog(gui, "columns", tr("Which column is which?"), tables.unclear.has_value(), 600)) return;
  TallyPreview& preview = tables.unclear->preview;
  words(gui, unicode::with_capital(tables.unclear->doubt), gui.theme().ink);
  std::vector<std::string> labels;
  labels.reserve(preview.choices.size());
  for (const RoleName& role : preview.choices) labels.emplace_back(role.label);
  if (ImGui::BeginTable("columns", 2, ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_BordersInnerH)) {
    for (std::size_t column = 0; column < std::min(preview.roles.size(), most_columns); ++column) {
      draw_column(gui, preview, column, labels);
    }
    ImGui::EndTable();
  }

  const float width = share_of_line(2);
  const bool cancels = button(gui, "cancel", tr("Cancel"), false, width);
  ImGui::SameLine();
  const bool reads = button(gui, "read-the-table", tr("Read the table"), true, width);
  if (cancels || reads) {
    const UnclearTable table = *std::exchange(tables.unclear, std::nullopt);
    if (reads) tables.take(table.file, by_position(table.preview.roles));
  }
  ImGui::EndPopup();
}

}  // namespace monty::ui
