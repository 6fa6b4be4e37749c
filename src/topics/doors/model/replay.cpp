// The plain one-game readings of the two layouts. The kernels are tested against these.
#include <algorithm>
#include <tuple>
#include <utility>

#include "topics/doors/model/layout.h"
#include "topics/doors/model/play.h"
#include "topics/doors/model/simulation.h"

namespace monty::doors {
namespace {

/// Walks through a run's blocks, and goes back to the start of a stream only when it has to.
template <typename Layout, typename Block>
class Cursor {
 public:
  Cursor(Layout layout, Purpose purpose) : layout_(std::move(layout)), purpose_(purpose) { start_stream(0); }

  const Layout& layout() const { return layout_; }

  /// The block that holds a game, and the game's place in it.
  std::pair<const Block&, int> seek(std::uint64_t index) {
    const std::uint64_t stream = index / Layout::games_per_stream;
    if (index < first_ || stream != first_ / Layout::games_per_stream) start_stream(stream);
    while (index - first_ >= block_.games()) {
      first_ += block_.games();
      block_ = Block::draw(layout_, draws_, coins_);
    }
    return {block_, static_cast<int>(index - first_)};
  }

 private:
  void start_stream(std::uint64_t stream) {
    draws_ = {layout_.seed, purpose_, stream};
    coins_ = {layout_.seed, Purpose::switch_coin, stream};
    first_ = stream * Layout::games_per_stream;
    block_ = Block::draw(layout_, draws_, coins_);
  }

  Layout layout_;
  Purpose purpose_;
  Stream draws_{layout_.seed, purpose_};
  Stream coins_ = draws_;
  std::uint64_t first_ = 0;  ///< The block's first game
  Block block_{};
};

/// 64 slots, one to a bit.
struct ClassicBlock {
  std::uint64_t car_low, car_high, pick_low, pick_high, host, coin;

  static ClassicBlock draw(const ClassicLayout& layout, Stream& draws, Stream& coins) {
    ClassicBlock block{draws.next(), draws.next(), draws.next(), draws.next(), draws.next(), 0};
    if (layout.coin.level == Odds::certain) block.coin = ~block.coin;
    for (int digit = std::countr_zero(layout.coin.level); digit < Odds::digits; ++digit) {
      block.coin = (layout.coin.level >> digit & 1) != 0 ? block.coin | coins.next() : block.coin & coins.next();
    }
    return block;
  }
  std::uint64_t used_slots() const { return ~(car_low & car_high) & ~(pick_low & pick_high); }
  std::uint64_t games() const { return std::popcount(used_slots()); }
};

Game classic_game(const ClassicBlock& block, int place) {
  std::uint64_t slots = block.used_slots();
  for (; place > 0; --place) slots &= slots - 1;
  const auto bit = [&](std::uint64_t word) { return static_cast<int>(word >> std::countr_zero(slots) & 1); };
  const int car = bit(block.car_low) + 2 * bit(block.car_high);
  const int pick = bit(block.pick_low) + 2 * bit(block.pick_high);
  // The three doors add up to 3, so any two name the third.
  const int opened = car == pick ? (pick + 1 + bit(block.host)) % 3 : 3 - car - pick;
  return {.cars = {car},
          .pick = pick,
          .opened = {opened},
          .other = 3 - pick - opened,
          .coin_switches = bit(block.coin) == 1};
}

/// Two games, one to each half of a word.
struct GeneralBlock {
  std::uint64_t pick, car, host, other, coin;

  static GeneralBlock draw(const GeneralLayout& /*layout*/, Stream& draws, Stream& coins) {
    return {draws.next(), draws.next(), draws.next(), draws.next(), coins.next()};
  }
  static std::uint64_t games() { return 2; }
};

int scaled(std::uint32_t draw, std::uint32_t bound) { return static_cast<int>(std::uint64_t{draw} * bound >> 32); }

/// The host's first choice is the game's own draw. Any more come from the stream of details.
class HostLuck : public Luck {
 public:
  HostLuck(std::uint32_t draw, Luck& details) : draw_(draw), details_(details) {}

  int below(int bound) override { return std::exchange(spent_, true) ? details_.below(bound) : scaled(draw_, bound); }
  /// Only the biased host weighs his choice, once and between two doors.
  int weighted(const std::vector<Fraction>& weights) override { return Odds::of(weights[0]).happens(draw_) ? 0 : 1; }

 private:
  std::uint32_t draw_;
  Luck& details_;
  bool spent_ = false;
};

Game general_game(const Rules& rules, const GeneralLayout& layout, const GeneralBlock& block, int place,
                  std::uint64_t index) {
  const auto half = [&](std::uint64_t word) { return static_cast<std::uint32_t>(word >> 32 * place); };
  Outline outline{.pick = static_cast<int>(layout.first_pick) + scaled(half(block.pick), layout.picks)};
  if (const auto& levels = layout.car_levels; !levels.empty()) {
    outline.car = static_cast<int>(std::ranges::upper_bound(levels, half(block.car) >> 1) - levels.begin()) - 1;
  } else if (rules.cars == 1) {
    outline.car = scaled(half(block.car), layout.doors);
  }
  // Several cars go behind the first doors of a shuffle, and the draw is the pick's place in it.
  outline.pick_is_car = outline.car ? outline.car == outline.pick : scaled(half(block.car), layout.doors) < rules.cars;
  outline.offer = layout.offer[outline.pick_is_car ? 1 : 0].happens(half(block.host));
  outline.switch_wins = layout.switch_wins[outline.pick_is_car ? 1 : 0].happens(half(block.other));

  StreamLuck details({layout.seed, Purpose::door_details, index});
  HostLuck host(half(block.host), details);
  // The ignorant host's draw is spent: it has said whether a car shows.
  Game game = fill_in(rules, outline, details, rules.host == Host::ignorant ? static_cast<Luck&>(details) : host);
  game.coin_switches = layout.coin.happens(half(block.coin));
  return game;
}

}  // namespace

Replay::Replay(const Rules& rules, Seed seed) {
  if (ClassicLayout::suits(rules)) {
    Cursor<ClassicLayout, ClassicBlock> cursor({seed, Odds::of(rules.switch_chance)}, Purpose::classic_doors);
    deal_ = [cursor](std::uint64_t index) mutable { return std::apply(classic_game, cursor.seek(index)); };
    return;
  }
  Cursor<GeneralLayout, GeneralBlock> cursor(GeneralLayout::of(rules, seed), Purpose::general_doors);
  deal_ = [cursor, rules](std::uint64_t index) mutable {
    const auto [block, place] = cursor.seek(index);
    return general_game(rules, cursor.layout(), block, place, index);
  };
}

}  // namespace monty::doors
