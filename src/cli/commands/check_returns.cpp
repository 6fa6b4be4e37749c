#include "cli/commands/check_returns.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "cli/commands/lessons.h"
#include "cli/json_values.h"
#include "cli/terminal.h"
#include "core/folders.h"
#include "core/text.h"
#include "homework/gradebook/grades.h"
#include "homework/gradebook/return_files.h"
#include "lesson/returns.h"

namespace monty::cli {
namespace {

AnswerKey key_named(const Settings& settings) {
  const std::string name = settings.text(option::returns_of);
  const bool is_built_in = std::ranges::count(built_in_lessons(), name, &NamedLesson::name) > 0;
  return answer_key(is_built_in ? built_in_lesson(name) : load_lesson(name, settings));
}

FoundReturns returns_named(const Call& call) {
  FoundReturns found;
  const auto read = [&](const std::string& file) {
    try {
      found.read(file, read_text_or_stdin(file, most_returns_bytes, call.settings));
    } catch (const InputError& error) {
      // A lone name that is no file is the teacher's slip. Anything else costs only its own row.
      std::error_code unknown;
      if (call.operands.size() == 1 && file != "-" && !std::filesystem::exists(file, unknown)) throw;
      found.unread.push_back({{file}, "", error.what()});
    }
  };
  if (call.operands.empty()) read("-");
  for (const std::string& operand : call.operands) {
    if (std::error_code unknown; !std::filesystem::is_directory(operand, unknown)) {
      read(operand);
    } else {
      for (const auto& file : files_under(operand)) read(file.string());
    }
  }
  return found;
}

Json source_json(const ReturnSource& source, const std::string& name) {
  return {{"file", source.file}, {"row", source.row > 0 ? Json(source.row) : Json()}, {"name", name}};
}

Json student_json(const GradedStudent& student) {
  Json json = source_json(student.entry.source, student.entry.name);
  // Only the window has half marks.
  json["score"] = static_cast<int>(student.score);
  json["out_of"] = student.out_of;
  json["to_mark"] = student.to_mark;
  json["answers"] = list(student.answers, [](const GradedAnswer& answer) {
    const bool is_scored = answer.counts && answer.state != GradedAnswer::State::to_mark;
    return Json{{"text", answer.text}, {"right", is_scored ? Json(answer.mark == 1) : Json()}};
  });
  json["notes"] = student.notes;
  return json;
}

std::string gradebook_json(const Gradebook& book, const Grades& grades, const std::vector<GradebookEntry>& repeats) {
  Json questions = Json::array();
  for (std::size_t place = 0; place < grades.questions.size(); ++place) {
    const KeyQuestion& question = book.key.questions[place];
    Json wrong = Json::array();
    for (const CommonAnswer& answer : grades.questions[place].common) {
      if (answer.mark == 0)
        wrong.push_back(
            {{"text", answer.spellings.front()}, {"spellings", answer.spellings}, {"count", answer.students.size()}});
    }
    questions.push_back({{"id", question.id},
                         {"text", question.text},
                         {"answer", question.right.empty() ? Json() : Json(right_answer(question))},
                         {"right", grades.questions[place].right},
                         {"wrong", wrong}});
  }
  const auto unread_json = [](const UnreadReturn& each) {
    Json json = source_json(each.source, each.name);
    json["reason"] = each.reason;
    return json;
  };
  return text(
      {{"lesson", book.key.title},
       {"results", list(grades.students, student_json)},
       {"questions", questions},
       {"repeats", list(repeats, [](const GradebookEntry& each) { return source_json(each.source, each.name); })},
       {"unread", list(book.unread, unread_json)}});
}

std::string question_report(std::size_t number, const KeyQuestion& question, const GradedQuestion& graded,
                            const Grades& grades) {
  if (graded.asked == 0) return "";
  const std::string asked =
      fmt::format("{}. {}{}", number, question.is_again ? "Again: " : "", printable(question.text));
  std::string report = fmt::format("\n{}\n", painted(asked, Paint::strong));
  if (!question.right.empty())
    report += fmt::format("   {} of {} right: {}\n", graded.right, graded.asked, printable(right_answer(question)));
  const bool is_opinion = question.right.empty() && !question.is_written();
  for (const CommonAnswer& answer : graded.common) {
    if (answer.mark == 1 || !(answer.mark || is_opinion)) continue;
    report += fmt::format("   {} {}: {}\n", answer.students.size(), answer.mark ? "wrong" : "chose",
                          printable(join(answer.spellings, " or ")));
  }
  for (const AnswerGroup& group : graded.groups) {
    if (group.mark || is_opinion) continue;
    for (const std::size_t student : group.students)
      report += fmt::format("   ? {}: {}\n", printable(grades.students[student].label), printable(group.text));
  }
  return graded.blank == 0 ? report : fmt::format("{}   {} with no answer\n", report, graded.blank);
}

std::string gradebook_report(const Gradebook& book, const Grades& grades) {
  if (grades.students.empty()) return grades_summary(grades) + '\n';
  Table table{{"name", "file", "score", "out of", "to mark"}};
  std::string notes;
  for (const GradedStudent& student : grades.students) {
    table.push_back({printable(student.label), printable(student.entry.source.text()), points_text(student.score),
                     std::to_string(student.out_of), std::to_string(student.to_mark)});
    for (const std::string& each : student.notes)
      notes += fmt::format("{}: {}\n", printable(student.label), printable(each));
  }
  std::string report = aligned(table, 2) + (notes.empty() ? "" : "\n") + notes;
  for (std::size_t place = 0; place < grades.questions.size(); ++place)
    report += question_report(place + 1, book.key.questions[place], grades.questions[place], grades);
  return fmt::format("{}\n{}\n", report, grades_summary(grades));
}

}  // namespace

Status check_returns(const Call& call) {
  const Style style = read_style(call.settings);
  const AnswerKey key = key_named(call.settings);
  Gradebook book{key};
  FoundReturns found = returns_named(call);
  book.unread = std::move(found.unread);
  std::vector<GradebookEntry> repeats;
  for (const auto& [source, given] : found.returns) {
    if (likeness(given, key) == 0) {
      book.unread.push_back({source, given.name, fmt::format("it answers another lesson, {}", quote(given.title))});
    } else if (auto left_out = book.add(book.entry_for(given, key, source))) {
      repeats.push_back(std::move(*left_out));
    }
  }
  const Grades grades = grades_of(book);
  switch (style) {
    case Style::json: print(gradebook_json(book, grades, repeats)); break;
    case Style::csv: print(csv_for(call.settings, grades_table(grades))); break;
    case Style::table: print(gradebook_report(book, grades));
  }
  for (const GradebookEntry& each : repeats)
    note(printable(fmt::format("{} ({}) came twice, and counts once", each.source.text(), each.name)));
  for (const UnreadReturn& each : book.unread) note(printable(each.text()));
  return book.unread.empty() ? success : failure;
}

}  // namespace monty::cli
