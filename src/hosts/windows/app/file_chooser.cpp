// Chooses files or a folder in Windows' own dialog. That has a thread to itself, so the window goes on drawing.
#include "app/ui/dialogs/file_chooser.h"

#include <SDL.h>

#include <chrono>
#include <future>
#include <thread>
#include <utility>

#include "app/system_dialog.h"

namespace monty::ui {
namespace {

class SystemChooser : public FileChooser {
 public:
  bool open(FilePurpose purpose, const std::filesystem::path& folder) override {
    if (chosen_.valid()) return false;
    std::promise<std::vector<std::filesystem::path>> answer;
    chosen_ = answer.get_future();
    std::thread([answer = std::move(answer), window = SDL_GL_GetCurrentWindow(), purpose, folder]() mutable {
      answer.set_value(ask_for_paths(window, purpose, folder));
      // An idle window draws only after an event.
      SDL_Event nudge{.type = SDL_USEREVENT};
      SDL_PushEvent(&nudge);
    }).detach();
    return true;
  }

  std::vector<std::filesystem::path> draw(Gui& /*gui*/) override {
    if (!chosen_.valid() || chosen_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return {};
    return chosen_.get();
  }

 private:
  std::future<std::vector<std::filesystem::path>> chosen_;
};

}  // namespace

std::unique_ptr<FileChooser> make_file_chooser(OpenDialog& /*dialogs*/) { return std::make_unique<SystemChooser>(); }

}  // namespace monty::ui
