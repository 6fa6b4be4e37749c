#include "app/ui/widgets/stops.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/text.h"

namespace monty::ui {
namespace {

double value_of(std::string_view text) { return Fraction::parse(text).value_or(0).value(); }

std::vector<double> along_decades(Setting::Track track) {
  std::vector<double> values;
  const int first = static_cast<int>(std::floor(std::log10(track.low)));
  for (int power = first; std::pow(10, power) <= track.high; ++power) {
    for (const double leading : {1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0}) {
      const bool is_round = power == 0 || leading < 4 || leading == 5;
      if (is_round) values.push_back(leading * std::pow(10, power));
    }
  }
  return values;
}

/// About twenty steps of 1, 2 or 5 times a power of ten.
std::vector<double> along_line(Setting::Track track, bool is_whole) {
  const double rough = (track.high - track.low) / 20;
  const double power = std::pow(10, std::floor(std::log10(rough) + 1e-9));
  const double step = std::max(power * (rough > 4.99 * power ? 5 : rough > 1.99 * power ? 2 : 1), is_whole ? 1.0 : 0.0);
  std::vector<double> values;
  for (auto index = std::llround(std::floor(track.low / step)); static_cast<double>(index - 1) * step < track.high;
       ++index) {
    values.push_back(static_cast<double>(index) * step);
  }
  return values;
}

}  // namespace

std::vector<std::string> stops_of(const Setting& setting) {
  const Setting::Track track = setting.track;
  const bool is_whole = setting.kind == Setting::Kind::count;
  std::vector<std::string> stops;
  for (const double value : track.is_logarithmic ? along_decades(track) : along_line(track, is_whole)) {
    if (is_whole && value != std::floor(value)) continue;
    std::string text = fmt::format("{:.12g}", std::clamp(value, track.low, track.high));
    if (stops.empty() || stops.back() != text) stops.push_back(std::move(text));
  }
  return stops;
}

int nearest_stop(const std::vector<std::string>& stops, std::string_view value) {
  const double wanted = value_of(value);
  const auto distance = [wanted](const std::string& stop) { return std::abs(std::stod(stop) - wanted); };
  return static_cast<int>(std::ranges::min_element(stops, {}, distance) - stops.begin());
}

std::vector<Fraction> read_shares(std::string_view text, int count) {
  std::vector<Fraction> chances;
  Fraction sum;
  for (const std::string& piece : split(text, ',')) sum += chances.emplace_back(Fraction::parse(piece).value_or(0));
  if (std::ssize(chances) != count || sum <= 0) chances.assign(count, Fraction(1, count));
  return chances;
}

std::string shares_with(const std::vector<Fraction>& chances, int index, const Fraction& chance) {
  const int count = static_cast<int>(chances.size());
  const auto own = std::lround(chance.value() * 100);
  const double rest = 1 - chances[index].value();
  // Rounding the running total, and not each share, keeps the sum at exactly 1.
  std::vector<std::string> texts;
  double running = 0;
  long given = 0;
  for (int other = 0; other < count; ++other) {
    if (other != index) running += rest > 1e-9 ? chances[other].value() / rest : 1.0 / (count - 1);
    const auto share = other == index ? own : std::lround(running * static_cast<double>(100 - own)) - given;
    if (other != index) given += share;
    texts.push_back(Fraction(share, 100).text());
  }
  return join(texts, ",");
}

}  // namespace monty::ui
