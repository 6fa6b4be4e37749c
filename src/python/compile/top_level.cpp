#include "python/compile/top_level.h"

#include <algorithm>
#include <unordered_set>

#include "core/text.h"
#include "python/analysis/relevance.h"
#include "python/analysis/trial_function.h"
#include "python/analysis/trial_outline.h"
#include "python/compile/compiler.h"
#include "python/compile/independence.h"
#include "python/compile/parameters.h"
#include "python/runtime/fingerprint.h"
#include "python/runtime/machine.h"

namespace monty::python {
namespace {

using Reach = Effect::Reach;
using Objects = std::unordered_set<const Object*>;

/// The value's object, and all those inside it.
Objects objects_in(Value value) {
  Objects found;
  for (std::vector waiting{value}; !waiting.empty();) {
    const Value next = waiting.back();
    waiting.pop_back();
    if (next.kind <= Kind::string || !found.insert(next.object()).second) continue;
    std::ranges::copy_if(next->all(), std::back_inserter(waiting), [](Value item) { return item.kind > Kind::string; });
  }
  return found;
}

bool can_change(const Object* object) {
  return (object->kind >= Kind::list && object->kind <= Kind::dict) || object->kind == Kind::iterator;
}

/// Runs the top level's statements one by one. One that is left out, or fails, *spoils* the variables that it might
/// have changed: they lose their values, so that a trial which needs them is refused rather than given wrong ones.
class TopLevel {
 public:
  TopLevel(Program& program, const Node& file, const Options& options, Names peers)
      : program_(program),
        file_(file),
        machine_(program, Machine::Mode::watching),
        module_(program, machine_.context.heap, file),
        outline_(file, program.function_name, std::move(peers)),
        parameters_(program, options) {
    for (std::uint32_t at = 0; at < program.source.size(); ++at) {
      if (program.source[at] == '\n') line_ends_.push_back(at);
    }
  }

  void build() {
    std::vector<std::uint32_t> compiled;
    compiled.reserve(file_.parts.size());
    for (const Node& statement : file_.parts) compiled.push_back(compile_top_level(module_, statement));
    program_.trial = compile_call(program_.function_name);
    for (const std::string& peer : outline_.peers()) peer_calls_[peer] = compile_call(peer);

    machine_.prepare(module_.registers);
    Heap& heap = machine_.context.heap;
    heap.crowded = ~std::uint64_t{0};
    heap.exact = &program_.exact;
    machine_.context.is_top_level = true;
    for (std::size_t at = 0; at < compiled.size(); ++at) take(file_[at], compiled[at]);
    spoil_what_changed_since_play();
    for (const auto& [name, value] : scores_) {
      if (!value_at(name).given()) value_at(name) = value;
    }
    for (const auto& [name, global] : module_.globals) parameters_.supply(name, value_at(name), heap);
    for (const NamedRegister& global : program_.changing)
      parameters_.drop_if_replaced(global.name, value_at(global.name));
    parameters_.check_all_set(module_.usage.assigns);
    check_needs();
    if (const auto seed = outline_.seed_for_each_trial(file_)) repeated_seed(*seed);
    finish();
  }

 private:
  Value& value_at(const std::string& name) { return machine_.registers[module_.globals.at(name).where]; }
  int line_at(std::uint32_t at) const {
    return 1 + static_cast<int>(std::ranges::lower_bound(line_ends_, at) - line_ends_.begin());
  }

  /// The number of a function that takes no arguments and calls this one.
  std::uint32_t compile_call(const std::string& function) {
    const Node& definition = *definition_of(file_, function);
    const Module::Global& global = module_.globals.at(function);
    if (global.definition != nullptr && definition[0].parts.empty()) return global.function;
    const auto node = [&](Form form, std::vector<Node> parts) {
      return Node{form, definition.begin, definition.begin, definition.text, std::move(parts)};
    };
    return compile_top_level(module_, node(Form::give, {node(Form::call, {node(Form::name, {})})}));
  }

