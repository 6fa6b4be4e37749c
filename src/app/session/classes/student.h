// Whoever plays at this window, and the line in which they hand in their games. Several students may take turns at one
// machine, so each game goes into the line of the first to hand in after it was played, and into no other.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/store.h"
#include "formats/handed_in.h"
#include "lab/lab.h"

namespace monty {

class Student {
 public:
  Student(Lab& lab, Store& store) : lab_(lab), store_(store) {}

  struct Offer {
    std::optional<std::string> line;  ///< Nothing if every game is in another's line
    bool leaves_games_out = false;    ///< Some of the games on the stage are in another's line
    bool could_correct = false;       ///< The name is new here, so it may be the last one put right
  };

  bool can_hand_in() const { return lab_.scene().played_row().has_value(); }
  /// What this student would hand in. One who `corrects` the name takes the place of the last to have handed in.
  /// Throws `InputError` for a name with no letters.
  Offer offer(std::string_view signed_as, bool corrects = false);
  /// The same line, whose games are this student's from now on. Throws `InputError` if there is none.
  std::string hand_in_line(std::string_view signed_as, bool corrects = false);

  /// The games of every scene, for a page to have again after a reload.
  void keep(Settings& session) const;
  /// Call it once the stage is back.
  void resume(const Settings& session);

  std::string name;  ///< It is not kept, since school computers are shared

 private:
  struct Claim {
    Offer offer;
    HandedIn spell;                    ///< With this student's share last
    std::optional<std::size_t> place;  ///< Of the spell in `spells_`, if it was handed in before
  };

  Claim claim(std::string_view signed_as, bool corrects);
  /// The spell of the games on the stage, with the shares that were handed in before.
  Claim spell_on_stage(const std::string& rules, std::string_view signed_as) const;
  std::string new_sitting(const HandedIn& spell, const std::string& rules);

  Lab& lab_;
  Store& store_;
  std::vector<HandedIn> spells_;  ///< The latest last
  std::string unused_sitting_;    ///< It lasts until it is handed in, so that the line offered is the line given
};

}  // namespace monty
