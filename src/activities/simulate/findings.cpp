#include "activities/simulate/findings.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "activities/staged/subject.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "experiment/program/digest.h"
#include "stage/readout.h"

namespace monty::program {
namespace {

/// `found` may be empty.
std::string with_truth(const std::string& found, const python::Solution& exact, std::optional<python::Datum> followed) {
  if (exact.outcomes.empty()) return found;
  const auto is_truth = [](const auto& outcome) { return outcome.value.type == python::Datum::Type::boolean; };
  if (!followed && std::ranges::all_of(exact.outcomes, is_truth)) followed = python::Datum::of_bool(true);
  if (followed) {
    const std::string chance =
        unresolved_text(exact, *followed).value_or(exact_text(exact.chance_of(*followed), longest_in_a_sentence));
    return found.empty() ? tr("The exact chance is {chance}", chance)
                         : tr("{finding}. The exact chance is {chance}", found, chance);
  }
  if (!exact.mean) return found;
  const std::string mean = exact_mean_text(*exact.mean);
  return found.empty() ? tr("The exact mean is {mean}", mean) : tr("{finding}. The exact mean is {mean}", found, mean);
}

}  // namespace

std::string trials_text(std::uint64_t counting, std::uint64_t all) {
  return counting < all ? trn("{count} trial that counts", "{count} trials that count", counting)
                        : counted(all, trial_noun);
}

std::string rounded_text(double value, double error) {
  if (!(error > 0) || std::abs(value) > 1e12 || error < 1e-9) return fmt::format("{:.6g}", value);
  return fmt::format("{:.{}f}", value, std::clamp(static_cast<int>(std::ceil(-std::log10(error))), 0, 9));
}

std::string rounded_mean(const Measure& measure) {
  if (!measure.estimate) return "?";
  return rounded_text(*measure.estimate, measure.interval ? (measure.interval->high - measure.interval->low) / 4 : 0);
}

std::string finding_text(const Checkpoint& checkpoint, const python::Solution* exact,
                         const std::function<std::string(const python::Datum&)>& outcome_name) {
  const Digest seen = read_digest(checkpoint).value_or(Digest{});
  const auto followed = seen.counted > 0 ? followed_in(seen) : std::nullopt;
  std::string found;
  if (seen.counted > 0) {
    const Measure measure = measure_of(checkpoint, followed);
    const std::string figure = measure.tally ? share_text(*measure.tally) : rounded_mean(measure);
    const std::string trials = trials_text(seen.counted, checkpoint.trials);
    if (!followed) {
      found = tr("The mean of {trials} is {mean}", trials, figure);
    } else if (exact == nullptr && !seen.is_of_truths() && seen.others() == 0) {
      found = tr("{outcome} comes up in {share} of {trials}, the most of any", outcome_name(*followed), figure, trials);
    } else {
      found = tr("{outcome} comes up in {share} of {trials}", outcome_name(*followed), figure, trials);
    }
  } else if (checkpoint.trials > 0) {
    found = trn("The first trial does not count", "None of {count} trials counts", checkpoint.trials);
  }
  return exact != nullptr ? with_truth(found, *exact, followed) : found;
}

}  // namespace monty::program
