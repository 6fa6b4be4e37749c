#include "scenes/unit/wording.h"

#include <fmt/core.h>

#include "core/text.h"

namespace monty::unit {

std::string rate_text(double rate) { return fmt::format("{:.{}g}%", 100 * rate, rate > 0.9999 ? 12 : 4); }

std::string chance_text(double chance, bool is_sure) {
  if (!is_sure && chance >= 0.9995) return "over 99.9%";
  if (!is_sure && chance < 0.0005) return "under 0.1%";
  return percent(chance);
}

std::string chance_text(const Fraction& chance) { return chance_text(chance.value(), chance == 0 || chance == 1); }

}  // namespace monty::unit
