#include "app/ui/dialogs/file_dialog.h"

#include <utility>

#include "homework/gradebook/return_files.h"

namespace monty::ui {

void FileDialog::choose_files(FilePurpose purpose) {
  if (chooser_->open(purpose, exporter_.suggested_path().parent_path())) purpose_ = purpose;
}

void FileDialog::choose_folder(const std::filesystem::path& start,
                               std::function<void(const std::filesystem::path&)> take) {
  if (!chooser_->open(FilePurpose::export_folder, start)) return;
  purpose_ = FilePurpose::export_folder;
  take_folder_ = std::move(take);
}

void FileDialog::draw() {
  const std::vector<std::filesystem::path> paths = chooser_->draw(gui_);
  if (paths.empty()) return;
  if (purpose_ == FilePurpose::export_folder) return take_folder_(paths.front());
  dialogs_.close();
  std::vector<File> files;
  files.reserve(paths.size());
  // A folder of homework may hold gigabytes of other things.
  for (const auto& path : paths)
    files.push_back(file_at(path, purpose_ == FilePurpose::homework ? most_returns_bytes : most_file_bytes));
  intake_.take(std::move(files), purpose_);
}

}  // namespace monty::ui
