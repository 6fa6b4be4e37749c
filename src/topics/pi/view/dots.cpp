// Pi: a turtle draws the circle, dots rain down, and the share inside becomes an estimate.
#include <fmt/core.h>

#include "activities/simulate/estimate_scene.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "stage/readout.h"
#include "stage/stage.h"
#include "topics/pi/model/estimate.h"
#include "topics/pi/model/model.h"
#include "topics/pi/view/target.h"

namespace monty {
namespace {

using pi::Method;

constexpr double picture_share = 0.5;

/// The headlines before a run and during it, in the order of `Method`.
constexpr std::array questions{
    translatable_plural("Can {count} random dot find π?", "Can {count} random dots find π?"),
    translatable_plural("Can {count} Halton dot find π?", "Can {count} Halton dots find π?"),
    translatable_plural("Can {count} Leibniz term find π?", "Can {count} Leibniz terms find π?")};
constexpr std::array findings{
    translatable_plural("{count} random dot puts π at {estimate}", "{count} random dots put π at {estimate}"),
    translatable_plural("{count} Halton dot puts π at {estimate}", "{count} Halton dots put π at {estimate}"),
    translatable_plural("{count} Leibniz term puts π at {estimate}", "{count} Leibniz terms put π at {estimate}")};

class PiDots : public EstimateScene {
 public:
  explicit PiDots(const Recipe& recipe) : PiDots(recipe, pi::read_method(recipe.settings)) {}

  void advance(double seconds, const View& view) override {
    EstimateScene::advance(seconds, view);
    drawn_.follow(done());
  }

  bool animating() const override { return EstimateScene::animating() || (!is_filmed() && drawn_.is_behind(done())); }

  Heading heading(const View& /*view*/) const override {
    const auto value = pi::estimate(method_, now()).value;
    const std::string rule =
        method_ == Method::leibniz
            ? tr("Add and take away in turn: 4 − 4/3 + 4/5 − 4/7 + …")
            : tr("The circle covers π/4 of the square, so 4 × the share of dots inside estimates π.");
    const auto method = static_cast<std::size_t>(method_);
    return {value ? translated(findings[method], done(), figure(*value)) : translated(questions[method], total()),
            rule};
  }