  void take(const Node& statement, std::uint32_t function) {
    const bool defines =
        statement.form == Form::function || (statement.form == Form::assign && statement[0].form == Form::function);
    const Names used = defines ? Names{} : outline_.functions.reached_by(statement);
    if (statement.is(Form::function, program_.function_name)) when_played_.reset();
    const bool simulates =
        std::ranges::any_of(outline_.players, [&](const std::string& name) { return used.contains(name); });
    if (simulates && !when_played_) {
      when_played_ = inputs();
      since_played_.clear();
    }
    if (when_played_) since_played_.push_back(&statement);

    const std::optional<Fault> fault = simulates ? std::nullopt : run(function);
    const bool imports = holds_any(statement, [](const Node& node) { return node.is(Form::import, "*"); });
    if (!simulates && !fault && !imports) {
      // Under `__main__`, the number of games and the like are the script's own business.
      const bool is_indented = statement.begin > 0 && program_.source[statement.begin - 1] != '\n';
      const bool is_used = std::ranges::any_of(usage_of(statement).assigns,
                                               [&](const std::string& name) { return outline_.needed.contains(name); });
      if (is_indented && !is_used) return;
      return parameters_.note(
          statement, line_at(statement.begin), [&](const std::string& name) -> Value& { return value_at(name); },
          machine_.context.heap);
    }
    if (fault && fault->cause == Cause::mistake && !has_skipped_) program_.top_level_mistake = fault;
    has_skipped_ = has_skipped_ || simulates || fault;
    for (const std::string& peer : outline_.peers()) {
      if (used.contains(peer)) peers_played_.insert(peer);
    }
    spoil_all(statement, used, fault, simulates || fault);
    for (const std::string& name : usage_of(statement).assigns)
      parameters_.supply(name, value_at(name), machine_.context.heap);
  }

  std::optional<Fault> run(std::uint32_t function) {
    if (program_.functions[function].refusal) return program_.functions[function].refusal;
    // The whole top level has a trial's steps, and after that each statement has a few.
    Heap& heap = machine_.context.heap;
    heap.ticks_left = std::max<std::int64_t>(heap.ticks_left, 200 * ticks_per_step);
    try {
      machine_.enter(function);
      std::int64_t ticks = ticks_in(all_the_work);
      if (machine_.run(ticks) == Machine::Stop::draw) return Fault{"", Cause::dependent, machine_.place()};
    } catch (const Fault& fault) {
      return fault;
    }
    return {};
  }

  /// The globals that an effect reaches, under any name.
  std::vector<std::string> reached_by(const Effect& effect) {
    const bool is_global = module_.globals.contains(effect.name);
    if (effect.reach == Reach::variable) return is_global ? std::vector{effect.name} : std::vector<std::string>{};
    Objects changed;
    if (is_global && value_at(effect.name).is_object())
      changed =
          effect.reach == Reach::object ? Objects{value_at(effect.name).object()} : objects_in(value_at(effect.name));
    std::erase_if(changed, [](const Object* object) { return !can_change(object); });
    std::vector<std::string> names;
    if (changed.empty() && effect.reach != Reach::everything) return names;
    const auto is_changed = [&](const Object* object) { return changed.contains(object); };
    for (const auto& [name, global] : module_.globals) {
      const Value value = value_at(name);
      if (effect.reach == Reach::everything ? value.given() : std::ranges::any_of(objects_in(value), is_changed))
        names.push_back(name);
    }
    return names;
  }

  void spoil_all(const Node& statement, const Names& used, const std::optional<Fault>& fault, bool is_skipped) {
    std::map<std::string, Fault> reasons;
    for (const Effect& effect : outline_.effects_beside_play(statement)) {
      if (!is_skipped && effect.reach != Reach::everything) continue;
      for (const std::string& name : reached_by(effect)) {
        const Fault reason = why_spoilt(name, effect, statement, used, fault);
        const auto [entry, fresh] = reasons.try_emplace(name, reason);
        if (!fresh && entry->second.cause != Cause::dependent && reason.cause == Cause::dependent)
          entry->second = reason;
      }
    }
    for (auto& [name, reason] : reasons) spoil(name, std::move(reason));
  }

