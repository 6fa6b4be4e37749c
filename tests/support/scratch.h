// What several tests share: a folder to write in, and a way to read a refusal.
#pragma once

#include <filesystem>
#include <random>
#include <string>

#include "core/error.h"

namespace monty::testing {

/// An empty folder that lasts as long as the object.
class Scratch {
 public:
  Scratch() { std::filesystem::create_directories(path_); }
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

 private:
  std::filesystem::path path_ =
      std::filesystem::temp_directory_path() / ("monty-test-" + std::to_string(std::random_device{}()));
};

/// The message with which `action` refuses its input, or "accepted".
template <typename Action>
std::string refusal(Action action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

}  // namespace monty::testing
