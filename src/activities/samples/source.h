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

/// To this many figures, but with every whole digit and no exponent below 10¹⁵.
std::string number_text(double value, int figures);

/// The share or the mean of a stretch of trials.
struct Found {
  double value = 0;
  std::uint64_t counted = 0;  ///< With no trial that counts there is no value
};

/// What is known of one trial that counts.
struct Truth {
  double mean = 0;
  double sd = 0;
  std::string text;             ///< The mean: "2/3"
  double counts = 1;            ///< The chance that a trial does
  double least = 0;             ///< Where it gives a whole number: the least,
  std::vector<double> chances;  ///< and the chances of that and of each one after it

  static Truth of_share(double chance, std::string text, double counts);
};

class Source;

/// Consecutive stretches of one size, read a slice at a time.
class Stretches {
 public:
  /// Does a slice of the work at each call, until it has the answer.
  using Reading = std::function<std::optional<Found>()>;

  explicit Stretches(std::uint64_t size, std::uint64_t first_trial = 0) : size_(size), first_trial_(first_trial) {}

  /// Reads on, and says whether there is no more to do for this many. A trial that fails is the end of them.
  bool take(Source& source, std::size_t count, Deadline deadline);
  bool has(std::size_t count) const { return found_.size() >= count || failure_; }
  const std::vector<Found>& found() const { return found_; }
  /// An `InputError`, or null.
  std::exception_ptr failure() const { return failure_; }

 private:
  std::uint64_t size_;
  std::uint64_t first_trial_;
  std::vector<Found> found_;
  Reading reading_;
  std::exception_ptr failure_;
};

class Source {
 public:
  virtual ~Source() = default;

  /// A slice of finding out what is to be measured. Says whether that is done, as it must be before `read`.
  virtual bool prepare() { return true; }
  /// Of trials `first` to `last` − 1.
  virtual Stretches::Reading read(std::uint64_t first, std::uint64_t last) const = 0;
  /// A slice of working out the `truth`, once prepared.
  virtual void solve() {}
  virtual bool is_solved() const { return true; }

  Stretches& samples_of(std::uint64_t size) { return samples_.try_emplace(size, size).first->second; }

  bool is_share = false;
  std::string outcome;  ///< Whose share it is, where a program's trials decide that: "True"
  std::optional<Truth> truth;

 private:
  std::map<std::uint64_t, Stretches> samples_;
};

/// Picks what to follow out of some trials' counts.
using MeasureOf = Measure (*)(const Model& model, const Checkpoint& checkpoint);

std::shared_ptr<Source> source_of(std::shared_ptr<const Model> model, Seed seed, MeasureOf measure);
/// It follows the mean of numbers, and otherwise the share of True or of the commonest outcome.
std::shared_ptr<Source> source_of(python::Experiment program, Seed seed);

/// The source that was lately made for this key, or else a new one. A recipe says only how many samples were taken, so
/// this is how an export gets them from the scene in the window without taking them all again.
std::shared_ptr<Source> remembered(const Settings& key, const std::function<std::shared_ptr<Source>()>& make);

}  // namespace monty::sampling
