#include "classroom/classroom.h"

#include <fmt/core.h>

#include <utility>

#include "core/text.h"

namespace monty {
namespace {

constexpr std::string_view written_mark = "written ";
constexpr std::string_view hands_mark = "hands ";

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
  Settings saved;
  for (const auto& [lesson, questions] : replies_) {
    // A board outside any lesson has no id that its hands could be found under again.
    const Settings replies = lesson.empty() ? Settings{} : saved_replies(lesson);
    for (const auto& [key, text] : replies.values()) saved.set(fmt::format("{} {}", lesson, key), text);
  }
  return saved;
}

void Classroom::restore_answers(const Settings& saved) {
  std::erase_if(replies_, [](const auto& entry) { return !entry.first.empty(); });
  for (const auto& [key, text] : saved.values()) {
    const std::size_t gap = key.find(' ');
    if (gap != std::string::npos) restore_replies(key.substr(0, gap), {{key.substr(gap + 1), text}});
  }
}

}  // namespace monty
