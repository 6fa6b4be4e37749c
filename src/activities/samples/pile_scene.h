// What the scenes share in which samples drop into a pile. Samples are taken ahead of what is shown, a slice each
// frame, so the pile knows its final size from the start. The pace only decides how many have dropped.
#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <optional>

#include "activities/samples/pile_view.h"
#include "stage/scene.h"

namespace monty::sampling {

/// A run's length goes by this name everywhere. Here each of its steps is a whole sample.
inline constexpr Setting sample_count{.name = "trials",
                                      .label = "Samples",
                                      .kind = Setting::Kind::count,
                                      .fallback = "1,000",
                                      .help = "How many samples to take, up to 5,000",
                                      .least = 1,
                                      .most = 5000};

class PileScene : public Scene {
 public:
  /// `run`, `pause`, `step`, `finish`, and for a film `show SAMPLES`.
  void apply(std::string_view move) override;
  std::vector<Action> actions(const View& view) const override;
  std::optional<std::string> unfinished_move() const override;
  RunState run_state() const override { return done_ < total_ ? RunState::unfinished : RunState::finished; }
  void advance(double seconds, const View& view) override;
  bool animating() const override;
  Recipe recipe() const override;
  std::vector<Shot> film(const View& view) override;

  void draw(Canvas& canvas, Rect area, const View& view) const override;
  void draw_data(Canvas& canvas, Rect area, const View& view) const override;
  Table chart_data(const View& view) const override;

 protected:
  enum class Pace { one, growing, shower, at_once };

  /// A `ghost` of 0 is none.
  PileScene(const Recipe& recipe, std::shared_ptr<Source> source, std::uint64_t size, std::uint64_t ghost);

  /// What is under the cabinet, cut from `area`.
  virtual void draw_foot(Canvas& canvas, Rect& area, const View& view) const = 0;
  /// It must hold every value of both.
  virtual Axis axis_for(const Summary& pile, const Summary& ghost) const = 0;
  virtual Colour colour_of(const Found& sample, const Summary& shown, const Theme& theme) const = 0;
  /// Over the pile. There is a `law` once it is revealed and known.
  virtual void draw_marks(Canvas& canvas, const Cabinet& cabinet, const Law* law, const View& view) const = 0;
  /// The name, the result and the colour.
  virtual Tray tray_for(std::size_t number, const Found* sample, const Theme& theme) const = 0;
  virtual std::string value_text(double value) const = 0;
  virtual Law law_of(const Truth& truth) const { return {truth, size_}; }

  const Source& source() const { return *source_; }
  std::uint64_t size() const { return size_; }
  std::uint64_t ghost() const { return ghost_; }
  std::size_t done() const { return done_; }
  std::size_t total() const { return total_; }
  bool is_running() const { return done_ < goal_; }
  /// The samples that have dropped, and those of the ghost. A figure waits for them.
  std::span<const Found> shown(const View& view) const;
  std::span<const Found> ghost_samples() const;
  const Law* law(const View& view) const;
  /// Why the samples came to an end, or nothing.
  std::string failure() const;
  /// Throws that, if there is one.
  void rethrow_failure() const;

  /// The one button to press next. `onward` is for after Reveal.
  Button next_button(const View& view, std::string reveal, Button onward) const;
  /// Empties the cabinet, and fills it with samples of another size.
  void start_again(std::uint64_t size, std::uint64_t ghost, Pace pace);

 private:
  struct Layout {
    std::size_t samples = 0;  ///< How many it was made for, with the ghost's
    Axis axis;
    Pile pile;
    Pile ghost;
  };

  Stretches& samples() const { return source_->samples_of(size_); }
  /// A figure of a run stopped early is the figure of that shorter run.
  std::size_t in_figure() const { return std::max(opened_with_, done_); }
  bool is_acted(const View& view) const;
  double samples_a_second(const View& view) const;
  void aim_at(std::size_t samples, Pace pace);
  void work(std::size_t wanted, bool solves, Deadline deadline) const;
  void fill_tray(std::size_t sample, Deadline deadline) const;
  const Layout& layout(const View& view) const;
  void tell_column(Canvas& canvas, const Cabinet& cabinet, const View& view) const;

  std::shared_ptr<Source> source_;
  std::uint64_t size_;
  std::uint64_t ghost_;
  const std::size_t total_;
  std::size_t done_;
  const std::size_t opened_with_;  ///< Or with none, enough to lay out an axis by
  std::size_t goal_;
  double acted_ = 0;  ///< How far the next sample has come, from 0 to 1
  Pace pace_ = Pace::growing;
  std::deque<double> falls_;  ///< How far each of the latest samples has fallen, the oldest first
  bool is_filmed_ = false;

  /// The trials of one sample are read while the tray still shows those of another.
  mutable std::optional<std::pair<std::size_t, Stretches>> next_tray_;
  mutable std::optional<std::pair<std::size_t, Stretches>> tray_;
  mutable std::optional<Layout> layout_;
  mutable std::optional<Law> law_;
};

}  // namespace monty::sampling
