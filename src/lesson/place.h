// How the window keeps its place in a lesson.
#pragma once

#include "core/messages.h"
#include "core/setting.h"

namespace monty::lesson_place {

inline constexpr Setting step{"lesson-step", translatable("Step"), Setting::Kind::count, "1", "", 1, 1000};
/// The step is found by this, and by its number only if it has gone.
inline constexpr Setting step_id{"lesson-step-id"};
inline constexpr Setting beat{"lesson-beat", translatable("Beat"), Setting::Kind::count, "1", "", 1, 1000};

}  // namespace monty::lesson_place
