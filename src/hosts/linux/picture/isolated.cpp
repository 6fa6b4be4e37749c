#include "hosts/linux/picture/isolated.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <memory>
#include <new>
#include <system_error>
#include "core/messages.h"

namespace monty {
namespace {

constexpr rlim_t processor_seconds = 5;
/// For work that waits for ever, which uses no processor time.
constexpr unsigned clock_seconds = 60;
constexpr rlim_t working_memory = 1'000'000'000;
constexpr int refusal = 100;

rlim_t data_in_use() {
  std::ifstream sizes("/proc/self/statm");
  rlim_t pages = 0;
  for (int field = 1; field <= 6; ++field) sizes >> pages;
  return pages * sysconf(_SC_PAGESIZE);
}

void confine(std::size_t result_size) {
  const auto limit = [](auto resource, rlim_t most) {
    const rlimit both{most, most};
    setrlimit(resource, &both);
  };
  // A large picture fairly needs more of both.
  limit(RLIMIT_CPU, processor_seconds + result_size / 10'000'000);
  limit(RLIMIT_DATA, data_in_use() + working_memory + 4 * result_size);
  alarm(clock_seconds + result_size / 10'000'000);
  prctl(PR_SET_DUMPABLE, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const int nowhere = open("/dev/null", O_WRONLY);
  for (const int output : {STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, output);
}

/// An exception must not unwind into the copy of the parent's stack.
[[noreturn]] void work_and_exit(const std::function<bool(std::byte*)>& work, std::byte* block) {
  try {
    _exit(work(block) ? 0 : refusal);
  } catch (...) {
    _exit(1);
  }
}

}  // namespace

Finish run_isolated(std::span<std::byte> result, const std::function<bool(std::byte* block)>& work) {
  void* shared = mmap(nullptr, result.size(), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) throw std::bad_alloc();
  const auto unmap = [&](std::byte* start) { munmap(start, result.size()); };
  const std::unique_ptr<std::byte, decltype(unmap)> block(static_cast<std::byte*>(shared), unmap);

  const pid_t child = fork();
  if (child < 0) throw std::system_error(errno, std::generic_category(), tr("cannot start a process to draw in"));
  if (child == 0) {
    confine(result.size());
    work_and_exit(work, block.get());
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  if (status != 0) return WIFEXITED(status) && WEXITSTATUS(status) == refusal ? Finish::refused : Finish::overwhelmed;
  std::copy_n(block.get(), result.size(), result.begin());
  return Finish::done;
}

}  // namespace monty
