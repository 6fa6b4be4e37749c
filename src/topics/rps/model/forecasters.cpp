#include "topics/rps/model/forecasters.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "topics/rps/model/portable_maths.h"

namespace monty::rps {
namespace {

constexpr float first_variance = 0.3F;
constexpr float variance_per_throw = 0.0002F;

float dot(const std::vector<Lanes>& a, const std::vector<Lanes>& b) {
  return sum_of_lanes(std::inner_product(a.begin(), a.end(), b.begin(), Lanes{}));
}

void add_scaled(std::vector<Lanes>& sum, const std::vector<Lanes>& term, float scale) {
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += term[i] * scale;
}

}  // namespace

ClueRecords::ClueRecords(const Evidence& evidence) : move_count_(evidence.move_count) {
  std::size_t records = 0;
  for (const Clue& clue : evidence.clues) {
    first_records_.push_back(records);
    records += clue.circumstances;
  }
  counts_.resize(records * (move_count_ + 1));
}

Lanes* ClueRecords::record(std::size_t place, const Clue& clue) {
  return &counts_[(first_records_[place] + clue.circumstance) * (move_count_ + 1)];
}

void ClueRecords::forecast(const std::vector<Clue>& clues, Lanes* chances) {
  // The first lane is slow to believe, and so finds faint habits. The second finds strict rules within a few throws.
  const Lanes imagined_cases{18, 1.2F, 3.6F, 1.2F};
  const int n = move_count_;
  const Lanes imagined_each = imagined_cases / static_cast<float>(n);
  for (std::size_t place = 0; place < clues.size(); ++place, chances += n) {
    const Clue clue = clues[place];
    const Lanes* counts = record(place, clue);
    const Lanes scale = 1 / (counts[n] + imagined_cases);
    for (int turn = 0; turn < n; ++turn) chances[stepped(clue.move, turn, n)] = (counts[turn] + imagined_each) * scale;
  }
}

void ClueRecords::learn(const std::vector<Clue>& clues, Move played) {
  const int n = move_count_;
  for (std::size_t place = 0; place < clues.size(); ++place) {
    Lanes* counts = record(place, clues[place]);
    for (int i = 0; i <= n; ++i) counts[i] = counts[i] * Lanes{0.9995F, 0.998F, 0.97F, 0.9F} + trace;
    counts[steps(clues[place].move, played, n)] += 1;
    counts[n] += 1;
  }
}

Blend::Blend(int move_count, std::vector<float> priors, Lanes doubt)
    : move_count_(move_count), priors_(std::move(priors)), doubt_(doubt), sources_(priors_.size() * move_count) {
  const float sum = std::accumulate(priors_.begin(), priors_.end(), 0.0F);
  for (float& prior : priors_) trust_.push_back(in_every_lane(prior /= sum));
}

ByMove<Lanes> Blend::forecast() const {
  ByMove<Lanes> chances{};
  for (Move move = 0; move < move_count_; ++move) {
    Lanes sum{};
    for (std::size_t i = 0; i < trust_.size(); ++i) sum += trust_[i] * sources_[i * move_count_ + move];
    chances[move] = sum;
  }
  return chances;
}

void Blend::learn(Move played) {
  Lanes sum{};
  for (std::size_t i = 0; i < trust_.size(); ++i) sum += trust_[i] *= sources_[i * move_count_ + played];
  const Lanes scale = (1 - doubt_) / sum;
  for (std::size_t i = 0; i < trust_.size(); ++i) trust_[i] = trust_[i] * scale + doubt_ * priors_[i];
}

Regression::Regression(const Evidence& evidence)
    : move_count_(evidence.move_count),
      weights_((evidence.leanings.size() / move_count_ + 1) / 2),
      features_(move_count_, weights_),
      covariance_(weights_.size() * weights_.size() * lane_count),
      contrast_(weights_),
      direction_(weights_) {
  for (std::size_t row = 0; row < weights_.size() * lane_count; ++row) {
    covariance_[row * weights_.size() + row / lane_count][row % lane_count] = first_variance;
  }
}

/// A leaning gives a move two features: how far it leans to that move, and how well that move answers it.
void Regression::read_features(const std::vector<float>& leanings) {
  const float payoff_scale = 1 / std::sqrt(static_cast<float>(move_count_));
  for (std::size_t start = 0, feature = 0; start < leanings.size(); start += move_count_, feature += 2) {
    const auto payoffs = payoffs_against(&leanings[start], move_count_);
    for (Move move = 0; move < move_count_; ++move) {
      Lanes& packed = features_[move][feature / lane_count];
      packed[feature % lane_count] = leanings[start + move];
      packed[feature % lane_count + 1] = payoffs[move] * payoff_scale;
    }
  }
}

const ByMove<float>& Regression::forecast(const std::vector<float>& leanings) {
  read_features(leanings);
  for (Move move = 0; move < move_count_; ++move) chances_[move] = dot(weights_, features_[move]);
  const float highest = *std::max_element(chances_.begin(), chances_.begin() + move_count_);
  for (Move move = 0; move < move_count_; ++move) {
    chances_[move] = static_cast<float>(exponential(std::max(chances_[move] - highest, -20.0F)));
  }
  const float sum = total(chances_, move_count_);
  for (Move move = 0; move < move_count_; ++move) chances_[move] /= sum;
  return chances_;
}

void Regression::learn(Move played) {
  loosen();
  const float miss = 1 - chances_[played];
  if (miss < 0.01F) return;
  contrast_ = features_[played];
  for (Move move = 0; move < move_count_; ++move) {
    if (move != played) add_scaled(contrast_, features_[move], -chances_[move] / miss);
  }
  find_direction();
  // The floor stops one great surprise from throwing the weights far.
  const float curvature = std::max(chances_[played], 0.25F) * miss;
  const float damping = 1 / (1 + curvature * std::max(dot(direction_, contrast_), 0.0F));
  add_scaled(weights_, direction_, miss * damping);
  tighten(curvature * damping);
}

/// Opponents change, so certainty about each weight wears off.
void Regression::loosen() {
  for (std::size_t row = 0; row < weights_.size() * lane_count; ++row) {
    Lanes& packed = covariance_[row * weights_.size() + row / lane_count];
    if (packed[row % lane_count] < 2 * first_variance) packed[row % lane_count] += variance_per_throw;
  }
}

void Regression::find_direction() {
  const std::size_t width = weights_.size();
  const Lanes* rows = covariance_.data();
  Lanes* direction = direction_.data();
  std::ranges::fill(direction_, Lanes{});
  for (const Lanes by : contrast_) {
    for (std::size_t i = 0; i < width; ++i) {
      direction[i] +=
          (rows[i] * by[0] + rows[i + width] * by[1]) + (rows[i + 2 * width] * by[2] + rows[i + 3 * width] * by[3]);
    }
    rows += lane_count * width;
  }
}

void Regression::tighten(float amount) {
  // Scaling both factors alike keeps the covariance exactly symmetric.
  for (Lanes& packed : direction_) packed *= std::sqrt(amount);
  Lanes* rows = covariance_.data();
  const std::size_t width = weights_.size();
  for (const Lanes by : direction_) {
    for (const Lanes packed : direction_) {
      rows[0] -= packed * by[0];
      rows[width] -= packed * by[1];
      rows[2 * width] -= packed * by[2];
      rows[3 * width] -= packed * by[3];
      ++rows;
    }
    rows += (lane_count - 1) * width;
  }
}

}  // namespace monty::rps
