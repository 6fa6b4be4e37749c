// Several streams stepped side by side, one to a vector lane. Highway includes this once for each instruction set.
#if defined(MONTY_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MONTY_LANES_INL_H
#undef MONTY_LANES_INL_H
#else
#define MONTY_LANES_INL_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "core/random.h"
#include "experiment/batches.h"

HWY_BEFORE_NAMESPACE();
namespace monty::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::ScalableTag<std::uint64_t> as_words;
inline constexpr hn::ScalableTag<std::int32_t> as_halves;
inline constexpr std::size_t lane_count = hn::MaxLanes(as_words);

using Words = hn::Vec<hn::ScalableTag<std::uint64_t>>;
/// Two to a word, the low one first.
using Halves = hn::Vec<hn::ScalableTag<std::int32_t>>;

/// `Stream`, in every lane.
class Streams {
 public:
  HWY_INLINE Streams(Seed seed, Purpose purpose, std::uint64_t first) {
    std::array<std::array<std::uint64_t, lane_count>, 4> states;
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
      const Stream stream(seed, purpose, first + lane);
      for (std::size_t word = 0; word < states.size(); ++word) states[word][lane] = stream.state()[word];
    }
    a_ = hn::LoadU(as_words, states[0].data());
    b_ = hn::LoadU(as_words, states[1].data());
    c_ = hn::LoadU(as_words, states[2].data());
    d_ = hn::LoadU(as_words, states[3].data());
  }

  HWY_INLINE Words next() {
    const Words result = hn::RotateRight<64 - 23>(a_ + d_) + a_;
    const Words shifted = hn::ShiftLeft<17>(b_);
    d_ = d_ ^ b_;
    b_ = hn::Xor3(b_, c_, a_);
    c_ = hn::Xor3(shifted, c_, a_);
    a_ = a_ ^ d_;
    d_ = hn::RotateRight<64 - 45>(d_);
    return result;
  }

 private:
  Words a_, b_, c_, d_;
};

template <typename Vector>
HWY_INLINE auto unpack(Vector vector) {
  constexpr hn::DFromV<Vector> tag;
  std::array<hn::TFromV<Vector>, hn::MaxLanes(tag)> lanes;
  hn::StoreU(vector, tag, lanes.data());
  return lanes;
}

template <typename Vector>
HWY_INLINE std::uint64_t sum_of_first(std::size_t count, Vector vector) {
  const auto lanes = unpack(vector);
  return std::accumulate(lanes.begin(), lanes.begin() + count, std::uint64_t{0});
}

/// Adds up `count(first_stream, lanes_in_use)` over the batch, `width` streams at a time.
template <typename CountLanes>
HWY_INLINE auto count_side_by_side(StreamBatch batch, std::size_t width, CountLanes count) {
  decltype(count(0, 0)) total{};
  for (std::uint64_t done = 0; done < batch.streams; done += width) {
    add_to(total, count(batch.first_stream + done, std::min<std::uint64_t>(width, batch.streams - done)));
  }
  return total;
}

}  // namespace monty::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
