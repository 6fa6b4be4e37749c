// Files that are dropped or chosen, each told by its content and handed to the part that takes it.
#pragma once

#include <optional>
#include <vector>

#include "app/session/backup.h"
#include "app/session/classes/class_tables.h"
#include "app/session/editor/own_program.h"
#include "app/session/gradebooks.h"
#include "app/session/lessons/lessons.h"
#include "app/session/notices.h"
#include "app/session/own_pictures.h"
#include "app/session/stage_control.h"
#include "app/storage/homework_marker.h"
#include "formats/encoding.h"
#include "lab/lab.h"

namespace monty {

/// Files that came in together, and wait to hear the encoding of one of them.
struct UnclearEncoding {
  std::vector<File> files;
  FilePurpose purpose = FilePurpose::open;
  std::size_t asked = 0;  ///< Among the files
  std::vector<Reading> readings;
};

class FileIntake {
 public:
  FileIntake(Lab& lab, Notices& notices, ClassTables& tables, Lessons& lessons, StageControl& stage,
             OwnProgram& program, OwnPictures& pictures, HomeworkMarker& homework, Gradebooks& gradebooks,
             Backup& backup)
      : lab_(lab),
        notices_(notices),
        tables_(tables),
        lessons_(lessons),
        stage_(stage),
        program_(program),
        pictures_(pictures),
        homework_(homework),
        gradebooks_(gradebooks),
        backup_(backup) {}

  /// One that is merely opened may be a figure, a lesson, a class's tallies, a picture, a program or homework.
  /// A folder is homework.
  void take(std::vector<File> files, FilePurpose purpose = FilePurpose::open);
  /// Answers `unclear`. With no encoding that file is left unread, and the others are taken.
  void take_in_encoding(std::string_view encoding);

  /// A question for the user, which a dialog answers.
  std::optional<UnclearEncoding> unclear;

 private:
  void take_homework(std::vector<File> files, bool has_returns);
  void open_figure(const File& file);

  Lab& lab_;
  Notices& notices_;
  ClassTables& tables_;
  Lessons& lessons_;
  StageControl& stage_;
  OwnProgram& program_;
  OwnPictures& pictures_;
  HomeworkMarker& homework_;
  Gradebooks& gradebooks_;
  Backup& backup_;
};

}  // namespace monty
