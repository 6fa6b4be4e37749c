#include "bench/generator.h"

#include "experiment/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bench/generator.cpp"
#include <hwy/foreach_target.h>

#include "experiment/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace monty::bench::HWY_NAMESPACE {

using namespace monty::HWY_NAMESPACE;

std::uint64_t mix_words(std::uint64_t words) {
  // Two sets of streams, since one would wait on its own last step.
  Streams one({}, Purpose::dots, 0);
  Streams other({}, Purpose::dots, lane_count);
  Words mixed = hn::Zero(as_words);
  for (std::uint64_t done = 0; done < words; done += 2 * lane_count) mixed = hn::Xor3(mixed, one.next(), other.next());
  return sum_of_first(lane_count, mixed);
}

}  // namespace monty::bench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace monty::bench {

HWY_EXPORT(mix_words);

std::uint64_t draw_words(std::uint64_t words) { return HWY_DYNAMIC_DISPATCH(mix_words)(words); }

}  // namespace monty::bench
#endif
