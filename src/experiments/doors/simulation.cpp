#include "experiments/doors/simulation.h"

#include "experiments/doors/layout.h"

namespace monty::doors {
namespace {

template <typename Layout>
Job job_for(Layout layout, bool with_random) {
  if (!with_random) layout.coin = {};
  return job_in_batches(Layout::games_per_stream, [layout = std::move(layout), with_random](Batch batch) {
    Counts counts = count_games(layout, batch);
    if (!with_random) counts[slot::random_wins] = 0;
    return counts;
  });
}

}  // namespace

Job counting_job(const Rules& rules, Seed seed, bool with_random) {
  return ClassicLayout::suits(rules) ? job_for(ClassicLayout{seed, Odds::of(rules.switch_chance)}, with_random)
                                     : job_for(GeneralLayout::of(rules, seed), with_random);
}

Rates rates(const Checkpoint& checkpoint, Strategy strategy) {
  const std::uint64_t wins = checkpoint.counts[slot::switch_wins + static_cast<std::size_t>(strategy)];
  return {.overall = {wins + checkpoint.counts[slot::wins_without_offer], checkpoint.trials},
          .given_offer = {wins, checkpoint.counts[slot::offers]}};
}

}  // namespace monty::doors
