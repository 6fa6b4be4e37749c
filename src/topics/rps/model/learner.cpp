#include "topics/rps/model/learner.h"

#include <algorithm>

#include "core/messages.h"
#include "topics/rps/model/forecasters.h"
#include "topics/rps/model/habits.h"
#include "topics/rps/model/observer.h"

namespace monty::rps {
namespace {

/// For each clue, for each ready-made forecast, and last for the view that the other side plays at random.
std::vector<float> priors_of(const Evidence& evidence) {
  std::vector<float> priors(evidence.clues.size() + evidence.forecasts.size() / evidence.move_count, 8);
  std::ranges::transform(evidence.clues, priors.begin(), &Clue::prior);
  priors.push_back(300);
  return priors;
}

class Learner : public Player {
 public:
  Learner(int move_count, Stream luck)
      : move_count_(move_count),
        luck_(luck),
        habits_(move_count),
        observer_(move_count),
        records_(observer_.evidence()),
        regression_(observer_.evidence()),
        blend_(move_count, priors_of(observer_.evidence()), Lanes{0.001F, 0.002F, 0.01F, 0.06F}),
        verdict_(move_count, {5, 1, 1, 1, 1}, in_every_lane(0.004F)) {
    std::ranges::fill(blend_.sources(), in_every_lane(1 / static_cast<float>(move_count)));
  }

  Move choose() override {
    const auto payoffs = payoffs_against(forecast().data(), move_count_);
    float best = -1;
    for (Move move = 0; move < move_count_; ++move) {
      const float payoff = payoffs[move][0] + 1e-4F * static_cast<float>(luck_.unit());  // Luck settles ties
      if (payoff <= best) continue;
      best = payoff;
      best_reply_ = move;
    }
    return outguessed() ? static_cast<Move>(luck_.below(move_count_)) : best_reply_;
  }

  void learn(Move my_move, Move their_move) override {
    form_ = 0.99F * form_ + static_cast<float>(judge(best_reply_, their_move, move_count_));
    lead_ = 0.999F * lead_ + static_cast<float>(judge(my_move, their_move, move_count_));
    records_.learn(observer_.evidence().clues, their_move);
    regression_.learn(their_move);
    blend_.learn(their_move);
    verdict_.learn(their_move);
    observer_.add({their_move, my_move});
    habits_.add(their_move, my_move);
  }

  std::string remark(const Moves& moves) const override {
    return habits_.strongest(moves).value_or(outguessed() ? tr("My guesses keep failing, so I am playing at random.")
                                                          : tr("No habit spotted yet."));
  }

 private:
  ByMove<Lanes> forecast() {
    const Evidence& evidence = observer_.evidence();
    records_.forecast(evidence.clues, blend_.sources().data());
    std::ranges::copy(evidence.forecasts, &blend_.sources()[evidence.clues.size() * move_count_]);
    const auto blended = blend_.forecast();
    const auto& regressed = regression_.forecast(evidence.leanings);
    for (int source = 0; source <= lane_count; ++source) {
      for (Move move = 0; move < move_count_; ++move) {
        // No forecast is ruled out by a single surprise.
        const float chance = 0.003F + (source < lane_count ? blended[move][source] : regressed[move]);
        verdict_.sources()[source * move_count_ + move] = in_every_lane(chance);
      }
    }
    return verdict_.forecast();
  }

  /// Nobody can beat random play. The further behind it is, the better its guesses must be before it acts on them.
  bool outguessed() const { return form_ + std::min(lead_, 0.0F) / 2 < -20; }

  int move_count_;
  Stream luck_;
  Habits habits_;
  Observer observer_;
  ClueRecords records_;
  Regression regression_;
  Blend blend_;    ///< Of all the clues and forecasts, four ways
  Blend verdict_;  ///< Of those four and the regression
  Move best_reply_ = 0;
  float form_ = 0;  ///< The recent score of its best replies, played or not
  float lead_ = 0;  ///< The score itself, over about the last thousand throws
};

}  // namespace

std::unique_ptr<Player> make_learner(int move_count, Stream luck) {
  return std::make_unique<Learner>(move_count, luck);
}

}  // namespace monty::rps
