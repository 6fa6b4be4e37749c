// The quiet chart beside a set whose outcome is True or False.
#pragma once

#include <string_view>

#include "activities/staged/stage.h"
#include "core/messages.h"
#include "experiment/experiment.h"

namespace monty::staged {

/// They are translatable.
struct ShareWords {
  std::string_view name;  ///< What True means: "The other is gold"
  Plural noun;            ///< A trial that counts: "{count} gold draws"
  std::string_view axis = trial_noun.many;
  Colour Theme::*colour = &Theme::accent;
};

/// The share of True in large figures, and under it, where there is room, how it closes in on the exact chance.
void draw_share(Canvas& canvas, Rect area, const Moment& moment, const ShareWords& words);

}  // namespace monty::staged
