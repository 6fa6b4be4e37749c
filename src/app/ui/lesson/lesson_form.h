// What the pages of the lesson's dialog share.
#pragma once

#include <string>

#include "app/session/notices.h"
#include "app/ui/widgets/gui.h"
#include "stage/scene.h"

namespace monty::ui {

/// The moves that open a page.
namespace lesson_page {

inline constexpr const char* lessons = "lessons";
inline constexpr const char* steps = "lesson steps";

}  // namespace lesson_page

/// The page that is open, and what it remembers from frame to frame.
struct LessonForm {
  enum class Page { lessons, steps, step, new_step };

  Page page = Page::lessons;
  std::string step;                  ///< The id of the one being edited
  const SceneKind* scene = nullptr;  ///< Chosen for a new step
  bool is_discarding = false;        ///< It has been asked for, and waits to be confirmed
  bool seeks_step = false;           ///< The list is to scroll to the step that is showing
  bool seeks_title = false;          ///< The lesson is new, and its title is to take the keyboard
};

/// Starts the part of a page that scrolls, which leaves room for any notice and this many rows of controls. End it with
/// `ImGui::EndChild`.
void begin_scrolling(Gui& gui, const Notices& notices, const char* key, std::string name, float rows_kept,
                     float wanted_height);
/// Shows the whole of a text that is too long for the field just drawn.
void write_out_if_long(Gui& gui, const std::string& text);

}  // namespace monty::ui
