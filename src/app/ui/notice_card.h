// The card that says where a file went, what went wrong, or how far an export has got. It keeps off the headline.
#pragma once

#include "app/export/exporter.h"
#include "app/session/notices.h"
#include "app/ui/widgets/gui.h"

namespace monty::ui {

class NoticeCard {
 public:
  NoticeCard(Gui& gui, Notices& notices, Exporter& exporter) : gui_(gui), notices_(notices), exporter_(exporter) {}

  /// Returns the part of the screen that it covers. A notice that `is_within_dialog` is left to that dialog.
  Rect draw(const Layout& layout, Rect gap_in_top, bool is_within_dialog);

 private:
  Gui& gui_;
  Notices& notices_;
  Exporter& exporter_;
};

}  // namespace monty::ui
