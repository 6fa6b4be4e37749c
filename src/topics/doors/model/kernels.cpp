// Counts games many at a time. Lanes only take different streams, so the instruction set cannot change a count.
//
// Classic games are played one to a bit. Each bit of a word is a *slot*, and a *block* is the five words that deal 64
// slots. Two bits give a door from 0 to 3, so a slot is *used*, as a game, only if neither its car nor its pick is 3.
// Wins are summed in bytes, which is quickest, and *carried* into whole words before a byte can overflow.
// Other rules play a game in each *half* of a word: docs/streams.md has both layouts.
#include "experiment/targets.h"
#include "topics/doors/model/layout.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "topics/doors/model/kernels.cpp"
#include <hwy/foreach_target.h>

#include "experiment/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace monty::doors::HWY_NAMESPACE {
namespace {

using namespace monty::HWY_NAMESPACE;

constexpr hn::ScalableTag<std::uint8_t> as_bytes;
constexpr hn::ScalableTag<std::uint32_t> as_draws;
using Bytes = hn::Vec<hn::ScalableTag<std::uint8_t>>;

/// Each step halves the chance of a set bit and adds a half or nothing, so the steps spell the odds in binary.
HWY_INLINE Words toss_coins(Odds odds, Streams& coins) {
  Words heads = hn::Set(as_words, odds.level == Odds::certain ? ~std::uint64_t{0} : 0);
  for (int digit = std::countr_zero(odds.level); digit < Odds::digits; ++digit) {
    heads = (odds.level >> digit & 1) != 0 ? heads | coins.next() : heads & coins.next();
  }
  return heads;
}

HWY_INLINE Bytes bits_in_bytes(Words words) { return hn::PopulationCount(hn::BitCast(as_bytes, words)); }

/// The lowest `count` set bits.
HWY_INLINE std::uint64_t first_slots(std::uint64_t slots, std::uint64_t count) {
  if (count >= static_cast<std::uint64_t>(std::popcount(slots))) return slots;
  std::uint64_t later = slots;
  for (; count > 0; --count) later &= later - 1;
  return slots ^ later;
}

/// Classic games in one vector of streams.
template <bool with_coin>
class ClassicLanes {
 public:
  /// A byte of a block adds at most 8 to its sums.
  static constexpr std::uint64_t most_blocks_between_carries = 255 / 8;

  HWY_INLINE ClassicLanes(const ClassicLayout& layout, std::uint64_t first, std::uint64_t games)
      : draws_(layout.seed, Purpose::classic_doors, first),
        coins_(with_coin ? Streams(layout.seed, Purpose::switch_coin, first) : draws_),
        left_(hn::Set(as_words, games)),
        coin_(layout.coin),
        games_(games) {}

  /// How many blocks cannot overshoot in any lane, even if every slot is used.
  HWY_INLINE std::uint64_t safe_blocks() const {
    return std::min(hn::GetLane(hn::MinOfLanes(as_words, left_)) / 64, most_blocks_between_carries);
  }

  HWY_INLINE void deal_car() {
    car_low_ = draws_.next();
    car_high_ = draws_.next();
  }

  HWY_INLINE void deal_pick() {
    const Words pick_low = draws_.next();
    const Words pick_high = draws_.next();
    used_ = hn::Not(hn::OrAnd(car_low_ & car_high_, pick_low, pick_high));
    missed_ = (car_low_ ^ pick_low) | (car_high_ ^ pick_high);
  }

  HWY_INLINE void score() {
    draws_.next();  // The host's coin decides which goat shows, and never who wins
    const Words stay_wins = hn::AndNot(missed_, used_);
    recent_games_ = recent_games_ + bits_in_bytes(used_);
    recent_stay_wins_ = recent_stay_wins_ + bits_in_bytes(stay_wins);
    if constexpr (with_coin) {
      recent_random_wins_ = recent_random_wins_ + bits_in_bytes(stay_wins ^ (used_ & toss_coins(coin_, coins_)));
    }
  }

  HWY_INLINE void carry() {
    left_ = left_ - hn::SumsOf8(recent_games_);
    stay_wins_ = stay_wins_ + hn::SumsOf8(recent_stay_wins_);
    random_wins_ = random_wins_ + hn::SumsOf8(recent_random_wins_);
    recent_games_ = recent_stay_wins_ = recent_random_wins_ = hn::Zero(as_bytes);
  }

