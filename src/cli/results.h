// What the commands find out, before it is set as a table, as CSV or as JSON.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/tally.h"
#include "experiments/doors/rules.h"
#include "formats/csv.h"
#include "formats/homework.h"

namespace monty::cli {

struct Rate {
  Tally tally;
  std::optional<Fraction> exact;  ///< Nothing when such a game cannot happen

  /// Nothing when there are no games.
  std::optional<Interval> interval() const;
};

struct StrategyRates {
  doors::Strategy strategy;
  Rate overall;
  Rate given_offer;
};

struct GroupRates {
  std::string name;
  Rate switched;
  Rate stayed;
};

struct Marked {
  std::string file;
  Verdict verdict;
};

/// "66,806 of 100,000".
std::string wins_text(Tally tally);
/// "66.51% to 67.10%", with the decimals that so many games can bear.
std::string interval_text(const Rate& rate);
std::string estimate_text(const Rate& rate);
/// "2/3 (66.67%)". A fraction too long to read is left out.
std::string exact_text(const std::optional<Fraction>& chance);
/// For CSV: every digit, or an empty cell.
std::string number_cell(std::optional<double> number);
std::string fraction_cell(const std::optional<Fraction>& fraction);
/// Numbered from 1, with spaces between.
std::string doors_text(const std::vector<int>& doors);

Row operator+(Row first, const Row& second);

}  // namespace monty::cli
