#include "app/ui/dialogs/encoding_dialog.h"

#include <fmt/core.h>

#include <optional>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/frames.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty::ui {
namespace {

bool reading_button(Gui& gui, const Reading& reading) {
  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
  words(gui, reading.script, gui.theme().muted);
  ImGui::TableNextColumn();
  return named_button(gui, reading.encoding, reading.sample, fmt::format("{}: {}", reading.script, reading.sample),
                      whole_line);
}

}  // namespace

void draw_encoding_dialog(Gui& gui, FileIntake& intake) {
  if (!begin_dialog(gui, "encoding", tr("Which of these reads right?"), intake.unclear.has_value(), 520)) return;
  const UnclearEncoding& waiting = *intake.unclear;
  words(gui,
        tr("The file {file} does not say which alphabet it is in.",
           quote(waiting.files[waiting.asked].name.filename().string())),
        gui.theme().ink);
  std::optional<std::string> chosen;
  if (ImGui::BeginTable("readings", 2)) {
    ImGui::TableSetupColumn("script", ImGuiTableColumnFlags_WidthStretch, 2);
    ImGui::TableSetupColumn("sample", ImGuiTableColumnFlags_WidthStretch, 3);
    for (const Reading& reading : waiting.readings) {
      if (reading_button(gui, reading)) chosen = reading.encoding;
    }
    ImGui::EndTable();
  }
  if (button(gui, "cancel", waiting.files.size() > 1 ? tr("Leave this file out") : tr("Cancel"), false,
             share_of_line(1)))
    chosen = "";
  if (chosen) intake.take_in_encoding(*chosen);
  ImGui::EndPopup();
}

}  // namespace monty::ui
