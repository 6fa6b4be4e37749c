// Times one program, for python_bench.py: `sample FILE THREADS SECONDS` or `solve FILE [FUNCTION]`.
#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <string>
#include <thread>
#include <vector>

#include "core/files.h"
#include "python/python.h"

namespace {

using namespace monty;
using namespace monty::python;

/// One thread is timed by its own use of the processor, which other work on the machine disturbs less.
double now(bool wall = false) {
  const std::chrono::duration<double> time = std::chrono::steady_clock::now().time_since_epoch();
  return wall ? time.count() : static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

long peak_kilobytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

void time_sampling(const Experiment& experiment, std::size_t threads, double seconds) {
  for (std::uint64_t each = 1000;; each *= 2) {
    const double start = now(threads > 1);
    std::vector<std::thread> workers;
    for (std::uint64_t at = 0; at < threads; ++at) {
      workers.emplace_back([&, at] { count(experiment, Seed{1}, at * each, (at + 1) * each); });
    }
    for (std::thread& worker : workers) worker.join();
    const double taken = now(threads > 1) - start;
    if (taken < seconds / 2) continue;
    return fmt::print("{{\"rate\": {}, \"kilobytes\": {}}}\n", static_cast<double>(each * threads) / taken,
                      peak_kilobytes());
  }
}

void time_solving(const std::string& source, const std::string& function) {
  const double start = now();
  Solver solver(Experiment(source, {function}));
  double longest = 0;
  for (bool done = false; !done;) {
    const double before = now();
    done = solver.advance(millisecond_of_work);
    longest = std::max(longest, now() - before);
  }
  fmt::print("{{\"seconds\": {}, \"longest_slice\": {}, \"solved\": {}, \"kilobytes\": {}}}\n", now() - start, longest,
             solver.solution().status == Solution::Status::solved, peak_kilobytes());
}

}  // namespace

int main(int count, char** words) {
  const std::vector<std::string> arguments(words, words + count);
  const std::string source = read_file(arguments.at(2), megabyte);
  if (arguments[1] == "solve") {
    time_solving(source, count > 3 ? arguments[3] : "");
  } else {
    time_sampling(Experiment(source), std::stoul(arguments.at(3)), std::stod(arguments.at(4)));
  }
}
