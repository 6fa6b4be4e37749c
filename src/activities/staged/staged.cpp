#include "activities/staged/staged.h"

#include <fmt/core.h>

#include <algorithm>

#include "activities/staged/scenes.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty::staged {

Staged::Staged(const Topic& topic, const Settings& settings)
    : Subject(topic.example->program(settings)),
      topic_(topic),
      settings_(settings),
      stage_(topic.stage.make({program(), settings})),
      trials_(program(), read_seed(settings)) {}

Settings Staged::as_code() const { return topic_.example->as_code(topic_.rulebook->essence(settings_)); }

std::string Staged::rules() const { return rules_of(*topic_.example, program()); }

std::string rules_of(const Example& example, const python::Experiment& program) {
  std::vector<std::string> values;
  for (const python::Parameter& parameter : program.parameters())
    values.push_back(fmt::format("{} = {}", parameter.name, program::short_text(parameter.value)));
  const std::string name = translated(example.label);
  return values.empty() ? name : fmt::format("{} · {}", name, join(values, ", "));
}

std::optional<Change> Staged::apply_to_stage(const Move& move) {
  Settings changed = settings_;
  if (!stage_->apply(move, changed)) return {};
  Change change = Change::between(settings_, changed);
  change.needs_new_scene =
      std::ranges::any_of(change.values, [](const auto& value) { return parameter_name(value.first).has_value(); });
  if (!change.values.empty() && !change.needs_new_scene) {
    stage_ = topic_.stage.make({program(), changed});
    settings_ = std::move(changed);
  }
  return change;
}

std::vector<Action> Staged::with_shared_actions(std::vector<Action> actions, const View& view) const {
  for (Action& action : stage_->actions(view)) actions.push_back(std::move(action));
  actions.push_back({program::code_button(view).text, lab_move::open_as_code, "o", true, true});
  return actions;
}

void Staged::work(bool may_solve) {
  trials_.tidy();
  if (may_solve) solve_on();
}

std::optional<int> Staged::right_answer(const View& view) const {
  const python::Solution* exact = answer(view);
  return exact != nullptr ? stage_->right_answer(*exact) : std::nullopt;
}

void Staged::draw_empty_set(Canvas& canvas, Rect area, const View& view) const {
  // The set must not answer a question that is being put, even to a class that has seen the answer.
  View asking = view;
  asking.revealed = false;
  const History none;
  const program::Digest nothing;
  stage_->draw_set(canvas, area,
                   {.view = asking, .trials = trials_, .history = none, .seen = nothing, .is_vote = true});
}

}  // namespace monty::staged
