// The area under a curve: the turtle walks the curve, dots rain on its box, and those under it become an estimate.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "activities/samples/samples.h"
#include "activities/simulate/dot_field.h"
#include "activities/simulate/estimate_scene.h"
#include "activities/simulate/stalled.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "stage/plain_rulebook.h"
#include "stage/stage.h"
#include "topics/area/view/graph.h"

namespace monty::area {
namespace {

std::unique_ptr<Scene> make_area(const Recipe& recipe, Interval window);

bool moves_an_end(const Move& move) { return move.verb() == setting::from.name || move.verb() == setting::to.name; }

/// `from X,Y` and `to X,Y` drag that end to this share of the paper, which stays still meanwhile.
Change drag_end(const Move& move, const Settings& settings, Interval window) {
  const auto place = move.place();
  if (!place) return {};
  const std::vector<double> stops = Axis{window.low, window.high}.ticks(120);
  const double x = std::ranges::min(stops, {}, [&](double stop) { return std::abs(stop - along(window, place->x)); });
  const Question before(settings);
  if (std::abs(x - (move.verb() == setting::from.name ? before.to : before.from)) < length(window) / 200) return {};
  Settings changed = settings;
  changed.set(move.verb(), fmt::format("{:.10g}", x + 0.0));
  Change change = Change::between(settings, changed);
  change.needs_new_scene = true;
  change.make = [window](const Recipe& recipe) { return make_area(recipe, window); };
  change.head_start = 5000;
  return change;
}

class Rain : public EstimateScene {
 public:
  Rain(const Recipe& recipe, Curve curve, Interval window)
      : EstimateScene(recipe, experiment(), {.slowest = 2, .prelude = 2.4}, 0.6),
        target_(std::move(curve)),
        graph_(recipe.settings, &target_.curve(), window),
        field_({[seed = read_seed(recipe.settings)](std::uint64_t first, std::span<Dot> dots, bool /*is_sketch*/) {
                  fill_dots(seed, first, dots);
                },
                [this](Dot dot) { return static_cast<std::size_t>(target_.side_of(dot)); },
                {graph_.colour(true), &Theme::line, graph_.colour(false)}}) {}

  Change apply(const Move& move) override {
    return moves_an_end(move) ? drag_end(move, settings(), graph_.window()) : RunScene::apply(move);
  }

  void advance(double seconds, const View& view) override {
    EstimateScene::advance(seconds, view);
    drawn_.follow(done());
  }

  bool animating() const override { return EstimateScene::animating() || (!is_filmed() && drawn_.is_behind(done())); }

  Heading heading(const View& view) const override {
    if (done() == 0) {
      return {trn("Can {count} dot find the area under the curve?", "Can {count} dots find the area under the curve?",
                  total()),
              view.is_figure ? model().rules() : tr("{rules}. Type any curve in Settings.", model().rules())};
    }
    return {trn("One dot puts the area at {estimate}", "{count} dots put the area at {estimate}", done(), estimate()),
            model().rules()};
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    if ((view.is_figure && !is_filmed() ? done() : total()) > DotField::most_dots) {
      label(canvas,
            done() > DotField::most_dots ? trn("The picture shows only the first {count} dot",
                                               "The picture shows only the first {count} dots", DotField::most_dots)
                                         : "",
            area.cut_bottom(17, 1), {14, theme.muted, Weight::regular, Align::centre});
    }
    draw_key(canvas, area.cut_bottom(is_compact(canvas) ? 18 : 24, is_compact(canvas) ? 3 : 6));
    const Plot plot = graph_.draw_paper(canvas, area);
    const Curve& curve = target_.curve();
    const Point corner = plot.at(curve.range().low, curve.heights().high);
    const Point size = plot.at(curve.range().high, curve.heights().low) - corner;
    const Rect box = canvas.snapped({corner.x, corner.y, size.x, size.y});
    graph_.draw_regions(canvas, plot);
    field_.draw(canvas, box, drawn_.count(done(), view.is_figure));
    for (const double down : {0.0, 1.0}) canvas.line(box.at(0, down), box.at(1, down), 1.2, theme.muted);
    // Until the turtle sets off, the curve is there whole, to be dragged along.
    const bool is_walking = prelude() < 1 && (is_running() || is_filmed());
    graph_.draw_curve(canvas, plot, is_walking ? eased(prelude(), 0, 1) : 1);
    for (const double hole : curve.holes()) {
      canvas.disc(plot.at(hole, curve(hole)), 5, theme.ink);
      canvas.disc(plot.at(hole, curve(hole)), 3, theme.ground);
    }
    graph_.draw_ends(canvas, plot, !view.is_figure);
  }

 private:
  std::string figure(double value) const override { return area_text(value, measure()); }

  Summary summary() const override {
    const auto exact = measure().exact;
    return {tr("Area ≈ {estimate}", estimate()), working(),
            exact ? tr("The integral is {value}", exact->text) : tr("The curve wiggles too fast for an exact answer")};
  }

  double box_area() const { return length(target_.curve().range()) * length(target_.curve().heights()); }
  bool can_be(bool is_above) const {
    return (is_above ? target_.curve().heights().high : target_.curve().heights().low) != 0;
  }
  std::uint64_t dots(bool is_above) const { return now().counts[is_above ? "above" : "below"]; }

