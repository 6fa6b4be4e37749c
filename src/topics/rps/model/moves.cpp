#include "topics/rps/model/moves.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "core/unicode.h"

namespace monty::rps {
namespace {

struct StandardMove {
  std::string_view name;
  std::string_view key;
  std::string_view title;
  std::array<std::string_view, 2> wins;  ///< Over the next two in the ring of five
};

constexpr std::array<StandardMove, 5> ring_of_five{
    {{translatable("rock"),
      "r",
      translatable("Rock"),
      {translatable("Rock crushes scissors"), translatable("Rock crushes lizard")}},
     {translatable("scissors"),
      "s",
      translatable("Scissors"),
      {translatable("Scissors decapitate lizard"), translatable("Scissors cut paper")}},
     {translatable("lizard"),
      "l",
      translatable("Lizard"),
      {translatable("Lizard eats paper"), translatable("Lizard poisons Spock")}},
     {translatable("paper"),
      "p",
      translatable("Paper"),
      {translatable("Paper disproves Spock"), translatable("Paper covers rock")}},
     {translatable("Spock"),
      "k",
      translatable("Spock"),
      {translatable("Spock vaporizes rock"), translatable("Spock smashes scissors")}}}};

constexpr std::string_view as_listed = "as listed:";

/// 5 for a name that is not familiar.
Move place_among_five(std::string_view name) {
  const auto lowered = [](const StandardMove& move) { return lower(move.name); };
  return static_cast<Move>(std::ranges::find(ring_of_five, lower(name), lowered) - ring_of_five.begin());
}

bool is_familiar(const std::string& name) { return place_among_five(name) < 5; }

/// The list itself, without any `as listed:`.
std::vector<std::string> names_in(std::string_view text) {
  text = trim(text);
  return split(text.starts_with(as_listed) ? text.substr(as_listed.size()) : text, ',');
}

/// The first familiar rule that an odd list turns round: "rock beats paper". Empty if there is none.
std::string reversed_rule(const std::vector<std::string>& ring) {
  const int count = static_cast<int>(ring.size());
  for (Move winner = 0; winner < count && count % 2 == 1 && count <= most_moves; ++winner) {
    for (Move loser = 0; loser < count; ++loser) {
      if (is_familiar(ring[winner]) && is_familiar(ring[loser]) && judge(winner, loser, count) == Result::win &&
          judge(place_among_five(ring[winner]), place_among_five(ring[loser]), 5) == Result::loss)
        return tr("{winner} beats {loser}", lower(ring[winner]), lower(ring[loser]));
    }
  }
  return {};
}

/// Three names can only go round the other way. Among more, the familiar ones are spaced as they are in the ring of
/// five, and the others fill the gaps in their own order.
std::vector<std::string> rearranged(const std::vector<std::string>& names) {
  if (names.size() == 3) return {names[0], names[2], names[1]};
  std::vector<std::string> ring(names.size());
  for (const std::string& name : names) {
    if (is_familiar(name)) ring[place_among_five(name) * ring.size() / 5] = name;
  }
  for (const std::string& name : names) {
    if (!is_familiar(name)) *std::ranges::find(ring, "") = name;
  }
  return ring;
}

/// By way of capitals, since some letters have two small forms. Letter for letter, unlike case folding, which would
/// change the keys that stored games hold: ß would become ss.
std::string without_case(std::string_view text) {
  std::string result;
  while (!text.empty()) append_character(result, unicode::lower(unicode::upper(take_character(text))));
  return result;
}

/// The whole name when it is the start of another.
std::string shortest_key(std::string_view name, const std::vector<std::string>& caseless_names) {
  for (std::string_view rest = name; !rest.empty();) {
    take_character(rest);
    std::string key = without_case(trim(name.substr(0, name.size() - rest.size())));
    const auto starts_with_key = [&](const std::string& other) { return other.starts_with(key); };
    if (std::ranges::count_if(caseless_names, starts_with_key) == 1) return key;
  }
  return std::string(name);
}

[[noreturn]] void refuse(std::string_view text, const Complaint& cause) {
  Settings settings;
  settings.set(setting::moves, std::string(text));
  settings.refuse(setting::moves, cause);
}

void check_length(std::string_view text, int count) {
  if (count < 3) refuse(text, tr("too few names; use 3, 5, or an odd list of three or more, such as fire,grass,water"));
  if (count > most_moves)
    refuse(text, trn("{count} name is too many; use at most {most}", "{count} names are too many; use at most {most}",
                     count, most_moves));
  if (count % 2 == 0) {
    refuse(text, tr("an even list of {length} cannot be fair to every move; add a name or drop one", count));
  }
}

void check_name(std::string_view text, const std::string& name) {
  if (name.empty()) refuse(text, tr("a name is empty; put one name between each pair of commas, and none at the ends"));
  if (std::ranges::any_of(name, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; })) {
    refuse(text, tr("{name} holds a control character; use printable text", quote(name)));
  }
}

std::string text_for(int count) {
  if (count == 3 || count == 5 || count < 3 || count > most_moves) return std::to_string(count);
  std::vector<std::string> letters(count, "a");
  for (int i = 0; i < count; ++i) letters[i][0] += static_cast<char>(i);
  return join(letters, ",");
}

}  // namespace

