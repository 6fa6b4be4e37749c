#include "topics/doors/model/simulation.h"

#include "topics/doors/model/layout.h"

namespace monty::doors {
namespace {

template <typename Layout>
Job job_for(Layout layout, bool with_random) {
  if (!with_random) layout.coin = {};
  return job_in_batches(Layout::games_per_stream, [layout = std::move(layout), with_random](StreamBatch batch) {
    const auto [offers, wins_without_offer, switch_wins, stay_wins, random_wins] = count_games(layout, batch);
    return Counts{{"offers", offers},
                  {"wins without offer", wins_without_offer},
                  {"switch wins", switch_wins},
                  {"stay wins", stay_wins},
                  {"random wins", with_random ? random_wins : 0}};
  });
}

}  // namespace

Job counting_job(const Rules& rules, Seed seed, bool with_random) {
  return ClassicLayout::suits(rules) ? job_for(ClassicLayout{seed, Odds::of(rules.switch_chance)}, with_random)
                                     : job_for(GeneralLayout::of(rules, seed), with_random);
}

Rates rates(const Checkpoint& checkpoint, Strategy strategy) {
  const std::uint64_t wins = checkpoint.counts[name(strategy) + " wins"];
  return {.overall = {wins + checkpoint.counts["wins without offer"], checkpoint.trials},
          .given_offer = {wins, checkpoint.counts["offers"]}};
}

}  // namespace monty::doors
