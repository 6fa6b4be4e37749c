#include "lab/board_vote.h"

#include <utility>

#include "classroom/topic_votes.h"

namespace monty::board {

std::vector<std::string> ids_by_place(std::size_t count) {
  std::vector<std::string> ids(count);
  for (std::size_t place = 0; place < count; ++place) ids[place] = std::to_string(place + 1);
  return ids;
}

Hands hands_in(const Classroom& classroom, const VoteIds& ids) {
  Classroom::Reply reply = classroom.reply(ids.lesson, ids.question);
  Hands counted;
  for (const std::string& choice : ids.choices) counted.counts.push_back(reply.hands[choice]);
  return counted;
}

void set_hands(Classroom& classroom, const VoteIds& ids, const Hands& counted) {
  Classroom::Reply reply;
  for (std::size_t place = 0; place < ids.choices.size(); ++place) reply.hands[ids.choices[place]] = counted[place];
  classroom.set_reply(ids.lesson, ids.question, std::move(reply));
}

}  // namespace monty::board

namespace monty {

board::VoteIds VotePlace::kept_under() const {
  if (kind.ballot == nullptr || !ids.lesson.empty()) return ids;
  const TopicVote vote{std::string(kind.ballot->name), rules};
  return {vote.lesson_id(), vote.question_id(), board::ids_by_place(kind.ballot->answers.size())};
}

Hands VotePlace::hands(const Classroom& classroom) const {
  const Hands counted = board::hands_in(classroom, kept_under());
  return kind.ballot != nullptr && counted.total() == 0 ? Hands{} : counted;
}

void VotePlace::set_hands(Classroom& classroom, const Hands& counted) const {
  board::set_hands(classroom, kept_under(), counted);
}

}  // namespace monty
