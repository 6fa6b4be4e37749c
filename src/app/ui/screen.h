// The controls around the stage. They only send moves and settings to the desk.
#pragma once

#include <filesystem>

#include "app/desk.h"
#include "app/ui/gui.h"
#include "draw/gl_texture.h"

namespace monty::ui {

enum class Dialog { none, keys, export_figure, choose_file, pictures };

/// What the chosen file is for.
enum class Errand { open, doors, goat, car, export_folder };

struct FileChooser {
  Errand errand = Errand::open;
  std::filesystem::path folder;
  std::string typed;
  std::vector<std::pair<bool, std::string>> entries;  ///< Whether it is a file, and its name: folders sort first
};

struct ExportForm {
  Settings look;
  std::filesystem::path folder;
  std::string name;
};

struct DoorMarker {
  std::unique_ptr<Texture> preview;
  int selected = -1;
  Doorway before;      ///< The selected door as it was when the drag began
  Point grabbed;       ///< In the picture's pixels
  unsigned edges = 0;  ///< A bit for each side that the drag moves: left, top, right, bottom
};

/// What the controls remember from frame to frame.
struct Screen {
  Desk& desk;
  Gui& gui;
  SDL_Window* window;

  Dialog dialog = Dialog::none;
  FileChooser chooser;
  ExportForm form;
  DoorMarker marker;
  bool is_folded = false;
  bool keys_in_panel = false;  ///< Arrow keys and Space work the panel, and not the stage
  bool wants_panel_focus = false;
  bool is_typing_in_table = false;
  bool was_typing_in_table = false;  ///< In the frame before
  std::optional<std::pair<std::size_t, std::size_t>> cell_to_focus;
  bool enter_pressed = false;
  int rows_to_move = 0;  ///< Up or Down was pressed in the table
  bool wants_to_quit = false;

  bool shows_panel() const {
    const bool needs_mending = desk.lab().kind().table != nullptr && !desk.sheet_problems().empty();
    return !is_folded || keys_in_panel || is_typing_in_table || cell_to_focus || needs_mending;
  }
  bool has_dialog() const {
    return dialog != Dialog::none || desk.pending_export || desk.marking || !desk.unplaced_pictures.empty();
  }
};

/// The window's own moves, such as `save` and `full-screen`. It passes the rest to the lab.
void send(Screen& screen, const std::string& move);

void copy_command(Screen& screen, const Recipe& recipe, std::string_view ending);

struct Shortcut {
  std::string_view keys;
  std::string_view move;
  std::string_view label;
};

/// The keys that work in every scene.
const std::vector<Shortcut>& shortcuts();

void draw_bars(Screen& screen, Rect top, Rect tabs);
void draw_panel(Screen& screen, Rect area);
void draw_class_table(Screen& screen);
/// Hangs from the top right of `room`, and returns the part that it covers.
Rect draw_notice(Screen& screen, Rect room);

void draw_keys_dialog(Screen& screen);
void open_export_dialog(Screen& screen);
void draw_export_dialogs(Screen& screen);
void open_file_chooser(Screen& screen, Errand errand);
void draw_file_chooser(Screen& screen);
void draw_picture_dialogs(Screen& screen);
void draw_door_marker(Screen& screen);

}  // namespace monty::ui
