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

/// A gradebook, and what one drop has brought it.
struct Intake {
  std::string class_id;
  Gradebook book;
  std::set<std::string> newcomers;
  std::size_t repeats = 0;

  std::size_t count() const { return newcomers.size() + repeats; }
};

/// Adds an empty one if the class has none for this lesson.
Intake& intake_of(std::vector<Intake>& all, const std::string& class_id, const std::string& lesson_id) {
  const auto found = std::ranges::find_if(
      all, [&](const Intake& each) { return each.class_id == class_id && each.book.key.lesson_id == lesson_id; });
  return found != all.end() ? *found : all.emplace_back(Intake{class_id, {.key = {lesson_id}}});
}

/// That of the class which has this return already, and otherwise that of `class_id`.
Intake& intake_for(std::vector<Intake>& all, const std::string& class_id, const Return& given, const AnswerKey& key) {
  const GradebookEntry entry = Gradebook{}.entry_for(given, key, {});
  const auto has_it = [&](const Intake& each) {
    return each.book.key.lesson_id == key.lesson_id && each.book.has(entry);
  };
  Intake& own = intake_of(all, class_id, key.lesson_id);
  const auto holder = std::ranges::find_if(all, has_it);
  return holder == all.end() || has_it(own) ? own : *holder;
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
  std::vector<Intake> intakes;
  intakes.reserve(all_.size());
  for (const Listed& listed : all_) {
    intakes.push_back({listed.class_id, stored(listed.class_id, listed.lesson_id).value_or(Gradebook{})});
    keys.offer(intakes.back().book.key);
  }
  // A gradebook that a full disk refused has no file to be listed by.
  if (store_.has_failed(gradebook_file(class_id_, book_.key.lesson_id)))
    intake_of(intakes, class_id_, book_.key.lesson_id).book = book_;

  for (const auto& [source, given] : found.returns) {
    try {
      const AnswerKey* key = keys.find(given);
      if (key == nullptr)
        throw InputError(
            tr("its lesson, {title}, is not here; drop the lesson's file along with it", quote(given.title)));
      Intake& intake = intake_for(intakes, class_id, given, *key);
      Gradebook& book = intake.book;
      if (intake.count() == 0) extend_key(book, *key);
      const GradebookEntry entry = book.entry_for(given, *key, source);
      // What could not be read before may have been mended.
      std::erase_if(book.unread,
                    [&](const UnreadReturn& each) { return each.source == entry.source && !each.source.file.empty(); });
      if (book.add(entry)) {
        ++intake.repeats;
      } else {
        intake.newcomers.insert(entry.identity());
      }
    } catch (const InputError& error) {
      found.unread.push_back({source, given.name, error.by_label()});
    }
  }

  const auto most = std::ranges::max_element(
      intakes, {}, [](const Intake& each) { return std::pair(each.newcomers.size(), each.repeats); });
  Intake& shown = most != intakes.end() && most->count() > 0
                      ? *most
                      : intake_of(intakes, class_id, was_open ? book_.key.lesson_id : "");
  shown.book.merge({.unread = found.unread});
  std::vector<std::string> news;
  std::size_t repeats = 0;
  std::map<std::string, std::size_t> elsewhere;
  for (const Intake& intake : intakes) {
    if (intake.count() == 0 && &intake != &shown) continue;
    keep(intake.class_id, intake.book);
    (intake.class_id == class_id ? repeats : elsewhere[intake.class_id]) += intake.repeats;
    if (intake.newcomers.empty()) continue;
    news.push_back(trn("Added {count} return to {title}, for {class}.",
                       "Added {count} returns to {title}, for {class}.", intake.newcomers.size(),
                       quote(intake.book.key.title), classes_.kept().name(intake.class_id)));
  }
  if (repeats > 0)
    news.push_back(
        trn("{count} had come before, and counts once.", "{count} had come before, and count once.", repeats));
  for (const auto& [id, count] : elsewhere) {
    news.push_back(trn("{count} return is already in the gradebook of {class}, and counts only there.",
                       "{count} returns are already in the gradebook of {class}, and count only there.", count,
                       classes_.kept().name(id)));
  }
  show(shown.class_id, std::move(shown.book));
  newcomers_ = std::move(shown.newcomers);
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
