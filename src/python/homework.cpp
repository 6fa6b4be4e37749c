#include "python/homework.h"

#include <algorithm>

#include "core/numbers.h"
#include "core/text.h"
#include "python/homework_bugs.h"
#include "python/homework_edits.h"
#include "python/top_level.h"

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
      mark_.reasons.push_back(fmt::format("{} is missing: the file has no function of that name.", wanted));
      return mark_;
    }
    if (actual != wanted)
      mark_.warnings.push_back(fmt::format("{} is called {} here. The name should be exact.", wanted, actual));
    try {
      judge();
    } catch (const Fault& fault) {
      const std::string where = problem_of(source_, fault).text();
      mark_.judged = fault.cause == Fault::Cause::chance;
      say(mark_.judged ? "does not play a new game each time it is called: {}" : "cannot be judged: {}", where);
    }
    mark_.ok = mark_.reasons.empty();
    return mark_;
  }

 private:
  template <class... Values>
  void say(std::string_view words, const Values&... values) {
    mark_.reasons.push_back(mark_.name + ' ' + fmt::vformat(words, fmt::make_format_args(values...)));
  }
  void warn(std::string_view words) { mark_.warnings.push_back(fmt::format("{} {}", mark_.name, words)); }

  void judge() {
    const bool looped = play_one_game(file_, name_);
    if (looped) say("plays all the games in a loop. It should play one, and return whether the player won.");
    Experiment game(build(source_, file_, {name_}, players_));
    Solution solution = solve(game, patience);
    if (!usable(game, solution)) return;

    const auto all = [&](auto test) {
      return std::ranges::all_of(solution.outcomes, [&](const auto& one) { return test(one.value); });
    };
    if (solution.outcomes.empty()) {
      if (looped) return say("cannot be judged further: Monty cannot tell which of its counts is the wins.");
      if (!listen(game, solution)) return;
    } else if (all([](const Datum& value) { return value.type == Type::string && says_won(value.string); })) {
      say("returns words such as {}, and to an if any words count as a win. Return True or False.",
          solution.outcomes[0].value.repr());
    } else if (!all([&](const Datum& value) {
                 return value.is_number() && (looped || value.real == 0 || value.real == 1);
               })) {
      return say("cannot be judged: it returns values such as {}. Return True for a win and False for a loss.",
                 solution.outcomes.back().value.repr());
    } else if (!looped) {
      mark_.exact = chance_of_win(solution);
      if (!all([](const Datum& value) { return value.type == Type::boolean; }))
        warn("returns 1 and 0. True and False would be clearer.");
      if (solution.counted != 1) warn("sometimes ends without a return, which counts here as a loss. Return False.");
    }
    weigh(game, solution);
  }

  bool usable(const Experiment& game, const Solution& solution) {
    using Status = Solution::Status;
    if (solution.status == Status::solved) return true;
    if (solution.status == Status::continuous || solution.status == Status::too_large) {
      say("cannot be judged exactly: {}{}", solution.problem->text(), estimate(game));
      return false;
    }
    mark_.judged = true;
    const std::string share = !solution.problem_chance        ? "some"
                              : *solution.problem_chance == 1 ? "all"
                                                              : solution.problem_chance->text();
    say(solution.status == Status::endless ? "never ends in {} of its games: {}"
                                           : "stops with an error in {} of its games: {}",
        share, solution.problem->text());
    if (!solution.example->draws.empty()) say("shows it in this game: {}.", solution.example->draws_text());
    return false;
  }

  static std::string estimate(const Experiment& game) {
    Sampler sampler(game, Seed{1}, 0, 100'000);
    try {
      sampler.advance(patience);
    } catch (const ProgramError&) {
      return {};
    }
    const Frequencies& counts = sampler.frequencies();
    const auto wins = counts.outcomes().find(Datum::of_bool(true));
    if (wins == counts.outcomes().end()) return {};
    return fmt::format(" In a simulation it won {} of {}.", with_separators(wins->second),
                       counted(counts.trials(), "game"));
  }

  /// For a function that returns nothing: goes by what it prints instead.
  bool listen(Experiment& game, Solution& solution) {
    const std::string source = source_ + fmt::format(listener, name_);
    Node file = parse(source);
    drop_decoration(file);
    if (!redirect_prints(file, "_listen")) {
      say("returns nothing. End it with return, and True for a win or False for a loss.");
      return false;
    }
    say("prints its result and returns nothing. Write return in place of print, with True or False.");
    game = Experiment(build(source, file, {"_play"}, players_));
    solution = solve(game, patience);
    const auto wins = std::ranges::count_if(solution.outcomes, [](const auto& one) { return is_win(one.value); });
    if (wins > 0 && wins < std::ssize(solution.outcomes)) return true;
    say("cannot be judged further: Monty cannot tell a win from a loss by what it prints.");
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
    mark_.judged = true;
    mark_.chance = chance;
    if (chance == right) {
      if (!mark_.reasons.empty()) say("plays the game itself rightly: it wins {} of the time.", right.text());
      return;
    }
    const std::string share = chance_text(chance, 15);
    say("wins {} of its games, and should win {}.", chance == 0 ? "none" : chance == 1 ? "all" : share, right.text());
    const Diagnosis diagnosis = diagnose(game, switches_, chance, is_win);
    say("has this likely bug: {}", diagnosis.bug);
    if (!diagnosis.game.empty()) say("shows it in this game: {}.", diagnosis.game);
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
    file = parse(text);
  } catch (const Fault& fault) {
    marks.reasons.push_back(fmt::format("The program cannot be read: {}", problem_of(text, fault).text()));
    return marks;
  }
  drop_decoration(file);
  const std::array names{name_in(file, marks.functions[0].name), name_in(file, marks.functions[1].name)};
  const Names players(names.begin(), names.end());
  for (std::size_t at = 0; at < names.size(); ++at) {
    FunctionMark& mark = marks.functions[at];
    mark = Marker(text, file, at == 0, players).mark(mark.name, names[at]);
    marks.reasons.insert(marks.reasons.end(), mark.reasons.begin(), mark.reasons.end());
    marks.warnings.insert(marks.warnings.end(), mark.warnings.begin(), mark.warnings.end());
  }
  marks.ok = marks.reasons.empty();
  return marks;
}

}  // namespace monty::python
