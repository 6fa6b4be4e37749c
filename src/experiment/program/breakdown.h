// The reason for an exact answer, in whole counts: imagine so many trials, and sort them.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "python/python.h"

namespace monty::program {

/// In whole counts: "9 of 1,000 trials" where the solution has a chance.
struct Breakdown {
  /// The trials that end alike. Where outcomes are many, neighbouring numbers or the rarest others share a pile.
  struct Pile {
    std::string label;
    std::optional<python::Datum> outcome;  ///< Where it has just one, which is None for the trials that do not count
    Fraction chance;                       ///< Among all trials
    std::uint64_t trials = 0;
    bool is_rough = false;  ///< Its chance is right to 12 decimals only

    bool counts() const { return !outcome || outcome->type != python::Datum::Type::none; }
  };
  /// The trials that begin alike.
  struct Case {
    std::string label;  ///< What the first draw gave
    std::vector<std::uint64_t> by_pile;

    std::uint64_t trials() const;
  };

  std::uint64_t imagined = 0;
  std::uint64_t counted = 0;
  bool rounded = false;     ///< No handy number of trials gives whole counts
  std::vector<Pile> piles;  ///< Any that does not count is the last
  std::vector<Case> cases;  ///< Just one where the tree is too large to follow from the first draw
  std::string first_draw;
  std::size_t lead = 0;  ///< The pile to speak of: that of True, or else the largest that counts
};

/// Far larger than can be shown, so that there is something to unfold.
python::Branch large_tree(const python::Experiment& program);

/// The solution must be solved.
Breakdown break_down(const python::Solution& solution, const python::Branch& root);

/// The chance of each outcome from a branch on. Nothing where part of it is folded, or leads back to before it.
std::optional<std::map<python::Datum, Fraction>> outcomes_from(const python::Branch& branch);

/// The variable that a draw goes to, or else the draw as written, less its arguments if they are long.
std::string draw_name(const std::string& variable, const std::string& source);
inline std::string draw_name(const python::Branch& stem) { return draw_name(stem.name, stem.source); }
/// "3", "1 or 2", "8 to 20".
std::string drawn_text(const python::Branch& branch);

/// Whole numbers in proportion to the weights, which add up to `total`.
std::vector<std::uint64_t> apportion(const std::vector<double>& weights, std::uint64_t total);

}  // namespace monty::program
