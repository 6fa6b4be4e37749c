// The probability tree: multiply along each path, keep the paths that match what we saw, and divide.
#include <fmt/core.h>

#include "core/text.h"
#include "draw/widgets.h"
#include "scenes/doors/reasons.h"
#include "scenes/doors/small_game.h"
#include "scenes/readout.h"

namespace monty {
namespace {

/// An S-shaped edge, with its chance written where it has levelled out.
void draw_edge(Canvas& canvas, Point from, Point to, std::string_view chance, Colour colour, bool is_strong) {
  constexpr int pieces = 24;
  std::vector<Point> curve;
  for (int i = 0; i <= pieces; ++i) {
    const double share = static_cast<double>(i) / pieces;
    curve.push_back({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, eased(share, 0, 0.55))});
  }
  canvas.path(curve, is_strong ? 2.6 : 1.4, colour);
  const double room = (to.x - from.x) * 0.7;
  label(canvas, chance, {to.x - room - 5, to.y - 22, room, 20},
        {17, is_strong ? colour : canvas.theme().muted, Weight::bold, Align::right});
}

void draw_node(Canvas& canvas, Rect place, std::string_view text, Colour border, Colour ink) {
  canvas.fill(place, canvas.theme().panel, 8);
  canvas.box(place, 8, 1.5, border);
  paragraph(canvas, text, place.inset(6, 2), {15, ink, Weight::bold, Align::centre});
}

/// "Switching wins 1/3 ÷ (1/6 + 1/3) = 2/3".
std::string the_sum(const doors::Explanation& story, doors::Strategy strategy, const Fraction& answer) {
  std::vector<std::string> seen;
  std::vector<std::string> won;
  for (const auto& each : story.cases) {
    for (const auto& branch : each.branches) {
      if (branch.seen) seen.push_back(brief(branch.chance));
      if (branch.seen && branch.example.wins(strategy)) won.push_back(brief(branch.chance));
    }
  }
  const auto sum = [](const std::vector<std::string>& terms) {
    return terms.empty() ? "0" : terms.size() == 1 ? terms[0] : "(" + join(terms, " + ") + ")";
  };
  return fmt::format("{} ÷ {} = {}", sum(won), seen.size() > 2 ? brief(story.seen) : sum(seen), brief(answer));
}

void draw_sums(Canvas& canvas, Rect area, const doors::Explanation& story, const View& view) {
  if (!story.switch_wins) return;
  for (const auto strategy : {doors::Strategy::switch_door, doors::Strategy::stay}) {
    const bool is_stay = strategy == doors::Strategy::stay;
    const std::string sum =
        view.revealed ? the_sum(story, strategy, is_stay ? *story.stay_wins : *story.switch_wins) : "?";
    label(canvas, fmt::format("{}: {}", is_stay ? "Stay" : "Switch", sum), area.column(is_stay ? 1 : 0, 2, 20),
          {22, colour_of(strategy, canvas.theme()), Weight::bold, Align::centre});
  }
}

}  // namespace

void draw_tree(Canvas& canvas, Rect area, const doors::Rules& rules, const doors::Explanation& story,
               const View& view) {
  const Theme& theme = canvas.theme();
  draw_sums(canvas, area.cut_bottom(34, 6), story, view);
  int leaves = 0;
  for (const auto& each : story.cases) leaves += static_cast<int>(each.branches.size());
  const Rect head = area.cut_top(16, 2);
  area = area.limited(area.width, leaves * 90);
  const double node_height = std::min(44.0, area.height / leaves - 6);
  // Each column is given by the shares of the width at which it starts and ends.
  const auto place = [&](double start, double end, double y) {
    return Rect{area.x + area.width * start, y - node_height / 2, area.width * (end - start), node_height};
  };

  label(canvas, "multiplied along the path", {area.x + area.width * 0.69, head.y, area.width * 0.21, head.height},
        {12.5, theme.muted, Weight::regular, Align::centre});
  const Rect root = place(0, 0.11, area.centre().y);
  int leaf = 0;
  for (const auto& each : story.cases) {
    const int count = static_cast<int>(each.branches.size());
    const Rect node = place(0.22, 0.36, area.y + area.height * (leaf + count / 2.0) / leaves);
    draw_edge(canvas, root.at(1, 0.5), node.at(0, 0.5), brief(each.chance), theme.ink, true);
    for (const auto& branch : each.branches) {
      const double y = area.row(leaf++, leaves).centre().y;
      const GameVerdict verdict = verdict_on(branch.example, theme);
      const bool is_lit = branch.seen && view.revealed;
      const Colour ink = branch.seen ? theme.ink : theme.muted;
      const Rect end = place(0.47, 0.63, y);
      draw_edge(canvas, node.at(1, 0.5), end.at(0, 0.5), view.revealed ? brief(branch.given) : "?",
                is_lit ? verdict.colour : theme.line, is_lit);
      draw_node(canvas, end, branch.label, is_lit ? verdict.colour : theme.line, ink);
      draw_small_game(canvas, place(0.645, 0.735, y), rules.doors, branch.example, view.pictures,
                      {.opacity = branch.seen ? 1 : 0.35});
      label(canvas, view.revealed ? brief(branch.chance) : "?", place(0.745, 0.845, y),
            {20, ink, Weight::bold, Align::centre});
      const Rect note = place(0.855, 1, y);
      if (branch.seen) tag(canvas, verdict.text, note.limited(note.width, 24), verdict.colour);
      if (!branch.seen) label(canvas, "not what we saw", note, {13, theme.muted, Weight::regular, Align::centre});
    }
    draw_node(canvas, node, each.label, theme.ink, theme.ink);
  }
  draw_node(canvas, root.inset(0, -6), story.start, theme.ink, theme.ink);
}

}  // namespace monty
