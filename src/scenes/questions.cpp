#include "scenes/questions.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "core/text.h"
#include "experiments/evens.h"
#include "experiments/own/model.h"
#include "experiments/own/solving.h"
#include "experiments/own/story.h"
#include "experiments/unit/examples.h"
#include "scenes/catalogue.h"
#include "scenes/home.h"

namespace monty {
namespace {

using python::Datum;

const Experiment& experiment_named(std::string_view name) {
  if (const unit::Example* example = unit::find_example(name)) return example->experiment;
  std::vector<std::string> names;
  for (const SceneKind& kind : scene_kinds()) {
    if (kind.experiment == nullptr) continue;
    if (kind.experiment->name == name) return *kind.experiment;
    if (std::ranges::count(names, kind.experiment->name) == 0) names.emplace_back(kind.experiment->name);
  }
  throw InputError(fmt::format("{} is not an experiment; use {}", quote(name), listed(names, "or")));
}

/// Null for a scene that is about none, such as a recap.
const Experiment* experiment_shown_by(const SceneKind& scene) {
  if (scene.experiment != nullptr) return scene.experiment;
  for (const SceneKind* fellow : scenes_of(scene.topic)) {
    if (fellow->experiment != nullptr) return fellow->experiment;
  }
  return nullptr;
}

const QuestionSource* source_for(const Experiment* experiment) {
  for (const SceneKind& kind : scene_kinds()) {
    if (kind.experiment == experiment && kind.questions != nullptr) return kind.questions;
  }
  return nullptr;
}

/// Once a list has been gone through, each question goes on from a place of its own, so that whole sheets still differ.
const std::string& value_in(const std::vector<std::string>& values, const LessonQuestion& question,
                            std::size_t version) {
  return values[(version + version / values.size() * question.text.size()) % values.size()];
}

Amount amount_of(const Datum& outcome) {
  if (outcome.type == Datum::Type::boolean || outcome.type == Datum::Type::whole) return Fraction(outcome.whole);
  return Amount::typed(outcome.text());
}

/// The experiment that a question is about, with its numbers in one version of the sheet.
class Matter {
 public:
  Matter(const LessonStep& step, const LessonQuestion* question, int version) {
    if (question != nullptr && !question->program.empty()) {
      experiment_ = &own::experiment();
      settings_.set(own::setting::source, question->program);
    } else if (question != nullptr && !question->experiment.empty()) {
      experiment_ = &experiment_named(question->experiment);
    } else {
      experiment_ = experiment_shown_by(find_scene(step.scene));
      settings_ = step.settings;
    }
    if (experiment_ != nullptr && experiment_->parameters) parameters_ = experiment_->parameters(settings_);
    source_ = source_for(experiment_);
    if (question == nullptr) return;
    for (const auto& [name, values] : question->with) {
      if (values.empty()) continue;
      const std::string& value = value_in(values, *question, version);
      given_.emplace(name, Amount::typed(value));
      if (const Setting* setting = setting_named(name)) settings_.set(*setting, value);
    }
  }

  Amount look_up(const std::string& name, const std::vector<Amount>& arguments) const {
    if (name == "luck" && arguments.size() == 2) return luck(arguments[0], arguments[1]);
    if (arguments.empty()) {
      if (given_.contains(name)) return given_.at(name);
      const Setting* setting = setting_named(name);
      if (setting != nullptr && !settings_.text(*setting).empty()) return Amount::typed(settings_.text(*setting));
    }
    if (experiment_ == nullptr)
      throw InputError(fmt::format("{} has no value; give it one in `with`, or name an `experiment`", quote(name)));
    const bool asks_chance = name == "chance" || name == "at_least" || name == "at_most";
    if (asks_chance && arguments.size() == 1 && is_python()) return chance(name, arguments[0]);

    const Facts known = source_ != nullptr ? source_->facts(settings_) : is_python() ? python_facts() : model_facts();
    if (known.contains(name) && arguments.empty()) return known.at(name);
    std::vector<std::string> names;
    for (const Facts* facts : {&given_, &known}) {
      for (const auto& fact : *facts) names.push_back(fact.first);
    }
    if (is_python()) names.insert(names.end(), {"chance(x)", "at_least(x)", "at_most(x)"});
    throw InputError(fmt::format("{} has no value here; use a setting's name, {}", quote(name), listed(names, "or")));
  }

