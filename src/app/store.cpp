#include "app/store.h"

#include <fmt/core.h>

#include "core/error.h"
#include "core/files.h"
#include "core/text.h"

namespace monty {

void Store::load(const std::string& name, const std::function<void(std::string_view)>& parse) {
  const auto path = folder_ / name;
  known_[name] = written_at(name);
  if (std::error_code unknown; !std::filesystem::exists(path, unknown)) return;
  try {
    parse(read_file(path, 1000 * megabyte));
  } catch (const InputError& error) {
    try {
      complain_(fmt::format("{}. It has been kept as {}", error.what(), quote(set_aside(path).string())));
    } catch (const std::filesystem::filesystem_error&) {
      untouchable_.insert(name);
      complain_(
          fmt::format("{}. Changes will not be saved until {} is moved away", error.what(), quote(path.string())));
    }
  }
}

void Store::save(const std::string& name, std::string_view text) {
  if (untouchable_.contains(name)) return;
  try {
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(folder_, reported_by_the_write);
    write_file(folder_ / name, text);
    known_[name] = written_at(name);
  } catch (const std::runtime_error& error) {
    complain_(error.what());
  }
}

bool Store::was_changed_by_another(const std::string& name) const {
  const auto now = written_at(name);
  return now && now != known_.at(name);
}

std::optional<std::filesystem::file_time_type> Store::written_at(const std::string& name) const {
  std::error_code missing;
  const auto time = std::filesystem::last_write_time(folder_ / name, missing);
  return missing ? std::nullopt : std::optional(time);
}

}  // namespace monty