  /// Deals the last few blocks, of which each lane takes only the slots it still needs, and counts the first `lanes`.
  HWY_INLINE GameSums finish(std::size_t lanes) {
    while (!hn::AllTrue(as_words, left_ == hn::Zero(as_words))) {
      deal_car();
      deal_pick();
      auto needed = unpack(used_);
      const auto left = unpack(left_);
      for (std::size_t lane = 0; lane < lane_count; ++lane) needed[lane] = first_slots(needed[lane], left[lane]);
      used_ = hn::LoadU(as_words, needed.data());
      score();
      carry();
    }
    const std::uint64_t stayed = sum_of_first(lanes, stay_wins_);
    return {games_ * lanes, 0, games_ * lanes - stayed, stayed, with_coin ? sum_of_first(lanes, random_wins_) : stayed};
  }

 private:
  Streams draws_, coins_;
  Words car_low_, car_high_;
  Words used_;    ///< Neither the car nor the pick is a 3
  Words missed_;  ///< The pick is not the car
  Bytes recent_games_{}, recent_stay_wins_{}, recent_random_wins_{};
  Words left_, stay_wins_{}, random_wins_{};
  Odds coin_;
  std::uint64_t games_;
};

/// Two vectors of streams take turns, since one alone would keep waiting for its own last step.
template <bool with_coin>
GameSums count_classic_lanes(const ClassicLayout& layout, std::uint64_t first, std::size_t lanes, std::uint64_t games) {
  ClassicLanes<with_coin> one(layout, first, games);
  ClassicLanes<with_coin> other(layout, first + lane_count, games);
  while (auto blocks = std::min(one.safe_blocks(), other.safe_blocks())) {
    for (; blocks > 0; --blocks) {
      one.deal_car();
      other.deal_car();
      one.deal_pick();
      other.deal_pick();
      one.score();
      other.score();
    }
    one.carry();
    other.carry();
  }
  GameSums both = one.finish(std::min(lanes, lane_count));
  if (lanes > lane_count) add_to(both, other.finish(lanes - lane_count));
  return both;
}

GameSums count_classic(const ClassicLayout& layout, StreamBatch batch) {
  const auto count = layout.coin.level == 0 ? count_classic_lanes<false> : count_classic_lanes<true>;
  return count_side_by_side(batch, 2 * lane_count, [&](std::uint64_t first, std::size_t lanes) {
    return count(layout, first, lanes, batch.trials);
  });
}

/// From here on a lane holds two games, and a truth is a half with every bit set. That is −1, so taking a truth
/// from a sum counts it.
template <typename Mask>
HWY_INLINE Halves truth(Mask mask) {
  return hn::VecFromMask(as_halves, mask);
}

HWY_INLINE Halves each_half(std::uint32_t value) { return hn::Set(as_halves, static_cast<std::int32_t>(value)); }

HWY_INLINE Halves top_31_bits(Words draws) {
  return hn::BitCast(as_halves, hn::ShiftRight<1>(hn::BitCast(as_draws, draws)));
}

/// A level of 2³¹ does not fit a signed half, so odds are compared as the last draw that is below them.
HWY_INLINE Halves last_draw(Odds odds) { return each_half(odds.level - 1); }

/// Whether each draw misses the odds whose `last_draw` this is.
HWY_INLINE Halves misses(Words draws, Halves last) { return truth(top_31_bits(draws) > last); }

HWY_INLINE Halves choose(Halves condition, Halves yes, Halves no) { return no ^ (condition & (yes ^ no)); }

/// Multiply-shift: each draw as a number below `bound`.
HWY_INLINE Halves scaled(Words draws, std::uint32_t bound) {
  const auto bounds = hn::Set(as_draws, bound);
  const Words even = hn::MulEven(hn::BitCast(as_draws, draws), bounds);
  const Words odd = hn::MulEven(hn::BitCast(as_draws, hn::ShiftRight<32>(draws)), bounds);
  return hn::OddEven(hn::BitCast(as_halves, odd), hn::BitCast(as_halves, hn::ShiftRight<32>(even)));
}

HWY_INLINE Halves is_car(const GeneralLayout& layout, Halves picks, Words draws) {
  if (layout.car_levels.empty()) {
    const Halves places = scaled(draws, layout.doors);
    return layout.cars == 1 ? truth(places == picks) : truth(places < each_half(layout.cars));
  }
  const auto* levels = reinterpret_cast<const std::int32_t*>(layout.car_levels.data());
  const bool fixed = layout.picks == 1;
  const Halves from = fixed ? each_half(levels[layout.first_pick]) : hn::GatherIndex(as_halves, levels, picks);
  const Halves to = fixed ? each_half(levels[layout.first_pick + 1]) : hn::GatherIndex(as_halves, levels + 1, picks);
  return hn::AndNot(misses(draws, to - each_half(1)), misses(draws, from - each_half(1)));
}

struct HalfCounts {
  Halves cars, offers, switch_wins, stay_wins, random_wins;
};

template <bool with_coin>
HWY_INLINE void play_pair(const GeneralLayout& layout, Streams& draws, Streams& coins, Halves counted,
                          HalfCounts& counts) {
  const Halves picks = scaled(draws.next(), layout.picks) + each_half(layout.first_pick);
  const Halves car = is_car(layout, picks, draws.next()) & counted;
  const auto last_for = [&](const std::array<Odds, 2>& odds)
                            HWY_ATTR { return choose(car, last_draw(odds[1]), last_draw(odds[0])); };
  const Halves offer = hn::AndNot(misses(draws.next(), last_for(layout.offer)), counted);
  const Halves switch_wins = hn::AndNot(misses(draws.next(), last_for(layout.switch_wins)), offer);
  const Halves stay_wins = car & offer;
  counts.cars = counts.cars - car;
  counts.offers = counts.offers - offer;
  counts.switch_wins = counts.switch_wins - switch_wins;
  counts.stay_wins = counts.stay_wins - stay_wins;
  if constexpr (with_coin) {
    counts.random_wins =
        counts.random_wins - choose(misses(coins.next(), last_draw(layout.coin)), stay_wins, switch_wins);
  }
}

template <bool with_coin>
GameSums count_general_lanes(const GeneralLayout& layout, std::uint64_t first, std::size_t lanes, std::uint64_t games) {
  Streams draws(layout.seed, Purpose::general_doors, first);
  Streams coins = with_coin ? Streams(layout.seed, Purpose::switch_coin, first) : draws;
  HalfCounts halves{each_half(0), each_half(0), each_half(0), each_half(0), each_half(0)};
  for (std::uint64_t pair = 0; pair < games / 2; ++pair)
    play_pair<with_coin>(layout, draws, coins, each_half(~0U), halves);
  if (games % 2 == 1) play_pair<with_coin>(layout, draws, coins, hn::OddEven(each_half(0), each_half(~0U)), halves);

  const std::uint64_t stay_wins = sum_of_first(2 * lanes, halves.stay_wins);
  return {sum_of_first(2 * lanes, halves.offers),
          layout.pick_stands ? sum_of_first(2 * lanes, halves.cars) - stay_wins : 0,
          sum_of_first(2 * lanes, halves.switch_wins), stay_wins,
          with_coin ? sum_of_first(2 * lanes, halves.random_wins) : stay_wins};
}

GameSums count_general(const GeneralLayout& layout, StreamBatch batch) {
  const auto count = layout.coin.level == 0 ? count_general_lanes<false> : count_general_lanes<true>;
  return count_side_by_side(batch, lane_count, [&](std::uint64_t first, std::size_t lanes) {
    return count(layout, first, lanes, batch.trials);
  });
}

}  // namespace
}  // namespace monty::doors::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace monty::doors {

HWY_EXPORT(count_classic);
HWY_EXPORT(count_general);

GameSums count_games(const ClassicLayout& layout, StreamBatch batch) {
  return HWY_DYNAMIC_DISPATCH(count_classic)(layout, batch);
}

GameSums count_games(const GeneralLayout& layout, StreamBatch batch) {
  return HWY_DYNAMIC_DISPATCH(count_general)(layout, batch);
}

}  // namespace monty::doors
#endif
