// Marks the report of the `games` exercise: its format, then its arithmetic, then its luck.
#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <numbers>

#include "core/messages.h"
#include "core/text.h"
#include "formats/plausibility.h"
#include "homework/output_remarks.h"

namespace monty::homework {
namespace {

constexpr double switch_chance = 2.0 / 3;
constexpr double stay_chance = 1.0 / 3;

/// One strategy's line, as far as it can be read.
struct Result {
  const Line* line = nullptr;
  std::string_view fraction;
  std::optional<std::uint64_t> wins;
};

/// Also "66,806" and "66806.0", so that a slip of format does not hide a worse one.
std::optional<std::uint64_t> count_in(std::string_view number) {
  const auto count = parse_count(number.substr(0, 40));
  return count && *count <= 1'000 * transcripts::limit ? count : std::nullopt;
}

Result result_in(const Line* line) {
  if (line == nullptr) return {};
  const auto numbers = numbers_in(line->text);
  const auto is_fraction = [&](std::string_view number) {
    return number.find('.') != std::string_view::npos || number.starts_with("0,");
  };
  if (numbers.size() == 1) {
    const bool fraction = is_fraction(numbers[0]) || line->text.find('%') != std::string_view::npos;
    return fraction ? Result{line, numbers[0]} : Result{line, {}, count_in(numbers[0])};
  }
  if (const auto fraction = std::ranges::find_if(numbers, is_fraction); fraction != numbers.end()) {
    return {line, *fraction, count_in(numbers[fraction == numbers.begin() ? 1 : 0])};
  }
  // Two whole numbers are a fraction lost to integer division and a count, or else "66 of 100".
  const bool out_of = line->text.find('(') == std::string_view::npos && numbers[0] != "0";
  return out_of ? Result{line, {}, count_in(numbers[0])} : Result{line, numbers[0], count_in(numbers[1])};
}

bool has_seven_decimals(std::string_view fraction) {
  const auto point = fraction.find('.');
  return point != std::string_view::npos && fraction.size() == point + 8 && is_digits(fraction.substr(0, point)) &&
         is_digits(fraction.substr(point + 1)) && (point == 1 || fraction[0] != '0');
}

/// A fraction as it was printed, to however many decimals.
class Printed {
 public:
  explicit Printed(std::string_view fraction) : text_(fraction) {
    std::ranges::replace(text_, ',', '.');
    value_ = std::strtod(text_.c_str(), nullptr);
    const auto point = text_.find('.');
    step_ = point == std::string::npos ? 1 : std::pow(10.0, 1.0 + point - text_.size());
  }

  double value() const { return value_; }
  double step() const { return step_; }
  /// The slack lets a tie go either way, and a near tie too, as it may for a program that divides doubles.
  bool rounds(double exact) const { return std::abs(value_ - exact) <= step_ / 2 + 1e-15 * exact; }

