#include "cli/command.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/terminal.h"
#include "core/error.h"
#include "core/text.h"

// Each names the function, in the command's own file, that describes it.
#define MONTY_COMMANDS(COMMAND)   \
  COMMAND(window_command)         \
  COMMAND(open_command)           \
  COMMAND(render_command)         \
  COMMAND(simulate_doors_command) \
  COMMAND(simulate_pi_command)    \
  COMMAND(simulate_rps_command)   \
  COMMAND(exact_doors_command)    \
  COMMAND(play_doors_command)     \
  COMMAND(play_rps_command)       \
  COMMAND(digits_command)         \
  COMMAND(games_command)          \
  COMMAND(circle_command)         \
  COMMAND(change_command)         \
  COMMAND(insert_command)         \
  COMMAND(pool_command)           \
  COMMAND(check_command)          \
  COMMAND(completion_command)     \
  COMMAND(manual_command)

namespace monty::cli {

#define MONTY_DECLARE(describe) Command describe();
MONTY_COMMANDS(MONTY_DECLARE)

namespace {

Command with_common_options(Command command) {
  command.options = command.options + SettingList{&setting::seed, &option::help};
  if (command.name.empty()) command.options.push_back(&option::version);
  return command;
}

}  // namespace

const std::vector<Command>& commands() {
#define MONTY_LIST(describe) with_common_options(describe()),
  static const std::vector<Command> all{MONTY_COMMANDS(MONTY_LIST)};
  return all;
}

const Command* find_command(std::string_view name) {
  const auto found = std::ranges::find(commands(), name, &Command::name);
  return found == commands().end() ? nullptr : &*found;
}

std::vector<std::string> words_after(std::string_view name) {
  const auto start = split(name, ' ');
  std::vector<std::string> next;
  for (const Command& command : commands()) {
    const auto words = split(command.name, ' ');
    if (words.size() <= start.size() || !std::equal(start.begin(), start.end(), words.begin())) continue;
    if (next.empty() || next.back() != words[start.size()]) next.push_back(words[start.size()]);
  }
  return next;
}

std::string phrase(std::string_view first, std::string_view second) {
  return std::string(trim(fmt::format("{} {}", first, second)));
}

SettingList operator+(SettingList first, const SettingList& second) {
  for (const Setting* setting : second) {
    if (std::ranges::find(first, setting->name, &Setting::name) == first.end()) first.push_back(setting);
  }
  return first;
}

bool is_path(const Setting& setting) { return setting.label == option::file || setting.label == option::folder; }

std::string_view short_name(const Setting& setting) {
  return setting.name == "output" || setting.name == "help" ? setting.name.substr(0, 1) : "";
}

Style read_style(const Settings& settings) {
  if (settings.has(option::json) && settings.has(option::csv)) {
    throw InputError("--json and --csv cannot both go to stdout; choose one");
  }
  return settings.has(option::json) ? Style::json : settings.has(option::csv) ? Style::csv : Style::table;
}

bool fill_in_seed(Settings& settings) {
  if (settings.has(setting::seed)) return false;
  settings.set(setting::seed, fresh_seed());
  return true;
}

void note_seed(const Settings& settings) {
  note(fmt::format("seed {0} (--seed {0} repeats this)", settings.text(setting::seed)));
}

Seed shown_seed(Settings settings) {
  if (fill_in_seed(settings)) note_seed(settings);
  return read_seed(settings);
}

}  // namespace monty::cli
