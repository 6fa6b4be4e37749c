// Compare: three roads to pi race on one error chart. A second step shows what a 95% interval promises.
#include <fmt/core.h>

#include "activities/simulate/convergence_chart.h"
#include "activities/simulate/run_scene.h"
#include "core/text.h"
#include "stage/readout.h"
#include "stage/stage.h"
#include "topics/pi/model/estimate.h"
#include "topics/pi/view/dot_field.h"
#include "topics/pi/view/repeats.h"

namespace monty {
namespace {

using pi::Method;

constexpr Setting step_setting = setting::step(2);
constexpr Setting trials_setting = setting::trials("Steps in the race", pi::setting::trials.fallback);
constexpr Setting dots_setting{.name = "repeat-dots",
                               .label = "Dots in a repeat",
                               .kind = Setting::Kind::count,
                               .help = "For each estimate of step 2. Default: as many as the steps, up to 10,000",
                               .least = 1,
                               .most = Repeats::most_dots,
                               .in_sight = true};
constexpr Setting batch_setting{"batch", "Batch", Setting::Kind::count, "1", "Which hundred repeats step 2 shows",
                                1,       9999};
constexpr std::array methods{Method::random, Method::halton, Method::leibniz};
constexpr std::array<std::string_view, 3> titles{"Random dots", "Halton dots", "Leibniz series"};
/// Few enough for the clumps and gaps of true chance to show.
constexpr std::uint64_t dots_in_pattern = 400;

Run plan(const Settings& settings) {
  return {pi::race_job(read_seed(settings)), settings.count(trials_setting), pi::could_count,
          settings.number(step_setting) == 1};
}

Colour colour_of(Method method, const Theme& theme) {
  return std::array{theme.accent, theme.staying, theme.third}[static_cast<int>(method)];
}

double error_of(Method method, const Checkpoint& checkpoint) {
  return std::abs(*pi::estimate(method, checkpoint).value - std::numbers::pi);
}

std::string tell_leader(const Checkpoint& checkpoint) {
  constexpr std::array<std::string_view, 3> names{"random dots", "Halton dots", "the Leibniz series"};
  const auto error = [&](Method method) { return error_of(method, checkpoint); };
  const Method best = std::ranges::min(methods, {}, error);
  std::vector<std::string> nearest;
  for (const Method method : methods) {
    if (error(method) == error(best)) nearest.emplace_back(names[static_cast<int>(method)]);
  }
  const std::string steps = counted(checkpoint.trials, "step");
  if (nearest.size() == methods.size()) return fmt::format("After {} each, all three are equally near to π", steps);
  if (nearest.size() == 2)
    return fmt::format("After {} each, {} and {} tie for nearest to π", steps, nearest[0], nearest[1]);
  if (best == Method::leibniz) return fmt::format("After {} each, the Leibniz series is nearest to π", steps);
  return fmt::format("After {} each, {} are nearest to π", steps, nearest[0]);
}

class PiCompare : public RunScene {
 public:
  explicit PiCompare(const Recipe& recipe)
      : RunScene(recipe, plan(recipe.settings), {.slowest = 3}),
        fields_{DotField(Method::random, read_seed(recipe.settings)), DotField(Method::halton, {})},
        batch_(recipe.settings.number(batch_setting)),
        repeats_(new_repeats()),
        shows_repeats_(recipe.settings.number(step_setting) == 2) {}

  void apply(std::string_view move) override {
    if (move == "more") {
      batch_ = batch_ % static_cast<int>(batch_setting.most) + 1;
      repeats_ = new_repeats();
      move = "repeats";
    }
    const bool replays = move == "run" && shows_repeats_;
    if (move != "race" && move != "repeats" && !replays) return RunScene::apply(move);
    shows_repeats_ = move != "race";
    animate(shows_repeats_ ? 3 : 0);
  }

  std::vector<Action> actions(const View& view) const override {
    if (shows_repeats_)
      return {{"Back to the race", "race", "left", true, true},
              {"Another hundred", "more", "space,backspace", true, true}};
    auto all = RunScene::actions(view);
    all.push_back({"What 95% means", "repeats", "right", true, true});
    return all;
  }

  RunState run_state() const override { return shows_repeats_ ? RunState::none : RunScene::run_state(); }

