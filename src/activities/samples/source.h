// Where samples come from. A sample is a stretch of the seed's run, so it is the same on every host.
#pragma once

#include <chrono>
#include <cstdint>
#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "experiment/experiment.h"
#include "python/python.h"

namespace monty::sampling {

using Deadline = std::chrono::steady_clock::time_point;
inline constexpr Deadline no_deadline = Deadline::max();
Deadline in_milliseconds(int milliseconds);

/// The share or the mean of one sample.
struct Statistic {
  double value = 0;
  std::uint64_t counted = 0;  ///< With no trial that counts there is no value
};

/// The exact distribution of one trial that counts, from which samples are drawn.
struct Population {
  double mean = 0;
  double sd = 0;
  std::string text;             ///< The mean: "2/3"
  double counts = 1;            ///< The chance that a trial does
  double least = 0;             ///< Where it gives a whole number: the least,
  std::vector<double> chances;  ///< and the chances of that and of each one after it

  static Population of_share(double chance, std::string text, double counts);
};

class Source;

/// Takes consecutive samples of one size from a run, a slice of the work at a time.
class SampleReader {
 public:
  /// Does a slice of the work at each call, until it has the answer.
  using Reading = std::function<std::optional<Statistic>()>;

  explicit SampleReader(std::uint64_t size, std::uint64_t first_trial = 0) : size_(size), first_trial_(first_trial) {}

  /// Takes samples until it has `count` or the deadline passes, and says whether it is done. A trial that fails ends
  /// it.
  bool take(Source& source, std::size_t count, Deadline deadline);
  bool has(std::size_t count) const { return found_.size() >= count || failure_; }
  const std::vector<Statistic>& found() const { return found_; }
  /// An `InputError`, or null.
  std::exception_ptr failure() const { return failure_; }

 private:
  std::uint64_t size_;
  std::uint64_t first_trial_;
  std::vector<Statistic> found_;
  Reading reading_;
  std::exception_ptr failure_;
};

class Source {
 public:
  virtual ~Source() = default;

  /// A slice of finding out what is to be measured. Says whether that is done, as it must be before `read`.
  virtual bool prepare() { return true; }
  /// The sample of trials `first` to `last` − 1.
  virtual SampleReader::Reading read(std::uint64_t first, std::uint64_t last) const = 0;
  /// A slice of working out the `population`, once prepared.
  virtual void solve() {}
  virtual bool is_solved() const { return true; }
  /// A mistake in a program, which solving has shown.
  virtual std::optional<python::Problem> problem() const { return {}; }

  SampleReader& samples_of(std::uint64_t size) { return samples_.try_emplace(size, size).first->second; }

  bool is_share = false;
  std::string outcome;  ///< Whose share it is, where a program's trials decide that: "True"
  std::optional<Population> population;

 private:
  std::map<std::uint64_t, SampleReader> samples_;
};

/// Picks what to follow out of some trials' counts.
using MeasureOf = Measure (*)(const Model& model, const Checkpoint& checkpoint);

std::shared_ptr<Source> source_of(std::shared_ptr<const Model> model, Seed seed, MeasureOf measure);
/// It follows the mean of numbers, and otherwise the share of True or of the commonest outcome.
std::shared_ptr<Source> source_of(python::Experiment program, Seed seed);

/// A cache of recent sources. A recipe says only how many samples were taken, so without it an export would have to
/// take again all that the scene in the window has.
std::shared_ptr<Source> remembered(const Settings& key, const std::function<std::shared_ptr<Source>()>& make);

}  // namespace monty::sampling
