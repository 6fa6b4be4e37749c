// Saving all that Monty keeps as one file, and opening such a file in a running window.
#pragma once

#include <string>

#include "app/session/classes/classes.h"
#include "app/session/lessons/lessons.h"
#include "app/session/own_pictures.h"
#include "app/storage/preferences.h"

namespace monty {

class Backup {
 public:
  Backup(Host& host, Store& store, Notices& notices, UserPreferences& preferences, Classes& classes, Lessons& lessons,
         OwnPictures& pictures)
      : host_(host),
        store_(store),
        notices_(notices),
        preferences_(preferences),
        classes_(classes),
        lessons_(lessons),
        pictures_(pictures) {}

  /// Both throw `InputError`.
  File save();
  void open(const File& file);

 private:
  Host& host_;
  Store& store_;
  Notices& notices_;
  UserPreferences& preferences_;
  Classes& classes_;
  Lessons& lessons_;
  OwnPictures& pictures_;
};

}  // namespace monty
