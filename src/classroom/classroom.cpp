#include "classroom/classroom.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty {
namespace {

constexpr std::string_view votes_mark = "votes ";
constexpr std::string_view written_mark = "written ";
constexpr std::string_view hands_mark = "hands ";
constexpr std::string_view lesson_mark = "lesson ";

std::string vote_key(std::string_view ballot, const Settings& rules) {
  std::string key = fmt::format("{}{}", votes_mark, ballot);
  for (const auto& [name, value] : rules.values()) key += fmt::format(" {}={}", name, value);
  return key;
}

/// From "a=5,b=8". One count that cannot be read must not cost a student all the other answers.
std::map<std::string, int> hands_by_choice(std::string_view text) {
  std::map<std::string, int> hands;
  for (const std::string& entry : split(text, ',')) {
    const std::vector<std::string> sides = split(entry, '=');
    const auto count = sides.size() == 2 ? parse_count(sides[1]) : std::nullopt;
    if (count && *count <= Hands::most) hands[sides[0]] = static_cast<int>(*count);
  }
  return hands;
}

}  // namespace

Hands Classroom::votes(std::string_view ballot, const Settings& rules) const {
  const auto found = votes_.find(vote_key(ballot, rules));
  return found == votes_.end() ? Hands{} : found->second;
}

void Classroom::set_votes(std::string_view ballot, const Settings& rules, Hands hands) {
  votes_.erase(vote_key(ballot, rules));
  if (hands.total() > 0) votes_[vote_key(ballot, rules)] = std::move(hands);
}

Settings Classroom::saved_votes() const {
  Settings saved;
  for (const auto& [key, hands] : votes_) saved.set(key, hands.text());
  return saved;
}

void Classroom::restore_votes(const Settings& saved) {
  std::map<std::string, Hands> restored;
  for (const auto& [key, text] : saved.values()) {
    if (!key.starts_with(votes_mark)) continue;
    const auto hands = Hands::parse(text);
    if (!hands) throw InputError(tr("the saved votes are damaged"));
    restored[key] = *hands;
  }
  votes_.merge(restored);
}

Classroom::Reply Classroom::reply(const std::string& lesson, const std::string& question) const {
  const auto found = replies_.find(lesson);
  return found != replies_.end() && found->second.contains(question) ? found->second.at(question) : Reply{};
}

void Classroom::set_reply(const std::string& lesson, const std::string& question, Reply reply) {
  std::erase_if(reply.hands, [](const auto& entry) { return entry.second == 0; });
  replies_[lesson][question] = std::move(reply);
}

Settings Classroom::saved_replies(const std::string& lesson) const {
  Settings saved;
  if (!replies_.contains(lesson)) return saved;
  for (const auto& [question, reply] : replies_.at(lesson)) {
    std::vector<std::string> hands;
    hands.reserve(reply.hands.size());
    for (const auto& [choice, count] : reply.hands) hands.push_back(fmt::format("{}={}", choice, count));
    if (!hands.empty()) saved.set(fmt::format("{}{}", hands_mark, question), join(hands, ","));
    if (!reply.written.empty()) saved.set(fmt::format("{}{}", written_mark, question), reply.written);
  }
  return saved;
}

void Classroom::restore_replies(const std::string& lesson, const Settings& saved) {
  for (const auto& [key, text] : saved.values()) {
    if (key.starts_with(written_mark)) replies_[lesson][key.substr(written_mark.size())].written = text;
    if (key.starts_with(hands_mark)) replies_[lesson][key.substr(hands_mark.size())].hands = hands_by_choice(text);
  }
}

Settings Classroom::saved_answers() const {
  Settings saved = saved_votes();
  for (const auto& [lesson, questions] : replies_) {
    // A board outside any lesson has no id that its hands could be found under again.
    const Settings replies = lesson.empty() ? Settings{} : saved_replies(lesson);
    for (const auto& [key, text] : replies.values()) saved.set(fmt::format("{}{} {}", lesson_mark, lesson, key), text);
  }
  return saved;
}

void Classroom::restore_answers(const Settings& saved) {
  Classroom read;
  read.restore_votes(saved);
  for (const auto& [key, text] : saved.values()) {
    const std::size_t gap = key.find(' ', lesson_mark.size());
    if (key.starts_with(lesson_mark) && gap != std::string::npos)
      read.restore_replies(key.substr(lesson_mark.size(), gap - lesson_mark.size()), {{key.substr(gap + 1), text}});
  }
  read.replies_.insert(replies_.extract(""));
  votes_ = std::move(read.votes_);
  replies_ = std::move(read.replies_);
}

void Classroom::forget_answers() {
  votes_.clear();
  replies_.clear();
}

bool Classroom::is_answer(std::string_view key) {
  return key.starts_with(votes_mark) || key.starts_with(hands_mark) || key.starts_with(written_mark);
}

std::vector<Classroom::TakenVote> Classroom::all_votes() const {
  std::vector<TakenVote> all;
  all.reserve(votes_.size());
  for (const auto& [key, hands] : votes_) {
    TakenVote& vote = all.emplace_back(TakenVote{.hands = hands});
    // A word with no "=" belongs to the ballot's name or the value before it.
    std::string rule;
    for (const std::string& word : split(key.substr(votes_mark.size()), ' ')) {
      if (const std::size_t sign = word.find('='); sign != std::string::npos) {
        rule = word.substr(0, sign);
        vote.rules.set(rule, word.substr(sign + 1));
      } else if (rule.empty()) {
        vote.ballot = word;
      } else {
        vote.rules.set(rule, fmt::format("{} {}", vote.rules.values().at(rule), word));
      }
    }
  }
  return all;
}

}  // namespace monty
