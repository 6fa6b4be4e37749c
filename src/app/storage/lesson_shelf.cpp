#include "app/storage/lesson_shelf.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/messages.h"
#include "core/text.h"
#include "formats/lessons/lesson_ids.h"
#include "formats/saved.h"
#include "lab/catalogue.h"

namespace monty {
namespace {

/// The text of each lesson's file under its name, for those that are not as they were built in.
constexpr const char* shelf_file = "lessons.json";
constexpr std::size_t most_undone = 100;

const LessonFile* original_of(std::string_view name) {
  const auto found = std::ranges::find(built_in_lessons(), name, &NamedLesson::name);
  return found == built_in_lessons().end() ? nullptr : &found->lesson;
}

void shelve(std::vector<NamedLesson>& all, NamedLesson lesson) {
  const auto found = std::ranges::find(all, lesson.name, &NamedLesson::name);
  found == all.end() ? all.push_back(std::move(lesson)) : void(*found = std::move(lesson));
}

}  // namespace

LessonShelf::LessonShelf(Store& store) : store_(store), all_(built_in_lessons()) { catch_up(); }

bool LessonShelf::is_built_in() const { return original_of(current_.name) != nullptr; }

bool LessonShelf::is_edited() const { return !is_as_built_in(current_); }

void LessonShelf::open(const std::string& name) {
  catch_up();
  const auto found = std::ranges::find(all_, name, &NamedLesson::name);
  if (found == all_.end()) throw InputError(tr("there is no lesson {name}", quote(name)));
  const LessonFile* original = original_of(name);
  if (!is_as_built_in(*found)) check_lesson(found->lesson, original == nullptr ? LessonFile{} : *original);
  hold({name, with_repeats(found->lesson)});
}

void LessonShelf::add(NamedLesson lesson) {
  catch_up();
  const auto found = std::ranges::find(all_, lesson.name, &NamedLesson::name);
  if (found == all_.end() && all_.size() >= built_in_lessons().size() + most_own)
    throw InputError(trn("Monty keeps {count} lesson of your own at most; open it and forget it",
                         "Monty keeps {count} lessons of your own at most; open one and forget it", most_own));
  // What is kept must be readable again, and written out afresh it may be longer.
  parse_lesson(lesson_text(lesson.lesson));
  hold(found == all_.end() ? lesson : *found);
  put(std::move(lesson.lesson));
}

void LessonShelf::edit(const LessonFile& lesson) {
  try {
    // Read back from its text, it is tidied and held to the file's limits. What is new gets a random id, so that it
    // does not inherit the answers of something removed that began with the same words.
    LessonFile tidy = parse_lesson(lesson_text(with_ids(lesson, fresh_seed() + fresh_seed())));
    check_lesson(tidy, current_.lesson);
    put(std::move(tidy));
  } catch (const LessonError& error) {
    // The lines of a text that nobody sees are no help.
    throw InputError(error.cause);
  }
}

void LessonShelf::undo() {
  if (!can_undo()) return;
  later_.push_back(std::exchange(current_.lesson, std::move(earlier_.back())));
  earlier_.pop_back();
  keep();
}

void LessonShelf::redo() {
  if (!can_redo()) return;
  earlier_.push_back(std::exchange(current_.lesson, std::move(later_.back())));
  later_.pop_back();
  keep();
}

void LessonShelf::discard() {
  if (is_built_in()) return put(*original_of(current_.name));
  hold({current_.name});
  keep();
}

void LessonShelf::catch_up() {
  store_.load(shelf_file, [this](std::string_view text) {
    try {
      std::vector<NamedLesson> all = built_in_lessons();
      const Settings kept = parse_preferences(text);
      for (const auto& [name, file] : kept.values()) shelve(all, {name, parse_lesson(file)});
      all_ = std::move(all);
    } catch (const InputError&) {
      throw InputError(tr("the file of your lessons is damaged, or from a newer Monty"));
    }
  });
}

void LessonShelf::hold(NamedLesson lesson) {
  if (lesson.name != current_.name || lesson.lesson != current_.lesson) earlier_ = later_ = {};
  current_ = std::move(lesson);
}

void LessonShelf::put(LessonFile lesson) {
  if (lesson != current_.lesson) {
    earlier_.push_back(std::exchange(current_.lesson, std::move(lesson)));
    if (earlier_.size() > most_undone) earlier_.erase(earlier_.begin());
    later_.clear();
  }
  keep();
}

void LessonShelf::keep() {
  catch_up();
  shelve(all_, current_);
  std::erase_if(all_, [](const NamedLesson& each) { return each.lesson.steps.empty(); });
  Settings kept;
  for (const NamedLesson& each : all_) {
    if (!is_as_built_in(each)) kept.set(each.name, lesson_text(each.lesson));
  }
  store_.save(shelf_file, preferences_text(kept), tr("Monty cannot keep your lessons"));
}

std::string lesson_label(const NamedLesson& named) {
  const std::string file = named.name.ends_with(".toml") ? " · " + named.name : "";
  return fmt::format("{} · {}{}", named.lesson.title, tr("{minutes} min", named.lesson.minutes()), file);
}

std::vector<const NamedLesson*> lessons_about(const LessonShelf& shelf, const Topic* topic) {
  const auto scenes = scenes_of(topic);
  const auto is_of_topic = [&](const LessonStep& step) {
    return !step.omit && std::ranges::count(scenes, step.scene, &SceneKind::name) > 0;
  };
  std::vector<const NamedLesson*> found;
  for (const NamedLesson& each : shelf.all()) {
    if (std::ranges::any_of(each.lesson.steps, is_of_topic)) found.push_back(&each);
  }
  return found;
}

}  // namespace monty