  std::optional<QuestionTree> own_tree() const {
    return source_ != nullptr ? std::optional(source_->tree(settings_)) : std::nullopt;
  }
  bool is_python() const { return parameters_ != nullptr; }
  python::Experiment program() const {
    const unit::Example* example = unit::find_example(experiment_->name);
    return example != nullptr ? example->program(settings_) : own::read_program(settings_);
  }

 private:
  const Setting* setting_named(std::string name) const {
    if (const Setting* parameter = parameters_ ? find_setting(parameters_->list(), parameter_key(name)) : nullptr)
      return parameter;
    std::ranges::replace(name, '_', '-');
    return experiment_ == nullptr ? nullptr : find_setting(experiment_->settings, name);
  }

  static Amount luck(const Amount& wins, const Amount& games) {
    const auto count = [](const Amount& amount) {
      if (amount.number() < 0 || amount.number() > 1e6 || std::floor(amount.number()) != amount.number())
        throw InputError("luck takes whole numbers up to 1,000,000");
      return static_cast<std::uint64_t>(amount.number());
    };
    if (count(wins) > count(games)) return Fraction(0);
    return Amount::real(chance_at_evens({count(wins), count(games)}));
  }

  /// A sheet asks about each program many times, so the latest solutions are kept.
  const python::Solution& solution() const {
    constexpr std::size_t most_kept = 200;
    static std::map<std::pair<const Experiment*, Settings::Values>, python::Solution> kept;
    const std::pair key{experiment_, settings_.values()};
    if (kept.size() > most_kept) kept.clear();
    if (!kept.contains(key)) kept[key] = own::solve(program(), 300 * python::millisecond_of_work);
    const python::Solution& found = kept[key];
    if (found.problem) throw InputError("its experiment has no exact answer: " + found.problem->text());
    if (found.outcomes.empty()) throw InputError("no trial of its experiment counts");
    return found;
  }

  Amount chance(std::string_view relation, const Amount& wanted) const {
    Fraction total;
    for (const python::Solution::Outcome& outcome : solution().outcomes) {
      const Amount got = amount_of(outcome.value);
      const bool fits = relation == "at_least"  ? got.number() >= wanted.number()
                        : relation == "at_most" ? got.number() <= wanted.number()
                                                : got.value == wanted.value && (got.value || got.text == wanted.text);
      if (fits) total += outcome.chance;
    }
    // A word that never comes up is far more likely to be misspelt than meant.
    if (total == 0 && !wanted.value) throw InputError(fmt::format("no trial ends in {}", quote(wanted.text)));
    return total;
  }

  Facts python_facts() const {
    const python::Solution& solved = solution();
    const auto likeliest = std::ranges::max_element(solved.outcomes, {}, &python::Solution::Outcome::chance);
    Facts facts{{"counted", solved.counted}, {"likeliest", amount_of(likeliest->value)}};
    if (!solved.mean) return facts;
    double variance = 0;
    for (const python::Solution::Outcome& outcome : solved.outcomes)
      variance += outcome.chance.value() * std::pow(outcome.value.real - solved.mean->value(), 2);
    facts.insert({{"mean", *solved.mean}, {"exact", *solved.mean}, {"sd", Amount::real(std::sqrt(variance))}});
    return facts;
  }

  Facts model_facts() const {
    const auto amount = [](const Exact& exact) {
      return exact.fraction ? Amount(*exact.fraction) : Amount::real(exact.value);
    };
    const auto model = experiment_->model(settings_);
    Facts facts;
    for (const Answer& answer : model->answers()) facts.emplace(answer.key, amount(answer.exact));
    for (const Measure& measure : model->measures({})) {
      if (measure.exact) facts.insert({{measure.key, amount(*measure.exact)}, {"exact", amount(*measure.exact)}});
    }
    return facts;
  }

