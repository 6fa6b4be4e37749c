// Calls and comprehensions. No built-in ever calls back into Python: the loops of `key=` and of generators are
// compiled in line, so the machine can stop at any draw with its whole state in its registers.
#include <algorithm>

#include "core/text.h"
#include "python/compile/compiler.h"

namespace monty::python {
namespace {

bool is_keyword(const Node& node) { return node.form == Form::keyword; }
std::span<const Node> arguments_of(const Node& call) { return std::span(call.parts).subspan(1); }

std::size_t by_position(const Node& call) {
  return static_cast<std::size_t>(std::ranges::find_if(call.parts, is_keyword) - call.parts.begin()) - 1;
}

}  // namespace

void Compiler::call(Register to, const Node& node) {
  const Node& callee = node[0];
  if (callee.is(Form::name, "next") && is_unshadowed("next") && first_of(to, node)) return;
  const std::string path = path_of(callee);
  if (path == "print") {
    discard(node);
    emit(node, Op::move, to, module_.constant(none()));
    return;
  }
  const bool method = path.empty() && callee.form == Form::attribute;
  if (const auto builtin = find_builtin(method ? '.' + callee.text : path)) return call_builtin(to, node, *builtin);
  if (call_directly(to, node)) return;

  const Register function = value(callee);
  Registers arguments;
  std::vector<std::string> keywords;
  for (const Node& argument : arguments_of(node)) {
    if (is_keyword(argument)) keywords.push_back(argument.text);
    arguments.push_back(value(is_keyword(argument) ? argument[0] : argument));
  }
  auto& all_keywords = module_.program.keywords;
  if (!keywords.empty()) all_keywords.push_back(keywords);
  emit(node, Op::call_value, to, list(arguments), function,
       keywords.empty() ? 0 : static_cast<std::uint32_t>(all_keywords.size() - 1));
}

/// Where it is known which function is meant, and which argument goes to which parameter.
bool Compiler::call_directly(Register to, const Node& node) {
  const Module::Global* known = node[0].form == Form::name ? global(node[0].text) : nullptr;
  if (known == nullptr || known->definition == nullptr) return false;
  const std::vector<Node>& parameters = (*known->definition)[0].parts;
  if (std::ranges::any_of(parameters, [](const Node& one) { return one.form != Form::parameter; })) return false;
  std::vector<std::size_t> slots;
  for (const Node& argument : arguments_of(node)) {
    const auto named = std::ranges::find(parameters, argument.text, &Node::text);
    const std::size_t slot = is_keyword(argument) ? static_cast<std::size_t>(named - parameters.begin()) : slots.size();
    if (slot >= parameters.size() || std::ranges::count(slots, slot) > 0) return false;
    slots.push_back(slot);
  }
  Registers arguments(parameters.size());
  for (std::size_t slot = 0; slot < parameters.size(); ++slot) {
    if (std::ranges::count(slots, slot) > 0) continue;
    if (!is_constant(parameters[slot][0])) return false;
    arguments[slot] = value(parameters[slot][0]);
  }
  for (std::size_t at = 0; at < slots.size(); ++at) {
    arguments[slots[at]] = value(is_keyword(node[at + 1]) ? node[at + 1][0] : node[at + 1]);
  }
  emit(node, Op::call, to, list(arguments), known->function);
  return true;
}

void Compiler::call_builtin(Register to, const Node& node, std::uint32_t number) {
  const Builtin& builtin = builtins()[number];
  const bool plain = by_position(node) == node.parts.size() - 1;
  if (plain && call_quickly(to, node, number)) return;
  if (!plain && among(builtin.name, "min max")) return extreme_by_keywords(to, node, builtin.name == "max");

  // Extending a list by a generator that reads it would let the generator see its own items.
  const bool takes_all = among(builtin.name, "sum sorted list tuple set dict collections.Counter math.prod .join") ||
                         (among(builtin.name, ".extend .update") && node.parts.size() == 2 &&
                          node[0][0].form == Form::name && !usage_of(node[1]).reads.contains(node[0][0].text));
  const Register absent = module_.constant(Value{});
  const std::vector<std::string> keywords = split(builtin.keywords, ' ');
  const Node* key = nullptr;
  Registers arguments;
  if (builtin.owners != 0) arguments.push_back(value(node[0][0]));
  for (const Node& argument : arguments_of(node)) {
    if (!is_keyword(argument)) {
      const bool only_read = among(builtin.name, "random.choices random.sample");
      arguments.push_back(takes_all ? all_of(argument) : only_read ? glance(argument) : value(argument));
      continue;
    }
    const auto slot = static_cast<std::size_t>(std::ranges::find(keywords, argument.text) - keywords.begin());
    if (slot == keywords.size()) {
      throw Fault{
          sentences({tr("Monty's {function} takes no argument called {name}.", short_name(builtin), argument.text),
                     builtin.name == "dict" ? tr("Write the dict with braces.") : ""}),
          Cause::refusal, argument.begin};
    }
    arguments.resize(std::max(arguments.size(), slot + 1), absent);
    if (arguments[slot] != absent) fail_at(argument.begin, "{argument} is given twice.", argument.text);
    if (argument.text == "key") {
      key = &argument[0];
    } else {
      arguments[slot] = among(argument.text, "weights cum_weights") ? glance(argument[0]) : value(argument[0]);
    }
  }
  const auto leading = static_cast<std::size_t>(std::ranges::find(arguments, absent) - arguments.begin());
  check_count(
      builtin,
      std::max(by_position(node) + (builtin.owners != 0 ? 1 : 0), std::min<std::size_t>(leading, builtin.least)),
      node.begin);
  if (key != nullptr && key->form != Form::none) {
    if (builtin.owners == 0) {
      const Register items = scratch();
      emit_builtin(node, items, "list", {arguments[0]});
      arguments[0] = items;
    }
    arguments[1] = keys_of(*key, arguments[0]);
  }
  emit(node, builtin.draws() ? Op::draw : Op::builtin, to, list(arguments), 0, number);
}

bool Compiler::call_quickly(Register to, const Node& node, std::uint32_t number) {
  const std::string_view name = builtins()[number].name;
  if (node.parts.size() == 3 && name == "random.randint") {
    const Registers ends = values(arguments_of(node));
    emit(node, Op::randint, to, ends[0], ends[1], number);
    return true;
  }
  if (node.parts.size() != 2) return false;
  const auto roll = [&](std::int64_t sides) {
    emit(node, Op::randint, to, module_.constant(whole(0)), module_.constant(whole(sides - 1)),
         *find_builtin("random.randint"));
  };
  if (const Node generator = as_generator(node[1]); generator && fold(to, node, generator, name)) return true;
  if (node[1].form == Form::comprehension && fold(to, node, node[1], name)) return true;
  if (among(name, "int math.floor") && node[1].is(Form::binary, "*")) {
    // `int(random() * 6)` is a die, and as a die the solver can follow it.
    const bool sides_first = node[1][0].form == Form::whole;
    const Node& sides = node[1][sides_first ? 0 : 1];
    if (sides.form != Form::whole || sides.whole < 1 || sides.whole > 1'000'000 ||
        !is_random(node[1][sides_first ? 1 : 0]))
      return false;
    roll(sides.whole);
  } else if (name == "len" && node[1].form == Form::call && node[1].parts.size() == 2 && !is_keyword(node[1][1]) &&
             path_of(node[1][0]) == "set") {
    emit_builtin(node[1], to, "(different)", {all_of(node[1][1])});
  } else if (name == "len") {
    emit(node, Op::length, to, value(node[1]));
  } else if (name == "random.choice") {
    emit(node, Op::choice, to, node[1].form == Form::list ? glance(node[1]) : value(node[1]), 0, number);
  } else if (name == "random.randrange" && node[1].form == Form::whole && node[1].whole > 0) {
    roll(node[1].whole);
  } else {
    return false;
  }
  return true;
}

/// `sum(... for ...)` keeps only a running total, so the solver has 500 states for 100 dice and not 6¹⁰⁰.
bool Compiler::fold(Register to, const Node& node, const Node& source, std::string_view name) {
  const bool lazy = source.text == "generator";
  if (!(lazy && among(name, "sum min max any all")) && !(source.text == "list" && among(name, "sum min max len")))
    return false;
  const Register result = scratch();
  const Register absent = module_.constant(Value{});
  const Register greatest = module_.constant(boolean(name == "max"));
  const bool tests = among(name, "any all");
  const bool compares = among(name, "min max");
  emit(node, Op::move, result, compares ? absent : module_.constant(tests ? boolean(name == "any") : whole(0)));
  Jumps decided;
  clauses(source, 1, [&] {
    if (tests) return jump_if(source[0], name == "any", decided);
    const Register item = value(source[0]);
    if (compares) return emit_builtin(node, result, "(better)", {greatest, result, item});
    emit(node, Op::add, result, result, name == "len" ? module_.constant(whole(1)) : item);
  });
  if (tests) emit(node, Op::negate, result, result);
  if (compares) emit_builtin(node, result, "(better)", {greatest, result, absent});
  land(decided);
  emit(node, Op::move, to, result);
  return true;
}

/// `next` of a generator that is made on the spot, and so is never asked for a second item.
bool Compiler::first_of(Register to, const Node& node) {
  const std::size_t count = by_position(node);
  if (count != node.parts.size() - 1 || count < 1 || count > 2) return false;
  const auto made = [&](Form form, const char* text, std::vector<Node> parts) {
    return Node{form, node.begin, node.end, text, std::move(parts)};
  };
  Node source = node[1].is(Form::comprehension, "generator") ? node[1] : as_generator(node[1]);
  if (node[1].form == Form::call && node[1].parts.size() == 2 && node[1][0].is(Form::name, "iter") &&
      is_unshadowed("iter")) {
    const Node item = made(Form::name, "(item)", {});
    source = made(Form::comprehension, "generator", {item, made(Form::for_clause, "", {item, node[1][1]})});
  }
  // Python works the default out between the generator's source and its items, so it must not matter when.
  const auto calls = [](const Node& part) { return part.form == Form::call; };
  if (!source || (count == 2 && holds_any(node[2], calls))) return false;
  const Register result = scratch();
  if (count == 2) into(result, node[2]);
  Jumps found;
  clauses(source, 1, [&] {
    into(result, source[0]);
    found.push_back(emit(node, Op::jump));
  });
  if (count == 1) {
    emit(node, Op::fail, module_.constant(Value{}),
         module_.fault({tr("next finds no item here. Check the test, or give next a default.")}));
  }
  land(found);
  emit(node, Op::move, to, result);
  return true;
}

void Compiler::extreme_by_keywords(Register to, const Node& node, bool greatest) {
  const Register items = scratch();
  const std::size_t count = by_position(node);
  if (count == 1) {
    emit_builtin(node, items, "list", {all_of(node[1])});
  } else {
    emit_make(node, items, Kind::list, values(arguments_of(node).first(count)));
  }
  Registers arguments{module_.constant(boolean(greatest)), items, items, module_.constant(Value{})};
  for (const Node& keyword : arguments_of(node).subspan(count)) {
    if (keyword.is(Form::keyword, "default") && count == 1) {
      arguments[3] = value(keyword[0]);
    } else if (!keyword.is(Form::keyword, "key")) {
      fail_at(keyword.begin, "min and max take only key=, and with one list default=.");
    } else if (keyword[0].form != Form::none) {
      arguments[2] = keys_of(keyword[0], items);
    }
  }
  emit_builtin(node, to, "(extreme)", arguments);
}

Register Compiler::keys_of(const Node& key, Register items) {
  const Register keys = scratch();
  const Scratch scope(*this);
  const Register function = value(key);
  const Register position = scratch();
  const Register item = scratch();
  emit_make(key, keys, Kind::list, {});
  emit(key, Op::first, position, items);
  const std::size_t to_test = emit(key, Op::jump);
  const std::uint32_t top = here();
  emit(key, Op::call_value, item, list({item}), function);
  emit(key, Op::append, keys, item);
  land({to_test});
  emit(key, Op::next_item, item, items, position, top);
  return keys;
}

Node Compiler::as_generator(const Node& node) const {
  if (node.form != Form::call || node.parts.size() != 3 || by_position(node) != 2 || node[0].form != Form::name)
    return {};
  const std::string& name = node[0].text;
  if (!among(name, "map filter") || !is_unshadowed(name)) return {};
  // Python works the function out once and a generator does for each item, so it must be one that cannot change.
  const Node& function = node[1];
  const Module::Global* known = function.form == Form::name ? global(function.text) : nullptr;
  const bool steady = function.form == Form::function
                          ? std::ranges::all_of(function[0].parts,
                                                [](const Node& one) { return one.form == Form::parameter && !one[0]; })
                          : (known != nullptr && known->definition != nullptr) || !path_of(function).empty();
  if (!steady) return {};
  const auto made = [&](Form form, const char* text, std::vector<Node> parts) {
    return Node{form, node.begin, node.end, text, std::move(parts)};
  };
  const Node item = made(Form::name, "(item)", {});
  const Node each = made(Form::for_clause, "", {item, node[2]});
  const Node applied = made(Form::call, "", {function, item});
  return name == "map" ? made(Form::comprehension, "generator", {applied, each})
                       : made(Form::comprehension, "generator", {item, each, applied});
}

Register Compiler::all_of(const Node& node) {
  if (const Node generator = as_generator(node)) return all_of(generator);
  if (!node.is(Form::comprehension, "generator")) return value(node);
  const Register items = scratch();
  comprehension(items, node);
  return items;
}

void Compiler::comprehension(Register to, const Node& node) {
  const Scratch scope(*this);
  const Register made = scratch();
  if (node.text == "set") {
    emit_builtin(node, made, "set", {});
  } else {
    emit_make(node, made, node.text == "dict" ? Kind::dict : Kind::list, {});
  }
  clauses(node, 1, [&] {
    if (node.text == "dict") {
      const Registers pair = values(node[0].parts);
      emit(node, Op::store, made, pair[0], pair[1]);
    } else if (node.text == "set") {
      emit_builtin(node, scratch(), ".add", {made, value(node[0])});
    } else {
      emit(node, Op::append, made, value(node[0]));
    }
  });
  emit(node, Op::move, to, made);
}

void Compiler::clauses(const Node& node, std::size_t next, const Action& innermost) {
  const Scratch scope(*this);
  if (next == node.parts.size()) return innermost();
  const Node& clause = node[next];
  if (clause.form != Form::for_clause) {
    Jumps rejected;
    jump_if(clause, false, rejected);
    clauses(node, next + 1, innermost);
    return land(rejected);
  }
  // The variables are the comprehension's own, and only its first source is worked out outside their scope.
  const std::size_t outside = scope_.size();
  const auto declare_variables = [&] {
    if (next != 1) return;
    const Names shared = usage_of(node).shared;
    Names later;
    for (const Node& part : std::span(node.parts).subspan(2)) {
      if (part.form == Form::for_clause) later.merge(usage_of(part).assigns);
    }
    Names bound = usage_of(clause).assigns;
    for (const Node& part : std::span(node.parts).subspan(2)) {
      const Usage used = usage_of(part);
      for (const auto& [name, at] : used.reads) {
        if (later.contains(name) && !bound.contains(name))
          fail_at(at, "{variable} has no value yet. Put its for earlier.", name);
      }
      bound.insert(used.assigns.begin(), used.assigns.end());
    }
    for (const std::string& name : bound) {
      scope_.push_back({name, scratch(), shared.contains(name)});
      if (scope_.back().shared) emit_make(node, scope_.back().where, Kind::list, {module_.constant(Value{})});
    }
  };
  walk(clause[0], clause[1], declare_variables, [&] { clauses(node, next + 1, innermost); });
  scope_.resize(outside);
}

}  // namespace monty::python
