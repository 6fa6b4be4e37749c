#include "cli/parse.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "cli/help.h"
#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "core/wildcards.h"

namespace monty::cli {
namespace {

using Words = std::vector<std::string>;

/// `-7`, `-.5` and `-` are values.
bool looks_like_option(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && word[1] != '.' && !is_digits(word.substr(1, 1));
}

bool wants_value(std::string_view word) {
  if (!looks_like_option(word)) return false;
  return std::ranges::any_of(commands(), [&](const Command& command) {
    return std::ranges::any_of(command.options, [&](const Setting* setting) {
      const bool is_named = word == fmt::format("--{}", setting->name) || word.substr(1) == short_name(*setting);
      return is_named && setting->kind != Setting::Kind::flag;
    });
  });
}

/// Removes the first word that is neither an option nor an option's value.
std::optional<std::string> take_word(Words& arguments) {
  for (std::size_t i = 0; i < arguments.size(); i += wants_value(arguments[i]) ? 2 : 1) {
    if (looks_like_option(arguments[i])) continue;
    std::string word = std::move(arguments[i]);
    arguments.erase(arguments.begin() + static_cast<std::ptrdiff_t>(i));
    return word;
  }
  return {};
}

/// Whether a file may stand in for the next word, as in `simulate test.py`.
bool takes_file_instead(std::string_view name) {
  const Command* command = find_command(name);
  return command != nullptr && !command->operands.empty() && !words_after(name).empty();
}

std::string ways_on(std::string_view name) {
  Words ways = words_after(name);
  if (takes_file_instead(name)) ways.emplace_back("a .py file");
  return or_list(ways);
}

Request take_command(Words& arguments) {
  Request request;
  while (!words_after(request.name).empty()) {
    const auto word = take_word(arguments);
    if (!word) break;
    const Words known = words_after(request.name);
    if (*word == "help") {
      request.wish = Wish::help;
    } else if (std::ranges::count(known, *word) > 0) {
      request.name = phrase(request.name, *word);
    } else if (takes_file_instead(request.name) && word->find_first_of("./") != std::string::npos) {
      arguments.insert(arguments.begin(), *word);
      break;
    } else {
      throw InputError(
          fmt::format("{} is not a command; use {}", quote(phrase(request.name, *word)), ways_on(request.name)));
    }
  }
  return request;
}

[[noreturn]] void ask_for_word(std::string_view name) {
  throw InputError(fmt::format("`monty {}` needs one more word; add {}", name, ways_on(name)));
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({row[i] + 1, row[i - 1] + 1, replaced}));
    }
  }
  return row.back();
}

[[noreturn]] void refuse_option(const Command& command, std::string_view word) {
  const std::string_view typed = word.substr(0, word.find('='));
  const auto distance = [&](const Setting* setting) {
    return edit_distance(typed, fmt::format("--{}", setting->name));
  };
  const Setting* nearest = std::ranges::min(command.options, {}, distance);
  // --set is near --seed, but it is other commands' option and no slip.
  const bool is_slip = distance(nearest) <= 2 && typed != "--set";
  const std::string full_name = phrase("monty", command.name);
  throw InputError(fmt::format(
      "{} is not an option of `{}`; {}", quote(typed), full_name,
      is_slip ? fmt::format("did you mean --{}?", nearest->name) : fmt::format("see `{} --help`", full_name)));
}

/// An option as one word has it: `--name`, `--name=value`, `-o` or `-ovalue`.
struct Typed {
  const Setting* setting = nullptr;
  std::optional<std::string> value;
};

Typed read_option(const Command& command, const std::string& word) {
  const bool is_long = word.starts_with("--");
  const std::size_t end = is_long ? word.find('=') : 2;
  const std::string name = is_long ? word.substr(0, end).substr(2) : word.substr(1, 1);
  const auto found = std::ranges::find_if(command.options, [&](const Setting* setting) {
    return (is_long ? setting->name : short_name(*setting)) == name;
  });
  if (found == command.options.end()) refuse_option(command, word);
  return {*found, end < word.size() ? std::optional(word.substr(is_long ? end + 1 : end)) : std::nullopt};
}

