// What the pages of the lesson's dialog share.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "app/session/notices.h"
#include "app/ui/widgets/gui.h"

namespace monty::ui {

/// The moves that open a page.
namespace lesson_page {

inline constexpr const char* lessons = "lessons";
inline constexpr const char* steps = "lesson steps";
inline constexpr const char* hand_in = "lesson hand-in";

}  // namespace lesson_page

/// The page that is open, and what it remembers from frame to frame.
struct LessonForm {
  enum class Page { lessons, steps, step, answer, hand_in };

  Page page = Page::lessons;
  std::size_t step = 0;  ///< The one being edited, among all the file's
  std::string answer;
  bool is_discarding = false;  ///< It has been asked for, and waits to be confirmed
  bool seeks_step = false;     ///< The list is to scroll to the step that is showing
};

/// Starts the part of a page that scrolls, which leaves room for any notice and this many rows of controls. End it with
/// `ImGui::EndChild`.
void begin_scrolling(Gui& gui, const Notices& notices, const char* key, std::string name, float rows_kept,
                     float wanted_height);
/// Throws `InputError`.
int read_minutes(std::string_view typed);
/// Shows the whole of a text that is too long for the field just drawn.
void write_out_if_long(Gui& gui, const std::string& text);

}  // namespace monty::ui
