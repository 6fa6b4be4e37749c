// Share: a link to the stage or to a lesson, and its QR code.
#pragma once

#include "app/session/links.h"
#include "app/session/notices.h"
#include "app/storage/host.h"
#include "app/storage/preferences.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/open_dialog.h"
#include "draw/gl/gl_texture.h"

namespace monty::ui {

class ShareDialog {
 public:
  ShareDialog(Gui& gui, Host& host, OpenDialog& dialogs, Notices& notices, UserPreferences& preferences, Links& links)
      : gui_(gui), host_(host), dialogs_(dialogs), notices_(notices), preferences_(preferences), links_(links) {}

  /// `link` is what follows the `#`.
  void open_for_lesson(std::string link);
  void open_for_notes(std::string link);
  void draw();
  void drop_textures() {
    code_.reset();
    encoded_.clear();
  }

  /// The address that links start with, and where the host has none of its own, a field for it.
  std::optional<std::string> draw_site();

 private:
  /// A link to something other than the stage.
  struct Offer {
    std::string title;
    std::string remark;
    std::string link;
  };

  void draw_code(const std::string& link);

  Gui& gui_;
  Host& host_;
  OpenDialog& dialogs_;
  Notices& notices_;
  UserPreferences& preferences_;
  Links& links_;
  bool shows_answers_ = false;
  bool keeps_seed_ = false;
  std::optional<Offer> offer_;
  std::string encoded_;  ///< The link that `code_` holds
  int room_ = 0;         ///< The side in pixels that it was drawn for
  std::unique_ptr<Texture> code_;
};

}  // namespace monty::ui
