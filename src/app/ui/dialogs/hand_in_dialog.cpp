#include "app/ui/dialogs/hand_in_dialog.h"

#include <utility>

#include "app/ui/widgets/copy_rows.h"
#include "app/ui/widgets/frames.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty::ui {

void HandInDialog::make_offer() {
  offer_ = {};
  notices_.dismiss();
  if (!trim(student_.name).empty()) notices_.attempt([&] { offer_ = student_.offer(trim(student_.name), corrects_); });
}

void HandInDialog::take_offer() {
  is_signed_ = false;
  if (!offer_.line || !student_.can_hand_in()) return;
  notices_.attempt([&] { student_.hand_in_line(trim(student_.name), std::exchange(corrects_, false)); });
  offer_.could_correct = false;
}

void HandInDialog::draw() {
  if (is_signed_ && !dialogs_.is(Dialog::hand_in)) take_offer();
  if (dialogs_.is(Dialog::hand_in) && !student_.can_hand_in()) dialogs_.close();
  if (!begin_dialog(gui_, "hand-in", tr("Hand in"), dialogs_.is(Dialog::hand_in), 520)) return;
  words(gui_,
        tr("Type your name, copy the line, and send it to your teacher by chat or form. If you play on, hand in again: "
           "the later line takes the place of the earlier."),
        gui_.theme().muted);
  row_label(gui_, tr("Your name"));
  if (ImGui::IsWindowAppearing()) gui_.focus_next_field();
  const bool is_renamed = live_field(gui_, {"your-name", tr("Your name")}, student_.name).is_changed;
  if (ImGui::IsWindowAppearing()) corrects_ = false;
  is_signed_ = is_signed_ || is_renamed;
  if (is_renamed || ImGui::IsWindowAppearing()) make_offer();
  if (offer_.leaves_games_out) {
    words(gui_,
          offer_.line ? tr("Your line leaves out the games here that were handed in under another name.")
                      : tr("These games were handed in under another name. Play your own first."),
          gui_.theme().ink);
  }
  if (offer_.could_correct && checkbox(gui_, "corrects", tr("That was me: correct my name"), corrects_)) make_offer();
  draw_copyable(gui_, {"your-line", tr("Your line"), tr("Your line will be here")}, offer_.line.value_or(""));
  is_signed_ = is_signed_ || ImGui::IsItemActive();
  if (draw_copy_buttons(gui_, host_, notices_,
                        {tr("Copy line"), offer_.line, tr("Copied your line. Paste it where your teacher asked"),
                         [this] { take_offer(); }})) {
    // By the next frame a link may have put other games on the stage.
    if (is_signed_) take_offer();
    dialogs_.close();
  }
  ImGui::EndPopup();
}

}  // namespace monty::ui
