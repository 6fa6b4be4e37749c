#include "scenes/lab.h"

#include "core/error.h"
#include "core/text.h"
#include "experiments/doors/rules.h"
#include "scenes/lesson.h"
#include "scenes/run_scene.h"

namespace monty {
namespace {

bool takes(const SceneKind& kind, const Setting& setting) { return std::ranges::count(kind.settings, &setting) > 0; }

void copy_setting(const Setting& setting, const Settings& from, Settings& to) {
  from.has(setting) ? to.set(setting, from.text(setting)) : to.erase(setting);
}

/// Moves, and the staging that they were made under, do not outlive a change of rules or seed.
void forget_moves(Settings& settings) {
  for (const Setting* played :
       {&setting::play, &setting::close_up, &doors::setting::car, &doors::setting::host_opens}) {
    settings.erase(*played);
  }
}

}  // namespace

Lab::Lab() : kind_(&scene_kinds().front()) {
  for (const SceneKind& kind : scene_kinds()) slots_[&kind].settings = kind.window_defaults;
  go(*kind_);
}

void Lab::open(Recipe recipe, bool is_figure) {
  const SceneKind& kind = find_scene(recipe.scene);
  const Settings given = recipe.settings;
  const View look = read_view(given);
  if (!is_figure && !given.has(setting::step(1))) {
    for (const auto& [name, value] : kind.window_defaults.values()) {
      if (!given.values().contains(name)) recipe.settings.set(name, value);
    }
  }
  if (!given.has(setting::seed)) recipe.settings.set(setting::seed, fresh_seed());
  make_scene(recipe);

  if (!is_figure && given.has(setting::seed)) {
    typed_seed_ = given.text(setting::seed);
    for (auto& [other, slot] : slots_) slot.scene.reset();
  }
  if (kind.has_table && (is_figure || !recipe.groups.empty())) groups_ = recipe.groups;
  for (const Setting* setting : view_settings()) recipe.settings.erase(*setting);
  rebuild(kind, recipe.settings, recipe.history);
  if (given.has(setting::votes)) votes_[rules().values()] = look.votes;
  go(kind);
  reveal(is_figure && look.revealed);
  view_.title = look.title;
  view_.bare = look.bare;
  view_.part = look.part;
  if (is_figure || given.has(setting::theme)) view_.theme = look.theme;
  if (given.has(setting::size)) figure_size_ = given.text(setting::size);
}

void Lab::apply(std::string_view move) {
  if (const auto name = argument(move, "go")) {
    go(find_scene(*name));
  } else if (move == "reveal" || move == "hide") {
    reveal(move == "reveal");
  } else if (move == "reset" || move == "rerun" || move == "replay") {
    reset(move == "replay");
    if (move != "reset" && kind_->run) apply("run");
  } else if (move == "faster" || move == "slower") {
    nudge_speed(move == "faster" ? 0.125 : -0.125);
  } else if (const auto votes = argument(move, "votes")) {
    view_.votes = votes_[rules().values()] = read_view({{std::string(setting::votes.name), std::string(*votes)}}).votes;
  } else if (const auto way = argument(move, "lesson")) {
    step_lesson(way == "back" ? -1 : 1);
  } else {
    scene_of(*kind_).apply(move);
  }
}

std::optional<std::string> Lab::move_for_key(std::string_view key) const {
  for (const Action& action : scene().actions(view_)) {
    if (action.enabled && std::ranges::count(split(action.keys, ','), key) > 0) return action.move;
  }
  return {};
}

void Lab::change(const Setting& setting, const std::string& text) {
  Settings changed = fresh_settings();
  text.empty() ? changed.erase(setting) : changed.set(setting, text);
  changed.check(setting);
  if (std::ranges::count(doors::rule_settings(), &setting) > 0) doors::mend_rules(changed, setting);
  const bool is_seed = &setting == &setting::seed;
  if (is_seed && text.empty()) changed.set(setting, fresh_seed());

  // A run that is only made longer carries on from where it is.
  auto history = scene().recipe().history;
  if (setting.name != "trials" || !history || latest(*history).trials > changed.count(setting)) history.reset();
  rebuild(*kind_, changed, history);
  if (is_seed) typed_seed_ = text.empty() ? std::nullopt : std::optional(text);
  go(*kind_);
}

bool Lab::is_relevant(const Setting& setting) const {
  namespace rule = doors::setting;
  if (&setting == &rule::bias) return settings().choice(rule::host) == static_cast<int>(doors::Host::biased);
  const bool is_played = std::ranges::count(kind_->state, &setting::play) > 0;
  if (&setting == &setting::seed) return is_played || kind_->run;
  if (&setting == &rule::pick) return !is_played;
  if (&setting == &rule::switch_chance) {
    return takes(*kind_, rule::strategies) &&
           std::ranges::count(doors::read_strategies(settings()), doors::Strategy::random) > 0;
  }
  return true;
}

void Lab::use_rules(const Settings& wanted) {
  if (!takes(*kind_, doors::setting::doors) || rules() == wanted) return;
  Settings changed = fresh_settings();
  for (const Setting* rule : doors::rule_settings()) copy_setting(*rule, wanted, changed);
  rebuild(*kind_, changed);
  go(*kind_);
}

Settings Lab::rules() const {
  Settings rules;
  for (const Setting* rule : doors::rule_settings()) {
    if (settings().text(*rule) != rule->fallback) copy_setting(*rule, settings(), rules);
  }
  return rules;
}

void Lab::set_groups(std::vector<Group> groups) {
  groups_ = std::move(groups);
  for (auto& [kind, slot] : slots_) {
    if (kind->has_table) slot.scene.reset();
  }
  scene_of(*kind_);
}

Recipe Lab::recipe() const {
  Recipe recipe = scene().recipe();
  recipe.settings.erase(setting::threads);
  write_view(view_, recipe.settings);
  if (figure_size_) recipe.settings.set(setting::size, *figure_size_);
  return recipe;
}

Scene& Lab::scene_of(const SceneKind& kind) {
  Slot& slot = slots_[&kind];
  if (!slot.scene) {
    forget_moves(slot.settings);
    slot.settings.set(setting::seed, typed_seed_.value_or(fresh_seed()));
    slot.scene =
        make_scene({std::string(kind.name), slot.settings, {}, kind.has_table ? groups_ : std::vector<Group>{}});
  }
  return *slot.scene;
}

void Lab::go(const SceneKind& kind) {
  if (&kind != kind_ && kind_->run && slots_[kind_].scene) slots_[kind_].scene->apply("pause");
  kind_ = &kind;
  scene_of(kind);
  view_.revealed = revealed_.contains(kind.secret);
  const auto votes = votes_.find(rules().values());
  view_.votes = kind.secret == "doors" && votes != votes_.end() ? votes->second : Votes{};
  // An author's title and framing belong to the one figure that they came with.
  view_.title.reset();
  view_.bare = false;
  view_.part = Part::whole;
}

void Lab::reveal(bool shown) {
  shown ? void(revealed_.insert(kind_->secret)) : void(revealed_.erase(kind_->secret));
  view_.revealed = shown;
}

void Lab::reset(bool keep_seed) {
  Settings fresh = fresh_settings();
  if (!keep_seed) fresh.set(setting::seed, typed_seed_.value_or(fresh_seed()));
  rebuild(*kind_, fresh);
  if (kind_->secret_is_drawn) reveal(false);
  go(*kind_);
}

void Lab::step_lesson(int direction) {
  const int last = static_cast<int>(lesson().size()) - 1;
  lesson_step_ = lesson_step_ ? std::clamp(*lesson_step_ + direction, 0, last) : 0;
  const LessonStep& step = lesson()[*lesson_step_];
  go(find_scene(step.scene));
  use_rules(step.rules);
  reveal(step.revealed);
  if (!step.move.empty()) apply(step.move);
}

void Lab::nudge_speed(double by) { view_.speed = std::clamp(view_.speed.value_or(0.25) + by, 0.0, 1.0); }

Settings Lab::fresh_settings() const {
  Settings fresh = scene().recipe().settings;
  forget_moves(fresh);
  return fresh;
}

void Lab::rebuild(const SceneKind& kind, Settings settings, std::optional<History> history) {
  auto scene = make_scene(
      {std::string(kind.name), settings, std::move(history), kind.has_table ? groups_ : std::vector<Group>{}});
  slots_[&kind] = {std::move(settings), std::move(scene)};
  share_settings(kind);
  if (&kind != kind_) go(kind);
}

void Lab::share_settings(const SceneKind& from) {
  const Settings& source = slots_[&from].settings;
  for (auto& [kind, slot] : slots_) {
    const Settings before = slot.settings;
    for (const Setting* setting : from.settings) {
      if (takes(*kind, *setting)) copy_setting(*setting, source, slot.settings);
    }
    if (slot.settings != before) slot.scene.reset();
  }
}

}  // namespace monty
