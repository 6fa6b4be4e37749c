#include "lab/lab.h"

#include <algorithm>
#include <utility>

#include "activities/pool/scene.h"
#include "activities/predict/vote.h"
#include "core/messages.h"
#include "core/text.h"
#include "experiment/program/model.h"
#include "formats/handed_in.h"
#include "lab/changes.h"
#include "stage/code.h"

namespace monty {
namespace {

void copy_setting(const Setting& setting, const Settings& from, Settings& to) {
  from.has(setting) ? to.set(setting, from.text(setting)) : to.erase(setting);
}

/// Parameters go with the rules that bring them.
void copy_rules(const Rulebook& rulebook, const Settings& from, Settings& to) {
  for (const Setting* rule : rulebook.settings) copy_setting(*rule, from, to);
  for (const auto& [key, value] : Settings::Values(to.values())) {
    if (parameter_name(key)) to.erase(key);
  }
  for (const auto& [key, value] : from.values()) {
    if (parameter_name(key)) to.set(key, value);
  }
}

Settings fresh_start(const SceneKind& kind, const Settings& before, const std::optional<std::string>& seed) {
  Settings settings = without_state(kind, before);
  seed ? settings.set(setting::seed, *seed) : settings.erase(setting::seed);
  return settings;
}

/// A change to the settings may have taken some parameters away, or given one a new default, which is then what is
/// wanted.
void drop_lost_parameters(const SceneKind& kind, const Parameters& before, Settings& settings) {
  const auto parameters = kind.parameters(settings);
  const Settings::Values given = settings.values();
  for (const auto& [key, value] : given) {
    if (!parameter_name(key)) continue;
    const Setting* was = find_setting(before.list(), key);
    const Setting* is = find_setting(parameters->list(), key);
    if (is == nullptr || (was != nullptr && was->fallback != is->fallback)) settings.erase(key);
  }
}

Settings rules_in(const SceneKind& kind, const Settings& settings) {
  return kind.rulebook == nullptr ? Settings{} : kind.rulebook->essence(settings);
}

TableKey table_under(const SceneKind& kind, const Settings& settings) {
  return kind.table == nullptr ? TableKey{} : table_key(*kind.table, rules_in(kind, settings));
}

/// A board's choices come from its settings, so only its scene has the ballot.
const Ballot* ballot_of(const SceneKind& kind, const Scene& scene) {
  const auto* vote = dynamic_cast<const Vote*>(&scene);
  return vote != nullptr ? &vote->ballot() : kind.ballot;
}

}  // namespace

Lab::Lab() : Lab({std::string(first_scene().name)}, false) {}

Lab::Lab(Recipe recipe, bool is_figure) {
  for (const SceneKind& kind : scene_kinds()) slots_[&kind].settings = kind.window_defaults;
  open(std::move(recipe), is_figure);
}

void Lab::open(Recipe recipe, bool is_figure) {
  const SceneKind& kind = find_scene(recipe.scene);
  const Settings given = recipe.settings;
  if (!is_figure) recipe.settings = kind.with_window_defaults(given);
  ensure_seed(recipe.settings);
  recipe = checked(kind, std::move(recipe));
  const View look = read_view(given);
  for (const Setting* setting : view_settings()) recipe.settings.erase(*setting);
  const bool brings_table = kind.table != nullptr && (is_figure || !recipe.class_rows.empty());
  if (kind.table != nullptr && !brings_table)
    recipe.class_rows = classroom_.tables().of(table_under(kind, recipe.settings)).reading.rows;
  Slot built = slot_for(kind, recipe);
  const Ballot* asked = ballot_of(kind, *built.scene);
  const Hands hands = asked != nullptr ? asked->read(given) : look.votes;

  if (!is_figure && (given.has(setting::seed) || typed_seed_)) {
    typed_seed_ = given.has(setting::seed) ? std::optional(given.text(setting::seed)) : std::nullopt;
    for (auto& [other, slot] : slots_) slot.scene.reset();
  }
  if (brings_table) {
    classroom_.tables().edit(built.table, [&](ClassSheet& sheet) { sheet.replace(recipe.class_rows); });
    built.table_revision = classroom_.tables().of(built.table).revision;
  }
  install(kind, std::move(built));
  if (is_figure || !hands.counts.empty()) bring_vote(hands);
  reveal(is_figure && look.revealed);
  view_.title = look.title;
  view_.bare = look.bare;
  view_.part = look.part;
  if (is_figure) view_.votes = hands;
  theme_was_given_ = is_figure || given.has(setting::theme);
  if (theme_was_given_) view_.theme = look.theme;
  if (given.has(setting::size)) figure_size_ = given.text(setting::size);
  if (recipe.origin.is_stale) apply("finish");
}

void Lab::apply(const Move& move) {
  if (const auto name = move.argument(lab_move::go)) {
    go(find_scene(*name));
  } else if (move == lab_move::reveal || move == lab_move::hide) {
    reveal(move == lab_move::reveal);
  } else if (move == lab_move::reset) {
    restart(typed_seed_);
  } else if (move == lab_move::replay || move == lab_move::another) {
    const std::uint64_t run_began = began();
    restart(move == lab_move::replay ? std::optional(settings().text(setting::seed)) : std::nullopt);
    if (!kind_->run) return;
    slots_[kind_].began = run_began;
    apply("run");
  } else if (move == lab_move::faster || move == lab_move::slower) {
    view_.speed = std::clamp(view_.speed.value_or(0.25) + (move == lab_move::faster ? 0.125 : -0.125), 0.0, 1.0);
  } else if (const auto hands = votes_after(move)) {
    vote(*hands);
    // The scene that takes the vote must know that a number is being typed.
    if (dynamic_cast<const Vote*>(&scene()) != nullptr) scene_of(*kind_).apply(move);
  } else if (const auto* coded = dynamic_cast<const program::HasCode*>(&scene());
             coded && move == lab_move::open_as_code) {
    const Settings code = coded->as_code();
    go(find_scene(program::editing_scene));
    use_rules(code);
  } else {
    apply_to_scene(move);
  }
}

void Lab::apply_to_scene(const Move& move) {
  scene_of(*kind_);
  Slot& slot = slots_[kind_];
  const Change change = apply_move(*kind_, slot.scene, move);
  if (change.values.empty()) return;
  change.apply_to(slot.settings);
  if (change.needs_new_scene) install(*kind_, std::move(slot));
}

std::vector<Action> Lab::actions() const {
  std::vector<Action> all = scene().actions(view_);
  const Scene::RunState run = scene().run_state();
  if (run == Scene::RunState::finished) all.insert(all.begin(), {tr("Run"), lab_move::replay, "space", true, true});
  if (run != Scene::RunState::none) {
    all.insert(all.end(), {{tr("Replay"), lab_move::replay, "home", true, true},
                           {tr("Reset"), lab_move::reset, "backspace", true, true},
                           {tr("Faster"), lab_move::faster, "up"},
                           {tr("Slower"), lab_move::slower, "down"}});
  } else if (kind_->is_played() && std::ranges::count(all, lab_move::reset, &Action::move) == 0) {
    all.push_back({tr("Start over"), lab_move::reset, "backspace", true, true});
  }
  return all;
}

std::optional<std::string> Lab::move_for_key(std::string_view key) const {
  for (const Action& action : actions()) {
    if (action.enabled && std::ranges::count(split(action.keys, ','), key) > 0) return action.move;
  }
  return {};
}

void Lab::change(const Setting& setting, const std::string& text) {
  const Settings before = without_state(*kind_, scene().recipe().settings);
  Settings changed = before;
  text.empty() ? changed.erase(setting) : changed.set(setting, text);
  changed.make_canonical(setting);
  if (kind_->is_rule(setting) || (kind_->rulebook != nullptr && parameter_name(setting.name)))
    kind_->rulebook->mend(changed, setting);
  const bool is_seed = &setting == &setting::seed;
  drop_lost_parameters(*kind_, *parameters(), changed);

  Change change = Change::between(before, changed);
  // Giving a setting the value that it has still starts afresh.
  if (change.values.empty())
    change.values[std::string(setting.name)] =
        changed.has(setting) ? std::optional(changed.text(setting)) : std::nullopt;
  Recipe next = changed_recipe(*kind_, scene(), change);
  Slot built = build(*kind_, std::move(next.settings), std::move(next.history));
  // A seed's run has the same trials however many are asked for.
  if (kind_->run) built.began = began();
  install(*kind_, std::move(built));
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
    copy_rules(*kind->rulebook, wanted, settings);
    shelved_[{kind, before.values()}] = std::move(slot);
    auto shelved = shelved_.extract({kind, wanted.values()});
    slot = shelved ? std::move(shelved.mapped()) : Slot{settings};
  }
  go(*kind_);
}

