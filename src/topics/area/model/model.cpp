#include "topics/area/model/model.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "experiment/mean_interval.h"
#include "topics/area/model/quadrature.h"

namespace monty::area {
namespace {

constexpr double furthest_end = 1e6;
constexpr Setting dots_setting = monty::setting::trials(translatable("Dots"), "5,000");

std::optional<Complaint> second_reading(std::string_view text) {
  try {
    const std::vector<std::string> doubts = parse_formula(text).doubts;
    if (!doubts.empty()) return Complaint(tr("in {formula}: {readings}", quote(text), join(doubts, " · ")));
  } catch (const InputError&) {
    // It is refused where it is read.
  }
  return {};
}

constexpr Setting typed(std::string_view name, std::string_view label, std::string_view fallback,
                        std::string_view help) {
  return {
      .name = name, .label = label, .fallback = fallback, .help = help, .in_sight = true, .warning = second_reading};
}

Formula read_formula(const Settings& settings, const Setting& setting) {
  try {
    return parse_formula(settings.text(setting));
  } catch (const InputError& error) {
    settings.refuse(setting, error.what());
  }
}

double read_end(const Settings& settings, const Setting& setting) {
  const Formula formula = read_formula(settings, setting);
  if (formula.has_x()) settings.refuse(setting, tr("an end has no x in it; use a number such as 3, -1/2 or 2pi"));
  const double end = formula(0.0);
  if (!(std::abs(end) <= furthest_end))
    settings.refuse(setting, tr("out of range; use a number from -1,000,000 to 1,000,000"));
  return end;
}

std::shared_ptr<const Target> read_target(const Settings& settings, const Question& question) {
  try {
    return std::make_shared<Target>(Curve(question.formula, question.range()));
  } catch (const CurveError& error) {
    settings.refuse(setting::curve, error.what());
  }
}

class Area : public Model {
 public:
  explicit Area(const Settings& settings)
      : question_(settings), target_(read_target(settings, question_)), integral_(integral(target_->curve())) {
    if (integral_) integral_ = question_.sign() * *integral_ + 0.0;
  }

  Noun noun() const override { return {translatable_plural("{count} dot", "{count} dots"), translatable("dots")}; }
  std::string rules() const override {
    std::vector<std::string> places;
    for (const double hole : target_->curve().holes()) places.push_back(formula_number(hole, 6));
    if (places.empty()) return question_.text;
    if (places.size() <= 2)
      // Translators: {curve} is a phrase such as "y = sin(x)/x from -1 to 1".
      return tr("{curve}, skipping x = {places}, where it is undefined", question_.text, and_list(places));
    return trn("{curve}, skipping {count} undefined point", "{curve}, skipping {count} undefined points", places.size(),
               question_.text);
  }

  Job job(Seed seed) const override {
    const auto count = [seed, target = target_](std::uint64_t first, std::uint64_t last) {
      std::array<std::uint64_t, 3> sides{};
      for (std::vector<Dot> dots; first < last; first += dots.size()) {
        dots.resize(static_cast<std::size_t>(std::min(last - first, dots_per_stream - first % dots_per_stream)));
        fill_dots(seed, first, dots);
        for (const Dot dot : dots) ++sides[static_cast<std::size_t>(target->side_of(dot))];
      }
      return Counts{{"above", sides.front()}, {"below", sides.back()}};
    };
    return {.count = count, .grain = dots_per_stream};
  }

  TrialLog log(Seed seed) const override {
    return {{"dot", "x", "y", "counts"},
            [seed, target = target_, sign = static_cast<int>(question_.sign()),
             dots = std::vector<Dot>(dots_per_stream)](std::uint64_t index) mutable {
              const auto place = static_cast<std::size_t>(index % dots_per_stream);
              if (place == 0) fill_dots(seed, index, dots);
              const Dot dot = dots[place];
              return std::vector<Value>{target->x_of(dot), target->y_of(dot),
                                        sign * (1 - static_cast<int>(target->plain_side_of(dot)))};
            }};
  }

  bool could_count(const Checkpoint& now) const override {
    return Model::could_count(now) && now.counts["above"] + now.counts["below"] <= now.trials;
  }

  Record totals(const Checkpoint& now) const override {
    return {{"above", now.counts["above"]}, {"below", now.counts["below"]}, {"box", box()}};
  }

