#include "app/ui/window_ui.h"

#include <map>
#include <utility>

#include "app/ui/dialogs/columns_dialog.h"
#include "app/ui/dialogs/encoding_dialog.h"
#include "core/text.h"
#include "homework/gradebook/return_files.h"
#include "lab/home.h"

namespace monty::ui {

Rect WindowUi::draw(const Layout& layout, float bars_opacity) {
  bars_.draw(layout, bars_opacity);
  table_.begin_frame(has_dialog());
  if (panel_.holds() != PanelHolds::code || layout.panel.width == 0) editor_.skip_frame();
  session_.program.follow_stage();
  if (layout.panel.width > 0) panel_.draw(layout.panel);
  if (const auto move = std::exchange(waiting_move_, std::nullopt)) send(*move);
  constexpr std::array with_notice{Dialog::student,      Dialog::set_for_home, Dialog::share,  Dialog::hand_in,
                                   Dialog::save_picture, Dialog::print,        Dialog::lesson, Dialog::classes};
  const bool is_within_dialog = std::ranges::count(with_notice, dialogs_.current()) > 0 ||
                                session_.homework.is_open() || session_.gradebooks.is_open();
  const Rect covered = notice_.draw(layout, bars_.gap_in_top(), is_within_dialog);
  whose_.draw();
  menus_.draw();
  help_.draw();
  lesson_.draw();
  classes_.draw();
  notes_.draw();
  save_.draw();
  print_.draw();
  student_.draw();
  set_for_home_.draw();
  share_.draw();
  hand_in_.draw();
  draw_encoding_dialog(gui_, intake_);
  draw_columns_dialog(gui_, session_.tables);
  marks_.draw();
  gradebook_.draw();
  files_.draw();
  pictures_.draw();
  doors_.draw();
  return covered;
}

void WindowUi::drop_textures() {
  save_.drop_textures();
  share_.drop_textures();
  doors_.drop_textures();
}

bool WindowUi::has_dialog() const {
  return !dialogs_.is(Dialog::none) || exporter_.pending || session_.classes.waiting_lesson || intake_.unclear ||
         session_.tables.unclear || session_.homework.is_open() || session_.gradebooks.is_open() ||
         session_.pictures.outlines || !session_.pictures.unplaced.empty();
}

void WindowUi::toggle_full_screen() {
  host_.set_full_screen(!host_.is_full_screen());
  panel_.hide_settings();
}

/// Closes the topmost thing that is open. That is so many things that one Esc too many must not drop the lesson off the
/// projector, so leaving full screen takes two.
void WindowUi::escape() {
  if (exporter_.pending) {
    exporter_.pending.reset();
  } else if (session_.classes.waiting_lesson) {
    session_.classes.waiting_lesson = nullptr;
  } else if (!dialogs_.is(Dialog::none)) {
    dialogs_.go_back();
  } else if (intake_.unclear) {
    intake_.take_in_encoding("");
  } else if (session_.tables.unclear) {
    session_.tables.unclear.reset();
  } else if (session_.homework.is_open()) {
    session_.homework.close();
  } else if (session_.gradebooks.is_open()) {
    session_.gradebooks.close();
  } else if (session_.pictures.outlines) {
    session_.pictures.outlines.reset();
  } else if (!session_.pictures.unplaced.empty()) {
    session_.pictures.unplaced.pop_front();
  } else if (exporter_.running() != nullptr) {
    exporter_.cancel();
  } else if (panel_.has_keys() || panel_.shows_settings()) {
    panel_.toggle_settings();
  } else if (session_.notices.current()) {
    if (session_.notices.current()->escape_leaves_full_screen) toggle_full_screen();
    session_.notices.dismiss();
  } else if (host_.is_full_screen()) {
    session_.notices.ask_to_leave_full_screen();
  }
}

void WindowUi::turn_tab(int direction) {
  const auto& kinds = scene_kinds();
  auto place = &session_.lab.kind() - kinds.data();
  do {
    place = (place + direction + std::ssize(kinds)) % std::ssize(kinds);
  } while (kinds[place].topic == nullptr);
  session_.stage.apply(with_argument(lab_move::go, kinds[place].name));
}

void WindowUi::paste(std::string_view text) {
  if (session_.lessons.at_home() != nullptr && !is_lesson_link(text))
    return session_.notices.tell(tr("That is not part of this lesson"));
  if (session_.gradebooks.is_open() || holds_returns(text)) return intake_.take({{{}, std::string(text)}});
  if (text.find('#') != std::string_view::npos && is_notes_link(trim(text)))
    return session_.notices.tell(tr("That link is to your notes. Open it in another window, or on a phone"));
  if (is_link(text)) return session_.links.open(text);
  session_.tables.take({{}, std::string(text)});
  if (table_.was_typing()) panel_.enter_table();
}

void WindowUi::send(const std::string& move) {
  if (student_.take(move)) return;
  const auto show = [&](Dialog dialog) {
    return [&, dialog] {
      dialogs_.show(dialog);
      session_.notices.dismiss();
    };
  };
  const std::map<std::string_view, std::function<void()>> commands{
      {"escape", [&] { escape(); }},
      {"full-screen", [&] { toggle_full_screen(); }},
      {"settings", [&] { panel_.toggle_settings(); }},
      {"panel", [&] { panel_.fold(); }},
      {"panel-keys", [&] { panel_.toggle_keys(); }},
      {window_move::edit_table, [&] { panel_.enter_table(); }},
      {window_move::clear_table, [&] { table_.clear(); }},
      {"toggle-reveal",
       [&] { session_.stage.apply(session_.lab.view().revealed ? lab_move::hide : lab_move::reveal); }},
      {"home", [&] { session_.stage.apply(with_argument(lab_move::go, home_name)); }},
      {"tab next", [&] { turn_tab(1); }},
      {"tab back", [&] { turn_tab(-1); }},
      {"save", [&] { exporter_.start(session_.lab.recipe(), exporter_.suggested_path(), false); }},
      {"export", [&] { save_.open(); }},
      {"set-for-home", [&] { set_for_home_.open(); }},
      {"print", [&] { print_.open(); }},
      {"copy", [&] { exporter_.copy_command(session_.lab.recipe(), ".png"); }},
      {"open", [&] { files_.choose_files(FilePurpose::open); }},
      {"gradebook",
       [&] {
         session_.notices.dismiss();
         session_.notices.attempt([&] { session_.gradebooks.open(); });
       }},
      {"mark",
       [&] {
         if (!session_.homework.open_latest()) files_.choose_files(FilePurpose::homework);
       }},
      {"save-source", [&] { exporter_.save_as_new("experiment.py", session_.program.draft().text()); }},
      {"paste",
       [&] {
         if (const auto text = host_.paste()) paste(*text);
       }},
      {"undo", [&] { table_.step_history(&ClassSheet::undo); }},
      {"redo", [&] { table_.step_history(&ClassSheet::redo); }},
      {"theme", [&] { session_.preferences.toggle_theme(); }},
      {"motion", [&] { session_.preferences.toggle_motion(); }},
      {"sound", [&] { session_.preferences.edit([](Preferences& mine) { mine.has_sound = !mine.has_sound; }); }},
      {"zoom in", [&] { session_.preferences.zoom_to(session_.preferences.get().zoom + 10); }},
      {"zoom out", [&] { session_.preferences.zoom_to(session_.preferences.get().zoom - 10); }},
      {"zoom reset", [&] { session_.preferences.zoom_to(100); }},
      {"scenes", show(Dialog::scenes)},
      {"more", show(Dialog::more)},
      {"help", show(Dialog::help)},
      {"keys", show(Dialog::keys)},
      {"classes", show(Dialog::classes)},
      {"next-class", [&] { session_.class_control.next_class(); }},
      {"share", show(Dialog::share)},
      {"notes", show(Dialog::notes)},
      {"hand-in", show(Dialog::hand_in)},
      {"pictures", show(Dialog::pictures)},
      {"quit", [&] { wants_to_quit_ = true; }},
  };
  if (lesson_.open(move)) return;
  const auto command = commands.find(move);
  command == commands.end() ? session_.stage.apply(move) : command->second();
}

}  // namespace monty::ui
