#include "cli/terminal.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "cli/command.h"
#include "core/files.h"
#include "core/platform.h"
#include "core/text.h"

namespace monty::cli {
namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::size_t width_of(char32_t character) {
  // Combining marks and joiners take no column; East Asian scripts and emoji take two.
  using Range = std::pair<char32_t, char32_t>;
  constexpr std::array<Range, 3> empty{{{0x300, 0x36f}, {0x200b, 0x200f}, {0xfe00, 0xfe0f}}};
  constexpr std::array<Range, 7> wide{{{0x1100, 0x115f},
                                       {0x2e80, 0xa4cf},
                                       {0xac00, 0xd7a3},
                                       {0xf900, 0xfaff},
                                       {0xff00, 0xff60},
                                       {0x1f300, 0x1faff},
                                       {0x20000, 0x3ffff}}};
  const auto holds = [&](Range range) { return range.first <= character && character <= range.second; };
  return std::ranges::any_of(empty, holds) ? 0 : std::ranges::any_of(wide, holds) ? 2 : 1;
}

std::string more_input(const std::function<void()>& while_waiting) {
  constexpr int patience = 30;
  while (!platform::interrupted()) {
    if (while_waiting) while_waiting();
    if (platform::input_is_ready(patience)) return platform::read_input();
  }
  throw Stop{interrupted};
}

std::optional<std::string> read_line(const std::function<void()>& while_waiting) {
  constexpr std::size_t longest = 100'000;
  static std::string unread;
  static bool ended = false;
  std::string line;
  while (!ended && unread.find('\n') == std::string::npos) {
    if (line.size() <= longest) line += unread;
    unread = more_input(while_waiting);
    ended = unread.empty();
  }
  if (ended && line.empty()) return {};
  line += unread.substr(0, unread.find('\n'));
  unread.erase(0, unread.find('\n') + 1);
  if (line.ends_with('\r')) line.pop_back();
  return line.size() > longest ? line.substr(0, 20) + "…" : line;
}

}  // namespace

void print(std::string_view text) {
  if (platform::write_output(stdout, text)) return;
  if (errno == EPIPE) throw Stop{success};
  if (errno == EINTR) throw Stop{interrupted};
  throw std::runtime_error(
      fmt::format("cannot write to stdout: {}; send it elsewhere", lower(std::generic_category().message(errno))));
}

void print_aside(std::string_view text) { platform::write_output(stderr, text); }

void note(std::string_view message) { print_aside(fmt::format("monty: {}\n", printable(message))); }

bool is_screen(std::FILE* stream) { return platform::is_terminal(stream) && variable("TERM") != "dumb"; }

void clear_screen() {
  if (platform::is_terminal(stdout)) print("\x1b[H\x1b[2J");
}

std::string painted(std::string_view text, Paint paint) {
  if (!is_screen(stdout) || !variable("NO_COLOR").empty()) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(paint), text);
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    const bool is_control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    append_character(result, is_control ? U' ' : character);
  }
  return result;
}

std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) width += width_of(take_character(text));
  return width;
}

std::string aligned(const Table& table, std::size_t words) {
  // One very long name must not push every other row out of sight.
  constexpr std::size_t widest = 48;
  std::vector<std::size_t> widths(table.front().size());
  for (const Row& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], std::min(width_of(row[i]), widest));
  }
  std::string text;
  for (const Row& row : table) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - std::min(widths[i], width_of(row[i])), ' ');
      line += (i < words ? printable(row[i]) + padding : padding + row[i]) + "  ";
    }
    line.erase(line.find_last_not_of(' ') + 1);
    text += (&row == &table.front() ? painted(line, Paint::strong) : line) + '\n';
  }
  return text;
}

std::optional<std::string> ask(std::string_view prompt, const std::function<void()>& while_waiting) {
  platform::catch_interrupts();
  print(prompt);
  auto line = read_line(while_waiting);
  // Ctrl-D echoes no newline, which would leave the shell's prompt in the middle of ours.
  if (!line && platform::is_terminal(stdin) && platform::is_terminal(stderr)) print_aside("\n");
  return line;
}

std::string read_stdin(std::uint64_t most_bytes) {
  if (!platform::is_terminal(stdin)) return read_stream(stdin, "stdin", most_bytes);
  note("reading from the keyboard; end with Ctrl-D, or name a file instead");
  std::string typed;
  for (std::string more; !(more = more_input({})).empty();) {
    typed += more;
    if (typed.size() > most_bytes) refuse_size("stdin", most_bytes);
  }
  return typed;
}

}  // namespace monty::cli
