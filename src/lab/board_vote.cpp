#include "lab/board_vote.h"

#include <utility>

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

Hands VotePlace::hands(const Classroom& classroom) const {
  return kind.ballot != nullptr ? classroom.votes(kind.ballot->name, rules) : board::hands_in(classroom, ids);
}

void VotePlace::set_hands(Classroom& classroom, const Hands& counted) const {
  kind.ballot != nullptr ? classroom.set_votes(kind.ballot->name, rules, counted)
                         : board::set_hands(classroom, ids, counted);
}

}  // namespace monty
