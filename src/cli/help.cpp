#include "cli/help.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "cli/terminal.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty::cli {
namespace {

constexpr std::size_t page_width = 80;
constexpr std::size_t margin = 25;

std::string_view placeholder(const Setting& setting) {
  if (!setting.placeholder.empty()) return setting.placeholder;
  switch (setting.kind) {
    case Setting::Kind::count: return "N";
    case Setting::Kind::chance: return "CHANCE";
    case Setting::Kind::choice: return "NAME";
    case Setting::Kind::several: return "NAMES";
    case Setting::Kind::text: return "TEXT";
    case Setting::Kind::quantity: return "NUMBER";
    case Setting::Kind::input_file:
    case Setting::Kind::output_file: return "FILE";
    case Setting::Kind::output_folder: return "DIR";
    case Setting::Kind::flag: break;
  }
  return "";
}

std::string term(const Setting& setting) {
  const auto letter = short_name(setting);
  const std::string start = letter.empty() ? "" : fmt::format("-{},", letter);
  return phrase(phrase(start, fmt::format("--{}", setting.name)), placeholder(setting));
}

std::string meaning(const Setting& setting) {
  std::vector<std::string> sentences{std::string(setting.help)};
  if (setting.kind == Setting::Kind::count) {
    sentences.push_back(fmt::format("From {} to {}", setting.least,
                                    setting.most == most_trials ? "1e15" : with_separators(setting.most)));
  }
  if (!setting.choices.empty()) {
    const std::string start = setting.kind == Setting::Kind::text ? "Values include " : "Choose from ";
    sentences.push_back(start + and_list(setting.choices.keys()));
  }
  if (!setting.fallback.empty() && setting.control() != Setting::Widget::editor)
    sentences.push_back(fmt::format("Default: {}", setting.fallback));
  return join(sentences, ". ");
}

std::string entry(const std::string& name, const std::string& text) {
  std::string lines = "  " + name;
  std::size_t column = width_of(lines);
  bool starts_text = true;
  for (const std::string& word : split(text, ' ')) {
    if (starts_text ? column + 2 > margin : column + 1 + width_of(word) > page_width) {
      lines += '\n';
      column = 0;
    }
    const std::size_t gap = column < margin ? margin - column : 1;
    lines.append(gap, ' ').append(word);
    column += gap + width_of(word);
    starts_text = false;
  }
  return lines + '\n';
}

std::string section(std::string_view heading, const Glossary& entries) {
  if (entries.empty()) return "";
  std::string text = fmt::format("\n{}\n", painted(heading, Paint::strong));
  for (const auto& [name, description] : entries) text += entry(name, description);
  return text;
}

}  // namespace

std::string usage(const Command& command) {
  std::string line = phrase("monty", command.name.empty() ? "[COMMAND]" : command.name);
  // An operand may stand in for the last word of other commands.
  std::vector<std::string> ways = words_after(command.name);
  const auto is_ready_made = [&](const std::string& word) {
    const Command* next = find_command(phrase(command.name, word));
    return next != nullptr && next->is_ready_made;
  };
  if (std::erase_if(ways, is_ready_made) > 0) ways.emplace_back("EXAMPLE");
  for (const Operand& operand : command.operands) {
    ways.push_back(operand.is_list ? fmt::format("[{}...]", operand.name) : std::string(operand.name));
    line = phrase(line, join(std::exchange(ways, {}), "|"));
  }
  return line + " [options]";
}

Glossary glossary(const Command& command) {
  Glossary entries;
  for (const Operand& operand : command.operands) {
    const std::string choices = or_list(split(operand.choices, ','));
    entries.emplace_back(operand.name, phrase(operand.help, choices));
  }
  for (const Setting* setting : command.options) {
    const auto scope = command.scopes.find(setting);
    entries.emplace_back(term(*setting),
                         meaning(*setting) + (scope == command.scopes.end() ? "" : ". For " + scope->second));
  }
  return entries;
}

std::string help_text(std::string_view name) {
  const Command* command = find_command(name);
  Glossary members;
  std::string examples;
  for (const Command& each : commands()) {
    const bool is_member = &each != command && !each.is_ready_made && each.name.starts_with(name);
    if (is_member) members.emplace_back(each.name, each.summary);
    if (command != nullptr ? &each == command : is_member) examples += fmt::format("  {}\n", each.example);
  }
  const std::string start = command != nullptr
                                ? fmt::format("{}.\n\nUsage: {}\n", command->summary, usage(*command))
                                : fmt::format("Usage: monty {} {} [options]\n", name, join(words_after(name), "|"));
  return start + section("Commands, each with its own --help:", members) +
         section("Options:", command != nullptr ? glossary(*command) : Glossary{}) +
         fmt::format("\n{}\n{}", painted("Example:", Paint::strong), examples);
}

}  // namespace monty::cli
