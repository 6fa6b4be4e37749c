// Chooses a file or a folder, by clicking or by typing its path. SDL2 has no dialog of its own for this.
#include "app/ui/dialogs/file_chooser.h"

#include <algorithm>
#include <utility>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/frames.h"
#include "core/messages.h"

namespace monty::ui {
namespace {

namespace fs = std::filesystem;

class DrawnChooser : public FileChooser {
 public:
  explicit DrawnChooser(OpenDialog& dialogs) : dialogs_(dialogs) {}

  bool open(FilePurpose purpose, const fs::path& folder) override {
    purpose_ = purpose;
    enter_folder(purpose == FilePurpose::export_folder || folder_.empty() ? folder : folder_);
    dialogs_.show_on_top(Dialog::choose_file);
    return true;
  }
  std::vector<fs::path> draw(Gui& gui) override;

 private:
  void enter_folder(const fs::path& folder);
  std::optional<std::string> draw_entries(Gui& gui) const;

  OpenDialog& dialogs_;
  FilePurpose purpose_ = FilePurpose::open;
  fs::path folder_;
  std::string typed_;
  std::vector<std::pair<bool, std::string>> entries_;  ///< Whether it is a file, and its name: folders sort first
};

std::vector<fs::path> DrawnChooser::draw(Gui& gui) {
  const bool wants_folder = purpose_ == FilePurpose::export_folder;
  if (!begin_dialog(gui, "choose-file", wants_folder ? tr("Choose a folder") : tr("Choose a file"),
                    dialogs_.is(Dialog::choose_file), 560))
    return {};
  words(gui, folder_.string(), gui.theme().muted);
  if (ImGui::IsWindowAppearing()) gui.focus_next_field();
  ImGui::SetNextItemWidth(whole_line);
  const bool is_entered =
      live_field(gui, {"path", tr("Path"), tr("Type a name or a path and press Enter, or click below")}, typed_)
          .is_entered;
  std::vector<fs::path> chosen;
  if (const auto clicked = draw_entries(gui); clicked || (is_entered && !typed_.empty())) {
    const fs::path path = folder_ / clicked.value_or(typed_);
    if (std::error_code unknown; fs::is_directory(path, unknown)) {
      enter_folder(path);
    } else if (!wants_folder) {
      chosen = {path};
    }
  }

  const bool takes_folder = wants_folder || purpose_ == FilePurpose::homework;
  const float width = share_of_line(takes_folder ? 2 : 1);
  const bool cancels = button(gui, "cancel", tr("Cancel"), false, width);
  if (takes_folder) ImGui::SameLine();
  const bool uses =
      takes_folder &&
      button(gui, "use-folder", wants_folder ? tr("Use this folder") : tr("Mark all in this folder"), true, width);
  if (uses && wants_folder) chosen = {folder_};
  if (uses && !wants_folder) {
    for (const auto& [is_file, name] : entries_) {
      if (is_file) chosen.push_back(folder_ / name);
    }
  }
  if (uses || cancels || !chosen.empty()) dialogs_.go_back();
  ImGui::EndPopup();
  return chosen;
}

void DrawnChooser::enter_folder(const fs::path& folder) {
  std::error_code error;
  folder_ = fs::weakly_canonical(folder, error);
  typed_.clear();
  entries_.clear();
  for (fs::directory_iterator entry(folder_, error), end; !error && entry != end; entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    std::error_code unknown;
    const bool is_file = !entry->is_directory(unknown);
    const bool is_wanted = !is_file || (purpose_ != FilePurpose::export_folder && entry->is_regular_file(unknown));
    if (is_wanted && !name.starts_with('.')) entries_.emplace_back(is_file, name);
  }
  std::ranges::sort(entries_);
  if (folder_.has_relative_path()) entries_.emplace(entries_.begin(), false, "..");
}

std::optional<std::string> DrawnChooser::draw_entries(Gui& gui) const {
  std::optional<std::string> chosen;
  const float height = std::min(gui.px(280), ImGui::GetIO().DisplaySize.y * 0.45F);
  ImGui::BeginChild("entries", {0, height}, true, ImGuiWindowFlags_NavFlattened);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(entries_.size()));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      const auto& [is_file, name] = entries_[index];
      ImGui::PushID(index);
      if (ImGui::Selectable("##entry", false, ImGuiSelectableFlags_DontClosePopups)) chosen = name;
      ImGui::SameLine();
      ImGui::TextUnformatted(gui.shown(is_file ? name : name + "/").c_str());
      ImGui::PopID();
    }
  }
  ImGui::EndChild();
  return chosen;
}

}  // namespace

std::unique_ptr<FileChooser> make_file_chooser(OpenDialog& dialogs) { return std::make_unique<DrawnChooser>(dialogs); }

}  // namespace monty::ui
