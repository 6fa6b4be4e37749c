#include "experiment/report.h"

#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"

namespace monty {

Record operator+(Record first, const Record& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Value object(const Record& record) {
  Value object;
  object.shape = Value::Shape::object;
  for (const auto& [key, value] : record) {
    object.keys.push_back(key);
    object.items.push_back(value);
  }
  return object;
}

std::optional<Interval> Rate::interval() const {
  return tally.games == 0 ? std::nullopt : std::optional(wilson_interval(tally));
}

Record estimate_record(std::optional<double> estimate, std::optional<Interval> interval) {
  return {{"estimate", estimate},
          {"low", interval ? interval->low : Value()},
          {"high", interval ? interval->high : Value()}};
}

Record rate_record(const Rate& rate) {
  return Record{{"wins", rate.tally.wins}, {"games", rate.tally.games}} +
         estimate_record(rate.tally.rate(), rate.interval()) + Record{{"exact", rate.exact}};
}

std::string wins_text(Tally tally) {
  return tr("{part} of {whole}", with_separators(tally.wins), with_separators(tally.games));
}

std::string interval_text(const Rate& rate) {
  const auto interval = rate.interval();
  const int decimals = share_decimals(rate.tally.games);
  return interval ? range_text(percent(interval->low, decimals), percent(interval->high, decimals)) : no_number;
}

}  // namespace monty