  Fault why_spoilt(const std::string& name, const Effect& effect, const Node& statement, const Names& used,
                   const std::optional<Fault>& fault) const {
    const int line = line_at(effect.at);
    const bool is_assigned = effect.reach == Reach::variable;
    const bool passes_on = fault && !fault->message.empty() && is_assigned;
    const bool is_here = passes_on && effect.at >= statement.begin && effect.at < statement.end;
    if (is_here && fault->cause == Cause::dependent) return {fault->message, fault->cause};
    if (effect.is_drawn && outline_.change_to(name) == nullptr) {
      // That something inside it changes is only a guess, unless the line really came to a draw.
      const bool is_sure = effect.reach != Reach::contents || (fault && fault->cause == Cause::dependent);
      return {tr("{variable} is drawn on line {line}, outside the function, so each trial would not draw its own. Move "
                 "that draw into the function.",
                 name, line),
              is_sure ? Cause::dependent : Cause::missing};
    }
    if (is_here && fault->cause == Cause::missing) return {fault->message, fault->cause};
    if (passes_on && used.contains("input")) {
      return {tr("{variable} comes from input on line {line}, and Monty types nothing. Write a constant there, or set "
                 "{variable} as a parameter.",
                 name, line),
              Cause::missing};
    }
    if (is_here && statement.form == Form::assign) return *fault;
    return {tr("Line {line} may change {variable}, and Monty does not run that line, so it cannot tell what the trial "
               "would see. Give {variable} its value in one place: inside the function, or in a plain line of its own.",
               line, name),
            Cause::missing};
  }

  void spoil(const std::string& name, Fault reason) {
    if (parameters_.is_set(name)) return;
    // A score needs some value for the trial to add to, and any will do.
    if (!outline_.deciding.contains(name) && outline_.functions.find(name) == nullptr && value_at(name).given())
      scores_[name] = value_at(name);
    value_at(name) = {};
    program_.faults[module_.globals.at(name).missing] = std::move(reason);
  }

  /// What the trial reads, as it now stands.
  std::map<std::string, Fingerprint> inputs() {
    std::map<std::string, Fingerprint> prints;
    for (const std::string& name : outline_.deciding) {
      if (module_.globals.contains(name) && value_at(name).given())
        prints[name] = fingerprint_of(value_at(name), machine_.context.heap.ticks_left);
    }
    return prints;
  }

  /// A file that plays the trial and then changes its rules asks two questions, and Monty cannot tell which is meant.
  void spoil_what_changed_since_play() {
    if (!when_played_) return;
    for (const auto& [name, print] : inputs()) {
      if (!when_played_->contains(name) || when_played_->at(name) == print) continue;
      const auto changes = [&, &changed = name](const Node* statement) {
        const std::vector<Effect> effects = outline_.effects_beside_play(*statement);
        return std::ranges::find(effects, changed, &Effect::name) != effects.end();
      };
      const auto last = std::find_if(since_played_.rbegin(), since_played_.rend() - 1, changes);
      spoil(name, {tr("{variable} is changed on line {line}, after line {playing_line} has played the trial, so Monty "
                      "cannot tell which value you mean. Give {variable} one value, or set it as a parameter.",
                      name, line_at((*last)->begin), line_at(since_played_.front()->begin)),
                   Cause::missing});
    }
  }

  /// Refuses at once, rather than in some trial, what the trial can reach and Monty cannot run.
  void check_needs() {
    std::optional<Fault> first;
    const auto consider = [&](Fault fault, std::uint32_t at) {
      if (fault.at == nowhere) fault.at = at;
      if (!first || fault.at < first->at) first = std::move(fault);
    };
    const auto missing = [&](const std::string& name) { return program_.faults[module_.globals.at(name).missing]; };
    if (!value_at(program_.function_name).given())
      consider(missing(program_.function_name), definition_of(file_, program_.function_name)->begin);
    for (const std::string& name : outline_.needed) {
      const Functions::Definition* function = outline_.functions.find(name);
      if (function == nullptr || !module_.globals.contains(name)) continue;
      if (const Value value = value_at(name);
          value.kind == Kind::function && program_.functions[value->flavour].refusal) {
        consider(*program_.functions[value->flavour].refusal, 0);
      }
      const Usage& usage = function->usage;
      for (const auto& [read, at] : usage.reads) {
        if (is_local(usage, read) || usage.imports.contains(read) || !module_.globals.contains(read)) continue;
        if (!value_at(read).given() && !module_.globals.at(read).changing) consider(missing(read), at);
      }
    }
    if (first) throw Fault(*first);
  }