Result judge(Move mine, Move theirs, int move_count) {
  if (mine == theirs) return Result::tie;
  return steps(mine, theirs, move_count) <= move_count / 2 ? Result::win : Result::loss;
}

Moves::Moves(std::string_view text) {
  const std::string ordered(trim(with_familiar_rules(text)));
  standard_ = ordered == "3" || ordered == "5";
  if (!standard_) {
    read_list(ordered);
    return;
  }
  const bool five = ordered == "5";
  for (const auto& move : ring_of_five) {
    if (!five && (move.key == "l" || move.key == "k")) continue;
    names_.emplace_back(move.name);
    keys_.emplace_back(move.key);
  }
  for (const auto* typed : {"r", "p", "s", "l", "k"}) {
    if (const auto move = find(typed)) menu_.push_back(*move);
  }
}

Moves::Moves(int count) : Moves(text_for(count)) {}

void Moves::read_list(std::string_view text) {
  if (!is_utf8(text)) refuse(text, tr("not valid text; use UTF-8"));
  if (is_digits(trim(text)))
    refuse(text, tr("only 3 and 5 have names of their own; use one of those, or list the names"));
  names_ = names_in(text);
  for (const auto& name : names_) check_name(text, name);
  check_length(text, size());

  std::vector<std::string> caseless;
  for (const auto& name : names_) {
    caseless.push_back(without_case(name));
    if (std::ranges::count(caseless, caseless.back()) > 1) {
      refuse(text, tr("{name} is repeated; give each move a different name", quote(name)));
    }
  }
  if (!trim(text).starts_with(as_listed) && !reversed_rule(names_).empty())
    refuse(text, tr("by the familiar rules one of these three beats both others; replace one of them"));
  for (Move move = 0; move < size(); ++move) {
    keys_.push_back(shortest_key(names_[move], caseless));
    menu_.push_back(move);
  }
}

int Moves::size() const { return static_cast<int>(names_.size()); }
bool Moves::is_standard() const { return standard_; }
const std::string& Moves::name(Move move) const { return names_.at(move); }
const std::string& Moves::key(Move move) const { return keys_.at(move); }
const std::vector<Move>& Moves::menu() const { return menu_; }

std::optional<Move> Moves::find(std::string_view typed) const {
  const std::string wanted = without_case(trim(typed));
  for (Move move = 0; move < size(); ++move) {
    if (wanted == without_case(key(move)) || wanted == without_case(name(move))) return move;
  }
  return {};
}

std::string Moves::word(Move move) const { return standard_ ? translated(name(move)) : name(move); }

std::string Moves::title(Move move) const {
  return standard_ ? translated(ring_of_five[place_among_five(name(move))].title) : unicode::with_capital(name(move));
}

std::string Moves::why(Move winner, Move loser) const {
  if (!standard_) return tr("{winner} beats {loser}", title(winner), name(loser));
  const Move place = place_among_five(name(winner));
  return translated(ring_of_five[place].wins.at(steps(place, place_among_five(name(loser)), 5) - 1));
}

std::string tell_result(const Moves& moves, Move yours, Move computers) {
  const Result result = judge(yours, computers, moves.size());
  if (result == Result::tie) return tr("A tie, nobody wins or loses.");
  // Translators: {rule} is such as "Rock crushes scissors".
  return result == Result::win ? tr("{rule}, you win!", moves.why(yours, computers))
                               : tr("{rule}, sorry, you lose.", moves.why(computers, yours));
}

std::string with_familiar_rules(std::string_view text) {
  const std::vector<std::string> names = names_in(text);
  if (trim(text).starts_with(as_listed) || reversed_rule(names).empty()) return std::string(text);
  std::set<std::string> different;
  for (const std::string& name : names) different.insert(lower(name));
  // A faulty list is left to be refused as it was typed.
  if (different.size() < names.size() || different.contains("")) return std::string(text);
  if (different == std::set<std::string>{"rock", "paper", "scissors"}) return "3";
  if (names.size() == 5 && std::ranges::all_of(names, is_familiar)) return "5";
  const std::vector<std::string> ring = rearranged(names);
  return reversed_rule(ring).empty() ? join(ring, ",") : std::string(text);
}

std::optional<Complaint> warn_of_order(std::string_view text) {
  const std::vector<std::string> names = names_in(text);
  const std::string reversed = reversed_rule(names);
  if (reversed.empty()) return {};
  if (trim(text).starts_with(as_listed)) {
    return Complaint(fmt::format("as listed, each move beats the next half, so here {}", reversed),
                     tr("As listed, each move beats the next half, so here {rule}", reversed));
  }
  if (std::ranges::all_of(names, is_familiar)) return {};
  return Complaint(
      tr("to keep the familiar rules, the moves are put in the order {order}", quote(with_familiar_rules(text))));
}

void migrate_stored_moves(Settings& settings) {
  const std::string text = settings.text(setting::moves);
  if (!trim(text).starts_with(as_listed) && !reversed_rule(names_in(text)).empty())
    settings.set(setting::moves, fmt::format("{} {}", as_listed, text));
}

Moves read_moves(const Settings& settings) { return Moves(settings.text(setting::moves)); }

}  // namespace monty::rps
