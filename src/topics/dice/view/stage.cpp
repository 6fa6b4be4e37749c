// The stage of dice: they roll on felt, and each sum wins a chip.
#include "activities/staged/stage.h"

#include <array>

#include "activities/simulate/outcomes.h"
#include "activities/staged/dial.h"
#include "activities/staged/subject.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "draw/charts/bars.h"
#include "stage/cue.h"
#include "stage/props/felt.h"
#include "stage/stage.h"
#include "topics/dice/view/cases.h"

namespace monty::staged {
namespace dice {
namespace {

constexpr std::array<Dial, 2> dials{{{"DICE", translatable("Dice"), 1, 12}, {"SIDES", translatable("Sides"), 2, 20}}};

class DiceStage : public Stage {
 public:
  using Stage::Stage;

  Heading question() const override {
    return {rules_.dice == 1 ? tr("Roll one die. Which numbers come up most often?")
                             : trn("Roll {count} die and add them up. Which sums come up most often?",
                                   "Roll {count} dice and add them up. Which sums come up most often?", rules_.dice),
            rule()};
  }

  std::optional<int> right_answer(const python::Solution& /*exact*/) const override { return rules_.dice == 1 ? 3 : 1; }

  Heading heading(const Moment& moment) const override {
    if (moment.is_answered()) return {answer(*moment.exact), commonest(moment)};
    if (!moment.is_close_up) return {commonest(moment), rule()};
    const Trial& trial = *moment.trial();
    const std::string number = with_separators(trial.index + 1);
    return {moment.progress() < standstill ? tr("Roll {number} is on its way", number)
                                           : tr("Roll {number} makes {sum}", number, trial.outcome.whole),
            rule()};
  }

  void draw(Canvas& canvas, Rect area, const Moment& moment) const override {
    if (!has_chips()) return Stage::draw(canvas, area, moment);
    Rect felt = draw_felt(canvas, area);
    draw_dice(canvas, cut_first_part(canvas, felt, 0.42, 0.5), moment);
    draw_chips(canvas, felt, rules_, moment);
  }

  void draw_set(Canvas& canvas, Rect area, const Moment& moment) const override {
    draw_dice(canvas, draw_felt(canvas, area), moment);
  }

  void draw_data(Canvas& canvas, Rect area, const Moment& moment) const override {
    if (has_chips()) return draw_chips(canvas, draw_felt(canvas, area), rules_, moment);
    Histogram histogram = program::histogram_of(moment.seen, moment.exact);
    histogram.bin_note = translatable_plural("Each bar gathers {count} sum", "Each bar gathers {count} sums");
    draw_bars(canvas, area, histogram);
  }

  std::vector<std::pair<Cue, double>> cues(const Trial& /*trial*/) const override {
    return {{Cue::tap, strike}, {Cue::tap, 0.47}, {Cue::tap, 0.9}};
  }

  Heading step_heading(const Step& step) const override {
    const int sum = middle_sum(rules_);
    const Fraction chance = step.exact.chance_of(python::Datum::of_whole(sum));
    const auto cases = case_count(rules_);
    const std::uint64_t ways = cases ? *(chance * static_cast<std::int64_t>(*cases)).floor() : 0;

    if (step.number == 1) {
      return {cases ? trn("{count} die can fall in {ways}, all equally likely",
                          "{count} dice can fall in {ways}, all equally likely", rules_.dice,
                          trn("{count} way", "{count} ways", *cases))
                    : trn("All the ways in which {count} die can fall are equally likely",
                          "All the ways in which {count} dice can fall are equally likely", rules_.dice),
              rules_.dice == 1     ? tr("No face is favoured.")
              : !has_table(rules_) ? tr("They are too many to lay out, so each bar gathers those of one sum.")
              : rules_.dice == 2
                  ? tr("A white 1 with a red 2 is one case. A white 2 with a red 1 is another.")
                  : tr("A row is one face of the last die. Its bars count the ways to each sum of the others.")};
    }
    if (step.number == 2) {
      return {rules_.dice == 1 ? tr("Each number is made in just one way")
              : cases          ? trn("{count} way makes {sum}, but only one makes {lowest}",
                                     "{count} ways make {sum}, but only one makes {lowest}", ways, sum, rules_.dice)
                               : tr("Very many ways make {sum}, but only one makes {lowest}", sum, rules_.dice),
              rules_.dice == 1
                  ? tr("Add a second die, and that changes.")
                  : tr("A middle sum can mix low faces with high ones. The lowest needs a 1 on every die.")};
    }
    if (rules_.dice == 1) return {answer(step.exact), tr("Each has one way, so the bars are level.")};
    return {cases ? trn("The sum is {sum} in {ways} of the {count} way: {chance}",
                        "The sum is {sum} in {ways} of the {count} ways: {chance}", *cases, sum, with_separators(ways),
                        chance_text(chance))
                  : tr("The sum is {sum} in {share} of all the ways", sum, chance_text(chance)),
            tr("Sort the ways by their sums, and they build the bars.")};
  }

