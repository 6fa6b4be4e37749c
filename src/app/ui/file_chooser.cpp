// Chooses a file or a folder, by clicking or by typing its path. SDL2 has no dialog of its own for this.
#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/ui/controls.h"
#include "app/ui/screen.h"

namespace monty::ui {
namespace {

namespace fs = std::filesystem;

void enter_folder(FileChooser& chooser, const fs::path& folder) {
  std::error_code error;
  chooser.folder = fs::weakly_canonical(folder, error);
  chooser.typed.clear();
  chooser.entries.clear();
  for (fs::directory_iterator entry(chooser.folder, error), end; !error && entry != end; entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    std::error_code unknown;
    const bool is_file = !entry->is_directory(unknown);
    const bool is_wanted = !is_file || (chooser.errand != Errand::export_folder && entry->is_regular_file(unknown));
    if (is_wanted && !name.starts_with('.')) chooser.entries.emplace_back(is_file, name);
  }
  std::ranges::sort(chooser.entries);
  if (chooser.folder.has_relative_path()) chooser.entries.emplace(chooser.entries.begin(), false, "..");
}

void choose(Screen& screen, const fs::path& path) {
  FileChooser& chooser = screen.chooser;
  if (std::error_code unknown; fs::is_directory(path, unknown)) return enter_folder(chooser, path);
  if (chooser.errand == Errand::export_folder) return;
  screen.dialog = Dialog::none;
  if (chooser.errand == Errand::open) return screen.desk.open_file(path);
  const PictureRole role = chooser.errand == Errand::doors  ? PictureRole::doors
                           : chooser.errand == Errand::goat ? PictureRole::goat
                                                            : PictureRole::car;
  screen.desk.attempt([&] { screen.desk.use_picture(role, load_picture(path)); });
}

std::optional<std::string> draw_entries(Screen& screen) {
  const auto& entries = screen.chooser.entries;
  std::optional<std::string> chosen;
  const float height = std::min(screen.gui.px(280), ImGui::GetIO().DisplaySize.y * 0.45F);
  ImGui::BeginChild("entries", {0, height}, true, ImGuiWindowFlags_NavFlattened);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(entries.size()));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      const auto& [is_file, name] = entries[index];
      screen.gui.need_letters(name);
      ImGui::PushID(index);
      if (ImGui::Selectable("##entry", false, ImGuiSelectableFlags_DontClosePopups)) chosen = name;
      ImGui::SameLine();
      ImGui::TextUnformatted((is_file ? name : name + "/").c_str());
      ImGui::PopID();
    }
  }
  ImGui::EndChild();
  return chosen;
}

}  // namespace

void open_file_chooser(Screen& screen, Errand errand) {
  FileChooser& chooser = screen.chooser;
  chooser.errand = errand;
  const fs::path usual = chooser.folder.empty() ? screen.desk.suggested_path().parent_path() : chooser.folder;
  enter_folder(chooser, errand == Errand::export_folder ? screen.form.folder : usual);
  screen.dialog = Dialog::choose_file;
}

void draw_file_chooser(Screen& screen) {
  Gui& gui = screen.gui;
  FileChooser& chooser = screen.chooser;
  const bool wants_folder = chooser.errand == Errand::export_folder;
  if (!begin_dialog(gui, wants_folder ? "Choose a folder" : "Choose a file", screen.dialog == Dialog::choose_file, 560))
    return;
  gui.need_letters(chooser.folder.string() + chooser.typed);
  words(chooser.folder.string(), gui.theme().muted);
  if (ImGui::IsWindowAppearing()) focus_next_field();
  ImGui::SetNextItemWidth(-FLT_MIN);
  ImGui::InputTextWithHint("##path", "Type a name or a path and press Enter, or click below", &chooser.typed);
  const bool is_entered = ImGui::IsItemDeactivated() && screen.enter_pressed && !chooser.typed.empty();
  if (const auto clicked = draw_entries(screen); clicked || is_entered)
    choose(screen, chooser.folder / clicked.value_or(chooser.typed));

  const float width = share_of_line(wants_folder ? 2 : 1);
  if (button(gui, "Cancel", false, width)) send(screen, "escape");
  if (wants_folder) ImGui::SameLine();
  if (wants_folder && button(gui, "Use this folder", true, width)) {
    screen.form.folder = chooser.folder;
    screen.dialog = Dialog::export_figure;
  }
  ImGui::EndPopup();
}

}  // namespace monty::ui