void give_flag(Settings& settings, const Setting& flag, const std::optional<std::string>& value) {
  if (value && value != "true") {
    throw InputError(fmt::format("--{0} {1}: it takes no value; use --{0} alone", flag.name, quote(*value)));
  }
  settings.set(flag, "");
}

void give_value(Settings& settings, const Setting& setting, const std::string& value) {
  if (&setting != &option::set) {
    return settings.set(setting,
                        setting.repeats && settings.has(setting) ? settings.text(setting) + ";" + value : value);
  }
  const std::size_t sign = value.find('=');
  if (sign == 0 || sign == std::string::npos) throw InputError(fmt::format("--set {}: use NAME=VALUE", quote(value)));
  settings.set(parameter_key(trim(value.substr(0, sign))), value.substr(sign + 1));
}

/// Only a word that names a file may be a pattern, so a formula such as `2*x` or a title stays as it was typed.
void expand_wildcards(const Command& command, Call& call) {
  for (const std::string& word : std::exchange(call.operands, {})) {
    const auto& known = command.operands;
    const bool is_file = !known.empty() && known[std::min(call.operands.size(), known.size() - 1)].is_file;
    const Words words = is_file ? platform::expand_wildcards(word) : Words{word};
    call.operands.insert(call.operands.end(), words.begin(), words.end());
  }
  for (const Setting* setting : command.options) {
    if (setting->kind != Setting::Kind::input_file || !call.settings.has(*setting)) continue;
    const Words files = platform::expand_wildcards(call.settings.text(*setting));
    if (files.size() > 1) call.settings.refuse(*setting, fmt::format("it matches {} files; name one", files.size()));
    call.settings.set(*setting, files.front());
  }
}

void check_paths(const Command& command, const Call& call) {
  for (const Setting* setting : command.options) {
    if (!setting->is_path() || !call.settings.has(*setting)) continue;
    const std::string path = call.settings.text(*setting);
    if (path.empty()) call.settings.refuse(*setting, "empty; give a path");
    if (setting->kind == Setting::Kind::output_file) refuse_if_input(command, call, path);
  }
}

void check_operands(const Command& command, const Words& given) {
  const bool has_list = !command.operands.empty() && command.operands.back().is_list;
  const std::size_t needed = command.operands.size() - (has_list ? 1 : 0);
  if (given.size() < needed) {
    throw InputError(fmt::format("{} is missing; use `{}`", command.operands[given.size()].name, usage(command)));
  }
  if (given.size() > needed && !has_list) {
    throw InputError(fmt::format("{} is one word too many; use `{}`", quote(given[needed]), usage(command)));
  }
}

}  // namespace

Call read_call(const Command& command, const Words& arguments) {
  Call call;
  for (auto word = arguments.begin(); word != arguments.end(); ++word) {
    if (*word == "--") {
      call.operands.insert(call.operands.end(), word + 1, arguments.end());
      break;
    }
    if (!looks_like_option(*word)) {
      call.operands.push_back(*word);
      continue;
    }
    const auto [setting, value] = read_option(command, *word);
    if (setting->kind == Setting::Kind::flag) {
      give_flag(call.settings, *setting, value);
    } else if (value || word + 1 != arguments.end()) {
      give_value(call.settings, *setting, value ? *value : *++word);
    } else {
      throw InputError(
          fmt::format("{} needs a value after it; see `{} --help`", quote(*word), phrase("monty", command.name)));
    }
  }
  return call;
}

Request parse(Words arguments) {
  Request request = take_command(arguments);
  const Command* command = find_command(request.name);
  if (command == nullptr) {
    const bool wants_help = std::ranges::count(arguments, "--help") + std::ranges::count(arguments, "-h") > 0;
    if (wants_help || request.wish == Wish::help) return {Wish::help, request.name};
    ask_for_word(request.name);
  }
  request.call = read_call(*command, arguments);
  const Settings& settings = request.call.settings;
  if (settings.has(option::version)) request.wish = Wish::version;
  if (settings.has(option::help)) request.wish = Wish::help;
  if (request.wish != Wish::run) return request;

  if (takes_file_instead(request.name) && request.call.operands.empty()) ask_for_word(request.name);
  expand_wildcards(*command, request.call);
  check_operands(*command, request.call.operands);
  if (settings.has(setting::seed)) read_seed(settings);
  check_paths(*command, request.call);
  return request;
}

}  // namespace monty::cli
