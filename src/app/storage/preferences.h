// What the window remembers of how the teacher likes it.
#pragma once

#include <filesystem>
#include <functional>

#include "core/settings.h"
#include "core/store.h"
#include "lab/lab.h"

namespace monty {

struct Preferences {
  static constexpr int least_zoom = 80;
  static constexpr int most_zoom = 140;

  bool is_dark = false;
  bool is_calm = false;
  bool has_sound = false;
  int zoom = 100;  ///< In per cent
  std::filesystem::path export_folder;
  std::string site;  ///< The address of Monty's page, for links from a host that has none

  /// Throws `InputError` for a file that is damaged.
  static Preferences parse(std::string_view text);
  std::string text() const;
};

/// The preferences in force. Each change is kept at once, and reaches the lab's view.
class UserPreferences {
 public:
  UserPreferences(Lab& lab, Store& store);

  /// Puts in force what is stored.
  void catch_up();
  const Preferences& get() const { return preferences_; }
  void edit(const std::function<void(Preferences&)>& edit);
  void toggle_theme();
  void toggle_motion();
  void zoom_to(int zoom);

 private:
  void load();

  Lab& lab_;
  Store& store_;
  Preferences preferences_;
};

}  // namespace monty
