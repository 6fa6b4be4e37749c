#include "app/ui/lesson/notes_dialog.h"

#include "app/session/lessons/notes_reader.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/frames.h"
#include "core/messages.h"

namespace monty::ui {

void NotesDialog::draw() {
  const Lesson& lesson = lessons_.running();
  if (dialogs_.is(Dialog::notes) && (!lesson.step() || lesson.is_alone())) dialogs_.close();
  if (!begin_dialog(gui_, "notes", tr("Your notes"), dialogs_.is(Dialog::notes), 520)) return;
  const auto way = [&](const char* key, const std::string& text, const std::string& remark) {
    const bool is_pressed = button(gui_, key, text, false, whole_line);
    words(gui_, remark, gui_.theme().muted);
    ImGui::Dummy({0, gui_.px(4)});
    if (is_pressed) dialogs_.close();
    return is_pressed;
  };
  if (way("notes-window", tr("In a second window"),
          tr("For a screen that the class cannot see. It follows the lesson, with the answers and a clock.")))
    notices_.attempt([&] { host_.open_notes_window(); });
  if (way("notes-phone", tr("On a phone"), tr("The same from a link, and you turn its steps yourself.")))
    notices_.attempt([&] { share_.open_for_notes(notes_link(lessons_.shelf().current())); });
  if (way("notes-paper", tr("On paper"), tr("The worksheet's key ends with your notes, minute by minute.")))
    print_.open_on_key();
  if (button(gui_, "close", tr("Close"), true, whole_line) || is_clicked_away()) dialogs_.close();
  ImGui::EndPopup();
}

}  // namespace monty::ui
