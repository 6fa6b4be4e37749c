// An experiment is described once. `simulate`, `exact`, their logs, tables, JSON and help, and a scene of its estimates
// closing in, all come from that description.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/history.h"
#include "core/messages.h"
#include "core/settings.h"
#include "experiment/report.h"

namespace monty {

/// A true value: a fraction, or a real number with the formula for it.
struct Exact {
  Exact(const Fraction& number) : fraction(number), value(number.value()), text(number.text()) {}
  Exact(double number, std::string formula) : value(number), text(std::move(formula)) {}

  std::optional<Fraction> fraction;
  double value;
  std::string text;  ///< "2/3", "2/π"
};

/// Something that a run estimates.
struct Measure {
  std::string key;                   ///< In JSON and CSV
  std::string label;                 ///< On screen
  std::optional<double> estimate;    ///< Nothing until the counts give one
  std::optional<Interval> interval;  ///< At 95%
  std::optional<Exact> exact;
  std::optional<Tally> tally;  ///< Where the estimate is a share of trials, which is shown in per cent
  std::optional<double> sd;    ///< Of one trial, where the estimate is a mean. Samples needs it for its curve
};

Measure share(std::string key, std::string label, const Rate& rate);
/// A value of the measure, such as an end of its interval, with the decimals that so many trials can bear.
std::string figure_text(const Measure& measure, double value, std::uint64_t trials);

/// A line of what `exact` prints.
struct Answer {
  std::string key;
  std::string label;
  Exact exact;
};

/// Every trial of a run as a row of CSV, so that a sceptic can count them again.
struct TrialLog {
  std::vector<std::string> headings;  ///< The first is over the trial's number, which the row leaves out
  /// Asked for each trial in turn, from 0.
  std::function<std::vector<Value>(std::uint64_t index)> row;
};

inline constexpr Noun trial_noun{translatable_plural("{count} trial", "{count} trials"), translatable("trials")};

/// An experiment with its settings read.
class Model {
 public:
  virtual ~Model() = default;

  /// What one trial is called.
  virtual Noun noun() const = 0;
  /// The settings in a few words, for a caption.
  virtual std::string rules() const = 0;

  /// The job and the log may outlive the model, so they keep their own copies of what they need.
  virtual Job job(Seed seed) const = 0;
  virtual TrialLog log(Seed seed) const = 0;
  /// Whether a run could have these counts. Those of a saved figure may have been damaged. Unless this says otherwise,
  /// each count is of trials.
  virtual bool could_count(const Checkpoint& checkpoint) const;

  /// The counts that a report gives beside its measures.
  virtual Record totals(const Checkpoint& /*checkpoint*/) const { return {}; }
  /// Also asked before the first trial.
  virtual std::vector<Measure> measures(const Checkpoint& checkpoint) const = 0;
  virtual std::vector<Answer> answers() const { return {}; }

  /// What `simulate` prints. Unless overridden, the totals and the measures.
  virtual Report report(const Checkpoint& checkpoint) const;
  /// What `exact` prints. Unless overridden, the answers.
  virtual Report solution() const;
};

struct Experiment {
  /// For the help of a command.
  struct Usage {
    std::string_view summary;
    std::string_view example;
    SettingList settings;  ///< Only where the command takes others than the experiment's
  };

  std::string_view name;  ///< As in `monty simulate NAME`
  const Setting* trials = nullptr;
  SettingList settings;
  /// Throws `InputError` for settings that cannot be read, or are impossible together.
  std::function<std::unique_ptr<Model>(const Settings&)> model;
  Usage simulate;
  Usage exact;  ///< With no summary there is no such command
  /// For an experiment whose settings bring further ones, as its source would.
  FindParameters parameters;
  /// Brings the settings of a stored figure or link up to date, where an older Monty read them differently.
  void (*migrate)(Settings&) = nullptr;
};

template <typename Kind>
std::unique_ptr<Model> construct_model(const Settings& settings) {
  return std::make_unique<Kind>(settings);
}

/// In the order of the help.
const std::vector<const Experiment*>& experiments();
/// Applies every experiment's `migrate`.
void migrate_stored_settings(Settings& settings);

}  // namespace monty
