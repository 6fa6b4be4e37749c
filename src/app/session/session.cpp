#include "app/session/session.h"

#include <algorithm>
#include <utility>

#include "core/text.h"

namespace monty {

Session::Session(Lab opened, Opening opening, Host& host)
    : store(host, [this](const std::string& text) { notices.tell(text, true); }),
      lab(std::move(opened)),
      classes(host, lab, store, notices, tables),
      program(host, lab, store, notices, stage),
      backup(host, store, notices, preferences, classes, lessons, pictures),
      recovery(host, lab, store, notices, student, classes, lessons, program),
      presenter(host, lessons, stage),
      notes(host) {
  if (opening.shows_answers) lab.reveal(true);
  lab.view().own_art = as_own_art(std::move(opening.pictures));
  pictures.restore();
  if (is_notes_link(opening.link)) {
    notes.open(opening.link);
    return;
  }
  stage.tell_of_brought_vote();
  if (tables.is_on_stage() && (opening.is_figure || !opening.recipe.class_rows.empty())) {
    const std::vector<SheetRow> stored = tables.sheet().rows();
    tables.replace(opening.recipe.class_rows, stored);
  }
  recovery.resume(opening.may_resume);
  if (opening.lesson) notices.attempt([&] { lessons.open(std::move(*opening.lesson)); });
  if (!opening.link.empty()) links.open(opening.link);
  host.watch(opening.watched_file);
  if (opening.unmarked_doors) pictures.outlines = DoorOutlines{std::move(*opening.unmarked_doors)};
  warnings.check();
  if (!opening.notices.empty()) notices.tell(join(opening.notices, "; "));
}

bool Session::advance(double seconds) {
  notices.attempt([&] { lab.advance(std::min(seconds, 0.25)); });
  notices.advance(seconds);
  homework.advance();
  // A link may turn the window into a student's at any moment.
  if (lessons.at_home() != nullptr) {
    gradebooks.close();
    homework.close();
  }
  const bool has_press = presenter.advance();
  const bool has_notes = notes.advance(seconds);
  return program.advance(seconds) || has_press || has_notes;
}

void Session::open_link(std::string_view link) {
  if (is_notes_link(link)) return notes.open(link);
  notes.close();
  links.open(link);
}

void Session::catch_up() {
  if (notes.is_open()) return void(notes.advance(0));
  presenter.catch_up();
  recovery.doubt_kept();
  classes.catch_up(lessons.running().is_under_way());
  tables.catch_up();
  lessons.catch_up();
}

}  // namespace monty