  void note_unread() {
    for (const std::string& key : unread_variables(outline_.functions, outline_.needed)) {
      const std::size_t dot = key.find('.');
      const auto global = module_.globals.find(key.substr(0, dot));
      if (global == module_.globals.end()) continue;
      if (dot == std::string::npos) {
        if (global->second.changing) program_.unread.push_back({global->second.where, false});
      } else if (global->second.definition != nullptr) {
        for (const NamedRegister& variable : program_.functions[global->second.function].variables) {
          if (variable.name == key.substr(dot + 1) && !variable.shared)
            program_.unread.push_back({variable.where, true});
        }
      }
    }
  }

  std::vector<Carrier> carriers() {
    std::vector<Carrier> found;
    const auto is_changeable = [](Value value) { return std::ranges::any_of(objects_in(value), can_change); };
    for (const std::string& name : outline_.needed) {
      if (!module_.globals.contains(name)) continue;
      const Module::Global& global = module_.globals.at(name);
      const Value value = value_at(name);
      if (const Node* definition = definition_of(file_, name); definition != nullptr && value.kind == Kind::function) {
        const Function& function = program_.functions[value->flavour];
        const Usage& usage = outline_.functions.find(name)->usage;
        for (std::uint32_t at = 0; at < std::min(function.defaults, value->size); ++at) {
          const std::string& parameter = function.parameters[function.parameters.size() - function.defaults + at];
          if (!is_changeable(value->items[at])) continue;
          found.push_back({.name = parameter,
                           .where = global.where,
                           .default_at = at,
                           .changed_at = definition->begin,
                           .decides = outline_.deciding.contains(Scope{name, &usage}.key(parameter)),
                           .is_plainly_changed = usage.changes.contains(parameter)});
        }
        if (!global.changing) continue;
      }
      if (!global.changing && !is_changeable(value)) continue;
      found.push_back({.name = name,
                       .where = global.where,
                       .changed_at = outline_.place_of_change(name),
                       .decides = outline_.deciding.contains(name),
                       .is_assigned = global.changing,
                       .is_plainly_changed = outline_.plainly_changes(name)});
    }
    return found;
  }

  void finish() {
    std::vector<bool> is_steady(machine_.registers.size());
    for (const auto& [name, global] : module_.globals)
      is_steady[global.where] = !global.changing && value_at(name).given();
    for (Instruction& instruction : program_.code) {
      if (instruction.op == Op::check && is_steady[instruction.a]) instruction = {Op::skip};
    }
    close_up(program_);
    note_unread();
    program_.registers = static_cast<std::uint32_t>(machine_.registers.size());
    program_.image = machine_.image();
    program_.exact.make_room();

    // Peers that were named are played in turn by whoever asked, even if the file never calls them.
    for (const std::string& peer : outline_.peers()) {
      if (outline_.players.contains(peer)) peers_played_.insert(peer);
    }
    std::vector<std::uint32_t> peers;
    peers.reserve(peers_played_.size());
    for (const std::string& peer : peers_played_) peers.push_back(peer_calls_.at(peer));
    check_independence(program_, carriers(), peers);
  }

  Program& program_;
  const Node& file_;
  Machine machine_;
  Module module_;
  const TrialOutline outline_;
  Parameters parameters_;
  std::vector<std::uint32_t> line_ends_;

  Names peers_played_;
  std::map<std::string, std::uint32_t> peer_calls_;
  std::map<std::string, Value> scores_;  ///< Of spoilt variables that decide nothing
  bool has_skipped_ = false;
  std::optional<std::map<std::string, Fingerprint>> when_played_;  ///< The `inputs` when the file first plays the trial
  std::vector<const Node*> since_played_;
};

std::string title_of(const Node& file) {
  if (file.parts.empty() || file[0].form != Form::evaluate || file[0][0].form != Form::string) return {};
  const std::string_view text = trim(file[0][0].text);
  return std::string(trim(text.substr(0, text.find('\n'))));
}

}  // namespace

std::shared_ptr<const Program> build(const std::string& source, const Node& file, const Options& options, Names peers) {
  auto program = std::make_shared<Program>();
  program->source = source;
  program->title = title_of(file);
  program->function_name = choose_trial(file, options.function);
  program->function_names = candidates_in(file);
  TopLevel(*program, file, options, std::move(peers)).build();
  return program;
}

}  // namespace monty::python
