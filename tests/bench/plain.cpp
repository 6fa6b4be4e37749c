// The peer in plain C++. `bench_plain doors|dots TRIALS` prints the seconds it took, then its counts.
#include <chrono>
#include <cstdint>
#include <iostream>
#include <random>
#include <string>

namespace {

std::string play_doors(std::uint64_t games) {
  std::mt19937_64 generator(7);
  std::uniform_int_distribution<int> door(0, 2);
  std::uniform_int_distribution<int> coin(0, 1);
  std::uint64_t switch_wins = 0;
  std::uint64_t stay_wins = 0;
  for (std::uint64_t game = 0; game < games; ++game) {
    const int car = door(generator);
    const int pick = door(generator);
    const int opened = car == pick ? (pick + 1 + coin(generator)) % 3 : 3 - car - pick;
    switch_wins += 3 - pick - opened == car ? 1 : 0;
    stay_wins += pick == car ? 1 : 0;
  }
  return std::to_string(switch_wins) + " " + std::to_string(stay_wins);
}

std::string throw_dots(std::uint64_t dots) {
  std::mt19937_64 generator(7);
  std::uniform_real_distribution<double> coordinate(-1, 1);
  std::uint64_t inside = 0;
  for (std::uint64_t dot = 0; dot < dots; ++dot) {
    const double x = coordinate(generator);
    const double y = coordinate(generator);
    inside += x * x + y * y < 1 ? 1 : 0;
  }
  return std::to_string(inside);
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 3) {
    std::cerr << "usage: bench_plain doors|dots TRIALS\n";
    return 2;
  }
  const auto experiment = std::string(arguments[1]) == "doors" ? play_doors : throw_dots;
  const auto start = std::chrono::steady_clock::now();
  const std::string counts = experiment(std::stoull(arguments[2]));
  std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() << ' ' << counts << '\n';
}
