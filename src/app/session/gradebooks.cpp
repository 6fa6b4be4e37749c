#include "app/session/gradebooks.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/messages.h"
#include "core/text.h"
#include "formats/lessons/lesson_ids.h"
#include "homework/gradebook/kept_gradebook.h"
#include "homework/gradebook/return_files.h"
#include "homework/gradebook/return_text.h"
#include "lesson/returns.h"

namespace monty {
namespace {

constexpr std::string_view gradebook_ending = ".json";

std::string gradebook_file(const std::string& class_id, const std::string& lesson_id) {
  return fmt::format("{}{}{}", gradebook_prefix(class_id), lesson_id, gradebook_ending);
}

/// It has no questions if the lesson cannot be set for home.
AnswerKey key_if_any(const LessonFile& lesson) {
  try {
    return answer_key(lesson);
  } catch (const InputError&) {
    return {};
  }
}

/// Returns that are in the book stay scored as they were, so it takes only the questions that it lacks.
void extend_key(Gradebook& book, const AnswerKey& key) {
  if (book.entries.empty()) book.key = key;
  for (const KeyQuestion& question : key.questions) {
    if (std::ranges::count(book.key.questions, question.id, &KeyQuestion::id) == 0)
      book.key.questions.push_back(question);
  }
}

/// Finds the lesson that a return answers. A key takes solving, so each is made only when it may be the one.
class KeyFinder {
 public:
  void offer(LessonFile lesson) { candidates_.push_back({{lesson.id, lesson.title}, std::move(lesson)}); }
  void offer(AnswerKey key) { candidates_.push_back({std::move(key)}); }

  /// The first that was offered, among those that are as likely. Null if there is none.
  const AnswerKey* find(const Return& given) {
    const AnswerKey* best = nullptr;
    std::size_t most = 0;
    for (const bool needs_name : {true, false}) {
      for (auto& [key, lesson] : candidates_) {
        if (needs_name && key.lesson_id != given.lesson_id && plain_words(key.title) != plain_words(given.title))
          continue;
        if (lesson) key.questions = key_if_any(*std::exchange(lesson, std::nullopt)).questions;
        if (const std::size_t alike = likeness(given, key); alike > most) {
          best = &key;
          most = alike;
        }
      }
      if (best != nullptr || !given.lesson_id.empty()) break;
    }
    return best;
  }

 private:
  struct Candidate {
    AnswerKey key;
    std::optional<LessonFile> lesson;  ///< Until the key has been made of it
  };

