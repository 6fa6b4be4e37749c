// What one class has done: its tables of tallies, its votes and its answers in lessons. It is a plain value, which
// knows nothing of the screen or of where it is kept.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "classroom/hands.h"
#include "classroom/tally_tables.h"
#include "core/settings.h"

namespace monty {

class Classroom {
 public:
  TallyTables& tables() { return tables_; }
  const TallyTables& tables() const { return tables_; }

  /// What a class, or one student at home, answered to one question of a lesson or to a `TopicVote`.
  struct Reply {
    std::string written;
    std::map<std::string, int> hands;  ///< By the id of the choice
  };

  /// `lesson` and `question` are ids. A reply is empty until it is given, and one that is given again replaces itself.
  Reply reply(const std::string& lesson, const std::string& question) const;
  void set_reply(const std::string& lesson, const std::string& question, Reply reply);
  void forget_replies(const std::string& lesson) { replies_.erase(lesson); }
  /// As text that can be stored.
  Settings saved_replies(const std::string& lesson) const;
  /// Takes the replies among these settings.
  void restore_replies(const std::string& lesson, const Settings& saved);

  /// The replies to every lesson and topic, as text that can be stored.
  Settings saved_answers() const;
  /// In place of all that `saved_answers` gives.
  void restore_answers(const Settings& saved);
  /// By lesson, and then by question.
  const std::map<std::string, std::map<std::string, Reply>>& all_replies() const { return replies_; }

 private:
  TallyTables tables_;
  std::map<std::string, std::map<std::string, Reply>> replies_;  ///< By lesson, and then by question
};

}  // namespace monty
