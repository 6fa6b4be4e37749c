// Linux or Windows as a host: files in folders, and SDL's clipboard.
#pragma once

#include <SDL.h>

#include "app/storage/host.h"

namespace monty {

class Desktop : public Host {
 public:
  /// What is kept goes in `state_folder`. Only the program `monty` can start itself again, so it passes `start_notes`.
  Desktop(
      SDL_Window* window, std::filesystem::path state_folder, std::function<void()> start_notes = [] {})
      : window_(window), folder_(std::move(state_folder)), start_notes_(std::move(start_notes)) {}

  std::optional<std::string> recall(const std::string& name) override;
  void keep(const std::string& name, std::string_view bytes) override;
  void forget(const std::string& name) override;
  std::vector<std::string> names() override;
  std::string set_aside(const std::string& name) override;

  void watch(const std::filesystem::path& name) override;
  std::optional<File> changed_file() override;
  std::optional<std::filesystem::path> export_folder(const std::filesystem::path& last) const override;
  bool would_replace(const std::filesystem::path& name) const override;
  Delivery deliver_file(const std::filesystem::path& name) override;

  void copy_text(const std::string& text) override { SDL_SetClipboardText(text.c_str()); }
  Delivery copy_picture() override;
  std::optional<std::string> paste() override;

  void open_notes_window() override { start_notes_(); }
  bool is_full_screen() const override { return (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0; }
  void set_full_screen(bool is_full) override;
  std::optional<std::string> site() const override { return {}; }
  bool is_page() const override { return false; }

 private:
  SDL_Window* window_;
  std::filesystem::path folder_;
  std::function<void()> start_notes_;
  std::filesystem::path watched_;
  std::filesystem::file_time_type written_at_;
};

}  // namespace monty
