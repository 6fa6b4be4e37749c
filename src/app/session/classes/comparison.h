// Several classes' results beside each other, and pooled. It is made of copies, and changes nothing that is kept.
#pragma once

#include <string>
#include <vector>

#include "app/storage/lesson_shelf.h"
#include "classroom/classroom.h"
#include "formats/sheets/csv.h"

namespace monty {

struct ComparedClass {
  std::string name;
  std::string date;
  std::string label;  ///< As it is shown
  Classroom results;
};

/// One vote, question or table. Other rules make another, since their results may not be pooled.
struct Comparison {
  struct Line {
    std::string label;
    std::vector<Tally> tallies;  ///< Under each heading. A vote's are the hands out of all hands
    std::string written;         ///< In place of those, for a question that is answered in words
  };

  std::string title;
  std::string detail;  ///< The rules, or the lesson
  bool is_table = false;
  std::vector<std::string> headings;
  std::vector<Line> lines;  ///< For each class that has it
  /// All together. Games that were handed in to several of the classes or days count once, by their latest line.
  std::vector<Tally> pool;
};

/// Those that several classes have come first. The lessons give the words of their questions.
std::vector<Comparison> compare_classes(const std::vector<ComparedClass>& classes, const LessonShelf& shelf);
/// With a row for each answer of a vote, each written answer, and each tally of a group.
Table classes_table(const std::vector<ComparedClass>& classes, const LessonShelf& shelf);
/// "2 votes and 30 groups". Empty if there are no results.
std::string results_summary(const Classroom& results);

}  // namespace monty
