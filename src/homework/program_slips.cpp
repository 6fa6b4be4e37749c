#include "homework/program_slips.h"

#include <algorithm>

#include "core/text.h"
#include "python/analysis/source_file.h"

namespace monty::python {
namespace {

class SlipFinder {
 public:
  explicit SlipFinder(const Node& file) : file_(file), functions_(file) {
    for (const Node& statement : file.parts) {
      if (statement.form == Form::function) definitions_[statement.text] = &statement;
    }
    // Scopes are ignored: a name that is bound anywhere is given the benefit of the doubt.
    holds_any(file, [&](const Node& node) {
      if (node.form == Form::parameter || node.form == Form::function) ++bindings_[node.text];
      if (node.form == Form::import) has_unknown_names_ = has_unknown_names_ || brings_unknown_names(node);
      const bool binds = node.form == Form::assign || node.form == Form::for_loop || node.form == Form::for_clause;
      for (const std::string& name : binds ? usage_of(node).assigns : Names{}) ++bindings_[name];
      return false;
    });
  }

  std::optional<Fault> search() {
    for (const Node& statement : file_.parts) {
      if (statement.form != Form::function) visit(statement);
    }
    return slip_;
  }

 private:
  /// Monty does not know all that even `from math import *` brings.
  static bool brings_unknown_names(const Node& import) { return import.text == "*" && import[0].text != "random.*"; }

  const Node* function_called(const std::string& name) const {
    const auto found = definitions_.find(name);
    return found == definitions_.end() ? nullptr : found->second;
  }

  void visit(const Node& node) {
    if (slip_ || node.form == Form::unsupported) return;
    if (node.form == Form::name) check_name(node);
    if (node.form == Form::call && node[0].form == Form::name) check_call(node);
    for (const Node& part : node.parts) visit(part);
  }

  void check_name(const Node& name) {
    if (const Node* function = function_called(name.text)) {
      if (followed_.insert(name.text).second && followed_.size() < 50) visit((*function)[1]);
      return;
    }
    constexpr std::string_view rest_of_random =
        "Random SystemRandom betavariate binomialvariate gammavariate getrandbits getstate lognormvariate "
        "paretovariate "
        "randbytes setstate triangular vonmisesvariate weibullvariate";
    if (has_unknown_names_ || bindings_.contains(name.text) || is_in_python(name.text) ||
        !functions_.import_of(name.text).empty() || among(name.text, rest_of_random))
      return;
    slip_ = {unknown_name(name.text, functions_.file_usage().assigns, {}), Cause::mistake, name.begin};
  }

  void check_call(const Node& call) {
    const Node* function = function_called(call[0].text);
    const auto is_unsupported = [](const Node& part) { return part.form == Form::unsupported; };
    if (function == nullptr || bindings_.at(call[0].text) != 1 || std::ranges::any_of(call.parts, is_unsupported) ||
        std::ranges::any_of((*function)[0].parts, is_unsupported))
      return;
    const std::vector<Node>& parameters = (*function)[0].parts;
    const std::size_t given = call.parts.size() - 1;
    const auto least =
        static_cast<std::size_t>(std::ranges::count_if(parameters, [](const Node& one) { return !one[0]; }));
    if (given >= least && given <= parameters.size()) return;
    slip_ = wrong_argument_count(function->text, given < least ? least : parameters.size(), given, call.begin);
  }

  const Node& file_;
  const Functions functions_;
  std::map<std::string, const Node*> definitions_;
  std::map<std::string, int> bindings_;
  bool has_unknown_names_ = false;
  Names followed_;
  std::optional<Fault> slip_;
};

}  // namespace

std::optional<Fault> first_slip(const Node& file) { return SlipFinder(file).search(); }

}  // namespace monty::python
