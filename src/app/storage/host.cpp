#include "app/storage/host.h"

#include <fmt/core.h>

#include <ctime>
#include <stdexcept>

#include "core/files.h"

namespace monty {

File file_at(const std::filesystem::path& path, std::uint64_t most_bytes) {
  try {
    return {path, read_file(path, most_bytes)};
  } catch (const std::runtime_error& error) {
    return {path, "", error.what()};
  }
}

std::string local_date() {
  const std::time_t now = std::time(nullptr);
  const std::tm date = *std::localtime(&now);
  return fmt::format("{:04}-{:02}-{:02}", date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
}

}  // namespace monty
