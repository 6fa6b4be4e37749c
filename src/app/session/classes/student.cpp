#include "app/session/classes/student.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "classroom/hand_in.h"
#include "classroom/tallies/tally_words.h"
#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty {
namespace {

constexpr const char* spells_file = "hand-ins.json";
/// What an earlier Monty made the sitting of the last line from.
constexpr const char* former_sitting_file = "sitting.txt";
constexpr std::size_t most_spells = 40;

std::string games_key(std::size_t index) { return fmt::format("games {}", index); }
std::string began_key(std::size_t index) { return fmt::format("games-began {}", index); }

std::string signer_of(std::string_view name) {
  return fmt::format("{:016x}", Seed::from_text("name " + tallies::letters_of(tallies::folded(name))).key);
}

std::string sitting_of(std::string_view text) { return sitting_from(Seed::from_text(text).independent(0).key); }

std::vector<std::string> moves_in(const std::string& text) {
  return text.empty() ? std::vector<std::string>{} : split(text, ',');
}

/// Whether games that began `now` may be those of an `earlier` line. Games that come ready played, as from the
/// browser's history, do not say when they began.
bool may_go_back_to(const HandedIn& now, const HandedIn& earlier) {
  return now.began == earlier.began || now.began == 0 || (earlier.began == 0 && earlier.noted > now.began);
}

/// Nothing is left where the stage has gone back to before the last line.
std::vector<Tally> unclaimed(const std::vector<Tally>& played, const HandedIn& spell) {
  std::vector<Tally> left = played;
  for (const HandedIn::Share& share : spell.shares) {
    for (std::size_t i = 0; i < std::min(left.size(), share.tallies.size()); ++i) {
      const Tally taken = share.tallies[i];
      if (taken.wins > left[i].wins || taken.games - taken.wins > left[i].games - left[i].wins)
        return std::vector<Tally>(played.size());
      left[i] = {left[i].wins - taken.wins, left[i].games - taken.games};
    }
  }
  return left;
}

}  // namespace

Student::Offer Student::offer(std::string_view signed_as, bool corrects) { return claim(signed_as, corrects).offer; }

std::string Student::hand_in_line(std::string_view signed_as, bool corrects) {
  Claim made = claim(signed_as, corrects);
  if (!made.offer.line) throw InputError(tr("these games were handed in under another name; play your own first"));
  if (made.place) spells_.erase(spells_.begin() + static_cast<std::ptrdiff_t>(*made.place));
  spells_.push_back(std::move(made.spell));
  if (spells_.size() > most_spells) spells_.erase(spells_.begin());
  unused_sitting_.clear();
  store_.save(spells_file, handed_in_text(spells_), {});
  return *made.offer.line;
}

Student::Claim Student::claim(std::string_view signed_as, bool corrects) {
  store_.load(spells_file, [this](std::string_view text) { spells_ = parse_handed_in(text); });
  const auto [table, played] = lab_.scene().played_row().value();
  const std::string rules = table->rules_key(lab_.rules());
  Claim made = spell_on_stage(rules, signed_as);
  const std::vector<Tally> gained = unclaimed(played.tallies, made.spell);

  auto& shares = made.spell.shares;
  auto own = std::ranges::find(shares, signer_of(signed_as), &HandedIn::Share::signer);
  made.offer.could_correct = own == shares.end() && !shares.empty() && !shares.back().signer.empty();
  if (made.offer.could_correct && corrects) --own;
  if (own == shares.end()) own = shares.insert(own, {.sitting = new_sitting(made.spell, rules)});
  std::rotate(own, own + 1, shares.end());
  HandedIn::Share& share = shares.back();
  share.signer = signer_of(signed_as);
  share.tallies.resize(gained.size());
  for (std::size_t i = 0; i < gained.size(); ++i) share.tallies[i] += gained[i];

  const ClassRow row{std::string(signed_as), share.tallies};
  made.offer.leaves_games_out = shares.size() > 1;
  if (games_in(row) > 0) made.offer.line = monty::hand_in_line({row, share.sitting}, *table, rules);
  return made;
}

Student::Claim Student::spell_on_stage(const std::string& rules, std::string_view signed_as) const {
  Recipe recipe = lab_.scene().recipe();
  const HandedIn now{fmt::format("{} {} {}", recipe.scene, recipe.settings.text(setting::seed), rules),
                     recipe.settings.text(setting::play), lab_.began(), microseconds_now()};
  const std::vector<std::string> moves = moves_in(now.moves);
  Claim found{.spell = now};
  std::vector<std::string> common;
  for (std::size_t place = 0; place < spells_.size(); ++place) {
    const HandedIn& earlier = spells_[place];
    // A seed's run is the same however often one student starts it.
    const bool is_own_run =
        moves.empty() && std::ranges::count(earlier.shares, signer_of(signed_as), &HandedIn::Share::signer) > 0;
    if (earlier.game != now.game || !(is_own_run || may_go_back_to(now, earlier))) continue;
    const std::vector<std::string> theirs = moves_in(earlier.moves);
    const auto [mine_from, theirs_from] = std::ranges::mismatch(moves, theirs);
    const bool is_same_spell = mine_from == moves.end() || theirs_from == theirs.end();
    if (mine_from - moves.begin() < std::ssize(common) + (is_same_spell ? 0 : 1)) continue;
    common.assign(moves.begin(), mine_from);
    found = is_same_spell ? Claim{.spell = earlier, .place = place} : Claim{.spell = now};
    if (theirs_from == theirs.end()) found.spell.moves = now.moves;
  }
  if (found.place || common.empty()) return found;
  // Two tabs have played on from the same games, which the other has handed in.
  recipe.settings.set(setting::play, join(common, ","));
  if (const auto before = make_scene(recipe)->played_row()) found.spell.shares.push_back({"", "", before->row.tallies});
  return found;
}

std::string Student::new_sitting(const HandedIn& spell, const std::string& rules) {
  if (unused_sitting_.empty()) unused_sitting_ = sitting_of(fresh_seed() + fresh_seed() + fresh_seed());
  std::string sitting = unused_sitting_;
  if (spell.began == 0 && std::ranges::count(spells_, spell.game, &HandedIn::game) == 0) {
    store_.reload(former_sitting_file, [&](std::string_view text) {
      sitting = sitting_of(fmt::format("{} {} {}", text, lab_.settings().text(setting::seed), rules));
    });
  }
  return sitting;
}

void Student::keep(Settings& session) const {
  std::size_t index = 0;
  for (const Lab::Games& games : lab_.games()) {
    session.set(games_key(index), recipe_text(games.recipe));
    session.set(began_key(index++), std::to_string(games.began));
  }
}

void Student::resume(const Settings& session) {
  const Settings::Values& kept = session.values();
  for (std::size_t index = 0; kept.contains(games_key(index)) && kept.contains(began_key(index)); ++index)
    lab_.restore({parse_recipe(kept.at(games_key(index))), parse_count(kept.at(began_key(index))).value_or(0)});
}

}  // namespace monty
