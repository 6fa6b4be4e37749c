// The controls around the stage. They only send moves and settings to the desk.
#pragma once

#include <filesystem>

#include "app/desk.h"
#include "app/ui/gui.h"
#include "app/ui/lesson_form.h"
#include "app/ui/print_dialog.h"
#include "draw/gl/gl_texture.h"

namespace monty::ui {

enum class Dialog {
  none,
  scenes,
  more,
  help,
  keys,
  save_picture,
  share,
  hand_in,
  choose_file,
  pictures,
  lesson,
  print
};

struct SaveForm {
  Recipe stage;  ///< As it was when the dialog opened
  Settings look;
  std::optional<std::filesystem::path> folder;
  std::string name;
  bool shows_options = false;
  std::optional<Recipe> previewed;
  std::unique_ptr<Texture> preview;
};

struct ShareForm {
  bool shows_answers = false;
  bool keeps_seed = false;
  std::string lesson;   ///< What follows the `#`, when it is the lesson that is shared and not the stage
  std::string encoded;  ///< The link that `code` holds
  int room = 0;         ///< The side in pixels that it was drawn for
  std::unique_ptr<Texture> code;
};

struct DoorMarker {
  std::unique_ptr<Texture> preview;
  int selected = -1;
  Doorway before;      ///< The selected door as it was when the drag began
  Point grabbed;       ///< In the picture's pixels
  unsigned edges = 0;  ///< A bit for each side that the drag moves: left, top, right, bottom
};

struct EditorState {
  std::string text;  ///< As the field had it in the last frame
  std::size_t cursor = 0;
};

/// What the controls remember from frame to frame.
struct Screen {
  Desk& desk;
  Gui& gui;
  Host& host;

  Dialog dialog = Dialog::none;
  Dialog dialog_behind = Dialog::none;  ///< The one to go back to
  SaveForm form;
  PrintForm print;
  ShareForm share;
  LessonForm lesson;
  std::string student;  ///< The name for Hand in. It is not kept, since school computers are shared
  std::optional<std::string> handed_in;
  DoorMarker marker;
  EditorState editor;

  bool shows_settings = false;  ///< All of them, and not only those that are in sight
  bool is_folded = false;
  bool is_full_screen = false;
  Rect gap_in_top;
  bool keys_in_panel = false;  ///< Arrow keys and Space work the panel, and not the stage
  bool wants_panel_focus = false;
  bool is_typing_code = false;
  bool is_typing_in_table = false;
  bool was_typing_in_table = false;  ///< In the frame before
  std::optional<std::pair<std::size_t, std::size_t>> cell_to_focus;
  std::optional<std::uint64_t> games_each;  ///< What every group was asked to play
  bool is_deleting_marks = false;           ///< It has been asked for, and waits to be confirmed
  bool wants_to_quit = false;

  bool has_settings() const;
  /// On a phone the panel covers the stage, so it comes only when it is asked for.
  bool shows_panel(bool is_compact) const;
  bool has_dialog() const { return dialog != Dialog::none || desk.has_question(); }
};

/// The window's own moves, such as `save` and `full-screen`. It passes the rest to the desk.
void send(Screen& screen, const std::string& move);
/// A link is opened, and any other text goes to the class's table.
void take_paste(Screen& screen, std::string_view text);
void copy_command(Screen& screen, const Recipe& recipe, std::string_view ending);

struct Shortcut {
  std::string_view keys;
  std::string_view move;
  std::string_view label;
};

/// The keys that work in every scene. A page leaves some to the browser, and has others in their place.
std::vector<Shortcut> shortcuts(const Host& host);
/// The first of the keys, as a keyboard spells it: "Ctrl+R".
std::string key_caps(std::string_view keys);
/// The same for the key that makes this move, if one does.
std::string key_for(const Host& host, std::string_view move);

/// `opacity` is below 1 while they fade in full screen.
void draw_bars(Screen& screen, const Layout& layout, float opacity);
void draw_menus(Screen& screen);
void draw_panel(Screen& screen, Rect area);
void draw_class_table(Screen& screen);
/// Returns the part of the screen that it covers.
Rect draw_notice(Screen& screen, const Layout& layout);
/// Within a dialog, which would hide the notice.
void draw_notice_within(Screen& screen);

void draw_help(Screen& screen);
void open_save_dialog(Screen& screen);
void draw_save_dialogs(Screen& screen);
void draw_share_dialog(Screen& screen);
void draw_hand_in_dialog(Screen& screen);
void draw_columns_dialog(Screen& screen);
void draw_encoding_dialog(Screen& screen);
void draw_marks_dialog(Screen& screen);
void draw_picture_dialogs(Screen& screen);
void draw_door_marker(Screen& screen);

}  // namespace monty::ui
