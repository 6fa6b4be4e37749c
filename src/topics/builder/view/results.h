// The run of a built experiment: what it has found, and the trial that is on the table.
#pragma once

#include <optional>
#include <string>

#include "activities/simulate/program_run.h"
#include "topics/builder/view/apparatus.h"

namespace monty::builder {

class Results : public program::ProgramRun {
 public:
  /// `source` is the plan's Python.
  Results(const Recipe& recipe, Plan plan, const std::string& source);

  void advance(double seconds, const View& view) override;

  Heading heading(const View& view) const override;
  void draw(Canvas& canvas, Rect area, const View& view) const override;

  const Played& played(const View& view) const;
  std::vector<Button> way_on(const View& view) const;

 private:
  std::string rules() const override;
  bool never_counts(const View& view) const;

  Plan plan_;
  double since_replay_ = 0;  ///< In seconds
  mutable bool is_replay_due_ = true;
  mutable std::optional<std::uint64_t> replayed_;
  mutable Played played_;
};

/// For a plan that is impossible, or a "given" that never holds.
void draw_hitch(Canvas& canvas, Rect area, const std::string& reason);

}  // namespace monty::builder