 private:
  std::string text_;
  double value_ = 0;
  double step_ = 1;
};

std::string slip_in_fraction(const Printed& printed, Tally tally, std::optional<std::uint64_t> other_wins) {
  const auto wins = static_cast<double>(tally.wins);
  const auto games = static_cast<double>(tally.games);
  if (tally.wins == 0) return tr("the fraction and the count come from different games");
  if (printed.value() == 0) return tr("this looks like integer division");
  if (printed.rounds(100 * wins / games)) return tr("this is a percentage");
  if (other_wins && printed.rounds(static_cast<double>(*other_wins) / games))
    return tr("the two fractions are swapped");
  if (other_wins && printed.rounds(wins / static_cast<double>(tally.wins + *other_wins))) {
    return tr("wrong denominator: it divides by the wins of both strategies");
  }
  if (std::abs(printed.value() - wins / games) < printed.step())
    return tr("the last decimal is cut off or badly rounded");
  const double divisor = std::round(wins / printed.value());
  if (divisor >= 1 && divisor < 1e18 && printed.rounds(wins / divisor)) {
    return tr("wrong denominator: it divides by {divisor:.0f}", divisor);
  }
  return tr("look for a wrong denominator, or a fraction and a count from different games");
}

void mark_fraction(const Result& result, const Result& other, std::uint64_t games, Marks& marks) {
  if (!result.wins || result.fraction.empty()) return;
  const Tally tally{*result.wins, games};
  const Printed printed(result.fraction);
  const bool lost_to_division = printed.value() == 0 && printed.step() == 1 && tally.wins > 0;
  if (printed.rounds(*tally.rate()) && !lost_to_division) return;
  marks.fail(*result.line,
             tr("the fraction {fraction} does not match {wins} of {games}, which is {right_fraction}; {likely_bug}",
                quote(result.fraction), tally.wins, games, transcripts::seven_decimals(tally),
                slip_in_fraction(printed, tally, other.wins)));
}

/// Then there is no count left to judge.
void mark_total_as_wins(Result& result, std::uint64_t games, Marks& marks) {
  if (result.wins != games || result.fraction.empty()) return;
  const double share = Printed(result.fraction).value();
  if (share <= 0 || share >= 1) return;
  marks.fail(*result.line, tr("the total, {games}, is printed in place of the wins, which the fraction puts at {wins}",
                              games, std::llround(share * static_cast<double>(games))));
  result.wins.reset();
}

using Wording = std::string (*)(std::string_view fraction, std::string_view wins);

void mark_format(const Run& run, const Result& result, Wording wording, std::uint64_t games, Marks& marks) {
  const std::string wins = result.wins ? std::to_string(*result.wins) : "N";
  const auto fraction = result.wins && games > 0 ? transcripts::seven_decimals({*result.wins, games}) : "0.NNNNNNN";
  if (result.line == nullptr) {
    marks.fail_format(run.output.back(), tr("the report lacks the line {line}", visible(wording(fraction, wins))));
  } else if (!result.wins || !has_seven_decimals(result.fraction) ||
             !marks.accepts(*result.line, wording(result.fraction, wins))) {
    marks.misworded(*result.line, wording(fraction, wins));
  }
  if (!result.wins) marks.counts_ok = false;
}

/// Returns the number of games, or 0 if there is none to judge the counts by.
std::uint64_t mark_total(const Run& run, std::uint64_t typed, Marks& marks) {
  const Line* line = run.find(Kind::total);
  if (line == nullptr) {
    const auto expected = transcripts::total_line(typed > 0 ? std::to_string(typed) : "N");
    marks.fail_format(run.output.front(), tr("the report lacks the line {line}", visible(expected)));
    if (typed == 0) marks.counts_ok = false;
    return typed;
  }
  const auto number = numbers_in(line->text).front();
  const std::uint64_t games = count_in(number).value_or(0);
  if (games == 0 || games > transcripts::limit) {
    if (!run.typed || typed > 0)
      marks.fail(*line, tr("{number} is not a number of games from 1 to 10^15", quote(number)));
    return 0;
  }
  if (typed > 0 && typed != games)
    marks.fail(*line, trn("it reports {games} game, but {typed} was typed",
                          "it reports {games} games, but {typed} was typed", games, games, typed));
  if (const auto expected = transcripts::total_line(std::to_string(games)); line->text != expected) {
    marks.misworded(*line, expected);
  }
  return games;
}

/// Judges the counts of one report.
struct Luck {
  Result switched;
  Result stayed;
  std::uint64_t games = 0;
  double false_alarms = 0;

  bool fits(const Result& result, double chance) const {
    return result.wins && is_plausible({*result.wins, games}, chance, false_alarms / 2);
  }

  std::string likely_bug(const Result& result, bool switching) const {
    if (*result.wins > games) return tr("that is more wins than games: is a counter shared, or never reset?");
    if (*result.wins == 0 || *result.wins == games) return tr("every game ended alike: is each one drawn afresh?");
    if (fits(switched, stay_chance) && fits(stayed, switch_chance)) return tr("the strategies look swapped");
    if (fits(switched, switch_chance / 2) && fits(stayed, stay_chance / 2)) {
      return tr("wrong denominator: each strategy seems to have played half of the games");
    }
    if (fits(result, 0.5)) {
      return switching ? tr("about 1/2 means that the host may open the car or the player's door, or that the player "
                            "picks again at random")
                       : tr("about 1/2 means that the player picks again, or that there are only two doors");
    }
    if (switching && fits(result, stay_chance))
      return tr("about 1/3 means no real switch, or a host who may open the car");
    if (!switching && fits(result, switch_chance)) return tr("about 2/3 means that this player switches too");
    return tr("check how the car, the pick and the host's door are drawn");
  }

