// The folder in which the window keeps things between starts. A file that cannot be read is set aside, never
// overwritten.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

namespace monty {

class Store {
 public:
  /// `complain` hears of each thing that goes wrong. None of them stops the lesson.
  Store(std::filesystem::path folder, std::function<void(std::string)> complain)
      : folder_(std::move(folder)), complain_(std::move(complain)) {}

  /// Hands the file's text to `parse`, if there is such a file.
  void load(const std::string& name, const std::function<void(std::string_view)>& parse);
  void save(const std::string& name, std::string_view text);
  /// Whether the file has been written since this store last loaded or saved it, as by a second window.
  bool was_changed_by_another(const std::string& name) const;

 private:
  std::optional<std::filesystem::file_time_type> written_at(const std::string& name) const;

  std::filesystem::path folder_;
  std::function<void(std::string)> complain_;
  std::map<std::string, std::optional<std::filesystem::file_time_type>> known_;
  std::set<std::string> untouchable_;  ///< Damaged, and could not be moved either
};

}  // namespace monty