  std::string caption() const override {
    std::string trials = counted(done(), pi::noun(method_));
    if (method_ == Method::leibniz) return trials;
    std::string dots = tr("{dots} in a square · the edge counts as outside", trials);
    return method_ == Method::random ? fmt::format("{} · {}", dots, seed_note()) : dots;
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    Rect picture =
        area.cut_left(is_narrow(canvas) ? 0 : std::min(area.width * picture_share, std::max(area.height, 270.0)),
                      is_narrow(canvas) ? 0 : 24);
    if (!view.is_figure) {
      buttons(canvas, next_buttons(view, onward_button(view, tr("Is there a faster way?  →"), "pi-compare")),
              cut_button_row(canvas, area, view));
    }
    // On an upright phone the numbers go beside the square, so that the chart has height. Long ones would not fit.
    if (is_narrow(canvas) && area.height < 480 && method_ != Method::leibniz && total() <= DotField::most_dots) {
      Rect top = area.cut_top(std::min(area.width, area.height) * 0.54, 8);
      const Rect square = canvas.snapped(top.cut_left(top.height, 10).inset(4));
      draw_chart(canvas, area, chart(view));
      draw_numbers_beside(canvas, top, view);
      return draw_square(canvas, square, view);
    }
    if (is_narrow(canvas)) picture = area.cut_top(area.height * 0.58, 4);
    draw_data(canvas, area, view);
    draw_picture(canvas, picture, view);
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override {
    if (method_ == Method::leibniz) return draw_terms(canvas, area);
    const Theme& theme = canvas.theme();
    const bool is_partial = done() > DotField::most_dots;
    const Rect note = area.cut_bottom(is_partial ? 42 : 24, 2);
    const Rect square = canvas.snapped(area.inset(4).fitted(1));
    const Rect key = Rect{area.x, square.bottom() + 6, area.width, 22}.limited(std::max(square.width, 320.0), 22);
    draw_square(canvas, square, view);
    if (prelude() >= 1) draw_key(canvas, key.column(0, 2, 8), key.column(1, 2, 8), Align::right);
    if (is_partial) {
      label(canvas,
            trn("The picture shows only the first dot", "The picture shows only the first {count} dots",
                DotField::most_dots),
            {note.x, square.bottom() + 30, note.width, 18}, {14, theme.ink, Weight::regular, Align::centre});
    }
  }

  Table chart_data(const View& /*view*/) const override {
    Table table{{"trials", "inside", "estimate", "low", "high"}};
    for (const Checkpoint& checkpoint : history()) {
      const auto [value, inside, interval] = pi::estimate(method_, checkpoint);
      table.push_back({std::to_string(checkpoint.trials), inside ? std::to_string(*inside) : "", cell(value),
                       interval ? cell(interval->low) : "", interval ? cell(interval->high) : ""});
    }
    return table;
  }

 private:
  PiDots(const Recipe& recipe, Method method)
      : EstimateScene(recipe, pi::experiment(), {.slowest = 2, .prelude = method == Method::leibniz ? 0 : 2.4},
                      picture_share),
        method_(method),
        field_(circle_dots(method, read_seed(recipe.settings))) {}

  int decimals() const {
    return method_ == Method::random ? estimate_decimals(done())
                                     : std::clamp(static_cast<int>(std::to_string(done()).size()) + 1, 4, 13);
  }
  std::string figure(double value) const override { return fmt::format("{:.{}f}", value, decimals()); }
  static double truncated_pi(int places) {
    return std::floor(std::numbers::pi * std::pow(10, places)) / std::pow(10, places);
  }

  std::uint64_t dots_inside() const { return pi::estimate(method_, now()).inside.value_or(0); }

  std::string tell_sum() const {
    if (done() == 0) return tr("4 × inside ÷ all");
    return tr("4 × {inside} inside ÷ {all} in all", with_separators(dots_inside()), with_separators(done()));
  }

  Summary summary() const override {
    const int places = std::max(decimals() + 1, 5);
    return {"π ≈ " + estimate(), method_ == Method::leibniz ? "" : tell_sum(),
            fmt::format("π = {:.{}f}…", truncated_pi(places), places)};
  }

  void adjust(Chart& chart) const override {
    chart.y.low = 2;
    chart.y.high = 4;
  }

  void draw_square(Canvas& canvas, Rect square, const View& view) const {
    field_.draw(canvas, square, drawn_.count(done(), view.is_figure));
    draw_target(canvas, square, prelude() >= 1 ? 1 : eased(prelude(), 0, 1));
    if (prelude() < 1) {
      paragraph(canvas, tr("The turtle walks a circle that just fits the square. Then the dots fall."),
                square.limited(square.width * 0.72, square.height * 0.42),
                {is_compact(canvas) ? 15.0 : 21.0, canvas.theme().ink, Weight::regular, Align::centre});
    }
    if (canvas.is_hovered(square)) draw_hover(canvas, square);
  }

  void draw_numbers_beside(Canvas& canvas, Rect area, const View& view) const {
    const Theme& theme = canvas.theme();
    area = area.limited(area.width, 170);
    const Rect key = area.cut_top(44, 8);
    draw_key(canvas, key.row(0, 2), key.row(1, 2), Align::left);
    paragraph(canvas, tell_sum(), area.cut_top(42, 4), {16, theme.ink});
    if (const std::string interval = interval_line(); !interval.empty())
      paragraph(canvas, interval, area.cut_top(36), {14, theme.muted});
    if (view.revealed) paragraph(canvas, summary().answer, area.cut_top(36), {14, theme.ink, Weight::bold});
  }

  void draw_key(Canvas& canvas, Rect first, Rect second, Align second_align) const {
    const Theme& theme = canvas.theme();
    canvas.disc(first.cut_left(12, 6).centre(), 5.5, theme.inside);
    label(canvas, trn("{count} inside", "{count} inside", dots_inside()), first, {15, theme.inside, Weight::bold});
    const Point mark = (second_align == Align::right ? second.cut_right(12, 6) : second.cut_left(12, 6)).centre();
    done() <= DotField::most_large ? canvas.cross(mark, 4, 3, theme.outside) : canvas.disc(mark, 5.5, theme.outside);
    label(canvas, trn("{count} outside", "{count} outside", done() - dots_inside()), second,
          {15, theme.outside, Weight::bold, second_align});
  }

  void draw_hover(Canvas& canvas, Rect square) const {
    const Theme& theme = canvas.theme();
    const Point pointer = *canvas.surface().pointer;
    const auto dot = field_.dot_near(square, pointer);
    const Point offset = (pointer - square.centre()) * (2 / square.width);
    const Point point = dot ? Point{dot->unit_x(), dot->unit_y()} : Point{offset.x, -offset.y};
    const bool inside = dot ? pi::is_inside(*dot) : point.length() < 1;
    const Point place = place_in(square, point.x, point.y);
    canvas.line(square.centre(), place, 1.6, theme.ink);
    canvas.disc(square.centre(), 3, theme.ink);
    canvas.ring(place, 8, 2, theme.ink);
    canvas.tooltip = Tooltip{
        pointer,
        {{fmt::format("({:.4f}, {:.4f})", point.x, point.y), theme.muted},
         {tr("distance {distance:.5f}", point.length()), theme.ink},
         {inside ? tr("inside: less than 1") : tr("outside: 1 or more"), inside ? theme.inside : theme.outside}}};
  }

  /// The series has no dots, so its picture is its last few terms, each with the sum so far.
  void draw_terms(Canvas& canvas, Rect area) const {
    const std::uint64_t rows = area.height < 260 ? 7 : 10;
    const Theme& theme = canvas.theme();
    const Job job = pi::counting_job(method_, {});
    const std::uint64_t first = done() - std::min(done(), rows);
    area = area.limited(420, 400);
    for (std::uint64_t term = first; term < std::max(done(), rows); ++term) {
      const Rect row = area.row(static_cast<int>(term - first), static_cast<int>(rows));
      const Colour ink = term + 1 == done() ? theme.ink : term < done() ? theme.muted : theme.line;
      label(canvas, fmt::format("{} 4 / {}", term % 2 == 0 ? "+" : "−", with_separators(2 * term + 1)),
            row.column(0, 2, 12), {20, ink, Weight::bold});
      if (term >= done()) continue;
      const auto sum = pi::estimate(method_, {term + 1, job.count(0, term + 1)}).value;
      label(canvas, "= " + figure(*sum), row.column(1, 2, 12), {20, ink});
    }
  }

  Method method_;
  mutable DotField field_;
  DotsDrawn drawn_{done(), 100'000};
};

}  // namespace

SceneKind pi_scene() {
  return simulating(pi::experiment(), {.name = "pi", .label = translatable("Dots"), .make = construct<PiDots>});
}

}  // namespace monty
