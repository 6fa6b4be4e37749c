#include "core/files.h"

#include <fmt/core.h>

#include <cerrno>
#include <memory>
#include <random>
#include <utility>

#include "core/error.h"
#include "core/messages.h"
#include "core/platform.h"
#include "core/text.h"

namespace monty {
namespace {

namespace fs = std::filesystem;

std::string cause_of(int error) {
  if (error == EBUSY) return tr("another program has it open; close it there");
  if (error == EILSEQ) return tr("this system allows no such name; leave out any of < > : \" | ? *");
  return lower(std::generic_category().message(error));
}

[[noreturn]] void refuse_unreadable(std::string_view name, int error) {
  throw InputError(tr("cannot read {file}: {cause}", quote(name), cause_of(error)));
}

/// More in a row than this are a loop.
constexpr int most_links = 40;

/// An administrator may write to anything, but a file that nobody has leave to write to was meant to be kept.
bool is_read_only(const fs::path& path, fs::perms permissions) {
  constexpr auto writing = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  return (permissions & writing) == fs::perms::none || !platform::may_write(path);
}

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

}  // namespace

void refuse_size(std::string_view name, std::uint64_t most_bytes) {
  throw InputError(tr("{file} is larger than {size} MB; use a smaller file", quote(name), most_bytes / megabyte));
}

std::string read_file(const fs::path& path, std::uint64_t most_bytes) {
  std::error_code unknown;
  if (const auto size = fs::file_size(path, unknown); !unknown && size > most_bytes) {
    refuse_size(path.string(), most_bytes);
  }
  const std::unique_ptr<std::FILE, CloseFile> file(platform::open_file(path, "rb"));
  if (!file) refuse_unreadable(path.string(), errno);
  return read_stream(file.get(), path.string(), most_bytes);
}

std::string read_stream(std::FILE* stream, std::string_view name, std::uint64_t most_bytes) {
  std::string bytes;
  std::string block(1 << 16, '\0');
  while (const auto length = std::fread(block.data(), 1, block.size(), stream)) {
    bytes.append(block.data(), length);
    if (bytes.size() > most_bytes) refuse_size(name, most_bytes);
  }
  if (std::ferror(stream) != 0) refuse_unreadable(name, errno);
  return bytes;
}

AtomicFile::AtomicFile(fs::path path) : path_(std::move(path)), file_(platform::join_output(path_)) {
  if (file_ != nullptr) return;
  std::error_code ignored;
  const auto existing = fs::status(path_, ignored);
  // A rename asks nothing of the file that it replaces.
  if (fs::is_regular_file(existing) && is_read_only(path_, existing.permissions())) {
    throw std::runtime_error(
        tr("cannot write {file}: it is read-only; allow writing to it, or choose another name", quote(path_.string())));
  }
  if (fs::is_regular_file(existing) || !fs::exists(existing)) {
    for (int links = 0; fs::is_symlink(path_, ignored); ++links) {
      if (links == most_links) fail(ELOOP);
      path_ = path_.parent_path() / fs::read_symlink(path_);
    }
    temporary_ = path_.parent_path() / fmt::format(".monty-{:08x}.part", std::random_device{}());
    platform::remove_if_killed(temporary_);
  }
  file_ = temporary_.empty() ? platform::open_file(path_, "wb") : platform::open_file(temporary_, "wbx");
  if (file_ == nullptr) {
    const int error = errno;
    platform::keep_if_killed(temporary_);
    fail(error);
  }
  if (fs::is_regular_file(existing)) fs::permissions(temporary_, existing.permissions(), ignored);
}

AtomicFile::~AtomicFile() {
  if (file_ != nullptr) std::fclose(file_);
  std::error_code ignored;
  if (temporary_.empty()) return;
  fs::remove(temporary_, ignored);
  platform::keep_if_killed(temporary_);
}

void AtomicFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail(errno);
}

void AtomicFile::commit() {
  if (std::fflush(file_) != 0 || (!temporary_.empty() && !platform::sync_to_disk(file_))) fail(errno);
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail(errno);
  if (temporary_.empty()) return;
  if (!platform::replace_file(temporary_, path_)) fail(errno);
  platform::keep_if_killed(std::exchange(temporary_, {}));
  platform::sync_folder(path_.parent_path());
}

void AtomicFile::fail(int error) const {
  const std::string cause =
      error == ENOENT ? tr("its folder does not exist; create it or choose another") : cause_of(error);
  throw std::runtime_error(tr("cannot write {file}: {cause}", quote(path_.string()), cause));
}

void write_file(const fs::path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

fs::path set_aside(const fs::path& path) {
  for (int number = 1;; ++number) {
    fs::path aside = fmt::format("{}.damaged-{}", path.string(), number);
    if (fs::exists(aside)) continue;
    fs::rename(path, aside);
    return aside;
  }
}

}  // namespace monty
