#include "python/analysis/trial_function.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/text.h"
#include "python/fault.h"

namespace monty::python {
namespace {

/// Fewer turns than this are a part of one trial, as ten tosses are, unless a count is divided by them.
constexpr double many_turns = 100;

bool is_call_of(const Node& node, std::string_view name) {
  return node.form == Form::call && node[0].is(Form::name, name);
}
bool is_loop(const Node& node) {
  return node.form == Form::for_loop || node.form == Form::while_loop || node.form == Form::comprehension;
}

/// A call and all that it is inside, from the file inwards.
using Path = std::vector<const Node*>;

void find_calls(const Node& node, std::string_view name, Path& path, std::vector<Path>& found) {
  if (path.size() == 1 && node.is(Form::function, name)) return;
  path.push_back(&node);
  if (is_call_of(node, name)) found.push_back(path);
  for (const Node& part : node.parts) find_calls(part, name, path, found);
  path.pop_back();
}

class HelperSearch {
 public:
  HelperSearch(const Node& file, std::string function) : file_(file), functions_(file), function_(std::move(function)) {
    holds_any(file, [&](const Node& node) { return note_values(node); });
  }

  std::optional<std::uint32_t> first_use() const {
    for (const Path& call : calls_of(function_)) {
      if (!is_only_counted(call)) return call.back()->begin;
    }
    return {};
  }

 private:
  /// So that the number of a loop's turns can be told from a name.
  bool note_values(const Node& node) {
    if (node.form == Form::assign && node[1].form == Form::name) values_[node[1].text] = &node[0];
    if (node.form == Form::parameter && node[0]) values_[node.text] = &node[0];
    const auto* called = node.form == Form::call ? functions_.find(node[0].text) : nullptr;
    if (called == nullptr || called->node->form != Form::function) return false;
    const std::vector<Node>& parameters = (*called->node)[0].parts;
    for (std::size_t at = 1; at < node.parts.size() && at <= parameters.size(); ++at) {
      const bool by_name = node[at].form == Form::keyword;
      const std::string& name = by_name ? node[at].text : parameters[at - 1].text;
      if (!node[at].is(Form::name, name)) values_[name] = by_name ? &node[at][0] : &node[at];
    }
    return false;
  }

  std::optional<double> number_in(const Node& node, int depth = 0) const {
    if (node.form == Form::whole) return static_cast<double>(node.whole);
    if (node.form == Form::name && depth < 8 && values_.contains(node.text))
      return number_in(*values_.at(node.text), depth + 1);
    return node.is(Form::binary, "+") ? number_in(node[0], depth) : std::nullopt;
  }

  /// What a loop counts up to, or null if it is not one that counts.
  static const Node* bound_of(const Node& loop) {
    if (loop.form == Form::while_loop) {
      const Node& test = loop[0];
      if (test.form != Form::comparison || test[0].form != Form::name) return nullptr;
      const auto steps = [&](const Node& statement) {
        return counter_in(statement) == test[0].text &&
               (statement.form == Form::update ? statement[1] : statement[0][1]).form == Form::whole;
      };
      if (std::ranges::none_of(loop[1].parts, steps)) return nullptr;
      return test[1].text.starts_with('<') ? &test[1][0] : &test[0];
    }
    const Node& source = loop.form == Form::for_loop ? loop[1] : loop[1][1];
    const bool counts = is_call_of(source, "range") && source.parts.size() > 1;
    return counts ? &source[std::min<std::size_t>(source.parts.size() - 1, 2)] : nullptr;
  }

  bool has_many_turns(const Node& loop) const {
    const Node* bound = bound_of(loop);
    return bound != nullptr && number_in(*bound).value_or(many_turns) >= many_turns;
  }

  bool is_divided_by(const Node& loop) const {
    const std::optional<double> turns = number_in(*bound_of(loop));
    return holds_any(file_, [&](const Node& node) {
      return node.is(Form::binary, "/") && (number_in(node[1]) == turns || is_call_of(node[1], "len"));
    });
  }

  std::vector<Path> calls_of(const std::string& function) const {
    Path path;
    std::vector<Path> found;
    find_calls(file_, function, path, found);
    return found;
  }

  bool draws(const Node& node) const {
    if (node.form != Form::call) return false;
    const Names reached = functions_.reached({root_of(node[0])});
    const auto is_random = [&](const std::string& name) { return functions_.is_random(name); };
    return node[0].text != "seed" && (reached.contains(function_) || std::ranges::any_of(reached, is_random));
  }

