#include <algorithm>

#include "python/compile/compiler.h"

namespace monty::python {
namespace {

bool is_row(const Node& node) { return node.form == Form::tuple || node.form == Form::list; }

}  // namespace

void Compiler::statement(const Node& node) {
  const Scratch scope(*this);
  naming_ = 0;
  switch (node.form) {
    case Form::absent:
    case Form::declare: return;
    case Form::block:
      for (const Node& part : node.parts) statement(part);
      return;
    case Form::evaluate: {
      const Node& call = node[0];
      const bool one_argument = call.form == Form::call && call.parts.size() == 2;
      if (one_argument && call[0].text == "shuffle") {
        name_draws(call[1], &call);
      } else if (one_argument && call[0].form == Form::attribute && among(call[0].text, "append add extend remove")) {
        name_draws(call[0][0], nullptr);
      }
      return discard(call);
    }
    case Form::assign: return assignment(node);
    case Form::update: return update(node);
    case Form::remove: return remove(node[0]);
    case Form::import: return import(node);
    case Form::branch: return branch(node);
    case Form::while_loop: return while_loop(node);
    case Form::for_loop: return for_loop(node);
    case Form::break_loop: return loops_.back().breaks.push_back(emit(node, Op::jump));
    case Form::continue_loop: return loops_.back().continues.push_back(emit(node, Op::jump));
    case Form::give:
      naming_ = Place::returned;
      named_value_ = &node[0];
      emit(node, Op::give, value(node[0]));
      return;
    case Form::insist: {
      Jumps holds;
      jump_if(node[0], true, holds);
      const Fault fault{tr("This assert failed.")};
      emit(node, Op::fail, node[1] ? value(node[1]) : module_.constant(Value{}), module_.fault(fault));
      return land(holds);
    }
    case Form::function: {
      const Register made = scratch();
      define(node, made);
      return write({Form::name, node.begin, node.end, node.text}, made);
    }
    default: refuse_unsupported(node);
  }
}

void Compiler::assignment(const Node& node) {
  const Node& source = node[0];
  const Node& target = node[1];
  const bool single = node.parts.size() == 2;
  name_draws(target, &source);
  if (const auto home = single ? home_of(target) : std::nullopt) return into(*home, source);
  if (single && is_row(target) && is_row(source) && source.parts.size() == target.parts.size()) {
    // `a, b = b, a` needs no tuple.
    Registers copies;
    for (std::size_t at = 0; at < source.parts.size(); ++at) {
      name_draws(target[at], &source[at]);
      into(copies.emplace_back(scratch()), source[at]);
    }
    for (std::size_t at = 0; at < copies.size(); ++at) assign(target[at], copies[at]);
    return;
  }
  if (single) return assign(target, is_row(target) ? all_of(source) : value(source));
  const Register copy = scratch();
  into(copy, source);
  for (std::size_t at = 1; at < node.parts.size(); ++at) assign(node[at], copy);
}

void Compiler::assign(const Node& target, Register from) {
  const Scratch scope(*this);
  naming_ = 0;
  if (target.form == Form::name) return write(target, from);
  if (is_row(target)) {
    const bool plain = std::ranges::all_of(target.parts, [&](const Node& part) { return home_of(part).has_value(); });
    Registers parts;
    for (const Node& part : target.parts) parts.push_back(plain ? *home_of(part) : scratch());
    emit(target, Op::unpack, list(parts), from);
    for (std::size_t at = 0; at < parts.size(); ++at) assign(target[at], parts[at]);
    return;
  }
  if (target.form == Form::unsupported) refuse_unsupported(target);
  if (target.form != Form::index) refuse_at(target.begin, "Monty has no attributes to set. Use a variable or a dict.");
  const Register owner = value(target[0]);
  if (target[1].form != Form::slice) {
    emit(target, Op::store, owner, value(target[1]), from);
    return;
  }
  Registers arguments = slice_parts(owner, target[1]);
  arguments.push_back(from);
  emit_builtin(target, scratch(), "(set slice)", arguments);
}

void Compiler::update(const Node& node) {
  const Node& target = node[0];
  if (target.form == Form::name) {
    const Register result = home_of(target) ? *home_of(target) : scratch();
    const Register before = read(target);
    name_draws(target, nullptr);
    arithmetic(node, result, before, value(node[1]), true);
    return write(target, result);
  }
  if (target.form != Form::index || target[1].form == Form::slice) {
    refuse_at(target.begin, "Monty cannot use {operator}= on this. Write it out with =.", node.text);
  }
  const Register owner = value(target[0]);
  const Register key = value(target[1]);
  const Register item = scratch();
  emit(target, Op::index, item, owner, key);
  name_draws(target, nullptr);
  arithmetic(node, item, item, value(node[1]), true);
  emit(target, Op::store, owner, key, item);
}

void Compiler::remove(const Node& target) {
  if (is_row(target)) {
    for (const Node& part : target.parts) remove(part);
    return;
  }
  if (target.form != Form::index)
    refuse_at(target.begin, "Monty can del only an item of a list or a dict. Leave this out.");
  const Register owner = value(target[0]);
  const bool slice = target[1].form == Form::slice;
  const Registers arguments = slice ? slice_parts(owner, target[1]) : Registers{owner, value(target[1])};
  emit_builtin(target, scratch(), slice ? "(set slice)" : "(delete)", arguments);
}

/// Imported names are looked up as the code is compiled. Only one that is also a variable needs anything done.
void Compiler::import(const Node& node) {
  for (const auto& [name, path] : usage_of(node).imports) {
    if (variable(name) == nullptr && global(name) == nullptr) continue;
    double number = 0;
    const auto builtin = find_builtin(path);
    if (!builtin && !constant_at(path, number)) {
      refuse_at(node.begin, "{name} is both imported and used as a variable. Rename the variable.", name);
    }
    write({Form::name, node.begin, node.end, name},
          module_.constant(builtin ? Value{Kind::builtin, *builtin} : real(number)));
  }
}

void Compiler::branch(const Node& node) {
  Jumps done;
  std::size_t at = 0;
  for (; at + 1 < node.parts.size(); at += 2) {
    Jumps otherwise;
    naming_ = 0;
    jump_if(node[at], false, otherwise);
    statement(node[at + 1]);
    if (at + 2 < node.parts.size()) done.push_back(emit(node, Op::jump));
    land(otherwise);
  }
  if (at < node.parts.size()) statement(node[at]);
  land(done);
}

void Compiler::while_loop(const Node& node) {
  const std::uint32_t top = here();
  Jumps ended;
  jump_if(node[0], false, ended);
  loops_.emplace_back();
  statement(node[1]);
  const Loop loop = std::move(loops_.back());
  loops_.pop_back();
  land(loop.continues);
  emit(node, Op::loop, 0, 0, 0, top);
  land(ended);
  statement(node[2]);
  land(loop.breaks);
}

void Compiler::for_loop(const Node& node) {
  walk(
      node[0], node[1], [&] { loops_.emplace_back(); },
      [&] {
        statement(node[2]);
        land(loops_.back().continues);
      });
  const Jumps breaks = std::move(loops_.back().breaks);
  loops_.pop_back();
  statement(node[3]);
  land(breaks);
}

void Compiler::walk(const Node& target, const Node& source, const Action& entered, const Action& body) {
  const Scratch scope(*this);
  const bool counts = source.form == Form::call && (source.parts.size() == 2 || source.parts.size() == 3) &&
                      source.parts.back().form != Form::keyword && path_of(source[0]) == "range";
  const auto bound = [&](const Node& node) {
    if (node.form == Form::whole) return value(node);
    const Register checked = scratch();
    emit_builtin(node, checked, "(bound)", {value(node)});
    return checked;
  };
  const Register position = scratch();
  Register over = 0;
  if (counts) {
    emit(source, Op::move, position, source.parts.size() == 3 ? bound(source[1]) : module_.constant(whole(0)));
    over = bound(source.parts.back());
  } else {
    over = scratch();
    emit(source, Op::move, over, glance(source));
    emit(source, Op::first, position, over);
  }
  entered();
  const Register item = home_of(target) ? *home_of(target) : scratch();
  // The test is at the bottom, so that each turn takes one jump.
  const std::size_t to_test = emit(source, Op::jump);
  const std::uint32_t top = here();
  const std::uint32_t naming = naming_;
  assign(target, item);
  naming_ = naming;
  body();
  land({to_test});
  emit(source, counts ? Op::next_whole : Op::next_item, item, counts ? position : over, counts ? over : position, top);
}

}  // namespace monty::python
