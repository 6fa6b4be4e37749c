// Bertrand's boxes: they are shuffled, one comes forward, and its doors open one at a time.
#include "activities/staged/stage.h"

#include "activities/simulate/share_chart.h"
#include "activities/staged/subject.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "stage/cue.h"
#include "topics/boxes/view/cabinet.h"
#include "topics/boxes/view/reason.h"

namespace monty::staged::boxes {
namespace {

// When in a trial each thing is over.
constexpr double put_back = 0.1;
constexpr double shuffled = 0.34;
constexpr double brought_forward = 0.46;
constexpr double first_seen = 0.58;
constexpr double second_seen = 0.82;

/// So many trials leave a coin on a stack.
constexpr std::size_t most_stacked = 150;

std::string rule() { return tr("Pick a box at random, and open one of its two doors at random"); }

int box_of(const Trial& trial) { return trial.number(0); }
int coin_of(const Trial& trial) { return trial.number(1); }

void draw_contents(Canvas& canvas, const Room& room) {
  for (int box = 0; box < box_count; ++box) draw_cabinet(canvas, room.places[box], {.box = box});
}

void draw_before(Canvas& canvas, const Room& room) {
  draw_contents(canvas, room);
  int box = 0;
  // Translators: the coins in each of the three boxes.
  for (const std::string& name : {tr("two gold"), tr("one of each"), tr("two silver")})
    plate(canvas, name, room.under(box++).limited(room.cloth.width, 28));
}

/// On the floor in front of the table, as large as the room allows.
Rect front_place(const Room& room) {
  const Point foot = room.set.floor.at(0.5, 0.66);
  const double size = std::min(room.places[1].width * 1.75, (foot.y - room.places[1].y) * 0.92);
  return Rect::around(foot - Point{0, size / 2}, size, size);
}

/// The middle box, `forward` of the way to the front.
void draw_chosen(Canvas& canvas, const Room& room, const Trial& trial, double forward, double first, double second) {
  const Rect front = front_place(room);
  const Rect place = between(room.places[1], front, forward);
  Cabinet cabinet{.box = box_of(trial), .scale = place.width / front.width};
  cabinet.open[coin_of(trial)] = first;
  cabinet.open[1 - coin_of(trial)] = trial.counts() ? second : 0;
  if (forward == 1) draw_shadow(canvas, place.at(0.5, 0.95), place.width * 1.05);
  draw_cabinet(canvas, place, cabinet);
}

/// They look alike when shut, so which goes where is only for show. Whichever ends in the middle is the one drawn.
void draw_shuffle(Canvas& canvas, const Room& room, double time) {
  constexpr int swaps = 3;
  const int swap = std::min(static_cast<int>(time * swaps), swaps - 1);
  const double share = eased(time * swaps, swap, swap + 1);
  const int side = swap % 2 == 0 ? 0 : 2;
  const Point hop{0, -std::min(room.places[1].height * 0.2, room.places[1].y - room.set.wall.y) * bounced(share, 0, 1)};
  const Cabinet shut{.open = {0, 0}};
  draw_cabinet(canvas, room.places[2 - side], shut);
  draw_cabinet(canvas, between(room.places[1], room.places[side], share).moved(hop), shut);
  draw_cabinet(canvas, between(room.places[side], room.places[1], share), shut);
}

void draw_trial(Canvas& canvas, const Room& room, const Moment& moment) {
  const Trial& trial = *moment.trial();
  const double time = moment.progress();
  if (time < put_back && trial.index == 0) {
    const double open = 1 - eased(time, 0, put_back);
    for (int box = 0; box < box_count; ++box)
      draw_cabinet(canvas, room.places[box], {.box = box, .open = {open, open}});
    return;
  }
  if (time >= put_back && time < shuffled) return draw_shuffle(canvas, room, (time - put_back) / (shuffled - put_back));
  draw_beam(canvas, room.set, front_place(room).inset(front_place(room).width * 0.18, 0),
            eased(time, shuffled, first_seen));
  for (const int side : {0, 2}) draw_cabinet(canvas, room.places[side], {.open = {0, 0}});
  if (time < put_back) {
    const double left = 1 - eased(time, 0, put_back);
    return draw_chosen(canvas, room, moment.trials.at(trial.index - 1), left, left, left);
  }
  draw_chosen(canvas, room, trial, eased(time, shuffled, brought_forward), eased(time, brought_forward, first_seen),
              eased(time, second_seen - 0.12, second_seen));
  if (time < first_seen) return;
  const Rect front = front_place(room);
  const Rect half = half_of(front, coin_of(trial));
  tag(canvas, trc("a coin", "yours"),
      Rect::around(half.at(0.5, 1.12), std::max(half.width, 64.0), std::clamp(half.height * 0.24, 18.0, 28.0)),
      canvas.theme().accent);
  if (!moment.view.is_figure && !moment.is_running && moment.done < moment.total)
    canvas.offer(front, "step", tr("Shuffle the boxes and draw again"));
}

/// Under each of the six coins, one like it for each time that it was drawn.
void draw_stacks(Canvas& canvas, const Room& room, const Moment& moment) {
  std::array<std::array<int, 2>, box_count> drawn{};
  int tallest = 32;
  const std::span<const Trial> stacked = moment.first(most_stacked);
  for (const Trial& trial : stacked) tallest = std::max(tallest, ++drawn[box_of(trial)][coin_of(trial)]);
  draw_contents(canvas, room);
  for (int box = 0; box < box_count; ++box) {
    for (const int coin : {0, 1}) {
      const Rect over = coin_in(room.places[box], coin);
      const double foot = room.set.floor.at(0, 0.72).y;
      const double thickness = (foot - room.cloth.y - 30) / tallest;
      const bool gold = is_gold(box, coin);
      const Colour face = gold ? rgb(0xffc733) : rgb(0xc9d0db);
      const Colour edge = gold ? rgb(0xa86f14) : rgb(0x6b7485);
      draw_shadow(canvas, {over.centre().x, foot}, over.width * 1.4);
      for (int layer = 0; layer < drawn[box][coin]; ++layer) {
        // Nobody stacks coins quite straight.
        const double lean = over.width * 0.04 * std::sin(2.4 * layer + 5 * box + coin);
        const Rect slice{over.x + lean, foot - (layer + 1) * thickness, over.width, thickness};
        canvas.fill(slice, edge, std::min(thickness / 2, 2.0));
        canvas.fill({slice.x + 1, slice.y, slice.width - 2, thickness * 0.7}, face);
      }
      plate(canvas, std::to_string(drawn[box][coin]),
            Rect::around({over.centre().x, foot - drawn[box][coin] * thickness - 12}, std::max(over.width, 26.0), 19));
    }
  }
}

class Boxes : public Stage {
 public:
  using Stage::Stage;

