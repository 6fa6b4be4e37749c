// Set for home: the link for students, what they get by it, and how their answers come back.
#pragma once

#include <string>
#include <vector>

#include "app/session/lessons/lessons.h"
#include "app/session/notices.h"
#include "app/storage/host.h"
#include "app/ui/dialogs/share_dialog.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/open_dialog.h"
#include "lesson/for_home.h"

namespace monty::ui {

class SetForHomeDialog {
 public:
  SetForHomeDialog(Gui& gui, Host& host, OpenDialog& dialogs, Notices& notices, Lessons& lessons, ShareDialog& share)
      : gui_(gui), host_(host), dialogs_(dialogs), notices_(notices), lessons_(lessons), share_(share) {}

  /// For the lesson that is open on the shelf. A refusal ends as a notice.
  void open();
  void draw();

 private:
  struct Paragraph {
    std::string text;
    bool is_heading = false;
    bool is_quiet = false;
  };

  void make_link();
  std::vector<Paragraph> account() const;
  void draw_account();

  Gui& gui_;
  Host& host_;
  OpenDialog& dialogs_;
  Notices& notices_;
  Lessons& lessons_;
  ShareDialog& share_;
  bool reveals_votes_ = true;
  LessonFile home_;
  std::vector<LeftOut> left_out_;
  std::string link_;  ///< What follows the `#`
};

}  // namespace monty::ui
