#include "cli/parse.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <numeric>
#include <utility>

#include "cli/help.h"
#include "core/error.h"
#include "core/text.h"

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
    } else {
      throw InputError(
          fmt::format("{} is not a command; use {}", quote(phrase(request.name, *word)), listed(known, "or")));
    }
  }
  return request;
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
  const std::string full_name = phrase("monty", command.name);
  throw InputError(fmt::format("{} is not an option of `{}`; {}", quote(typed), full_name,
                               distance(nearest) <= 2 ? fmt::format("did you mean --{}?", nearest->name)
                                                      : fmt::format("see `{} --help`", full_name)));
}

CLI::Option* add_option(CLI::App& app, const Setting& setting) {
  const auto letter = short_name(setting);
  const std::string names = fmt::format("{}--{}", letter.empty() ? "" : fmt::format("-{},", letter), setting.name);
  if (setting.kind == Setting::Kind::flag) return app.add_flag(names);
  return app.add_option(names)->take_all();
}

std::string value_of(const Setting& setting, const Words& values) {
  if (setting.kind != Setting::Kind::flag) return &setting == &option::box ? join(values, ";") : values.back();
  if (values.back() == "true") return "";
  throw InputError(fmt::format("--{0} {1}: it takes no value; use --{0} alone", setting.name, quote(values.back())));
}

/// CLI11 would take the next word as the value of `--title=`.
Words with_empty_values_apart(const Words& arguments) {
  Words words;
  bool is_value = false;
  for (const std::string& word : arguments) {
    const bool is_empty = !is_value && word.starts_with("--") && word.find('=') == word.size() - 1;
    words.push_back(is_empty ? word.substr(0, word.size() - 1) : word);
    if (is_empty) words.emplace_back();
    is_value = !is_value && wants_value(word);
  }
  return words;
}

Call read_call(const Command& command, const Words& arguments) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras()->allow_windows_style_options(false);
  std::map<const Setting*, CLI::Option*> options;
  for (const Setting* setting : command.options) options[setting] = add_option(app, *setting);
  try {
    app.parse(Words(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ArgumentMismatch&) {
    throw InputError(fmt::format("{} needs a value after it; see `{} --help`", quote(arguments.back()),
                                 phrase("monty", command.name)));
  }

  Call call;
  for (const auto& [setting, given] : options) {
    if (given->count() > 0) call.settings.set(*setting, value_of(*setting, given->results()));
  }
  bool options_ended = false;
  for (const std::string& word : app.remaining()) {
    if (word == "--" && !std::exchange(options_ended, true)) continue;
    if (!options_ended && looks_like_option(word)) refuse_option(command, word);
    call.operands.push_back(word);
  }
  return call;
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

Request parse(Words arguments) {
  Request request = take_command(arguments);
  const Command* command = find_command(request.name);
  if (command == nullptr) {
    const bool wants_help = std::ranges::count(arguments, "--help") + std::ranges::count(arguments, "-h") > 0;
    if (wants_help || request.wish == Wish::help) return {Wish::help, request.name};
    throw InputError(
        fmt::format("`monty {}` needs one more word; add {}", request.name, listed(words_after(request.name), "or")));
  }
  request.call = read_call(*command, with_empty_values_apart(arguments));
  const Settings& settings = request.call.settings;
  if (settings.has(option::version)) request.wish = Wish::version;
  if (settings.has(option::help)) request.wish = Wish::help;
  if (request.wish != Wish::run) return request;

  check_operands(*command, request.call.operands);
  if (settings.has(setting::seed)) read_seed(settings);
  for (const Setting* setting : command->options) {
    if (is_path(*setting) && settings.has(*setting) && settings.text(*setting).empty()) {
      settings.refuse(*setting, "empty; give a path");
    }
  }
  return request;
}

}  // namespace monty::cli
