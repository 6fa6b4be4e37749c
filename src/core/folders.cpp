#include "core/folders.h"

#include <algorithm>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty {

std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder) {
  constexpr std::size_t most_files = 2000;
  std::vector<std::filesystem::path> files;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    if (name.starts_with('.') || name == "Thumbs.db" || name == "desktop.ini") {
      entry.disable_recursion_pending();
    } else if (std::error_code unknown; entry->is_regular_file(unknown)) {
      files.push_back(entry->path());
    }
    if (files.size() > most_files)
      throw InputError(tr("the folder {folder} has more than 2,000 files; use a smaller one", quote(folder.string())));
  }
  if (error) throw InputError(tr("cannot read the folder {folder}: {cause}", quote(folder.string()), error.message()));
  if (files.empty()) throw InputError(tr("the folder {folder} has no files in it", quote(folder.string())));
  std::ranges::sort(files);
  return files;
}

}  // namespace monty
