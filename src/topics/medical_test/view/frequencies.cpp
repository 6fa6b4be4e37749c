#include "topics/medical_test/view/frequencies.h"

#include "core/tally.h"

namespace monty::staged {

Imagined imagine(const TestRates& rates) {
  constexpr std::uint64_t most_people = 1'000'000'000;
  Imagined made;
  const auto whole = [](std::uint64_t count) { return Fraction(static_cast<std::int64_t>(count)); };
  const auto is_scarce = [&](const Fraction& share) { return share > 0 && share * whole(made.people) < 3; };
  while (made.people < most_people && (is_scarce(rates.true_positives()) || is_scarce(rates.false_positives())))
    made.people *= 10;

  const auto part = [&](const Fraction& share, std::uint64_t of) {
    return (share * whole(of) + Fraction(1, 2)).floor().value_or(0);
  };
  const std::uint64_t ill = part(rates.ill, made.people);
  const std::uint64_t found = part(rates.sensitivity, ill);
  const std::uint64_t alarmed = part(rates.false_alarm, made.people - ill);
  made.census = {{{made.people - ill - alarmed, alarmed}, {ill - found, found}}};

  const std::uint64_t to_a_figure = made.people / largest_crowd;
  std::vector<std::pair<double, Patient>> spread;
  for (Patient kind : {Patient{true, true}, {true, false}, {false, true}, {false, false}}) {
    const std::uint64_t count = made.census.of[kind.ill ? 1 : 0][kind.positive ? 1 : 0];
    for (std::uint64_t drawn = 0; drawn < count; drawn += to_a_figure) {
      kind.part = *Tally{std::min(count - drawn, to_a_figure), to_a_figure}.rate();
      spread.emplace_back(scattered(spread.size() + 1), kind);
    }
  }
  std::ranges::sort(spread, {}, &std::pair<double, Patient>::first);
  for (const auto& each : spread) made.figures.push_back(each.second);
  return made;
}

}  // namespace monty::staged
