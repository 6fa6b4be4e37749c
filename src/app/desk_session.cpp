// What a crash or a reload must not lose, and the links that say what is on the stage.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/desk.h"
#include "core/error.h"
#include "core/text.h"
#include "experiment/program/model.h"
#include "formats/saved.h"
#include "lesson/boards.h"

namespace monty {
namespace {

constexpr const char* session_file = "session.json";

// A page is reloaded far more often than a window crashes, so it keeps its whole stage besides the lesson and the
// votes.
constexpr Setting stage_key{"stage"};
constexpr Setting typed_seed_key{"seed-was-typed"};
constexpr Setting sitting_key{"sitting"};
constexpr Setting draft_key{"draft"};
/// The lesson by its name, and a student's whole as well.
constexpr Setting lesson_key{"lesson"};
constexpr Setting home_lesson_key{"lesson-text"};

}  // namespace

void Desk::keep_session() {
  Settings session = lesson_.saved();
  if (lesson_.is_alone()) {
    answers_.keep(session);
    session.set(home_lesson_key, home_lesson_.lesson_text);
  }
  if (lesson_.step()) session.set(lesson_key, lesson_.is_alone() ? home_lesson_.lesson_name : shelf_.current().name);
  if (host_.is_page()) {
    Recipe stage = lab_.recipe();
    const bool has_draft = has_source() && is_stage_behind();
    if (lab_.scene().animating() && stage.settings == kept_stage_ && !has_draft) return;
    if (has_draft) session.set(draft_key, draft_.text());
    kept_stage_ = stage.settings;
    stage.class_rows.clear();
    session.set(stage_key, recipe_text(stage));
    session.set(sitting_key, sitting_);
    if (lab_.has_typed_seed()) session.set(typed_seed_key, "");
  }
  // A second window, with no lesson of its own, must not wipe that of the first.
  if (!std::exchange(may_have_lost_session_, false) && session == kept_session_.value_or(Settings{})) return;
  kept_session_ = session;
  store_.save(session_file, preferences_text(session), {});
}

void Desk::end_session() {
  if (kept_session_) store_.erase(session_file);
}

void Desk::resume_session(bool shows_stage) {
  store_.load(session_file, [&](std::string_view text) {
    const Settings whole = parse_preferences(text);
    lesson_.restore_votes(whole);
    if (shows_stage) resume_lesson(whole);
    if (!host_.is_page() && !lesson_.saved().values().empty()) {
      tell("Monty has kept the votes and the lesson's place from a window that was not closed");
    }
    if (!shows_stage || !whole.has(stage_key)) return;

    Recipe stage = parse_recipe(whole.text(stage_key));
    const bool is_revealed = !stage.settings.has(setting::hide_answers);
    // Opened bare, a scene takes its seed as typed, and leaves the class's table alone.
    const bool has_own_table = find_scene(stage.scene).table != nullptr;
    if (whole.has(typed_seed_key)) lab_.open({stage.scene, stage.settings}, false);
    if (has_own_table && !whole.has(typed_seed_key)) stage.settings.erase(setting::seed);
    lab_.open(std::move(stage), !has_own_table);
    lab_.reveal(is_revealed);
    sitting_ = whole.text(sitting_key);
    follow_source();
    if (whole.has(draft_key)) draft_.type(whole.text(draft_key));
    has_resumed_ = true;
  });
}

void Desk::resume_lesson(Settings session) {
  if (session.has(setting::step(1))) {
    shelf_.open("doors");
    session = with_todays_place(std::move(session), taught(shelf_.current().lesson));
    session.set(lesson_key, "doors");
  }
  if (session.has(home_lesson_key)) {
    start_home_lesson({session.text(lesson_key), read_lesson(session.text(home_lesson_key))});
  } else if (std::ranges::count(shelf_.all(), session.text(lesson_key), &NamedLesson::name) > 0) {
    shelf_.open(session.text(lesson_key));
    lesson_.start(taught(shelf_.current().lesson));
  }
  if (lesson_.step()) lesson_.restore_place(session);
}

Link Desk::link(bool shows_answers) const {
  Link link{std::string(lab_.kind().name), lab_.recipe().settings, shows_answers};
  link.settings.erase(setting::hide_answers);
  if (!shows_answers) {
    for (const Setting* answer : {&board::right, &board::why}) link.settings.erase(*answer);
  }
  if (has_source()) link.settings = with_draft(std::move(link.settings));
  return link;
}

Link Desk::shared_link(bool shows_answers, bool keeps_seed) const {
  Link shared = link(shows_answers);
  for (const Setting* setting : lab_.kind().state + SettingList{&setting::theme, &setting::votes})
    shared.settings.erase(*setting);
  if (!keeps_seed) shared.settings.erase(setting::seed);
  return shared;
}

void Desk::open_link(std::string_view text) {
  dismiss_notice();
  try {
    const Link link = parse_link(text);
    if (link.has_lesson()) return open_lesson(lesson_in_link(link));
    Recipe recipe{link.scene, link.settings};
    find_scene(link.scene).takes(own::setting::source) ? open_linked_source(std::move(recipe))
                                                       : open(std::move(recipe), false);
    if (link.shows_answers) lab_.reveal(true);
  } catch (const SettingError& error) {
    tell(fmt::format("This link cannot be opened: {} {}: {}", error.setting, quote(error.value), error.cause.by_label),
         true);
  } catch (const InputError& error) {
    tell(fmt::format("This link cannot be opened: {}", error.by_label()), true);
  }
}

}  // namespace monty
