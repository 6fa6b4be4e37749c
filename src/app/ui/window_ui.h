// The controls around the stage. It builds each part with what that part needs, draws them in order, and carries out
// the window's own moves.
#pragma once

#include "app/session/session.h"
#include "app/ui/bars.h"
#include "app/ui/classes/classes_dialog.h"
#include "app/ui/classes/whose_dialog.h"
#include "app/ui/dialogs/door_dialog.h"
#include "app/ui/dialogs/hand_in_dialog.h"
#include "app/ui/dialogs/help.h"
#include "app/ui/dialogs/marks_dialog.h"
#include "app/ui/dialogs/picture_dialogs.h"
#include "app/ui/dialogs/print_dialog.h"
#include "app/ui/dialogs/save_dialog.h"
#include "app/ui/dialogs/set_for_home_dialog.h"
#include "app/ui/dialogs/share_dialog.h"
#include "app/ui/gradebook/gradebook_dialog.h"
#include "app/ui/lesson/lesson_dialog.h"
#include "app/ui/lesson/notes_dialog.h"
#include "app/ui/menus.h"
#include "app/ui/notice_card.h"
#include "app/ui/student/student_dialog.h"

namespace monty::ui {

class WindowUi {
 public:
  WindowUi(Gui& gui, Host& host, Session& session, Exporter& exporter, FileIntake& intake)
      : gui_(gui), host_(host), session_(session), exporter_(exporter), intake_(intake) {}
  WindowUi(const WindowUi&) = delete;
  WindowUi& operator=(const WindowUi&) = delete;

  /// `bars_opacity` is below 1 while they fade in full screen. Returns the part of the screen that the notice covers.
  Rect draw(const Layout& layout, float bars_opacity);
  /// After the OpenGL context has been lost.
  void drop_textures();

  /// Carries out the window's own moves, such as `save` and `full-screen`, and passes the rest to the stage.
  void send(const std::string& move);
  /// The move is made once the panel has been drawn, so that a field that was being typed in takes effect first.
  void send_later(std::optional<std::string> move) { waiting_move_ = std::move(move); }
  /// A link is opened, returns go to the gradebook, and any other text to the class's table.
  void paste(std::string_view text);

  /// One that the user asked for, or a question of Monty's.
  bool has_dialog() const;
  /// Of the dialogs, only the gradebook takes what is pasted.
  bool takes_paste() const { return !has_dialog() || (session_.gradebooks.is_open() && dialogs_.is(Dialog::none)); }
  OpenDialog& dialogs() { return dialogs_; }
  const OpenDialog& dialogs() const { return dialogs_; }
  Panel& panel() { return panel_; }
  const ClassTable& table() const { return table_; }
  const Editor& editor() const { return editor_; }
  bool wants_to_quit() const { return wants_to_quit_; }

 private:
  void escape();
  void toggle_full_screen();
  void turn_tab(int direction);

  Gui& gui_;
  Host& host_;
  Session& session_;
  Exporter& exporter_;
  FileIntake& intake_;
  const SendMove send_ = [this](const std::string& move) { send(move); };
  std::optional<std::string> waiting_move_;
  bool wants_to_quit_ = false;

  OpenDialog dialogs_;
  LessonForm lesson_form_;
  FileDialog files_{gui_, dialogs_, exporter_, intake_};
  ClassTable table_{gui_, host_, session_.notices, session_.tables, exporter_, send_};
  Editor editor_{gui_, host_, session_.program, send_};
  Panel panel_{gui_, host_, session_.lab, session_.tables, session_.stage, session_.program, table_, editor_, send_};
  LessonBar lesson_bar_{gui_, session_.lab, session_.lessons, send_};
  Bars bars_{gui_,   host_,       session_.lab, session_.student, session_.classes, session_.lessons,
             panel_, lesson_bar_, send_};
  NoticeCard notice_{gui_, session_.notices, exporter_};
  Menus menus_{gui_, host_, dialogs_, session_.lab, session_.preferences, session_.student, session_.lessons, send_};
  Help help_{gui_, host_, dialogs_, session_.lab, send_};
  SaveDialog save_{gui_, dialogs_, session_.lab, session_.notices, exporter_, files_};
  PrintDialog print_{gui_, dialogs_, session_.lab, session_.notices, session_.lessons, exporter_, files_};
  ShareDialog share_{gui_, host_, dialogs_, session_.notices, session_.preferences, session_.links};
  NotesDialog notes_{gui_, host_, dialogs_, session_.notices, session_.lessons, share_, print_};
  SetForHomeDialog set_for_home_{gui_, host_, dialogs_, session_.notices, session_.lessons, share_};
  StudentDialog student_{gui_,           host_,    dialogs_, session_.lab, session_.notices, session_.lessons,
                         session_.stage, exporter_};
  HandInDialog hand_in_{gui_, host_, dialogs_, session_.notices, session_.student};
  MarksDialog marks_{gui_, dialogs_, session_.notices, session_.program, session_.homework, exporter_, files_};
  GradebookDialog gradebook_{
      gui_, dialogs_, session_.notices, session_.classes, session_.gradebooks, exporter_, files_, [this] {
        send_later("paste");
      }};
  PictureDialogs pictures_{gui_, dialogs_, session_.lab, session_.pictures, files_};
  ClassesDialog classes_{gui_,
                         dialogs_,
                         session_.notices,
                         session_.classes,
                         session_.class_control,
                         session_.lessons,
                         session_.backup,
                         exporter_,
                         files_};
  WhoseDialog whose_{gui_, session_.classes, session_.class_control};
  DoorDialog doors_{gui_, session_.pictures};
  StepList steps_{gui_,      host_,        dialogs_, session_.lab, session_.notices, session_.lessons,
                  exporter_, lesson_form_, send_};
  LessonDialog lesson_{gui_, dialogs_, session_.lab, session_.notices, session_.lessons, lesson_form_, steps_, send_};
};

}  // namespace monty::ui
