#include "lesson/questions.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "activities/explain/program_tree.h"
#include "core/messages.h"
#include "core/text.h"
#include "core/unicode.h"
#include "experiment/evens.h"
#include "experiment/program/breakdown.h"
#include "experiment/program/model.h"
#include "experiment/program/ready_made.h"
#include "experiment/program/solving.h"
#include "lab/catalogue.h"

namespace monty {
namespace {

using python::Datum;

const Experiment& experiment_named(std::string_view name) {
  if (const Example* example = find_example(name)) return example->experiment;
  std::vector<std::string> names;
  for (const SceneKind& kind : scene_kinds()) {
    if (kind.experiment == nullptr) continue;
    if (kind.experiment->name == name) return *kind.experiment;
    if (std::ranges::count(names, kind.experiment->name) == 0) names.emplace_back(kind.experiment->name);
  }
  throw InputError(tr("{name} is not an experiment; use {names}", quote(name), or_list(names)));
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

/// Which of a list of this size a version takes. Once a list has been gone through, each question goes on from a place
/// of its own, so that whole sheets still differ.
std::size_t place_in(std::size_t size, const LessonQuestion& question, std::size_t version) {
  return (version + version / size * question.source.text_bytes) % size;
}

bool has_other_numbers(const LessonQuestion& question, int version) {
  return std::ranges::any_of(question.with, [&](const auto& entry) {
    return entry.second[place_in(entry.second.size(), question, version)] != entry.second.front();
  });
}

Amount amount_of(const Datum& outcome) {
  if (outcome.type != Datum::Type::boolean && outcome.type != Datum::Type::whole) return Amount::typed(outcome.text());
  Amount amount = Fraction(outcome.whole);
  if (outcome.type == Datum::Type::boolean) amount.text = outcome.text();
  return amount;
}

/// "7", or for a tie "10 or 11".
Amount likeliest_of(const python::Solution& solved) {
  constexpr std::size_t most_listed = 12;
  const Fraction most = std::ranges::max(solved.outcomes, {}, &python::Solution::Outcome::chance).chance;
  std::vector<Amount> ties;
  for (const auto& [outcome, chance] : solved.outcomes) {
    if (chance + solved.unresolved >= most) ties.push_back(amount_of(outcome));
  }
  if (ties.size() == 1) return ties.front();
  std::vector<std::string> names(std::min(ties.size(), most_listed));
  for (std::size_t at = 0; at < names.size(); ++at) names[at] = amount_text(ties[at]);
  if (ties.size() > most_listed)
    names.back() = trn("{count} other", "any of {count} others", ties.size() - most_listed + 1);
  Amount tie = Amount::typed(or_list(names));
  tie.ties = std::move(ties);
  return tie;
}

/// The experiment that a question is about, with its numbers in one version of the sheet.
class QuestionVariant {
 public:
  QuestionVariant(const LessonStep& step, const LessonQuestion* question, int version) {
    if (question != nullptr && !question->program.empty()) {
      experiment_ = &program::experiment();
      settings_.set(program::setting::source, question->program);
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
      const std::string& value = values[place_in(values.size(), *question, version)];
      given_.emplace(name, Amount::typed(value));
      // Of `DICE` and `dice` together, only the one that is spelt exactly is the setting.
      const Setting* setting = setting_named(name);
      if (setting != nullptr && (!setters_.contains(setting) || spelling_of(*setting) == name)) {
        setters_[setting] = name;
        settings_.set(*setting, value);
      }
    }
  }

  Amount look_up(const std::string& name, const std::vector<Amount>& arguments) const {
    if (name == "luck" && arguments.size() == 2) return luck(arguments[0], arguments[1]);
    if (arguments.empty() && given_.contains(name)) {
      used_.insert(name);
      return given_.at(name);
    }
    use_settings();
    // A program's `MEAN` must not hide its `mean`, so here the case matters.
    const Setting* setting = arguments.empty() ? setting_named(name) : nullptr;
    if (setting != nullptr && spelling_of(*setting) == name && !settings_.text(*setting).empty())
      return Amount::typed(settings_.text(*setting));
    if (experiment_ == nullptr)
      throw InputError(
          tr("{name} has no value; name the question's experiment, or give it one for each version", quote(name)));
    const bool asks_chance = name == "chance" || name == "at_least" || name == "at_most";
    if (asks_chance && arguments.size() == 1 && is_python()) return chance(name, arguments[0]);

    const Facts known = source_ != nullptr ? source_->facts(settings_) : is_python() ? python_facts() : model_facts();
    if (known.contains(name) && arguments.empty()) return known.at(name);
    std::vector<std::string> names;
    for (const Facts* facts : {&given_, &known}) {
      for (const auto& fact : *facts) names.push_back(fact.first);
    }
    if (is_python()) names.insert(names.end(), {"chance(x)", "at_least(x)", "at_most(x)"});
    throw InputError(tr("{name} has no value here; use a setting's name, {names}", quote(name), or_list(names)));
  }

  std::string filled(std::string_view text) const {
    return fill_placeholders(text, [this](const std::string& name, const std::vector<Amount>& arguments) {
      return look_up(name, arguments);
    });
  }

  /// Notes that the experiment is consulted, and with it the names that set it.
  void use_settings() const {
    for (const auto& [setting, name] : setters_) used_.insert(name);
  }
  bool has_used(const std::string& name) const { return used_.contains(name); }
  const Settings& settings() const { return settings_; }

  std::optional<Tree> own_tree() const {
    return source_ != nullptr ? std::optional(source_->tree(settings_)) : std::nullopt;
  }
  bool is_python() const { return parameters_ != nullptr; }
  python::Experiment program() const {
    const Example* example = find_example(experiment_->name);
    return example != nullptr ? example->program(settings_) : program::read_program(settings_);
  }

 private:
  /// As a placeholder has it: `DICE`, `put_back`.
  static std::string spelling_of(const Setting& setting) {
    std::string name(parameter_name(setting.name).value_or(setting.name));
    std::ranges::replace(name, '-', '_');
    return name;
  }

  /// In any case, since `dice = 3` would otherwise change the question's words and not its answer.
  const Setting* setting_named(std::string name) const {
    if (experiment_ == nullptr) return nullptr;
    std::ranges::replace(name, '-', '_');
    const Setting* found = nullptr;
    for (const Setting* setting : (parameters_ ? parameters_->list() : SettingList{}) + experiment_->settings) {
      if (spelling_of(*setting) == name) return setting;
      // Only its parameters are a program's numbers. Its other settings say what the program is.
      const bool is_number = !is_python() || parameter_name(setting->name);
      if (found == nullptr && is_number && lower(spelling_of(*setting)) == lower(name)) found = setting;
    }
    return found;
  }

  static Amount luck(const Amount& wins, const Amount& games) {
    const auto count = [](const Amount& amount) {
      if (amount.number() < 0 || amount.number() > 1e6 || std::floor(amount.number()) != amount.number())
        throw InputError(tr("luck takes whole numbers up to 1,000,000"));
      return static_cast<std::uint64_t>(amount.number());
    };
    if (count(wins) > count(games)) return Fraction(0);
    if (count(wins) == 0) return Fraction(1);
    return Amount::uncertain(chance_at_evens({count(wins), count(games)}));
  }

  /// A sheet asks about each program many times, so the latest solutions are kept.
  const python::Solution& solution() const {
    constexpr std::size_t most_kept = 200;
    static std::map<std::pair<const Experiment*, Settings::Values>, python::Solution> kept;
    const std::pair key{experiment_, settings_.values()};
    if (kept.size() > most_kept) kept.clear();
    if (!kept.contains(key)) kept[key] = program::solve(program(), 300 * python::millisecond_of_work);
    const python::Solution& found = kept[key];
    if (found.problem) throw InputError(tr("its experiment has no exact answer: {cause}", found.problem->text()));
    if (found.outcomes.empty()) throw InputError(tr("no trial of its experiment counts"));
    return found;
  }

  Amount chance(std::string_view relation, const Amount& wanted) const {
    if (relation == "chance" && !wanted.ties.empty()) return chance(relation, wanted.ties.front());
    const python::Solution& solved = solution();
    const Datum& last = solved.outcomes.back().value;
    if (solved.unresolved > 0 && wanted.value && last.is_number() && *wanted.value > last.real)
      throw InputError(tr("trials that reach {outcome} are too rare to work out", amount_text(wanted)));
    Fraction total;
    bool all_fit = true;
    for (const python::Solution::Outcome& outcome : solved.outcomes) {
      const Amount got = amount_of(outcome.value);
      const bool fits = relation == "at_least"  ? got.number() >= wanted.number()
                        : relation == "at_most" ? got.number() <= wanted.number()
                                                : got.value == wanted.value && (got.value || got.text == wanted.text);
      if (fits) total += outcome.chance;
      all_fit = all_fit && fits;
    }
    // A word that never comes up is far more likely to be misspelt than meant.
    if (total == 0 && !wanted.value) throw InputError(tr("no trial ends in {outcome}", quote(wanted.text)));
    return all_fit ? Fraction(1) : total;
  }

  Facts python_facts() const {
    const python::Solution& solved = solution();
    Facts facts{{"counted", solved.counted}, {"likeliest", likeliest_of(solved)}};
    if (!solved.mean) return facts;
    facts.insert({{"mean", *solved.mean}, {"exact", *solved.mean}, {"sd", Amount::real(*solved.sd())}});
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
  std::map<const Setting*, std::string> setters_;  ///< The names in `with` that set the experiment
  mutable std::set<std::string> used_;             ///< Those in `with` that have been needed
};

constexpr std::size_t most_printed_paths = 12;
constexpr std::size_t most_printed_levels = 3;

[[noreturn]] void refuse_large_tree() {
  throw InputError(tr(
      "its tree is too large for a page, which has room for {draws} and {paths}; give the experiment smaller numbers",
      trn("{count} draw", "{count} draws", most_printed_levels),
      trn("{count} path", "{count} paths", most_printed_paths)));
}

/// `first_inside` as "First inside".
std::string variable_in_words(std::string name) {
  std::ranges::replace(name, '_', ' ');
  return unicode::with_capital(name);
}

bool is_truth_value(const Datum& value) { return value.type == Datum::Type::boolean; }

/// Whether the branch is the Yes of a draw that is true or false. Nothing for any other draw.
std::optional<bool> yes_or_no(const python::Branch& branch) {
  if (branch.values.empty() || !is_truth_value(branch.values.front())) return {};
  return branch.values.front().whole != 0;
}

/// Arranges the draws as a textbook would, and adds a heading for each level. An urn's balls of one colour make one
/// branch, in the place of the first, and Yes comes before No.
void arrange_for_paper(python::Branch& stem, std::size_t level, std::vector<std::string>& headings) {
  if (stem.end != python::Branch::End::draws || level == most_printed_levels) refuse_large_tree();
  if (level == headings.size()) {
    // Translators: the first, second or third random draw of a trial.
    const std::string name = stem.name.empty() ? tr("Draw {number}", level + 1) : variable_in_words(stem.name);
    // Translators: heads a column of Yes and No, as in "Ill?".
    headings.push_back(yes_or_no(stem.branches.front()).has_value() ? tr("{event}?", name) : name);
  }
  for (python::Branch& next : std::exchange(stem.branches, {})) {
    const auto alike = std::ranges::find(stem.branches, next.values, &python::Branch::values);
    if (alike == stem.branches.end()) {
      stem.branches.push_back(std::move(next));
    } else {
      alike->chance += next.chance;
    }
  }
  for (python::Branch& next : stem.branches) {
    next.reach = stem.reach * next.chance;
    if (next.end != python::Branch::End::outcome) arrange_for_paper(next, level + 1, headings);
  }
  std::ranges::stable_partition(stem.branches, [](const python::Branch& next) { return yes_or_no(next) == true; });
}

Tree program_tree(const python::Experiment& program) {
  Tree tree;
  python::Branch root = python::tree(program, 500, 2 * most_printed_paths);
  arrange_for_paper(root, 0, tree.headings);
  const auto finish = [&](Tree::Node& node, const python::Branch& branch, const std::string& /*path*/) {
    if (const auto is_yes = yes_or_no(branch)) node.label = *is_yes ? tr("Yes") : tr("No");
    if (!node.branches.empty() || node.is_left_out) return;
    node.ending.text = branch.outcome.text();
    // True and False would mean nothing to someone who has not read the program.
    if (!is_truth_value(branch.outcome)) tree.ending_heading = tr("Result");
  };
  tree.root = program::node_of(
      root, [](const python::Branch& branch) { return !branch.branches.empty(); }, finish);
  if (std::cmp_greater(paths_from(tree.root), most_printed_paths)) refuse_large_tree();
  if (std::ranges::adjacent_find(tree.headings) == tree.headings.end()) return tree;
  // Translators: tells apart the columns of a tree that have one name, as in "Face (2nd)".
  constexpr std::array<std::string_view, most_printed_levels> ordinals{
      translatable("{heading} (1st)"), translatable("{heading} (2nd)"), translatable("{heading} (3rd)")};
  for (std::size_t level = 0; level < tree.headings.size(); ++level)
    tree.headings[level] = translated(ordinals[level], tree.headings[level]);
  return tree;
}

/// Whether a choice follows from the question's numbers, as `{switch}` and `{2 * N}` do, where `{N}` only repeats one.
bool is_worked_out(std::string choice, const LessonQuestion& question) {
  std::erase(choice, ' ');
  std::vector<std::string> plain{"{{"};
  for (const auto& [name, values] : question.with) plain.insert(plain.end(), {'{' + name + '}', '{' + name + ':'});
  for (const std::string& part : plain) {
    while (choice.find(part) != std::string::npos) choice.erase(choice.find(part), part.size());
  }
  return choice.find('{') != std::string::npos;
}

}  // namespace

std::string filled(std::string_view text, const LessonStep& step, const LessonQuestion* question, int version) {
  std::optional<QuestionVariant> variant;
  return fill_placeholders(text, [&](const std::string& name, const std::vector<Amount>& arguments) {
    return (variant ? *variant : variant.emplace(step, question, version)).look_up(name, arguments);
  });
}

Settings settings_for(const LessonStep& step, const LessonQuestion& question) {
  return question.program.empty() && question.experiment.empty() ? QuestionVariant(step, &question, 0).settings()
                                                                 : step.settings;
}

std::vector<std::string> unused_names(const LessonStep& step, const LessonQuestion& question) {
  if (question.with.empty()) return {};
  const QuestionVariant variant(step, &question, 0);
  for (const std::string& text : question.choices) variant.filled(text);
  variant.filled(question.text);
  variant.filled(question.answer);
  variant.filled(question.number);
  if (question.tree || find_scene(step.scene).role == SceneKind::Role::takes_vote) variant.use_settings();
  std::vector<std::string> unused;
  for (const auto& [name, values] : question.with) {
    if (!variant.has_used(name)) unused.push_back(name);
  }
  return unused;
}

std::optional<int> right_choice(const LessonStep& step, const LessonQuestion& question, int version) {
  if (!question.right) return {};
  int right = *question.right;
  const std::size_t stated = 1 + question.later_rights.size();
  if (const std::size_t place = place_in(stated, question, version); place > 0)
    right = question.later_rights[place - 1];
  if (has_other_numbers(question, version) && stated == 1 && !is_worked_out(question.choices.at(right), question)) {
    throw InputError(
        tr("the numbers differ from version A's, so the right choice may too; say which it is in each, under Sums and "
           "versions or as right = [1, 2]"));
  }
  const QuestionVariant variant(step, &question, version);
  const std::string ticked = variant.filled(question.choices.at(right));
  if (std::ranges::count(question.choices, ticked, [&](const std::string& each) { return variant.filled(each); }) > 1)
    throw InputError(tr("two choices come to {choice}, so both are right; change the numbers", quote(ticked)));
  return right;
}

std::vector<std::pair<std::string, std::string>> experiments_to_ask_about() {
  std::vector<std::pair<std::string, std::string>> all;
  const auto add = [&](std::string_view name, std::string_view label) {
    if (std::ranges::count(all, name, [](const auto& each) { return each.first; }) == 0)
      all.emplace_back(name, translated(label));
  };
  for (const SceneKind& kind : scene_kinds()) {
    if (kind.experiment != nullptr && kind.experiment != &program::experiment())
      add(kind.experiment->name, topic_label(kind));
  }
  for (const Example& example : examples()) add(example.name, example.label);
  return all;
}

std::optional<Amount> right_number(const LessonStep& step, const LessonQuestion& question, int version) {
  if (question.number.empty()) return {};
  const QuestionVariant variant(step, &question, version);
  // A typed number answers the first version's question, and would be wrong for one with other numbers.
  if (question.number.find('{') == std::string::npos && has_other_numbers(question, version))
    throw InputError(tr("the numbers differ from version A's, so the answer may too; write it as a sum in braces"));
  return one_number(question.number, [&](const std::string& name, const std::vector<Amount>& arguments) {
    return variant.look_up(name, arguments);
  });
}

Tree tree_of(const LessonStep& step, const LessonQuestion* question, int version) {
  const QuestionVariant variant(step, question, version);
  auto tree = variant.own_tree();
  if (!tree && !variant.is_python())
    throw InputError(tr("its experiment has no tree; give the question a program in Python"));
  if (!tree) tree = program_tree(variant.program());
  if (question == nullptr || question->headings.empty()) return std::move(*tree);
  if (question->headings.size() != tree->headings.size()) {
    throw InputError(trn("its tree has {count} level, so give one heading",
                         "its tree has {count} levels, so give a heading for each", tree->headings.size()));
  }
  tree->headings = question->headings;
  return std::move(*tree);
}

}  // namespace monty
