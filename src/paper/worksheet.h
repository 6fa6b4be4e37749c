// A worksheet follows its lesson step by step, so a step that is left out takes its part of the sheet with it.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "lesson/lesson_steps.h"
#include "paper/pages.h"

namespace monty::paper {

/// In points, in the order of `size_choices`.
inline constexpr std::array<Point, 2> page_sizes{{{595.3, 841.9}, {612, 792}}};

struct Edition {
  bool is_key = false;
  int version = 0;
  int versions = 1;
  Point page;
};

class Worksheet {
 public:
  /// The lesson must outlive it.
  Worksheet(const LessonFile& lesson, const Edition& edition);

  /// Each in turn. Throws `InputError` that names the line.
  void add_step(std::size_t place);

  /// Its questions, choices and trees, by which two versions can be told apart.
  const std::string& wording() const { return wording_; }
  std::vector<Page> pages() const;

 private:
  void add_pairs(const LessonStep& step);
  void add_vote(Poll poll, const LessonStep& step, const LessonQuestion* question);
  void add_question(const LessonStep& step, const LessonQuestion& question);
  void ask(const Poll& question);
  void add_tree_of(const LessonStep& step, const LessonQuestion& question, int version, const std::string& text);
  void add_room(const std::string& answer, int least_lines, int spare_lines, const std::string& prompt = {});

  const LessonFile& lesson_;
  Edition edition_;
  double width_;
  Strips strips_;
  std::string heading_;      ///< The last
  std::vector<Poll> asked_;  ///< Each question, by its number
  std::string wording_;
  bool has_told_needs_ = false;
};

/// What the key has besides: the plan of the lesson, with the teacher's notes.
std::vector<Page> notes_pages(const LessonFile& lesson, const Edition& edition);

}  // namespace monty::paper
