// Compare: three roads to pi race on one error chart. A second step shows what a 95% interval promises.
#include <fmt/core.h>

#include "activities/simulate/convergence_chart.h"
#include "activities/simulate/run_scene.h"
#include "core/messages.h"
#include "stage/readout.h"
#include "stage/stage.h"
#include "topics/pi/model/estimate.h"
#include "topics/pi/view/repeats.h"
#include "topics/pi/view/target.h"

namespace monty {
namespace {

using pi::Method;

constexpr Setting step_setting = setting::step(2);
constexpr Setting trials_setting = setting::trials(translatable("Steps in the race"), pi::setting::trials.fallback);
constexpr Setting dots_setting{
    .name = "repeat-dots",
    .label = translatable("Dots in a repeat"),
    .kind = Setting::Kind::count,
    .help = translatable("For each estimate of step 2. Default: as many as the steps, up to 10,000"),
    .least = 1,
    .most = Repeats::most_dots,
    .in_sight = true};
constexpr Setting batch_setting{
    "batch", translatable("Batch"), Setting::Kind::count, "1", translatable("Which hundred repeats step 2 shows"), 1,
    9999};
constexpr std::array methods{Method::random, Method::halton, Method::leibniz};
constexpr Noun step_noun{translatable_plural("{count} step", "{count} steps"), translatable("dots or terms")};
/// Few enough for the clumps and gaps of true chance to show.
constexpr std::uint64_t dots_in_pattern = 400;

Run plan(const Settings& settings) {
  return {pi::race_job(read_seed(settings)), settings.count(trials_setting), pi::could_count,
          settings.number(step_setting) == 1};
}

Colour colour_of(Method method, const Theme& theme) {
  return std::array{theme.accent, theme.staying, theme.third}[static_cast<int>(method)];
}

std::string title_of(Method method) { return translated(pi::method_choices[static_cast<std::size_t>(method)].label); }

std::string short_title_of(Method method) {
  return std::array{trc("dots", "Random"), tr("Halton"), tr("Leibniz")}[static_cast<std::size_t>(method)];
}

double error_of(Method method, const Checkpoint& checkpoint) {
  return std::abs(*pi::estimate(method, checkpoint).value - std::numbers::pi);
}

std::string tell_leader(const Checkpoint& checkpoint) {
  const auto error = [&](Method method) { return error_of(method, checkpoint); };
  const double least = error(std::ranges::min(methods, {}, error));
  const auto [random, halton, leibniz] =
      std::array{error(Method::random) == least, error(Method::halton) == least, error(Method::leibniz) == least};
  const std::string steps = counted(checkpoint.trials, step_noun);
  if (random && halton && leibniz) return tr("After {steps} each, all three are equally near to π", steps);
  if (random && halton) return tr("After {steps} each, random dots and Halton dots tie for nearest to π", steps);
  if (random && leibniz)
    return tr("After {steps} each, random dots and the Leibniz series tie for nearest to π", steps);
  if (halton && leibniz)
    return tr("After {steps} each, Halton dots and the Leibniz series tie for nearest to π", steps);
  if (random) return tr("After {steps} each, random dots are nearest to π", steps);
  if (halton) return tr("After {steps} each, Halton dots are nearest to π", steps);
  return tr("After {steps} each, the Leibniz series is nearest to π", steps);
}

class PiCompare : public RunScene {
 public:
  explicit PiCompare(const Recipe& recipe)
      : RunScene(recipe, plan(recipe.settings), {.slowest = 3}),
        fields_{circle_dots(Method::random, read_seed(recipe.settings)), circle_dots(Method::halton, {})},
        batch_(recipe.settings.number(batch_setting)),
        repeats_(new_repeats()),
        shows_repeats_(recipe.settings.number(step_setting) == 2) {}

  Change apply(const Move& move) override {
    if (move == "more") {
      batch_ = batch_ % static_cast<int>(batch_setting.most) + 1;
      repeats_ = new_repeats();
    } else if (move != "race" && move != "repeats" && (move != "run" || !shows_repeats_)) {
      return RunScene::apply(move);
    }
    shows_repeats_ = move != "race";
    animate(shows_repeats_ ? 3 : 0);
    return {};
  }