  const Experiment* experiment_ = nullptr;
  const QuestionSource* source_ = nullptr;
  Settings settings_;
  std::shared_ptr<const Parameters> parameters_;
  Facts given_;
};

[[noreturn]] void refuse_large_tree() {
  throw InputError(fmt::format(
      "its tree is too large for a page, which has room for {} draws and {} paths; make it smaller in `with`",
      QuestionTree::most_levels, QuestionTree::most_leaves));
}

std::vector<QuestionTree::Branch> branches_from(const python::Branch& stem, std::size_t level, QuestionTree& tree) {
  if (stem.end != python::Branch::End::draws || level == QuestionTree::most_levels) refuse_large_tree();
  const auto is_truth = [](const Datum& value) { return value.type == Datum::Type::boolean; };
  const bool is_yes_or_no = is_truth(stem.branches.front().values.front());
  if (level == tree.headings.size()) {
    std::string name = stem.name.empty() ? fmt::format("Draw {}", level + 1) : capitalised(stem.name);
    std::ranges::replace(name, '_', ' ');
    tree.headings.push_back(is_yes_or_no ? name + '?' : name);
  }
  std::vector<QuestionTree::Branch> branches;
  for (const python::Branch& next : stem.branches) {
    // An urn's balls of one colour make one branch, in the place of the first.
    const auto is_alike = [&](const python::Branch& other) { return other.values == next.values; };
    if (&*std::ranges::find_if(stem.branches, is_alike) != &next) continue;
    QuestionTree::Branch branch{own::drawn_text(next)};
    for (const python::Branch& other : stem.branches) branch.chance += is_alike(other) ? other.chance : 0;
    if (is_yes_or_no) branch.label = next.values.front().whole != 0 ? "Yes" : "No";
    if (next.end != python::Branch::End::outcome) {
      branch.branches = branches_from(next, level + 1, tree);
    } else if (next.outcome.type != Datum::Type::none) {
      branch.result = next.outcome.text();
      // True and False would mean nothing to someone who has not read the program.
      if (!is_truth(next.outcome)) tree.result_heading = "Result";
    }
    const bool goes_first = is_yes_or_no && next.values.front().whole != 0;
    branches.insert(goes_first ? branches.begin() : branches.end(), std::move(branch));
  }
  return branches;
}

}  // namespace

std::string filled(std::string_view text, const LessonStep& step, const LessonQuestion* question, int version) {
  std::optional<Matter> matter;
  return fill_placeholders(text, [&](const std::string& name, const std::vector<Amount>& arguments) {
    return (matter ? *matter : matter.emplace(step, question, version)).look_up(name, arguments);
  });
}

int leaves_of(const std::vector<QuestionTree::Branch>& branches) {
  int leaves = 0;
  for (const QuestionTree::Branch& branch : branches) leaves += std::max(leaves_of(branch.branches), 1);
  return leaves;
}

QuestionTree tree_of(const LessonStep& step, const LessonQuestion* question, int version) {
  const Matter matter(step, question, version);
  if (auto tree = matter.own_tree()) return std::move(*tree);
  if (!matter.is_python()) throw InputError("its experiment has no tree; give the question a `program`");
  QuestionTree tree;
  tree.branches = branches_from(python::tree(matter.program(), 500, 2 * QuestionTree::most_leaves), 0, tree);
  if (std::cmp_greater(leaves_of(tree.branches), QuestionTree::most_leaves)) refuse_large_tree();
  if (std::ranges::adjacent_find(tree.headings) == tree.headings.end()) return tree;
  constexpr std::array<const char*, QuestionTree::most_levels> ordinals{" (1st)", " (2nd)", " (3rd)"};
  for (std::size_t level = 0; level < tree.headings.size(); ++level) tree.headings[level] += ordinals[level];
  return tree;
}

}  // namespace monty
