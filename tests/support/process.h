// A child process that a test can talk to, through pipes or a pseudo-terminal, and that cannot hang the test.
#pragma once

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace monty::testing {

struct Launch {
  std::vector<std::string> arguments;  ///< The program first, by its path or a name on the PATH
  std::filesystem::path folder = ".";
  /// Laid over ours, from which the display and the colour settings are first removed.
  std::map<std::string, std::string> environment;
  bool on_terminal = false;  ///< All three streams are then one terminal, which is read as `out`
  std::chrono::seconds limit{120};
};

struct Ending {
  int status = 0;  ///< Minus the signal's number, if one killed it
  std::string out;
  std::string err;
};

class Process {
 public:
  explicit Process(const Launch& launch) : deadline_(Clock::now() + launch.limit) {
    std::signal(SIGPIPE, SIG_IGN);
    const Streams theirs = launch.on_terminal ? open_terminal() : open_pipes();
    id_ = fork();
    if (id_ == 0) become(launch, theirs);
    for (const int stream : theirs) close(stream);
    if (id_ < 0) throw std::runtime_error("cannot start " + launch.arguments.front());
    fcntl(ours_[0], F_SETFL, O_NONBLOCK);
  }
  ~Process() {
    if (id_ > 0 && kill(id_, SIGKILL) == 0) waitpid(id_, nullptr, 0);
    for (int& stream : ours_) shut(stream);
  }
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  pid_t id() const { return id_; }
  const std::string& out() const { return ending_.out; }

  void type(std::string_view text) {
    until([&] {
      const auto written = write(ours_[0], text.data(), text.size());
      if (written > 0) text.remove_prefix(written);
      return text.empty() || (written < 0 && errno != EAGAIN);
    });
  }
  void close_input() { shut(ours_[0]); }
  void close_output() { shut(ours_[1]); }
  void interrupt() const { kill(id_, SIGINT); }

  /// Gathers output until the condition holds. Throws at the time limit.
  void until(const std::function<bool()>& holds) {
    while (!holds()) {
      if (Clock::now() > deadline_) throw std::runtime_error("out of time after: " + ending_.out + ending_.err);
      gather();
    }
  }

  /// Waits for this text to come after the last that was waited for.
  void await(const std::string& text) {
    until([&] { return ending_.out.find(text, awaited_) != std::string::npos || ours_[1] < 0; });
    const auto found = ending_.out.find(text, awaited_);
    if (found == std::string::npos) throw std::runtime_error("no '" + text + "' in: " + ending_.out + ending_.err);
    awaited_ = found + text.size();
  }

  /// Waits for the end, leaving its input open.
  Ending wait() {
    int status = 0;
    until([&] { return ours_[1] < 0 && ours_[2] < 0 && waitpid(id_, &status, WNOHANG) == id_; });
    id_ = 0;
    ending_.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    return ending_;
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Streams = std::array<int, 3>;

  static void shut(int& stream) {
    if (stream >= 0) close(std::exchange(stream, -1));
  }

  Streams open_pipes() {
    Streams theirs{};
    for (int stream = 0; stream < 3; ++stream) {
      std::array<int, 2> ends{};
      if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
      ours_[stream] = ends[stream == 0 ? 1 : 0];
      theirs[stream] = ends[stream == 0 ? 0 : 1];
    }
    return theirs;
  }

  Streams open_terminal() {
    const int ours = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (ours < 0 || grantpt(ours) != 0 || unlockpt(ours) != 0) throw std::runtime_error("cannot make a terminal");
    ours_ = {ours, fcntl(ours, F_DUPFD_CLOEXEC, 0), -1};
    Streams theirs{};
    for (int& stream : theirs) stream = open(ptsname(ours), O_RDWR | O_NOCTTY | O_CLOEXEC);
    return theirs;
  }

  [[noreturn]] static void become(Launch launch, const Streams& streams) {
    for (int stream = 0; stream < 3; ++stream) dup2(streams[stream], stream);
    for (const int signal : {SIGPIPE, SIGINT}) std::signal(signal, SIG_DFL);
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "NO_COLOR"}) unsetenv(name);
    launch.environment.emplace("TERM", "xterm");
    for (const auto& [name, value] : launch.environment) setenv(name.c_str(), value.c_str(), 1);
    std::vector<char*> words(launch.arguments.size() + 1);
    for (std::size_t i = 0; i < launch.arguments.size(); ++i) words[i] = launch.arguments[i].data();
    if (chdir(launch.folder.c_str()) == 0) execvp(words.front(), words.data());
    _exit(127);
  }

  void gather() {
    std::array<pollfd, 2> outputs{{{ours_[1], POLLIN}, {ours_[2], POLLIN}}};
    poll(outputs.data(), outputs.size(), 1);
    for (const int i : {0, 1}) {
      if (outputs[i].revents == 0) continue;
      std::array<char, 1 << 16> block{};
      const auto length = read(outputs[i].fd, block.data(), block.size());
      if (length > 0) (i == 0 ? ending_.out : ending_.err).append(block.data(), length);
      if (length == 0 || (length < 0 && errno != EAGAIN)) shut(ours_[i + 1]);
    }
  }

  Clock::time_point deadline_;
  pid_t id_ = 0;
  Streams ours_{-1, -1, -1};
  Ending ending_;
  std::size_t awaited_ = 0;
};

inline Ending run_process(const Launch& launch, std::string_view input = {}) {
  Process process(launch);
  process.type(input);
  process.close_input();
  return process.wait();
}

}  // namespace monty::testing
