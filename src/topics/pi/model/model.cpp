#include "topics/pi/model/model.h"

#include <fmt/core.h>

#include <numbers>

#include "core/messages.h"
#include "core/numbers.h"
#include "topics/pi/model/estimate.h"
#include "topics/pi/model/leibniz.h"

namespace monty::pi {
namespace {

std::vector<Value> term_row(std::uint64_t index) {
  return {(index % 2 == 0 ? 4 : -4) / static_cast<double>(2 * index + 1),
          4 * *Tally{leibniz_sum(index + 1), leibniz_one}.rate()};
}

Passage estimate_passage(std::uint64_t trials, const Estimate& estimate) {
  const int decimals = estimate.interval ? estimate_decimals(trials) : 10;
  const auto number = [&](double value) { return fmt::format("{:.{}f}", value, decimals); };
  Passage passage{.text = "\n", .word_columns = 2};
  auto& table = passage.table;
  table.push_back({"Estimate", estimate.value ? number(*estimate.value) : no_number});
  if (estimate.inside) {
    table.push_back({"Inside", wins_text({*estimate.inside, trials}) + "; the estimate is 4 × inside ÷ all"});
  }
  if (const auto interval = estimate.interval) {
    table.push_back({"95% interval", number(interval->low) + " to " + number(interval->high)});
  }
  table.push_back({"Pi", number(std::numbers::pi)});
  if (estimate.value) {
    table.push_back({"Error", fmt::format("{:+.3g}, with {}", *estimate.value - std::numbers::pi,
                                          trn("{count} correct digit", "{count} correct digits",
                                              correct_digits(*estimate.value)))});
  }
  return passage;
}

class Pi : public Model {
 public:
  explicit Pi(const Settings& settings) : method_(read_method(settings)) {}

  Noun noun() const override { return pi::noun(method_); }
  std::string rules() const override {
    return method_ == Method::leibniz ? tr("4 − 4/3 + 4/5 and so on")
                                      : tr("Dots in a square, with the edge of its circle outside");
  }

  Job job(Seed seed) const override { return counting_job(method_, seed); }
  bool could_count(const Checkpoint& checkpoint) const override { return pi::could_count(checkpoint); }

  TrialLog log(Seed seed) const override {
    constexpr std::size_t dots_at_once = 1024;
    if (method_ == Method::leibniz) return {{"term", "value", "estimate"}, term_row};
    return {{"dot", "x", "y", "inside"},
            [method = method_, seed, dots = std::vector<Dot>(dots_at_once)](std::uint64_t index) mutable {
              if (index % dots.size() == 0) fill_dots(method, seed, index, dots);
              const Dot dot = dots[index % dots.size()];
              return std::vector<Value>{dot.unit_x(), dot.unit_y(), is_inside(dot)};
            }};
  }

  Record totals(const Checkpoint& checkpoint) const override {
    return {{"inside", estimate(method_, checkpoint).inside}};
  }

  std::vector<Measure> measures(const Checkpoint& checkpoint) const override {
    const Estimate found = estimate(method_, checkpoint);
    return {{"pi", tr("Pi"), found.value, found.interval, Exact(std::numbers::pi, "π")}};
  }

  Report report(const Checkpoint& checkpoint) const override {
    Report report = Model::report(checkpoint);
    report.csv = {Record{{"method", name(method_)}} + report.json};
    report.text = {estimate_passage(checkpoint.trials, estimate(method_, checkpoint))};
    return report;
  }

 private:
  Method method_;
};

}  // namespace

const Experiment& experiment() {
  static const Experiment pi{
      .name = "pi",
      .trials = &setting::trials,
      .settings = {&setting::method},
      .model = construct_model<Pi>,
      .simulate = {"Estimate pi from dots or a series", "monty simulate pi --trials 2.5M --seed 7"}};
  return pi;
}

}  // namespace monty::pi
