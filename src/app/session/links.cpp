#include "app/session/links.h"

#include <utility>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "experiment/program/model.h"
#include "lesson/boards.h"

namespace monty {

std::string Links::address() const {
  if (lessons_.at_home() != nullptr && !lessons_.is_previewing()) return lessons_.home_address();
  Link stage = link(lessons_.teachers_lab().view().revealed);
  // They are one class's, and the bookmark may be opened with another.
  stage.settings.erase(setting::votes);
  return link_text(stage);
}

Link Links::link(bool shows_answers) const {
  const Lab& lab = lessons_.teachers_lab();
  Link link{std::string(lab.kind().name), lab.recipe().settings, shows_answers};
  link.settings.erase(setting::hide_answers);
  if (!shows_answers) {
    for (const Setting* answer : {&board::right, &board::why}) link.settings.erase(*answer);
  }
  if (program_.is_on_stage() && &lab == &lab_) link.settings = program_.with_draft(std::move(link.settings));
  return link;
}

Link Links::shared(bool shows_answers, bool keeps_seed) const {
  Link start = link(shows_answers);
  for (const Setting* setting : lab_.kind().state + SettingList{&setting::theme, &setting::votes})
    start.settings.erase(*setting);
  if (!keeps_seed) start.settings.erase(setting::seed);
  return start;
}

void Links::open(std::string_view text) {
  notices_.dismiss();
  try {
    const Link link = parse_link(text);
    if (link.has_lesson()) return lessons_.open(lesson_in_link(link));
    Recipe recipe{link.scene, link.settings};
    const bool has_program = find_scene(link.scene).takes(program::setting::source);
    lessons_.leave_home();
    has_program ? program_.open_linked(std::move(recipe)) : stage_.open(std::move(recipe), false);
    if (link.shows_answers) lab_.reveal(true);
  } catch (const SettingError& error) {
    notices_.tell(tr("This link cannot be opened: {setting} {value}: {cause}", error.setting, quote(error.value),
                     error.cause.by_label),
                  true);
  } catch (const InputError& error) {
    notices_.tell(tr("This link cannot be opened: {cause}", error.by_label()), true);
  }
}

}  // namespace monty
