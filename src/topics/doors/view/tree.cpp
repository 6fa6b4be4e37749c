// The probability tree: multiply along each path, keep the paths that match what we saw, and divide.
#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "draw/widgets.h"
#include "stage/readout.h"
#include "topics/doors/view/reasons.h"
#include "topics/doors/view/small_game.h"

namespace monty {
namespace {

/// A phone has no room along an edge for a long fraction.
std::string edge_text(const Canvas& canvas, const Fraction& chance) {
  if (!is_compact(canvas) || chance.text().size() <= 5) return chance_text(chance);
  return percent_label(chance, 1);
}

/// An S-shaped edge, with its chance written where it has levelled out.
void draw_edge(Canvas& canvas, Point from, Point to, std::string_view chance, Colour colour, bool is_strong) {
  constexpr int pieces = 24;
  std::vector<Point> curve;
  for (int i = 0; i <= pieces; ++i) {
    const double share = static_cast<double>(i) / pieces;
    curve.push_back({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, eased(share, 0, 0.55))});
  }
  canvas.path(curve, is_strong ? 2.6 : 1.4, colour);
  const double room = (to.x - from.x) * 0.86;
  label(canvas, chance, {to.x - room - 4, to.y - 20, room, 18},
        {is_compact(canvas) ? 14.0 : 17.0, is_strong ? colour : canvas.theme().muted, Weight::bold, Align::right});
}

void draw_node(Canvas& canvas, Rect place, std::string_view text, Colour border, Colour ink) {
  canvas.fill(place, canvas.theme().panel, 8);
  canvas.box(place, 8, 1.5, border);
  paragraph(canvas, text, place.inset(4, 1), {is_compact(canvas) ? 13.0 : 16.0, ink, Weight::bold, Align::centre});
}

/// "Switching wins 1/3 ÷ (1/6 + 1/3) = 2/3".
std::string the_sum(const doors::Explanation& story, doors::Strategy strategy, const Fraction& answer) {
  std::vector<std::string> seen;
  std::vector<std::string> won;
  for (const auto& each : story.cases) {
    for (const auto& branch : each.branches) {
      if (branch.seen) seen.push_back(chance_text(branch.chance));
      if (branch.seen && branch.example.wins(strategy)) won.push_back(chance_text(branch.chance));
    }
  }
  const auto sum = [](const std::vector<std::string>& terms) {
    return terms.empty() ? "0" : terms.size() == 1 ? terms[0] : "(" + join(terms, " + ") + ")";
  };
  return fmt::format("{} ÷ {} = {}", sum(won), seen.size() > 2 ? chance_text(story.seen) : sum(seen),
                     chance_text(answer));
}

void draw_sums(Canvas& canvas, Rect area, const doors::Explanation& story, const View& view) {
  if (!story.switch_wins) return;
  for (const auto strategy : {doors::Strategy::switch_door, doors::Strategy::stay}) {
    const bool is_stay = strategy == doors::Strategy::stay;
    const std::string sum =
        view.revealed ? the_sum(story, strategy, is_stay ? *story.stay_wins : *story.switch_wins) : "?";
    label(canvas, fmt::format("{}: {}", is_stay ? "Stay" : "Switch", sum),
          is_narrow(canvas) ? area.row(is_stay ? 1 : 0, 2) : area.column(is_stay ? 1 : 0, 2, 20),
          {is_compact(canvas) ? 17.0 : 23.0, colour_of(strategy, canvas.theme()), Weight::bold, Align::centre});
  }
}

/// Where each part of a path lies, as shares of the width.
struct Span {
  double start;
  double end;
};

struct Columns {
  Span root, where, host, game, product, verdict;
};

constexpr Columns wide{{0, 0.11}, {0.2, 0.35}, {0.44, 0.64}, {0.65, 0.74}, {0.745, 0.845}, {0.85, 1}};
/// With no room for the root's words or the small games, the tree grows from a point.
constexpr Columns narrow{{0, 0}, {0.15, 0.36}, {0.49, 0.78}, {0, 0}, {0.8, 1}, {0.79, 1}};

}  // namespace

void draw_tree(Canvas& canvas, Rect area, const doors::Rules& rules, const doors::Explanation& story,
               const View& view) {
  const Theme& theme = canvas.theme();
  const bool is_tight = is_narrow(canvas);
  const Columns& columns = is_tight ? narrow : wide;
  draw_sums(canvas, area.cut_bottom(is_tight ? 44 : is_low(canvas) ? 21 : 32, 4), story, view);
  int leaves = 0;
  for (const auto& each : story.cases) leaves += static_cast<int>(each.branches.size());
  const Rect head = area.cut_top(is_compact(canvas) ? 6 : 16, 2);
  area = area.limited(area.width, leaves * 90);
  const double node_height = std::min(46.0, area.height / leaves - 3);
  const auto place = [&](Span span, double y, double height) {
    return Rect{area.x + area.width * span.start, y - height / 2, area.width * (span.end - span.start), height};
  };
  const TextStyle quiet{is_compact(canvas) ? 12.0 : 14.0, theme.muted, Weight::regular, Align::centre};

  if (!is_compact(canvas))
    label(canvas, "multiplied along the path", place({0.66, 0.93}, head.centre().y, head.height), quiet);
  const Rect root = place(columns.root, area.centre().y, 56);
  int leaf = 0;
  for (const auto& each : story.cases) {
    const int count = static_cast<int>(each.branches.size());
    const Rect node = place(columns.where, area.y + area.height * (leaf + count / 2.0) / leaves,
                            std::min(46.0, area.height * count / leaves - 3));
    draw_edge(canvas, root.at(1, 0.5), node.at(0, 0.5), edge_text(canvas, each.chance), theme.ink, true);
    for (const auto& branch : each.branches) {
      const double y = area.row(leaf++, leaves).centre().y;
      const GameVerdict verdict = verdict_on(branch.example, theme);
      const bool is_lit = branch.seen && view.revealed;
      const Colour ink = branch.seen ? theme.ink : theme.muted;
      const Rect end = place(columns.host, y, node_height);
      draw_edge(canvas, node.at(1, 0.5), end.at(0, 0.5), view.revealed ? edge_text(canvas, branch.given) : "?",
                is_lit ? verdict.colour : theme.line, is_lit);
      draw_node(canvas, end, branch.label, is_lit ? verdict.colour : theme.line, ink);
      if (!is_tight) {
        draw_small_game(canvas, place(columns.game, y, node_height), rules.doors, branch.example, view.pictures,
                        {.opacity = branch.seen ? 1 : 0.35});
      }
      Rect product = place(columns.product, y, node_height);
      Rect note = place(columns.verdict, y, std::min(node_height, 25.0));
      if (is_tight) note = product.cut_bottom(std::min(20.0, node_height * 0.55));
      label(canvas, view.revealed ? chance_text(branch.chance) : "?", product, {20, ink, Weight::bold, Align::centre});
      if (!branch.seen) {
        label(canvas, is_tight ? "not seen" : "not what we saw", note, quiet);
      } else if (is_tight) {
        label(canvas, verdict.text, note, {12, verdict.colour, Weight::bold, Align::centre});
      } else {
        tag(canvas, verdict.text, note, verdict.colour);
      }
    }
    draw_node(canvas, node, each.label, theme.ink, theme.ink);
  }
  is_tight ? canvas.disc(root.centre(), 5, theme.ink) : draw_node(canvas, root, story.start, theme.ink, theme.ink);
}

}  // namespace monty
