// A command is described as data. Parsing, help, the manual and shell completion are all made from the description.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "core/settings.h"
#include "formats/sheets/csv.h"

namespace monty::cli {

enum Status : int { success = 0, failure = 1, bad_input = 2, interrupted = 130 };

/// Thrown to end a command with nothing more to say.
struct Stop {
  Status status;
};

/// What a command is given. A flag is an empty value, and the values of an option that `repeats` have `;` between them.
/// What `--set` gives is under each parameter's own key.
struct Call {
  Settings settings;
  std::vector<std::string> operands;
};

struct Operand {
  std::string_view name;
  std::string_view help;
  std::string choices;  ///< For completion, with commas between
  bool is_file = false;
  bool is_list = false;           ///< Any number of them, even none. Only the last operand can be
  bool may_be_rewritten = false;  ///< The output may be this very file, in the same format
};

struct Command {
  std::string name;  ///< The words after `monty`: "", "pool", "simulate doors"
  std::string_view summary;
  std::string_view example;
  std::vector<Operand> operands;
  SettingList options;  ///< `commands` adds `--seed` to each
  std::function<Status(const Call&)> run;
  /// For an option that only some scenes take, their names. Two such options may share a name.
  std::map<const Setting*, std::string> scopes;
  bool is_ready_made = false;  ///< `monty examples` lists these, so the help and the manual need not
};

/// The options that several commands share and no recipe holds.
namespace option {

inline constexpr Setting::Kind folder = Setting::Kind::output_folder;

constexpr Setting flag(std::string_view name, std::string_view help) {
  return {.name = name, .kind = Setting::Kind::flag, .help = help};
}
constexpr Setting path(std::string_view name, std::string_view help, Setting::Kind kind = Setting::Kind::input_file) {
  return {.name = name, .kind = kind, .help = help};
}
/// The one option with a short form, `-o`.
constexpr Setting output(std::string_view help) { return path("output", help, Setting::Kind::output_file); }

inline constexpr Setting help = flag("help", "Show this help");
inline constexpr Setting version = flag("version", "Show the version");
inline constexpr Setting json = flag("json", "Print JSON, for scripts");
inline constexpr Setting csv = flag("csv", "Print CSV, for spreadsheets");
inline constexpr Setting excel = flag("excel", "Write CSV so that Excel keeps its accents and fractions");
inline constexpr Setting box{.name = "box",
                             .help = "Where a door's inside is, once a door, instead of finding them",
                             .placeholder = "X,Y,W,H",
                             .repeats = true};
inline constexpr Setting column{.name = "column",

                                .help = "What a column holds, such as count=Freq or ignore=Age; once for each column",
                                .placeholder = "ROLE=HEADING",
                                .repeats = true};
inline constexpr Setting encoding{.name = "encoding",
                                  .help = "What a file is in, if not UTF-8: windows-1252, windows-1251, shift_jis…",
                                  .placeholder = "NAME"};
inline constexpr Setting set{.name = "set",
                             .help = "Change one of the experiment's parameters. Give it once for each",
                             .placeholder = "NAME=VALUE"};

}  // namespace option

/// In the order of the help.
const std::vector<Command>& commands();
const Command* find_command(std::string_view name);
/// The words that can follow these: "doors", "pi" and "rps" after "simulate".
std::vector<std::string> words_after(std::string_view name);
/// "simulate" and "pi" make "simulate pi". Either may be empty.
std::string phrase(std::string_view first, std::string_view second);

/// The letter of the short form, or nothing.
std::string_view short_name(const Setting& setting);

enum class Style { table, json, csv };
/// `--excel` alone means CSV too.
Style read_style(const Settings& settings);
/// As `--excel` asks, or not.
std::string csv_for(const Settings& settings, const Table& table);

/// A file that holds text, decoded as `--encoding` asks.
std::string read_text(const std::string& file, std::uint64_t most_bytes, const Settings& settings);
/// The same, where "-" is stdin.
std::string read_text_or_stdin(const std::string& file, std::uint64_t most_bytes, const Settings& settings);

/// Throws `InputError` if writing this file would destroy one that the call reads, by whatever path.
void refuse_if_input(const Command& command, const Call& call, const std::string& output);

/// Shows on stderr what is doubtful about these settings, whose values can be read.
void note_warnings(const SettingList& list, const Settings& settings);

/// Shows the seed on stderr, for commands whose stdout has no place for it.
void note_seed(const Settings& settings);
/// The seed that was given, or a fresh one, which is then shown.
Seed shown_seed(Settings settings);

}  // namespace monty::cli
