#include "homework/program_bugs.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/messages.h"
#include "core/text.h"
#include "homework/program_edits.h"

namespace monty::python {
namespace {

/// Students name their variables well enough to tell which door is which. The first role that fits is taken.
enum Role : std::uint8_t { last, opened, car, pick, roles };
constexpr std::array<std::string_view, roles> role_words{
    "new final switch second other remain", "open host reveal show monty goat elim", "car prize win correct",
    "pick choice choos chose guess player select contestant user first initial"};

struct Game {
  std::array<std::optional<Datum>, roles> doors;
  bool won = false;
  std::string text;

  bool same(Role a, Role b) const { return doors[a] && doors[b] && *doors[a] == *doors[b]; }
  bool differ(Role a, Role b) const { return doors[a] && doors[b] && *doors[a] != *doors[b]; }
};

bool could_be_door(const Datum& value) {
  return value.type == Datum::Type::whole ||
         (value.type == Datum::Type::string && !mentions(value.string, "goat car win los"));
}

Game game_of(const Replay& replay, bool won) {
  Game game{{}, won};
  std::vector<std::string> pieces;
  const auto note = [&](const std::string& name, const Datum& value) {
    const std::string piece = fmt::format("{} = {}", name, value.repr());
    if (piece.size() < 60 && pieces.size() < 10 && std::ranges::count(pieces, piece) == 0) pieces.push_back(piece);
  };
  for (const Variable& variable : replay.variables) {
    if (variable.name.starts_with('_') || variable.name.starts_with('(')) continue;
    const auto role = static_cast<std::size_t>(
        std::ranges::find_if(role_words, [&](std::string_view words) { return mentions(variable.name, words); }) -
        role_words.begin());
    // The first pick is often overwritten by the switch.
    const auto first =
        std::ranges::find_if(replay.draws, [&](const Draw& draw) { return draw.direct && draw.name == variable.name; });
    if (role == pick && first != replay.draws.end() && could_be_door(first->value) && !game.doors[pick]) {
      game.doors[pick] = first->value;
      note(variable.name, first->value);
      if (first->value != variable.value && !game.doors[last]) game.doors[last] = variable.value;
    } else if (role < roles && could_be_door(variable.value) && !game.doors[role]) {
      game.doors[role] = variable.value;
    }
    note(variable.name, variable.value);
  }
  const std::string story = pieces.empty() ? replay.draws_text() : join(pieces, ", ");
  if (story.empty()) {
    game.text = won ? tr("nothing was drawn, and the player won") : tr("nothing was drawn, and the player lost");
  } else {
    // Translators: {variables} is a list such as "car = 2, pick = 1".
    game.text = won ? tr("{variables}, and the player won", story) : tr("{variables}, and the player lost", story);
  }
  return game;
}

std::string listed_doors(const std::set<Datum>& doors) {
  std::vector<std::string> names;
  names.reserve(doors.size());
  for (const Datum& door : doors) names.push_back(door.repr());
  return names.size() > 6 ? trn("{count} door", "{count} doors", names.size()) : or_list(names);
}

std::string guess_from(const Fraction& chance, bool switches) {
  if (chance == 0 || chance == 1)
    return tr(
        "every game ends alike. Check that both sides of the last comparison are doors, and that each result has "
        "return before it.");
  if (chance == Fraction(switches ? 1 : 2, 3)) {
    return switches ? tr("the player does not really switch, the host can open the car's door, or the result is the "
                         "wrong way round.")
                    : tr("the player switches, or the result is the wrong way round.");
  }
  if (chance == Fraction(1, 2)) return tr("the last door is drawn at random from two, or there are only two doors.");
  if (chance.denominator() == 4) return tr("there are four doors. randint includes both its ends.");
  return tr("either the doors are not all equally likely, or the host or the switch breaks the rules.");
}

}  // namespace

Diagnosis diagnose(const Experiment& game, bool switches, const Fraction& chance,
                   const std::function<bool(const Datum&)>& won) {
  std::vector<Game> games;
  std::array<std::set<Datum>, roles> seen;
  for (std::uint64_t trial = 0; trial < 100; ++trial) {
    Replayer replayer(game, Seed{1}, trial);
    if (!replayer.advance(millisecond_of_work)) continue;
    games.push_back(game_of(replayer.replay(), won(replayer.replay().outcome)));
    for (const Role role : {car, pick}) {
      if (games.back().doors[role]) seen[role].insert(*games.back().doors[role]);
    }
  }
  Diagnosis found;
  const auto blame = [&](const std::string& bug, const std::function<bool(const Game&)>& shows) {
    const auto one = std::ranges::find_if(games, shows);
    if (found.bug.empty() && one != games.end()) found = {bug, one->text};
  };
  const std::string ends = tr("randint includes both its ends, while randrange and range stop short of the second.");
  if (seen[car].size() > 1 && seen[pick].size() > 1 && seen[car] != seen[pick]) {
    // Translators: each is a list such as "1, 2 or 3", or a count such as "7 doors".
    blame(sentences({tr("the car is behind {car_doors}, but the player picks {picked_doors}.", listed_doors(seen[car]),
                        listed_doors(seen[pick])),
                     ends}),
          [&](const Game& one) {
            return one.doors[car] && one.doors[pick] &&
                   !(seen[pick].contains(*one.doors[car]) && seen[car].contains(*one.doors[pick]));
          });
  }
  if (seen[car].size() > 1 && seen[car].size() != 3) {
    blame(sentences({tr("the car is behind {car_doors}, but there are three doors.", listed_doors(seen[car])), ends}),
          [&](const Game& one) { return one.doors[car] == *seen[car].rbegin(); });
  }
  if (switches) {
    blame(tr("the host can open the door with the car."), [](const Game& one) { return one.same(opened, car); });
    blame(tr("the host can open the door that the player picked."),
          [](const Game& one) { return one.same(opened, pick); });
    blame(tr("the player can switch to the door that the host opened."),
          [](const Game& one) { return one.same(last, opened); });
    blame(tr("the player can end on the first pick, which is no switch."),
          [](const Game& one) { return one.same(last, pick); });
  } else {
    blame(tr("the player does not keep the first pick."), [](const Game& one) {
      return one.differ(last, pick) && one.won == one.same(last, car) && one.won != one.same(pick, car);
    });
  }
  // Switching wins just when the first pick was wrong.
  const std::string guess = guess_from(chance, switches);
  blame(guess, [&](const Game& one) { return one.won == switches ? one.same(pick, car) : one.differ(pick, car); });
  blame(guess, [&](const Game& one) { return one.won == (chance > Fraction(switches ? 2 : 1, 3)); });
  if (found.bug.empty()) found.bug = guess;
  return found;
}

}  // namespace monty::python
