#include "app/session/student.h"

#include <fmt/core.h>

#include "classroom/hand_in.h"

namespace monty {
namespace {

constexpr const char* sitting_file = "sitting.txt";

}  // namespace

/// Games that come ready played, as by the browser's history, may be the ones that were last handed in from here.
void Student::begin_sitting() {
  sitting = fresh_seed() + fresh_seed();
  if (can_hand_in()) store_.reload(sitting_file, [this](std::string_view text) { sitting = text; });
}

std::string Student::hand_in_line(std::string_view signed_as) {
  store_.save(sitting_file, sitting, {});
  auto [table, row] = lab_.scene().played_row().value();
  row.name = signed_as;
  const std::string rules = table->rules_key(lab_.rules());
  const Seed bits = Seed::from_text(fmt::format("{} {} {}", sitting, lab_.settings().text(setting::seed), rules));
  return monty::hand_in_line({row, sitting_from(bits.independent(0).key)}, *table, rules);
}

}  // namespace monty