Settings Lab::rules() const { return rules_in(*kind_, settings()); }

std::vector<Complaint> Lab::warnings() const { return monty::warnings(all_settings(*kind_), settings()); }

void Lab::forget(const std::function<bool(const SceneKind&)>& test) {
  shelved_.clear();
  for (auto& [kind, slot] : slots_) {
    if (test(*kind)) slot.scene.reset();
  }
  scene_of(*kind_);
}

void Lab::set_lesson_scene(const SceneKind* kind) {
  lesson_scene_ = kind;
  view_.in_lesson = kind_ == lesson_scene_;
}

void Lab::set_board_vote(board::VoteIds ids) {
  if (ballot() == nullptr || ballot()->answers.size() != ids.choices.size()) return;
  slots_[kind_].vote_ids = std::move(ids);
  show_class_vote();
}

void Lab::bring_vote(const Hands& hands) {
  if (ballot() == nullptr) return;
  // A board that has just been opened belongs to no lesson, so the class has nothing there to lose.
  const Hands own = kind_->ballot != nullptr ? vote_place().hands(classroom_) : Hands{};
  if (own.total() > 0 && own != hands) brought_vote_ = hands;
  if (brought_vote_ || !hands.counts.empty()) vote(hands);
}

void Lab::show_class_vote() {
  brought_vote_.reset();
  show_classroom();
}

