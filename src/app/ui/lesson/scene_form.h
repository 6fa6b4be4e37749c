// The fields for what a step puts on the stage: its scene, the scene's settings and its moves.
#pragma once

#include "app/ui/lesson/lesson_fields.h"
#include "stage/scene.h"

namespace monty::ui {

/// One list of the topics and one of the topic's scenes. Returns the scene that was chosen.
const SceneKind* choose_scene(Gui& gui, const SceneKind& current);

/// `kept` is the step as the shelf has it, whose settings can all be read. These draw those that the panel keeps in
/// sight, and the scene with all the others.
void draw_main_settings(LessonFields& fields, LessonStep& step, const LessonStep& kept);
void draw_scene_fields(LessonFields& fields, LessonStep& step, const LessonStep& kept);
void draw_move_fields(LessonFields& fields, LessonStep& step);

}  // namespace monty::ui
