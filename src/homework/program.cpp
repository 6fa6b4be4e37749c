#include "homework/program.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "homework/program_bugs.h"
#include "homework/program_edits.h"
#include "homework/program_slips.h"
#include "python/compile/top_level.h"

namespace monty::python {
namespace {

using Type = Datum::Type;

constexpr std::uint64_t patience = 300 * millisecond_of_work;

/// Added to a program whose function prints its result. The outcome is the last two things printed.
constexpr std::string_view listener = R"(

_printed = ("", "")
def _listen(things):
    global _printed
    _printed = (_printed[1], str(things))
def _play():
    global _printed
    _printed = ("", "")
    {}()
    return _printed
)";

/// Whether words say that the player won, if they say either way.
std::optional<bool> says_won(std::string_view text) {
  if (mentions(text, "goat lose lost loss false wrong sorry fail didn don't") ||
      lower(text).find("not ") != std::string::npos)
    return false;
  if (mentions(text, "win won true car congrat correct")) return true;
  return {};
}

bool is_win(const Datum& outcome) {
  if (outcome.type == Type::tuple)
    return says_won(outcome.items[1].string).value_or(says_won(outcome.items[0].string).value_or(false));
  return outcome.type == Type::string ? says_won(outcome.string).value_or(false) : outcome.real > 0;
}

/// The line and column of each problem that a reason has told of.
using ToldPlaces = std::set<std::pair<int, int>>;

class Marker {
 public:
  Marker(const std::string& source, const Node& file, bool switches, const Names& players, ToldPlaces& told)
      : source_(source), file_(file), switches_(switches), players_(players), told_(told) {}

  FunctionMark mark(const std::string& wanted, const std::string& actual) {
    mark_.name = wanted;
    name_ = actual;
    if (actual.empty()) {
      explain_absence();
      return mark_;
    }
    if (actual != wanted)
      warn(tr("{function} is called {actual_name} here. The name should be exact.", wanted, actual));
    try {
      judge();
    } catch (const Fault& fault) {
      const Problem problem = problem_of(source_, fault);
      report(problem, tr("{function} stops with an error: {problem}", wanted, problem.text()));
    }
    return mark_;
  }

  std::optional<Fault> top_level_mistake;

 private:
  void say(Grade grade, std::string reason) {
    mark_.grade = std::max(mark_.grade, grade);
    mark_.reasons.push_back(std::move(reason));
  }
  void fault(std::string reason) { say(Grade::fail, std::move(reason)); }
  void warn(std::string warning) { mark_.warnings.push_back(std::move(warning)); }

  void explain_absence() {
    const auto mentions_it = [&](const Node& node) {
      const bool names = node.form == Form::function || node.form == Form::import;
      return names ? node.text == mark_.name : node.form == Form::assign && node[1].is(Form::name, mark_.name);
    };
    if (holds_any(file_, mentions_it))
      return say(
          Grade::unsure,
          tr("{function} cannot be judged: Monty finds it only if it has a def of its own in the file.", mark_.name));
    Names defined;
    for (const Node& statement : file_.parts) {
      if (statement.form == Form::function && !players_.contains(statement.text)) defined.insert(statement.text);
    }
    const std::string nearest = nearest_name(mark_.name, defined);
    if (nearest.empty()) return fault(tr("{function} is missing: the file has no function of that name.", mark_.name));
    fault(tr("{function} is misspelt: line {line} calls it {actual_name}.", mark_.name,
             line_of(source_, definition_of(file_, nearest)->begin), nearest));
  }

  /// Only what Python itself would meet is the student's fault. `as_error` is the reason to give if it is an error.
  void report(const Problem& problem, std::string as_error) {
    told_.emplace(problem.line, problem.column);
    if (problem.cause == Cause::dependent)
      return fault(
          tr("{function} does not play a new game each time it is called: {problem}", mark_.name, problem.text()));
    if (problem.cause == Cause::mistake || problem.cause == Cause::runaway) return fault(std::move(as_error));
    say(Grade::unsure, tr("{function} cannot be judged: {problem}", mark_.name, problem.text()));
  }

