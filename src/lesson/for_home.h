// A lesson as one who works alone gets it, and what had to be left out of it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "formats/lessons/lesson_file.h"

namespace monty {

/// Each question has a step of its own, with its placeholders filled. There are no notes, and the only answers are
/// those that Reveal shows at a vote. Doing it twice changes nothing. Throws `InputError` if no step is left, or too
/// many.
LessonFile for_home(const LessonFile& lesson);
/// The same with no answer to any vote either.
LessonFile without_right_choices(LessonFile home);

/// Whether Reveal has anything to show at this step of a lesson for home, if it is a vote.
bool has_vote_to_reveal(const LessonStep& step);

/// An experiment's step is parted at its reveal, so that its questions come between the two parts.
struct PartedStep {
  std::size_t start = 0;
  std::size_t reveal = 0;
};

/// The one that this step is a part or a question of.
std::optional<PartedStep> parted_step_at(const LessonFile& home, std::size_t step);

/// Release 8f27d20 kept a student's place by its number, among steps that had no rules for pairs and no trees. This
/// gives such a place its step's id.
Settings with_former_place_at_home(Settings saved, const LessonFile& home);

/// A step that a student does not get, and the questions that go with it.
struct LeftOut {
  enum class Reason { omitted, needs_class_table };

  std::string title;
  Reason reason = Reason::omitted;
  bool keeps_rules = false;  ///< Its rules for pairs are shown all the same
  std::vector<std::string> questions;
};

std::vector<LeftOut> left_out_at_home(const LessonFile& lesson);

}  // namespace monty
