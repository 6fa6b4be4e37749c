#include <algorithm>
#include <utility>

#include "python/compile/compiler.h"

namespace monty::python {
namespace {

bool all_constant(const Node& node) { return std::ranges::all_of(node.parts, is_constant); }

}  // namespace

Value Compiler::constant_of(const Node& node) {
  switch (node.form) {
    case Form::none: return none();
    case Form::boolean: return boolean(node.whole != 0);
    case Form::whole: return whole(node.whole);
    case Form::real: {
      std::string digits = module_.program.source.substr(node.begin, node.end - node.begin);
      std::erase(digits, '_');
      if (const auto meaning = Fraction::parse(digits)) module_.program.exact.note_written(node.real, *meaning);
      return real(node.real);
    }
    case Form::string: {
      const Register where = module_.constant(node.text);
      return module_.registers[where];
    }
    default: break;
  }
  Object* tuple = module_.heap.make(Kind::tuple, node.parts.size());
  for (const Node& part : node.parts) module_.heap.push(tuple, constant_of(part));
  return value_of(tuple);
}

/// CPython builds a set of constants while compiling, and then again from its own order. Both leave their mark.
Value Compiler::constant_set(const Node& node) {
  Heap& heap = module_.heap;
  return set_of(heap, list_of(heap, set_of(heap, constant_of(node))));
}

Register Compiler::value(const Node& node) {
  if (is_constant(node)) return module_.constant(constant_of(node));
  if (node.is(Form::name, "__name__") && is_unshadowed(node.text)) return module_.constant("__main__");
  if (const std::string path = path_of(node); !path.empty()) {
    double number = 0;
    if (constant_at(path, number)) return module_.constant(real(number));
    const auto builtin = find_builtin(path);
    if (!builtin) throw Fault{unknown_path(path), Cause::refusal, node.begin};
    return module_.constant(Value{Kind::builtin, *builtin});
  }
  if (node.form == Form::name) return read(node);
  const Register result = scratch();
  into(result, node);
  return result;
}

Register Compiler::glance(const Node& node) {
  if (node.form == Form::list && all_constant(node)) return module_.constant(constant_of(node));
  if (node.form == Form::set && all_constant(node)) return module_.constant(constant_set(node));
  return value(node);
}

Compiler::Registers Compiler::values(std::span<const Node> nodes) {
  Registers all;
  for (const Node& node : nodes) all.push_back(node ? value(node) : module_.constant(none()));
  return all;
}

Compiler::Registers Compiler::slice_parts(Register row, const Node& slice) {
  Registers parts = values(slice.parts);
  parts.insert(parts.begin(), row);
  return parts;
}

void Compiler::into(Register to, const Node& node) {
  const Scratch scope(*this);
  if (is_constant(node) || node.form == Form::name || !path_of(node).empty()) {
    emit(node, Op::move, to, value(node));
    return;
  }
  switch (node.form) {
    case Form::joined:
    case Form::field: return format(to, node);
    case Form::tuple:
    case Form::list:
    case Form::set:
    case Form::dict: return display(to, node);
    case Form::unary:
      emit(node, node.text == "not" ? Op::negate : Op::unary, to, value(node[0]), 0,
           static_cast<std::uint32_t>(node.text[0]));
      return;
    case Form::binary: {
      const Register left = value(node[0]);
      return arithmetic(node, to, left, value(node[1]), false);
    }
    case Form::logical: {
      const Register result = scratch();
      into(result, node[0]);
      const std::size_t decided = emit(node, Op::jump_if, result, 0, node.text == "or" ? 1 : 0);
      into(result, node[1]);
      land({decided});
      emit(node, Op::move, to, result);
      return;
    }
    case Form::comparison: return comparison(to, node);
    case Form::conditional: {
      Jumps otherwise;
      jump_if(node[0], false, otherwise);
      into(to, node[1]);
      const std::size_t done = emit(node, Op::jump);
      land(otherwise);
      into(to, node[2]);
      return land({done});
    }
    case Form::call: return call(to, node);
    case Form::attribute: {
      const Register owner = value(node[0]);
      const auto method = find_builtin('.' + node.text);
      if (!method) throw Fault{unknown_method(node.text), Cause::refusal, node.begin};
      return emit_make(node, to, Kind::method, {owner}, *method);
    }
    case Form::index: {
      const Register owner = value(node[0]);
      if (node[1].form == Form::slice) return emit_builtin(node, to, "(slice)", slice_parts(owner, node[1]));
      emit(node, Op::index, to, owner, value(node[1]));
      return;
    }
    case Form::comprehension:
      if (node.text == "generator") {
        refuse_at(
            node.begin,
            "Monty needs a generator to go straight into sum, any, list or the like. Write square brackets round it.");
      }
      return comprehension(to, node);
    case Form::function: return define(node, to);
    case Form::slice:
      refuse_at(node.begin, "A slice takes no commas. Write one pair of square brackets for each level.");
    default: refuse_unsupported(node);
  }
}

/// For what is printed, or stands alone. It may draw or fail, but nobody will read its text.
void Compiler::discard(const Node& node) {
  const Scratch scope(*this);
  const bool spread = node.form == Form::unsupported && module_.program.source[node.begin] == '*';
  if (node.form == Form::joined) {
    for (const Node& part : node.parts) discard(part);
  } else if (spread || node.form == Form::keyword || (node.form == Form::field && node[1].parts.empty())) {
    discard(node[0]);
  } else if (node.form == Form::call && node.parts.size() == 2 && node[0].is(Form::attribute, "append") &&
             path_of(node[0]).empty()) {
    const Register owner = value(node[0][0]);
    emit(node, Op::append, owner, value(node[1]), 0, *find_builtin(".append"));
  } else if (node.form == Form::call && path_of(node[0]) == "print") {
    for (std::size_t at = 1; at < node.parts.size(); ++at) discard(node[at]);
  } else {
    value(node);
  }
}

void Compiler::arithmetic(const Node& at, Register to, Register left, Register right, bool in_place) {
  const auto sign = static_cast<std::uint32_t>(std::ranges::find(signs, at.text) - signs.begin());
  if (sign == signs.size()) refuse_at(at.begin, "Monty has no @. To multiply, write *.");
  const Op op = std::min(static_cast<Op>(static_cast<std::uint32_t>(Op::add) + sign), Op::calculate);
  emit(at, op, to, left, right, 2 * sign + (in_place ? 1 : 0));
}

void Compiler::jump_if(const Node& node, bool wanted, Jumps& jumps) {
  const Scratch scope(*this);
  if (node.form == Form::boolean || node.form == Form::whole) {
    if ((node.whole != 0) == wanted) jumps.push_back(emit(node, Op::jump));
  } else if (node.is(Form::unary, "not")) {
    jump_if(node[0], !wanted, jumps);
  } else if (node.form == Form::logical) {
    const bool deciding = node.text == "or";
    Jumps past;
    jump_if(node[0], deciding, deciding == wanted ? jumps : past);
    jump_if(node[1], wanted, jumps);
    land(past);
  } else if (node.form == Form::comparison && node.parts.size() == 2 && among(node[1].text, "== != < > <= >=") &&
             !compares_random(node)) {
    const std::string& sign = node[1].text;
    Register left = value(node[0]);
    Register right = value(node[1][0]);
    if (sign[0] == '>') std::swap(left, right);
    const Op op = among(sign, "== !=") ? Op::jump_equal : sign.size() == 1 ? Op::jump_less : Op::jump_at_most;
    jumps.push_back(emit(node, op, left, right, wanted != (sign == "!=") ? 1 : 0));
  } else {
    jumps.push_back(emit(node, Op::jump_if, value(node), 0, wanted ? 1 : 0));
  }
}

bool Compiler::is_random(const Node& node) const {
  return node.form == Form::call && node.parts.size() == 1 && path_of(node[0]) == "random.random";
}

bool Compiler::compares_random(const Node& node) const {
  return node.parts.size() == 2 && among(node[1].text, "< > <= >=") && is_random(node[0]) != is_random(node[1][0]);
}

void Compiler::relate(Register to, Register left, const Node& relation, Register right, const Node& at) {
  const std::string& sign = relation.text;
  if (sign[0] == '>') std::swap(left, right);
  if (sign[0] == '<' || sign[0] == '>') {
    emit(at, Op::less, to, left, right, sign.size() == 2 ? 1 : 0);
  } else {
    const Op op = sign.ends_with('=') ? Op::equal : sign.ends_with("in") ? Op::within : Op::same;
    emit(at, op, to, left, right, sign == "==" || sign == "in" || sign == "is" ? 0 : 1);
  }
}

void Compiler::comparison(Register to, const Node& node) {
  if (compares_random(node)) {
    const bool on_left = is_random(node[0]);
    const Register limit = value(on_left ? node[1][0] : node[0]);
    const bool above = on_left == (node[1].text[0] == '>');
    emit(node, Op::chance, to, limit, module_.constant(boolean(above)), *find_builtin("random.(compared)"));
    return;
  }
  const bool chain = node.parts.size() > 2;
  const Register result = chain ? scratch() : to;
  Jumps decided;
  Register left = value(node[0]);
  for (std::size_t at = 1; at < node.parts.size(); ++at) {
    if (at > 1) decided.push_back(emit(node, Op::jump_if, result));
    const Register right = !chain && node[at].text.ends_with("in") ? glance(node[at][0]) : value(node[at][0]);
    relate(result, left, node[at], right, node);
    left = right;
  }
  land(decided);
  if (chain) emit(node, Op::move, to, result);
}

void Compiler::display(Register to, const Node& node) {
  if (node.form == Form::tuple || node.form == Form::list) {
    return emit_make(node, to, node.form == Form::tuple ? Kind::tuple : Kind::list, values(node.parts));
  }
  const Register made = scratch();
  if (node.form == Form::set) {
    const bool ready = node.parts.size() > 2 && all_constant(node);
    if (!ready) emit_make(node, made, Kind::tuple, values(node.parts));
    return emit_builtin(node, to, "set", {ready ? glance(node) : made});
  }
  emit_make(node, made, Kind::dict, {});
  for (const Node& pair : node.parts) {
    const Scratch scope(*this);
    if (pair.form == Form::unsupported) refuse_unsupported(pair);
    const Registers parts = values(pair.parts);
    emit(pair, Op::store, made, parts[0], parts[1]);
  }
  emit(node, Op::move, to, made);
}

void Compiler::format(Register to, const Node& node) {
  if (node.form == Form::joined) return emit_builtin(node, to, "(join)", values(node.parts));
  Registers arguments{value(node[0])};
  if (!node.text.empty()) {
    const Register text = scratch();
    emit_builtin(node, text, node.text == "r" ? "repr" : "str", arguments);
    arguments = {text};
  }
  if (!node[1].parts.empty()) arguments.push_back(value(node[1]));
  emit_builtin(node, to, "format", arguments);
}

}  // namespace monty::python