  /// With `only_plain`, not those in loops or functions, nor those that are printed as they are.
  int draws_in(const Node& node, bool only_plain) const {
    if (only_plain && (is_loop(node) || node.form == Form::function)) return 0;
    int count = draws(node) ? 1 : 0;
    for (const Node& part : node.parts) {
      if (!only_plain || !shows(node, part)) count += draws_in(part, only_plain);
    }
    return count;
  }

  static bool shows(const Node& parent, const Node& part) {
    return part.form == Form::call && !is_call_of(part, "print") &&
           (is_call_of(parent, "print") || parent.form == Form::field || parent.form == Form::evaluate);
  }

  /// Whether a turn reads a total that earlier turns built up, as one that looks for a streak does.
  static bool carries(const Node& body) {
    Names totals;
    holds_any(body,
              [&](const Node& node) { return !counter_in(node).empty() && (totals.insert(counter_in(node)), false); });
    return holds_any(body, [&](const Node& node) {
      const auto is_total = [&](const Node& part) { return part.form == Form::name && totals.contains(part.text); };
      const bool resets = node.form == Form::assign && is_total(node[1]) && counter_in(node).empty();
      const bool tests = node.form == Form::comparison && std::ranges::any_of(node.parts, is_total);
      return resets || tests || node.form == Form::break_loop || node.form == Form::give;
    });
  }

  /// Whether the call is in a loop with many turns, in its own function or in one that calls that.
  bool is_repeated(std::span<const Node* const> path, bool at_all, int depth = 0) const {
    const auto repeats = [&](const Node* node) {
      return is_loop(*node) && (has_many_turns(*node) || (at_all && bound_of(*node) != nullptr));
    };
    if (std::ranges::any_of(path, repeats)) return true;
    return path.size() > 1 && path[1]->form == Form::function && depth < 3 &&
           std::ranges::any_of(calls_of(path[1]->text),
                               [&](const Path& call) { return is_repeated(call, at_all, depth + 1); });
  }

  bool is_only_counted(const Path& call) const {
    const auto innermost = std::find_if(call.rbegin(), call.rend(), [](const Node* node) { return is_loop(*node); });
    const bool is_shown = shows(*call[call.size() - 2], *call.back());
    if (innermost == call.rend()) {
      const Node& owner = *call[1];
      if (owner.form != Form::function) return is_shown || draws_in(file_, true) == 1;
      return is_shown || (!usage_within(owner).gives_value && draws_in(owner[1], true) == 1);
    }
    const Node& loop = **innermost;
    if (draws_in(loop, false) != 1 || bound_of(loop) == nullptr) return is_shown;
    if (is_shown) return true;
    if (carries(loop.form == Form::while_loop ? loop[1] : loop)) return false;
    const bool is_long = has_many_turns(loop);
    const auto outside = std::span(call).first(static_cast<std::size_t>(call.rend() - innermost) - 1);
    return (is_long || is_divided_by(loop)) && !is_repeated(outside, !is_long);
  }

