#include "python/analysis/relevance.h"

#include <algorithm>
#include <span>

#include "python/library/builtins.h"

namespace monty::python {
namespace {

/// Works back from what returns, jumps or calls, to the variables that those read, to what sets those, and so on.
class Slicer {
 public:
  explicit Slicer(const Functions& functions) : functions_(functions) {}

  void add(const Node& statement, const Scope& scope) {
    const bool is_compound = statement.form == Form::branch || statement.form == Form::for_loop ||
                             statement.form == Form::while_loop || statement.form == Form::block;
    const Usage whole = statement.form == Form::block ? Usage{} : usage_of(statement);
    Names reads;
    const auto note_reads = [&](const Usage& usage) {
      for (const auto& read : usage.reads) reads.insert(scope.key(read.first));
    };
    if (!is_compound) note_reads(whole);
    for (const Node& part : is_compound ? std::span(statement.parts) : std::span<const Node>()) {
      part.form == Form::block || statement.form == Form::block ? add(part, scope) : note_reads(usage_of(part));
    }
    if (reads.empty()) return;

    Names targets;
    for (const Names* names : {&whole.assigns, &whole.changes}) {
      for (const std::string& name : *names) targets.insert(scope.key(name));
    }
    for (const std::string& target : targets) feeds_[target].insert(reads.begin(), reads.end());
    if (!steers(statement, scope)) return;
    // In `wins += play()` the call matters, and the counter still does not.
    if (const std::string counter = added_to(statement); !counter.empty()) reads.erase(scope.key(counter));
    deciding_.merge(reads);
  }

  Names deciding() && {
    for (std::vector<std::string> waiting(deciding_.begin(), deciding_.end()); !waiting.empty();) {
      const Names& sources = feeds_[waiting.back()];
      waiting.pop_back();
      for (const std::string& source : sources) {
        if (deciding_.insert(source).second) waiting.push_back(source);
      }
    }
    return std::move(deciding_);
  }

 private:
  bool steers(const Node& statement, const Scope& scope) const {
    return holds_any(statement, [&](const Node& node) {
      if (node.form != Form::call) {
        return node.form == Form::give || node.form == Form::break_loop || node.form == Form::continue_loop ||
               node.form == Form::insist || node.form == Form::while_loop || node.form == Form::function;
      }
      if (node[0].form == Form::attribute) return changes_its_owner(node[0].text) && node[0][0].form == Form::call;
      const bool is_own = scope.key(node[0].text) != node[0].text || functions_.find(node[0].text) != nullptr;
      return is_own || !is_builtin(node[0].text);
    });
  }

  /// The variable that the statement adds to, if it does not otherwise mention it.
  static std::string added_to(const Node& statement) {
    const bool appends = statement.form == Form::evaluate && statement[0].form == Form::call &&
                         statement[0][0].is(Form::attribute, "append");
    std::string name = appends || statement.form == Form::update ? root_of(statement[0]) : counter_in(statement);
    int mentions = statement.form == Form::assign ? -1 : 0;
    holds_any(statement, [&](const Node& node) { return node.is(Form::name, name) && ++mentions > 1; });
    return mentions == 1 ? name : "";
  }

  const Functions& functions_;
  std::map<std::string, Names> feeds_;
  Names deciding_;
};

class ReadFinder {
 public:
  explicit ReadFinder(const Functions& functions) : functions_(functions) {}

  void visit(const Node& node, const Scope& scope) {
    if (const std::string counter = counter_in(node); !counter.empty()) {
      added_to.insert(scope.key(counter));
      return visit(node.form == Form::update ? node[1] : node[0][1], scope);
    }
    const bool starts = node.form == Form::assign && node.parts.size() == 2 && node[1].form == Form::name &&
                        (is_constant(node[0]) || node[0].form == Form::list);
    if (starts) return visit(node[0], scope);
    if (node.form == Form::call && node.parts.size() == 2 && node[0].is(Form::attribute, "append") &&
        node[0][0].form == Form::name) {
      added_to.insert(scope.key(node[0][0].text));
      return visit(node[1], scope);
    }
    if (calls_builtin(node, "print", scope)) return show_arguments(node, scope);
    if (node.form == Form::declare) return;
    if (node.form == Form::function) {
      holds_any(node, [&](const Node& part) { return part.form == Form::name && note_read(part, scope); });
      return;
    }
    if (node.form == Form::name) note_read(node, scope);
    for (const Node& part : node.parts) visit(part, scope);
  }

  Names added_to, read;

 private:
  bool note_read(const Node& name, const Scope& scope) {
    read.insert(scope.key(name.text));
    return false;
  }

  bool calls_builtin(const Node& node, std::string_view names, const Scope& scope) const {
    return node.form == Form::call && node[0].form == Form::name && among(node[0].text, names) &&
           scope.key(node[0].text) == node[0].text && !functions_.file_usage().assigns.contains(node[0].text);
  }

  void show_arguments(const Node& call, const Scope& scope) {
    for (const Node& argument : std::span(call.parts).subspan(1)) show(argument, scope);
  }

  /// For what is only made into text, which works alike for any value of one type.
  void show(const Node& node, const Scope& scope) {
    if (node.form == Form::name) return;
    const auto is_text = [](const Node& part) { return part.form == Form::string; };
    const bool formats = node.form == Form::call && node[0].is(Form::attribute, "format") && is_text(node[0][0]);
    if (formats || calls_builtin(node, "str repr len", scope)) return show_arguments(node, scope);
    const bool joins = node.form == Form::joined || node.form == Form::field || node.form == Form::tuple ||
                       node.is(Form::binary, "+") || (node.is(Form::binary, "%") && is_text(node[0]));
    if (!joins) return visit(node, scope);
    for (const Node& part : node.parts) show(part, scope);
  }

  const Functions& functions_;
};

}  // namespace

Names deciding_variables(const Functions& functions, const Names& needed) {
  Slicer slicer(functions);
  for (const std::string& name : needed) {
    const Functions::Definition* function = functions.find(name);
    if (function == nullptr) continue;
    const bool has_statements = function->body().form == Form::block;
    slicer.add(has_statements ? function->body() : Node{Form::give, 0, 0, "", {function->body()}},
               {name, &function->usage});
  }
  return std::move(slicer).deciding();
}

Names unread_variables(const Functions& functions, const Names& needed) {
  ReadFinder finder(functions);
  for (const std::string& name : needed) {
    const Functions::Definition* function = functions.find(name);
    if (function == nullptr) continue;
    const Scope scope{name, &function->usage};
    finder.visit(function->body(), scope);
    if (function->node->form != Form::function) continue;
    for (const Node& parameter : (*function->node)[0].parts) finder.read.insert(scope.key(parameter.text));
  }
  std::erase_if(finder.added_to, [&](const std::string& key) { return finder.read.contains(key); });
  return std::move(finder.added_to);
}

}  // namespace monty::python
