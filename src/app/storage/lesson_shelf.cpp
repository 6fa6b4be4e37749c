#include "app/storage/lesson_shelf.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/storage/file_stem.h"
#include "core/messages.h"
#include "core/text.h"
#include "formats/kept_names.h"
#include "formats/lessons/lesson_ids.h"
#include "formats/lessons/lesson_merge.h"
#include "formats/saved.h"
#include "lab/catalogue.h"

namespace monty {
namespace {

constexpr std::size_t most_undone = 100;
/// Starts the name of a lesson that was made in the window, which has no file to go by.
constexpr std::string_view made_here = "own-";

const LessonFile* original_of(std::string_view name) {
  const auto found = std::ranges::find(built_in_lessons(), name, &NamedLesson::name);
  return found == built_in_lessons().end() ? nullptr : &found->lesson;
}

void shelve(std::vector<NamedLesson>& all, NamedLesson lesson) {
  const auto found = std::ranges::find(all, lesson.name, &NamedLesson::name);
  found == all.end() ? all.push_back(std::move(lesson)) : void(*found = std::move(lesson));
}

bool is_from_file(const NamedLesson& named) { return named.name.ends_with(".toml"); }

/// Whether the file holds this very lesson: unchanged, or under the name that Save gives it, perhaps with a number.
bool was_saved_as(const NamedLesson& kept, const NamedLesson& file) {
  if (original_of(kept.name) != nullptr || kept.lesson.id != file.lesson.id) return false;
  const std::string stem = file_stem(kept);
  const bool has_its_name =
      file.name.starts_with(stem) && file.name.find_first_not_of("0123456789-() ", stem.size()) == file.name.rfind('.');
  return has_its_name || kept.lesson == file.lesson;
}

/// Read back from its text, so that it is tidied and held to the file's limits, and then checked.
LessonFile checked_as_file(const LessonFile& lesson, const LessonFile& known_good) try {
  LessonFile tidy = parse_lesson(lesson_file_text(lesson));
  check_lesson(tidy, known_good);
  return tidy;
} catch (const LessonError& error) {
  // The lines of a text that nobody sees are no help.
  throw InputError(error.cause);
}

}  // namespace

LessonShelf::LessonShelf(Store& store) : store_(store), all_(built_in_lessons()) { read_shelf(); }

bool LessonShelf::is_built_in() const { return original_of(current_.name) != nullptr; }

bool LessonShelf::is_edited() const { return !is_as_built_in(current_); }

void LessonShelf::open(const std::string& name) {
  read_shelf();
  const auto found = std::ranges::find(all_, name, &NamedLesson::name);
  if (found == all_.end()) throw InputError(tr("there is no lesson {name}", quote(name)));
  const LessonFile* original = original_of(name);
  if (!is_as_built_in(*found)) check_lesson(found->lesson, original == nullptr ? LessonFile{} : *original);
  found->lesson = with_repeats(found->lesson);
  hold(*found);
}

void LessonShelf::add(NamedLesson file) {
  read_shelf();
  auto found = std::ranges::find(all_, file.name, &NamedLesson::name);
  if (found == all_.end())
    found = std::ranges::find_if(all_, [&](const NamedLesson& each) { return was_saved_as(each, file); });
  const bool is_new = found == all_.end();
  if (is_new) check_room();
  LessonFile& lesson = file.lesson;
  const bool is_taken = std::ranges::any_of(all_, [&](const NamedLesson& each) { return each.lesson.id == lesson.id; });
  // A file with no id that was reworded by hand is still the lesson whose answers are kept.
  const bool is_reworded = !is_new && lesson.id == usual_id(lesson) && lesson.title == found->lesson.title;
  if (is_taken || is_reworded) lesson.id = is_new ? "" : found->lesson.id;
  lesson = with_fresh_ids(std::move(lesson));
  // What is kept must be readable again, and written out afresh it may be longer.
  parse_lesson(lesson_text(lesson));
  hold(is_new ? file : *found);
  put(std::move(lesson));
}

std::string LessonShelf::create(LessonFile lesson) {
  lesson.id.clear();
  return add_version(std::move(lesson));
}

std::string LessonShelf::add_version(LessonFile lesson) {
  read_shelf();
  check_room();
  const std::string title = lesson.title;
  const auto has_its_title = [&](const NamedLesson& each) { return each.lesson.title == lesson.title; };
  for (int number = 2; std::ranges::any_of(all_, has_its_title); ++number)
    lesson.title = fmt::format("{} ({})", title, number);
  lesson = checked_as_file(with_fresh_ids(std::move(lesson)), {});
  std::string name = std::string(made_here) + lesson.id;
  for (int number = 2; std::ranges::count(all_, name, &NamedLesson::name) > 0; ++number)
    name = fmt::format("{}{}-{}", made_here, lesson.id, number);
  hold({std::move(name), with_repeats(lesson)});
  keep();
  return current_.name;
}

void LessonShelf::edit(const LessonFile& lesson, bool continues) {
  const Edit edit{current_.lesson, with_fresh_ids(lesson)};
  catch_up();
  put(checked_as_file(merged_lesson(edit.before, edit.after, current_.lesson), current_.lesson), continues);
}

bool LessonShelf::catch_up() {
  read_shelf();
  const auto found = std::ranges::find(all_, current_.name, &NamedLesson::name);
  if (found == all_.end() || found->lesson == current_.lesson) return false;
  check_lesson(found->lesson, current_.lesson);
  current_.lesson = found->lesson;
  return true;
}

void LessonShelf::undo() { reverse(earlier_, later_); }

void LessonShelf::redo() { reverse(later_, earlier_); }

void LessonShelf::reverse(std::vector<Edit>& from, std::vector<Edit>& to) {
  if (from.empty()) return;
  catch_up();
  LessonFile lesson =
      checked_as_file(merged_lesson(from.back().after, from.back().before, current_.lesson), current_.lesson);
  from.pop_back();
  to.push_back({current_.lesson, lesson});
  current_.lesson = std::move(lesson);
  keep();
}

void LessonShelf::discard() {
  if (is_built_in()) {
    catch_up();
    return put(*original_of(current_.name));
  }
  hold({current_.name});
  keep();
}

void LessonShelf::read_shelf() {
  store_.load(kept_name::lessons, [this](std::string_view text) {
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

void LessonShelf::check_room() const {
  if (all_.size() >= built_in_lessons().size() + most_own)
    throw InputError(trn("Monty keeps {count} lesson of your own at most; open it and forget it",
                         "Monty keeps {count} lessons of your own at most; open one and forget it", most_own));
}

void LessonShelf::hold(NamedLesson lesson) {
  if (lesson.name != current_.name || lesson.lesson.steps.empty()) earlier_ = later_ = {};
  current_ = std::move(lesson);
}

void LessonShelf::put(LessonFile lesson, bool continues) {
  if (lesson != current_.lesson) {
    if (!continues || earlier_.empty() || earlier_.back().after != current_.lesson)
      earlier_.push_back({current_.lesson});
    earlier_.back().after = current_.lesson = std::move(lesson);
    if (earlier_.size() > most_undone) earlier_.erase(earlier_.begin());
    later_.clear();
  }
  keep();
}

void LessonShelf::keep() {
  read_shelf();
  shelve(all_, current_);
  std::erase_if(all_, [](const NamedLesson& each) { return each.lesson.steps.empty(); });
  Settings kept;
  for (const NamedLesson& each : all_) {
    if (!is_as_built_in(each)) kept.set(each.name, lesson_text(each.lesson));
  }
  store_.save(kept_name::lessons, preferences_text(kept), tr("Monty cannot keep your lessons"));
}

std::string lesson_label(const NamedLesson& named) {
  const std::string file = is_from_file(named) ? " · " + named.name : "";
  return fmt::format("{} · {}{}", named.lesson.title, tr("{minutes} min", named.lesson.minutes()), file);
}

std::string file_stem(const NamedLesson& named) {
  if (is_from_file(named)) return named.name.substr(0, named.name.rfind('.'));
  if (!named.name.starts_with(made_here)) return named.name;
  const std::string stem = file_stem_of({named.lesson.title});
  return stem.empty() ? "lesson" : stem;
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
