// The teacher's lessons: the built-in ones as edited here, and their own, made here or opened from files. All are kept
// between starts, and the edits of several windows are merged.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/store.h"
#include "lesson/lesson_steps.h"

namespace monty {

struct Topic;

class LessonShelf {
 public:
  static constexpr std::size_t most_own = 30;

  explicit LessonShelf(Store& store);

  /// The built-in ones first. One from a file has the file's name, with its ending.
  const std::vector<NamedLesson>& all() const { return all_; }
  /// The one that is open, with its omitted steps.
  const NamedLesson& current() const { return current_; }
  bool is_built_in() const;
  bool is_edited() const;

  /// These throw `InputError`, changing nothing, for a lesson that could not be shown.
  void open(const std::string& name);
  /// Opens a file's lesson. It takes the place of an earlier version, which `undo` brings back.
  void add(NamedLesson file);
  /// Opens it beside the others, with an id and a title that none of them has. Returns its name.
  std::string create(LessonFile lesson);
  /// The same for another version of a lesson. It keeps its id, by which its classes' answers and its returns find it.
  std::string add_version(LessonFile lesson);
  /// Makes the changes that lead from `current` to this. If it `continues` the last edit, `undo` takes back both.
  void edit(const LessonFile& lesson, bool continues = false);
  /// Takes in what other windows have kept, and says whether that changed the open lesson.
  bool catch_up();

  bool can_undo() const { return !earlier_.empty(); }
  bool can_redo() const { return !later_.empty(); }
  /// These leave the edits of other windows alone.
  void undo();
  void redo();
  /// A built-in lesson goes back to how it came, and any other leaves the shelf.
  void discard();

 private:
  struct Edit {
    LessonFile before;
    LessonFile after;
  };

  void read_shelf();
  void check_room() const;
  void hold(NamedLesson lesson);
  void put(LessonFile lesson, bool continues = false);
  /// Takes back the last edit in `from`, and notes that in `to`.
  void reverse(std::vector<Edit>& from, std::vector<Edit>& to);
  void keep();

  Store& store_;
  std::vector<NamedLesson> all_;
  NamedLesson current_;
  std::vector<Edit> earlier_;
  std::vector<Edit> later_;
};

/// With its length and its file, since a copy has the same title as its original.
std::string lesson_label(const NamedLesson& named);
/// What the names of its files start with.
std::string file_stem(const NamedLesson& named);
/// The lessons that have a step of this topic.
std::vector<const NamedLesson*> lessons_about(const LessonShelf& shelf, const Topic* topic);

}  // namespace monty
