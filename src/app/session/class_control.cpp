#include "app/session/class_control.h"

#include <utility>

#include "core/messages.h"
#include "lab/home.h"

namespace monty {

void ClassControl::next_class() {
  if (!classes_.is_present()) return;
  classes_.kept().catch_up();
  notices_.attempt([&] {
    const bool had_results = has_results(lab_.classroom());
    const std::string before = classes_.label(classes_.in_use());
    notices_.dismiss();
    const ClassDay next = classes_.next();
    // One press too many must not leave an empty class in the list.
    if (had_results || !next.id.empty() || classes_.in_use() != ClassDay{added_, next.date}) classes_.turn_to(next);
    if (next.id.empty()) added_ = classes_.in_use().id;
    follow_class();
    if (notices_.has_error()) return;
    const std::string now = classes_.label(classes_.in_use());
    notices_.tell(had_results ? tr("Now with {name}. The results of {before} are kept", now, before)
                              : tr("Now with {name}", now));
  });
}

void ClassControl::choose(const ClassDay& day) {
  if (day == classes_.in_use()) return;
  notices_.dismiss();
  notices_.attempt([&] {
    classes_.turn_to(day);
    follow_class();
  });
}

void ClassControl::start_waiting_lesson(const ClassDay& day) {
  const auto start = std::exchange(classes_.waiting_lesson, nullptr);
  notices_.attempt([&] {
    if (day != classes_.in_use()) {
      classes_.turn_to(day);
      clear_stage();
    }
    start();
  });
}

void ClassControl::remove_day(const ClassDay& day) {
  classes_.keep();
  classes_.kept().remove_day(day);
  if (day != classes_.in_use()) return;
  classes_.read_again();
  notices_.attempt([&] { follow_class(); });
}

void ClassControl::remove_class(const std::string& id) {
  classes_.keep();
  classes_.kept().remove_class(id);
  if (id != classes_.in_use().id) return;
  classes_.read_again();
  notices_.attempt([&] { follow_class(); });
}

void ClassControl::clear_stage() {
  // A lesson's board has the last class's answers among its settings.
  if (lab_.kind().topic == nullptr) lab_.go(find_scene(home_name));
  lab_.classroom().forget_replies("");
  lab_.hide_answers();
  lab_.forget([](const SceneKind& /*kind*/) { return true; });
  lab_.show_class_vote();
}

void ClassControl::follow_class() {
  clear_stage();
  Lesson& lesson = lessons_.running();
  if (const auto step = lesson.step())
    has_results(lab_.classroom()) ? lesson.jump(static_cast<std::size_t>(*step)) : lesson.start(lesson.plan());
}

}  // namespace monty
