// The stage of galton: balls bounce down a wooden board and pile up.
#include "activities/staged/stage.h"

#include <array>

#include "activities/simulate/heaps.h"
#include "activities/staged/dial.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "stage/cue.h"
#include "stage/props/furniture.h"
#include "topics/galton/view/board.h"
#include "topics/galton/view/paths.h"

namespace monty::staged {
namespace galton {
namespace {

constexpr std::array<Dial, 2> dials{
    // Translators: the rows of pegs, and the chance that a ball goes right at each.
    {{"ROWS", translatable("Rows"), 1, 24}, {"RIGHT", translatable("Lean right"), 0, 1, 0.01}}};

class GaltonStage : public Stage {
 public:
  using Stage::Stage;

  Heading question() const override {
    return {trn("Balls fall through {count} row of pegs. Where will most of them land?",
                "Balls fall through {count} rows of pegs. Where will most of them land?", rows_),
            rule()};
  }

  std::optional<int> right_answer(const python::Solution& /*exact*/) const override {
    if (piles_in_middle(rows_, right_)) return 1;
    return right_ < 0.5 ? 0 : right_ > 0.5 ? 2 : 3;
  }

  Heading heading(const Moment& moment) const override {
    const std::uint64_t balls = moment.seen.counted;
    const double mean = moment.seen.mean.value_or(0);
    if (moment.is_answered()) {
      return {answer(*moment.exact),
              trn("{count} ball went right {mean:.2f} times on average. The exact mean is {exact:.4g}.",
                  "{count} balls went right {mean:.2f} times on average. The exact mean is {exact:.4g}.", balls, mean,
                  rows_ * right_)};
    }
    if (!moment.is_close_up) {
      return {trn("{count} ball went right {mean:.2f} times on average",
                  "{count} balls went right {mean:.2f} times on average", balls, mean),
              rule()};
    }
    const Trial& trial = *moment.trial();
    const std::string number = with_separators(trial.index + 1);
    if (moment.progress() < strike(rows_, rows_)) return {tr("Ball {number} is on its way", number), rule()};
    return {trn("Ball {number} went right {count} time, and lands in bin {count}",
                "Ball {number} went right {count} times, and lands in bin {count}", trial.outcome.whole, number),
            rule()};
  }

  void draw(Canvas& canvas, Rect area, const Moment& moment) const override { draw_set(canvas, area, moment); }

  void draw_set(Canvas& canvas, Rect area, const Moment& moment) const override {
    const Rect lining = draw_case(canvas, area, board_aspect, board_colour(canvas));
    const Board board(lining, rows_, moment.is_vote ? 0.2 : 0.4);
    const std::string worth = draw_balls(canvas, board, right_, moment);

    // The corners beside the triangle of pegs are free.
    Rect corners = lining.inset(8);
    const double width = std::clamp(corners.width * 0.33, 84.0, 180.0);
    if (!moment.view.is_figure && corners.height > 110 && corners.width > 2 * width) {
      Rect row = corners.cut_top(fingertip, 4);
      draw_dial(canvas, row.cut_left(width), dials[0], setup(), board_ink(canvas));
      draw_dial(canvas, row.cut_right(width), dials[1], setup(), board_ink(canvas));
    }
    Rect notes = corners.cut_top(is_narrow(canvas) ? 48 : 36);
    if (notes.bottom() > board.bins.y - 8) return;
    const double note_width = corners.width * (moment.view.is_figure ? 0.3 : 0.24);
    const TextStyle style{is_compact(canvas) ? 12.0 : 14.0, board_ink(canvas), Weight::regular, Align::centre};
    paragraph(canvas, worth, notes.cut_left(note_width), style);
    if (moment.exact != nullptr)
      paragraph(canvas, tr("Lines mark the exact chances"), notes.cut_right(note_width), style);
  }

  std::vector<std::pair<Cue, double>> cues(const Trial& /*trial*/) const override {
    std::vector<std::pair<Cue, double>> taps;
    for (int row = 0; row < rows_; row += rows_ / 13 + 1) taps.emplace_back(Cue::tap, strike(row, rows_));
    return taps;
  }

  Heading step_heading(const Step& step) const override {
    const auto& [likely, chance] = likeliest(step.exact);
    const int bin = static_cast<int>(likely.whole);
    const std::string all = count_text(std::ldexp(1, rows_));
    const double paths = paths_to(rows_, bin);
    if (step.number == 1) {
      return {trn("Left or right, in {count} row: there are {paths} paths",
                  "Left or right, in {count} rows: there are {paths} paths", rows_, all),
              right_ == 0.5 ? tr("Each row doubles their number, and every path is as likely as any other.")
                            : tr("Each row doubles their number. Paths with as many rights are equally likely.")};
    }
    if (step.number == 2) {
      return {tr("Count the paths to each peg: add the two above it"),
              rows_ == 1 ? tr("One path leads to each edge. Add rows, and more will lead to the middle.")
                         : tr("One path leads to each edge, and more to the middle. This is Pascal's triangle.")};
    }
    if (right_ == 0.5) {
      return {tr("Bin {bin} gets {paths} of the {all} paths: {chance}", bin, count_text(paths), all, percent(chance)),
              tr("A bin's chance is its share of the paths, and with many rows that makes a bell.")};
    }
    return {paths == 1 ? tr("One path leads to bin {bin}, and its chance is {chance}", bin, percent(chance))
                       : tr("Bin {bin} gets {paths} of the paths, each with a chance of {each}: {chance} in all", bin,
                            count_text(paths), chance_as_decimal(chance.value() / paths, 3), percent(chance)),
            tr("For a path's chance, multiply {right} for each right and {left} for each left.",
               chance_as_decimal(right_, 6), chance_as_decimal(1 - right_, 6))};
  }

  void draw_step(Canvas& canvas, Rect area, const Step& step) const override {
    draw_paths(canvas, draw_case(canvas, area, board_aspect, board_colour(canvas)), rows_, right_,
               static_cast<int>(likeliest(step.exact).value.whole), step);
  }

  bool apply(const Move& move, Settings& settings) const override {
    return turn_dial(move, dials, "galton", setup(), settings);
  }

 private:
  static std::string answer(const python::Solution& exact) {
    const auto& [bin, chance] = likeliest(exact);
    if (exact.chance_of(python::Datum::of_whole(bin.whole + 1)) == chance) {
      return tr("The likeliest bins are {lower} and {higher}, each with a chance of {chance}", bin.whole, bin.whole + 1,
                percent(chance));
    }
    return tr("The likeliest bin is {bin}, with a chance of {chance}", bin.whole, percent(chance));
  }

  std::string rule() const {
    return right_ == 0.5 ? tr("At each peg a ball is as likely to go left as right")
                         : tr("At each peg a ball goes right with a chance of {chance}", precise_percent(right_));
  }

  int rows_ = setup().whole("ROWS");
  double right_ = setup().real("RIGHT");
};

}  // namespace
}  // namespace galton

StageKind galton_stage() {
  return {.steps = 3, .step_seconds = 2.4, .trial_seconds = 3.4, .make = construct_stage<galton::GaltonStage>};
}

}  // namespace monty::staged
