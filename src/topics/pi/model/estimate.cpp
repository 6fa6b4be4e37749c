#include "topics/pi/model/estimate.h"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>

#include "experiment/batches.h"
#include "topics/pi/model/layout.h"
#include "topics/pi/model/leibniz.h"

namespace monty::pi {
namespace {

Counts counted_by(Method method, std::uint64_t count) { return {{name(method), count}}; }

Counts count_random(Seed seed, StreamBatch batch) {
  if (batch.trials == dots_per_stream) {
    return counted_by(Method::random, count_inside(seed, batch.first_stream, batch.streams));
  }
  std::vector<Dot> dots(batch.trials);
  sketch_dots(Method::random, seed, batch.first_stream * dots_per_stream, dots);
  return counted_by(Method::random, std::ranges::count_if(dots, is_inside));
}

Counts count_halton(std::uint64_t first, std::uint64_t last) {
  std::uint64_t inside = 0;
  while (first < last) {
    const auto stretch = HaltonStretch::from(first, last - first);
    inside += count_inside(stretch);
    first += stretch.size();
  }
  return counted_by(Method::halton, inside);
}

Counts sum_leibniz(std::uint64_t first, std::uint64_t last) {
  return counted_by(Method::leibniz, leibniz_sum(last) - leibniz_sum(first));
}

}  // namespace

Method read_method(const Settings& settings) { return static_cast<Method>(settings.choice(setting::method)); }

std::string name(Method method) { return setting::method.choices.key(static_cast<std::size_t>(method)); }

Noun noun(Method method) {
  constexpr std::array<Noun, 3> nouns{
      {{translatable_plural("{count} random dot", "{count} random dots"), translatable("dots")},
       {translatable_plural("{count} Halton dot", "{count} Halton dots"), translatable("dots")},
       {translatable_plural("{count} Leibniz term", "{count} Leibniz terms"), translatable("terms")}}};
  return nouns[static_cast<std::size_t>(method)];
}

Job counting_job(Method method, Seed seed) {
  if (method == Method::leibniz) return {.count = sum_leibniz};
  if (method == Method::halton) return {.count = count_halton, .grain = dots_per_stream};
  return job_in_batches(dots_per_stream, [seed](StreamBatch batch) { return count_random(seed, batch); });
}

Job race_job(Seed seed) {
  Job job = counting_job(Method::random, seed);
  job.count = [random = job.count](std::uint64_t first, std::uint64_t last) {
    Counts all = random(first, last);
    all += count_halton(first, last);
    all += sum_leibniz(first, last);
    return all;
  };
  return job;
}

bool could_count(const Checkpoint& checkpoint) {
  return std::max(checkpoint.counts[name(Method::random)], checkpoint.counts[name(Method::halton)]) <=
         checkpoint.trials;
}

Estimate estimate(Method method, const Checkpoint& checkpoint) {
  const std::uint64_t count = checkpoint.counts[name(method)];
  Estimate result;
  if (method != Method::leibniz) result.inside = count;
  if (checkpoint.trials == 0) return result;
  const Tally share{count, method == Method::leibniz ? leibniz_one : checkpoint.trials};
  result.value = 4 * *share.rate();
  if (method == Method::random) {
    const auto [low, high] = wilson_interval(share);
    result.interval = {4 * low, 4 * high};
  }
  return result;
}

int correct_digits(double value) {
  const std::string digits = fmt::format("{:.15f}", value);
  const std::string truth = fmt::format("{:.15f}", std::numbers::pi);
  const auto agreeing = static_cast<int>(std::ranges::mismatch(digits, truth).in1 - digits.begin());
  // The point is one of the characters, and until it is reached the 3 could be thirty.
  return std::max(agreeing - 1, 0);
}

}  // namespace monty::pi
