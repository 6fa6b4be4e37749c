#include "cli/results.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.h"

namespace monty::cli {
namespace {

struct CellWriter {
  std::string operator()(std::monostate /*nothing*/) const { return ""; }
  std::string operator()(bool truth) const { return truth ? "1" : "0"; }
  std::string operator()(const std::string& text) const { return text_cell(text); }
  std::string operator()(auto number) const { return fmt::format("{}", number); }
};

}  // namespace

std::string as_cell(const Value& value) {
  if (value.shape == Value::Shape::scalar) return std::visit(CellWriter{}, value.scalar);
  Row items(value.items.size());
  std::ranges::transform(value.items, items.begin(), as_cell);
  return text_cell(join(items, " "));
}

Table as_table(const std::vector<Record>& records) {
  Table table(records.size() + 1);
  for (std::size_t i = 0; i < records.size(); ++i) {
    for (const auto& [key, value] : records[i]) {
      if (i == 0) table.front().push_back(key);
      table[i + 1].push_back(as_cell(value));
    }
  }
  return table;
}

}  // namespace monty::cli