  /// "box 3 × (2,617 − 12) ÷ 5,000".
  std::string working() const {
    const bool adds_above = graph_.question().sign() > 0;
    const bool is_in_words = done() == 0 || done() >= 1'000'000'000;
    const auto count = [&](bool is_above) {
      if (!is_in_words) return with_separators(dots(is_above));
      return is_above ? trc("the dots above the axis", "above") : trc("the dots below the axis", "below");
    };
    const std::string score = !can_be(!adds_above)  ? count(adds_above)
                              : !can_be(adds_above) ? fmt::format("(−{})", count(!adds_above))
                                                    : fmt::format("({} − {})", count(adds_above), count(!adds_above));
    // Translators: the working for the estimate. {area} is that of the box round the curve.
    return tr("box {area} × {score} ÷ {dots}", formula_number(box_area(), 5), score,
              is_in_words ? tr("all dots") : with_separators(done()));
  }

  void draw_key(Canvas& canvas, Rect row) const {
    const Theme& theme = canvas.theme();
    const int entries = can_be(true) && can_be(false) ? 3 : 2;
    const bool has_shapes = done() <= DotField::most_large;
    row = row.limited(190 * entries, row.height);
    int place = 0;
    for (const Side side : {Side::above, Side::below, Side::outside}) {
      const bool is_above = side == Side::above;
      const bool is_outside = side == Side::outside;
      if (!is_outside && !can_be(is_above)) continue;
      const std::uint64_t count = is_outside ? done() - dots(true) - dots(false) : dots(is_above);
      const std::string number = count < 10'000'000 ? with_separators(count) : percent(Tally{count, done()}, 2);
      // Translators: {dots} is a number of dots, or their share in per cent.
      const std::string text = is_outside                                  ? tr("{dots} outside", number)
                               : graph_.colour(is_above) == &Theme::inside ? tr("{dots} added", number)
                                                                           : tr("{dots} taken off", number);
      const TextStyle style{15, is_outside ? theme.muted : theme.*graph_.colour(is_above), Weight::bold};
      Rect cell = row.column(place++, entries, 4);
      cell = cell.limited(canvas.measure(text, style) + 17, cell.height);
      const Point mark = cell.cut_left(11, 5).centre();
      if (is_outside && has_shapes) {
        canvas.cross(mark, 4, 3, theme.line);
      } else {
        canvas.ring(mark, 5.5, side == Side::below && has_shapes ? 2.7 : 0, is_outside ? theme.line : style.colour);
      }
      label(canvas, text, cell, style);
    }
  }

  void adjust(Chart& chart) const override {
    // The integral has too many digits to name its level, and the summary gives it.
    for (Series& series : chart.series) series.name.clear();
    // The axis reaches about half of one dot's spread to either side, in steps, so that it seldom moves.
    const double hits = static_cast<double>(dots(true) + dots(false) + 1) / static_cast<double>(done() + 1);
    const double step = box_area() * std::exp2(std::round(std::log2(hits) / 2)) / 8;
    const double centre = std::round(measure().estimate.value_or(0) / step) * step;
    chart.y.low = centre - 2 * step;
    chart.y.high = centre + 2 * step;
  }

  Target target_;
  Graph graph_;
  mutable DotField field_;
  DotsDrawn drawn_{done(), 40'000};  ///< The curve is worked out for each
};

/// The curve, with the place that spoils it marked, so that an end can be moved clear.
class Spoilt : public Stalled {
 public:
  Spoilt(const Recipe& recipe, const CurveError& error, Interval window, bool has_handles)
      : Stalled(recipe, error.what()),
        graph_(recipe.settings, nullptr, window),
        place_(error.place),
        has_handles_(has_handles) {}

  Change apply(const Move& move) override {
    return has_handles_ && moves_an_end(move) ? drag_end(move, settings(), graph_.window()) : Stalled::apply(move);
  }

  Heading heading(const View& /*view*/) const override { return {caption(), graph_.question().text}; }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const Colour colour = canvas.theme().outside;
    const Plot plot = graph_.draw_paper(canvas, area.limited(860, area.height));
    const Point left = plot.at(place_.low, plot.y.high);
    const Point right = plot.at(place_.high, plot.y.low);
    canvas.fill({left.x - 7, left.y, right.x - left.x + 14, right.y - left.y}, faded(colour, 0.2));
    graph_.draw_curve(canvas, plot, 1);
    graph_.draw_ends(canvas, plot, has_handles_ && !view.is_figure);
    canvas.cross({(left.x + right.x) / 2, left.y + 16}, 6, 3.5, colour);
  }

 private:
  Graph graph_;
  Interval place_;
  bool has_handles_;
};

std::unique_ptr<Scene> make_area(const Recipe& recipe, Interval window) {
  const Question question(recipe.settings);
  try {
    return std::make_unique<Rain>(recipe, Curve(question.formula, question.range()), window);
  } catch (const CurveError& error) {
    return std::make_unique<Spoilt>(recipe, error, window, true);
  }
}

std::unique_ptr<Scene> open_area(const Recipe& recipe) {
  return make_area(recipe, window_for(Question(recipe.settings).range()));
}

/// Null for a curve that has an area.
std::unique_ptr<Scene> spoilt_samples(const Recipe& recipe) {
  const Question question(recipe.settings);
  try {
    const Curve sound(question.formula, question.range());
    return nullptr;
  } catch (const CurveError& error) {
    return std::make_unique<Spoilt>(recipe, error, window_for(question.range()), false);
  }
}

}  // namespace
}  // namespace monty::area

namespace monty {

SceneKind area_scene() {
  return simulating(area::experiment(), {.name = "area",
                                         .label = translatable("Dots"),
                                         .rulebook = &plain_rulebook<area::experiment>(),
                                         .make = area::open_area});
}

/// It must open on any curve that the dots' scene has taken.
SceneKind area_samples_scene(const Topic& topic) {
  SceneKind kind = samples_scene(topic);
  kind.make = [make_pile = kind.make](const Recipe& recipe) {
    auto spoilt = area::spoilt_samples(recipe);
    return spoilt ? std::move(spoilt) : make_pile(recipe);
  };
  return kind;
}

}  // namespace monty