  Heading heading(const View& view) const override {
    if (shows_repeats_) {
      const std::string rule = fmt::format("Each repeat throws {}. 95% is how often such an interval catches π.",
                                           counted(repeats_.dots(), "random dot"));
      if (!view.revealed) return {"A hundred estimates, each with a 95% interval. How many miss π?", rule};
      const int misses = repeats_.misses(repeats_shown());
      return {fmt::format("{} of {} intervals catch π, and {} miss{}", repeats_shown() - misses, repeats_shown(),
                          misses, misses == 1 ? "es" : ""),
              rule};
    }
    const std::string rule = "Random dots clump. Halton dots spread evenly. The series is 4 − 4/3 + 4/5 − …";
    if (done() == 0) return {"Three roads to π. Which gets there first?", rule};
    if (!view.revealed) return {fmt::format("Three roads to π, after {} each", counted(done(), "step")), rule};
    return {tell_leader(now()), rule};
  }

  std::string caption() const override {
    if (shows_repeats_)
      return fmt::format("100 independent runs of {} · Wilson intervals · {}", counted(repeats_.dots(), "dot"),
                         seed_note());
    return fmt::format("{} or terms each · {}", counted(done(), "dot"), seed_note());
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    if (!view.is_figure) buttons(canvas, controls(view), cut_button_row(canvas, area, view));
    if (!shows_repeats_)
      draw_picture(canvas, cut_first_part(canvas, area, 0.44, area.height < 480 ? 0.35 : 0.56), view);
    draw_data(canvas, area, view);
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override {
    if (shows_repeats_) return draw_data(canvas, area, view);
    const Theme& theme = canvas.theme();
    // On an upright phone the digits go beside the squares, so that the chart has height.
    const bool is_beside = is_narrow(canvas) && area.height < 170;
    const Rect digits = is_beside ? area.cut_right(area.width * 0.5, 12)
                                  : area.cut_bottom(std::clamp(area.height * 0.42, 90.0, 170.0), 4).limited(460, 170);
    for (int row = 0; row < 3; ++row) draw_digits(canvas, digits.row(row, 3), methods[row], view);

    const std::uint64_t count = std::min(done(), dots_in_pattern);
    Rect squares = area.limited(area.width, area.width / 2 + (is_beside ? 14 : 36));
    if (!is_compact(canvas)) {
      label(canvas, count > 0 ? "The first " + counted(count, "dot") + " of each" : "", squares.cut_bottom(18),
            {13.5, theme.muted, Weight::regular, Align::centre});
    }
    const Rect names = squares.cut_top(is_compact(canvas) ? 16 : 20, 1);
    for (const int side : {0, 1}) {
      label(canvas, is_beside ? capitalised(pi::name(methods[side])) : std::string(titles[side]),
            names.column(side, 2, 12), {15, colour_of(methods[side], theme), Weight::bold, Align::centre});
      const Rect square = canvas.snapped(squares.column(side, 2, 12).inset(2).fitted(1));
      fields_[side].draw(canvas, square, count);
      draw_target(canvas, square, 1);
    }
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    shows_repeats_ ? repeats_.draw(canvas, area, repeats_shown(), view.revealed)
                   : draw_chart(canvas, area, chart(view));
  }

  Table chart_data(const View& view) const override {
    if (shows_repeats_) return repeats_.data(view.revealed);
    Table table{{"trials", "method", "estimate", "error"}};
    for (const Checkpoint& checkpoint : history()) {
      for (const Method method : methods) {
        table.push_back({std::to_string(checkpoint.trials), pi::name(method),
                         cell(pi::estimate(method, checkpoint).value),
                         view.revealed ? cell(error_of(method, checkpoint)) : ""});
      }
    }
    return table;
  }

  Recipe recipe() const override {
    Recipe recipe = RunScene::recipe();
    recipe.settings.set(step_setting, shows_repeats_ ? "2" : "1");
    recipe.settings.erase(batch_setting);
    if (batch_ > 1) recipe.settings.set(batch_setting, std::to_string(batch_));
    return recipe;
  }

  std::vector<Shot> film(const View& view) override {
    return shows_repeats_ ? std::vector<Shot>{{"repeats", 3}} : RunScene::film(view);
  }

 private:
  Repeats new_repeats() const {
    return {read_seed(settings()), settings().has(dots_setting) ? settings().count(dots_setting) : total(), batch_ - 1};
  }

  int repeats_shown() const { return std::max(1, static_cast<int>(progress() * Repeats::count)); }

  std::vector<Button> controls(const View& view) const {
    const Colour accent = view.theme->accent;
    if (!shows_repeats_) return next_buttons(view, Button{"What does 95% mean?  →", "repeats", accent});
    return {{"←  The race", "race", accent, false},
            view.revealed ? Button{"Another hundred", "more", accent} : Button{"Reveal π", lab_move::reveal, accent}};
  }

  /// The estimate, with the digits that it has right lit up.
  void draw_digits(Canvas& canvas, Rect row, Method method, const View& view) const {
    const Theme& theme = canvas.theme();
    const Colour colour = colour_of(method, theme);
    const auto value = pi::estimate(method, now()).value;
    const int right = value && view.revealed ? pi::correct_digits(*value) : 0;
    const bool is_stacked = is_narrow(canvas) && row.width < 270;
    Rect name = is_stacked ? row.cut_top(15) : row.cut_left(row.width * 0.34, 6).limited(row.width, 38);
    if (value && view.revealed) {
      label(canvas, counted(right, "digit") + " right",
            is_stacked ? name.cut_right(name.width * 0.45, 4) : name.cut_bottom(name.height * 0.45),
            {is_stacked ? 12 : 13.5, theme.muted});
    }
    label(canvas, titles[static_cast<int>(method)], name, {is_stacked ? 12.5 : 15, colour, Weight::bold});

    // Cut, not rounded, since rounding could change a digit that is right.
    const std::size_t length = std::clamp<std::size_t>(std::to_string(done()).size() + 4, 8, 16);
    const std::string digits = value ? fmt::format("{:.15f}", *value).substr(0, length) : "?.??????";
    TextStyle style{std::min(30.0, row.height * 0.72), theme.on_accent, Weight::bold};
    style.size = std::floor(std::min(style.size, style.size * (row.width - 10) / canvas.measure(digits, style)));
    row = row.limited(row.width, style.size * 1.25);
    const std::string lit = digits.substr(0, right > 1 ? right + 1 : right);
    if (!lit.empty()) {
      const Rect pill = row.cut_left(canvas.measure(lit, style) + 7, 1);
      canvas.fill(pill, colour, 5);
      label(canvas, lit, {pill.x + 5, pill.y, pill.width, pill.height}, style);
    }
    label(canvas, digits.substr(lit.size()), row, {style.size, view.revealed ? theme.muted : theme.ink});
  }

  /// Distances from π would show who leads, so until Reveal the chart has the estimates themselves.
  Chart chart(const View& view) const {
    std::vector<Track> tracks;
    for (const Method method : methods) {
      const auto measure = [&view, method](const Checkpoint& checkpoint) {
        const auto value = pi::estimate(method, checkpoint).value;
        return Measure{.estimate = view.revealed && value ? error_of(method, checkpoint) : value};
      };
      tracks.push_back({capitalised(pi::name(method)), colour_of(method, *view.theme), measure});
    }
    Chart chart = convergence_chart(tracks, history(), trials_axis(view, "dots or terms"), "step", *view.theme);
    chart.y = {.low = 2, .high = 4, .title = "The three estimates"};
    if (!view.revealed) return chart;
    const double steps = chart.x.high;
    chart.y = {std::pow(10, -std::ceil(std::log10(steps)) - 1), 4, Axis::Scale::log, Axis::Unit::number,
               "Distance from π (lower is better)"};
    chart.series.insert(chart.series.begin(),
                        {"1/√n", view.theme->ink, Series::Look::dashed, {{1, 1}, {steps, 1 / std::sqrt(steps)}}});
    chart.tell_sample = [](const Series& series, const Sample& sample) {
      return fmt::format("{}: off by {:.2g}", series.name, sample.y);
    };
    return chart;
  }

  mutable std::array<DotField, 2> fields_;
  int batch_;
  Repeats repeats_;
  bool shows_repeats_;
};

}  // namespace

SceneKind pi_compare_scene() {
  return {.name = "pi-compare",
          .label = "Compare",
          .secret = "pi",
          .settings = {&trials_setting, &dots_setting},
          .state = {&batch_setting},
          .place = {&step_setting},
          .make = construct<PiCompare>,
          .run = plan,
          .window_defaults = {{"trials", "1,000,000"}, {"repeat-dots", "10,000"}}};
}

}  // namespace monty
