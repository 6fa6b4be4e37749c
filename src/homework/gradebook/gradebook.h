// One class's returns for one lesson, and the teacher's marks. Scores are worked out from these, and never stored.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "homework/gradebook/return.h"

namespace monty {

inline constexpr std::size_t most_returns = 2000;

/// Where a return came from.
struct ReturnSource {
  std::string file;     ///< Empty if it was pasted
  std::size_t row = 0;  ///< From 1 in a table, and otherwise 0

  /// "form.csv, row 7".
  std::string text() const;
  bool operator==(const ReturnSource&) const = default;
};

/// What came in and cannot be counted.
struct UnreadReturn {
  ReturnSource source;
  std::string name;    ///< The student's, or the other cells of the row, if there is any
  std::string reason;  ///< A clause

  /// All three, as a sentence with no full stop.
  std::string text() const;
  bool operator==(const UnreadReturn&) const = default;
};

struct GivenAnswer {
  std::string choice_id;
  std::string text;

  /// The same for two answers that only differ as `plain_words` allows. The teacher's marks are kept under it.
  std::string identity() const;
  bool operator==(const GivenAnswer&) const = default;
};

/// A return that counts.
struct GradebookEntry {
  ReturnSource source;
  std::string name;
  std::string sitting;  ///< Made from the answers for a return that has none
  std::string sent;
  std::map<std::string, GivenAnswer> answers;  ///< By the id of each question that the student was asked

  /// The same just for a return that is sent again. Another name in one sitting is another student on one phone.
  std::string identity() const;
  bool operator==(const GradebookEntry&) const = default;
};

/// How sure it is that the return answers this lesson: 0 if it does not.
std::size_t likeness(const Return& given, const AnswerKey& key);

struct Gradebook {
  /// With its answers under the ids of `lesson`, which is not this gradebook's own `key`. That gains, as written ones,
  /// any questions that the lesson no longer asks, so that no answer is lost.
  GradebookEntry entry_for(const Return& given, const AnswerKey& lesson, ReturnSource source);
  /// Whether this return has come before, perhaps with other answers.
  bool has(const GradebookEntry& entry) const;
  /// Of two from one sitting the later counts, and the other is returned. Throws `InputError` past `most_returns`.
  std::optional<GradebookEntry> add(GradebookEntry entry);
  /// The newer key, with any questions that it has lost since these returns answered them.
  AnswerKey revised_key(AnswerKey newer) const;
  /// Takes the other's returns and marks too. Where they differ, these marks stay.
  void merge(const Gradebook& other);

  AnswerKey key;
  std::vector<GradebookEntry> entries;
  std::vector<UnreadReturn> unread;
  /// 0, 0.5 or 1, by the question's id and the answer's identity. So like answers get like marks, and a return that is
  /// sent again keeps those of the answers that have not changed.
  std::map<std::string, std::map<std::string, double>> marks;
  std::set<std::string> uncounted;  ///< The ids of the questions that the teacher has left out of the score
};

}  // namespace monty
