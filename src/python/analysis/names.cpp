#include "python/analysis/names.h"

#include <algorithm>
#include <limits>
#include <numbers>
#include <numeric>

#include "core/messages.h"
#include "python/library/builtins.h"

namespace monty::python {
namespace {

constexpr std::array<std::pair<std::string_view, double>, 4> constants{
    {{"math.pi", std::numbers::pi},
     {"math.e", std::numbers::e},
     {"math.tau", 2 * std::numbers::pi},
     {"math.inf", std::numeric_limits<double>::infinity()}}};

/// Every path that Monty has.
std::vector<std::string> paths() {
  std::vector<std::string> all;
  for (const Builtin& builtin : builtins()) {
    if (!builtin.name.ends_with(')')) all.emplace_back(builtin.name);
  }
  for (const auto& constant : constants) all.emplace_back(constant.first);
  return all;
}

void note(const Node& node, Usage& usage);

/// Adds the name at the start of `rows[0].cells`.
void note_root(const Node& node, Names& names) {
  if (node.form == Form::name) names.insert(node.text);
  if (node.form == Form::index || node.form == Form::attribute) note_root(node[0], names);
}

void note_target(const Node& target, Usage& usage) {
  if (target.form == Form::name) {
    usage.assigns.insert(target.text);
    usage.first_assigned.emplace(target.text, target.begin);
  } else if (target.form == Form::tuple || target.form == Form::list || target.form == Form::unsupported) {
    for (const Node& part : target.parts) note_target(part, usage);
  } else {
    note_root(target, usage.changes);
    note(target, usage);
  }
}

void note_function(const Node& function, Usage& usage) {
  if (function.text != "lambda") usage.assigns.insert(function.text);
  note(function[0], usage);
  const Usage within = usage_within(function);
  for (const auto& [name, at] : within.reads) {
    if (is_local(within, name)) continue;
    usage.reads.emplace(name, at);
    if (!within.globals.contains(name)) usage.shared.insert(name);
  }
  usage.shared.insert(within.nonlocals.begin(), within.nonlocals.end());
  for (const std::string& name : within.nonlocals) usage.reads.emplace(name, function.begin);
}

void note_comprehension(const Node& node, Usage& usage) {
  Usage inside;
  for (const Node& part : node.parts) note(part, inside);
  note(node[1][1], usage);
  for (const auto& read : inside.reads) {
    if (!inside.assigns.contains(read.first)) usage.reads.insert(read);
  }
  usage.shared.merge(inside.shared);
  usage.changes.merge(inside.changes);
  usage.passes.merge(inside.passes);
}

void note_import(const Node& node, Usage& usage) {
  const std::string& path = node[0].text;
  if (node.text != "*") {
    usage.imports[node.text] = path;
    return;
  }
  const std::string module = path.substr(0, path.size() - 1);
  if (!among(module, "random. math. collections.")) usage.unknown_modules.insert(module.substr(0, module.find('.')));
  for (const std::string& known : paths()) {
    if (module != "." && known.starts_with(module)) usage.imports[known.substr(module.size())] = known;
  }
}

void note_call(const Node& call, Usage& usage) {
  const Node& function = call[0];
  if (function.form == Form::attribute && changes_its_owner(function.text)) note_root(function, usage.changes);

  const bool own = function.form == Form::name && !is_builtin(function.text) && function.text != "input";
  for (std::size_t at = 1; at < call.parts.size() && (own || function.text == "shuffle"); ++at) {
    const Node& argument = call[at].form == Form::keyword ? call[at][0] : call[at];
    note_root(argument, own ? usage.passes : usage.changes);
  }
}

void note(const Node& node, Usage& usage) {
  switch (node.form) {
    case Form::name: usage.reads.emplace(node.text, node.begin); return;
    case Form::function: return note_function(node, usage);
    case Form::comprehension: return note_comprehension(node, usage);
    case Form::import: return note_import(node, usage);
    case Form::declare:
      for (const Node& name : node.parts) (node.text == "global" ? usage.globals : usage.nonlocals).insert(name.text);
      return;
    case Form::assign:
      note(node[0], usage);
      for (std::size_t at = 1; at < node.parts.size(); ++at) note_target(node[at], usage);
      return;
    case Form::for_loop:
    case Form::for_clause:
      note_target(node[0], usage);
      for (std::size_t at = 1; at < node.parts.size(); ++at) note(node[at], usage);
      return;
    case Form::update:
    case Form::remove:
      note_target(node[0], usage);
      note_root(node[0], usage.changes);
      break;
    case Form::call: note_call(node, usage); break;
    case Form::give: usage.gives_value = usage.gives_value || node[0].form != Form::none; break;
    default: break;
  }
  for (const Node& part : node.parts) note(part, usage);
}

/// Letters added, dropped, changed or swapped, with capitals counting for nothing.
std::size_t slips_between(std::string_view a, std::string_view b, std::size_t most) {
  while (!a.empty() && !b.empty() && (a[0] | 32) == (b[0] | 32)) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  if (a.empty() || b.empty()) return a.size() + b.size();
  if (most == 0) return 1;
  const auto after = [&](std::size_t from_a, std::size_t from_b) {
    return 1 + slips_between(a.substr(from_a), b.substr(from_b), most - 1);
  };
  const bool swapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
  return std::min({after(1, 0), after(0, 1), swapped ? after(2, 2) : after(1, 1)});
}

std::string suggestion(std::string_view word, const Names& known) {
  const std::string nearest = nearest_name(word, known);
  return nearest.empty() ? "" : tr("Did you mean {name}?", nearest);
}

/// What follows `start` in each path that begins with it.
Names paths_under(std::string_view start) {
  Names found;
  for (const std::string& path : paths()) {
    if (path.starts_with(start) && path.find('.', start.size()) == std::string::npos)
      found.insert(path.substr(start.size()));
  }
  return found;
}

/// What to write in place of the things that a first course most often takes from other modules.
std::string stand_in_for(std::string_view path) {
  constexpr std::pair<std::string_view, std::string_view> stand_ins[] = {
      {"numpy.random.randint", translatable("Write random.randrange, which also stops short of its end.")},
      {"numpy.random.binomial", translatable("Write sum(random.random() < p for _ in range(n)).")},
      {"numpy.random.normal", translatable("Write random.gauss(mean, sd).")},
      {"numpy.random.choice", translatable("Write random.choice(xs), or random.choices(xs, weights)[0].")},
      {"numpy.mean statistics.mean statistics.fmean", translatable("Write sum(xs) / len(xs).")},
      {"itertools.product", translatable("Write [(x, y) for x in xs for y in ys].")},
      {"fractions.Fraction", translatable("Write 1 / 3: as a chance, Monty reads it as exactly a third.")},
      {"string.ascii_lowercase string.ascii_uppercase string.digits",
       translatable("Write the characters out in quotation marks.")},
      {"collections.defaultdict", translatable("Count with collections.Counter(), or use a dict's setdefault.")},
      {"random.getrandbits", translatable("Write randrange(2 ** k).")}};
  for (const auto& [wanted, advice] : stand_ins) {
    if (among(path, wanted)) return translated(advice);
  }
  return {};
}

}  // namespace

Usage usage_of(const Node& node) {
  Usage usage;
  note(node, usage);
  return usage;
}

Usage usage_within(const Node& function) {
  Usage usage = usage_of(function[1]);
  for (const Node& parameter : function[0].parts) {
    if (parameter.form == Form::parameter) usage.assigns.insert(parameter.text);
  }
  return usage;
}

bool is_local(const Usage& within, const std::string& name) {
  return within.assigns.contains(name) && !within.globals.contains(name) && !within.nonlocals.contains(name);
}

bool is_in_python(std::string_view name) {
  constexpr std::string_view names =
      "abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile complex "
      "copyright credits delattr dict dir display divmod enumerate eval exec exit filter float format frozenset "
      "get_ipython getattr globals hasattr hash help hex id input int isinstance issubclass iter len license list "
      "locals "
      "map max memoryview min next object oct open ord pow print property quit range repr reversed round set setattr "
      "slice sorted staticmethod str sum super tuple type vars zip raw_input xrange Ellipsis NotImplemented";
  const auto ends_with = [&](std::string_view end) { return name.ends_with(end); };
  constexpr std::array exceptions{"Error", "Exception", "Warning", "Interrupt", "Iteration", "Exit", "Group"};
  return among(name, names) || name.starts_with("__") || std::ranges::any_of(exceptions, ends_with);
}

bool changes_its_owner(std::string_view method) {
  return among(method,
               "append extend insert reverse sort remove pop popitem clear update add discard setdefault subtract "
               "difference_update intersection_update symmetric_difference_update __setitem__ __delitem__ __iadd__");
}

std::string root_of(const Node& node) {
  if (node.form == Form::call || node.form == Form::attribute || node.form == Form::index) return root_of(node[0]);
  return node.form == Form::name ? node.text : "";
}

std::string counter_in(const Node& statement) {
  const auto adds = [](const Node& node, Form form) { return node.form == form && among(node.text, "+ -"); };
  if (adds(statement, Form::update)) return statement[0].form == Form::name ? statement[0].text : "";
  const bool is_sum = statement.form == Form::assign && statement.parts.size() == 2 &&
                      statement[1].form == Form::name && adds(statement[0], Form::binary);
  return is_sum && statement[0][0].is(Form::name, statement[1].text) ? statement[1].text : "";
}

std::string nearest_name(std::string_view name, const Names& known) {
  for (std::size_t slips = 0; slips <= std::min<std::size_t>(name.size() / 3, 2); ++slips) {
    for (const std::string& other : known) {
      if (other != name && slips_between(name, other, slips) <= slips) return other;
    }
  }
  return {};
}

bool is_constant(const Node& node) {
  return node.form == Form::tuple ? std::ranges::all_of(node.parts, is_constant)
                                  : node.form >= Form::none && node.form <= Form::string;
}

bool constant_at(std::string_view path, double& value) {
  for (const auto& [name, number] : constants) {
    if (name != path) continue;
    value = number;
    return true;
  }
  return false;
}

std::string unknown_name(const std::string& name, const Names& known, const Names& unknown_modules) {
  if (name == "input")
    return tr("A trial cannot ask for input. Use a constant at the top of the file, or a random choice.");
  if (among(name, "map filter"))
    return tr(
        "Monty has {function} only in the likes of list({function}(f, xs)) and sum({function}(f, xs)). Write a list "
        "comprehension: [f(x) for x in xs if ...].",
        name);
  if (among(name, "next iter"))
    return tr("Monty has next only in the likes of next(x for x in xs if ...) and next(iter(xs)).");
  if (is_in_python(name)) {
    return tr("Monty has no {name}. A trial works with numbers, strings, lists, tuples, sets and dicts.", name);
  }
  if (among(name, "random math collections"))
    return tr("{module} has not been imported. Write import {module} at the top.", name);
  for (const std::string& path : paths()) {
    if (path.size() > name.size() + 1 && path.ends_with('.' + name)) {
      return tr("{name} has not been imported. Write from {module} import {name} at the top.", name,
                path.substr(0, path.find('.')));
    }
  }
  Names all = paths_under("");
  all.insert(known.begin(), known.end());
  all.insert({"True", "False", "None"});
  std::string advice = suggestion(name, all);
  if (advice.empty()) {
    advice = unknown_modules.empty()
                 ? tr("Give it a value first, or put quotation marks round it if it is text.")
                 : tr("If it comes from {module}, Monty does not have it.", *unknown_modules.begin());
  }
  return sentences({tr("Nothing is called {name}.", name), advice});
}

std::string unknown_path(const std::string& path) {
  const std::string module = path.substr(0, path.find('.'));
  if (!among(module, "random math collections")) {
    return sentences({tr("A trial cannot use {module}. Monty has only random, math and collections.Counter.", module),
                      stand_in_for(path)});
  }
  if (path == module)
    return tr("{module} is a module. Name what you want from it, with a dot: {module}.{example}.", module,
              module == "random" ? "random()"
              : module == "math" ? "sqrt(2)"
                                 : "Counter()");
  const std::string member = path.substr(module.size() + 1);
  if (member.starts_with("random."))
    return tr("Here random is the function, not the module. Write import random at the top instead.");
  const std::string advice = stand_in_for(path);
  return sentences({tr("Monty does not have {name}.", path),
                    advice.empty() ? suggestion(member, paths_under(module + '.')) : advice});
}

std::string unknown_method(const std::string& name) {
  const std::string advice = among(name, "length size len") ? tr("Write len() round it.")
                             : name == "push"               ? tr("Did you mean {name}?", "append")
                                                            : suggestion(name, paths_under("."));
  return sentences({tr("Monty has no method or attribute called {name}.", name), advice});
}

}  // namespace monty::python
