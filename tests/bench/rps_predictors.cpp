// Sparring partners that try to predict the learner.
#include <cmath>
#include <memory>
#include <unordered_map>

#include "rps_parts.h"

namespace monty::sparring {
namespace {

/// Weighs the other side's next hand. Called once a throw.
using Model = std::function<Weights(const Seat&)>;

enum class Watch { other, own, both };

int symbol(const Seat& seat, Watch watch, int back) {
  return (watch == Watch::own ? 0 : ago(seat.other, back)) + (watch == Watch::other ? 0 : 3 * ago(seat.own, back));
}

double total(const Weights& weights) { return weights[0] + weights[1] + weights[2]; }

/// Counts what followed each run of `order` throws. A run's counts fade each time it comes up.
Model markov(int order, Watch watch = Watch::other, double fade = 1) {
  return [=, counts = std::unordered_map<std::int64_t, Weights>(), run = std::int64_t{-1}](const Seat& seat) mutable {
    for (double& count : counts[run]) count *= fade;
    ++counts[run][ago(seat.other, 1)];
    run = 0;
    for (int back = 1; back <= order; ++back) run = run * 9 + symbol(seat, watch, back);
    return counts[run];
  };
}

/// Counts what followed each run of `order` hands within the last `span` throws.
Model window(int span, int order = 0) {
  return [=](const Seat& seat) {
    Weights counts{};
    for (int back = 1; back <= std::min(span, seat.throws()); ++back) {
      int same = 0;
      while (same < order && ago(seat.other, same + 1) == ago(seat.other, back + same + 1)) ++same;
      if (same == order) ++counts[ago(seat.other, back)];
    }
    return counts;
  };
}

/// Expects the other side to take its favourite step from its last hand.
Model steps(double fade) {
  return [fade, counts = Weights{}](const Seat& seat) mutable {
    const Hand last = ago(seat.other, 1);
    for (double& count : counts) count *= fade;
    ++counts[wrapped(last - ago(seat.other, 2))];
    return Weights{counts[wrapped(-last)], counts[wrapped(1 - last)], counts[wrapped(2 - last)]};
  };
}

/// What followed the latest of the longest matches, up to `longest` throws.
Model matcher(Watch watch, int longest) {
  return [=, symbols = std::vector<int>(), runs = std::vector<int>()](const Seat& seat) mutable {
    const int newest = symbol(seat, watch, 1);
    int best = 0;
    int best_back = 1;
    const int count = static_cast<int>(symbols.size());
    runs.push_back(0);
    for (int back = 1; back <= count; ++back) {
      runs[back] = std::min(runs[back] + 1, longest) * static_cast<int>(symbols[count - back] == newest);
      if (runs[back] > best) std::tie(best, best_back) = std::pair(runs[back], back);
    }
    symbols.push_back(newest);
    Weights weights{};
    weights[ago(seat.other, best_back)] = best;
    return weights;
  };
}

/// Adds up its models, each scaled by what `trust` makes of its place and its weights.
Model vote(std::vector<Model> models, const std::function<double(int, const Weights&)>& trust) {
  return [models = std::move(models), trust](const Seat& seat) {
    Weights sum{};
    for (int i = 0; i < std::ssize(models); ++i) {
      const Weights weights = models[i](seat);
      const double scale = total(weights) > 0 ? trust(i, weights) : 0;
      for (Hand hand = 0; hand < 3; ++hand) sum[hand] += scale * weights[hand];
    }
    return sum;
  };
}

double by_share(int /*place*/, const Weights& weights) { return 1 / total(weights); }
double by_length(int place, const Weights& /*weights*/) { return std::pow(3.5, place); }
double longest_only(int place, const Weights& /*weights*/) { return std::pow(1e4, place); }
double by_confidence(int /*place*/, const Weights& weights) {
  return std::pow(std::ranges::max(weights) / (total(weights) + 1.5), 12) / total(weights);
}

std::vector<Model> orders(int highest, std::initializer_list<Watch> watches, double fade = 1) {
  std::vector<Model> models;
  for (int order = 0; order <= highest; ++order) {
    for (const Watch watch : watches) models.push_back(markov(order, watch, fade));
  }
  return models;
}

/// A linear network on the last `lags` pairs of hands.
Model network(int lags, double rate) {
  return
      [=, links = std::vector<Weights>(6 * lags), lit = std::vector<int>(), out = Weights{}](const Seat& seat) mutable {
        for (const int input : lit) {
          for (Hand hand = 0; hand < 3; ++hand) links[input][hand] += rate * ((hand == ago(seat.other, 1)) - out[hand]);
        }
        lit.clear();
        out = {};
        for (int lag = 0; lag < lags; ++lag) {
          lit.insert(lit.end(), {6 * lag + ago(seat.own, lag + 1), 6 * lag + 3 + ago(seat.other, lag + 1)});
        }
        for (const int input : lit) {
          for (Hand hand = 0; hand < 3; ++hand) out[hand] += links[input][hand];
        }
        return out;
      };
}

Strategy beat_likeliest(const Model& model) {
  return [model](const Seat& seat) { return largest(model(seat), seat) + 1; };
}

Strategy beat_first_likeliest(const Model& model) {
  return [model](const Seat& seat) {
    const Weights weights = model(seat);
    return static_cast<Hand>(std::ranges::max_element(weights) - weights.begin()) + 1;
  };
}

Strategy beat_rarest(const Model& model) {
  return [model](const Seat& seat) {
    const Weights weights = model(seat);
    return largest({-weights[0], -weights[1], -weights[2]}, seat) + 1;
  };
}

Strategy beat_a_draw(const Model& model) {
  return [model](const Seat& seat) { return draw(model(seat), seat) + 1; };
}

Strategy best_reply(const Model& model) {
  return [model](const Seat& seat) {
    const auto [rock, paper, scissors] = model(seat);
    return largest({scissors - paper, rock - scissors, paper - rock}, seat);
  };
}

/// Plays at random while its score, fading by `fade`, is more than `limit` behind.
Strategy bailing(double limit, double fade, const Strategy& strategy) {
  return [=, score = 0.0](const Seat& seat) mutable {
    score = score * fade + seat.last_payoff();
    const Hand meant = strategy(seat);
    return score < -limit ? seat.any() : meant;
  };
}

/// Follows whichever strategy would have scored best, trying each with `shifts` different turns of its hand.
Strategy leader(const std::vector<Strategy>& strategies, double fade, int shifts = 1) {
  const std::size_t count = strategies.size() * shifts;
  return [=, scores = std::vector<double>(count), hands = Hands(count)](const Seat& seat) mutable {
    for (std::size_t i = 0; i < count; ++i) {
      scores[i] = scores[i] * fade + payoff(hands[i], ago(seat.other, 1));
      hands[i] = i % shifts == 0 ? strategies[i / shifts](seat) : hands[i - 1] + 1;
    }
    return hands[std::ranges::max_element(scores) - scores.begin()];
  };
}

/// Each model as it is, and as the other side might be using it; and random play.
std::vector<Strategy> both_ways(const std::vector<Model>& models) {
  std::vector<Strategy> strategies{[](const Seat& seat) { return seat.any(); }};
  for (const Model& model : models) {
    const Strategy direct = beat_likeliest(model);
    strategies.push_back(direct);
    strategies.emplace_back([direct](const Seat& seat) { return direct(seat.swapped()) + 1; });
  }
  return strategies;
}

/// A leader among leaders with memories of different lengths.
Strategy two_tiers(const std::vector<Model>& models, std::initializer_list<double> fades, double top_fade) {
  const auto hands = std::make_shared<Hands>();
  std::vector<Strategy> echoes;
  const auto strategies = both_ways(models);
  for (std::size_t i = 0; i < strategies.size(); ++i) echoes.emplace_back([=](const Seat&) { return (*hands)[i]; });
  std::vector<Strategy> leaders;
  for (const double fade : fades) leaders.push_back(leader(echoes, fade, 3));
  return [=, top = leader(leaders, top_fade)](const Seat& seat) {
    hands->clear();
    for (const auto& strategy : strategies) hands->push_back(strategy(seat));
    return top(seat);
  };
}

}  // namespace

std::vector<Partner> predictors() {
  using enum Watch;
  const std::vector matchers{matcher(other, 25), matcher(own, 25), matcher(both, 25), markov(0), window(8)};
  const auto reply = [](int shift) { return [shift](const Seat& seat) { return ago(seat.other, 1) + shift; }; };
  return {
      {"frequency", beat_first_likeliest(markov(0))},
      {"frequency of last 15", best_reply(window(15))},
      {"fading frequency", beat_likeliest(markov(0, other, 0.93)), held_out},
      {"beats the rarest", beat_rarest(markov(0)), held_out},
      {"counts steps, bails out", bailing(25, 1, best_reply(steps(1)))},
      {"Markov 1 on pairs", best_reply(markov(1, both))},
      {"Markov 2, fading, 20% random", noisy(0.2, beat_likeliest(markov(2, other, 0.85)))},
      {"Markov 2 in a window", beat_first_likeliest(window(120, 2)), held_out},
      {"Markov 2 on pairs, by lot", beat_a_draw(markov(2, both))},
      {"Markov 3, bails out", bailing(5, 0.97, beat_likeliest(markov(3))), held_out},
      {"Markov 4", beat_first_likeliest(markov(4))},
      {"Markov 6", best_reply(markov(6)), held_out},
      {"longest context", best_reply(vote(orders(4, {both}), longest_only))},
      {"vote by share", best_reply(vote(orders(3, {other, own}), by_share))},
      {"vote by length", beat_likeliest(vote(orders(7, {other}, 0.95), by_length)), held_out},
      {"vote by confidence", beat_likeliest(vote(orders(4, {other, both}), by_confidence))},
      {"vote, bails out", bailing(4, 0.98, best_reply(vote(orders(3, {both, other}, 0.9), by_share))), held_out},
      {"matches hands", beat_likeliest(matcher(other, 12))},
      {"matches pairs, 30% random", noisy(0.3, beat_likeliest(matcher(both, 40))), held_out},
      {"vote of matchers", bailing(6, 0.98, best_reply(vote(matchers, by_share)))},
      {"network of 3 lags", best_reply(network(3, 0.03))},
      {"network of 6 lags", beat_likeliest(network(6, 0.01)), held_out},
      {"leader of simple rules", leader({reply(1), reply(0), beat_likeliest(markov(0)), best_reply(steps(0.9))}, 0.96)},
      {"second-guesses one model", leader(both_ways({markov(2)}), 0.9, 3)},
      {"second-guesses counts", leader(both_ways(orders(2, {other, both}, 0.9)), 0.98, 3), held_out},
      {"second-guesses matchers", leader(both_ways(matchers), 1, 3)},
      {"two tiers of matchers", two_tiers(matchers, {1, 0.98, 0.85, 0.5}, 1)},
      {"two tiers of counts", two_tiers(orders(3, {other, own, both}), {0.995, 0.95, 0.8}, 0.98), held_out},
      {"switches predictors",
       switching(60, {best_reply(window(30)), beat_likeliest(markov(1)), beat_likeliest(matcher(both, 6))})},
  };
}

}  // namespace monty::sparring