void Lab::release_topic_votes() {
  const auto release = [](const SceneKind* kind, Slot& slot) {
    if (kind->ballot != nullptr) slot.vote_ids = {};
  };
  for (auto& [kind, slot] : slots_) release(kind, slot);
  for (auto& [place, slot] : shelved_) release(place.first, slot);
  show_classroom();
}

void Lab::show_classroom() {
  scene_of(*kind_);
  // A board that no lesson has claimed gets ids of its own, and starts with the hands in its settings.
  if (board::VoteIds& ids = slots_[kind_].vote_ids;
      kind_->ballot == nullptr && ballot() != nullptr && ids.choices.empty()) {
    ids = {"", std::string(kind_->name), board::ids_by_place(ballot()->answers.size())};
    vote_place().set_hands(classroom_, ballot()->read(settings()));
  }
  view_.votes = brought_vote_.value_or(ballot() != nullptr ? vote_place().hands(classroom_) : Hands{});
}

TableKey Lab::table_of(const SceneKind& kind) const {
  const Slot& slot = slots_.at(&kind);
  return slot.scene ? slot.table : table_under(kind, slot.settings);
}

std::vector<Lab::Games> Lab::games() const {
  std::vector<Games> all;
  const auto add = [&](const SceneKind& kind, const Slot& slot) {
    // The editor keeps a user's program, which may no longer be the one that was played.
    if (!slot.scene || kind.takes(program::setting::source)) return;
    if (slot.scene->played_row() || (kind.is_played() && slot.scene->recipe().settings.has(setting::play)))
      all.push_back({slot.scene->recipe(), slot.began});
  };
  for (const auto& [place, slot] : shelved_) add(*place.first, slot);
  for (const auto& [kind, slot] : slots_) add(*kind, slot);
  return all;
}

void Lab::restore(const Games& games) {
  const SceneKind& kind = find_scene(games.recipe.scene);
  Slot slot = slot_for(kind, games.recipe);
  slot.began = games.began;
  const Settings its_rules = rules_in(kind, slot.settings);
  if (kind.rulebook == kind_->rulebook && its_rules != rules()) {
    shelved_[{&kind, its_rules.values()}] = std::move(slot);
  } else if (&kind == kind_) {
    slots_[kind_].began = games.began;
  } else {
    std::swap(slot, slots_[&kind]);
    if (const Settings before = rules_in(kind, slot.settings); slot.scene && before != its_rules)
      shelved_[{&kind, before.values()}] = std::move(slot);
    if (kind.rulebook != kind_->rulebook) share_rules(kind);
  }
}

void Lab::prefer_theme(const Theme& theme) {
  if (!theme_was_given_) view_.theme = &theme;
}

