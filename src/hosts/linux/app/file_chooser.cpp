#include "app/file_chooser.h"

#include <utility>

#include "app/ui/controls.h"
#include "app/ui/frames.h"
#include "app/ui/screen.h"
#include "core/files.h"

namespace monty::ui {

namespace fs = std::filesystem;

void FileChooser::open(Screen& screen, Errand errand) {
  errand_ = errand;
  const fs::path usual = folder_.empty() ? screen.desk.suggested_path().parent_path() : folder_;
  enter_folder(errand == Errand::export_folder ? *screen.form.folder : usual);
  screen.dialog_behind = screen.dialog;
  screen.dialog = Dialog::choose_file;
}

void FileChooser::draw(Screen& screen) {
  Gui& gui = screen.gui;
  const bool wants_folder = errand_ == Errand::export_folder;
  if (!begin_dialog(gui, wants_folder ? "Choose a folder" : "Choose a file", screen.dialog == Dialog::choose_file, 560))
    return;
  words(gui, folder_.string(), gui.theme().muted);
  if (ImGui::IsWindowAppearing()) gui.focus_next_field();
  ImGui::SetNextItemWidth(whole_line);
  const bool is_entered =
      live_field(gui, {"Path", "Type a name or a path and press Enter, or click below"}, typed_).is_entered;
  if (const auto clicked = draw_entries(screen); clicked || (is_entered && !typed_.empty())) {
    choose(screen, folder_ / clicked.value_or(typed_));
  }

  const bool takes_folder = wants_folder || errand_ == Errand::homework;
  const float width = share_of_line(takes_folder ? 2 : 1);
  const bool cancels = button(gui, "Cancel", false, width);
  if (takes_folder) ImGui::SameLine();
  const bool uses =
      takes_folder && button(gui, wants_folder ? "Use this folder" : "Mark all in this folder", true, width);
  if (uses && wants_folder) screen.form.folder = folder_;
  if (uses && !wants_folder) {
    std::vector<File> files;
    for (const auto& [is_file, name] : entries_) {
      if (is_file) files.push_back(file_at(folder_ / name, most_homework_bytes));
    }
    screen.desk.take(std::move(files), errand_);
  }
  if (uses || cancels) screen.dialog = std::exchange(screen.dialog_behind, Dialog::none);
  ImGui::EndPopup();
}

void FileChooser::enter_folder(const fs::path& folder) {
  std::error_code error;
  folder_ = fs::weakly_canonical(folder, error);
  typed_.clear();
  entries_.clear();
  for (fs::directory_iterator entry(folder_, error), end; !error && entry != end; entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    std::error_code unknown;
    const bool is_file = !entry->is_directory(unknown);
    const bool is_wanted = !is_file || (errand_ != Errand::export_folder && entry->is_regular_file(unknown));
    if (is_wanted && !name.starts_with('.')) entries_.emplace_back(is_file, name);
  }
  std::ranges::sort(entries_);
  if (folder_.has_relative_path()) entries_.emplace(entries_.begin(), false, "..");
}

void FileChooser::choose(Screen& screen, const fs::path& path) {
  if (std::error_code unknown; fs::is_directory(path, unknown)) return enter_folder(path);
  if (errand_ == Errand::export_folder) return;
  screen.dialog = screen.dialog_behind = Dialog::none;
  screen.desk.take({file_at(path)}, errand_);
}

std::optional<std::string> FileChooser::draw_entries(Screen& screen) const {
  std::optional<std::string> chosen;
  const float height = std::min(screen.gui.px(280), ImGui::GetIO().DisplaySize.y * 0.45F);
  ImGui::BeginChild("entries", {0, height}, true, ImGuiWindowFlags_NavFlattened);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(entries_.size()));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      const auto& [is_file, name] = entries_[index];
      ImGui::PushID(index);
      if (ImGui::Selectable("##entry", false, ImGuiSelectableFlags_DontClosePopups)) chosen = name;
      ImGui::SameLine();
      ImGui::TextUnformatted(screen.gui.shown(is_file ? name : name + "/").c_str());
      ImGui::PopID();
    }
  }
  ImGui::EndChild();
  return chosen;
}

}  // namespace monty::ui
