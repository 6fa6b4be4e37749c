#include "homework/gradebook/gradebook.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/messages.h"
#include "core/random.h"
#include "core/text.h"
#include "homework/gradebook/return_text.h"

namespace monty {
namespace {

/// For each of the return's answers its question in the key, or null. A question is known by its id, or else by its
/// words. Two with the same words go in their order.
std::vector<const KeyQuestion*> questions_answered(const Return& given, const AnswerKey& key) {
  std::vector<const KeyQuestion*> found(given.answers.size());
  for (std::size_t place = 0; place < found.size(); ++place) {
    const auto same = std::ranges::find(key.questions, given.answers[place].question_id, &KeyQuestion::id);
    if (same != key.questions.end()) found[place] = &*same;
  }
  if (!given.lesson_id.empty()) return found;
  std::vector<std::string> wordings;
  wordings.reserve(key.questions.size());
  for (const KeyQuestion& question : key.questions)
    wordings.push_back(plain_words(fmt::format("{}{}", question.is_again ? "Again: " : "", question.text)));
  for (std::size_t place = 0; place < found.size(); ++place) {
    const auto same = std::ranges::find(wordings, plain_words(given.answers[place].question));
    if (same == wordings.end()) continue;
    found[place] = &key.questions[same - wordings.begin()];
    *same = "\n";
  }
  return found;
}

/// A question with no id that has been reworded since is the one in its place, if it has the same numbers and every
/// other question is in its own.
void match_by_place(const Return& given, const AnswerKey& key, std::vector<const KeyQuestion*>& found) {
  const auto digits_of = [](std::string text) {
    std::erase_if(text, [](char byte) { return !is_digit(byte); });
    return text;
  };
  if (!given.lesson_id.empty() || found.size() != key.questions.size()) return;
  for (std::size_t place = 0; place < found.size(); ++place) {
    if (found[place] != nullptr && found[place] != &key.questions[place]) return;
  }
  for (std::size_t place = 0; place < found.size(); ++place) {
    if (digits_of(given.answers[place].question) == digits_of(key.questions[place].text))
      found[place] = &key.questions[place];
  }
}

std::string digest_of(std::string_view text) { return fmt::format("#{:016x}", Seed::from_text(text).key); }

GivenAnswer answer_to(const KeyQuestion* question, const ReturnedAnswer& answer) {
  if (question == nullptr || std::ranges::count(question->choice_ids, answer.choice_id) > 0)
    return {answer.choice_id, answer.text};
  const auto same = std::ranges::find(question->choices, plain_words(answer.text), plain_words);
  if (same == question->choices.end()) return {answer.choice_id, answer.text};
  return {question->choice_ids.at(same - question->choices.begin()), answer.text};
}

bool is_same_return(const GradebookEntry& one, const GradebookEntry& other) {
  return one.sitting == other.sitting && one.identity() == other.identity();
}

}  // namespace

std::string ReturnSource::text() const {
  if (row == 0) return file.empty() ? tr("What was pasted") : file;
  return file.empty() ? tr("Row {row} of what was pasted", row) : tr("{file}, row {row}", file, row);
}

std::string UnreadReturn::text() const {
  return name.empty() ? tr("{source} is not counted: {reason}", source.text(), reason)
                      : tr("{source} ({name}) is not counted: {reason}", source.text(), name, reason);
}

std::string GivenAnswer::identity() const {
  return choice_id.empty() ? "text " + plain_words(text) : "choice " + choice_id;
}

std::string GradebookEntry::identity() const { return fmt::format("{} {}", sitting, plain_words(name)); }

std::size_t likeness(const Return& given, const AnswerKey& key) {
  const auto found = questions_answered(given, key);
  const auto shared = found.size() - static_cast<std::size_t>(std::ranges::count(found, nullptr));
  if (shared == 0) return 0;
  if (given.lesson_id == key.lesson_id) return 2 * most_returned_answers + shared;
  const bool has_title = plain_words(given.title) == plain_words(key.title);
  // A built-in lesson that is saved as a file has another id, and an older return has none.
  if (given.lesson_id.empty() ? !has_title && shared < found.size() : !has_title || shared < found.size()) return 0;
  return (has_title ? most_returned_answers : 0) + shared;
}

GradebookEntry Gradebook::entry_for(const Return& given, const AnswerKey& lesson, ReturnSource source) {
  GradebookEntry entry{std::move(source), given.name, given.sitting, given.sent};
  auto questions = questions_answered(given, lesson);
  match_by_place(given, lesson, questions);
  std::string all_words;
  bool is_in_step = true;
  for (std::size_t place = 0; place < questions.size(); ++place) {
    const ReturnedAnswer& answer = given.answers[place];
    std::string id = questions[place] != nullptr ? questions[place]->id : answer.question_id;
    if (id.empty()) id = digest_of(plain_words(answer.question));
    if (entry.answers.contains(id)) id += std::to_string(place);
    if (std::ranges::count(key.questions, id, &KeyQuestion::id) == 0) {
      if (key.questions.size() >= most_returned_answers)
        throw InputError(tr("a gradebook holds 200 questions at most"));
      key.questions.push_back({id, answer.question});
    }
    entry.answers[id] = answer_to(questions[place], answer);
    all_words.append(plain_words(answer.text)).append("\n");
    is_in_step = is_in_step && place < lesson.questions.size() && questions[place] == &lesson.questions[place];
  }
  if (!given.lesson_id.empty()) return entry;
  entry.sitting = digest_of(all_words);
  // Nothing marks the end of an older return, so one that only lacks the last questions has been cut short.
  for (std::size_t place = questions.size(); is_in_step && place < lesson.questions.size(); ++place)
    entry.answers.try_emplace(lesson.questions[place].id);
  return entry;
}

bool Gradebook::has(const GradebookEntry& entry) const {
  return std::ranges::any_of(entries, [&](const GradebookEntry& known) { return is_same_return(known, entry); });
}

std::optional<GradebookEntry> Gradebook::add(GradebookEntry entry) {
  const auto same =
      std::ranges::find_if(entries, [&](const GradebookEntry& known) { return is_same_return(known, entry); });
  if (same != entries.end()) {
    const bool is_later = entry.sent > same->sent || (entry.sent == same->sent && entry.answers != same->answers);
    if (is_later) std::swap(*same, entry);
    return entry;
  }
  if (entries.size() >= most_returns) throw InputError(tr("a gradebook holds 2,000 returns at most"));
  entries.push_back(std::move(entry));
  return {};
}

AnswerKey Gradebook::revised_key(AnswerKey newer) const {
  auto place = newer.questions.begin();
  for (const KeyQuestion& question : key.questions) {
    const auto has_it = [&](const GradebookEntry& entry) { return entry.answers.contains(question.id); };
    if (const auto same = std::ranges::find(newer.questions, question.id, &KeyQuestion::id);
        same != newer.questions.end()) {
      place = same + 1;
    } else if (std::ranges::any_of(entries, has_it)) {
      place = newer.questions.insert(place, question) + 1;
    }
  }
  return newer;
}

void Gradebook::merge(const Gradebook& other) {
  key = other.revised_key(key);
  for (const GradebookEntry& entry : other.entries) add(entry);
  for (const UnreadReturn& each : other.unread) {
    if (std::ranges::count(unread, each) == 0) unread.push_back(each);
  }
  for (const auto& [question, given] : other.marks) marks[question].insert(given.begin(), given.end());
  uncounted.insert(other.uncounted.begin(), other.uncounted.end());
}

}  // namespace monty
