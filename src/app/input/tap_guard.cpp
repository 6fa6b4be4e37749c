#include "app/input/tap_guard.h"

#include <algorithm>

#include "draw/widgets.h"
#include "stage/moves.h"

namespace monty {
namespace {

/// Windows' default for a double click, which is longer than any phone's.
constexpr std::uint32_t double_tap_milliseconds = 500;

/// Text that is the same for two frames if a tap at this place means the same in both.
std::string target_at(const Outline& outline, Point place) {
  const auto is_hit = [&](const Control& control) {
    const bool is_inert = control.role == Control::Role::text || control.role == Control::Role::heading;
    return !is_inert && control.is_enabled && control.area.contains(place);
  };
  std::string target;
  for (const Section& section : outline.sections) {
    // A tap beside a dialog closes it.
    if (section.role == Section::Role::dialog) target += std::to_string(section.id) + section.name + '\n';
    if (!section.area.contains(place)) continue;
    const auto top = std::find_if(section.controls.rbegin(), section.controls.rend(), is_hit);
    if (top == section.controls.rend()) continue;
    // An answer's name has its number of hands, and it is the same answer at any number.
    target += top->key + ' ' + (top->key == lab_move::hand ? "" : top->name) + '\n';
  }
  return target;
}

}  // namespace

bool TapGuard::admit(Tap tap, const Outline& shown, double pixel_ratio) {
  const bool is_second = first_ && tap.milliseconds - first_->milliseconds < double_tap_milliseconds &&
                         (tap.place - first_->place).length() < fingertip * pixel_ratio;
  // A refused tap starts no new wait, so steady tapping still gets through.
  if (is_second && target_at(before_, tap.place) != target_at(shown, tap.place)) return false;
  first_ = tap;
  before_ = shown;
  return true;
}

void TapGuard::lift(std::uint32_t milliseconds) {
  if (first_) first_->milliseconds = milliseconds;
}

}  // namespace monty