  void draw_step(Canvas& canvas, Rect area, const Step& step) const override {
    draw_cases(canvas, draw_felt(canvas, area), rules_, step);
  }

  bool apply(const Move& move, Settings& settings) const override {
    return turn_dial(move, dials, "dice", setup(), settings);
  }

 private:
  /// A run counts each sum only while they are this few.
  bool has_chips() const { return rules_.sums() <= program::Digest::widest_row; }

  std::string rule() const {
    return rules_.dice == 1 ? trn("One fair die with {count} side", "One fair die with {count} sides", rules_.sides)
                            : trn("{count} fair die with {sides} each: the sum is from {count} to {highest}",
                                  "{count} fair dice with {sides} each: the sum is from {count} to {highest}",
                                  rules_.dice, trn("{count} side", "{count} sides", rules_.sides), rules_.highest());
  }

  std::string commonest(const Moment& moment) const {
    const program::Digest& seen = moment.seen;
    if (seen.counted == 0) return rule();

    if (seen.listed.empty())
      return trn("In {count} roll the mean sum was {mean:.2f}", "In {count} rolls the mean sum was {mean:.2f}",
                 seen.counted, seen.mean.value_or(0));
    const auto& [sum, count] = *std::ranges::max_element(seen.listed, {}, [](const auto& each) { return each.second; });
    return trn("In {count} roll, no sum came more often than {sum}: {share}",
               "In {count} rolls, no sum came more often than {sum}: {share}", seen.counted, sum.whole,
               percent(Tally{count, seen.counted}, 1));
  }

  std::string answer(const python::Solution& exact) const {
    const int sum = middle_sum(rules_);
    const std::string chance = chance_text(exact.chance_of(python::Datum::of_whole(sum)));
    if (rules_.dice == 1) return tr("Every number has the same chance: {chance}", chance);
    if (rules_.sums() % 2 == 1) return tr("The likeliest sum is {sum}, with a chance of {chance}", sum, chance);
    return tr("The likeliest sums are {lower} and {higher}, each with a chance of {chance}", sum, sum + 1, chance);
  }

  void draw_dice(Canvas& canvas, Rect felt, const Moment& moment) const {
    if (!moment.view.is_figure && felt.height > 125) {
      const Rect row = felt.cut_bottom(fingertip, is_compact(canvas) ? 0 : 10).limited(440, fingertip);
      for (int dial = 0; dial < 2; ++dial)
        draw_dial(canvas, row.column(dial, 2, 18), dials.at(dial), setup(), felt_ink(canvas.theme()));
    }
    draw_roll(canvas, felt, rules_, moment);
  }

  Rules rules_{setup().whole("DICE"), setup().whole("SIDES")};
};

}  // namespace
}  // namespace dice

StageKind dice_stage() {
  return {.steps = 3, .step_seconds = 2.2, .trial_seconds = 2.6, .make = construct_stage<dice::DiceStage>};
}

}  // namespace monty::staged
