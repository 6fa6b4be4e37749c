#include "cli/classroom_json.h"

#include "cli/json_values.h"

namespace monty::cli {
namespace {

Json group_json(const GroupRates& group) {
  return {{"name", group.name}, {"switch", counted_rate(group.switched)}, {"stay", counted_rate(group.stayed)}};
}

Json marked_json(const Marked& marked) {
  const Verdict& verdict = marked.verdict;
  Json json{{"file", marked.file},           {"ok", verdict.ok},
            {"reasons", verdict.reasons},    {"warnings", verdict.warnings},
            {"exercise", verdict.exercise},  {"counts_ok", verdict.counts_ok},
            {"format_ok", verdict.format_ok}};
  for (const python::FunctionMark& function : marked.functions)
    json["functions"][function.name] = as_json(object({{"exact", function.exact}}));
  return json;
}

}  // namespace

void write_pool_json(const std::vector<GroupRates>& groups, const GroupRates& total, void (*write)(std::string_view)) {
  write(R"({"groups":[)");
  for (const GroupRates& group : groups) write((&group == &groups.front() ? "\n" : ",\n") + dump(group_json(group)));
  Json rates = group_json(total);
  rates.erase("name");
  write("\n],\n\"total\":" + dump(rates) + "}\n");
}

std::string check_json(const std::vector<Marked>& results) { return text({{"results", list(results, marked_json)}}); }

}  // namespace monty::cli
