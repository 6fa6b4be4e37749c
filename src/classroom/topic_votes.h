// The vote in a topic's own scene. The class keeps it as a reply, under ids that are made of the ballot and the rules.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "classroom/classroom.h"

namespace monty {

struct TopicVote {
  std::string ballot;
  Settings rules;

  /// Nothing for the ids of a lesson's question.
  static std::optional<TopicVote> from_ids(std::string_view lesson, std::string_view question);
  /// "topic:doors", which no lesson's id can be, and "vote host=ignorant". A choice's id is its place, from 1.
  std::string lesson_id() const;
  std::string question_id() const;
};

/// Takes the votes that an earlier Monty kept in its session, unless the class has voted again.
void restore_former_votes(Classroom& classroom, const Settings& session);

}  // namespace monty