  std::vector<Measure> measures(const Checkpoint& now) const override {
    Measure area{.key = "area", .label = tr("Area")};
    if (integral_) area.exact = Exact(*integral_, formula_number(*integral_, 7));
    if (now.trials == 0) return {area};
    const double scale = question_.sign() * box();
    const auto above = static_cast<double>(now.counts["above"]);
    const auto below = static_cast<double>(now.counts["below"]);
    area.estimate = scale * ((above - below) / static_cast<double>(now.trials)) + 0.0;
    // A dot scores 1, 0 or −1, and the square of that is 1 unless it misses.
    const double score = (above - below) / static_cast<double>(now.trials);
    area.sd = box() * std::sqrt(std::max(0.0, (above + below) / static_cast<double>(now.trials) - score * score));
    const Interval mean = mean_score(now);
    area.interval = Interval{std::min(scale * mean.low, scale * mean.high) + 0.0,
                             std::max(scale * mean.low, scale * mean.high) + 0.0};
    return {area};
  }

  Report report(const Checkpoint& now) const override {
    Report report = Model::report(now);
    report.json.emplace_back("exact", integral_);
    report.csv = {report.json};
    const Measure area = measures(now).front();
    auto& table = report.text.front().table;
    table.back() = {area.label, area_text(area.estimate, area),
                    area.interval
                        ? range_text(area_text(area.interval->low, area), area_text(area.interval->high, area))
                        : no_number,
                    area.exact ? area.exact->text : no_number};
    return report;
  }

  Report solution() const override {
    if (!integral_)
      throw std::runtime_error(
          "the curve wiggles too fast for an exact answer; use nearer ends, or monty simulate area");
    const Record found{{"exact", *integral_}};
    return {.headline = rules(),
            .text = {Passage{"\n", {{"The area, by quadrature", formula_number(*integral_, 7)}}}},
            .json = found,
            .csv = {found}};
  }

 private:
  double box() const { return length(target_->curve().range()) * length(target_->curve().heights()); }

  /// The 95% interval for a dot's mean score, which is 1 above the axis and −1 below. Where only one of those can
  /// happen it is Wilson's.
  Interval mean_score(const Checkpoint& now) const {
    const Interval heights = target_->curve().heights();
    if (heights.low == 0) return wilson_interval({now.counts["above"], now.trials});
    const Interval negative = wilson_interval({now.counts["below"], now.trials});
    if (heights.high == 0) return {-negative.high, -negative.low};
    const auto above = static_cast<double>(now.counts["above"]);
    const auto below = static_cast<double>(now.counts["below"]);
    return mean_interval(static_cast<double>(now.trials), above - below, above + below, {-1, 1});
  }

  Question question_;
  std::shared_ptr<const Target> target_;
  std::optional<double> integral_;
};

}  // namespace

constexpr Setting setting::curve =
    typed("curve", translatable("Curve"), "sin(x)^2", translatable("A formula in x, such as 2x, e^-x or sqrt(1-x^2)"));
constexpr Setting setting::from =
    typed("from", translatable("From"), "0", translatable("Where the area starts, such as 0, -1 or pi/2"));
constexpr Setting setting::to = typed("to", translatable("To"), "3", translatable("Where it ends, such as 3 or 2pi"));

Question::Question(const Settings& settings)
    : formula(read_formula(settings, setting::curve)),
      from(read_end(settings, setting::from)),
      to(read_end(settings, setting::to)),
      text(tr("y = {formula} from {start} to {end}", formula.text, trim(settings.text(setting::from)),
              trim(settings.text(setting::to)))) {
  if (length(range()) < 1e-6 * std::max(1.0, std::abs(from))) {
    settings.refuse(settings.has(setting::to) ? setting::to : setting::from,
                    tr("the two ends are too close to have an area between them; move one"));
  }
}

std::string area_text(std::optional<double> value, const Measure& area) {
  if (!value || !area.interval) return no_number;
  const int decimals = 1 - static_cast<int>(std::floor(std::log10(length(*area.interval))));
  if (decimals > 9 || decimals < -6) return formula_number(*value, 4);
  const std::string digits = fmt::format("{:.{}f}", std::abs(*value), std::max(decimals, 0));
  return *value < 0 && digits.find_first_not_of("0.") != std::string::npos ? "−" + digits : digits;
}

const Experiment& experiment() {
  static const Experiment area{
      .name = "area",
      .trials = &dots_setting,
      .settings = {&setting::curve, &setting::from, &setting::to},
      .model = construct_model<Area>,
      .simulate = {"Estimate the area under a curve from dots",
                   "monty simulate area --curve 'sin(x)^2' --from 0 --to 3"},
      .exact = {"Give the area under a curve, by quadrature", "monty exact area --curve 1/x --from 1 --to e"}};
  return area;
}

}  // namespace monty::area