  Heading question() const override {
    return {tr("You draw a coin, and it is gold. What is the chance that the other coin in that box is gold?"), rule()};
  }

  std::optional<int> right_answer(const python::Solution& exact) const override { return place_among_thirds(exact); }

  Heading heading(const Moment& moment) const override {
    const auto exact = moment.exact != nullptr ? chance_of_true(*moment.exact) : std::nullopt;
    if (moment.is_close_up)
      return {tell(*moment.trial(), moment.progress()),
              exact ? tr("The exact chance is {chance}", exact->text()) : rule()};
    const Tally tally = moment.truths();
    if (tally.games == 0) return {tr("No gold coin has been drawn yet"), rule()};
    return {
        exact
            ? trn("In {count} gold draw, the other coin was gold {share} of the time. The exact chance is {chance}",
                  "In {count} gold draws, the other coin was gold {share} of the time. The exact chance is {chance}",
                  tally.games, share_text(tally), exact->text())
            : trn("In {count} gold draw, the other coin was gold {share} of the time",
                  "In {count} gold draws, the other coin was gold {share} of the time", tally.games, share_text(tally)),
        trn("The stacks show how often each coin came in the first {count} draw",
            "The stacks show how often each coin came in the first {count} draws",
            std::min<std::uint64_t>(moment.done, most_stacked))};
  }

  void draw(Canvas& canvas, Rect area, const Moment& moment) const override {
    if (!is_narrow(canvas) || area.height > 480) return Stage::draw(canvas, area, moment);
    // With no room for the chart, the figure alone needs little.
    draw_data(canvas, area.cut_bottom(62, 8), moment);
    draw_set(canvas, area, moment);
  }

  void draw_set(Canvas& canvas, Rect area, const Moment& moment) const override {
    area = area.limited(900, area.height);
    if (moment.trial() == nullptr) return draw_before(canvas, draw_room(canvas, area, is_low(canvas) ? 38 : 48));
    const Room room = draw_room(canvas, area, area.height * 0.42);
    moment.is_close_up ? draw_trial(canvas, room, moment) : draw_stacks(canvas, room, moment);
  }

  void draw_data(Canvas& canvas, Rect area, const Moment& moment) const override {
    draw_share(canvas, area, moment,
               {.name = translatable("Other is gold"),
                .noun = translatable_plural("{count} gold draw", "{count} gold draws"),
                .axis = translatable("coins drawn, gold or silver")});
  }

  std::vector<std::pair<Cue, double>> cues(const Trial& trial) const override {
    std::vector<std::pair<Cue, double>> all{{Cue::tap, shuffled}, {Cue::door, brought_forward}};
    if (trial.counts()) all.emplace_back(trial.outcome.whole == 1 ? Cue::chime : Cue::tap, second_seen);
    return all;
  }

  Heading step_heading(const Step& step) const override { return tell_reason(step, coins()); }
  void draw_step(Canvas& canvas, Rect area, const Step& step) const override {
    draw_reason(canvas, area, step, coins());
  }

  Table step_data(const Step& /*step*/) const override {
    const auto metal = [](int box, int coin) { return is_gold(box, coin) ? "gold" : "silver"; };
    Table table{{"box", "coin drawn", "other coin"}};
    for (int box = 0; box < box_count; ++box) {
      for (const int coin : {0, 1}) table.push_back({std::to_string(box + 1), metal(box, coin), metal(box, 1 - coin)});
    }
    return table;
  }

  bool apply(const Move& move, Settings& settings) const override { return slide_coins(move, settings); }

 private:
  int coins() const { return setup().settings.number(coins_setting); }

  static std::string tell(const Trial& trial, double time) {
    const std::string number = with_separators(trial.index + 1);
    if (time < first_seen) return tr("Draw {number}: shuffle the boxes, and pick one", number);
    if (!trial.counts()) return tr("Draw {number}: your coin is silver, so this one does not count", number);
    if (time < second_seen) return tr("Draw {number}: your coin is gold. And the other?", number);
    return trial.outcome.whole == 1 ? tr("Draw {number}: your coin is gold, and so is the other", number)
                                    : tr("Draw {number}: your coin is gold, but the other is silver", number);
  }
};

}  // namespace
}  // namespace monty::staged::boxes

namespace monty::staged {

StageKind boxes_stage() {
  return {.settings = {&boxes::coins_setting},
          .steps = boxes::reason_steps,
          .trial_seconds = 4.4,
          .make = construct_stage<boxes::Boxes>};
}

}  // namespace monty::staged