  void mark(const Result& result, bool switching, Marks& marks) const {
    const double chance = switching ? switch_chance : stay_chance;
    if (!result.wins || fits(result, chance)) return;
    const std::string played = trn("{count} game", "{count} games", games);
    const std::string bug = likely_bug(result, switching);
    marks.fail(*result.line,
               switching ? tr("{wins} of {games} is not plausible for switching, which wins 2/3 of games; {likely_bug}",
                              *result.wins, played, bug)
                         : tr("{wins} of {games} is not plausible for staying, which wins 1/3 of games; {likely_bug}",
                              *result.wins, played, bug));
  }

  void warn(Marks& marks) const {
    if (!fits(switched, switch_chance) || !fits(stayed, stay_chance)) return;
    // The commonest bug wins half of its games, and luck may well add two standard deviations to that.
    const auto lucky_half = static_cast<std::uint64_t>(static_cast<double>(games) / 2 + 2 * spread_of_wins(games, 0.5));
    if (3 * lucky_half >= 2 * games || is_plausible({lucky_half, games}, switch_chance, false_alarms / 2)) {
      marks.warn(*switched.line,
                 trn("a run of {count} game is too short to tell 2/3 from 1/2; ask for 1,000 or more",
                     "a run of {count} games is too short to tell 2/3 from 1/2; ask for 1,000 or more", games));
    }
    const auto miss = [&](const Result& result, double chance) {
      return std::abs(static_cast<double>(*result.wins) - static_cast<double>(games) * chance);
    };
    // Close to its mean a count is equally likely to be any of about this many values.
    const double values = spread_of_wins(games, stay_chance) * std::sqrt(2 * std::numbers::pi);
    const double worst = std::max(miss(switched, switch_chance), miss(stayed, stay_chance));
    const double as_close = std::pow((2 * worst + 1) / values, 2);
    if (as_close < (worst < 1 ? 1e-2 : 1e-4)) {
      marks.warn(*switched.line,
                 tr("the counts are too perfect to be random; were they calculated instead of played?"));
    }
    if (*switched.wins + *stayed.wins == games && games >= 30) {
      marks.warn(*stayed.line, tr("the counts add up exactly to the total, as if one set was played, not two; luck "
                                  "does that about 1 time in {odds}",
                                  with_separators(std::llround(values * std::numbers::sqrt2))));
    }
  }
};

}  // namespace

void mark_games(const Run& run, std::uint64_t typed, double false_alarms, Marks& marks) {
  const std::uint64_t games = mark_total(run, typed, marks);
  Result switched = result_in(run.find(Kind::switch_wins));
  Result stayed = result_in(run.find(Kind::stay_wins));
  if (!std::ranges::is_sorted(run.output, {}, &Line::kind)) {
    // Translators: the quoted words start the lines that the exercise prints, which are always English.
    marks.fail_format(run.output.front(),
                      tr("the lines are out of order: 'Out of' comes first, then 'Always', then 'Never'"));
  }
  mark_format(run, switched, transcripts::switch_line, games, marks);
  mark_format(run, stayed, transcripts::stay_line, games, marks);
  if (games == 0) return;
  mark_total_as_wins(switched, games, marks);
  mark_total_as_wins(stayed, games, marks);
  mark_fraction(switched, stayed, games, marks);
  mark_fraction(stayed, switched, games, marks);
  const Luck luck{switched, stayed, games, false_alarms};
  luck.mark(switched, true, marks);
  luck.mark(stayed, false, marks);
  luck.warn(marks);
}

}  // namespace monty::homework
