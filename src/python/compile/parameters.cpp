#include "python/compile/parameters.h"

#include <algorithm>
#include <cmath>

#include "core/text.h"
#include "python/runtime/values.h"

namespace monty::python {
namespace {

using Type = Datum::Type;

/// 3, "heads", 1 / 6.
bool is_plain(const Node& node) {
  const bool calculation = node.form == Form::binary || node.form == Form::unary;
  return calculation ? std::ranges::all_of(node.parts, is_plain)
                     : node.form >= Form::boolean && node.form <= Form::string;
}

bool in_capitals(const std::string& name) {
  const auto has = [&](char low, char high) {
    return std::ranges::any_of(name, [=](char c) { return c >= low && c <= high; });
  };
  return has('A', 'Z') && !has('a', 'z');
}

std::string comment_after(std::string_view source, std::uint32_t at) {
  const std::string_view rest = source.substr(at, 500);
  const std::string_view line = rest.substr(0, rest.find('\n'));
  const std::size_t mark = line.find_first_not_of(" \t)");
  if (mark == std::string_view::npos || line[mark] != '#' || !is_utf8(line)) return {};
  return std::string(trim(line.substr(std::min(line.find_first_not_of('#', mark), line.size()))));
}

/// Of the same type as `like`, or where that is None of whichever type fits.
Datum read_value(const std::string& name, std::string_view typed, const Datum& like) {
  const std::string_view text = trim(typed);
  const bool any = like.type == Type::none;
  if (like.type == Type::boolean || (any && among(text, "True False"))) {
    if (!among(lower(text), "true false 1 0")) fail("{parameter} is True or False, not {typed}.", name, quote(typed));
    return Datum::of_bool(among(lower(text), "true 1"));
  }
  const std::optional<Fraction> number = Fraction::parse(text);
  if (like.type == Type::string || (any && !number)) {
    if (!is_utf8(typed)) fail("The value of {parameter} is not UTF-8 text.", name);
    const bool in_quotes = text.size() > 1 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
    return {Type::string, 0, 0, std::string(in_quotes ? text.substr(1, text.size() - 2) : typed)};
  }
  if (!number || !std::isfinite(number->value())) fail("{parameter} is a number, not {typed}.", name, quote(typed));
  const bool is_whole = number->denominator() == 1;
  if (like.type == Type::real || (any && !is_whole)) {
    // Python's own reading of the digits is the nearest float, and so is one division.
    double value = number->value();
    double size = 0;
    if (read_real(text.substr(text.starts_with('-') ? 1 : 0), size)) value = text.starts_with('-') ? -size : size;
    return Datum::of_real(value);
  }
  if (!is_whole)
    fail(
        "{parameter} is a whole number, not {typed}. To allow fractions, write it with a decimal point in the program.",
        name, quote(typed));
  const std::optional<std::uint64_t> size = (*number < 0 ? 0 - *number : *number).floor();
  if (!size || *size >> 63 != 0)
    fail("{parameter} is too large at {typed}: whole numbers have 64 bits.", name, quote(typed));
  return Datum::of_whole(static_cast<std::int64_t>(*size) * (*number < 0 ? -1 : 1));
}

}  // namespace

void Parameters::record(Parameter parameter, Value& variable, Heap& heap) {
  const std::string name = parameter.name;
  parameter.value = parameter.written;
  if (wanted_.contains(name)) {
    parameter.value = read_value(name, wanted_.at(name), parameter.written);
    variable = value_of(heap, parameter.value);
    if (variable.kind == Kind::real) program_.exact.note_written(variable.real(), *Fraction::parse(wanted_.at(name)));
    set_.insert(name);
  }
  if (variable.is_number()) parameter.exact = program_.exact[program_.exact.of(variable)];
  parameter.whole = parameter.value.type == Type::whole;
  parameter.control = in_capitals(name);
  if (parameter.label.empty()) parameter.label = name;
  const auto [place, fresh] = places_.try_emplace(name, program_.parameters.size());
  if (fresh) program_.parameters.emplace_back();
  program_.parameters[place->second] = std::move(parameter);
}

void Parameters::note(const Node& statement, int line, const std::function<Value&(const std::string&)>& variable,
                      Heap& heap) {
  if (statement.form != Form::assign) return;
  const auto consider = [&](const Node& target, const Node& source, bool labelled) {
    if (target.form != Form::name || !is_plain(source) || target.text.starts_with("__")) return;
    Value& value = variable(target.text);
    const Datum written = datum_of(value);
    if (written.type == Type::other || !std::isfinite(written.real)) return;
    record(
        {target.text, {}, written, false, false, labelled ? comment_after(program_.source, statement.end) : "", line},
        value, heap);
  };
  const Node& source = statement[0];
  for (std::size_t at = 1; at < statement.parts.size(); ++at) {
    const Node& target = statement[at];
    consider(target, source, true);
    if (target.form != Form::tuple || source.form != Form::tuple) continue;
    for (std::size_t part = 0; part < target.parts.size(); ++part) consider(target[part], source[part], false);
  }
}

void Parameters::supply(const std::string& name, Value& variable, Heap& heap) {
  if (!variable.given() && wanted_.contains(name)) record({name}, variable, heap);
}

void Parameters::drop_if_replaced(const std::string& name, Value variable) {
  const auto is_replaced = [&](const Parameter& one) { return one.name == name && one.value != datum_of(variable); };
  if (std::erase_if(program_.parameters, is_replaced) > 0) set_.erase(name);
}

void Parameters::check_all_set(const Names& globals) const {
  for (const auto& [name, value] : wanted_) {
    if (is_set(name)) continue;
    std::vector<std::string> names;
    names.reserve(program_.parameters.size());
    for (const Parameter& parameter : program_.parameters) names.push_back(parameter.name);
    const std::string advice = names.empty() ? tr("Write one at the top of the file, as in SIDES = 6.")
                                             : tr("Choose {parameters}.", or_list(names));
    const std::string problem = globals.contains(name)
                                    ? tr("{name} is not a plain constant, so it cannot be set.", name)
                                    : tr("There is no parameter {name}.", quote(name));
    throw Fault{sentences({problem, advice})};
  }
}

}  // namespace monty::python