  void judge() {
    const bool looped = play_one_game(file_, name_);
    if (looped)
      fault(tr("{function} plays all the games in a loop. It should play one, and return whether the player won.",
               mark_.name));
    Experiment game(build(source_, file_, {name_}, players_));
    top_level_mistake = game.program().top_level_mistake;
    Solution solution = solve(game, patience);
    if (!usable(game, solution)) return;

    const auto all = [&](auto test) {
      return std::ranges::all_of(solution.outcomes, [&](const auto& one) { return test(one.value); });
    };
    if (solution.outcomes.empty()) {
      if (looped)
        return say(
            Grade::unsure,
            tr("{function} cannot be judged further: Monty cannot tell which of its counts is the wins.", mark_.name));
      if (!listen(game, solution)) return;
    } else if (all([](const Datum& value) { return value.type == Type::string && says_won(value.string); })) {
      fault(tr("{function} returns words such as {value}, and to an if any words count as a win. Return True or False.",
               mark_.name, solution.outcomes[0].value.repr()));
    } else if (!all([&](const Datum& value) {
                 return value.is_number() && (looped || value.real == 0 || value.real == 1);
               })) {
      return say(Grade::unsure, tr("{function} cannot be judged: it returns values such as {value}. Return True for a "
                                   "win and False for a loss.",
                                   mark_.name, solution.outcomes.back().value.repr()));
    } else if (!looped) {
      mark_.exact = chance_of_win(solution);
      if (!all([](const Datum& value) { return value.type == Type::boolean; }))
        warn(tr("{function} returns 1 and 0. True and False would be clearer.", mark_.name));
      if (solution.counted != 1)
        warn(tr("{function} sometimes returns nothing, which counts here as a loss. Always return True or False.",
                mark_.name));
    }
    weigh(game, solution);
  }

  std::string how_often_it_fails(const Solution& solution) const {
    const bool is_endless = solution.status == Solution::Status::endless;
    const std::string problem = solution.problem->text();
    if (!solution.problem_chance) {
      return is_endless ? tr("{function} never ends in some of its games: {problem}", mark_.name, problem)
                        : tr("{function} stops with an error in some of its games: {problem}", mark_.name, problem);
    }
    if (*solution.problem_chance == 1) {
      return is_endless ? tr("{function} never ends in all of its games: {problem}", mark_.name, problem)
                        : tr("{function} stops with an error in all of its games: {problem}", mark_.name, problem);
    }
    const std::string share = solution.problem_chance->text();
    return is_endless
               ? tr("{function} never ends in {share} of its games: {problem}", mark_.name, share, problem)
               : tr("{function} stops with an error in {share} of its games: {problem}", mark_.name, share, problem);
  }

  bool usable(const Experiment& game, const Solution& solution) {
    using Status = Solution::Status;
    if (solution.status == Status::solved) return true;
    if (solution.status == Status::continuous || solution.status == Status::too_large) {
      simulate(game, *solution.problem);
      return false;
    }
    report(*solution.problem, how_often_it_fails(solution));
    if (!solution.example->draws.empty())
      say(Grade::pass, tr("{function} shows it in this game: {game}.", mark_.name, solution.example->draws_text()));
    return false;
  }

