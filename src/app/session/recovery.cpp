#include "app/session/recovery.h"

#include <utility>

#include "core/messages.h"
#include "formats/saved.h"
#include "lab/figure.h"

namespace monty {
namespace {

constexpr const char* session_file = "session.json";

// A page is reloaded far more often than a window crashes, so it keeps its whole stage besides the lesson and the
// votes.
constexpr Setting stage_key{"stage"};
constexpr Setting typed_seed_key{"seed-was-typed"};
constexpr Setting draft_key{"draft"};

}  // namespace

void Recovery::keep() {
  Settings session = lessons_.keep();
  if (host_.is_page()) {
    Recipe stage = lab_.recipe();
    const bool has_draft = program_.is_on_stage() && program_.is_stage_behind();
    if (lab_.scene().animating() && stage.settings == kept_stage_ && !has_draft) return;
    if (has_draft) session.set(draft_key, program_.draft().text());
    kept_stage_ = stage.settings;
    stage.class_rows.clear();
    session.set(stage_key, recipe_text(stage));
    student_.keep(session);
    if (lab_.has_typed_seed()) session.set(typed_seed_key, "");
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
    lab_.classroom().restore_votes(whole);
    lab_.show_classroom();
    if (shows_stage) lessons_.resume(whole);
    if (!host_.is_page() && !lessons_.running().saved().values().empty()) {
      notices_.tell(tr("Monty has kept the votes and the lesson's place from a window that was not closed"));
    }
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

void Recovery::resume_stage(Recipe stage, const Settings& session) {
  const bool is_revealed = !stage.settings.has(setting::hide_answers);
  // Opened bare, a scene takes its seed as typed, and leaves the class's table alone.
  const bool has_own_table = find_scene(stage.scene).table != nullptr;
  if (session.has(typed_seed_key)) lab_.open({stage.scene, stage.settings}, false);
  if (has_own_table && !session.has(typed_seed_key)) stage.settings.erase(setting::seed);
  lab_.open(std::move(stage), !has_own_table);
  lab_.reveal(is_revealed);
  program_.follow_stage();
}

}  // namespace monty