Recipe Lab::recipe() const {
  Recipe recipe = scene().recipe();
  recipe.settings.erase(setting::threads);
  write_view(view_, recipe.settings);
  if (const Ballot* asked = ballot()) {
    recipe.settings.erase(setting::votes);
    has_votes(view_) ? recipe.settings.set(*asked->stored_as, view_.votes.text())
                     : recipe.settings.erase(*asked->stored_as);
  }
  if (figure_size_) recipe.settings.set(setting::size, *figure_size_);
  return recipe;
}

bool Lab::is_behind(const Slot& slot) const {
  return slot.table.kind != nullptr && slot.table_revision != classroom_.tables().of(slot.table).revision;
}

Lab::Slot Lab::slot_for(const SceneKind& kind, const Recipe& recipe) const {
  Slot slot{recipe.settings, make_scene(kind, recipe), kind.parameters(recipe.settings)};
  slot.began = slot.scene->played_row() ? 0 : microseconds_now();
  slot.table = table_under(kind, recipe.settings);
  if (kind.table != nullptr) slot.table_revision = classroom_.tables().of(slot.table).revision;
  return slot;
}

Lab::Slot Lab::build(const SceneKind& kind, Settings settings, std::optional<History> history) const {
  ensure_seed(settings);
  Recipe recipe{std::string(kind.name), with_starting_rules(kind, std::move(settings)), std::move(history)};
  if (kind.table != nullptr)
    recipe.class_rows = classroom_.tables().of(table_under(kind, recipe.settings)).reading.rows;
  return slot_for(kind, recipe);
}

Scene& Lab::scene_of(const SceneKind& kind) {
  Slot& slot = slots_[&kind];
  if (slot.scene && !is_behind(slot)) return *slot.scene;
  const Slot before = std::exchange(slot, build(kind, fresh_start(kind, slot.settings, typed_seed_)));
  if (before.scene) carry_pool_over(*before.scene, *slot.scene);
  return *slot.scene;
}

void Lab::pause() {
  if (kind_ != nullptr && kind_->run && slots_[kind_].scene) slots_[kind_].scene->apply("pause");
}

void Lab::go(const SceneKind& kind) {
  if (&kind != kind_) pause();
  kind_ = &kind;
  show_class_vote();
  view_.revealed = revealed_.contains(kind.secret);
  view_.in_lesson = &kind == lesson_scene_;
  // An author's title and framing belong to the one figure that they came with.
  view_.title.reset();
  view_.bare = false;
  view_.part = Part::whole;
  figure_size_.reset();
}

void Lab::go_to_first(const std::function<bool(const SceneKind&)>& test) {
  if (!test(*kind_)) go(*std::ranges::find_if(scene_kinds(), test));
}

void Lab::reveal(bool shown) {
  shown ? void(revealed_.insert(kind_->secret)) : void(revealed_.erase(kind_->secret));
  view_.revealed = shown;
}

void Lab::hide_answers() {
  revealed_.clear();
  view_.revealed = false;
}

void Lab::restart(const std::optional<std::string>& seed) {
  install(*kind_, build(*kind_, fresh_start(*kind_, scene().recipe().settings, seed)));
  if (scene().secret_is_drawn()) reveal(false);
}

const Ballot* Lab::ballot() const { return ballot_of(*kind_, scene()); }

std::optional<Hands> Lab::votes_after(const Move& move) const {
  const Ballot* asked = ballot();
  if (asked == nullptr) return {};
  if (const auto counts = move.argument(lab_move::votes))
    return asked->read({{std::string(asked->stored_as->name), std::string(*counts)}});
  const auto answer = move.number(lab_move::hand);
  if (!answer || *answer >= asked->answers.size()) return {};
  return asked->with_count(view_.votes, static_cast<int>(*answer), view_.votes[*answer] + 1);
}

void Lab::vote(const Hands& hands) {
  if (brought_vote_) {
    brought_vote_ = hands;
  } else {
    vote_place().set_hands(classroom_, hands);
  }
  show_classroom();
}

void Lab::install(const SceneKind& kind, Slot built) {
  slots_[&kind] = std::move(built);
  share_rules(kind);
  go(kind);
}

void Lab::share_rules(const SceneKind& kind) {
  for (auto& [other, slot] : slots_) {
    if (kind.rulebook == nullptr || other == &kind || other->rulebook != kind.rulebook) continue;
    const Settings before = slot.settings;
    copy_rules(*kind.rulebook, slots_[&kind].settings, slot.settings);
    if (slot.settings != before) slot.scene.reset();
  }
}

}  // namespace monty