  /// `reason` is why the game could not be solved.
  void simulate(const Experiment& game, const Problem& reason) {
    Sampler sampler(game, Seed{1}, 0, 100'000);
    try {
      sampler.advance(patience);
    } catch (const ProgramError& error) {
      return report(error.problem, tr("{function} stops with an error in some of its games: {problem}", mark_.name,
                                      error.problem.text()));
    }
    const Frequencies& counts = sampler.frequencies();
    const auto wins = counts.outcomes().find(Datum::of_bool(true));
    const std::string seen = wins == counts.outcomes().end() ? ""
                                                             : trn("In a simulation it won {wins} of {count} game.",
                                                                   "In a simulation it won {wins} of {count} games.",
                                                                   counts.trials(), with_separators(wins->second));
    told_.emplace(reason.line, reason.column);
    say(Grade::unsure,
        sentences({tr("{function} cannot be judged exactly: {problem}", mark_.name, reason.text()), seen}));
  }

  /// For a function that returns nothing: goes by what it prints instead.
  bool listen(Experiment& game, Solution& solution) {
    const std::string source = source_ + fmt::format(listener, name_);
    if (const Node* count = global_count_in(*definition_of(file_, name_))) {
      fault(
          tr("{function} adds to the counter {counter} on line {line}, and returns nothing. Return True for a win and "
             "False for a loss, and count where it is called.",
             mark_.name, counter_in(*count), line_of(source_, count->begin)));
      return false;
    }
    Node file = parse_file(source);
    drop_decoration(file);
    if (!redirect_prints(file, name_, "_listen")) {
      fault(tr("{function} returns nothing. End it with return, and True for a win or False for a loss.", mark_.name));
      return false;
    }
    fault(tr("{function} prints its result and returns nothing. Write return in place of print, with True or False.",
             mark_.name));
    game = Experiment(build(source, file, {"_play"}, players_));
    solution = solve(game, patience);
    const auto wins = std::ranges::count_if(solution.outcomes, [](const auto& one) { return is_win(one.value); });
    if (wins > 0 && wins < std::ssize(solution.outcomes)) return true;
    say(Grade::unsure,
        tr("{function} cannot be judged further: Monty cannot tell a win from a loss by what it prints.", mark_.name));
    return false;
  }

  static Fraction chance_of_win(const Solution& solution) {
    Fraction chance;
    for (const auto& outcome : solution.outcomes) {
      if (is_win(outcome.value)) chance += outcome.chance * solution.counted;
    }
    // A loop that counts its own turns never comes back to a state. Its chance is then known only to within 10⁻¹².
    for (std::int64_t parts = 1; solution.unresolved != 0 && parts <= 1000; ++parts) {
      Fraction simple(static_cast<std::int64_t>(*((chance + solution.unresolved) * parts).floor()), parts);
      if (simple >= chance) return simple;
    }
    return chance;
  }

  void weigh(const Experiment& game, const Solution& solution) {
    const Fraction right(switches_ ? 2 : 1, 3);
    const Fraction chance = chance_of_win(solution);
    mark_.chance = chance;
    if (chance == right) {
      if (!mark_.reasons.empty())
        say(Grade::pass,
            tr("{function} plays the game itself rightly: it wins {share} of the time.", mark_.name, right.text()));
      return;
    }
    fault(chance == 0 ? tr("{function} wins none of its games, and should win {right_share}.", mark_.name, right.text())
          : chance == 1
              ? tr("{function} wins all of its games, and should win {right_share}.", mark_.name, right.text())
              : tr("{function} wins {share} of its games, and should win {right_share}.", mark_.name,
                   chance_text(chance, 15), right.text()));
    const Diagnosis diagnosis = diagnose(game, switches_, chance, is_win);
    fault(tr("{function} has this likely bug: {bug}", mark_.name, diagnosis.bug));
    if (!diagnosis.game.empty()) fault(tr("{function} shows it in this game: {game}.", mark_.name, diagnosis.game));
  }

  const std::string& source_;
  Node file_;
  const bool switches_;
  const Names& players_;
  ToldPlaces& told_;
  std::string name_;
  FunctionMark mark_;
};

/// The function of this name, or else one that differs only in capitals and underscores.
std::string name_in(const Node& file, const std::string& wanted) {
  if (definition_of(file, wanted) != nullptr) return wanted;
  for (const Node& statement : file.parts) {
    std::string plain = lower(statement.text);
    std::erase(plain, '_');
    if (statement.form == Form::function && plain == wanted) return statement.text;
  }
  return {};
}

}  // namespace

HomeworkMark mark_homework(std::string_view source) {
  HomeworkMark marks;
  marks.functions[0].name = "montyalways";
  marks.functions[1].name = "montynever";
  std::string text;
  Node file;
  try {
    text = normalised(source);
    file = parse_file(text);
  } catch (const Fault& fault) {
    marks.grade = marks.functions[0].grade = marks.functions[1].grade =
        fault.cause == Cause::mistake ? Grade::fail : Grade::unsure;
    marks.reasons.push_back(tr("The program cannot be read: {problem}", problem_of(text, fault).text()));
    return marks;
  }
  std::optional<Fault> slip = first_slip(file);
  // With its pens taken away, a top level may meet errors that Python would not.
  const bool is_whole = !drop_decoration(file);
  const std::array names{name_in(file, marks.functions[0].name), name_in(file, marks.functions[1].name)};
  const Names players(names.begin(), names.end());
  ToldPlaces told;
  for (std::size_t at = 0; at < names.size(); ++at) {
    Marker marker(text, file, at == 0, players, told);
    FunctionMark& mark = marks.functions[at];
    mark = marker.mark(mark.name, names[at]);
    marks.grade = std::max(marks.grade, mark.grade);
    marks.reasons.insert(marks.reasons.end(), mark.reasons.begin(), mark.reasons.end());
    marks.warnings.insert(marks.warnings.end(), mark.warnings.begin(), mark.warnings.end());
    if (!slip && is_whole) slip = marker.top_level_mistake;
  }
  if (!slip) return marks;
  const Problem problem = problem_of(text, *slip);
  if (!told.contains({problem.line, problem.column}))
    marks.reasons.push_back(tr("Python stops this program with an error: {problem}", problem.text()));
  marks.grade = Grade::fail;
  return marks;
}

}  // namespace monty::python
