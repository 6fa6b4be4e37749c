#include "scenes/lab.h"

#include "core/error.h"
#include "core/text.h"
#include "scenes/lesson.h"

namespace monty {
namespace {

void copy_setting(const Setting& setting, const Settings& from, Settings& to) {
  from.has(setting) ? to.set(setting, from.text(setting)) : to.erase(setting);
}

Settings without_state(const SceneKind& kind, Settings settings) {
  for (const Setting* setting : kind.state) settings.erase(*setting);
  return settings;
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
  const bool has_place = std::ranges::any_of(kind.place, [&](const Setting* setting) { return given.has(*setting); });
  if (!is_figure && !has_place) {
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
  if (is_figure) view_.votes = look.votes;
  if (is_figure || given.has(setting::theme)) view_.theme = look.theme;
  if (given.has(setting::size)) figure_size_ = given.text(setting::size);
}

void Lab::apply(std::string_view move) {
  if (const auto name = argument(move, "go")) {
    go(find_scene(*name));
  } else if (move == "reveal" || move == "hide") {
    reveal(move == "reveal");
  } else if (move == "reset") {
    restart(typed_seed_.value_or(fresh_seed()));
  } else if (move == "replay" || move == "another") {
    restart(move == "replay" ? settings().text(setting::seed) : fresh_seed());
    if (kind_->run) apply("run");
  } else if (move == "faster" || move == "slower") {
    view_.speed = std::clamp(view_.speed.value_or(0.25) + (move == "faster" ? 0.125 : -0.125), 0.0, 1.0);
  } else if (const auto votes = argument(move, "votes")) {
    view_.votes = votes_[rules().values()] = read_view({{std::string(setting::votes.name), std::string(*votes)}}).votes;
  } else if (const auto way = argument(move, "lesson")) {
    step_lesson(way == "back" ? -1 : 1);
  } else {
    scene_of(*kind_).apply(move);
    if (is_on_lesson()) lesson_step_ = lesson_step_after(*lesson_step_, move);
  }
}

std::optional<std::string> Lab::move_for_key(std::string_view key) const {
  for (const Action& action : scene().actions(view_)) {
    if (action.enabled && std::ranges::count(split(action.keys, ','), key) > 0) return action.move;
  }
  return {};
}

void Lab::change(const Setting& setting, const std::string& text) {
  Settings changed = without_state(*kind_, scene().recipe().settings);
  text.empty() ? changed.erase(setting) : changed.set(setting, text);
  changed.check(setting);
  if (kind_->is_rule(setting)) kind_->rulebook->mend(changed, setting);
  const bool is_seed = &setting == &setting::seed;
  if (is_seed && text.empty()) changed.set(setting, fresh_seed());

  // A run that is only made longer carries on from where it is.
  auto history = scene().recipe().history;
  if (setting.name != "trials" || !history || latest(*history).trials > changed.count(setting)) history.reset();
  rebuild(*kind_, changed, history);
  if (is_seed) typed_seed_ = text.empty() ? std::nullopt : std::optional(text);
}

bool Lab::is_relevant(const Setting& setting) const {
  if (&setting == &setting::seed) return kind_->is_played() || kind_->run;
  return !kind_->is_rule(setting) || kind_->rulebook->matters(setting, *kind_, settings());
}

void Lab::use_rules(const Settings& wanted) {
  const Settings before = rules();
  if (kind_->rulebook == nullptr || before == wanted) return;
  pause();
  constexpr std::size_t most_shelved = 40;
  if (shelved_.size() > most_shelved) shelved_.clear();
  for (auto& [kind, slot] : slots_) {
    if (kind->rulebook != kind_->rulebook) continue;
    Settings settings = slot.settings;
    for (const Setting* rule : kind->rulebook->settings) copy_setting(*rule, wanted, settings);
    shelved_[{kind, before.values()}] = std::move(slot);
    auto shelved = shelved_.extract({kind, wanted.values()});
    slot = shelved ? std::move(shelved.mapped()) : Slot{settings};
  }
  go(*kind_);
}

Settings Lab::rules() const { return kind_->rulebook == nullptr ? Settings{} : kind_->rulebook->essence(settings()); }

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

std::unique_ptr<Scene> Lab::build(const SceneKind& kind, const Settings& settings,
                                  std::optional<History> history) const {
  return make_scene(
      {std::string(kind.name), settings, std::move(history), kind.has_table ? groups_ : std::vector<Group>{}});
}

Scene& Lab::scene_of(const SceneKind& kind) {
  Slot& slot = slots_[&kind];
  if (!slot.scene) {
    slot.settings = without_state(kind, slot.settings);
    slot.settings.set(setting::seed, typed_seed_.value_or(fresh_seed()));
    slot.scene = build(kind, slot.settings, {});
  }
  return *slot.scene;
}

void Lab::pause() {
  if (kind_->run && slots_[kind_].scene) slots_[kind_].scene->apply("pause");
}

void Lab::go(const SceneKind& kind) {
  if (&kind != kind_) pause();
  kind_ = &kind;
  scene_of(kind);
  view_.revealed = revealed_.contains(kind.secret);
  const auto votes = votes_.find(rules().values());
  view_.votes = kind.shows_votes && votes != votes_.end() ? votes->second : Votes{};
  // An author's title and framing belong to the one figure that they came with.
  view_.title.reset();
  view_.bare = false;
  view_.part = Part::whole;
  figure_size_.reset();
}

void Lab::reveal(bool shown) {
  shown ? void(revealed_.insert(kind_->secret)) : void(revealed_.erase(kind_->secret));
  view_.revealed = shown;
}

void Lab::restart(const std::string& seed) {
  Settings fresh = without_state(*kind_, scene().recipe().settings);
  fresh.set(setting::seed, seed);
  rebuild(*kind_, fresh);
  if (kind_->secret_is_drawn) reveal(false);
}

bool Lab::is_on_lesson() const {
  return lesson_step_ && lesson()[*lesson_step_].scene == kind_->name && lesson()[*lesson_step_].rules == rules();
}

void Lab::step_lesson(int direction) {
  if (const auto move = scene().unfinished_move(); move && direction > 0 && is_on_lesson()) {
    return scene_of(*kind_).apply(*move);
  }
  // A lesson starts clean, whatever was tried out before it.
  if (!lesson_step_) {
    shelved_.clear();
    for (auto& [kind, slot] : slots_) {
      if (std::ranges::count(lesson(), kind->name, &LessonStep::scene) > 0) slot.scene.reset();
    }
  }
  const int last = static_cast<int>(lesson().size()) - 1;
  lesson_step_ = lesson_step_ ? std::clamp(*lesson_step_ + direction, 0, last) : 0;
  const LessonStep& step = lesson()[*lesson_step_];
  go(find_scene(step.scene));
  use_rules(step.rules);
  reveal(step.revealed);
  if (!step.move.empty()) scene_of(*kind_).apply(step.move);
}

void Lab::rebuild(const SceneKind& kind, Settings settings, std::optional<History> history) {
  auto scene = build(kind, settings, std::move(history));
  slots_[&kind] = {std::move(settings), std::move(scene)};
  for (auto& [other, slot] : slots_) {
    if (kind.rulebook == nullptr || other->rulebook != kind.rulebook) continue;
    const Settings before = slot.settings;
    for (const Setting* rule : kind.rulebook->settings) copy_setting(*rule, slots_[&kind].settings, slot.settings);
    if (slot.settings != before) slot.scene.reset();
  }
  go(kind);
}

}  // namespace monty
