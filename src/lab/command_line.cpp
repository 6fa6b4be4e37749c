#include "lab/command_line.h"

#include <fmt/core.h>

#include "core/text.h"
#include "lab/catalogue.h"

namespace monty {
namespace {

using platform::Shell;

std::string quoted_for_posix(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + "'";
}

/// As it must stand in the command line that a Windows program is given. With its own quotes doubled, each space is
/// behind an odd number of them, so no version of PowerShell adds more.
std::string quoted_for_program(std::string_view text) {
  std::string word = "\"";
  std::size_t backslashes = 0;
  for (const char letter : text) {
    if (letter == '"') word += std::string(backslashes, '\\') + '"';
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    word += letter;
  }
  return word + std::string(backslashes, '\\') + '"';
}

std::string quoted_for_powershell(std::string_view text) {
  // Windows PowerShell 5 passes these on wrongly, unless they come ready quoted.
  const bool is_awkward = text.empty() || text.ends_with('\\') || text.find('"') != std::string_view::npos;
  const std::string passed = is_awkward ? quoted_for_program(text) : std::string(text);
  std::string word = "'";
  for (std::string_view rest = passed; !rest.empty();) {
    const char32_t letter = take_character(rest);
    // Curly quotes end a string too.
    if (letter == U'\'' || (letter >= U'‘' && letter <= U'‛')) append_character(word, letter);
    append_character(word, letter);
  }
  return word + "'";
}

}  // namespace

std::string shell_word(std::string_view text, Shell shell) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789,./_+-";
  const bool is_plain = !text.empty() && text.find_first_not_of(plain) == std::string_view::npos;
  if (shell == Shell::posix) return is_plain ? std::string(text) : quoted_for_posix(text);
  // To PowerShell a comma makes a list, and a word that starts with a dash is split at a full stop.
  const bool is_read_otherwise = text.starts_with('-') || text.find(',') != std::string_view::npos;
  return is_plain && !is_read_otherwise ? std::string(text) : quoted_for_powershell(text);
}

std::string shell_line(const std::string& line, Shell shell) {
  if (shell == Shell::posix || line.find('"') == std::string::npos) return line;
  // PowerShell 7 would quote again what is ready quoted, so it is told to do as 5 does.
  return "& { $PSNativeCommandArgumentPassing = 'Legacy'; " + line + " }";
}

std::string as_command(const Recipe& recipe, std::string_view ending, const SharedArt& own_art) {
  Settings settings = recipe.settings;
  const std::uint64_t done = latest(recipe.history.value_or(History{})).trials;
  const SceneKind& kind = find_scene(recipe.scene);
  const bool shows_run = recipe.history && kind.run && kind.run(settings).is_shown;
  if (shows_run && done > 0) settings.set("trials", std::to_string(done));
  // A run that has not begun is a state of the window only: `render` would run it.
  const bool is_unstarted = shows_run && done == 0;

  std::string line = fmt::format("monty {} {}", is_unstarted ? "open" : "render", recipe.scene);
  for (const Setting* setting : all_settings(kind)) {
    if (!settings.has(*setting)) continue;
    line += fmt::format(" --{}", setting->name);
    const std::string value = settings.text(*setting);
    if (setting->kind != Setting::Kind::flag) line += (value.starts_with('-') ? "=" : " ") + shell_word(value);
  }
  for (const auto& [key, value] : settings.values()) {
    if (const auto name = parameter_name(key)) line += " --set " + shell_word(fmt::format("{}={}", *name, value));
  }
  if (kind.shows_own_art && own_art) line += own_art->options(settings);
  if (!recipe.class_rows.empty()) line += " --tallies class.csv";
  if (!is_unstarted) line += " -o " + shell_word(recipe.scene + std::string(ending));
  return shell_line(line);
}

}  // namespace monty
