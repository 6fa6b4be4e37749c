#include "topics/dice/view/table.h"

#include <fmt/core.h>

#include "activities/simulate/heaps.h"
#include "core/messages.h"
#include "core/text.h"
#include "stage/props/die.h"
#include "stage/props/felt.h"
#include "stage/props/furniture.h"
#include "stage/set.h"

namespace monty::staged::dice {
namespace {

/// More dice than this are too small for their sides to show.
constexpr int most_solid = 16;
constexpr double release = 0.24;

/// It is lifted and shaken, tipped out, and stood down again.
void draw_cup(Canvas& canvas, Rect cup, double progress, bool is_hovered) {
  const double tipped = eased(progress, 0.15, release) - eased(progress, 0.42, 0.62);
  const double lifted = eased(progress, 0, 0.06) - eased(progress, 0.5, 0.66);
  const double shake = std::sin(progress * 130) * 0.2 * bounced(progress, 0, 0.18);
  draw_shadow(canvas, cup.at(0.56, 0.94), cup.width * (1.2 - 0.3 * lifted));
  canvas.sprite(Sprite::built_in("dice-cup"), cup.moved({0, -cup.height * 0.22 * lifted}),
                {.scale = is_hovered ? 1.05 : 1, .angle = shake + 1.9 * tipped});
}

/// A die that leaves the cup's mouth when `flown` is 0, and after three ever lower bounces lies still at 1.
DiePose in_flight(DiePose rest, Point mouth, double flown) {
  const double left = std::pow(1 - flown, 2.2);
  const double drop = std::max(0.0, 1 - std::pow(flown / 0.2, 2));
  rest.lift = rest.size * (0.5 * drop + 0.4 * bounced(flown, 0.2, 0.5) + 0.13 * bounced(flown, 0.5, 0.72) +
                           0.03 * bounced(flown, 0.72, 0.85));
  rest.spot = between(rest.spot, mouth + Point{0, rest.size / 2}, left);
  rest.scale = 0.5 + 0.5 * eased(flown, 0, 0.25);
  rest.tumble = 9 * left;
  rest.yaw += 2 * left;
  return rest;
}

void draw_chip(Canvas& canvas, Rect chip, int number) {
  const Colour paint = paint_or(canvas, ruby, canvas.theme().line);
  canvas.fill(chip, mixed(paint, rgb(0x200000), 0.5), 2.5);
  chip.cut_bottom(std::min(1.1, chip.height / 4));
  canvas.fill(chip.inset(0.6, 0), paint, 2);
  // The spots on its edge are where it happened to be turned.
  for (const double spot : {0.27, 0.73}) {
    const Point middle = chip.at(spot + 0.12 * untidiness(number), 0.5);
    canvas.fill(Rect::around(middle, chip.width * 0.13, chip.height), ivory);
  }
}

void draw_stack(Canvas& canvas, Rect lowest, double chips, int stack) {
  if (chips <= 0) return;
  if (lowest.width < 11) {
    const double height = chips * lowest.height;
    return canvas.fill({lowest.x, lowest.bottom() - height, lowest.width, height},
                       paint_or(canvas, mixed(ruby, ivory, 0.25), canvas.theme().line));
  }
  draw_shadow(canvas, lowest.at(0.55, 1), lowest.width * 1.35);
  for (int chip = 0; chip < chips; ++chip) {
    Rect place = lowest.moved({lowest.width * 0.03 * untidiness(stack * 100 + chip + 50), -chip * lowest.height});
    // The top one is as thin as it must be for the height to be true.
    draw_chip(canvas, place.cut_bottom(lowest.height * std::min(1.0, chips - chip)), stack * 100 + chip);
  }
}

/// "3 + 4 = 7", or for many dice "Sum: 70".
std::string sum_text(const Trial& trial) {
  if (trial.size() == 1 || trial.size() > 6) return tr("Sum: {sum}", trial.outcome.whole);
  std::vector<std::string> faces;
  faces.reserve(trial.draws.size());
  for (const python::Datum& face : trial.draws) faces.push_back(face.text());
  return fmt::format("{} = {}", join(faces, " + "), trial.outcome.whole);
}

}  // namespace

void draw_roll(Canvas& canvas, Rect felt, Rules rules, const Moment& moment) {
  const Trial* trial = moment.trial();
  const double progress = trial == nullptr ? 1 : moment.progress();
  felt = felt.limited(560, 330);
  const Rect plate = felt.cut_bottom(moment.is_vote ? 0 : std::clamp(felt.height * 0.17, 22.0, 44.0), 4);
  const Rect cup = felt.cut_left(std::min(felt.width * 0.28, felt.height * 0.62), 6)
                       .inset(felt.width * 0.02, felt.height * 0.1)
                       .fitted(Sprite::built_in("dice-cup").aspect());

  const Grid grid = Grid::packing(rules.dice, 1, felt.limited(felt.width, felt.height * 0.94), 1);
  const double cell = grid.cell(0).width;
  const double size = std::min(cell * 0.86, cup.height * 0.95);
  for (int at = 0; at < rules.dice; ++at) {
    const std::uint64_t turn = ((trial == nullptr ? 0 : trial->index + 1) * 128 + at) * 3;
    // Before the first roll they lie with their highest faces up.
    const Die die{rules.sides, trial == nullptr ? rules.sides : trial->number(at), rules.dice == 2 && at == 1};
    const Point slack{(cell - size) / 2, (cell - size + (grid.rows == 1 ? (felt.height - cell) * 0.5 : 0)) / 2};
    const DiePose rest{
        .spot = grid.cell(at).centre() + Point{slack.x * untidiness(turn), slack.y * untidiness(turn + 1)},
        .size = size,
        .yaw = 0.7 * untidiness(turn + 2)};
    // The furthest is out first.
    const double start = release + 0.06 * (rules.dice - 1 - at) / rules.dice;
    if (progress < start) continue;
    const DiePose pose = in_flight(rest, cup.at(0.7, 0.35), std::min(1.0, (progress - start) / (standstill - 0.3)));
    if (rules.dice <= most_solid && size >= 22) {
      draw_die(canvas, die, pose);
    } else {
      draw_face(canvas, die, Rect::around(pose.spot - Point{0, pose.lift}, size, size));
    }
  }

  const bool may_roll = !moment.view.is_figure && !moment.is_vote && !moment.is_running && moment.done < moment.total;
  const Rect grip = Rect::around(cup.centre(), std::max(cup.width, fingertip), std::max(cup.height, fingertip));
  draw_cup(canvas, cup, progress, may_roll && canvas.offer(grip, "step", tr("Shake the cup")));
  if (trial != nullptr && progress >= standstill) draw_nameplate(canvas, sum_text(*trial), plate);
}

void draw_chips(Canvas& canvas, Rect felt, Rules rules, const Moment& moment) {
  const Colour ink = felt_ink(canvas.theme());
  felt = felt.inset(4, 0).limited(rules.sums() * 76.0, felt.height);
  const Rect key = felt.cut_top(18, 22);
  const Rect numbers = felt.cut_bottom(is_compact(canvas) ? 18 : 26, 4);
  const double slot = felt.width / rules.sums();
  const double thickness = std::clamp(slot * 0.24, std::min(8.0, felt.height / 16), 10.0);
  const Heaps heaps(moment, rules.dice, rules.highest(), felt.height / thickness);

  const Trial* trial = moment.trial();
  const double progress = moment.progress();
  std::optional<int> latest;
  if (trial != nullptr && progress >= standstill && (moment.is_close_up || !moment.is_running))
    latest = static_cast<int>(trial->outcome.whole);
  canvas.line(felt.at(0, 1) + Point{0, 1}, felt.at(1, 1) + Point{0, 1}, 1.2, faded(ink, 0.5));
  number_columns(canvas, numbers, rules.dice, rules.sums(), ink, latest);
  for (int stack = 0; stack < heaps.size(); ++stack) {
    const Rect lowest = felt.column(stack, heaps.size()).inset(slot * 0.1, 0).cut_bottom(thickness);
    draw_stack(canvas, lowest, heaps.pieces(stack), stack);
    if (latest != rules.dice + stack || progress >= 1) continue;
    const double fallen = std::min(1.0, (progress - standstill) / 0.16);
    const double height = std::lerp(felt.height, heaps.pieces(stack) * thickness, fallen * fallen);
    draw_chip(canvas, lowest.moved({0, -height - thickness * bounced(progress, 0.9, 0.98)}), stack);
  }
  draw_heap_marks(canvas, felt, heaps, {thickness, 1, ink, paint_or(canvas, lamplight, ink)});
  std::string words =
      slot * 0.8 < 11
          ? tr("How often each sum came")
          : worth_of_a_piece(heaps, {translatable("Each chip is one roll"), translatable("Each chip is about one roll"),
                                     translatable("Each chip is about {number} rolls")});
  if (moment.exact != nullptr) words = fmt::format("{} · {}", words, tr("lines are exact"));
  label(canvas, words, Rect::around(key.centre(), std::max(key.width, 240.0), key.height),
        {14, faded(ink, 0.9), Weight::regular, Align::centre});
}

}  // namespace monty::staged::dice
