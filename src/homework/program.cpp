#include "homework/program.h"

#include <algorithm>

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

class Marker {
 public:
  Marker(const std::string& source, const Node& file, bool switches, const Names& players)
      : source_(source), file_(file), switches_(switches), players_(players) {}

  FunctionMark mark(const std::string& wanted, const std::string& actual) {
    mark_.name = wanted;
    name_ = actual;
    if (actual.empty()) {
      explain_absence();
      return mark_;
    }
    if (actual != wanted)
      mark_.warnings.push_back(fmt::format("{} is called {} here. The name should be exact.", wanted, actual));
    try {
      judge();
    } catch (const Fault& fault) {
      report(problem_of(source_, fault), "stops with an error");
    }
    return mark_;
  }

  std::optional<Fault> top_level_mistake;

 private:
  template <class... Values>
  void say(Grade grade, std::string_view words, const Values&... values) {
    mark_.grade = std::max(mark_.grade, grade);
    mark_.reasons.push_back(mark_.name + ' ' + fmt::vformat(words, fmt::make_format_args(values...)));
  }
  template <class... Values>
  void fault(std::string_view words, const Values&... values) {
    say(Grade::fail, words, values...);
  }

  void explain_absence() {
    const auto mentions_it = [&](const Node& node) {
      const bool names = node.form == Form::function || node.form == Form::import;
      return names ? node.text == mark_.name : node.form == Form::assign && node[1].is(Form::name, mark_.name);
    };
    if (holds_any(file_, mentions_it))
      return say(Grade::unsure, "cannot be judged: Monty finds it only if it has a def of its own in the file.");
    Names defined;
    for (const Node& statement : file_.parts) {
      if (statement.form == Form::function && !players_.contains(statement.text)) defined.insert(statement.text);
    }
    const std::string nearest = nearest_name(mark_.name, defined);
    if (nearest.empty()) return fault("is missing: the file has no function of that name.");
    fault("is misspelt: line {} calls it {}.", line_of(source_, definition_of(file_, nearest)->begin), nearest);
  }

  /// Only what Python itself would meet is the student's fault. `stops` is how to say that it is an error.
  void report(const Problem& problem, std::string_view stops) {
    if (problem.cause == Cause::dependent)
      return fault("does not play a new game each time it is called: {}", problem.text());
    if (problem.cause == Cause::mistake || problem.cause == Cause::runaway)
      return fault("{}: {}", stops, problem.text());
    say(Grade::unsure, "cannot be judged: {}", problem.text());
  }

  void warn(std::string_view words) { mark_.warnings.push_back(fmt::format("{} {}", mark_.name, words)); }

  void judge() {
    const bool looped = play_one_game(file_, name_);
    if (looped) fault("plays all the games in a loop. It should play one, and return whether the player won.");
    Experiment game(build(source_, file_, {name_}, players_));
    top_level_mistake = game.program().top_level_mistake;
    Solution solution = solve(game, patience);
    if (!usable(game, solution)) return;

    const auto all = [&](auto test) {
      return std::ranges::all_of(solution.outcomes, [&](const auto& one) { return test(one.value); });
    };
    if (solution.outcomes.empty()) {
      if (looped)
        return say(Grade::unsure, "cannot be judged further: Monty cannot tell which of its counts is the wins.");
      if (!listen(game, solution)) return;
    } else if (all([](const Datum& value) { return value.type == Type::string && says_won(value.string); })) {
      fault("returns words such as {}, and to an if any words count as a win. Return True or False.",
            solution.outcomes[0].value.repr());
    } else if (!all([&](const Datum& value) {
                 return value.is_number() && (looped || value.real == 0 || value.real == 1);
               })) {
      return say(Grade::unsure,
                 "cannot be judged: it returns values such as {}. Return True for a win and False for a loss.",
                 solution.outcomes.back().value.repr());
    } else if (!looped) {
      mark_.exact = chance_of_win(solution);
      if (!all([](const Datum& value) { return value.type == Type::boolean; }))
        warn("returns 1 and 0. True and False would be clearer.");
      if (solution.counted != 1)
        warn("sometimes returns nothing, which counts here as a loss. Always return True or False.");
    }
    weigh(game, solution);
  }

