// The choices that make an experiment with no code: what is drawn, for how long, what is measured, and given what.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/messages.h"
#include "core/settings.h"

namespace monty::builder {

enum class Apparatus { coin, die, spinner, urn };
/// Something that is known of a trial's draws.
enum class Quantity { count, total, highest, lowest, kinds, repeats, streak, draws, first, last };
enum class Relation { equal, at_least, at_most };

/// As they are typed and stored. `face_name` gives them to be shown.
inline constexpr std::array<std::string_view, 6> colours{translatable("red"),    translatable("blue"),
                                                         translatable("green"),  translatable("yellow"),
                                                         translatable("purple"), translatable("white")};
inline constexpr int urn_colours = 4;
inline constexpr int most_balls = 50;  ///< Of each colour
inline constexpr int most_sides = 20;
inline constexpr int widest_sector = 100;

/// A quantity, or with a relation a statement about it. As a setting: `total`, `count heads >= 2`, `first = red`.
struct Clause {
  Quantity quantity = Quantity::count;
  std::string face;  ///< The one that is counted, or that a draw which is not a number is compared with
  std::optional<Relation> relation;
  int number = 0;

  bool is_of_one_draw() const { return quantity == Quantity::first || quantity == Quantity::last; }
  bool needs_numbers() const { return quantity >= Quantity::total && quantity <= Quantity::lowest; }
  bool accepts(int value) const;
  std::string text() const;
  bool operator==(const Clause&) const = default;
};

/// Something that a draw can give.
struct Face {
  std::string name;  ///< "heads", "6", "red"
  double chance = 0;
};

struct Plan {
  Apparatus apparatus = Apparatus::urn;
  Fraction heads;
  int sides = 0;
  std::vector<int> sectors;  ///< Their sizes, in the order of `colours`
  std::vector<int> balls;    ///< How many of each of the first `urn_colours`
  bool puts_back = false;
  int draws = 0;
  std::optional<Clause> until;  ///< In place of a number of draws
  Clause measure;
  std::optional<Clause> given;

  /// With their chances at the first draw.
  std::vector<Face> faces() const;
  int ball_count() const;
  bool uses_up_balls() const { return apparatus == Apparatus::urn && !puts_back; }
  /// Whether the urn may empty before the wait ends. Only a streak is not sure to come.
  bool may_run_out() const { return uses_up_balls() && until && until->quantity == Quantity::streak; }
  /// Whether the clause's value is a face's name, and not a number.
  bool is_in_words(const Clause& clause) const { return clause.is_of_one_draw() && apparatus != Apparatus::die; }
  /// What is measured when nothing else is asked for.
  Clause usual_measure() const;
  /// Those of `until`, `measure` and `given` that there are.
  std::vector<Clause> clauses() const;
  bool operator==(const Plan&) const = default;
};

const SettingList& plan_settings();
/// Throws `SettingError` for a setting that cannot be read. The plan may still be impossible.
Plan read_plan(const Settings& settings);
/// Sets whatever differs from the defaults, and erases the rest.
void write_plan(const Plan& plan, Settings& settings);

/// Why the plan cannot be carried out, and what to change, in one line.
std::optional<std::string> impossibility(const Plan& plan);

}  // namespace monty::builder
