#include "app/desktop.h"

#include <memory>
#include <utility>

#include "app/system.h"
#include "core/files.h"
#include "core/messages.h"

namespace monty {

namespace fs = std::filesystem;

std::optional<std::string> Desktop::recall(const std::string& name) {
  if (std::error_code unknown; !fs::exists(folder_ / name, unknown)) return {};
  return read_file(folder_ / name, 1000 * megabyte);
}

void Desktop::keep(const std::string& name, std::string_view bytes) {
  std::error_code reported_by_the_write;
  fs::create_directories(folder_, reported_by_the_write);
  write_file(folder_ / name, bytes);
}

void Desktop::forget(const std::string& name) {
  std::error_code nothing_was_kept;
  fs::remove(folder_ / name, nothing_was_kept);
}

std::vector<std::string> Desktop::names() {
  std::vector<std::string> all;
  std::error_code nothing_is_kept;
  for (const auto& entry : fs::directory_iterator(folder_, nothing_is_kept))
    all.push_back(entry.path().filename().string());
  return all;
}

std::string Desktop::set_aside(const std::string& name) { return monty::set_aside(folder_ / name).string(); }

void Desktop::watch(const fs::path& name) {
  std::error_code missing;
  watched_ = name;
  written_at_ = fs::last_write_time(name, missing);
}

std::optional<File> Desktop::changed_file() {
  // While an editor saves, the file may be missing or empty for a moment.
  std::error_code missing;
  if (watched_.empty() || fs::file_size(watched_, missing) == 0 || missing) return {};
  const auto written_at = fs::last_write_time(watched_, missing);
  if (missing || std::exchange(written_at_, written_at) == written_at) return {};
  return File{watched_, read_file(watched_, most_file_bytes)};
}

std::optional<fs::path> Desktop::export_folder(const fs::path& last) const {
  std::error_code unknown;
  return fs::is_directory(last, unknown) ? last : fs::current_path(unknown);
}

bool Desktop::would_replace(const fs::path& name) const {
  std::error_code unknown;
  return fs::exists(name, unknown);
}

Delivery Desktop::deliver_file(const fs::path& name) {
  // The file is opened now, so that a missing folder is met before a long export.
  return [file = std::make_shared<AtomicFile>(name), path = fs::absolute(name)](std::string_view bytes) {
    file->write(bytes);
    file->commit();
    return tr("Saved {file}", path.string());
  };
}

Delivery Desktop::copy_picture() {
  return [window = window_](std::string_view png) {
    copy_png(window, png);
    return tr("Copied the picture");
  };
}

std::optional<std::string> Desktop::paste() {
  const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
  return text ? text.get() : "";
}

void Desktop::set_full_screen(bool is_full) {
  SDL_SetWindowFullscreen(window_, is_full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  is_full ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

}  // namespace monty
