#include "python/analysis/effects.h"

#include <algorithm>
#include <span>

#include "python/library/builtins.h"

namespace monty::python {
namespace {

using Reach = Effect::Reach;

/// Modules that leave alone the lists that they are given, `shuffle` aside, and bring no variables of the user's.
bool is_harmless(const std::string& path) {
  return among(
      path.substr(0, path.find('.')),
      "collections copy csv datetime decimal fractions itertools json logging math matplotlib numpy os pandas "
      "plotly pprint pygame pylab random scipy seaborn statistics string sys tabulate time timeit tkinter tqdm "
      "turtle typing");
}

std::span<const Node> arguments_in(const Node& call) { return std::span(call.parts).subspan(1); }
const Node& value_in(const Node& argument) { return argument.form == Form::keyword ? argument[0] : argument; }

/// Whether a call gives one of the things that it was given, or something inside one.
bool hands_back(const Node& callee) {
  const bool is_known = callee.form == Form::attribute ? is_builtin(callee.text) || find_builtin('.' + callee.text)
                                                       : is_builtin(callee.text) || is_in_python(callee.text);
  return !is_known || among(callee.text, "choice get max min next pop setdefault getattr");
}

}  // namespace

Effects::Effects(const Node& file, const Functions& functions, Names players)
    : functions_(functions), players_(std::move(players)) {
  gather(file, {});
}

void Effects::add_names(Names& keys, const Node& node, const Scope& scope) const {
  if (node.form == Form::name) keys.insert(scope.key(node.text));
  const bool shares_nothing = node.form == Form::call && node[0].form == Form::name &&
                              (players_.contains(node[0].text) || among(node[0].text, "len range"));
  if (shares_nothing) return;
  for (const Node& part : node.parts) add_names(keys, part, scope);
}

void Effects::add_sources(Sources& sources, const Node& value, const Scope& scope) const {
  add_names(sources.all, value, scope);
  const bool calls = value.form == Form::call;
  if (value.form == Form::name) {
    sources.same.insert(scope.key(value.text));
  } else if (value.form == Form::conditional || value.form == Form::logical) {
    for (const Node& part : value.parts) add_sources(sources, part, scope);
  } else if (calls && value[0].form == Form::name && functions_.find(scope.key(value[0].text)) != nullptr) {
    if (!players_.contains(value[0].text)) sources.same.insert(value[0].text);
  } else if (calls ? hands_back(value[0])
                   : value.form == Form::attribute || value.form == Form::unsupported ||
                         (value.form == Form::index && value[1].form != Form::slice)) {
    add_names(sources.inside, value, scope);
  }
}

void Effects::bind(const Node& target, const Node& value, const Scope& scope, bool takes_an_item) {
  if (target.form == Form::tuple || target.form == Form::list || target.form == Form::unsupported) {
    const bool pairs_off = !takes_an_item && value.form == Form::tuple && value.parts.size() == target.parts.size();
    for (std::size_t at = 0; at < target.parts.size(); ++at)
      bind(target[at], pairs_off ? value[at] : value, scope, !pairs_off);
    return;
  }
  Sources& sources = sources_[scope.key(root_of(target))];
  add_names(sources.all, value, scope);
  if (target.form != Form::name) return;
  takes_an_item ? add_names(sources.inside, value, scope) : add_sources(sources, value, scope);
}

void Effects::bind_arguments(const Node& call, const Scope& scope) {
  const Node& callee = call[0];
  if (callee.form == Form::attribute && changes_its_owner(callee.text)) {
    for (const Node& argument : arguments_in(call)) bind(callee, argument, scope, false);
  }
  const auto* function = callee.form == Form::name ? functions_.find(scope.key(callee.text)) : nullptr;
  if (function == nullptr || function->node->form != Form::function) return;
  const std::vector<Node>& parameters = (*function->node)[0].parts;
  const bool by_place = std::ranges::all_of(parameters, [](const Node& one) { return one.form == Form::parameter; }) &&
                        !holds_any(call, [](const Node& part) { return part.form == Form::unsupported; });
  for (std::size_t slot = 0; slot < parameters.size(); ++slot) {
    Sources& sources = sources_[callee.text + '.' + parameters[slot].text];
    for (std::size_t at = 1; at < call.parts.size(); ++at) {
      if (!by_place) add_names(sources.inside, call[at], scope);
      const bool is_for_it = call[at].form == Form::keyword ? call[at].text == parameters[slot].text : at == slot + 1;
      if (is_for_it) add_sources(sources, value_in(call[at]), scope);
    }
  }
}

void Effects::gather(const Node& node, const Scope& scope) {
  switch (node.form) {
    case Form::function: {
      const bool is_outermost = scope.usage == nullptr && node.text != "lambda";
      const Usage usage = is_outermost ? usage_within(node) : Usage{};
      const Scope within = is_outermost ? Scope{node.text, &usage} : scope;
      for (const Node& parameter : node[0].parts) {
        if (parameter.form == Form::parameter) add_sources(sources_[within.key(parameter.text)], parameter[0], scope);
      }
      return gather(node[1], within);
    }
    case Form::assign:
      for (const Node& target : std::span(node.parts).subspan(1)) bind(target, node[0], scope, false);
      break;
    case Form::update: add_names(sources_[scope.key(root_of(node[0]))].all, node[1], scope); break;
    case Form::for_loop:
    case Form::for_clause: bind(node[0], node[1], scope, true); break;
    case Form::give: add_sources(sources_[scope.function], node[0], scope); break;
    case Form::call: bind_arguments(node, scope); break;
    default: break;
  }
  for (const Node& part : node.parts) gather(part, scope);
}

Names Effects::made_from(Names keys) const {
  for (std::vector<std::string> waiting(keys.begin(), keys.end()); !waiting.empty();) {
    const auto found = sources_.find(waiting.back());
    waiting.pop_back();
    if (found == sources_.end()) continue;
    for (const Names* names : {&found->second.all, &found->second.inside}) {
      for (const std::string& key : *names) {
        if (keys.insert(key).second) waiting.push_back(key);
      }
    }
  }
  return keys;
}

/// Walks the code that might run, and notes each change.
class Effects::Finder {
 public:
  explicit Finder(const Effects& effects) : effects_(effects) {}