  const Node& file_;
  const Functions functions_;
  const std::string function_;
  std::map<std::string, const Node*> values_;
};

/// What a function can return, itself or by passing on another's result.
struct Returns {
  std::vector<const Node*> constants;
  std::vector<Node*> passed_on;  ///< The statements that return another function's result
  std::vector<Node*> bare;       ///< Those with no value
  bool has_none = false;         ///< `return None`, which is how a trial says that it does not count
  bool has_other = false;
};

void find_returns(Node& node, const Node* before, Node& file, Names& seen, Returns& returns) {
  if (node.form == Form::function) return;
  if (node.form != Form::give) {
    for (std::size_t at = 0; at < node.parts.size(); ++at)
      find_returns(node.parts[at], at > 0 ? &node[at - 1] : nullptr, file, seen, returns);
    return;
  }
  const bool is_just_set = node[0].form == Form::name && before != nullptr && before->form == Form::assign &&
                           (*before)[1].is(Form::name, node[0].text);
  const Node& value = is_just_set ? (*before)[0] : node[0];
  const Node* called =
      value.form == Form::call && value[0].form == Form::name ? definition_of(file, value[0].text) : nullptr;
  if (value.form == Form::none) {
    value.begin == node.begin ? returns.bare.push_back(&node) : void(returns.has_none = true);
  } else if (value.form >= Form::boolean && value.form <= Form::string) {
    returns.constants.push_back(&value);
  } else if (called == nullptr) {
    returns.has_other = true;
  } else {
    Returns inner;
    if (seen.insert(called->text).second)
      find_returns(file.parts[static_cast<std::size_t>(called - file.parts.data())].parts[1], nullptr, file, seen,
                   inner);
    returns.constants.insert(returns.constants.end(), inner.constants.begin(), inner.constants.end());
    returns.has_other = returns.has_other || inner.has_other || inner.has_none || seen.size() > 100;
    returns.passed_on.push_back(&node);
  }
}

bool can_run_off(const Node& block) {
  if (block.parts.empty()) return true;
  const Node& last = block.parts.back();
  if (last.form != Form::branch || last.parts.size() % 2 == 0) return last.form != Form::give;
  return std::ranges::any_of(last.parts,
                             [](const Node& part) { return part.form == Form::block && can_run_off(part); });
}

}  // namespace

std::vector<std::string> candidates_in(const Node& file) {
  std::vector<std::string> names;
  Names listed_already;
  std::for_each(file.parts.rbegin(), file.parts.rend(), [&](const Node& statement) {
    const bool last = statement.form == Form::function && listed_already.insert(statement.text).second;
    if (last && needs_no_arguments(statement)) names.push_back(statement.text);
  });
  std::ranges::reverse(names);
  return names;
}

std::optional<std::uint32_t> use_as_helper(const Node& file, const std::string& function) {
  return HelperSearch(file, function).first_use();
}

std::string choose_trial(const Node& file, const std::string& asked) {
  std::string wanted = asked.empty() ? "trial" : asked;
  if (const Node* found = definition_of(file, wanted)) {
    if (needs_no_arguments(*found)) return wanted;
    refuse_at(found->begin, "{function} needs arguments, and Monty has none to give. Give each a default, as in n=3.",
              wanted);
  }
  const std::vector<std::string> names = candidates_in(file);
  if (names.empty())
    refuse(
        "There is no function to play one trial. Write def trial(): with the trial under it, and return its outcome.");
  if (!asked.empty()) refuse("There is no function {name}. Choose {functions}.", quote(asked), or_list(names));
  if (names.size() > 1)
    refuse("Which function plays one trial: {functions}? Choose one with --function, or call it trial.",
           or_list(names));
  if (const auto use = use_as_helper(file, names[0])) {
    refuse_at(
        *use,
        "{function}() is only a part of the trial here, so its chances would not be your answer. Write def trial(): "
        "with one whole trial under it, and return its outcome. To study {function}() itself, call it trial.",
        names[0]);
  }
  return names[0];
}

void spell_out_losses(Node& file, const std::string& function) {
  Node& body = file.parts[static_cast<std::size_t>(definition_of(file, function) - file.parts.data())].parts[1];
  Names seen{function};
  Returns returns;
  find_returns(body, nullptr, file, seen, returns);
  if (returns.has_other || returns.constants.empty()) return;
  const Node& win = *returns.constants.front();
  const auto is_the_win = [&](const Node* other) {
    const bool is_alike = other->form == win.form || (other->form <= Form::whole && win.form <= Form::whole);
    return is_alike && other->whole == win.whole && other->real == win.real && other->text == win.text;
  };
  if (!std::ranges::all_of(returns.constants, is_the_win)) return;

  const bool counts = win.form == Form::whole || win.form == Form::real;
  const Node loss{counts ? Form::whole : Form::boolean, body.end, body.end};
  for (Node* give : returns.passed_on)
    give->parts[0] = Node{Form::logical, (*give)[0].begin, (*give)[0].end, "or", {(*give)[0], loss}};
  if (can_run_off(body)) return body.parts.push_back({Form::give, body.end, body.end, "", {loss}});
  for (Node* give : returns.bare) give->parts[0] = loss;
}

std::string function_to_play(std::string_view source, const std::string& chosen) {
  Node file;
  try {
    file = parse_file(normalised(source));
  } catch (const Fault&) {
    return chosen;
  }
  if (definition_of(file, chosen) != nullptr) return chosen;
  const std::vector<std::string> names = candidates_in(file);
  if (names.size() < 2 || definition_of(file, "trial") != nullptr) return {};
  const auto plays = [&](const std::string& name) {
    return usage_within(*definition_of(file, name)).gives_value && !use_as_helper(file, name);
  };
  const auto end = names.begin() + std::min<std::ptrdiff_t>(std::ssize(names), 20);
  const auto first = std::find_if(names.begin(), end, plays);
  return first == end ? "" : *first;
}

}  // namespace monty::python
