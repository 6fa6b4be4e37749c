// `monty completion`: scripts for the shells, made from the commands' descriptions.
#include <fmt/core.h>

#include <algorithm>

#include "cli/command.h"
#include "cli/terminal.h"
#include "core/error.h"
#include "core/text.h"

namespace monty::cli {
namespace {

/// What may be typed at one place on a command line.
struct Place {
  std::string command;
  std::string option;  ///< The word just before, if it wants a value
  std::vector<std::string> words;
  bool takes_files = false;
};

std::vector<std::string> spellings(const Setting& setting) {
  std::vector<std::string> words{fmt::format("--{}", setting.name)};
  if (!short_name(setting).empty()) words.push_back(fmt::format("-{}", short_name(setting)));
  return words;
}

void add_places(std::vector<Place>& places, const Command& command) {
  Place anywhere{.command = command.name, .words = words_after(command.name)};
  for (const Operand& operand : command.operands) {
    std::ranges::copy(split(operand.choices, ','), std::back_inserter(anywhere.words));
    anywhere.takes_files = anywhere.takes_files || operand.is_file;
  }
  // Of the options that share a name, the first speaks for all.
  for (const Setting* setting : SettingList{} + command.options) {
    anywhere.words.push_back(spellings(*setting).front());
    if (setting->kind == Setting::Kind::flag) continue;
    for (const std::string& word : spellings(*setting)) {
      places.push_back({anywhere.command, word, setting->choices.keys(), setting->is_path()});
    }
  }
  places.push_back(anywhere);
}

/// The more particular first, so that a script takes the first that matches.
std::vector<Place> all_places() {
  std::vector<Place> places;
  for (const Command& command : commands()) {
    if (!command.name.empty()) add_places(places, command);
  }
  for (const std::string& word : words_after("")) {
    if (find_command(word) == nullptr) places.push_back({.command = word, .words = words_after(word)});
  }
  add_places(places, *find_command(""));
  return places;
}

/// Each script matches the words so far, with a space after each, against a pattern for each place. In `line`, {0} is
/// how those words start, {1} how they end, {2} the words to offer, and {3} whether to offer files too.
struct Shell {
  std::string_view name;
  std::string_view start;
  std::string_view line;
  std::string_view end;
};

constexpr std::string_view case_line = "    '{0}'*'{1}') offer='{2}' files={3} ;;\n";

constexpr Shell bash{"bash",
                     R"sh(_monty() {
  local offer files IFS=$' \n' typed=${COMP_WORDS[COMP_CWORD]}
  case "${COMP_WORDS[*]:1:COMP_CWORD-1} " in
)sh",
                     case_line,
                     R"sh(  esac
  mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$typed"; $files && compgen -f -- "$typed")
  if $files; then compopt -o filenames 2>/dev/null; fi
  return 0
}
complete -F _monty monty
)sh"};

constexpr Shell zsh{"zsh",
                    R"sh(#compdef monty
_monty() {
  local offer files
  case "${words[2,CURRENT-1]} " in
)sh",
                    case_line,
                    R"sh(  esac
  compadd -- ${=offer}
  if $files; then _files; fi
}
if [[ $funcstack[1] == _monty ]]; then _monty "$@"; else compdef _monty monty; fi
)sh"};

constexpr Shell fish{"fish",
                     R"sh(function __monty_offer
  string split -n ' ' -- $argv[1]
  if $argv[2]; __fish_complete_path (commandline -ct); end
end
function __monty
  set -l words (commandline -opc)
  switch "$words[2..] "
)sh",
                     "    case '{0}*{1}'; __monty_offer '{2}' {3}\n",
                     R"sh(  end
end
complete -c monty -f -a '(__monty)'
)sh"};

std::string script(const Shell& shell) {
  const auto spaced = [](const std::string& words) { return words.empty() ? words : words + " "; };
  std::string text(shell.start);
  for (const Place& place : all_places()) {
    text += fmt::format(fmt::runtime(shell.line), spaced(place.command), spaced(place.option), join(place.words, " "),
                        place.takes_files);
  }
  return text.append(shell.end);
}

Status completion(const Call& call) {
  for (const Shell& shell : {bash, zsh, fish}) {
    if (shell.name != call.operands.front()) continue;
    print(script(shell));
    return success;
  }
  throw InputError(quote(call.operands.front()) + " is not a shell that Monty knows; use bash, zsh or fish");
}

}  // namespace

Command completion_command() {
  return {.name = "completion",
          .summary = "Print a script that lets Tab complete these commands",
          .example = "source <(monty completion bash)",
          .operands = {{"SHELL", "One of", "bash,zsh,fish"}},
          .run = completion};
}

}  // namespace monty::cli
