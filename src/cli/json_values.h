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

template <typename Values, typename Convert>
Json list(const Values& values, Convert convert) {
  Json json = Json::array();
  for (const auto& value : values) json.push_back(convert(value));
  return json;
}

Json as_json(const Value& value);

inline Json counted_rate(const Rate& rate) { return as_json(object(rate_record(rate))); }

}  // namespace monty::cli