  void search(const Node& node, const Scope& scope) {
    scope_ = scope;
    globals_ = scope.usage != nullptr ? scope.usage->globals : Names{};
    visit(node);
  }

  std::vector<Effect> found;

 private:
  Names ancestry_of(const Node& node) const {
    Names keys;
    effects_.add_names(keys, node, scope_);
    return effects_.made_from(std::move(keys));
  }

  Effect change_at(const Node& place, const Node& value) const {
    const auto draws = [&](const std::string& key) { return effects_.functions_.is_random(key); };
    return {.at = place.begin, .is_drawn = std::ranges::any_of(ancestry_of(value), draws)};
  }

  void note(Effect effect, const std::string& key, Reach reach) {
    if (key.find('.') != std::string::npos) return;
    effect.name = key;
    effect.reach = reach;
    found.push_back(std::move(effect));
  }

  void change_within(const Names& keys, const Effect& effect) {
    for (const std::string& key : keys) note(effect, key, Reach::contents);
  }

  void change(const Node& object, const Effect& effect) {
    if (object.form != Form::name) return change_within(ancestry_of(object), effect);
    Names seen{scope_.key(object.text)};
    for (std::vector waiting{*seen.begin()}; !waiting.empty();) {
      note(effect, waiting.back(), Reach::object);
      const auto sources = effects_.sources_.find(waiting.back());
      waiting.pop_back();
      if (sources == effects_.sources_.end()) continue;
      change_within(effects_.made_from(sources->second.inside), effect);
      for (const std::string& other : sources->second.same) {
        if (seen.insert(other).second) waiting.push_back(other);
      }
    }
  }

  void assign(const Node& target, const Effect& effect) {
    if (target.form == Form::name) {
      if (is_top_level() || globals_.contains(target.text)) note(effect, target.text, Reach::variable);
    } else if (target.form == Form::index || target.form == Form::attribute) {
      // Such as `random.random = ...`, which changes what a trial's own lines mean.
      const std::string module = target[0].form == Form::name ? effects_.functions_.import_of(target[0].text) : "";
      if (among(module, "random math collections")) note(effect, "", Reach::everything);
      change(target[0], effect);
    } else {
      for (const Node& part : target.parts) assign(part, effect);
    }
  }

