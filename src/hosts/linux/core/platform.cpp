#include "core/platform.h"

#include <dlfcn.h>
#include <poll.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <string>
#include <thread>

namespace monty::platform {
namespace {

std::atomic<bool> interrupt_seen = false;
std::atomic<int> interrupt_status = 0;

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

bool sync_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0; }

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
  std::signal(SIGINT, [](int) { _exit(interrupt_status); });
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
  if (const auto data = variable("XDG_DATA_HOME"); !data.empty()) return path(data) / "monty";
  return path(variable("HOME")) / ".local/share/monty";
}

unsigned core_count() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return static_cast<unsigned>(CPU_COUNT(&allowed));
  return std::max(1U, std::thread::hardware_concurrency());
}

void lower_thread_priority() { setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), 5); }

}  // namespace monty::platform
