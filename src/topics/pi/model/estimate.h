// Three roads to pi: random dots, Halton dots and the Leibniz series.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/history.h"
#include "core/messages.h"
#include "core/settings.h"
#include "core/tally.h"
#include "topics/pi/model/dots.h"

namespace monty::pi {

/// In the order of `Method`.
inline constexpr std::array<Choice, 3> method_choices{{{"random", translatable("Random dots")},
                                                       {"halton", translatable("Halton dots")},
                                                       {"leibniz", translatable("Leibniz series")}}};

namespace setting {

inline constexpr Setting method{.name = "method",
                                .label = translatable("Method"),
                                .kind = Setting::Kind::choice,
                                .fallback = "random",
                                .help = translatable("Random dots, evenly spread Halton dots, or the Leibniz series"),
                                .choices = method_choices,
                                .in_sight = true};
inline constexpr Setting trials = monty::setting::trials(translatable("Dots"), "5,000");

}  // namespace setting

Method read_method(const Settings& settings);
/// As the option spells it.
std::string name(Method method);

/// "random dot", "Leibniz term".
Noun noun(Method method);

/// Each method counts under its own name, so one run can hold all three.
Job counting_job(Method method, Seed seed);
Job race_job(Seed seed);
/// Whether either kind of job could have these counts.
bool could_count(const Checkpoint& checkpoint);

struct Estimate {
  std::optional<double> value;          ///< Nothing before the first trial
  std::optional<std::uint64_t> inside;  ///< The series has no dots
  std::optional<Interval> interval;     ///< Only random dots can claim one
};

Estimate estimate(Method method, const Checkpoint& checkpoint);

/// How many leading digits agree with pi's: 3 for 3.1406.
int correct_digits(double value);

}  // namespace monty::pi
