#include "classroom/topic_votes.h"

#include <fmt/core.h>

#include <utility>

#include "core/text.h"

namespace monty {
namespace {

constexpr std::string_view topic_mark = "topic:";
constexpr std::string_view former_votes_mark = "votes ";

/// From "doors=4 host=ignorant". A word with no "=" belongs to the value before it, if there is one.
Settings rules_in_id(std::string_view text) {
  Settings rules;
  std::string rule;
  for (const std::string& word : split(text, ' ')) {
    if (const std::size_t sign = word.find('='); sign != std::string::npos) {
      rule = word.substr(0, sign);
      rules.set(rule, word.substr(sign + 1));
    } else if (!rule.empty()) {
      rules.set(rule, fmt::format("{} {}", rules.values().at(rule), word));
    }
  }
  return rules;
}

}  // namespace

std::optional<TopicVote> TopicVote::from_ids(std::string_view lesson, std::string_view question) {
  if (!lesson.starts_with(topic_mark)) return {};
  return TopicVote{std::string(lesson.substr(topic_mark.size())), rules_in_id(question)};
}

std::string TopicVote::lesson_id() const { return std::string(topic_mark) + ballot; }

std::string TopicVote::question_id() const {
  std::string id = "vote";
  for (const auto& [name, value] : rules.values()) id += fmt::format(" {}={}", name, value);
  return id;
}

void restore_former_votes(Classroom& classroom, const Settings& session) {
  for (const auto& [key, text] : session.values()) {
    const auto hands = key.starts_with(former_votes_mark) ? Hands::parse(text) : std::nullopt;
    if (!hands) continue;
    const std::string rest = key.substr(former_votes_mark.size());
    const TopicVote vote{rest.substr(0, rest.find(' ')), rules_in_id(rest)};
    Classroom::Reply reply = classroom.reply(vote.lesson_id(), vote.question_id());
    if (!reply.hands.empty()) continue;
    for (std::size_t place = 0; place < hands->counts.size(); ++place)
      reply.hands[std::to_string(place + 1)] = (*hands)[place];
    classroom.set_reply(vote.lesson_id(), vote.question_id(), std::move(reply));
  }
}

}  // namespace monty
