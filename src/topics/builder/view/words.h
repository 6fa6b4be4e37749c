// The builder's words on the stage: the sentence whose phrases can be pressed, their menus, and the Python.
#pragma once

#include <string_view>
#include <vector>

#include "draw/canvas.h"
#include "topics/builder/model/sentence.h"

namespace monty::builder {

/// Takes the room that it needs from the top of the area. Pressing a phrase is `open KEY`, or `close` if it is open.
void draw_sentence(Canvas& canvas, Rect& area, const std::vector<Phrase>& phrases, std::string_view open_key);

/// The same. Pressing an option is `choose N`.
void draw_menu(Canvas& canvas, Rect& room, const Phrase& phrase, const Plan& plan);

void draw_listing(Canvas& canvas, Rect area, std::string_view source);

}  // namespace monty::builder
