// A trial's draws, dealt on the felt as dice and cards.
#pragma once

#include "draw/canvas.h"
#include "python/python.h"

namespace monty::program {

/// Whether it is a throw of a die with six sides.
bool is_die(const python::Draw& draw, const python::Experiment& program);

/// A die or a card, under the name of its variable. It falls into place as
/// `landed` goes from 0 to 1.
void draw_dealt(Canvas& canvas, Rect place, const python::Draw& draw, bool as_die, bool is_latest, double landed);

/// The draw to come, face down. Returns the card.
Rect draw_face_down(Canvas& canvas, Rect place, const python::Draw& draw, bool as_die);

/// Where a later draw will lie.
void draw_empty_place(Canvas& canvas, Rect place);

}  // namespace monty::program
