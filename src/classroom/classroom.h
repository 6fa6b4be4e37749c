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

  /// The hands for each answer of a topic's ballot, or none before any vote. A vote stays with the rules that it was
  /// taken under.
  Hands votes(std::string_view ballot, const Settings& rules) const;
  void set_votes(std::string_view ballot, const Settings& rules, Hands hands);
  /// Every such vote, as text that can be stored.
  Settings saved_votes() const;
  /// Takes the votes among these settings, unless the class has voted again. Throws `InputError`, changing nothing, if
  /// they are damaged.
  void restore_votes(const Settings& saved);

  /// What a class, or one student at home, answered to one question of a lesson.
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

  /// The votes and the replies to every lesson, as text that can be stored.
  Settings saved_answers() const;
  /// In place of all that `saved_answers` gives. Throws as `restore_votes` does.
  void restore_answers(const Settings& saved);
  void forget_answers();
  /// Whether `saved_votes` or `saved_replies` may give this key.
  static bool is_answer(std::string_view key);

  struct TakenVote {
    std::string ballot;
    Settings rules;
    Hands hands;
  };
  std::vector<TakenVote> all_votes() const;
  /// By lesson, and then by question.
  const std::map<std::string, std::map<std::string, Reply>>& all_replies() const { return replies_; }

 private:
  TallyTables tables_;
  std::map<std::string, Hands> votes_;
  std::map<std::string, std::map<std::string, Reply>> replies_;  ///< By lesson, and then by question
};

}  // namespace monty
