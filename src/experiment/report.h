// What an experiment has found, before it is set as JSON, as CSV or as text in the terminal.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "core/fraction.h"
#include "core/tally.h"

namespace monty {

/// A cell of CSV, or anything in JSON.
struct Value {
  enum class Shape { scalar, list, object };

  /// Null, or an empty cell.
  Value() = default;
  Value(bool truth) : scalar(truth) {}
  Value(int number) : scalar(std::int64_t{number}) {}
  Value(std::int64_t number) : scalar(number) {}
  Value(std::uint64_t count) : scalar(count) {}
  Value(double number) : scalar(number) {}
  Value(std::string text) : scalar(std::move(text)) {}
  Value(const char* text) : scalar(std::string(text)) {}
  /// As text in lowest terms.
  Value(const Fraction& fraction) : scalar(fraction.text()) {}
  template <typename Held>
  Value(const std::optional<Held>& held) : Value(held ? Value(*held) : Value()) {}

  std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double, std::string> scalar;
  Shape shape = Shape::scalar;
  std::vector<Value> items;
  std::vector<std::string> keys;  ///< Of an object's items
};

/// Values under their keys, in order: an object in JSON, or a row of CSV under its headings.
using Record = std::vector<std::pair<std::string, Value>>;

Record operator+(Record first, const Record& second);
Value object(const Record& record);

template <typename Items, typename Convert>
Value list_of(const Items& items, Convert convert) {
  Value list;
  list.shape = Value::Shape::list;
  for (const auto& item : items) list.items.push_back(convert(item));
  return list;
}

/// Some lines of text, and then a table if it has any rows.
struct Passage {
  std::string text;
  std::vector<std::vector<std::string>> table;
  std::size_t word_columns = 1;  ///< These are set to the left, and the rest to the right
};

/// Scripts rely on the keys of `json` and `csv`. The command adds the seed and the trials to those of a run.
struct Report {
  std::string headline;  ///< A run's is made for it: "10,000 games, seed 7"
  std::vector<Passage> text;
  Record json;
  std::vector<Record> csv;
};

/// A share that was counted, beside its true chance.
struct Rate {
  Tally tally;
  std::optional<Fraction> exact;  ///< Nothing when such a game cannot happen

  /// Nothing when there are no games.
  std::optional<Interval> interval() const;
};

/// `estimate`, `low` and `high`.
Record estimate_record(std::optional<double> estimate, std::optional<Interval> interval);
/// `wins`, `games`, those three, and `exact`.
Record rate_record(const Rate& rate);

/// "66,806 of 100,000".
std::string wins_text(Tally tally);
/// "66.51% to 67.10%", with the decimals that so many games can bear.
std::string interval_text(const Rate& rate);

}  // namespace monty
