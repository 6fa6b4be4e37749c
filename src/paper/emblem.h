// The pictures beside a lesson's title: those of the home screen's cards for the experiments that it visits.
#pragma once

#include <string_view>
#include <vector>

#include "draw/canvas.h"
#include "formats/lessons/lesson_file.h"

namespace monty::paper {

/// Names of drawings: one to three.
using Emblem = std::vector<std::string_view>;

Emblem emblem_of(const LessonFile& lesson);
double emblem_width(const Emblem& emblem, double height);
/// In a row, standing on the foot of `area`.
void draw_emblem(Canvas& canvas, const Emblem& emblem, Rect area);

}  // namespace monty::paper
