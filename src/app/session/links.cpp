#include "app/session/links.h"

#include <utility>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "experiment/program/model.h"
#include "lesson/boards.h"

namespace monty {

std::string Links::address() const {
  return lessons_.running().is_alone() ? lessons_.home_address() : link_text(link(lab_.view().revealed));
}

Link Links::link(bool shows_answers) const {
  Link link{std::string(lab_.kind().name), lab_.recipe().settings, shows_answers};
  link.settings.erase(setting::hide_answers);
  if (!shows_answers) {
    for (const Setting* answer : {&board::right, &board::why}) link.settings.erase(*answer);
  }
  if (program_.is_on_stage()) link.settings = program_.with_draft(std::move(link.settings));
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
    find_scene(link.scene).takes(program::setting::source) ? program_.open_linked(std::move(recipe))
                                                           : stage_.open(std::move(recipe), false);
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
