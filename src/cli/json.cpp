#include "cli/json.h"

#include <nlohmann/json.hpp>

#include "experiments/doors/exact.h"

namespace monty::cli {
namespace {

using Json = nlohmann::ordered_json;

/// A file's name need not be UTF-8, though JSON must be.
std::string dump(const Json& json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string text(const Json& json) { return dump(json, 2) + '\n'; }

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

template <typename Values, typename Convert>
Json list(const Values& values, Convert convert) {
  Json json = Json::array();
  for (const auto& value : values) json.push_back(convert(value));
  return json;
}

Json fraction(const std::optional<Fraction>& value) { return value ? Json(value->text()) : Json(); }

Json with_estimate(Json json, std::optional<double> estimate, std::optional<Interval> interval) {
  json["estimate"] = or_null(estimate);
  json["low"] = interval ? Json(interval->low) : Json();
  json["high"] = interval ? Json(interval->high) : Json();
  return json;
}

Json exact_rate(const Rate& rate) { return {{"exact", fraction(rate.exact)}}; }

Json counted_rate(const Rate& rate) {
  Json json =
      with_estimate({{"wins", rate.tally.wins}, {"games", rate.tally.games}}, rate.tally.rate(), rate.interval());
  json.update(exact_rate(rate));
  return json;
}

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

Json group_json(const GroupRates& group) {
  return {{"name", group.name}, {"switch", counted_rate(group.switched)}, {"stay", counted_rate(group.stayed)}};
}

Json box_json(const Doorway& doorway) {
  const Box& box = doorway.box;
  return {{"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}};
}

Json marked_json(const Marked& marked) {
  const Verdict& verdict = marked.verdict;
  return {{"file", marked.file},
          {"ok", verdict.ok},
          {"reasons", verdict.reasons},
          {"warnings", verdict.warnings},
          {"exercise", verdict.exercise}};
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

void write_pool_json(const std::vector<GroupRates>& groups, const GroupRates& total, void (*write)(std::string_view)) {
  write(R"({"groups":[)");
  for (const GroupRates& group : groups) write((&group == &groups.front() ? "\n" : ",\n") + dump(group_json(group)));
  Json rates = group_json(total);
  rates.erase("name");
  write("\n],\n\"total\":" + dump(rates) + "}\n");
}

std::string check_json(const std::vector<Marked>& results) { return text({{"results", list(results, marked_json)}}); }

std::string figure_json(const std::string& file, const Recipe& recipe) {
  return text({{"file", file}, {"scene", recipe.scene}, {"seed", recipe.settings.text(setting::seed)}});
}

}  // namespace monty::cli
