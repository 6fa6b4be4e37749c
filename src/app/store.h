// The folder in which the window keeps things between starts. A file that cannot be read is set aside, never
// overwritten.
#pragma once

#include <filesystem>
#include <functional>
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

 private:
  std::filesystem::path folder_;
  std::function<void(std::string)> complain_;
  std::set<std::string> untouchable_;  ///< Damaged, and could not be moved either
};

}  // namespace monty