  void update(const Node& statement) {
    const Effect effect = change_at(statement, statement[1]);
    assign(statement[0], effect);
    // Only a list or a set is changed in place, and a number cannot be added to one.
    const bool with_number = statement[1].form == Form::whole || statement[1].form == Form::real;
    if (!with_number || statement.text == "*") change(statement[0], effect);
  }

  void call(const Node& node) {
    const Node& callee = node[0];
    const Functions& functions = effects_.functions_;
    Effect effect = change_at(node, node);
    if (callee.form == Form::name && among(callee.text, "exec globals")) return note(effect, "", Reach::everything);
    if (callee.text == "shuffle" && node.parts.size() > 1 && functions.find("shuffle") == nullptr) {
      effect.is_drawn = true;
      return change(value_in(node[1]), effect);
    }
    if (callee.form == Form::attribute && changes_its_owner(callee.text)) return change(callee[0], effect);
    const std::string key = callee.form == Form::name ? scope_.key(callee.text) : "";
    const Functions::Definition* own = functions.find(key);
    if (own != nullptr ? own->node->form == Form::function && !is_class(*own->node)
                       : is_in_python(key) || (callee.form == Form::attribute && find_builtin('.' + callee.text)))
      return;
    const std::string root = root_of(callee);
    const std::string path = functions.import_of(root);
    const Names ancestry = ancestry_of(Node{Form::name, 0, 0, root});
    const auto is_from_harmless = [&](const std::string& from) {
      return is_harmless(functions.import_of(from)) && !functions.is_random(from);
    };
    if (is_harmless(path) || (callee.form == Form::attribute && std::ranges::any_of(ancestry, is_from_harmless)))
      return;
    const Names& starred = functions.file_usage().unknown_modules;
    const bool is_from_star = path.empty() && !effects_.sources_.contains(scope_.key(root)) && own == nullptr;
    if (is_from_star && std::ranges::all_of(starred, is_harmless) && callee) return;
    // Code that Monty cannot see may change whatever it is given, and a method held in a variable its owner.
    if (callee.form == Form::name) note(effect, key, Reach::contents);
    for (const Node& argument : arguments_in(node)) change_within(ancestry_of(argument), effect);
  }

  void import(const Node& node) {
    const Effect effect{.at = node.begin};
    if (node.text != "*") return assign({Form::name, 0, 0, node.text}, effect);
    if (!is_harmless(node[0].text)) note(effect, "", Reach::everything);
  }

  static bool is_class(const Node& function) { return function[0].begin == function.begin; }
  bool is_top_level() const { return scope_.usage == nullptr && depth_ == 0; }

  void visit(const Node& node) {
    switch (node.form) {
      case Form::function: {
        if (node.text != "lambda") assign({Form::name, 0, 0, node.text}, {.at = node.begin});
        // One at the top level runs only if it is reached by its name, and is then searched by itself.
        if (is_top_level() && node.text != "lambda") return;
        ++depth_;
        visit(node[1]);
        --depth_;
        return;
      }
      case Form::declare:
        for (const Node& name : node.parts) globals_.insert(name.text);
        return;
      case Form::assign:
        for (const Node& target : std::span(node.parts).subspan(1)) assign(target, change_at(node, node[0]));
        break;
      case Form::update: update(node); break;
      case Form::remove: assign(node[0], {.at = node.begin}); break;
      case Form::for_loop: assign(node[0], change_at(node, node[1])); break;
      case Form::import: import(node); break;
      case Form::call: call(node); break;
      default: break;
    }
    for (const Node& part : node.parts) visit(part);
  }

  const Effects& effects_;
  Scope scope_;
  Names globals_;  ///< Those that the function being searched may assign
  int depth_ = 0;  ///< Of inner functions
};

std::vector<Effect> Effects::of(const Node& statement, const Names& closed) const {
  Finder finder(*this);
  finder.search(statement, {});
  if (statement.form == Form::function) return std::move(finder.found);
  for (const std::string& name : functions_.reached_by(statement, closed)) {
    const Functions::Definition* function = closed.contains(name) ? nullptr : functions_.find(name);
    if (function != nullptr) finder.search(function->body(), {name, &function->usage});
  }
  return std::move(finder.found);
}

}  // namespace monty::python
