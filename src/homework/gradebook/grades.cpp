#include "homework/gradebook/grades.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/messages.h"
#include "core/numbers.h"
#include "homework/gradebook/return_text.h"
#include "homework/gradebook/typed_number.h"

namespace monty {
namespace {

/// In today's words, for a choice that the question still has.
std::string shown_answer(const KeyQuestion& question, const GivenAnswer& given) {
  const auto chosen = std::ranges::find(question.choice_ids, given.choice_id);
  return chosen == question.choice_ids.end() ? given.text : question.choices.at(chosen - question.choice_ids.begin());
}

std::optional<double> mark_by_key(const KeyQuestion& question, const GivenAnswer& given) {
  if (question.right.empty()) return {};
  if (question.choices.empty()) return is_right_number(given.text, question.right);
  if (std::ranges::count(question.choice_ids, given.choice_id) == 0) return {};
  return given.choice_id == question.right;
}

constexpr auto commonest_first = [](const auto& answer) {
  return std::pair(-std::ssize(answer.students), answer.students.front());
};

/// Nothing for a choice, or for an answer that only the teacher can judge.
std::optional<TypedNumber> number_of(const KeyQuestion& question, const AnswerGroup& group) {
  if (group.needs_teacher || !question.choices.empty()) return {};
  const std::vector<NumberReadings> numbers = numbers_in(group.text);
  return numbers.empty() || numbers[0].empty() ? std::nullopt : std::optional(numbers[0][0]);
}

/// Joins 0.4, 2/5 and 40%, where they have the same mark. A decimal also joins a fraction of which it is a rounding, as
/// 0.33 does 1/3. It never joins another decimal, since 0.28 and 0.285 may have been reached in different ways.
std::vector<CommonAnswer> common_answers(const KeyQuestion& question, const std::vector<AnswerGroup>& groups) {
  std::multimap<std::pair<Fraction, std::size_t>, std::pair<std::optional<TypedNumber>, const AnswerGroup*>>
      by_exactness;
  for (const AnswerGroup& group : groups) {
    const auto number = number_of(question, group);
    by_exactness.emplace(std::pair(number ? number->unit : 0, group.text.size()), std::pair(number, &group));
  }
  std::vector<CommonAnswer> common;
  std::vector<std::optional<TypedNumber>> values;
  for (const auto& [exactness, read] : by_exactness) {
    const auto& [number, group] = read;
    std::size_t same = common.size();
    for (std::size_t place = 0; number && place < common.size(); ++place) {
      const std::optional<TypedNumber>& known = values[place];
      if (!known || common[place].mark != group->mark) continue;
      const bool is_rounding = known->unit == 0 && number->stands_for(known->value);
      if (known->value == number->value || (is_rounding && same == common.size())) same = place;
    }
    if (same == common.size()) {
      values.push_back(number);
      common.push_back({.mark = group->mark});
    }
    common[same].spellings.push_back(group->text);
    common[same].students.insert(common[same].students.end(), group->students.begin(), group->students.end());
  }
  for (CommonAnswer& answer : common) std::ranges::sort(answer.students);
  std::ranges::sort(common, {}, commonest_first);
  return common;
}

std::vector<AnswerGroup> answer_groups(const Gradebook& book, const KeyQuestion& question,
                                       const std::vector<GradedStudent>& students) {
  const auto by_hand = book.marks.find(question.id);
  std::vector<AnswerGroup> groups;
  std::map<std::string, std::size_t> places;
  for (std::size_t student = 0; student < students.size(); ++student) {
    const auto given = students[student].entry.answers.find(question.id);
    if (given == students[student].entry.answers.end() || given->second == GivenAnswer{}) continue;
    const auto [place, is_new] = places.try_emplace(given->second.identity(), groups.size());
    if (is_new) {
      const auto by_key = mark_by_key(question, given->second);
      const bool is_by_hand = by_hand != book.marks.end() && by_hand->second.contains(place->first);
      groups.push_back({shown_answer(question, given->second),
                        is_by_hand ? by_hand->second.at(place->first) : by_key,
                        {},
                        place->first,
                        !by_key});
    }
    groups[place->second].students.push_back(student);
  }
  if (!question.is_written()) std::ranges::sort(groups, {}, commonest_first);
  return groups;
}

GradedQuestion grade_question(const Gradebook& book, const KeyQuestion& question,
                              std::vector<GradedStudent>& students) {
  using State = GradedAnswer::State;
  GradedQuestion graded{answer_groups(book, question, students)};
  if (!question.is_written()) graded.common = common_answers(question, graded.groups);
  const bool is_scored = !book.uncounted.contains(question.id) && (question.choices.empty() || !question.right.empty());
  const bool has_marks =
      std::ranges::any_of(graded.groups, [](const AnswerGroup& group) { return group.mark.has_value(); });
  for (GradedStudent& student : students) {
    GradedAnswer& answer = student.answers.emplace_back();
    const auto given = student.entry.answers.find(question.id);
    if (given == student.entry.answers.end()) continue;
    answer = {State::blank, shown_answer(question, given->second), 0,
              is_scored && (has_marks || !question.is_written())};
    student.out_of += int{answer.counts};
    ++graded.asked;
  }
  graded.blank = graded.asked;
  for (const AnswerGroup& group : graded.groups) {
    for (const std::size_t place : group.students) {
      GradedAnswer& answer = students[place].answers.back();
      answer.state = !is_scored ? State::unscored : group.mark ? State::marked : State::to_mark;
      answer.mark = is_scored ? group.mark.value_or(0) : 0;
      students[place].score += answer.mark;
      students[place].to_mark += int{answer.state == State::to_mark};
      graded.to_mark += int{answer.state == State::to_mark};
      graded.right += int{group.mark == 1};
      --graded.blank;
    }
  }
  return graded;
}

std::vector<GradedStudent> students_by_name(const Gradebook& book) {
  std::multimap<std::string, const GradebookEntry*> by_name;
  std::map<std::string, std::vector<std::string>> by_sitting;
  std::size_t most_asked = 0;
  for (const GradebookEntry& entry : book.entries) {
    most_asked = std::max(most_asked, entry.answers.size());
    by_name.emplace(plain_words(entry.name), &entry);
    if (!entry.sent.empty() && !entry.sitting.empty()) by_sitting[entry.sitting].push_back(entry.name);
  }
  std::vector<GradedStudent> students;
  students.reserve(by_name.size());
  std::map<std::string, int> numbers;
  for (const auto& [name, entry] : by_name) {
    GradedStudent& student =
        students.emplace_back(GradedStudent{*entry, entry->name.empty() ? tr("No name") : entry->name});
    if (by_name.count(name) > 1) {
      student.label = tr("{name} ({number})", student.label, ++numbers[name]);
      student.notes.push_back(tr("Another return has this name too, and both count."));
    }
    if (const auto& sharers = by_sitting[entry->sitting]; sharers.size() > 1)
      student.notes.push_back(
          tr("{name} handed in from the same sitting.", sharers[sharers[0] == entry->name ? 1 : 0]));
    if (entry->answers.size() < most_asked) {
      student.notes.push_back(trn("This return has {count} question fewer than others have.",
                                  "This return has {count} questions fewer than others have.",
                                  most_asked - entry->answers.size()));
    }
  }
  return students;
}

}  // namespace

Grades grades_of(const Gradebook& book) {
  Grades grades{students_by_name(book)};
  grades.questions.reserve(book.key.questions.size());
  for (const KeyQuestion& question : book.key.questions)
    grades.questions.push_back(grade_question(book, question, grades.students));
  return grades;
}

std::string right_answer(const KeyQuestion& question) {
  return question.choices.empty() ? question.right : shown_answer(question, {question.right});
}

std::string points_text(double points) { return fmt::format("{:g}", points); }

std::string grades_summary(const Grades& grades) {
  double score = 0;
  int out_of = 0;
  int to_mark = 0;
  for (const GradedStudent& student : grades.students) {
    score += student.score;
    out_of += student.out_of;
    to_mark += student.to_mark;
  }
  return sentences(
      {trn("{count} return.", "{count} returns.", grades.students.size()),
       out_of > 0 ? tr("The mean score is {share}.", percent(score / out_of, 0)) : "",
       to_mark > 0 ? trn("{count} answer is left to mark.", "{count} answers are left to mark.", to_mark) : ""});
}

Table grades_table(const Grades& grades) {
  Table table{{"name", "score", "out_of", "to_mark"}};
  for (std::size_t number = 1; number <= grades.questions.size(); ++number)
    table[0].insert(table[0].end(), {fmt::format("answer_{}", number), fmt::format("mark_{}", number)});
  table[0].emplace_back("file");
  for (const GradedStudent& student : grades.students) {
    Row row{text_cell(student.entry.name), points_text(student.score), std::to_string(student.out_of),
            std::to_string(student.to_mark)};
    for (const GradedAnswer& answer : student.answers) {
      const bool has_mark = answer.counts && answer.state != GradedAnswer::State::to_mark;
      row.insert(row.end(), {text_cell(answer.text), has_mark ? points_text(answer.mark) : ""});
    }
    row.push_back(text_cell(student.entry.source.file));
    table.push_back(std::move(row));
  }
  return table;
}

}  // namespace monty
