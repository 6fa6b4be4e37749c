#include "app/ui/dialogs/file_name.h"

#include "app/ui/widgets/controls.h"
#include "core/messages.h"

namespace monty::ui {

bool FileName::draw(Gui& gui, FileDialog& files, bool takes_focus) {
  row_label(gui, tr("File"));
  if (takes_focus) gui.focus_next_field();
  const bool is_entered = live_field(gui, {"file", tr("File")}, name).is_entered;
  if (folder) {
    row_label(gui, tr("Folder"));
    if (button(gui, "change", tr("Change…")))
      files.choose_folder(*folder, [this](const std::filesystem::path& chosen) { folder = chosen; });
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < gui.px(120)) ImGui::NewLine();
    words(gui, folder->string(), gui.theme().muted);
  }
  return is_entered;
}

std::filesystem::path FileName::path(std::string_view ending) const {
  std::filesystem::path whole = folder.value_or("") / name;
  if (!whole.has_extension() && whole.has_filename()) whole += ending;
  return whole;
}

}  // namespace monty::ui
