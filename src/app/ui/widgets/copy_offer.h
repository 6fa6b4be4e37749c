// A row beneath the user's work that offers it as a file, where the host cannot keep it or will not promise to.
#pragma once

#include "app/storage/host.h"
#include "app/ui/widgets/gui.h"

namespace monty::ui {

class CopyOffer {
 public:
  /// `is_kept` says whether the last attempt to store the work went through.
  CopyOffer(Gui& gui, const Host& host, bool is_edited, bool is_kept);

  /// The room to leave for it, which is 0 when there is nothing to offer.
  float height() const;
  /// Says whether the file was asked for.
  bool draw() const;

 private:
  Gui& gui_;
  bool is_kept_;
  bool is_shown_;
};

}  // namespace monty::ui
