#include "cli/command.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <iterator>

#include "cli/terminal.h"
#include "core/error.h"
#include "core/files.h"
#include "core/text.h"
#include "formats/encoding.h"

// Each names the function, in the command's own file, that describes it or its family.
#define MONTY_COMMANDS(COMMAND, FAMILY) \
  COMMAND(window_command)               \
  COMMAND(open_command)                 \
  COMMAND(render_command)               \
  FAMILY(simulate_commands)             \
  FAMILY(simulate_example_commands)     \
  COMMAND(simulate_program_command)     \
  FAMILY(exact_commands)                \
  FAMILY(exact_example_commands)        \
  COMMAND(exact_program_command)        \
  COMMAND(lessons_command)              \
  COMMAND(notes_command)                \
  COMMAND(worksheet_command)            \
  COMMAND(slides_command)               \
  COMMAND(examples_command)             \
  COMMAND(play_doors_command)           \
  COMMAND(play_rps_command)             \
  COMMAND(digits_command)               \
  COMMAND(games_command)                \
  COMMAND(circle_command)               \
  COMMAND(change_command)               \
  COMMAND(insert_command)               \
  COMMAND(pool_command)                 \
  COMMAND(check_command)                \
  COMMAND(completion_command)           \
  COMMAND(manual_command)

namespace monty::cli {

#define MONTY_DECLARE(describe) Command describe();
#define MONTY_DECLARE_FAMILY(describe) std::vector<Command> describe();
MONTY_COMMANDS(MONTY_DECLARE, MONTY_DECLARE_FAMILY)

namespace {

namespace fs = std::filesystem;

std::vector<Command> all_commands() {
  std::vector<Command> all;
#define MONTY_ADD(describe) all.push_back(describe());
#define MONTY_ADD_FAMILY(describe) std::ranges::move(describe(), std::back_inserter(all));
  MONTY_COMMANDS(MONTY_ADD, MONTY_ADD_FAMILY)
  for (Command& command : all) {
    command.options = command.options + SettingList{&setting::seed, &option::help};
    if (command.name.empty()) command.options.push_back(&option::version);
  }
  return all;
}

std::vector<fs::path> inputs_at_risk(const Command& command, const Call& call, const fs::path& output) {
  std::vector<fs::path> inputs;
  for (const Setting* setting : command.options) {
    if (setting->kind == Setting::Kind::input_file && call.settings.has(*setting))
      inputs.emplace_back(call.settings.text(*setting));
  }
  for (std::size_t i = 0; i < call.operands.size(); ++i) {
    const Operand& operand = command.operands[std::min(i, command.operands.size() - 1)];
    const std::string& word = call.operands[i];
    // In an operand of the form N=PICTURE, the file comes after the sign.
    const fs::path path = operand.name.find('=') == std::string_view::npos ? word : word.substr(word.find('=') + 1);
    const bool is_rewritten =
        operand.may_be_rewritten && lower(path.extension().string()) == lower(output.extension().string());
    if (operand.is_file && !is_rewritten) inputs.push_back(path);
  }
  return inputs;
}

}  // namespace

const std::vector<Command>& commands() {
  static const std::vector<Command> all = all_commands();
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

std::string_view short_name(const Setting& setting) {
  return setting.name == "output" || setting.name == "help" ? setting.name.substr(0, 1) : "";
}

Style read_style(const Settings& settings) {
  if (settings.has(option::json) && settings.has(option::csv)) {
    throw InputError("--json and --csv cannot both go to stdout; choose one");
  }
  if (settings.has(option::json)) return Style::json;
  return settings.has(option::csv) || settings.has(option::excel) ? Style::csv : Style::table;
}

std::string csv_for(const Settings& settings, const Table& table) {
  return settings.has(option::excel) ? excel_text(table) : csv_text(table);
}

std::string read_text(const std::string& file, std::uint64_t most_bytes, const Settings& settings) {
  return in_utf8(read_file(file, most_bytes), settings.text(option::encoding));
}

std::string read_text_or_stdin(const std::string& file, std::uint64_t most_bytes, const Settings& settings) {
  return file == "-" ? in_utf8(read_stdin(most_bytes), settings.text(option::encoding))
                     : read_text(file, most_bytes, settings);
}

void refuse_if_input(const Command& command, const Call& call, const std::string& output) {
  std::error_code unknown;
  if (!fs::is_regular_file(output, unknown)) return;
  for (const fs::path& input : inputs_at_risk(command, call, output)) {
    if (!fs::equivalent(input, output, unknown)) continue;
    throw InputError(fmt::format("writing {} would replace the input {}; choose another name", quote(output),
                                 quote(input.string())));
  }
}

void note_warnings(const SettingList& list, const Settings& settings) {
  for (const Complaint& warning : warnings(list, settings)) note("warning: " + warning.as_options);
}

void note_seed(const Settings& settings) {
  note(fmt::format("seed {0} (--seed {0} repeats this)", settings.text(setting::seed)));
}

Seed shown_seed(Settings settings) {
  if (ensure_seed(settings)) note_seed(settings);
  return read_seed(settings);
}

}  // namespace monty::cli
