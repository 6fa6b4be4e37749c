// The teacher's gradebooks, one for each class and lesson, and the one that is open. Each change is kept at once.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/session/classes/classes.h"
#include "app/session/lessons/lessons.h"
#include "homework/gradebook/grades.h"

namespace monty {

class Gradebooks {
 public:
  struct Listed {
    std::string class_id;
    std::string lesson_id;
    std::string title;
  };

  Gradebooks(Store& store, Notices& notices, const Classes& classes, const Lessons& lessons)
      : store_(store), notices_(notices), classes_(classes), lessons_(lessons) {}

  /// Each return goes to its lesson's gradebook, for the class whose gradebook is open or else the class in use. A
  /// return that another class's has goes there. A lesson's file among them serves as a key. What was pasted is a file
  /// with no name.
  void take(const std::vector<File>& files);

  /// Opens one of the class in use, or with none an empty one.
  void open();
  void open(const Listed& listed);
  bool is_open() const { return is_open_; }
  void close() { is_open_ = false; }
  /// In the order of the classes.
  const std::vector<Listed>& all() const { return all_; }
  bool is_shown(const Listed& listed) const {
    return listed.class_id == class_id_ && listed.lesson_id == book_.key.lesson_id;
  }

  /// Of the one that is open. An empty one has no lesson.
  const Gradebook& book() const { return book_; }
  const Grades& grades() const { return grades_; }
  const std::string& class_id() const { return class_id_; }
  void edit(const std::function<void(Gradebook&)>& change);
  void erase();

  /// The lesson's key, if the teacher has changed it since the returns came in.
  const std::optional<AnswerKey>& newer_key() const { return newer_key_; }
  /// How many returns `move_to` would take: those that have just come, or else all.
  std::size_t movable() const { return newcomers_.empty() ? book_.entries.size() : newcomers_.size(); }
  /// For returns that were dropped while another class was in use. Their marks go with them.
  void move_to(const std::string& class_id);

 private:
  std::optional<Gradebook> stored(const std::string& class_id, const std::string& lesson_id);
  void keep(const std::string& class_id, const Gradebook& book);
  void show(std::string class_id, Gradebook book);
  void list();

  Store& store_;
  Notices& notices_;
  const Classes& classes_;
  const Lessons& lessons_;
  std::vector<Listed> all_;
  std::string class_id_;
  Gradebook book_;
  Grades grades_;
  std::optional<AnswerKey> newer_key_;
  std::set<std::string> newcomers_;  ///< The identities of the returns that the last drop added
  bool is_open_ = false;
};

}  // namespace monty
