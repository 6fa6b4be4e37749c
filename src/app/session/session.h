// The window's state apart from how it is drawn. It only builds its parts, each of which uses none but those above it.
#pragma once

#include "app/session/backup.h"
#include "app/session/browser_history.h"
#include "app/session/class_control.h"
#include "app/session/gradebooks.h"
#include "app/session/lessons/notes_reader.h"
#include "app/session/lessons/presenter.h"
#include "app/session/links.h"
#include "app/session/opening.h"
#include "app/session/own_pictures.h"
#include "app/session/recovery.h"
#include "app/storage/homework_marker.h"
#include "app/storage/preferences.h"

namespace monty {

class Session {
 public:
  /// `opened` is open on the opening's recipe.
  Session(Lab opened, Opening opening, Host& host);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// Moves time on for the scene, the notice and any work in hand. Says whether a watched file has come in.
  bool advance(double seconds);
  bool is_busy() const { return lab.scene().animating() || program.draft().is_settling() || homework.is_busy(); }
  /// Takes in what another window has kept.
  void catch_up();
  /// Whether another window may have word for this one at any moment.
  bool is_listening() const { return notes.is_open() || presenter.is_teaching(); }

  /// A link to the notes, or any that `Links` takes.
  void open_link(std::string_view link);
  std::string address() const { return notes.is_open() ? notes.address() : links.address(); }

  Notices notices;
  Store store;
  Lab lab;
  UserPreferences preferences{lab, store};
  StageWarnings warnings{lab, notices};
  ClassTables tables{lab, store, notices, warnings};
  Student student{lab, store};
  Classes classes;
  Lessons lessons{lab, store, notices, classes};
  ClassControl class_control{lab, notices, classes, lessons};
  StageControl stage{lab, notices, warnings, tables, lessons};
  OwnPictures pictures{lab, store, notices};
  HomeworkMarker homework{store};
  Gradebooks gradebooks{store, notices, classes, lessons};
  OwnProgram program;
  Links links{lab, notices, lessons, stage, program};
  BrowserHistory history{lab, notices, lessons, stage, links};
  Backup backup;
  Recovery recovery;
  Presenter presenter;
  NotesReader notes;  ///< While it is open the window shows nothing else, and keeps nothing
};

}  // namespace monty
