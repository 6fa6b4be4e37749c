// Which of the dialogs that the user asks for is open. Those that Monty raises, to ask a question, follow the session.
#pragma once

#include <utility>

namespace monty::ui {

enum class Dialog {
  none,
  scenes,
  more,
  help,
  keys,
  save_picture,
  share,
  hand_in,
  choose_file,
  pictures,
  classes,
  lesson,
  notes,
  student,
  set_for_home,
  print
};

class OpenDialog {
 public:
  Dialog current() const { return current_; }
  bool is(Dialog dialog) const { return current_ == dialog; }

  void show(Dialog dialog) {
    current_ = dialog;
    behind_ = Dialog::none;
  }
  void close() { show(Dialog::none); }
  /// `go_back` returns to the one that is open now.
  void show_on_top(Dialog dialog) { behind_ = std::exchange(current_, dialog); }
  void go_back() { show(behind_); }

 private:
  Dialog current_ = Dialog::none;
  Dialog behind_ = Dialog::none;
};

}  // namespace monty::ui
