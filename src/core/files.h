// Reading with a size limit, and writing so that a crash or a full disk never harms the older file.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace monty {

inline constexpr std::uint64_t megabyte = 1'000'000;

/// Throws `InputError` when the file is missing, unreadable or longer than `most_bytes`.
std::string read_file(const std::filesystem::path& path, std::uint64_t most_bytes);
/// The same for an open stream such as stdin. `name` is for messages.
std::string read_stream(std::FILE* stream, std::string_view name, std::uint64_t most_bytes);

/// Throws the `InputError` for input that is longer than `most_bytes`.
[[noreturn]] void refuse_size(std::string_view name, std::uint64_t most_bytes);

/// A file written under a temporary name, which takes the real one on `commit` and vanishes otherwise.
/// A link is followed, even to a file that is not there yet, and a read-only file is refused. A device, a pipe and
/// the file that stdout or stderr goes to are written directly.
class AtomicFile {
 public:
  explicit AtomicFile(std::filesystem::path path);
  ~AtomicFile();
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  void write(std::string_view bytes);
  void commit();

 private:
  [[noreturn]] void fail(int error) const;

  std::filesystem::path path_;
  std::filesystem::path temporary_;
  std::FILE* file_;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Renames a damaged file to a name not yet taken, and returns that.
std::filesystem::path set_aside(const std::filesystem::path& path);

}  // namespace monty
