// The ways in which scenes put a number on the stage.
#pragma once

#include <optional>
#include <string>

#include "core/fraction.h"
#include "core/messages.h"
#include "core/tally.h"
#include "draw/canvas.h"

namespace monty {

/// A share, in figures large enough for the back of the room, with a bar.
struct Readout {
  std::string name;
  std::string detail;  ///< Names the denominator: "7 of 10 games"
  Colour colour;
  Tally tally;
  std::optional<Fraction> exact;  ///< Marked on the bar
  int decimals = 0;
};

void draw_readout(Canvas& canvas, Rect area, const Readout& readout);

/// "7 of 10 games", or "no games yet".
std::string out_of(Tally tally);
/// The same for trials of any name: "7 of 10 rolls", or "none yet".
std::string out_of(Tally tally, Plural trials);
inline std::string out_of(Tally tally, const Noun& noun) { return out_of(tally, noun.counted); }

/// A wait has no last outcome, so its fractions are a hair short and very long.
inline constexpr std::size_t longest_in_a_sentence = 15;

/// An exact mean in a label: "7/2", or "≈14.7" when the fraction is too long to read.
std::string brief(const Fraction& fraction);
/// The same in a sentence, which has room for both: "7/2 (3.5)".
std::string exact_mean_text(const Fraction& mean);

/// A number for a CSV cell, with all its digits. Empty for none.
std::string cell(std::optional<double> number);

}  // namespace monty
