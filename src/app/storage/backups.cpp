#include "app/storage/backups.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "app/storage/kept_drafts.h"
#include "app/storage/lesson_shelf.h"
#include "core/error.h"
#include "core/messages.h"
#include "formats/backup_file.h"
#include "formats/kept_names.h"
#include "formats/saved.h"
#include "homework/gradebook/kept_gradebook.h"
#include "homework/kept_marks.h"

namespace monty {
namespace {

/// A backup's files, read through the same code as our own.
class UnpackedBackup : public Storage {
 public:
  explicit UnpackedBackup(KeptFiles files) : files_(std::move(files)) {}

  std::optional<std::string> recall(const std::string& name) override {
    return files_.contains(name) ? std::optional(files_.at(name)) : std::nullopt;
  }
  void keep(const std::string& name, std::string_view bytes) override { files_[name] = bytes; }
  void forget(const std::string& name) override { files_.erase(name); }
  std::vector<std::string> names() override {
    std::vector<std::string> all;
    all.reserve(files_.size());
    for (const auto& [name, bytes] : files_) all.push_back(name);
    return all;
  }
  std::string set_aside(const std::string& name) override {
    forget(name);
    return name;
  }

 private:
  KeptFiles files_;
};

bool is_json_named(std::string_view name, std::string_view start) {
  return name.starts_with(start) && name.ends_with(".json");
}

/// Those whose keys can simply be added to ours.
bool holds_settings(std::string_view name) {
  return name == kept_name::preferences || is_json_named(name, kept_name::replies) ||
         is_json_named(name, kept_name::former_replies);
}

/// The folder may be one that has the user's other files too.
bool belongs_in_backup(std::string_view name) {
  constexpr std::array<std::string_view, 5> others{kept_name::classes, kept_name::lessons, kept_name::marks,
                                                   kept_name::latest_draft, kept_name::earlier_drafts};
  const bool is_picture = std::ranges::count(kept_name::picture_stems, name.substr(0, name.find('.'))) > 0 &&
                          (name.ends_with(".picture") || name.ends_with(".json"));
  return is_plain_file_name(name) && (std::ranges::count(others, name) > 0 || is_picture || holds_settings(name) ||
                                      is_json_named(name, kept_name::gradebook) || KeptClasses::holds_results(name));
}

std::optional<std::string> bytes_in(Store& store, const std::string& name) {
  std::optional<std::string> bytes;
  store.reload(name, [&](std::string_view text) { bytes = text; });
  return bytes;
}

/// Each side is read by its own store, so that damage is blamed on the right one. `add` says how much was new.
template <typename Value>
std::size_t join_file(Store& ours, Store& theirs, const std::string& name, Value (*parse)(std::string_view),
                      std::string (*write)(const Value&), std::size_t (*add)(Value& kept, const Value& coming)) {
  std::optional<Value> coming;
  theirs.reload(name, [&](std::string_view text) { coming = parse(text); });
  if (!coming) return 0;
  Value kept;
  ours.reload(name, [&](std::string_view text) { kept = parse(text); });
  const std::size_t added = add(kept, *coming);
  if (added > 0) ours.save(name, write(kept), tr("Monty cannot keep all that is in the file"));
  return added;
}

std::size_t add_settings(Settings& kept, const Settings& coming) {
  const std::size_t before = kept.values().size();
  for (const auto& [key, text] : coming.values()) {
    // The other machine's folders are not this one's.
    if (!kept.values().contains(key) && key != "export-folder") kept.set(key, text);
  }
  return kept.values().size() - before;
}

std::size_t add_gradebook(Gradebook& kept, const Gradebook& coming) {
  const std::string before = gradebook_text(kept);
  before == gradebook_text({}) ? void(kept = coming) : kept.merge(coming);
  return gradebook_text(kept) == before ? 0 : 1;
}

std::size_t add_batches(std::vector<MarkBatch>& kept, const std::vector<MarkBatch>& coming) {
  std::size_t changed = 0;
  for (const MarkBatch& batch : coming) {
    auto same = std::ranges::find(kept, batch.id, &MarkBatch::id);
    if (same == kept.end()) same = kept.insert(same, {batch.id, batch.is_lenient});
    const std::vector<KeptMark> before = same->files;
    for (const KeptMark& mark : batch.files) {
      const auto is_it = [&](const KeptMark& other) { return other.path == mark.path && other.digest == mark.digest; };
      if (std::ranges::none_of(before, is_it)) same->files.push_back(mark);
    }
    changed += same->files.size() > before.size() ? 1 : 0;
  }
  return changed;
}

/// Whether the lesson is there already, as it is or as a copy with a number after its title.
bool is_on_shelf(const LessonShelf& shelf, const LessonFile& lesson) {
  const std::string text = lesson_text(with_repeats(lesson));
  return std::ranges::any_of(shelf.all(), [&](NamedLesson kept) {
    if (!std::exchange(kept.lesson.title, lesson.title).starts_with(lesson.title)) return false;
    kept.lesson.id = lesson.id;
    return lesson_text(with_repeats(kept.lesson)) == text;
  });
}

void join_lessons(Store& ours, Store& theirs, JoinedBackup& joined) {
  LessonShelf shelf(ours);
  const LessonShelf coming(theirs);
  for (const NamedLesson& named : coming.all()) {
    if (is_as_built_in(named)) continue;
    try {
      check_lesson(named.lesson);
      if (is_on_shelf(shelf, named.lesson)) continue;
      const auto is_rival = [&](const NamedLesson& kept) {
        return (kept.name == named.name || kept.lesson.id == named.lesson.id) && !is_as_built_in(kept);
      };
      // A lesson's name is offered as that of its file.
      const bool is_path = named.name.find_first_of("/\\:") != std::string::npos;
      is_path || std::ranges::any_of(shelf.all(), is_rival) ? void(shelf.add_version(named.lesson)) : shelf.add(named);
      ++joined.lessons;
    } catch (const InputError& refusal) {
      joined.refusals.push_back(tr("{lesson} was left out: {cause}", quote(named.lesson.title), refusal.by_label()));
    }
  }
}

/// Theirs join the earlier ones, which Undo in the editor goes back through.
std::size_t join_programs(Store& ours, Store& theirs) {
  const std::vector<std::string> kept = kept_drafts(ours);
  std::size_t added = 0;
  for (const std::string& text : kept_drafts(theirs)) {
    if (std::ranges::count(kept, text) == 0 && keep_draft(ours, text, {})) ++added;
  }
  if (added > 0 && !kept.empty()) keep_draft(ours, kept.back(), {});
  return added;
}

void join_picture(Store& ours, Store& theirs, std::string_view role, JoinedBackup& joined) {
  const std::string picture = fmt::format("{}.picture", role);
  const std::string about = fmt::format("{}.json", role);
  const auto bytes = bytes_in(theirs, picture);
  const auto note = bytes_in(theirs, about);
  if (!bytes || !note) return;
  if (const auto kept = bytes_in(ours, picture)) {
    joined.has_other_pictures = joined.has_other_pictures || kept != bytes;
    return;
  }
  ours.save(picture, *bytes, tr("Monty cannot keep all that is in the file"));
  if (ours.has_failed(picture)) return;
  ours.save(about, *note, tr("Monty cannot keep all that is in the file"));
  ++joined.pictures;
}

}  // namespace

std::string make_backup(Storage& storage) {
  KeptFiles files;
  for (const std::string& name : storage.names()) {
    if (auto bytes = belongs_in_backup(name) ? storage.recall(name) : std::nullopt) files[name] = std::move(*bytes);
  }
  return backup_text(files);
}

JoinedBackup join_backup(Store& ours, std::string_view text, const std::vector<const TableKind*>& kinds,
                         const std::string& today) {
  JoinedBackup joined;
  UnpackedBackup unpacked(parse_backup(text));
  Store theirs(unpacked, [&](const std::string& /*problem*/) { joined.has_damage = true; });
  joined.classes = join_classes(ours, theirs, kinds, today);
  join_lessons(ours, theirs, joined);
  joined.programs = join_programs(ours, theirs);
  joined.marks = join_file(ours, theirs, kept_name::marks, parse_batches, batches_text, add_batches);
  for (const std::string_view role : kept_name::picture_stems) join_picture(ours, theirs, role, joined);
  for (const std::string& name : theirs.names()) {
    if (holds_settings(name))
      joined.others += join_file(ours, theirs, name, parse_preferences, preferences_text, add_settings);
    if (is_json_named(name, kept_name::gradebook))
      joined.marks += join_file(ours, theirs, name, parse_gradebook, gradebook_text, add_gradebook);
  }
  return joined;
}

}  // namespace monty
