// The stage of streaks: coins are tossed into a row, and its longest run is marked.
#include "activities/staged/stage.h"

#include <array>

#include "activities/pool/usual_events.h"
#include "activities/simulate/outcomes.h"
#include "activities/staged/dial.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "draw/charts/bars.h"
#include "stage/cue.h"
#include "stage/props/coin.h"
#include "stage/props/furniture.h"
#include "topics/streaks/view/shelves.h"
#include "topics/streaks/view/tray.h"

namespace monty::staged {
namespace streaks {
namespace {

constexpr std::array<Dial, 1> dials{{{"TOSSES", translatable("Tosses"), 5, 200, 5}}};

/// In the progress of a trial: how long a coin is in the air, and when the last has landed.
constexpr double flight = 0.16;
constexpr double all_down = 0.72;

class StreaksStage : public Stage {
 public:
  using Stage::Stage;

  Heading question() const override {
    return {trn("In {tosses}, will one face come {count} time in a row?",
                "In {tosses}, will one face come {count} times in a row?", asked_, tosses()),
            rule()};
  }

  std::optional<int> right_answer(const python::Solution& exact) const override {
    const double chance = chance_of_run(exact, asked_).value();
    return chance < 0.4 ? 0 : chance > 0.6 ? 2 : 1;
  }

  Heading heading(const Moment& moment) const override {
    Tally reached{0, moment.seen.counted};
    for (const auto& [longest, count] : moment.seen.listed) reached.wins += longest.whole >= asked_ ? count : 0;
    const std::string so_far = trn("{rows} of {count} row had a run of {length} or more: {share}",
                                   "{rows} of {count} rows had a run of {length} or more: {share}", reached.games,
                                   with_separators(reached.wins), asked_, percent(reached, 1));
    if (moment.is_answered()) return {answer(*moment.exact), so_far};
    if (!moment.is_close_up) return {so_far, rule()};
    const Trial& trial = *moment.trial();
    const std::string number = with_separators(trial.index + 1);
    return {moment.progress() < all_down
                ? tr("Row {number}: the coins are in the air", number)
                : tr("The longest run in row {number} is {length}", number, trial.outcome.whole),
            rule()};
  }

  void draw(Canvas& canvas, Rect area, const Moment& moment) const override {
    if (is_low(canvas)) {
      draw_set(canvas, area.cut_left(area.width * 0.52, 6), moment);
      return draw_data(canvas, area, moment);
    }
    draw_set(canvas, area.cut_top(area.height * (tosses_ > 30 || is_narrow(canvas) ? 0.58 : 0.5), 6), moment);
    draw_data(canvas, area.limited(760, area.height), moment);
  }

  void draw_set(Canvas& canvas, Rect area, const Moment& moment) const override {
    Rect velvet = draw_tray(canvas, area);
    const Rect plate = draw_controls(canvas, velvet, moment);
    const Grid grid = lay_coins(tosses_, velvet);
    const std::string row = moment.trial() == nullptr ? "" : row_of(*moment.trial());
    const auto landed = [&](int coin) {
      const double start = (all_down - flight) * coin / tosses_;
      return row.empty() ? 0 : part_of(moment.progress(), start, start + flight);
    };
    int down = 0;
    while (down < tosses_ && landed(down) == 1) ++down;
    for (int coin = down; coin < tosses_; ++coin) draw_hollow(canvas, grid.cell(coin));
    const Streak longest = longest_run(std::string_view(row).substr(0, down));
    draw_ribbon(canvas, grid, longest, longest_colour(canvas));
    for (int coin = 0; coin < tosses_ && landed(coin) > 0; ++coin)
      draw_tossed_coin(canvas, grid.cell(coin), row[coin], landed(coin));
    draw_nameplate(canvas, down > 0 ? longest_text(row, longest) : tosses(), plate);
  }

  void draw_data(Canvas& canvas, Rect area, const Moment& moment) const override {
    label(canvas, tr("the longest run of a row"), area.cut_bottom(16), {13.5, canvas.theme().muted, {}, Align::centre});
    Histogram histogram = program::histogram_of(moment.seen, moment.exact);
    histogram.mean.reset();
    // The tail goes on to a run of every coin, and would take most of the room.
    auto& bars = histogram.columns;
    while (histogram.ends && bars.size() > 1 && bars.back().count == 0 && bars.back().chance < 0.001) {
      bars.pop_back();
      histogram.ends->high -= 1;
    }
    draw_bars(canvas, area, histogram);
  }