  std::vector<Action> actions(const View& view) const override {
    if (shows_repeats_)
      return {{tr("Back to the race"), "race", "left", true, true},
              {tr("Another hundred"), "more", "space,backspace", true, true}};
    auto all = RunScene::actions(view);
    all.push_back({tr("What 95% means"), "repeats", "right", true, true});
    return all;
  }

  RunState run_state() const override { return shows_repeats_ ? RunState::none : RunScene::run_state(); }

  Heading heading(const View& view) const override {
    if (shows_repeats_) {
      const std::string rule = tr("Each repeat throws {dots}. 95% is how often such an interval catches π.",
                                  counted(repeats_.dots(), pi::noun(Method::random)));
      if (!view.revealed) return {tr("A hundred estimates, each with a 95% interval. How many miss π?"), rule};
      const int misses = repeats_.misses(repeats_shown());
      return {trn("{catches} of {intervals} intervals catch π, and {count} misses",
                  "{catches} of {intervals} intervals catch π, and {count} miss", misses, repeats_shown() - misses,
                  repeats_shown()),
              rule};
    }
    const std::string rule = tr("Random dots clump. Halton dots spread evenly. The series is 4 − 4/3 + 4/5 − …");
    if (done() == 0) return {tr("Three roads to π. Which gets there first?"), rule};
    if (!view.revealed) return {tr("Three roads to π, after {steps} each", counted(done(), step_noun)), rule};
    return {tell_leader(now()), rule};
  }

  std::string caption() const override {
    return fmt::format("{} · {}",
                       shows_repeats_ ? trn("100 independent runs of {count} dot · Wilson intervals",
                                            "100 independent runs of {count} dots · Wilson intervals", repeats_.dots())
                                      : trn("{count} dot or term each", "{count} dots or terms each", done()),
                       seed_note());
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
      label(canvas, count > 0 ? trn("The first dot of each", "The first {count} dots of each", count) : "",
            squares.cut_bottom(18), {13.5, theme.muted, Weight::regular, Align::centre});
    }
    const Rect names = squares.cut_top(is_compact(canvas) ? 16 : 20, 1);
    for (const int side : {0, 1}) {
      label(canvas, is_beside ? short_title_of(methods[side]) : title_of(methods[side]), names.column(side, 2, 12),
            {15, colour_of(methods[side], theme), Weight::bold, Align::centre});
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
    if (!shows_repeats_) return next_buttons(view, Button{tr("What does 95% mean?  →"), "repeats", accent});
    return {{tr("←  The race"), "race", accent, false},
            view.revealed ? Button{tr("Another hundred"), "more", accent}
                          : Button{tr("Reveal π"), lab_move::reveal, accent}};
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
      label(canvas, trn("{count} digit right", "{count} digits right", right),
            is_stacked ? name.cut_right(name.width * 0.45, 4) : name.cut_bottom(name.height * 0.45),
            {is_stacked ? 12 : 13.5, theme.muted});
    }
    label(canvas, title_of(method), name, {is_stacked ? 12.5 : 15, colour, Weight::bold});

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
      tracks.push_back({short_title_of(method), colour_of(method, *view.theme), measure});
    }
    Chart chart =
        convergence_chart(tracks, history(), trials_axis(view, translated(step_noun.many)), step_noun, *view.theme);
    chart.y = {.low = 2, .high = 4, .title = tr("The three estimates")};
    if (!view.revealed) return chart;
    const double steps = chart.x.high;
    chart.y = {std::pow(10, -std::ceil(std::log10(steps)) - 1), 4, Axis::Scale::log, Axis::Unit::number,
               tr("Distance from π (lower is better)")};
    chart.series.insert(chart.series.begin(),
                        {"1/√n", view.theme->ink, Series::Look::dashed, {{1, 1}, {steps, 1 / std::sqrt(steps)}}});
    chart.tell_sample = [](const Series& series, const Sample& sample) {
      return tr("{method}: off by {distance:.2g}", series.name, sample.y);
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
          .label = translatable("Compare"),
          .secret = "pi",
          .settings = {&trials_setting, &dots_setting},
          .state = {&batch_setting},
          .place = {&step_setting},
          .make = construct<PiCompare>,
          .run = plan,
          .window_defaults = {{"trials", "1,000,000"}, {"repeat-dots", "10,000"}}};
}

}  // namespace monty
