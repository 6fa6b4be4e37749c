// What the window's own keys and buttons do.
#include <fmt/core.h>

#include <map>
#include <utility>

#include "app/ui/lesson_bar.h"
#include "app/ui/screen.h"
#include "core/text.h"
#include "lab/command_line.h"
#include "lab/home.h"

namespace monty::ui {
namespace {

void toggle_full_screen(Screen& screen) {
  screen.host.set_full_screen(!screen.host.is_full_screen());
  screen.shows_settings = false;
}

/// Closes the topmost thing that is open. That is so many things that one Esc too many must not drop the lesson off the
/// projector, so leaving full screen takes two.
void escape(Screen& screen) {
  Desk& desk = screen.desk;
  if (desk.pending_export) {
    desk.pending_export.reset();
  } else if (screen.dialog != Dialog::none) {
    screen.dialog = std::exchange(screen.dialog_behind, Dialog::none);
  } else if (desk.unclear_encoding) {
    desk.take_in_encoding("");
  } else if (desk.unclear_table) {
    desk.unclear_table.reset();
  } else if (desk.homework.is_open()) {
    desk.homework.close();
  } else if (desk.marking) {
    desk.marking.reset();
  } else if (!desk.unplaced_pictures.empty()) {
    desk.unplaced_pictures.pop_front();
  } else if (desk.running_export() != nullptr) {
    desk.cancel_export();
  } else if (screen.keys_in_panel || screen.shows_settings) {
    screen.keys_in_panel = screen.shows_settings = false;
  } else if (desk.notice()) {
    if (desk.notice()->escape_leaves_full_screen) toggle_full_screen(screen);
    desk.dismiss_notice();
  } else if (screen.host.is_full_screen()) {
    desk.ask_to_leave_full_screen();
  }
}

void toggle_settings(Screen& screen) {
  screen.shows_settings = !(screen.shows_settings || screen.keys_in_panel);
  screen.keys_in_panel = false;
}

/// Whatever the panel shows, it is folded away. Where it shows nothing, it comes out.
void fold_panel(Screen& screen) {
  const bool is_compact = screen.gui.is_compact();
  screen.is_folded = screen.shows_panel(is_compact);
  screen.keys_in_panel = screen.shows_settings = false;
  screen.shows_settings = !screen.is_folded && !screen.shows_panel(is_compact);
}

void turn_tab(Screen& screen, int direction) {
  const auto& kinds = scene_kinds();
  auto place = &screen.desk.lab().kind() - kinds.data();
  do {
    place = (place + direction + std::ssize(kinds)) % std::ssize(kinds);
  } while (kinds[place].topic.empty());
  screen.desk.apply(with_argument(lab_move::go, kinds[place].name));
}

void clear_table(Desk& desk) {
  desk.tell("The table is cleared. In Class, Undo brings it back");
  desk.edit_sheet([](ClassSheet& sheet) { sheet.replace({}); });
}

/// To the first cell that needs mending, or else to the empty row.
void enter_table(Screen& screen) {
  const auto& problems = screen.desk.sheet_problems();
  screen.cell_to_focus = problems.empty() ? std::pair{screen.desk.sheet().rows().size(), std::size_t{0}}
                                          : std::pair{problems.front().row, problems.front().column};
  screen.shows_settings = screen.shows_settings || screen.gui.is_compact();
  screen.is_folded = screen.is_folded && !screen.host.is_page();
}

void turn_tables(Desk& desk, void (ClassSheet::*turn)()) {
  if (!desk.has_table()) return;
  desk.edit_sheet(turn);
  desk.tell(fmt::format(
      fmt::runtime(desk.sheet().can_redo() ? "The table has {}. Ctrl+Y goes forward again" : "The table has {}"),
      counted(desk.sheet().rows().size(), "row")));
}

void toggle_theme(Desk& desk) {
  const Theme*& theme = desk.lab().view().theme;
  theme = theme == &dark_theme ? &light_theme : &dark_theme;
  desk.edit_preferences([&](Preferences& preferences) { preferences.is_dark = theme == &dark_theme; });
}

void toggle_motion(Desk& desk) {
  bool& is_calm = desk.lab().view().calm;
  is_calm = !is_calm;
  desk.edit_preferences([&](Preferences& preferences) { preferences.is_calm = is_calm; });
}

void zoom_to(Desk& desk, int zoom) {
  desk.edit_preferences([zoom](Preferences& preferences) {
    preferences.zoom = std::clamp(zoom, Preferences::least_zoom, Preferences::most_zoom);
  });
}

}  // namespace

void take_paste(Screen& screen, std::string_view text) {
  if (is_link(text)) return screen.desk.open_link(text);
  screen.desk.take_tallies({{}, std::string(text)});
  if (screen.was_typing_in_table) enter_table(screen);
}

void copy_command(Screen& screen, const Recipe& recipe, std::string_view ending) {
  const std::string command = as_command(recipe, ending, screen.desk.lab().view().pictures);
  screen.host.copy_text(command);
  std::string text = "Copied: " + command;
  if (!recipe.class_rows.empty()) text += "\nSave this scene as class.csv to go with it.";
  screen.desk.tell(text);
}

void send(Screen& screen, const std::string& move) {
  Desk& desk = screen.desk;
  Lab& lab = desk.lab();
  const auto show = [&](Dialog dialog) {
    return [&, dialog] {
      screen.dialog = dialog;
      desk.dismiss_notice();
    };
  };
  const std::map<std::string_view, std::function<void()>> commands{
      {"escape", [&] { escape(screen); }},
      {"full-screen", [&] { toggle_full_screen(screen); }},
      {"settings", [&] { toggle_settings(screen); }},
      {"panel", [&] { fold_panel(screen); }},
      {"panel-keys", [&] { screen.wants_panel_focus = screen.keys_in_panel = !screen.keys_in_panel; }},
      {window_move::edit_table, [&] { enter_table(screen); }},
      {window_move::clear_table, [&] { clear_table(desk); }},
      {"toggle-reveal", [&] { desk.apply(lab.view().revealed ? lab_move::hide : lab_move::reveal); }},
      {"home", [&] { desk.apply(with_argument(lab_move::go, home_name)); }},
      {"tab next", [&] { turn_tab(screen, 1); }},
      {"tab back", [&] { turn_tab(screen, -1); }},
      {"save", [&] { desk.start_export(lab.recipe(), desk.suggested_path(), false); }},
      {"export", [&] { open_save_dialog(screen); }},
      {"print", [&] { open_print_dialog(screen); }},
      {"copy", [&] { copy_command(screen, lab.recipe(), ".png"); }},
      {"open", [&] { screen.host.choose_file(screen, Errand::open); }},
      {"mark",
       [&] {
         if (!screen.desk.homework.open_latest()) screen.host.choose_file(screen, Errand::homework);
       }},
      {"save-source", [&] { desk.save_as_new("experiment.py", desk.draft().text()); }},
      {"paste", [&] { screen.host.paste(screen); }},
      {"undo", [&] { turn_tables(desk, &ClassSheet::undo); }},
      {"redo", [&] { turn_tables(desk, &ClassSheet::redo); }},
      {"theme", [&] { toggle_theme(desk); }},
      {"motion", [&] { toggle_motion(desk); }},
      {"sound", [&] { desk.edit_preferences([](Preferences& mine) { mine.has_sound = !mine.has_sound; }); }},
      {"zoom in", [&] { zoom_to(desk, desk.preferences().zoom + 10); }},
      {"zoom out", [&] { zoom_to(desk, desk.preferences().zoom - 10); }},
      {"zoom reset", [&] { zoom_to(desk, 100); }},
      {"scenes", show(Dialog::scenes)},
      {"more", show(Dialog::more)},
      {"help", show(Dialog::help)},
      {"keys", show(Dialog::keys)},
      {"share", show(Dialog::share)},
      {"hand-in", show(Dialog::hand_in)},
      {"pictures", show(Dialog::pictures)},
      {"quit", [&] { screen.wants_to_quit = true; }},
  };
  if (open_lesson_dialog(screen, move)) return;
  const auto command = commands.find(move);
  command == commands.end() ? desk.apply(move) : command->second();
}

}  // namespace monty::ui
