// A scene whose moves change what its run is of, as dragging the end of a curve does. A `RunScene` has one run for
// life, so this holds one, and makes another after each such move.
#pragma once

#include <memory>

#include "stage/scene.h"

namespace monty {

class Remade : public Scene {
 public:
  using Scene::Scene;

  void apply(std::string_view move) override { shown_->apply(move); }
  std::vector<Action> actions(const View& view) const override { return shown_->actions(view); }
  std::optional<std::string> unfinished_move() const override { return shown_->unfinished_move(); }
  RunState run_state() const override { return shown_->run_state(); }
  void advance(double seconds, const View& view) override { shown_->advance(seconds, view); }
  bool animating() const override { return shown_->animating(); }
  Heading heading(const View& view) const override { return shown_->heading(view); }
  std::string caption() const override { return shown_->caption(); }
  void draw(Canvas& canvas, Rect area, const View& view) const override { shown_->draw(canvas, area, view); }
  void draw_picture(Canvas& canvas, Rect area, const View& view) const override {
    shown_->draw_picture(canvas, area, view);
  }
  void draw_data(Canvas& canvas, Rect area, const View& view) const override { shown_->draw_data(canvas, area, view); }
  Table chart_data(const View& view) const override { return shown_->chart_data(view); }
  Recipe recipe() const override { return shown_->recipe(); }
  std::vector<Shot> film(const View& view) override { return shown_->film(view); }

 protected:
  /// For settings that can be read but have no run, it returns a `Stalled`.
  virtual std::unique_ptr<Scene> make(const Recipe& recipe) const = 0;

  /// For the constructor.
  void start(std::unique_ptr<Scene> first) { shown_ = std::move(first); }
  /// Once a run has been started, each later one catches up by itself. Its trials as far as the checkpoint `at_once`
  /// are counted here, so that the picture never blinks.
  void remake(const Settings& changed, const Experiment& experiment, std::uint64_t at_once);

  const Scene& shown() const { return *shown_; }

 private:
  std::unique_ptr<Scene> shown_;
  bool has_run_ = false;
};

/// Stands in for a run that cannot be made, and says why. The settings stay, to be mended one at a time.
class Stalled : public Scene {
 public:
  Stalled(Recipe recipe, std::string reason);

  /// Throws the reason.
  void apply(std::string_view move) override;
  std::string caption() const override { return reason_; }
  Table chart_data(const View& view) const override;

 private:
  std::string reason_;
};

}  // namespace monty
