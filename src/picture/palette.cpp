#include "picture/palette.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <tuple>

namespace monty {
namespace {

constexpr std::array channels = {&Colour::r, &Colour::g, &Colour::b};

/// Colours that will share one entry.
struct Cluster {
  std::span<ColourUse> uses;
  std::array<double, 3> mean{};
  double error = 0;  ///< Squared, along the widest channel
  std::size_t widest = 0;
};

Cluster cluster_of(std::span<ColourUse> uses) {
  Cluster cluster{uses};
  for (std::size_t channel = 0; channel < channels.size(); ++channel) {
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (const ColourUse& use : uses) {
      const double value = use.colour.*channels[channel];
      count += use.pixels;
      sum += use.pixels * value;
      squares += use.pixels * value * value;
    }
    cluster.mean[channel] = sum / count;
    const double error = squares - sum * cluster.mean[channel];
    if (error > cluster.error) std::tie(cluster.error, cluster.widest) = std::pair(error, channel);
  }
  return cluster;
}

std::vector<Cluster> cut(std::span<ColourUse> uses, std::size_t count) {
  std::vector<Cluster> clusters = {cluster_of(uses)};
  while (clusters.size() < count) {
    Cluster& worst = *std::ranges::max_element(clusters, {}, &Cluster::error);
    const auto is_low = [&](const ColourUse& use) {
      return use.colour.*channels[worst.widest] < worst.mean[worst.widest];
    };
    const std::span high = std::ranges::partition(worst.uses, is_low);
    if (high.empty() || high.size() == worst.uses.size()) break;
    worst = cluster_of(worst.uses.first(worst.uses.size() - high.size()));
    clusters.push_back(cluster_of(high));
  }
  return clusters;
}

}  // namespace

std::vector<Colour> choose_palette(std::vector<ColourUse> uses, std::size_t size) {
  std::size_t exact = uses.size();
  if (exact > size) {
    std::ranges::stable_sort(uses, std::greater{},
                             [](const ColourUse& use) { return std::pair(use.flat_pixels, use.pixels); });
    const std::size_t flat = std::ranges::count_if(uses, [](const ColourUse& use) { return use.flat_pixels > 0; });
    exact = std::clamp(flat, size / 16, size * 5 / 8);
  }
  std::vector<Colour> palette;
  for (const ColourUse& use : std::span(uses).first(exact)) palette.push_back(use.colour);
  if (exact == uses.size()) return palette;
  for (const Cluster& cluster : cut(std::span(uses).subspan(exact), size - exact)) {
    const auto level = [&](int channel) { return static_cast<std::uint8_t>(std::lround(cluster.mean[channel])); };
    palette.push_back({level(0), level(1), level(2), 255});
  }
  return palette;
}

std::uint8_t nearest_entry(const std::vector<Colour>& palette, Colour colour) {
  std::size_t nearest = 0;
  int least = 1 << 30;
  for (std::size_t index = 0; index < palette.size() && least > 0; ++index) {
    const int red = palette[index].r - colour.r;
    const int green = palette[index].g - colour.g;
    const int blue = palette[index].b - colour.b;
    const int distance = 3 * red * red + 4 * green * green + 2 * blue * blue;
    if (distance < least) std::tie(least, nearest) = std::pair(distance, index);
  }
  return static_cast<std::uint8_t>(nearest);
}

}  // namespace monty
