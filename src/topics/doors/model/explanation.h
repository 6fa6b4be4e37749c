// The reason behind the exact answer: the ways a game can go, as a tree of two levels and as counts of games.
// Three doors get every case. More doors are folded by symmetry into "your pick is a car" and "your pick is a goat".
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/tally.h"
#include "topics/doors/model/game.h"

namespace monty::doors {

/// A few words for a node of the tree. They are translated only when shown, since CSV has them in English.
struct NodeLabel {
  std::string_view message;
  int door = 0;  ///< What `{door}` stands for, if the message has it

  std::string shown() const;
};

/// What the host does next. Branches that cannot happen are left out.
struct Branch {
  NodeLabel label;    ///< "Host opens 3", "Host shows the car", "No offer", "The other door has the car"
  Fraction given;     ///< The chance once the case is known
  Fraction chance;    ///< The chance out of all games
  int games = 0;      ///< Its share of `Explanation::games`
  bool seen = false;  ///< Whether it matches what we saw
  Game example;       ///< One such game, which also says whether switching and staying win in it
};

/// Where the car is. Cases that cannot happen are left out.
struct Case {
  NodeLabel label;  ///< "Car behind 1", "Your pick is a goat"
  Fraction chance;
  int games = 0;
  std::vector<Branch> branches;
};

struct Explanation {
  /// The rules' pick, or door 0 where they leave it open. Nothing where no one door can stand for a random pick.
  std::optional<int> pick;
  NodeLabel start;           ///< "You pick Door 1", or "You pick a door at random"
  int opened = 1;            ///< How many doors we saw opened, each on a goat
  std::optional<int> shown;  ///< With three doors, the door that we saw opened: the highest that can be
  int games = 0;             ///< How many to imagine: near those asked for, at most 1,200, and giving whole counts
  bool rounded = false;      ///< No such number exists, so the counts are the nearest that add up
  /// Rounding has left too few games for their counts to show the answer, so no sentence may argue from them.
  bool counts_mislead = false;
  std::vector<Case> cases;
  Fraction seen;                        ///< The chance of what we saw
  std::optional<Fraction> switch_wins;  ///< Given what we saw; nothing if it cannot happen
  std::optional<Fraction> stay_wins;
};

inline constexpr int usual_games = 300;

Explanation explain(const Rules& rules, int about_games = usual_games);
/// Out of the imagined games that match what we saw.
Tally seen_wins(const Explanation& explanation, Strategy strategy);

struct HostCase {
  Rules rules;
  Explanation explanation;
};

/// The same sight under each host that these doors allow, in the order of `Host`. The biased host keeps the rules'
/// own bias if he is their host, and otherwise gets one that sets him apart from the others.
std::vector<HostCase> compare_hosts(const Rules& rules);

}  // namespace monty::doors
