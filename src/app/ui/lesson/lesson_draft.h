// What a lesson's fields remember from frame to frame. A field goes by Dear ImGui's id for it.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "lesson/built_in.h"

namespace monty::ui {

struct LessonDraft {
  struct Refusal {
    std::string cause;
    std::optional<std::string> text;  ///< Where a lesson has no place for it, as for a word in place of a number
    bool is_written_out = false;
  };

  NamedLesson kept;  ///< As the shelf last had it
  LessonFile typed;  ///< The same with the changes that were refused
  std::map<unsigned, Refusal> refusals;
  std::set<std::string, std::less<>> unfolded;
  unsigned last_changed = 0;

  /// Whether a field says this already.
  bool writes_out(std::string_view notice) const {
    return std::ranges::any_of(
        refusals, [&](const auto& each) { return each.second.is_written_out && each.second.cause == notice; });
  }
};

}  // namespace monty::ui
