// Plays the learner against every sparring partner, and times it: rps_sparring [MATCHES [all|tuning|held-out [SEED]]]
#include <fmt/core.h>
#include <malloc.h>

#include <cmath>
#include <ctime>

#include "core/text.h"
#include "rps_pool.h"
#include "topics/rps/model/match.h"

namespace monty::sparring {
namespace {

constexpr int throws = 1000;
constexpr int opening = 50;

struct Sample {
  double count = 0;
  double sum = 0;
  double squares = 0;

  void add(double value) { *this = {count + 1, sum + value, squares + value * value}; }
  double mean() const { return sum / count; }
  double variance_of_mean() const { return (squares / count - mean() * mean()) / (count - 1); }
};

struct Row {
  double net = 0;
  double variance = 0;
  double opening_net = 0;
};

Row spar(const Partner& partner, std::uint64_t matches, Seed seed) {
  Sample nets;
  Sample openings;
  for (std::uint64_t match = 0; match < matches; ++match) {
    const Seed match_seed = Seed::from_text(partner.name).independent(seed.key).independent(match);
    rps::Duel duel(rps::PlayerKind::learner, 3, match_seed);
    Stream luck(match_seed, Purpose::first_player);
    const Strategy strategy = partner.strategy;
    Hands own;
    Hands other;
    for (int i = 1; i <= throws; ++i) {
      own.push_back(wrapped(strategy({own, other, luck})));
      other.push_back(wrapped(-duel.play(wrapped(-own.back())).second));
      if (i == opening) openings.add(-static_cast<double>(duel.score().net()));
    }
    nets.add(-static_cast<double>(duel.score().net()));
  }
  return {nets.mean(), nets.variance_of_mean(), openings.mean()};
}

void print(std::string_view name, const Row& row) {
  fmt::print("{:<34}{:>7.1f} ± {:>4.1f}{:>10.1f}\n", name, row.net, std::sqrt(row.variance), row.opening_net);
}

void print_mean(std::string_view name, const std::vector<Row>& rows) {
  const auto count = static_cast<double>(rows.size());
  Row mean;
  for (const Row& row : rows) {
    mean.net += row.net / count;
    mean.variance += row.variance / count / count;
    mean.opening_net += row.opening_net / count;
  }
  print(fmt::format("Mean of {} {}", rows.size(), name), mean);
}

void print_scores(std::string_view part, std::uint64_t matches, Seed seed) {
  for (const bool held_out : {false, true}) {
    if (part == (held_out ? "tuning" : "held-out")) continue;
    fmt::print("{:<34}{:>14}{:>10}\n", held_out ? "HELD OUT" : "TUNED ON", "net of 1,000", "first 50");
    std::vector<Row> all;
    for (const auto& [name, family] : {std::pair{"with habits", creatures_of_habit()}, {"predictors", predictors()}}) {
      std::vector<Row> rows;
      for (const Partner& partner : family) {
        if (partner.held_out == held_out) print(partner.name, rows.emplace_back(spar(partner, matches, seed)));
      }
      print_mean(name, rows);
      all.insert(all.end(), rows.begin(), rows.end());
    }
    print_mean("in all", all);
    fmt::print("\n");
  }
}

std::size_t heap_in_use() { return mallinfo2().uordblks + mallinfo2().hblkhd; }

void print_cost(int move_count, rps::PlayerKind opponent) {
  constexpr int stretch = 10'000;
  const std::size_t heap_before = heap_in_use();
  rps::Match match({rps::PlayerKind::learner, opponent}, move_count, Seed{1});
  fmt::print("{:>2} moves against {:<7}", move_count, name(opponent));
  for (int played = stretch; played <= 5 * stretch; played += stretch) {
    const std::clock_t start = std::clock();
    for (int i = 0; i < stretch; ++i) match.next();
    if (played != stretch && played != 5 * stretch) continue;
    fmt::print("  by throw {}: {:>5.1f} µs, {:>4} kB", with_separators(played),
               1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / stretch,
               (heap_in_use() - heap_before) / 1000);
  }
  fmt::print("\n");
}

}  // namespace
}  // namespace monty::sparring

int main(int count, char** arguments) {
  using namespace monty;
  const auto matches = parse_count(count > 1 ? arguments[1] : "20");
  const std::string_view part = count > 2 ? arguments[2] : "all";
  if (!matches || *matches < 2 || (part != "all" && part != "tuning" && part != "held-out")) {
    fmt::print(stderr, "usage: rps_sparring [MATCHES [all|tuning|held-out [SEED]]], with at least 2 matches\n");
    return 2;
  }
  sparring::print_scores(part, *matches, Seed::from_text(count > 3 ? arguments[3] : "1"));
  if (part != "all") return 0;
  for (const int move_count : {3, 5, rps::most_moves}) {
    for (const auto opponent : {rps::PlayerKind::random, rps::PlayerKind::rock}) {
      sparring::print_cost(move_count, opponent);
    }
  }
}
