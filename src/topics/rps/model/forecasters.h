// From evidence to chances for the other side's next move. Each forecaster is told that move after each forecast.
#pragma once

#include "topics/rps/model/evidence.h"

namespace monty::rps {

/// Learns how far round the ring from each clue the other side tends to play.
class ClueRecords {
 public:
  explicit ClueRecords(const Evidence& evidence);

  /// Writes a run of chances for each clue.
  void forecast(const std::vector<Clue>& clues, Lanes* chances);
  void learn(const std::vector<Clue>& clues, Move played);

 private:
  /// A count for each number of steps, and then their total.
  Lanes* record(std::size_t place, const Clue& clue);

  int move_count_;
  std::vector<std::size_t> first_records_;
  std::vector<Lanes> counts_;
};

/// Averages forecasts by Bayes' rule. After each throw the share `doubt` of all trust goes back to the priors, so that
/// a forecast which starts to work is soon heard.
class Blend {
 public:
  Blend(int move_count, std::vector<float> priors, Lanes doubt);

  /// To be filled before `forecast`: a run of chances for each prior.
  std::vector<Lanes>& sources() { return sources_; }
  ByMove<Lanes> forecast() const;
  void learn(Move played);

 private:
  int move_count_;
  std::vector<float> priors_;
  Lanes doubt_;
  std::vector<Lanes> trust_;
  std::vector<Lanes> sources_;
};

/// Logistic regression on all the leanings, for opponents who add several things up. The leanings overlap heavily, so
/// it keeps the covariance of its weights, as a Kalman filter does.
class Regression {
 public:
  explicit Regression(const Evidence& evidence);

  const ByMove<float>& forecast(const std::vector<float>& leanings);
  void learn(Move played);

 private:
  /// Packed four to a `Lanes`.
  using Vector = std::vector<Lanes>;

  void read_features(const std::vector<float>& leanings);
  void loosen();
  void find_direction();
  void tighten(float amount);

  int move_count_;
  Vector weights_;
  std::vector<Vector> features_;  ///< By move
  Vector covariance_;             ///< Row after row
  Vector contrast_;               ///< The features of the move played, less those of the moves expected instead
  Vector direction_;              ///< The covariance times the contrast
  ByMove<float> chances_{};
};

}  // namespace monty::rps
