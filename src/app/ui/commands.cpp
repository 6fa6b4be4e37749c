// What the window's own keys and buttons do.
#include <fmt/core.h>

#include "app/ui/screen.h"
#include "core/text.h"
#include "scenes/command_line.h"

namespace monty::ui {
namespace {

/// Esc closes so many things that one too many must not drop the lesson off the projector.
constexpr const char* leave_full_screen = "Press Esc again to leave full screen";

void toggle_full_screen(Screen& screen) {
  const bool enters = (SDL_GetWindowFlags(screen.window) & SDL_WINDOW_FULLSCREEN) == 0;
  SDL_SetWindowFullscreen(screen.window, enters ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  enters ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
  screen.is_folded = enters;
}

/// Closes the topmost thing that is open.
void escape(Screen& screen) {
  Desk& desk = screen.desk;
  if (desk.pending_export) {
    desk.pending_export.reset();
  } else if (desk.marking) {
    desk.marking.reset();
  } else if (!desk.unplaced_pictures.empty()) {
    desk.unplaced_pictures.pop_front();
  } else if (screen.dialog != Dialog::none) {
    const bool is_within_export =
        screen.dialog == Dialog::choose_file && screen.chooser.errand == Errand::export_folder;
    screen.dialog = is_within_export ? Dialog::export_figure : Dialog::none;
  } else if (desk.running_export() != nullptr) {
    desk.cancel_export();
  } else if (screen.keys_in_panel) {
    screen.keys_in_panel = false;
  } else if (desk.notice()) {
    if (desk.notice()->text == leave_full_screen) toggle_full_screen(screen);
    desk.dismiss_notice();
  } else if ((SDL_GetWindowFlags(screen.window) & SDL_WINDOW_FULLSCREEN) != 0) {
    desk.tell(leave_full_screen);
  }
}

void turn_tab(Screen& screen, int direction) {
  const auto& kinds = scene_kinds();
  const auto count = static_cast<std::ptrdiff_t>(kinds.size());
  const auto current = &screen.desk.lab().kind() - kinds.data();
  screen.desk.apply(fmt::format("go {}", kinds[(current + direction + count) % count].name));
}

void clear_table(Desk& desk) {
  desk.tell("The table is cleared. In Class, Ctrl+Z brings it back");
  desk.edit_sheet([](ClassSheet& sheet) { sheet.replace({}); });
}

/// To the first cell that needs mending, or else to the empty row.
void enter_table(Screen& screen) {
  const auto& problems = screen.desk.sheet_problems();
  screen.cell_to_focus = problems.empty() ? std::pair{screen.desk.sheet().rows().size(), std::size_t{0}}
                                          : std::pair{problems.front().row, problems.front().column};
}

void paste(Screen& screen) {
  const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
  screen.desk.paste_tallies(text ? text.get() : "");
  if (screen.was_typing_in_table) enter_table(screen);
}

void turn_tables(Desk& desk, void (ClassSheet::*turn)()) {
  if (desk.lab().kind().table == nullptr) return;
  desk.edit_sheet(turn);
  desk.tell(fmt::format("The table has {}{}", counted(desk.sheet().rows().size(), "row"),
                        desk.sheet().can_redo() ? ". Ctrl+Y goes forward again" : ""));
}

void toggle_theme(Desk& desk) {
  const Theme*& theme = desk.lab().view().theme;
  theme = theme == &dark_theme ? &light_theme : &dark_theme;
  desk.edit_preferences([&](Preferences& preferences) { preferences.is_dark = theme == &dark_theme; });
}

void zoom_to(Desk& desk, int zoom) {
  desk.edit_preferences([zoom](Preferences& preferences) {
    preferences.zoom = std::clamp(zoom, Preferences::least_zoom, Preferences::most_zoom);
  });
}

}  // namespace

const std::vector<Shortcut>& shortcuts() {
  static const std::vector<Shortcut> all{
      {"pagedown", "lesson next", "Next step of the lesson"},
      {"pageup", "lesson back", "Step before"},
      {"ctrl+r", "toggle-reveal", "Reveal, or hide again"},
      {"],ctrl+tab", "tab next", "Next scene"},
      {"[,ctrl+shift+tab", "tab back", "Scene before"},
      {"f11,f5", "full-screen", "Full screen"},
      {"f9", "panel", "Fold the panel"},
      {"f6,tab", "panel-keys", "Keys to the panel, Esc back"},
      {"ctrl+=,ctrl++", "zoom in", "Larger text"},
      {"ctrl+-", "zoom out", "Smaller text"},
      {"ctrl+0", "zoom reset", ""},
      {"ctrl+d", "theme", "Dark or light"},
      {"ctrl+m", "motion", "Reduced motion"},
      {"ctrl+s", "save", "Save as PNG"},
      {"ctrl+e", "export", "Export…"},
      {"ctrl+c", "copy", "Copy as command"},
      {"ctrl+o", "open", "Open a file…"},
      {"ctrl+v", "paste", "Paste tallies"},
      {"ctrl+z", "undo", "Undo in the class's table"},
      {"ctrl+y,ctrl+shift+z", "redo", ""},
      {"ctrl+delete", "clear-table", "Clear the class's table"},
      {"?,f1", "keys", "These keys"},
      {"escape", "escape", ""},
      {"ctrl+q", "quit", "Quit"},
  };
  return all;
}

void copy_command(Screen& screen, const Recipe& recipe, std::string_view ending) {
  const std::string command = as_command(recipe, ending, screen.desk.lab().view().pictures);
  SDL_SetClipboardText(command.c_str());
  std::string text = "Copied: " + command;
  if (!recipe.class_rows.empty()) text += "\nExport this scene as class.csv to go with it.";
  screen.desk.tell(text);
}

void send(Screen& screen, const std::string& move) {
  Desk& desk = screen.desk;
  Lab& lab = desk.lab();
  const std::map<std::string_view, std::function<void()>> commands{
      {"escape", [&] { escape(screen); }},
      {"full-screen", [&] { toggle_full_screen(screen); }},
      {"panel", [&] { screen.is_folded = !screen.is_folded; }},
      {"panel-keys", [&] { screen.wants_panel_focus = screen.keys_in_panel = !screen.keys_in_panel; }},
      {"table", [&] { enter_table(screen); }},
      {"clear-table", [&] { clear_table(desk); }},
      {"toggle-reveal", [&] { desk.apply(lab.view().revealed ? "hide" : "reveal"); }},
      {"tab next", [&] { turn_tab(screen, 1); }},
      {"tab back", [&] { turn_tab(screen, -1); }},
      {"save", [&] { desk.start_export(lab.recipe(), desk.suggested_path(), false); }},
      {"export", [&] { open_export_dialog(screen); }},
      {"copy", [&] { copy_command(screen, lab.recipe(), ".png"); }},
      {"open", [&] { open_file_chooser(screen, Errand::open); }},
      {"paste", [&] { paste(screen); }},
      {"undo", [&] { turn_tables(desk, &ClassSheet::undo); }},
      {"redo", [&] { turn_tables(desk, &ClassSheet::redo); }},
      {"theme", [&] { toggle_theme(desk); }},
      {"motion", [&] { desk.edit_preferences([](Preferences& mine) { mine.is_calm = !mine.is_calm; }); }},
      {"zoom in", [&] { zoom_to(desk, desk.preferences().zoom + 10); }},
      {"zoom out", [&] { zoom_to(desk, desk.preferences().zoom - 10); }},
      {"zoom reset", [&] { zoom_to(desk, 100); }},
      {"keys", [&] { screen.dialog = Dialog::keys; }},
      {"quit", [&] { screen.wants_to_quit = true; }},
  };
  const auto command = commands.find(move);
  command == commands.end() ? desk.apply(move) : command->second();
}

}  // namespace monty::ui
