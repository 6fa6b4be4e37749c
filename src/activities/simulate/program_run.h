// The run of a program that has no stage: the user's own, or the builder's. It is solved while it is counted.
#pragma once

#include <string>
#include <vector>

#include "activities/simulate/run_scene.h"
#include "activities/staged/subject.h"
#include "experiment/program/digest.h"

namespace monty::program {

class ProgramRun : public Subject, public RunScene {
 public:
  void advance(double seconds, const View& view) override;
  bool animating() const override { return RunScene::animating() || is_solving(); }
  std::vector<Shot> film(const View& view) override;
  std::string caption() const override;
  Table chart_data(const View& view) const override;

 protected:
  ProgramRun(const Recipe& recipe, const Experiment& experiment, python::Experiment source, Pace pace);

  /// For the caption.
  virtual std::string rules() const = 0;
  Digest digest() const { return read_digest(now()).value_or(Digest{}); }
};

}  // namespace monty::program
