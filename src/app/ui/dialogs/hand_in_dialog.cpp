#include "app/ui/dialogs/hand_in_dialog.h"

#include "app/ui/widgets/copy_rows.h"
#include "app/ui/widgets/frames.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty::ui {

void HandInDialog::draw() {
  if (dialogs_.is(Dialog::hand_in) && !student_.can_hand_in()) dialogs_.close();
  if (!begin_dialog(gui_, "hand-in", tr("Hand in"), dialogs_.is(Dialog::hand_in), 520)) return;
  words(gui_,
        tr("Type your name, copy the line, and send it to your teacher by chat or form. If you play on, hand in again: "
           "the later line takes the place of the earlier."),
        gui_.theme().muted);
  row_label(gui_, tr("Your name"));
  if (ImGui::IsWindowAppearing()) gui_.focus_next_field();
  const bool is_renamed = live_field(gui_, {"your-name", tr("Your name")}, student_.name).is_changed;
  if (is_renamed || ImGui::IsWindowAppearing()) {
    line_.reset();
    notices_.dismiss();
    if (!trim(student_.name).empty()) notices_.attempt([&] { line_ = student_.hand_in_line(trim(student_.name)); });
  }
  draw_copyable(gui_, {"your-line", tr("Your line"), tr("Your line will be here")}, line_.value_or(""));
  if (draw_copy_buttons(gui_, host_, notices_,
                        {tr("Copy line"), line_, tr("Copied your line. Paste it where your teacher asked")}))
    dialogs_.close();
  ImGui::EndPopup();
}

}  // namespace monty::ui
