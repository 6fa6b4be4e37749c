#include "core/files.h"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "core/platform.h"
#include "support/scratch.h"

namespace monty {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using testing::refusal;
using ::testing::ThrowsMessage;

class Files : public ::testing::Test {
 protected:
  void SetUp() override { write_file(file, "older"); }
  std::ptrdiff_t entries() const { return std::distance(fs::directory_iterator(scratch.path()), {}); }

  testing::Scratch scratch;
  fs::path file = scratch / "figure.png";
};

TEST_F(Files, RoundTripUnderUnicodeNames) {
  fs::create_directory(scratch / "Größe 山羊");
  const std::string bytes("a\0\r\n\xff", 5);
  write_file(scratch / "Größe 山羊/ü.png", bytes);
  EXPECT_EQ(read_file(scratch / "Größe 山羊/ü.png", megabyte), bytes);
}

TEST_F(Files, AreReplacedOnlyOnCommit) {
  AtomicFile{file}.write("abandoned");
  EXPECT_EQ(read_file(file, megabyte), "older");
  EXPECT_EQ(entries(), 1);
}

TEST_F(Files, KeepTheirLinksAndPermissions) {
  fs::permissions(file, fs::perms::owner_all);
  fs::create_symlink(file, scratch / "link");
  write_file(scratch / "link", "newer");
  EXPECT_TRUE(fs::is_symlink(scratch / "link"));
  EXPECT_EQ(read_file(file, megabyte), "newer");
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_all);
}

TEST_F(Files, AreMadeAtTheEndOfADanglingLink) {
  fs::create_symlink("second", scratch / "first");
  fs::create_symlink("new.png", scratch / "second");
  write_file(scratch / "first", "newer");
  EXPECT_TRUE(fs::is_symlink(scratch / "first"));
  EXPECT_EQ(read_file(scratch / "new.png", megabyte), "newer");
  fs::create_symlink("loop", scratch / "loop");
  EXPECT_THAT([&] { write_file(scratch / "loop", ""); },
              ThrowsMessage<std::runtime_error>(HasSubstr("symbolic links")));
}

TEST_F(Files, ThatAreReadOnlyAreRefused) {
  fs::permissions(file, fs::perms::owner_read);
  EXPECT_THAT([&] { write_file(file, "newer"); }, ThrowsMessage<std::runtime_error>(HasSubstr("it is read-only")));
  EXPECT_EQ(read_file(file, megabyte), "older");
  EXPECT_EQ(entries(), 1);
}

TEST_F(Files, LeaveNothingBehindWhenTheProcessIsEnded) {
  for (const int signal : {SIGTERM, SIGHUP}) {
    const auto end_while_writing = [&] {
      std::signal(signal, SIG_DFL);
      const AtomicFile unfinished(file);
      std::raise(signal);
    };
    EXPECT_EXIT(end_while_writing(), ::testing::KilledBySignal(signal), "");
    EXPECT_EQ(entries(), 1);
  }
}

TEST_F(Files, SurviveAFullDisk) {
  platform::survive_failed_writes();
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{100, usual.rlim_max};
  // The shorter write fails only when its buffer is flushed.
  for (const std::size_t size : {200, 200'000}) {
    std::string message;
    setrlimit(RLIMIT_FSIZE, &tight);
    try {
      write_file(file, std::string(size, 'x'));
    } catch (const std::runtime_error& error) {
      message = error.what();
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_THAT(message, HasSubstr("figure.png': file too large"));
    EXPECT_EQ(read_file(file, megabyte), "older");
    EXPECT_EQ(entries(), 1);
  }
}

TEST_F(Files, SayWhyTheyCannotBeWritten) {
  EXPECT_THAT([&] { write_file(scratch / "missing/a.png", ""); },
              ThrowsMessage<std::runtime_error>(HasSubstr("its folder does not exist")));
  EXPECT_THAT([&] { write_file(scratch.path(), ""); }, ThrowsMessage<std::runtime_error>(HasSubstr("is a directory")));
}

TEST_F(Files, SayWhyTheyCannotBeRead) {
  EXPECT_THAT(refusal([&] { read_file(scratch / "missing", megabyte); }), HasSubstr("no such file"));
  EXPECT_THAT(refusal([&] { read_file(scratch.path(), megabyte); }), HasSubstr("is a directory"));
  fs::resize_file(file, megabyte + 1);
  EXPECT_THAT(refusal([&] { read_file(file, megabyte); }), HasSubstr("larger than 1 MB"));
  std::FILE* stream = std::fopen(file.c_str(), "rb");
  EXPECT_THAT(refusal([&] { read_stream(stream, "stdin", megabyte); }), HasSubstr("'stdin' is larger"));
  std::fclose(stream);
}

TEST_F(Files, AreSetAsideWithoutLosingAnEarlierOne) {
  const fs::path first = set_aside(file);
  write_file(file, "newer");
  EXPECT_EQ(read_file(set_aside(file), megabyte), "newer");
  EXPECT_EQ(read_file(first, megabyte), "older");
  EXPECT_FALSE(fs::exists(file));
}

TEST_F(Files, StateLivesWhereMontyHomeSays) {
  setenv("MONTY_HOME", scratch.path().c_str(), 1);
  EXPECT_EQ(platform::state_folder(), scratch.path());
  unsetenv("MONTY_HOME");
  setenv("XDG_DATA_HOME", "/data", 1);
  EXPECT_EQ(platform::state_folder(), "/data/monty");
  setenv("XDG_DATA_HOME", "data", 1);
  EXPECT_TRUE(platform::state_folder().string().ends_with(".local/share/monty"));
  unsetenv("XDG_DATA_HOME");
}

}  // namespace
}  // namespace monty
