#include "topics/builder/view/apparatus.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/messages.h"
#include "core/text.h"
#include "draw/widgets.h"
#include "stage/props/coin.h"
#include "stage/props/die.h"
#include "stage/props/felt.h"
#include "stage/stage.h"
#include "topics/builder/model/wording.h"
#include "topics/builder/view/tokens.h"

namespace monty::builder {
namespace {

void draw_token(Canvas& canvas, Rect square, const Plan& plan, int face) {
  if (plan.apparatus == Apparatus::coin) return staged::draw_tossed_coin(canvas, square, face == 0 ? 'H' : 'T');
  if (plan.apparatus == Apparatus::die) return staged::dice::draw_face(canvas, {plan.sides, face + 1}, square.inset(2));
  draw_ball(canvas, square.centre(), square.width / 2 - 1, face);
}

/// If there are too many, the first give way to a count of them.
void draw_trial(Canvas& canvas, Rect row, const Plan& plan, const Played& trial) {
  const Colour ink = felt_ink(canvas.theme());
  canvas.fill(row, faded(light_theme.ink, canvas.theme().scenery == nullptr ? 0.06 : 0.3), row.height / 2);
  row = row.inset(10, 3);
  if (trial.faces.empty()) {
    label(canvas, tr("A trial's draws land here"), row, {14, faded(ink, 0.8), Weight::regular, Align::centre});
    return;
  }
  const TextStyle style{16, ink, Weight::bold, Align::right};
  const std::string outcome =
      trial.outcome.type == python::Datum::Type::none ? tr("does not count") : "→ " + face_name(trial.outcome.text());
  const Rect place = row.cut_right(std::min(canvas.measure(outcome, style) + 1, row.width / 2), 5);
  if (trial.progress >= 1) label(canvas, outcome, place, style);
  const int count = trial.current() + (trial.landed() >= 0.85 ? 1 : 0);
  const double size =
      std::clamp(row.width / static_cast<double>(trial.faces.size()), std::min(row.height, 23.0), row.height);
  const int first =
      count * size <= row.width + 0.1 ? 0 : std::min(count, count - static_cast<int>((row.width - 38) / size));
  if (first > 0)
    label(canvas, fmt::format("{} +", first), row.cut_left(36, 2), {13, ink, Weight::regular, Align::right});
  for (int at = first; at < count; ++at) draw_token(canvas, row.cut_left(size).fitted(1), plan, trial.faces[at]);
}

void draw_dial(Canvas& canvas, Rect area, const Plan& plan, const Played& trial, bool has_controls) {
  const Rect dial = area.inset(has_controls ? 12 : 5).fitted(1);
  const std::vector<double> edges = sector_edges(plan.sectors);
  double needle = 0.06;
  if (!trial.faces.empty()) {
    const int face = trial.faces[trial.current()];
    needle = (edges[face] + edges[face + 1]) / 2 - 2 * std::pow(std::max(0.0, 1 - trial.landed() / 0.85), 2);
  }
  draw_spinner(canvas, dial, plan.sectors, needle);
  for (std::size_t edge = 1; has_controls && edge < plan.sectors.size(); ++edge) {
    const Point knob = on_dial(dial, edges[edge], 1);
    // The track is twice the dial, so that an arrow key moves an edge by a whole step.
    const bool is_hovered = canvas.offer_drag(
        Rect::around(knob, fingertip, fingertip), dial.inset(-dial.width / 2), fmt::format("edge {}", edge),
        tr("The edge between {colour} and {next_colour}", translated(colours[edge - 1]), translated(colours[edge])));
    canvas.disc(knob, is_hovered ? 12 : 10, light_theme.ink);
    canvas.disc(knob, is_hovered ? 10 : 8, light_theme.panel);
  }
}

void draw_thing(Canvas& canvas, Rect area, const Plan& plan, const Played& trial, bool has_controls) {
  const int face = trial.faces.empty() ? 0 : trial.faces[trial.current()];
  const Rect square = area.limited(170, 170).fitted(1);
  switch (plan.apparatus) {
    case Apparatus::coin:
      return staged::draw_tossed_coin(canvas, square.inset(square.width * 0.08), face == 0 ? 'H' : 'T', trial.landed());
    case Apparatus::die:
      return staged::dice::draw_die(canvas, {plan.sides, trial.faces.empty() ? plan.sides : face + 1},
                                    {.spot = square.at(0.5, 0.58),
                                     .size = square.width * 0.85,
                                     .yaw = 0.4,
                                     .tumble = full_turn * (1 - eased(trial.landed(), -0.8, 0.85)) * 2,
                                     .lift = square.width * 0.15 * bounced(trial.landed(), 0, 0.8, 2)});
    case Apparatus::spinner: return draw_dial(canvas, area, plan, trial, has_controls);
    case Apparatus::urn: break;
  }
  std::vector<int> taken(urn_colours);
  for (int at = 0; trial.progress < 1 && at <= trial.current(); ++at)
    taken[trial.faces[at]] += at == trial.current() || !plan.puts_back ? 1 : 0;
  area = area.limited(230, 260);
  draw_urn(canvas, area, plan.balls, taken);
  const double size = area.fitted(1).width;
  if (trial.progress < 1 && trial.landed() < 0.85)
    draw_ball(canvas, area.centre() + Point{0, size * (0.2 - 0.62 * eased(trial.landed(), 0, 0.6))}, size * 0.085,
              face);
}

/// Returns the room between the − and the +.
Rect draw_stepper(Canvas& canvas, Rect row, const std::string& what, int number) {
  return stepper(canvas, row, what, fmt::format("fewer {}", number), fmt::format("more {}", number),
                 canvas.theme().accent);
}

/// Takes their room from the area.
void draw_controls(Canvas& canvas, Rect& area, const Plan& plan) {
  const TextStyle style{16, felt_ink(canvas.theme()), Weight::bold, Align::centre};
  const double side = is_compact(canvas) ? fingertip : 34;
  if (plan.apparatus != Apparatus::urn) {
    const bool is_beside = area.width > 1.9 * area.height;
    const Rect row = (is_beside ? area.cut_right(area.width * 0.5, 4) : area.cut_bottom(side, 2)).limited(210, side);
    const auto [what, value] =
        plan.apparatus == Apparatus::coin ? std::pair(tr("Chance of heads"), tr("heads {chance}", plan.heads.text()))
        : plan.apparatus == Apparatus::die
            ? std::pair(tr("Sides"), apparatus_text(plan))
            : std::pair(tr("Sectors"), trn("{count} sector", "{count} sectors", plan.sectors.size()));
    label(canvas, value, draw_stepper(canvas, row, what, 0), style);
    return;
  }
  const int columns = area.height >= urn_colours * (side + 2) ? 1 : 2;
  const int rows = urn_colours / columns;
  area.cut_right(3);
  const Rect block = area.cut_right(columns * (2 * side + 66) - 6, 4).limited(1000, rows * (side + 7));
  const std::array names{tr("Red balls"), tr("Blue balls"), tr("Green balls"), tr("Yellow balls")};
  for (int colour = 0; colour < urn_colours; ++colour) {
    const Rect row = block.row(colour / columns, rows).column(colour % columns, columns, 6);
    Rect middle = draw_stepper(canvas, row, names[colour], colour);
    draw_ball(canvas, middle.cut_left(26).centre(), 12, colour);
    label(canvas, std::to_string(plan.balls[colour]), middle, style);
  }
}

void drag_edge(std::vector<int>& sectors, std::size_t edge, Point shares) {
  // A dial that is coarsely divided is first cut finer, with its sectors as they were.
  const int before = std::accumulate(sectors.begin(), sectors.end(), 0);
  const int finer = 24 % before == 0 ? 24 / before : (19 + before) / before;
  for (int& size : sectors) size *= finer;
  const int start = std::accumulate(sectors.begin(), sectors.begin() + static_cast<int>(edge) - 1, 0);
  const int pair = sectors[edge - 1] + sectors[edge];
  // The angle is measured from the middle of the two sectors, so it does not leap at the top of the dial.
  const double whole = before * finer;
  const double turns = std::atan2(shares.x - 0.5, 0.5 - shares.y) / full_turn;
  const double wanted = pair / 2.0 + std::remainder(turns * whole - start - pair / 2.0, whole);
  sectors[edge - 1] = std::clamp(static_cast<int>(std::lround(wanted)), std::max(1, pair - widest_sector),
                                 std::min(pair - 1, widest_sector));
  sectors[edge] = pair - sectors[edge - 1];
}

}  // namespace

int Played::current() const {
  const auto count = static_cast<int>(faces.size());
  return std::min(static_cast<int>(progress * count), count - 1);
}

double Played::landed() const { return progress >= 1 ? 1 : progress * static_cast<double>(faces.size()) - current(); }

void draw_apparatus(Canvas& canvas, Rect area, const Plan& plan, const Played& trial, bool has_controls) {
  area = draw_felt(canvas, area);
  if (area.height > 130) draw_trial(canvas, area.cut_bottom(36, 3), plan, trial);
  if (has_controls) draw_controls(canvas, area, plan);
  draw_thing(canvas, area, plan, trial, has_controls);
}

void draw_trial_strip(Canvas& canvas, Rect row, const Plan& plan, const Played& trial) {
  if (canvas.theme().scenery != nullptr) canvas.fill(row, print_theme.third, row.height / 2);
  draw_trial(canvas, row, plan, trial);
}

std::optional<Plan> adjusted(Plan plan, const Move& move) {
  const auto number = static_cast<std::size_t>(std::min<std::uint64_t>(parse_count(move.word(1)).value_or(9), 9));
  if (number > 0 && number < plan.sectors.size() && move.verb() == "edge") {
    if (const auto shares = move.place()) drag_edge(plan.sectors, number, *shares);
    return plan;
  }
  if (number >= plan.balls.size() || (move.verb() != "more" && move.verb() != "fewer")) return {};
  const int step = move.verb() == "more" ? 1 : -1;
  switch (plan.apparatus) {
    case Apparatus::coin: {
      const int tenths = static_cast<int>(std::lround(plan.heads.value() * 10)) + step;
      if (tenths >= 1 && tenths <= 9) plan.heads = Fraction(tenths, 10);
      break;
    }
    case Apparatus::die: plan.sides = std::clamp(plan.sides + step, 2, most_sides); break;
    case Apparatus::spinner: {
      const int count = static_cast<int>(plan.sectors.size()) + step;
      if (count >= 2 && count <= std::ssize(colours)) plan.sectors.assign(count, 1);
      break;
    }
    case Apparatus::urn: plan.balls[number] = std::clamp(plan.balls[number] + step, 0, most_balls); break;
  }
  return plan;
}

}  // namespace monty::builder
