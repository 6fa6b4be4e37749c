#include "core/platform.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <string>
#include <thread>

namespace monty::platform {
namespace {

std::atomic<bool> interrupt_seen = false;
std::atomic<int> interrupt_status = 0;

/// A signal handler may neither lock nor allocate, so the names have fixed places.
struct Unfinished {
  std::atomic<bool> is_in_use = false;
  std::array<char, PATH_MAX> path{};
};
std::array<Unfinished, 8> unfinished;
std::mutex unfinished_lock;

void remove_unfinished() {
  for (const Unfinished& file : unfinished) {
    if (file.is_in_use) unlink(file.path.data());
  }
}

/// Leaves alone a signal that is ignored, as under `nohup`, or that has a handler already.
void tidy_up_on(int signal) {
  struct sigaction action {};
  if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler != SIG_DFL) return;
  action.sa_flags = SA_RESETHAND;
  action.sa_handler = [](int caught) {
    remove_unfinished();
    raise(caught);
  };
  sigaction(signal, &action, nullptr);
}

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) == 1; }

bool input_is_ready(int milliseconds) {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  return poll(&input, 1, milliseconds) > 0;
}

std::string read_input() {
  std::string bytes(4096, '\0');
  bytes.resize(std::max<ssize_t>(0, read(STDIN_FILENO, bytes.data(), bytes.size())));
  return bytes;
}

bool write_output(std::FILE* stream, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

std::FILE* open_file(const std::filesystem::path& path, const char* mode) { return std::fopen(path.c_str(), mode); }

bool replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  return std::rename(from.c_str(), to.c_str()) == 0;
}

bool sync_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }

void sync_folder(const std::filesystem::path& folder) {
  const int handle = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (handle < 0) return;
  fsync(handle);
  close(handle);
}

bool may_write(const std::filesystem::path& path) { return access(path.c_str(), W_OK) == 0; }

void remove_if_killed(const std::filesystem::path& path) {
  const std::lock_guard lock(unfinished_lock);
  for (const int signal : {SIGTERM, SIGHUP, SIGINT, SIGQUIT}) tidy_up_on(signal);
  const auto free = std::ranges::find_if(unfinished, [](const Unfinished& file) { return !file.is_in_use; });
  if (free == unfinished.end()) return;
  free->path[path.native().copy(free->path.data(), free->path.size() - 1)] = '\0';
  free->is_in_use = true;
}

void keep_if_killed(const std::filesystem::path& path) {
  const std::lock_guard lock(unfinished_lock);
  for (Unfinished& file : unfinished) {
    if (path.native() == file.path.data()) file.is_in_use = false;
  }
}

std::FILE* join_output(const std::filesystem::path& path) {
  struct stat named {};
  if (stat(path.c_str(), &named) != 0) return nullptr;
  for (const int output : {STDOUT_FILENO, STDERR_FILENO}) {
    struct stat open {};
    if (fstat(output, &open) == 0 && open.st_dev == named.st_dev && open.st_ino == named.st_ino) {
      return fdopen(dup(output), "wb");
    }
  }
  return nullptr;
}

void exit_on_interrupt(int status) {
  interrupt_status = status;
  std::signal(SIGINT, [](int) {
    remove_unfinished();
    _exit(interrupt_status);
  });
}

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int) { interrupt_seen = true; };
  sigaction(SIGINT, &action, nullptr);
}

bool interrupted() { return interrupt_seen; }

void survive_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool has_display() { return !variable("DISPLAY").empty() || !variable("WAYLAND_DISPLAY").empty(); }

void survive_display_errors() {
  using Handler = int (*)(void*, void*);
  void* xlib = dlopen("libX11.so.6", RTLD_LAZY);
  void* set_handler = xlib == nullptr ? nullptr : dlsym(xlib, "XSetErrorHandler");
  if (set_handler != nullptr) reinterpret_cast<Handler (*)(Handler)>(set_handler)([](void*, void*) { return 0; });
}

std::filesystem::path state_folder() {
  using std::filesystem::path;
  if (const auto own = variable("MONTY_HOME"); !own.empty()) return own;
  if (const path data = variable("XDG_DATA_HOME"); data.is_absolute()) return data / "monty";
  return path(variable("HOME")) / ".local/share/monty";
}

Shell usual_shell() { return Shell::posix; }

unsigned core_count() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return static_cast<unsigned>(CPU_COUNT(&allowed));
  return std::max(1U, std::thread::hardware_concurrency());
}

void lower_thread_priority() { setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), 5); }

}  // namespace monty::platform
