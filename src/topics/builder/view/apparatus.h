// The coin, die, spinner or urn on its table, the controls that change it, and the draws of a trial beneath.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/canvas.h"
#include "python/python.h"
#include "stage/moves.h"
#include "topics/builder/model/plan.h"

namespace monty::builder {

/// A trial, as far as it has been acted out.
struct Played {
  std::vector<int> faces;  ///< As places among the plan's faces
  python::Datum outcome;   ///< None if the trial does not count
  double progress = 1;

  /// The draw that is being made, or the last.
  int current() const;
  /// How far that one has come, from 0 to 1.
  double landed() const;
};

void draw_apparatus(Canvas& canvas, Rect area, const Plan& plan, const Played& trial, bool has_controls);
/// The draws alone, on a strip of the table.
void draw_trial_strip(Canvas& canvas, Rect row, const Plan& plan, const Played& trial);

/// The plan after a move of those controls: `more N` or `fewer N` for the Nth stepper, or `edge N X,Y` to drag the
/// start of the spinner's Nth sector. Nothing for any other move.
std::optional<Plan> adjusted(Plan plan, const Move& move);

}  // namespace monty::builder
