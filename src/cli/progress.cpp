#include "cli/progress.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "cli/command.h"
#include "cli/terminal.h"
#include "core/platform.h"
#include "core/runner.h"

namespace monty::cli {
namespace {

std::string rough_count(double count) {
  constexpr std::array names{"", " thousand", " million", " billion", " trillion"};
  std::size_t name = 0;
  for (; count >= 1000 && name + 1 < names.size(); ++name) count /= 1000;
  return fmt::format("{:.1f}{}", count, names[name]);
}

std::string rough_time(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", std::ceil(seconds));
  if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
  if (seconds < 172'800) return fmt::format("{:.1f} h", seconds / 3600);
  return fmt::format("{:.0f} days", seconds / 86'400);
}

void rewrite_line(std::string_view line) { print_aside(fmt::format("\r{}\x1b[K", line)); }

}  // namespace

ProgressBar::~ProgressBar() {
  if (shown_at_ > 0) rewrite_line("");
}

void ProgressBar::show(double done, double total) {
  constexpr double interval = 0.2;
  constexpr int cells = 24;
  const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  if (seconds < shown_at_ + interval || done <= 0 || !is_screen(stderr)) return;
  shown_at_ = seconds;

  std::string line;
  for (int cell = 0; cell < cells; ++cell) line += cell + 0.5 < cells * done / total ? "█" : "░";
  line += fmt::format(" {:3.0f}%", std::floor(100 * done / total));
  if (!unit_.empty()) line += fmt::format("  {} {}/s", rough_count(done / seconds), unit_);
  rewrite_line(fmt::format("{}  {} left", line, rough_time(seconds * (total - done) / done)));
}

History run_trials(Job job, std::uint64_t trials, unsigned threads, std::string unit) {
  platform::catch_interrupts();
  ProgressBar bar(std::move(unit));
  Runner runner(std::move(job), threads);
  runner.allow(trials);
  while (!runner.wait(std::chrono::milliseconds(20)) && !platform::interrupted()) {
    bar.show(static_cast<double>(runner.reached().trials), static_cast<double>(trials));
  }
  runner.halt();
  return runner.history();
}

void stop_if_interrupted() {
  if (platform::interrupted()) throw Stop{interrupted};
}

}  // namespace monty::cli
