#include "app/session/recovery.h"

#include <algorithm>
#include <utility>

#include "classroom/topic_votes.h"
#include "core/messages.h"
#include "formats/saved.h"
#include "lab/figure.h"

namespace monty {
namespace {

constexpr const char* session_file = "session.json";

// A page is reloaded far more often than a window crashes, so it keeps its whole stage besides the lesson.
constexpr Setting stage_key{"stage"};
constexpr Setting typed_seed_key{"seed-was-typed"};
constexpr Setting draft_key{"draft"};
constexpr Setting class_key{"class"};
/// Without it the session goes on to whatever day it is resumed on.
constexpr Setting day_key{"class-day"};

}  // namespace

void Recovery::keep_stage(Settings& session) {
  Recipe stage = lab_.recipe();
  // The class keeps these, and another tab may have changed them by the time that this one is reloaded.
  stage.class_rows.clear();
  stage.settings.erase(setting::votes);
  // A run changes at every frame, and is kept when it rests.
  if (!lab_.scene().animating() || stage.settings != kept_stage_ || stage.scene != kept_scene_)
    kept_stage_text_ = recipe_text(stage);
  kept_stage_ = stage.settings;
  kept_scene_ = stage.scene;
  session.set(stage_key, kept_stage_text_);
  if (program_.is_on_stage() && program_.is_stage_behind()) session.set(draft_key, program_.draft().text());
  student_.keep(session);
  if (lab_.has_typed_seed()) session.set(typed_seed_key, "");
}

void Recovery::keep() {
  // A reload comes back to the teacher's own stage.
  if (lessons_.is_previewing()) return;
  classes_.keep();
  Settings session = lessons_.keep();
  if (host_.is_page()) keep_stage(session);
  if (classes_.is_present() && !session.values().empty()) {
    session.set(class_key, classes_.in_use().id);
    if (lessons_.running().is_under_way() || classes_.is_looking_back()) session.set(day_key, classes_.in_use().date);
  }
  // A second window, with no lesson of its own, must not wipe that of the first.
  if (!std::exchange(may_have_lost_session_, false) && session == kept_session_.value_or(Settings{})) return;
  kept_session_ = session;
  store_.save(session_file, preferences_text(session), {});
}

void Recovery::end() {
  if (kept_session_) store_.erase(session_file);
}

void Recovery::resume(bool shows_stage) {
  store_.load(session_file, [&](std::string_view text) {
    const Settings whole = parse_preferences(text);
    const ClassDay day{whole.text(class_key), whole.has(day_key) ? whole.text(day_key) : classes_.today()};
    if (shows_stage && is_class_day(day) && classes_.kept().find(day.id) != nullptr && day != classes_.in_use()) {
      notices_.dismiss();
      notices_.attempt([&] { classes_.turn_to(day); });
    }
    if (!whole.has(class_key) && !whole.has(home_lesson_key)) take_former_answers(whole);
    if (shows_stage) lessons_.resume(whole);
    if (!host_.is_page() && lessons_.running().step())
      notices_.tell(tr("Monty has kept the lesson's place from a window that was not closed"));
    if (!shows_stage || !whole.has(stage_key)) return;

    Recipe stage = parse_recipe(whole.text(stage_key));
    if (has_faulty_program(stage)) {
      program_.open_linked({stage.scene, stage.settings});
    } else {
      resume_stage(std::move(stage), whole);
    }
    student_.resume(whole);
    if (whole.has(draft_key)) program_.restore_draft(whole.text(draft_key));
    has_resumed_ = true;
  });
}

/// Before there were classes, the session had the votes and the running lesson's answers.
void Recovery::take_former_answers(const Settings& session) {
  Classroom& classroom = lab_.classroom();
  restore_former_votes(classroom, session);
  const auto& lessons = lessons_.shelf().all();
  const auto named = std::ranges::find(lessons, session.text(lesson_key), &NamedLesson::name);
  if (named != lessons.end())
    classroom.restore_replies(named->lesson.id, keyed_by_ids(session, taught(with_repeats(named->lesson))));
  lab_.show_classroom();
  // The session is written anew, lest the next class be given them too.
  may_have_lost_session_ = true;
}

void Recovery::resume_stage(Recipe stage, const Settings& session) {
  const bool is_revealed = !stage.settings.has(setting::hide_answers);
  // Opened bare, a scene takes its seed as typed, and leaves the class's table alone.
  const bool has_own_table = find_scene(stage.scene).table != nullptr;
  if (session.has(typed_seed_key)) lab_.open({stage.scene, stage.settings}, false);
  if (has_own_table && !session.has(typed_seed_key)) stage.settings.erase(setting::seed);
  lab_.open(std::move(stage), !has_own_table);
  lab_.reveal(is_revealed);
  lab_.show_class_vote();
  program_.follow_stage();
}

}  // namespace monty
