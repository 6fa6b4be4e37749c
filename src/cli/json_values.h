// The pieces that the JSON of all commands is made of.
#pragma once

#include <nlohmann/json.hpp>

#include "cli/results.h"

namespace monty::cli {

using Json = nlohmann::ordered_json;

/// A file's name need not be UTF-8, though JSON must be.
inline std::string dump(const Json& json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

inline std::string text(const Json& json) { return dump(json, 2) + '\n'; }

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

inline Json fraction(const std::optional<Fraction>& value) { return value ? Json(value->text()) : Json(); }

inline Json with_estimate(Json json, std::optional<double> estimate, std::optional<Interval> interval) {
  json["estimate"] = or_null(estimate);
  json["low"] = interval ? Json(interval->low) : Json();
  json["high"] = interval ? Json(interval->high) : Json();
  return json;
}

inline Json exact_rate(const Rate& rate) { return {{"exact", fraction(rate.exact)}}; }

inline Json counted_rate(const Rate& rate) {
  Json json =
      with_estimate({{"wins", rate.tally.wins}, {"games", rate.tally.games}}, rate.tally.rate(), rate.interval());
  json.update(exact_rate(rate));
  return json;
}

}  // namespace monty::cli
