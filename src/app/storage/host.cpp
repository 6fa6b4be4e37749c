#include "app/storage/host.h"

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

}  // namespace monty
