#include "app/file_chooser.h"

#include <SDL.h>

#include <thread>

#include "app/system_dialog.h"
#include "app/ui/screen.h"
#include "core/files.h"

namespace monty::ui {

void FileChooser::open(Screen& screen, Errand errand) {
  if (chosen_.valid()) return;
  errand_ = errand;
  const std::filesystem::path folder =
      errand == Errand::export_folder ? *screen.form.folder : screen.desk.suggested_path().parent_path();
  std::promise<std::vector<std::filesystem::path>> answer;
  chosen_ = answer.get_future();
  std::thread([answer = std::move(answer), window = SDL_GL_GetCurrentWindow(), errand, folder]() mutable {
    answer.set_value(ask_for_paths(window, errand, folder));
    // An idle window draws only after an event.
    SDL_Event nudge{.type = SDL_USEREVENT};
    SDL_PushEvent(&nudge);
  }).detach();
}

void FileChooser::draw(Screen& screen) {
  if (!chosen_.valid() || chosen_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
  const std::vector<std::filesystem::path> paths = chosen_.get();
  if (paths.empty()) return;
  if (errand_ == Errand::export_folder) {
    screen.form.folder = paths.front();
    return;
  }
  screen.dialog = Dialog::none;
  std::vector<File> files;
  files.reserve(paths.size());
  for (const auto& path : paths) files.push_back(file_at(path));
  screen.desk.take(std::move(files), errand_);
}

}  // namespace monty::ui