  std::vector<std::pair<Cue, double>> cues(const Trial& /*trial*/) const override {
    return {{Cue::tap, flight}, {Cue::tap, 0.35}, {Cue::tap, 0.53}, {Cue::chime, all_down}};
  }

  Heading step_heading(const Step& step) const override {
    if (step.number == 1) {
      const std::size_t runs = runs_of(example()).size();
      return {trn("This typical row falls into {count} run", "This typical row falls into {count} runs", runs),
              tr("Each toss ends the run so far or adds to it, with even chances. The coin has no memory.")};
    }
    if (step.number == 2) {
      return {tr("Runs one coin longer are about half as common"),
              tr("But a row has many runs, so the halving goes a long way before none is left.")};
    }
    return {answer(step.exact), tr("Double the tosses, and the longest run grows by about one.")};
  }

  void draw_step(Canvas& canvas, Rect area, const Step& step) const override {
    draw_shelves(canvas, draw_tray(canvas, area), example(), asked_, step);
  }

  bool apply(const Move& move, Settings& settings) const override {
    return turn_dial(move, dials, "streaks", setup(), settings);
  }

 private:
  // Translators: a run is a streak of one face.
  static std::string rule() { return tr("A fair coin. A run may be of heads or of tails."); }

  std::string tosses() const { return trn("{count} toss", "{count} tosses", tosses_); }

  static std::string longest_text(std::string_view row, Streak run) {
    return row.at(run.start) == 'H' ? trn("Longest run: {count} head", "Longest run: {count} heads", run.length)
                                    : trn("Longest run: {count} tail", "Longest run: {count} tails", run.length);
  }

  std::string answer(const python::Solution& exact) const {
    return trn("The chance of a run of {length} or more in {count} toss is {chance}",
               "The chance of a run of {length} or more in {count} tosses is {chance}", tosses_, asked_,
               percent(chance_of_run(exact, asked_)));
  }

  const std::string& example() const {
    if (example_.empty()) example_ = typical_row(setup().program, tosses_);
    return example_;
  }

  /// Cuts their room from the velvet, and returns that for the nameplate.
  Rect draw_controls(Canvas& canvas, Rect& velvet, const Moment& moment) const {
    const bool is_wide = velvet.width > 640;
    const double plate = is_compact(canvas) ? 22 : 30;
    if (moment.view.is_figure || velvet.height < (is_wide ? 84 : 130)) return velvet.cut_bottom(plate, 4);
    Rect strip = velvet.cut_bottom(fingertip, 2);
    const double width = is_wide ? 200 : strip.width / 2 - 8;
    draw_dial(canvas, strip.cut_left(width), dials[0], setup(), tray_ink(canvas));
    const Rect place = strip.cut_right(width).limited(width, is_compact(canvas) ? fingertip : 36);
    if (!moment.view.in_lesson)
      button(canvas, {tr("Fake a row"), with_argument(lab_move::go, "streaks-row"), canvas.theme().accent, false},
             place);
    return is_wide ? strip.limited(strip.width - 16, plate) : velvet.cut_bottom(plate, 4);
  }

  int tosses_ = setup().whole("TOSSES");
  int asked_ = length_in_question(setup());
  mutable std::string example_;
};

Settings unstated_rules(const SceneKind& kind, const Setup& setup) {
  return {{std::string(run_length.name), std::to_string(kind.table != nullptr ? long_run : length_in_question(setup))}};
}

}  // namespace
}  // namespace streaks

StageKind streaks_stage() {
  return {.rules = {&streaks::run_length, &usual_events},
          .unstated_rules = streaks::unstated_rules,
          .starting_rules = {{std::string(streaks::run_length.name), std::to_string(streaks::long_run)}},
          .steps = 3,
          .step_seconds = 2.2,
          .trial_seconds = 3.4,
          .make = construct_stage<streaks::StreaksStage>};
}

}  // namespace monty::staged
