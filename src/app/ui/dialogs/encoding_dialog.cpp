#include "app/ui/dialogs/encoding_dialog.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/frames.h"
#include "core/text.h"
#include "core/unicode.h"

namespace monty::ui {
namespace {

/// As much of the start of the text as fits on a button.
std::string face_within(Gui& gui, std::string text, float width) {
  std::vector<std::string_view> letters = unicode::graphemes(text);
  std::string face = text;
  for (; letters.size() > 1 && button_width(gui, gui.shown(face)) > width; letters.pop_back())
    face = std::string(text.data(), letters.back().data() - text.data()) + "…";
  return face;
}

bool reading_button(Gui& gui, const Reading& reading) {
  ImGui::PushID(reading.encoding.c_str());
  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
  words(gui, reading.script, gui.theme().muted);
  ImGui::TableNextColumn();
  const float width = share_of_line(1);
  const bool is_pressed = named_button(gui, face_within(gui, reading.sample, width),
                                       fmt::format("{}: {}", reading.script, reading.sample), width);
  ImGui::PopID();
  return is_pressed;
}

}  // namespace

void draw_encoding_dialog(Gui& gui, FileIntake& intake) {
  if (!begin_dialog(gui, "Which of these reads right?", intake.unclear.has_value(), 520)) return;
  const UnclearEncoding& waiting = *intake.unclear;
  words(gui,
        fmt::format("The file {} does not say which alphabet it is in.",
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
  if (button(gui, waiting.files.size() > 1 ? "Leave this file out" : "Cancel", false, share_of_line(1))) chosen = "";
  if (chosen) intake.take_in_encoding(*chosen);
  ImGui::EndPopup();
}

}  // namespace monty::ui
