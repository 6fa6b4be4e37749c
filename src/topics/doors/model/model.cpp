#include "topics/doors/model/model.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/messages.h"
#include "core/numbers.h"
#include "topics/doors/model/exact.h"
#include "topics/doors/model/simulation.h"
#include "topics/doors/model/solution.h"

namespace monty::doors {
namespace {

constexpr Setting unused_strategies = [] {
  Setting strategies = setting::strategies;
  strategies.help = "Taken as in `simulate`, though all three are always given";
  return strategies;
}();

std::vector<Value> game_row(const Game& game, const std::vector<Strategy>& strategies) {
  constexpr std::array outcomes{"offer", "no offer", "car shown"};
  std::vector<Value> row{doors_text(game.cars), game.pick + 1, doors_text(game.opened),
                         outcomes[static_cast<std::size_t>(game.outcome)],
                         game.outcome == Outcome::offer ? Value(game.other + 1) : Value()};
  for (const Strategy strategy : strategies) row.emplace_back(game.wins(strategy));
  return row;
}

std::vector<std::string> rate_row(Strategy strategy, const char* out_of, const Rate& rate) {
  return {name(strategy),        out_of, wins_text(rate.tally), share_text(rate.tally), interval_text(rate),
          exact_text(rate.exact)};
}

class Doors : public Model {
 public:
  explicit Doors(const Settings& settings) : rules_(read_rules(settings)), strategies_(read_strategies(settings)) {}

  Noun noun() const override { return game_noun; }
  std::string rules() const override { return describe(rules_); }

  Job job(Seed seed) const override {
    return counting_job(rules_, seed, std::ranges::count(strategies_, Strategy::random) > 0);
  }

  TrialLog log(Seed seed) const override {
    std::vector<std::string> headings{"game", "car", "pick", "opened", "outcome", "switch_to"};
    for (const Strategy strategy : strategies_) headings.push_back(name(strategy) + "_wins");
    return {headings, [replay = Replay(rules_, seed), strategies = strategies_](std::uint64_t index) mutable {
              return game_row(replay.game(index), strategies);
            }};
  }

  bool could_count(const Checkpoint& checkpoint) const override {
    return Model::could_count(checkpoint) && std::ranges::all_of(all_strategies, [&](Strategy strategy) {
             const auto [overall, offered] = rates(checkpoint, strategy);
             return offered.wins <= offered.games && overall.wins <= overall.games;
           });
  }

  std::vector<Measure> measures(const Checkpoint& checkpoint) const override {
    std::vector<Measure> all;
    for (const Strategy strategy : strategies_) {
      const auto [key, label] = strategy_choices[static_cast<std::size_t>(strategy)];
      all.push_back(share(std::string(key), translated(label), both_rates(checkpoint, strategy).second));
    }
    return all;
  }

  Report report(const Checkpoint& checkpoint) const override {
    Report report;
    Passage passage{fmt::format("{}.\n{}\n\n", rules(), describe_host(rules_)),
                    {{"Strategy", "Out of", "Wins", "Estimate", "95% interval", "Exact"}},
                    2};
    std::vector<std::vector<std::string>> rows_of_offers;
    Record strategies;
    for (const Strategy strategy : strategies_) {
      const auto [overall, given_offer] = both_rates(checkpoint, strategy);
      passage.table.push_back(rate_row(strategy, "all games", overall));
      rows_of_offers.push_back(rate_row(strategy, "offers", given_offer));
      report.csv.push_back(Record{{"strategy", name(strategy)}, {"out_of", "overall"}} + rate_record(overall));
      report.csv.push_back(Record{{"strategy", name(strategy)}, {"out_of", "given_offer"}} + rate_record(given_offer));
      strategies.emplace_back(name(strategy), object({{"overall", object(rate_record(overall))},
                                                      {"given_offer", object(rate_record(given_offer))}}));
    }
    if (chance_of_offer(rules_) != 1)
      passage.table.insert(passage.table.end(), rows_of_offers.begin(), rows_of_offers.end());
    report.text = {passage};
    report.json = {{"rules", rules_value(rules_)}, {"strategies", object(strategies)}};
    return report;
  }

  Report solution() const override { return doors::solution(rules_); }

 private:
  /// Out of all games, and out of those with an offer.
  std::pair<Rate, Rate> both_rates(const Checkpoint& checkpoint, Strategy strategy) const {
    const Rates counted = rates(checkpoint, strategy);
    const ExactRates exact = exact_rates(rules_, strategy);
    return {Rate{counted.overall, exact.overall}, Rate{counted.given_offer, exact.given_offer}};
  }

  Rules rules_;
  std::vector<Strategy> strategies_;
};

}  // namespace

const Experiment& experiment() {
  static const Experiment doors{
      .name = "doors",
      .trials = &setting::trials,
      .settings = SettingList{&setting::strategies} + rule_settings(),
      .model = construct_model<Doors>,
      .simulate = {"Play many games of doors, and count the wins", "monty simulate doors --trials 1e6 --host ignorant"},
      .exact = {"Give the exact chances, and the reasoning in counts", "monty exact doors --host crawl --pick 1",
                rule_settings() + SettingList{&unused_strategies}}};
  return doors;
}

}  // namespace monty::doors
