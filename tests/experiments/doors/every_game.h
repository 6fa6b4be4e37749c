// Brute force: every way that the playable game can go under some rules, with its chance.
#pragma once

#include <map>
#include <numeric>
#include <ostream>
#include <sstream>
#include <tuple>

#include "topics/doors/model/play.h"

namespace monty {

inline void PrintTo(const Fraction& fraction, std::ostream* out) { *out << fraction.text(); }

}  // namespace monty

namespace monty::doors::testing {

/// From "doors 4 opened 1".
inline Settings settings_of(const std::string& words) {
  Settings settings;
  std::istringstream stream(words);
  for (std::string name, value; stream >> name >> value;) settings.set(name, value);
  return settings;
}

inline Rules rules_of(const std::string& words) { return read_rules(settings_of(words)); }

/// Takes each path through the draws in turn, as an odometer would.
class EveryLuck : public Luck {
 public:
  int below(int bound) override {
    chance_ *= Fraction(1, bound);
    return turn(bound);
  }
  int weighted(const std::vector<Fraction>& weights) override {
    std::vector<int> possible;
    for (int i = 0; i < std::ssize(weights); ++i) {
      if (weights[i] > 0) possible.push_back(i);
    }
    const int taken = possible[turn(static_cast<int>(possible.size()))];
    chance_ *= weights[taken] / std::accumulate(weights.begin(), weights.end(), Fraction());
    return taken;
  }

  const Fraction& chance() const { return chance_; }
  bool next_path() {
    while (!path_.empty() && ++path_.back().first == path_.back().second) path_.pop_back();
    depth_ = 0;
    chance_ = 1;
    return !path_.empty();
  }

 private:
  int turn(int ways) {
    if (depth_ == path_.size()) path_.emplace_back(0, ways);
    return path_[depth_++].first;
  }

  std::vector<std::pair<int, int>> path_;  ///< The way taken, and how many there are
  std::size_t depth_ = 0;
  Fraction chance_ = 1;
};

struct GameOrder {
  bool operator()(const Game& a, const Game& b) const {
    return std::tie(a.pick, a.cars, a.opened, a.other) < std::tie(b.pick, b.cars, b.opened, b.other);
  }
};

using GameChances = std::map<Game, Fraction, GameOrder>;

/// Takes every path through `step` from each of the games so far.
template <typename Step>
GameChances after(const GameChances& games, Step step) {
  GameChances next;
  for (const auto& [before, chance] : games) {
    EveryLuck luck;
    do {
      Game game = before;
      step(game, luck);
      next[game] += chance * luck.chance();
    } while (luck.next_path());
  }
  return next;
}

inline GameChances every_game(const Rules& rules) {
  GameChances games{{Game{}, 1}};
  games = after(games, [&](Game& game, Luck& luck) { game.cars = place_cars(rules, luck); });
  games = after(games, [&](Game& game, Luck& luck) { game.pick = rules.pick ? *rules.pick : luck.below(rules.doors); });
  games = after(games, [&](Game& game, Luck& luck) { game.opened = host_choice(rules, game, luck); });
  return after(games, [&](Game& game, Luck& luck) { open_doors(rules, game, game.opened, luck); });
}

template <typename Test>
Fraction chance_that(const GameChances& games, Test test) {
  Fraction sum;
  for (const auto& [game, chance] : games) {
    if (test(game)) sum += chance;
  }
  return sum;
}

/// Every host with every number of cars and opened doors, and with priors that are uneven, zero and certain.
inline std::vector<Rules> small_rule_sets(int most_doors) {
  std::vector<std::string> shapes{"priors 1/2,3/10,1/5",
                                  "priors 0,1/4,3/4",
                                  "priors 1/3,2/3,0",
                                  "priors 1,0,0",
                                  "priors 0,1,0",
                                  "doors 4 opened 1 priors 1/8,1/2,0,3/8",
                                  "doors 4 priors .1,.2,.3,.4"};
  for (int doors = 3; doors <= most_doors; ++doors) {
    for (int cars = 1; cars <= doors - 2; ++cars) {
      for (int opened = 1; opened < doors - cars; ++opened) {
        shapes.push_back("doors " + std::to_string(doors) + " cars " + std::to_string(cars) + " opened " +
                         std::to_string(opened));
      }
    }
  }
  std::vector<Rules> sets;
  for (const auto& shape : shapes) {
    for (const char* host :
         {"knowing", "ignorant", "crawl", "devil", "angel", "biased bias 1/4", "biased bias 0", "biased bias 1"}) {
      if (*host == 'b' && rules_of(shape).doors != 3) continue;
      for (const char* pick : {"", " pick 2"}) sets.push_back(rules_of(shape + " host " + host + pick));
    }
  }
  return sets;
}

}  // namespace monty::doors::testing
