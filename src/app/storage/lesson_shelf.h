// The teacher's lessons: the built-in ones as edited here, and those that came from files. All are kept between starts.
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
  /// Opens it, in place of any of that name, which `undo` brings back.
  void add(NamedLesson lesson);
  void edit(const LessonFile& lesson);

  bool can_undo() const { return !earlier_.empty(); }
  bool can_redo() const { return !later_.empty(); }
  void undo();
  void redo();
  /// A built-in lesson goes back to how it came, and any other leaves the shelf.
  void discard();

 private:
  /// Takes in what another window has kept.
  void catch_up();
  void hold(NamedLesson lesson);
  void put(LessonFile lesson);
  void keep();

  Store& store_;
  std::vector<NamedLesson> all_;
  NamedLesson current_;
  std::vector<LessonFile> earlier_;
  std::vector<LessonFile> later_;
};

/// With its length and its file, since a copy has the same title as its original.
std::string lesson_label(const NamedLesson& named);
/// The lessons that have a step of this topic.
std::vector<const NamedLesson*> lessons_about(const LessonShelf& shelf, const Topic* topic);

}  // namespace monty
