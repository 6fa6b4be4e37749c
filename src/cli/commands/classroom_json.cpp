#include "cli/commands/classroom_json.h"

#include "cli/json_values.h"
#include "experiment/evens.h"

namespace monty::cli {
namespace {

Json rates_json(const Pool& pool, const ClassRow& row, Json json) {
  for (std::size_t i = 0; i < row.tallies.size(); ++i) json[pool.kind.columns[i].key] = counted_rate(pool.rate(row, i));
  return json;
}

Json marked_json(const Marked& marked) {
  const Verdict& verdict = marked.verdict;
  Json json{{"file", marked.file},
            {"ok", verdict.ok},
            {"reasons", verdict.reasons},
            {"warnings", verdict.warnings},
            {"exercise", verdict.exercise},
            {"counts_ok", verdict.counts_ok},
            {"format_ok", verdict.format_ok},
            {"verdict", verdict.word()}};
  for (const python::FunctionMark& function : marked.functions)
    json["functions"][function.name] = as_json(object({{"exact", function.exact}}));
  return json;
}

}  // namespace

void write_pool_json(const Pool& pool, void (*write)(std::string_view)) {
  write(R"({"groups":[)");
  for (const ClassRow& row : pool.rows)
    write((&row == &pool.rows.front() ? "\n" : ",\n") + dump(rates_json(pool, row, {{"name", row.name}})));
  const ClassRow total = pooled(pool.kind, pool.rows);
  Json rates = rates_json(pool, total, Json::object());
  for (std::size_t i = 0; i < total.tallies.size(); ++i)
    rates[pool.kind.columns[i].key]["p_value"] = chance_at_evens(total.tallies[i]);
  write("\n],\n\"total\":" + dump(rates) + ",\n\"warnings\":" + dump(Json(pool.warnings)) + "}\n");
}

std::string check_json(const std::vector<Marked>& results) { return text({{"results", list(results, marked_json)}}); }

}  // namespace monty::cli
