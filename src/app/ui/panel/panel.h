// The panel, built from what the scene says it takes. A few settings are in sight, and the rest wait behind Settings.
#pragma once

#include "app/session/classes/class_tables.h"
#include "app/session/editor/own_program.h"
#include "app/session/stage_control.h"
#include "app/storage/host.h"
#include "app/ui/panel/class_table.h"
#include "app/ui/panel/editor.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/shortcuts.h"
#include "lab/lab.h"

namespace monty::ui {

class Panel {
 public:
  Panel(Gui& gui, Host& host, Lab& lab, ClassTables& tables, StageControl& stage, OwnProgram& program,
        ClassTable& table, Editor& editor, const SendMove& send)
      : gui_(gui),
        host_(host),
        lab_(lab),
        tables_(tables),
        stage_(stage),
        program_(program),
        table_(table),
        editor_(editor),
        send_(send) {}

  void draw(Rect area);

  PanelHolds holds() const;
  bool has_settings() const;
  /// On a phone the panel covers the stage, so it comes only when it is asked for.
  bool is_shown(bool is_compact) const;
  /// All of them, and not only those that are in sight.
  bool shows_settings() const { return shows_settings_; }
  /// Whether the arrow keys and Space work the panel, and not the stage.
  bool has_keys() const { return has_keys_; }

  void toggle_settings();
  void hide_settings() { shows_settings_ = shows_rules_ = false; }
  void toggle_keys() { wants_focus_ = has_keys_ = !has_keys_; }
  void release_keys() { has_keys_ = false; }
  /// Whatever the panel shows, it is folded away. Where it shows nothing, it comes out.
  void fold();
  /// Brings the class's table into sight, and the keyboard to it.
  void enter_table();

 private:
  void draw_actions();
  void draw_speed();
  std::string draw_presets();
  void draw_settings(const SettingList& settings, bool in_sight);
  void draw_all_settings(const SceneKind& kind, const SettingList& own);
  bool has_class_tabs() const;
  void draw_class_tabs(float width);
  void draw_class(const SettingList& own);
  void draw_filled_tables();
  void draw_source(const SettingList& own, bool shows_all);
  Rect draw_sheet(Rect area);

  Gui& gui_;
  Host& host_;
  Lab& lab_;
  ClassTables& tables_;
  StageControl& stage_;
  OwnProgram& program_;
  ClassTable& table_;
  Editor& editor_;
  const SendMove& send_;
  bool shows_settings_ = false;
  bool shows_rules_ = false;  ///< In Class, in place of the table
  bool is_folded_ = false;
  bool has_keys_ = false;
  bool wants_focus_ = false;
};

}  // namespace monty::ui
