#include "cli/json.h"

#include "cli/json_values.h"
#include "experiments/doors/exact.h"

namespace monty::cli {
namespace {

Json by_strategy(const std::vector<StrategyRates>& strategies, Json (*rate)(const Rate&)) {
  Json json;
  for (const StrategyRates& each : strategies) {
    json[doors::name(each.strategy)] = {{"overall", rate(each.overall)}, {"given_offer", rate(each.given_offer)}};
  }
  return json;
}

Json rules_json(const doors::Rules& rules) {
  return {{"doors", rules.doors},
          {"cars", rules.cars},
          {"opened", rules.opened},
          {"host", doors::name(rules.host)},
          {"bias", rules.host == doors::Host::biased ? fraction(rules.bias) : Json()},
          {"priors", rules.priors.empty() ? Json() : list(rules.priors, fraction)},
          {"pick", rules.pick ? Json(*rules.pick + 1) : Json()},
          {"switch_chance", fraction(rules.switch_chance)}};
}

Json opened_json(const doors::OpenedCase& each) {
  return {{"opened", list(each.opened, [](int door) { return door + 1; })},
          {"chance", fraction(each.chance)},
          {"switch", fraction(each.switch_wins)},
          {"stay", fraction(each.stay_wins)}};
}

Json box_json(const Doorway& doorway) {
  const Box& box = doorway.box;
  return {{"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}};
}

}  // namespace

std::string doors_json(const std::string& seed, std::uint64_t trials, const doors::Rules& rules,
                       const std::vector<StrategyRates>& strategies) {
  return text({{"seed", seed},
               {"trials", trials},
               {"rules", rules_json(rules)},
               {"strategies", by_strategy(strategies, counted_rate)}});
}

std::string exact_json(const doors::Rules& rules, const std::vector<StrategyRates>& strategies) {
  constexpr int most_doors_listed = 8;
  Json json{{"rules", rules_json(rules)}, {"strategies", by_strategy(strategies, exact_rate)}};
  if (rules.pick && rules.doors <= most_doors_listed) json["by_opened"] = list(doors::by_opened(rules), opened_json);
  return text(json);
}

std::string pi_json(const std::string& seed, std::uint64_t trials, const pi::Estimate& estimate) {
  return text(with_estimate({{"seed", seed}, {"trials", trials}, {"inside", or_null(estimate.inside)}}, estimate.value,
                            estimate.interval));
}

std::string rps_json(const std::string& seed, rps::Pairing players, rps::Score score) {
  return text({{"seed", seed},
               {"trials", score.throws()},
               {"players", list(players, rps::name)},
               {"wins", score.wins},
               {"ties", score.ties},
               {"losses", score.losses}});
}

std::string doorways_json(const std::vector<Doorway>& doorways) { return text({{"doors", list(doorways, box_json)}}); }

std::string figure_json(const std::string& file, const Recipe& recipe) {
  return text({{"file", file}, {"scene", recipe.scene}, {"seed", recipe.settings.text(setting::seed)}});
}

}  // namespace monty::cli
