#include "activities/samples/source.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <utility>

#include "activities/staged/subject.h"
#include "core/error.h"
#include "core/numbers.h"
#include "core/text.h"
#include "experiment/program/digest.h"
#include "stage/readout.h"

namespace monty::sampling {
namespace {

class ModelSource : public Source {
 public:
  ModelSource(std::shared_ptr<const Model> model, Seed seed, MeasureOf measure)
      : model_(std::move(model)), job_(model_->job(seed)), measure_(measure) {
    is_share = measure_(*model_, {}).tally.has_value();
  }

  SampleReader::Reading read(std::uint64_t first, std::uint64_t last) const override {
    return [this, first, last] {
      const Measure measure = measured(first, last);
      if (!measure.estimate) return Statistic{};
      return Statistic{*measure.estimate, measure.tally ? measure.tally->games : last - first};
    };
  }

  /// A model gives its exact mean, but not how often a trial counts or how widely it scatters. A long run tells those.
  void solve() override {
    constexpr double long_run = 65'536;
    is_solved_ = true;
    const Measure measure = measured(0, static_cast<std::uint64_t>(long_run));
    if (!measure.exact || !measure.estimate || !(measure.tally || measure.sd)) return;
    const auto& [fraction, mean, formula] = *measure.exact;
    constexpr std::size_t longest_formula = 9;
    const std::string decimal = measure.tally ? percent(mean) : number_text(mean, 4);
    const std::string text = !fraction       ? (formula.size() <= longest_formula ? formula : decimal)
                             : measure.tally ? chance_text(*fraction)
                                             : brief(*fraction);
    population = measure.tally ? Population::of_share(mean, text, static_cast<double>(measure.tally->games) / long_run)
                               : Population{mean, *measure.sd, text};
  }
  bool is_solved() const override { return is_solved_; }

 private:
  Measure measured(std::uint64_t first, std::uint64_t last) const {
    return measure_(*model_, {last - first, job_.count(first, last)});
  }

  std::shared_ptr<const Model> model_;
  Job job_;
  MeasureOf measure_;
  bool is_solved_ = false;
};

/// Past this the squares of a pile's values would overflow.
constexpr double largest_value = 1e100;

std::optional<Population> population_of_numbers(const python::Solution& solution) {
  constexpr double widest_row = 2000;
  if (!solution.mean || !(std::abs(solution.mean->value()) < largest_value)) return {};
  Population population{solution.mean->value(), *solution.sd(), brief(*solution.mean), solution.counted.value(),
                        solution.outcomes.front().value.real};
  const double span = solution.outcomes.back().value.real - population.least;
  const bool is_row = span < widest_row && std::ranges::all_of(solution.outcomes, [](const auto& outcome) {
                        return outcome.value.real == std::floor(outcome.value.real);
                      });
  if (is_row) {
    population.chances.resize(static_cast<std::size_t>(span) + 1);
    for (const auto& [value, chance] : solution.outcomes)
      population.chances[static_cast<std::size_t>(value.real - population.least)] = chance.value();
  }
  return population.sd < largest_value ? std::optional(population) : std::nullopt;
}

class ProgramSource : public Source, program::Subject {
 public:
  ProgramSource(python::Experiment program, Seed seed) : Subject(std::move(program)), seed_(seed) {}

  /// The first trials that count show what kind of thing the program returns.
  bool prepare() override {
    constexpr std::uint64_t enough = 200;
    constexpr std::uint64_t most_tried = 100'000;
    if (is_prepared_) return true;
    // It is put back only if it has not failed.
    python::Sampler pilot =
        pilot_ ? *std::exchange(pilot_, std::nullopt) : python::Sampler(program(), seed_, 0, most_tried);
    if (!pilot.advance(python::millisecond_of_work / 10) && pilot.frequencies().counted() < enough) {
      pilot_.emplace(std::move(pilot));
      return false;
    }
    followed_ = program::followed_in(program::digest_of(pilot.frequencies(), {}));
    is_share = followed_.has_value();
    if (followed_) outcome = program::short_text(*followed_, 16);
    is_prepared_ = true;
    return true;
  }

  SampleReader::Reading read(std::uint64_t first, std::uint64_t last) const override {
    return [this,
            sampler = std::make_shared<python::Sampler>(program(), seed_, first, last)]() -> std::optional<Statistic> {
      if (!sampler->advance(python::millisecond_of_work)) return {};
      const python::Frequencies& seen = sampler->frequencies();
      std::optional<double> value;
      if (followed_) {
        const auto hits = seen.outcomes().find(*followed_);
        value = Tally{hits == seen.outcomes().end() ? 0 : hits->second, seen.counted()}.rate();
      } else {
        value = seen.mean();
      }
      return value ? Statistic{std::clamp(*value, -largest_value, largest_value), seen.counted()} : Statistic{};
    };
  }

  void solve() override {
    solve_on(python::millisecond_of_work);
    is_solved_ = !is_solving();
    const python::Solution* exact = is_solved_ ? answer({}) : nullptr;
    if (exact == nullptr || exact->outcomes.empty()) return;
    const Fraction chance = followed_ ? exact->chance_of(*followed_) : Fraction();
    population = followed_ ? Population::of_share(chance.value(), chance_text(chance), exact->counted.value())
                           : population_of_numbers(*exact);
  }
  bool is_solved() const override { return is_solved_; }
  std::optional<python::Problem> problem() const override { return Subject::problem(); }

 private:
  Seed seed_;
  std::optional<python::Sampler> pilot_;
  std::optional<python::Datum> followed_;

  bool is_prepared_ = false;
  bool is_solved_ = false;
};

}  // namespace

Deadline in_milliseconds(int milliseconds) {
  return std::chrono::steady_clock::now() + std::chrono::milliseconds(milliseconds);
}

Population Population::of_share(double chance, std::string text, double counts) {
  return {chance, std::sqrt(chance * (1 - chance)), std::move(text), counts, 0, {1 - chance, chance}};
}

bool SampleReader::take(Source& source, std::size_t count, Deadline deadline) {
  try {
    while (!has(count) && std::chrono::steady_clock::now() < deadline) {
      if (!source.prepare()) continue;
      const std::uint64_t first = first_trial_ + found_.size() * size_;
      if (!reading_) reading_ = source.read(first, first + size_);
      const std::optional<Statistic> next = reading_();
      if (!next) continue;
      found_.push_back(*next);
      reading_ = nullptr;
    }
  } catch (const InputError&) {
    failure_ = std::current_exception();
  }
  return has(count);
}

std::shared_ptr<Source> source_of(std::shared_ptr<const Model> model, Seed seed, MeasureOf measure) {
  return std::make_shared<ModelSource>(std::move(model), seed, measure);
}

std::shared_ptr<Source> source_of(python::Experiment program, Seed seed) {
  return std::make_shared<ProgramSource>(std::move(program), seed);
}

std::shared_ptr<Source> remembered(const Settings& key, const std::function<std::shared_ptr<Source>()>& make) {
  using Entry = std::pair<Settings, std::shared_ptr<Source>>;
  constexpr std::size_t most_kept = 24;
  static std::mutex mutex;
  static std::vector<Entry> recent;
  const std::lock_guard lock(mutex);
  if (const auto known = std::ranges::find(recent, key, &Entry::first); known != recent.end()) return known->second;
  const auto unused = std::ranges::find_if(recent, [](const Entry& entry) { return entry.second.use_count() == 1; });
  if (recent.size() >= most_kept && unused != recent.end()) recent.erase(unused);
  return recent.emplace_back(key, make()).second;
}

}  // namespace monty::sampling