  bool usable(const Experiment& game, const Solution& solution) {
    using Status = Solution::Status;
    if (solution.status == Status::solved) return true;
    if (solution.status == Status::continuous || solution.status == Status::too_large) {
      simulate(game, *solution.problem);
      return false;
    }
    const std::string share = !solution.problem_chance        ? "some"
                              : *solution.problem_chance == 1 ? "all"
                                                              : solution.problem_chance->text();
    const bool is_endless = solution.status == Status::endless;
    report(*solution.problem,
           fmt::format("{} in {} of its games", is_endless ? "never ends" : "stops with an error", share));
    if (!solution.example->draws.empty())
      say(Grade::pass, "shows it in this game: {}.", solution.example->draws_text());
    return false;
  }

  /// `reason` is why the game could not be solved.
  void simulate(const Experiment& game, const Problem& reason) {
    Sampler sampler(game, Seed{1}, 0, 100'000);
    try {
      sampler.advance(patience);
    } catch (const ProgramError& error) {
      return report(error.problem, "stops with an error in some of its games");
    }
    const Frequencies& counts = sampler.frequencies();
    const auto wins = counts.outcomes().find(Datum::of_bool(true));
    const std::string seen = wins == counts.outcomes().end()
                                 ? ""
                                 : fmt::format(" In a simulation it won {} of {}.", with_separators(wins->second),
                                               counted(counts.trials(), "game"));
    say(Grade::unsure, "cannot be judged exactly: {}{}", reason.text(), seen);
  }

  /// For a function that returns nothing: goes by what it prints instead.
  bool listen(Experiment& game, Solution& solution) {
    const std::string source = source_ + fmt::format(listener, name_);
    if (const Node* count = global_count_in(*definition_of(file_, name_))) {
      fault(
          "adds to the counter {} on line {}, and returns nothing. Return True for a win and False for a loss, and "
          "count where it is called.",
          counter_in(*count), line_of(source_, count->begin));
      return false;
    }
    Node file = parse_file(source);
    drop_decoration(file);
    if (!redirect_prints(file, name_, "_listen")) {
      fault("returns nothing. End it with return, and True for a win or False for a loss.");
      return false;
    }
    fault("prints its result and returns nothing. Write return in place of print, with True or False.");
    game = Experiment(build(source, file, {"_play"}, players_));
    solution = solve(game, patience);
    const auto wins = std::ranges::count_if(solution.outcomes, [](const auto& one) { return is_win(one.value); });
    if (wins > 0 && wins < std::ssize(solution.outcomes)) return true;
    say(Grade::unsure, "cannot be judged further: Monty cannot tell a win from a loss by what it prints.");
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
        say(Grade::pass, "plays the game itself rightly: it wins {} of the time.", right.text());
      return;
    }
    const std::string share = chance_text(chance, 15);
    fault("wins {} of its games, and should win {}.", chance == 0 ? "none" : chance == 1 ? "all" : share, right.text());
    const Diagnosis diagnosis = diagnose(game, switches_, chance, is_win);
    fault("has this likely bug: {}", diagnosis.bug);
    if (!diagnosis.game.empty()) fault("shows it in this game: {}.", diagnosis.game);
  }

  const std::string& source_;
  Node file_;
  const bool switches_;
  const Names& players_;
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
    marks.reasons.push_back(fmt::format("The program cannot be read: {}", problem_of(text, fault).text()));
    return marks;
  }
  std::optional<Fault> slip = first_slip(file);
  // With its pens taken away, a top level may meet errors that Python would not.
  const bool is_whole = !drop_decoration(file);
  const std::array names{name_in(file, marks.functions[0].name), name_in(file, marks.functions[1].name)};
  const Names players(names.begin(), names.end());
  for (std::size_t at = 0; at < names.size(); ++at) {
    Marker marker(text, file, at == 0, players);
    FunctionMark& mark = marks.functions[at];
    mark = marker.mark(mark.name, names[at]);
    marks.grade = std::max(marks.grade, mark.grade);
    marks.reasons.insert(marks.reasons.end(), mark.reasons.begin(), mark.reasons.end());
    marks.warnings.insert(marks.warnings.end(), mark.warnings.begin(), mark.warnings.end());
    if (!slip && is_whole) slip = marker.top_level_mistake;
  }
  if (!slip) return marks;
  const Problem problem = problem_of(text, *slip);
  const std::string place = fmt::format("line {}, column {}:", problem.line, problem.column);
  if (std::ranges::none_of(marks.reasons,
                           [&](const std::string& said) { return said.find(place) != std::string::npos; }))
    marks.reasons.push_back(fmt::format("Python stops this program with an error: {}", problem.text()));
  marks.grade = Grade::fail;
  return marks;
}

}  // namespace monty::python
