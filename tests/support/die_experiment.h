// An experiment that gives only what a description must. Like one that a user writes, it has a source that brings its
// parameters, outcomes that are met as the run goes, and trials that can fail.
#pragma once

#include <string>

#include "core/messages.h"
#include "core/text.h"
#include "experiment/experiment.h"

namespace monty::testing {

inline constexpr Setting rolls = setting::trials("Rolls", "600");
/// The names of the parameters. The die reads SIDES, and breaks on the face BREAKS.
inline constexpr Setting source{
    .name = "source", .label = "Source", .fallback = "SIDES", .widget = Setting::Widget::editor};

inline std::shared_ptr<const Parameters> die_parameters(const Settings& settings) {
  auto parameters = std::make_shared<Parameters>();
  for (const std::string& name : split(settings.text(source), ',')) {
    parameters->add({name, lower(name), Setting::Kind::count, "6", "", 1, 1000});
  }
  return parameters;
}

class Die : public Model {
 public:
  explicit Die(const Settings& settings) {
    const auto parameters = die_parameters(settings);
    for (const Setting* parameter : parameters->list()) {
      (parameter_name(parameter->name) == "SIDES" ? sides_ : breaks_on_) = settings.number(*parameter);
    }
  }

  Noun noun() const override { return {translatable_plural("{count} roll", "{count} rolls"), translatable("rolls")}; }
  std::string rules() const override { return trn("A die of {count} side", "A die of {count} sides", sides_); }

  Job job(Seed seed) const override {
    return {[die = *this, seed](std::uint64_t first, std::uint64_t last) {
      Counts counts;
      for (; first < last; ++first) ++counts[std::to_string(die.roll(seed, first))];
      return counts;
    }};
  }

  TrialLog log(Seed seed) const override {
    return {{"roll", "face"},
            [die = *this, seed](std::uint64_t index) { return std::vector<Value>{die.roll(seed, index)}; }};
  }

  Record totals(const Checkpoint& checkpoint) const override { return {{"ones", checkpoint.counts["1"]}}; }
  std::vector<Measure> measures(const Checkpoint& checkpoint) const override {
    return {share("one", "A one", {{checkpoint.counts["1"], checkpoint.trials}, Fraction(1, sides_)})};
  }
  std::vector<Answer> answers() const override {
    return {{"chance", "The chance of a one", Fraction(1, sides_)}, {"half", "A real number", {0.5, "sin(π/6)"}}};
  }

 private:
  int roll(Seed seed, std::uint64_t index) const {
    const int face = 1 + static_cast<int>(Stream(seed, purpose_named("test die"), index).below(sides_));
    if (face == breaks_on_) throw InputError("the die broke");
    return face;
  }

  int sides_ = 6;
  int breaks_on_ = 0;
};

inline const Experiment die_experiment{.name = "die",
                                       .trials = &rolls,
                                       .settings = {&source},
                                       .model = construct_model<Die>,
                                       .simulate = {"Roll a die", "monty simulate die"},
                                       .exact = {"Give its chances", "monty exact die"},
                                       .parameters = die_parameters};

}  // namespace monty::testing
