// A run whose trials are whole samples, which drop into a pile. They are taken ahead of what is shown, a slice each
// frame, so the pile knows its final size from the start. The pace only decides how many have dropped.
#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <optional>

#include "activities/samples/pile_view.h"
#include "activities/simulate/run_scene.h"
#include "core/messages.h"

namespace monty::sampling {

/// It has the name `trials`, as the length of every run does.
inline constexpr Setting sample_count{.name = "trials",
                                      .label = translatable("Samples"),
                                      .kind = Setting::Kind::count,
                                      .fallback = "1,000",
                                      .help = translatable("How many samples to take, up to 5,000"),
                                      .least = 1,
                                      .most = 5000};

class PileScene : public RunScene {
 public:
  Change apply(const Move& move) override;
  void advance(double seconds, const View& view) override;
  bool animating() const override;

  void draw(Canvas& canvas, Rect area, const View& view) const override;
  void draw_data(Canvas& canvas, Rect area, const View& view) const override;
  Table chart_data(const View& view) const override;

 protected:
  /// `ghost` is the sample size of a pile that is drawn faintly behind, or 0 for none.
  PileScene(const Recipe& recipe, std::shared_ptr<Source> source, std::uint64_t size, std::uint64_t ghost);

  /// Cuts room for the controls from the foot of `area`, and draws them.
  virtual void draw_foot(Canvas& canvas, Rect& area, const View& view) const = 0;
  /// The axis must hold every value of both piles.
  virtual Axis axis_for(const Summary& pile, const Summary& ghost) const = 0;
  virtual Colour colour_of(const Statistic& sample, const Summary& shown, const Theme& theme) const = 0;
  virtual std::optional<Histogram::Tail> tail() const { return {}; }
  /// Draws over the pile. There is a `distribution` once it is revealed and known.
  virtual void draw_marks(Canvas& canvas, const Cabinet& cabinet, const Distribution* distribution,
                          const View& view) const = 0;
  /// Gives the tray its name, result and colour. There is no `sample` before the first.
  virtual Tray tray_for(std::size_t number, const Statistic* sample, const Theme& theme) const = 0;
  virtual std::string value_text(double value) const = 0;
  virtual Distribution distribution_of(const Population& population) const { return {population, size_}; }

  const Source& source() const { return *source_; }
  std::uint64_t size() const { return size_; }
  std::uint64_t ghost() const { return ghost_; }
  /// The samples that have dropped, and those of the ghost. A figure waits for them.
  std::span<const Statistic> shown(const View& view) const;
  std::span<const Statistic> ghost_samples() const;
  const Distribution* distribution(const View& view) const;
  /// The message of a trial that failed, or nothing.
  std::string failure() const;
  /// Throws what that trial threw.
  void rethrow_failure() const;

  /// Empties the cabinet, and fills it with samples of another size in so many seconds, or with none at once.
  void start_again(std::uint64_t size, std::uint64_t ghost, double seconds);

 private:
  struct Layout {
    std::size_t samples = 0;  ///< How many it was made for, with the ghost's
    Axis axis;
    Pile pile;
    Pile ghost;
  };

  SampleReader& samples() const { return source_->samples_of(size_); }
  /// A figure of a run stopped early is the figure of that shorter run.
  std::uint64_t in_figure() const { return std::max(opened_with_, done()); }
  bool is_acted(const View& view) const { return is_running() && !view.calm && is_close_up(); }
  void work(std::uint64_t wanted, bool solves, Deadline deadline) const;
  void fill_tray(std::uint64_t sample, Deadline deadline) const;
  const Layout& layout(const View& view) const;

  std::shared_ptr<Source> source_;
  std::uint64_t size_;
  std::uint64_t ghost_;
  const std::uint64_t opened_with_;  ///< The samples in the recipe, or with none, enough to lay out an axis by
  std::deque<double> falls_;         ///< How far each of the latest samples has fallen, the oldest first

  /// The trials of one sample are read while the tray still shows those of another.
  mutable std::optional<std::pair<std::uint64_t, SampleReader>> next_tray_;
  mutable std::optional<std::pair<std::uint64_t, SampleReader>> tray_;
  mutable std::optional<Layout> layout_;
  mutable std::optional<Distribution> distribution_;
};

}  // namespace monty::sampling
