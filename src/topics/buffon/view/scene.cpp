// Buffon's needle: needles tumble onto floorboards, and the lines that they cross become an estimate of π.
#include <fmt/core.h>

#include <deque>

#include "activities/simulate/estimate_scene.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "stage/plain_rulebook.h"
#include "topics/buffon/model/model.h"
#include "topics/buffon/view/density.h"

namespace monty::buffon {
namespace {

/// Past this many the floor shows a density, with a handful of needles on top.
constexpr std::uint64_t most_drawn_singly = 1000;
constexpr std::uint64_t handful = 24;
/// So that no frame is slow, however far the count has leapt.
constexpr std::uint64_t most_new_specks_a_frame = 10'000;
constexpr double seconds_to_fall = 0.6;
constexpr double seconds_between_samples = 0.09;

class Needles : public EstimateScene {
 public:
  explicit Needles(const Recipe& recipe)
      : EstimateScene(recipe, experiment(), {.slowest = 1}, 0.54),
        seed_(read_seed(recipe.settings)),
        length_(read_length(recipe.settings)),
        density_(seed_, length_),
        on_floor_(at_rest()),
        dropped_(done()) {}

  void advance(double seconds, const View& view) override {
    EstimateScene::advance(seconds, view);
    for (Dropped& each : on_floor_) each.fall = std::min(2.0, each.fall + seconds / seconds_to_fall);
    since_last_drop_ += seconds;
    specks_are_owed_ = false;
    if (done() != dropped_) drop_more(view);
  }

  bool animating() const override {
    const bool is_settling = std::ranges::any_of(on_floor_, [](const Dropped& each) { return each.fall < 2; });
    return EstimateScene::animating() || (!is_filmed() && (is_settling || specks_are_owed_));
  }

  Heading heading(const View& /*view*/) const override {
    // Translators: {needles} is a phrase such as "Needles as long as a board is wide".
    const std::string rule = tr("{needles}: how often do they cross a line?", model().rules());
    if (done() == 0) return {trn("Can {count} needle find π?", "Can {count} needles find π?", total()), rule};
    if (!measure().estimate) return {tr("No needle has crossed a line yet"), rule};
    return {trn("One needle puts π at {estimate}", "{count} needles put π at {estimate}", done(), estimate()), rule};
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override {
    // The note's room is kept from the start, so that the floor does not move in mid-run.
    const bool needs_note = (view.is_figure && !is_filmed() ? done() : total()) > most_drawn_singly;
    const Rect note = area.cut_bottom(needs_note ? 18 : 0, needs_note ? 3 : 0);
    draw_key(canvas, area.cut_bottom(is_compact(canvas) ? 20 : 26, 5));
    if (is_dense()) {
      label(canvas,
            done() > specks() ? tr("Specks mark the middles of the first {needles}", with_separators(specks()))
                              : tr("Each speck is the middle of a needle"),
            note, {14, canvas.theme().muted, Weight::regular, Align::centre});
    }

    const Floor floor(canvas.snapped(area), in_boards(length_));
    if (is_dense()) {
      specks_are_owed_ = !density_.draw(canvas, floor, specks(), view.is_figure ? specks() : most_new_specks_a_frame);
    } else {
      draw_boards(canvas, floor);
    }
    draw_joinery(canvas, floor);
    const std::deque<Dropped> needles = view.is_figure ? at_rest() : on_floor_;
    for (const Dropped& each : needles) draw_needle(canvas, floor, each, needles.size());
    if (is_close_up() && acted() > 0 && !view.calm && !view.is_figure) {
      Dropped next = needle(done());
      next.fall = acted();
      draw_needle(canvas, floor, next, needles.size());
    }
  }

 private:
  Summary summary() const override {
    return {"π ≈ " + estimate(), working(),
            tr("π = 3.14159…, and {share} cross in the long run", percent(model().answers().front().exact.value))};
  }

  void adjust(Chart& chart) const override {
    const auto pi = measure().estimate;
    chart.y.low = std::min(2.0, std::floor(pi.value_or(2)));
    chart.y.high = std::max(5.0, std::ceil(pi.value_or(5)));
  }

  bool is_dense() const { return done() > most_drawn_singly; }
  std::uint64_t specks() const { return std::min(done(), Density::most_needles); }
  Dropped needle(std::uint64_t index) const { return {seed_, index, Replay(seed_, length_, index).next()}; }

  /// The needles from `first` to the last that is counted.
  std::deque<Dropped> needles_from(std::uint64_t first) const {
    std::deque<Dropped> needles;
    Replay replay(seed_, length_, first);
    for (; first < done(); ++first) needles.emplace_back(seed_, first, replay.next());
    return needles;
  }

  std::deque<Dropped> at_rest() const { return needles_from(is_dense() ? done() - handful : 0); }

  /// Brings the floor up to the count. Over a density only a needle now and then is seen to fall.
  void drop_more(const View& view) {
    const bool was_dense = dropped_ > most_drawn_singly;
    if (done() < dropped_ || is_dense() != was_dense) {
      on_floor_ = at_rest();
    } else if (!is_dense() || (!view.calm && since_last_drop_ > seconds_between_samples) || !is_running() ||
               is_close_up()) {
      for (Dropped each : needles_from(is_dense() ? done() - 1 : dropped_)) {
        // In close-up it has already been seen to fall, and only its flash is left.
        each.fall = view.calm ? 2 : is_close_up() ? 1 : 0;
        on_floor_.push_back(each);
      }
      if (is_dense()) on_floor_.pop_front();
      since_last_drop_ = 0;
    }
    dropped_ = done();
  }

  std::string working() const {
    if (done() == 0) return tr("2 × length × needles ÷ lines crossed");
    const std::string factor = length_ == board ? "2" : fmt::format("2 × {:g}", in_boards(length_));
    if (done() >= 1'000'000'000)
      return trn("{factor} × needles ÷ {count} line", "{factor} × needles ÷ {count} lines", now().counts["lines"],
                 factor);
    return fmt::format("{} × {} ÷ {}", factor, counted(done(), model().noun()),
                       trn("{count} line crossed", "{count} lines crossed", now().counts["lines"]));
  }

  void draw_key(Canvas& canvas, Rect row) const {
    const std::uint64_t crossings = now().counts["crossings"];
    for (const bool crosses : {true, false}) {
      Rect half = row.limited(460, row.height).column(crosses ? 0 : 1, 2, 8);
      // Translators: needles that crossed a line, and those that did not.
      const std::string text = crosses ? trn("{count} crossed", "{count} crossed", crossings)
                                       : trn("{count} missed", "{count} missed", done() - crossings);
      const TextStyle style{16, canvas.theme().ink, crosses ? Weight::bold : Weight::regular};
      half = half.limited(canvas.measure(text, style) + 42, half.height);
      draw_swatch(canvas, half.cut_left(34, 7), crosses);
      label(canvas, text, half, style);
    }
  }

  Seed seed_;
  std::uint64_t length_;
  mutable Density density_;
  mutable bool specks_are_owed_ = false;  ///< The last frame had no time for them all
  std::deque<Dropped> on_floor_;
  std::uint64_t dropped_;  ///< The count that `on_floor_` has come to
  double since_last_drop_ = 0;
};

}  // namespace
}  // namespace monty::buffon

namespace monty {

SceneKind buffon_scene() {
  return simulating(buffon::experiment(), {.name = "buffon",
                                           .label = translatable("Simulate"),
                                           .rulebook = &plain_rulebook<buffon::experiment>(),
                                           .make = construct<buffon::Needles>});
}

}  // namespace monty
