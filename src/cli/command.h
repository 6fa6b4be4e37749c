// A command is described as data. Parsing, help, the manual and shell completion are all made from the description.
#pragma once

#include <string>
#include <vector>

#include "core/settings.h"

namespace monty::cli {

enum Status : int { success = 0, failure = 1, bad_input = 2, interrupted = 130 };

/// Thrown to end a command with nothing more to say.
struct Stop {
  Status status;
};

/// What a command is given. A flag is an empty value, and the values of a repeated `--box` have `;` between them.
struct Call {
  Settings settings;
  std::vector<std::string> operands;
};

struct Operand {
  std::string_view name;
  std::string_view help;
  std::string choices;  ///< For completion, with commas between
  bool is_file = false;
  bool is_list = false;  ///< Any number of them, even none. Only the last operand can be
};

struct Command {
  std::string_view name;  ///< The words after `monty`: "", "pool", "simulate doors"
  std::string_view summary;
  std::string_view example;
  std::vector<Operand> operands;
  SettingList options;  ///< `commands` adds `--seed` to each
  Status (*run)(const Call&) = nullptr;
};

/// The options that several commands share and no recipe holds. With no widget to name, `label` names the value.
namespace option {

inline constexpr std::string_view file = "FILE";
inline constexpr std::string_view folder = "DIR";

constexpr Setting flag(std::string_view name, std::string_view help) {
  return {.name = name, .kind = Setting::Kind::flag, .help = help};
}
constexpr Setting path(std::string_view name, std::string_view help, std::string_view label = file) {
  return {.name = name, .label = label, .help = help};
}
/// The one option with a short form, `-o`.
constexpr Setting output(std::string_view help) { return path("output", help); }

inline constexpr Setting help = flag("help", "Show this help");
inline constexpr Setting version = flag("version", "Show the version");
inline constexpr Setting json = flag("json", "Print JSON, for scripts");
inline constexpr Setting csv = flag("csv", "Print CSV, for spreadsheets");
inline constexpr Setting box{
    .name = "box", .label = "X,Y,W,H", .help = "Where a door's inside is, once a door, instead of finding them"};

}  // namespace option

/// In the order of the help.
const std::vector<Command>& commands();
const Command* find_command(std::string_view name);
/// The words that can follow these: "doors", "pi" and "rps" after "simulate".
std::vector<std::string> words_after(std::string_view name);
/// "simulate" and "pi" make "simulate pi". Either may be empty.
std::string phrase(std::string_view first, std::string_view second);

SettingList operator+(SettingList first, const SettingList& second);
bool is_path(const Setting& setting);
/// The letter of the short form, or nothing.
std::string_view short_name(const Setting& setting);

enum class Style { table, json, csv };
Style read_style(const Settings& settings);

/// Draws a seed if none was given, and says whether it did.
bool fill_in_seed(Settings& settings);
/// Shows the seed on stderr, for commands whose stdout has no place for it.
void note_seed(const Settings& settings);
/// The seed that was given, or a fresh one, which is then shown.
Seed shown_seed(Settings settings);

}  // namespace monty::cli