  std::vector<Candidate> candidates_;
};

FoundReturns returns_among(const std::vector<File>& files, KeyFinder& keys) {
  std::map<std::string, std::size_t> namesakes;
  for (const File& file : files) ++namesakes[file.name.filename().string()];
  FoundReturns found;
  for (const File& file : files) {
    // A download has a folder for each student, and in each a file of the same name.
    const bool needs_folder = namesakes[file.name.filename().string()] > 1;
    const std::string name =
        (needs_folder ? file.name.parent_path().filename() / file.name.filename() : file.name.filename())
            .generic_string();
    try {
      if (!file.trouble.empty()) throw InputError(file.trouble);
      if (looks_like_lesson(name, file.bytes) && !holds_returns(file.bytes)) {
        keys.offer(read_lesson(file.bytes));
      } else {
        found.read(name, file.bytes);
      }
    } catch (const InputError& error) {
      found.unread.push_back({{name}, "", error.by_label()});
    }
  }
  return found;
}

}  // namespace

void Gradebooks::take(const std::vector<File>& files) {
  const bool was_open = is_open_;
  const std::string class_id = was_open ? class_id_ : classes_.in_use().id;
  KeyFinder keys;
  FoundReturns found = returns_among(files, keys);
  keys.offer(lessons_.shelf().current().lesson);
  for (const NamedLesson& named : lessons_.shelf().all()) keys.offer(named.lesson);
  list();
  for (const Listed& listed : all_) keys.offer(stored(listed.class_id, listed.lesson_id).value_or(Gradebook{}).key);

  std::map<std::string, Gradebook> books;
  std::map<std::string, std::set<std::string>> added;
  std::size_t repeats = 0;
  for (const auto& [source, given] : found.returns) {
    try {
      const AnswerKey* key = keys.find(given);
      if (key == nullptr)
        throw InputError(
            tr("its lesson, {title}, is not here; drop the lesson's file along with it", quote(given.title)));
      const auto [place, is_first] = books.try_emplace(key->lesson_id);
      Gradebook& book = place->second;
      if (is_first) {
        book = stored(class_id, key->lesson_id).value_or(Gradebook{});
        extend_key(book, *key);
      }
      const GradebookEntry entry = book.entry_for(given, *key, source);
      // What could not be read before may have been mended.
      std::erase_if(book.unread,
                    [&](const UnreadReturn& each) { return each.source == entry.source && !each.source.file.empty(); });
      std::set<std::string>& newcomers = added[key->lesson_id];
      if (book.add(entry)) {
        ++repeats;
      } else {
        newcomers.insert(entry.identity());
      }
    } catch (const InputError& error) {
      found.unread.push_back({source, given.name, error.by_label()});
    }
  }

  const auto most = std::ranges::max_element(added, {}, [](const auto& each) { return each.second.size(); });
  const std::string lesson_id = most != added.end() ? most->first : was_open ? book_.key.lesson_id : "";
  if (!books.contains(lesson_id)) books[lesson_id] = stored(class_id, lesson_id).value_or(Gradebook{});
  books[lesson_id].merge({.unread = found.unread});
  std::vector<std::string> news;
  for (const auto& [id, book] : books) {
    keep(class_id, book);
    if (added[id].empty()) continue;
    news.push_back(trn("Added {count} return to {title}.", "Added {count} returns to {title}.", added[id].size(),
                       quote(book.key.title)));
  }
  if (repeats > 0)
    news.push_back(
        trn("{count} had come before, and counts once.", "{count} had come before, and count once.", repeats));
  show(class_id, std::move(books[lesson_id]));
  newcomers_ = added[lesson_id];
  if (!news.empty() && !notices_.has_error()) notices_.tell(sentences(news));
}

void Gradebooks::open() {
  list();
  const auto is_ours = [&](const Listed& listed) { return listed.class_id == classes_.in_use().id; };
  auto chosen = std::ranges::find_if(
      all_, [&](const Listed& listed) { return is_ours(listed) && listed.lesson_id == book_.key.lesson_id; });
  if (chosen == all_.end()) chosen = std::ranges::find_if(all_, is_ours);
  open(chosen != all_.end() ? Listed(*chosen) : Listed{classes_.in_use().id});
}

void Gradebooks::open(const Listed& listed) {
  show(listed.class_id, stored(listed.class_id, listed.lesson_id).value_or(Gradebook{}));
}

/// Another window may have added returns or marks meanwhile.
void Gradebooks::edit(const std::function<void(Gradebook&)>& change) {
  if (auto latest = stored(class_id_, book_.key.lesson_id)) book_ = std::move(*latest);
  change(book_);
  keep(class_id_, book_);
  grades_ = grades_of(book_);
  if (newer_key_ == book_.key) newer_key_.reset();
}

void Gradebooks::erase() {
  store_.erase(gradebook_file(class_id_, book_.key.lesson_id));
  book_ = {};
  open();
}

void Gradebooks::move_to(const std::string& class_id) {
  if (class_id == class_id_) return;
  Gradebook staying = stored(class_id_, book_.key.lesson_id).value_or(book_);
  Gradebook leaving = staying;
  const auto leaves = [&](const GradebookEntry& entry) {
    return newcomers_.empty() || newcomers_.contains(entry.identity());
  };
  std::erase_if(staying.entries, leaves);
  std::erase_if(leaving.entries, std::not_fn(leaves));
  if (!staying.entries.empty()) leaving.unread.clear();

  Gradebook joined = stored(class_id, book_.key.lesson_id).value_or(Gradebook{});
  extend_key(joined, leaving.key);
  const std::size_t known = joined.entries.size();
  joined.merge(leaving);
  keep(class_id, joined);
  if (store_.has_failed(gradebook_file(class_id, joined.key.lesson_id))) return;
  if (staying.entries.empty()) {
    store_.erase(gradebook_file(class_id_, staying.key.lesson_id));
  } else {
    keep(class_id_, staying);
  }
  show(class_id, std::move(joined));
  for (std::size_t place = known; place < book_.entries.size(); ++place)
    newcomers_.insert(book_.entries[place].identity());
  notices_.tell(trn("Moved {count} return to {class}", "Moved {count} returns to {class}", leaving.entries.size(),
                    classes_.kept().name(class_id)));
}

std::optional<Gradebook> Gradebooks::stored(const std::string& class_id, const std::string& lesson_id) {
  if (!is_id(lesson_id)) return {};
  const std::string file = gradebook_file(class_id, lesson_id);
  // The marks that a full disk refused are still here.
  if (store_.has_failed(file) && class_id == class_id_ && lesson_id == book_.key.lesson_id) return book_;
  std::optional<Gradebook> book;
  store_.reload(file, [&](std::string_view text) { book = parse_gradebook(text); });
  if (book) book->key.lesson_id = lesson_id;
  return book;
}

void Gradebooks::keep(const std::string& class_id, const Gradebook& book) {
  if (book.key.lesson_id.empty()) return;
  store_.save(gradebook_file(class_id, book.key.lesson_id), gradebook_text(book),
              tr("Monty cannot keep the gradebook; save it as CSV"));
}

void Gradebooks::show(std::string class_id, Gradebook book) {
  class_id_ = std::move(class_id);
  book_ = std::move(book);
  grades_ = grades_of(book_);
  newcomers_.clear();
  newer_key_.reset();
  for (const NamedLesson& named : lessons_.shelf().all()) {
    if (named.lesson.id != book_.key.lesson_id) continue;
    const AnswerKey key = key_if_any(named.lesson);
    if (!key.questions.empty() && book_.revised_key(key) != book_.key) newer_key_ = book_.revised_key(key);
  }
  list();
  is_open_ = true;
}

void Gradebooks::list() {
  all_.clear();
  std::vector<std::string> names = store_.names();
  std::ranges::sort(names);
  for (const ClassEntry& each : classes_.kept().all()) {
    const std::string prefix = gradebook_prefix(each.id);
    for (const std::string& name : names) {
      if (!name.starts_with(prefix) || !name.ends_with(gradebook_ending)) continue;
      const std::string lesson_id = name.substr(prefix.size(), name.size() - prefix.size() - gradebook_ending.size());
      if (const auto book = stored(each.id, lesson_id)) all_.push_back({each.id, lesson_id, book->key.title});
    }
  }
}

}  // namespace monty
