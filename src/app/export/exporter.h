// Figures going out: to a file, a download or the clipboard, a slice of time each frame.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "app/export/export.h"
#include "app/session/notices.h"
#include "app/storage/host.h"
#include "app/storage/preferences.h"
#include "lab/lab.h"

namespace monty {

/// An export that waits to hear whether it may replace a file.
struct PendingExport {
  std::filesystem::path path;
  std::function<void()> replace;
};

/// The functions that return a bool say whether the request was a good one.
class Exporter {
 public:
  Exporter(Host& host, Lab& lab, Notices& notices, UserPreferences& preferences, std::function<Renderer&()> renderer)
      : host_(host), lab_(lab), notices_(notices), preferences_(preferences), renderer_(std::move(renderer)) {}

  /// "monty-pi-4821.png", in the folder of the last export if the host has folders.
  std::filesystem::path suggested_path() const;
  /// These two go to `pending` instead if the file exists and may not be replaced.
  bool start(Recipe recipe, const std::filesystem::path& path, bool may_replace);
  bool start_printing(paper::Order order, const std::filesystem::path& path, bool may_replace);
  bool copy_picture(Recipe recipe);
  /// Puts the command that would make this figure on the clipboard.
  void copy_command(const Recipe& recipe, std::string_view ending);
  /// In the folder of the last export, with a number in the name if that is taken.
  void save_as_new(const std::filesystem::path& name, std::string_view bytes);
  Image preview(const Recipe& recipe, int most_width, int most_height) const;

  const Export* running() const { return export_.get(); }
  void advance();
  void cancel();
  /// For when what it had drawn was lost with the OpenGL context.
  void restart();

  /// A question for the user, which a dialog answers.
  std::optional<PendingExport> pending;

 private:
  void export_to(const std::filesystem::path& path, std::unique_ptr<Export> job);
  void remember_folder(const std::filesystem::path& path);

  Host& host_;
  Lab& lab_;
  Notices& notices_;
  UserPreferences& preferences_;
  std::function<Renderer&()> renderer_;
  std::unique_ptr<Export> export_;
  Delivery delivery_;
};

}  // namespace monty
