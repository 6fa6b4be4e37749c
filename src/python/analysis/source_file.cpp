#include "python/analysis/source_file.h"

#include <algorithm>
#include <utility>

#include "core/text.h"
#include "python/fault.h"

namespace monty::python {
namespace {

bool is_main_test(const Node& statement) {
  if (statement.form != Form::branch) return false;
  const Node& test = statement[0];
  if (test.form != Form::comparison || test.parts.size() != 2 || test[1].text != "==") return false;
  const auto names_main = [](const Node& a, const Node& b) {
    return a.is(Form::name, "__name__") && b.is(Form::string, "__main__");
  };
  return names_main(test[0], test[1][0]) || names_main(test[1][0], test[0]);
}

bool is_definition(const Node& node) { return node.form == Form::function && node.text != "lambda"; }

void count_definitions(const Node& node, std::map<std::string, int>& counts) {
  if (is_definition(node)) {
    ++counts[node.text];
    return;
  }
  for (const Node& part : node.parts) count_definitions(part, counts);
}

/// A default that is not a constant might not have its value yet, further up.
bool can_move_up(const Node& function) {
  return std::ranges::all_of(
      function[0].parts, [](const Node& one) { return one.form != Form::parameter || !one[0] || is_constant(one[0]); });
}

void lift_definitions(Node& node, const std::map<std::string, int>& counts, std::vector<Node>& lifted) {
  for (Node& part : node.parts) {
    if (part.form != Form::function) {
      lift_definitions(part, counts, lifted);
    } else if (node.form == Form::block && counts.at(part.text) == 1 && can_move_up(part)) {
      lifted.push_back(std::exchange(part, Node{Form::block, part.begin, part.end}));
    }
  }
}

void lay_out(std::vector<Node> statements, const std::map<std::string, int>& counts, std::vector<Node>& top_level) {
  for (Node& statement : statements) {
    if (is_main_test(statement)) {
      lay_out(std::move(statement.parts[1].parts), counts, top_level);
      continue;
    }
    if (statement.form != Form::function) lift_definitions(statement, counts, top_level);
    top_level.push_back(std::move(statement));
  }
}

}  // namespace

std::string normalised(std::string_view source) {
  if (source.size() > most_source_bytes) refuse("This program is longer than 1 MB.");
  if (!is_utf8(source) || source.find('\0') != std::string_view::npos)
    refuse("This is not text. Save the program as UTF-8.");
  if (source.starts_with("\xef\xbb\xbf")) source.remove_prefix(3);
  std::string text;
  for (std::size_t at = 0; at < source.size(); ++at) {
    if (!source.substr(at).starts_with("\r\n")) text += source[at] == '\r' ? '\n' : source[at];
  }
  return text;
}

Node parse_file(std::string_view source) {
  Node file = parse(source);
  // Each line that is left out has every global looked at.
  if (usage_of(file).assigns.size() > 5000)
    refuse("This program has more than 5,000 names at its top level. Use a list.");
  std::map<std::string, int> counts;
  count_definitions(file, counts);
  lay_out(std::exchange(file.parts, {}), counts, file.parts);
  return file;
}

const Node* definition_of(const Node& file, std::string_view name) {
  const auto found = std::find_if(file.parts.rbegin(), file.parts.rend(),
                                  [&](const Node& one) { return one.is(Form::function, name); });
  return found == file.parts.rend() ? nullptr : &*found;
}

bool needs_no_arguments(const Node& function) {
  return std::ranges::all_of(function[0].parts, [](const Node& one) { return one.form != Form::parameter || one[0]; });
}

Functions::Functions(const Node& file) : file_usage_(usage_of(file)) {
  add(file);
  holds_any(file, [&](const Node& node) {
    if (node.form == Form::import) imports_.merge(usage_of(node).imports);
    return false;
  });
}

void Functions::add(const Node& statement) {
  if (is_definition(statement)) {
    definitions_[statement.text] = {&statement, usage_within(statement)};
    return;
  }
  if (statement.form != Form::assign) {
    for (const Node& part : statement.parts) add(part);
    return;
  }
  const auto has_code = [&](const Node& node) {
    return node.form == Form::function || (node.form == Form::name && definitions_.contains(node.text));
  };
  const auto calls_by_name = [&](const Node& node) { return node.form == Form::call && has_code(node[0]); };
  const Node& value = statement[0];
  if (statement[1].form != Form::name || !holds_any(value, has_code)) return;
  if (value.form == Form::function) {
    definitions_[statement[1].text] = {&value, usage_within(value)};
  } else if (!holds_any(value, calls_by_name)) {
    definitions_[statement[1].text] = {&value, usage_of(value)};
  }
}

const Functions::Definition* Functions::find(const std::string& name) const {
  const auto found = definitions_.find(name);
  return found == definitions_.end() ? nullptr : &found->second;
}

Names Functions::reached(Names names, const Names& closed) const {
  for (std::vector<std::string> waiting(names.begin(), names.end()); !waiting.empty();) {
    const Definition* function = closed.contains(waiting.back()) ? nullptr : find(waiting.back());
    waiting.pop_back();
    if (function == nullptr) continue;
    for (const auto& [name, at] : function->usage.reads) {
      if (!is_local(function->usage, name) && names.insert(name).second) waiting.push_back(name);
    }
  }
  return names;
}

Names Functions::reached_by(const Node& node, const Names& closed) const {
  Names read;
  for (const auto& entry : usage_of(node).reads) read.insert(entry.first);
  return reached(std::move(read), closed);
}

std::string Functions::import_of(const std::string& name) const {
  const auto found = imports_.find(name);
  return found == imports_.end() ? "" : found->second;
}

bool Functions::is_random(const std::string& name) const {
  const std::string path = import_of(name);
  return (path == "random" || path.starts_with("random.")) && path != "random.seed";
}

}  // namespace monty::python
