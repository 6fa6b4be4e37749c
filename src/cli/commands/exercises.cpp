// `monty exercise`: the course's assignments. Autograders compare their stdout byte for byte.
#include <fmt/core.h>

#include "cli/command.h"
#include "cli/commands/figures.h"
#include "cli/progress.h"
#include "cli/terminal.h"
#include "core/error.h"
#include "core/text.h"
#include "homework/change.h"
#include "homework/transcripts.h"
#include "stage/view.h"
#include "topics/doors/model/simulation.h"
#include "topics/pi/model/circle.h"

namespace monty::cli {
namespace {

using doors::Strategy;

constexpr Setting output = option::output("Also draw the circle and the point: .png, .svg, .pdf, .gif or .csv");

std::uint64_t ask_number(const transcripts::Dialogue& dialogue) {
  using Kind = transcripts::Typed::Kind;
  const auto [kind, number] = transcripts::read_typed(ask(dialogue.prompt).value_or(""));
  if (kind == Kind::positive_integer) return number;
  print(fmt::format("{}\n", kind == Kind::past_limit ? transcripts::limit_refusal : dialogue.bad_input));
  throw Stop{bad_input};
}

Status digits(const Call& call) {
  Stream luck(shown_seed(call.settings), Purpose::digits);
  std::string line;
  while (line.size() < transcripts::digit_count) line += std::to_string(1 + luck.below(3));
  print(line + '\n');
  return success;
}

/// Classic games for one strategy, which can be played one by one or counted all at once: they are the same games.
class GameSet {
 public:
  explicit GameSet(Seed seed) : seed_(seed), replay_({}, seed) {}

  doors::Game next() { return replay_.game(played_++); }

  std::uint64_t count_wins(Strategy strategy, std::uint64_t games, unsigned threads) const {
    const History history = run_trials(doors::counting_job({}, seed_, false), games, threads, "games");
    stop_if_interrupted();
    return doors::rates(latest(history), strategy).overall.wins;
  }

 private:
  Seed seed_;
  doors::Replay replay_;
  std::uint64_t played_ = 0;
};

struct GameShow {
  GameSet switching;
  GameSet staying;

  bool montyalways() { return switching.next().wins(Strategy::switch_door); }
  bool montynever() { return staying.next().wins(Strategy::stay); }
};

Status games(const Call& call) {
  constexpr std::uint64_t most_played_singly = 10'000;
  const unsigned threads = read_threads(call.settings);
  const std::uint64_t total = ask_number(transcripts::games);
  const Seed seed = shown_seed(call.settings);
  GameShow show{GameSet(seed.independent(0)), GameSet(seed.independent(1))};

  std::uint64_t switch_wins = 0;
  std::uint64_t stay_wins = 0;
  if (total <= most_played_singly) {
    for (std::uint64_t game = 0; game < total; ++game) switch_wins += show.montyalways() ? 1 : 0;
    for (std::uint64_t game = 0; game < total; ++game) stay_wins += show.montynever() ? 1 : 0;
  } else {
    switch_wins = show.switching.count_wins(Strategy::switch_door, total, threads);
    stay_wins = show.staying.count_wins(Strategy::stay, total, threads);
  }
  print(transcripts::games_report(total, switch_wins, stay_wins));
  return success;
}

Status change(const Call& /*call*/) {
  print(tell_change(ask_number(transcripts::change)) + '\n');
  return success;
}

const std::vector<Operand>& circle_operands() {
  static const std::vector<Operand> all{{"POINT_X", "The point, across. Numbers may be negative or decimal"},
                                        {"POINT_Y", "The point, up"},
                                        {"CIRCLE_X", "The circle's centre, across"},
                                        {"CIRCLE_Y", "The circle's centre, up"},
                                        {"RADIUS", "The circle's radius. The edge is outside"}};
  return all;
}

void draw_circle(const Call& call) {
  const auto& typed = call.operands;
  // Nothing in the figure is random, so a fixed seed gives the same bytes each time.
  Settings settings{
      {"point", typed[0] + "," + typed[1]}, {"centre", typed[2] + "," + typed[3]}, {"radius", typed[4]}, {"seed", "0"}};
  for (const auto& [name, value] : call.settings.values()) settings.set(name, value);
  settings.erase(output);
  settings.erase(option::excel);
  write_figure({.scene = "circle", .settings = settings}, {}, call.settings.text(output),
               call.settings.has(option::excel));
}

Status circle(const Call& call) {
  const auto number = [&](std::size_t index) {
    if (const auto value = Fraction::parse(call.operands[index])) return *value;
    throw InputError(fmt::format("{} {}: not a number; use one such as 2, -7 or 0.3", circle_operands()[index].name,
                                 quote(call.operands[index])));
  };
  const pi::ExactPoint point{number(0), number(1)};
  const pi::ExactPoint centre{number(2), number(3)};
  const bool is_inside = pi::is_point_in_circle(point, centre, number(4));
  if (call.settings.has(output)) draw_circle(call);
  print(is_inside ? "True\n" : "False\n");
  return success;
}

}  // namespace

Command digits_command() {
  return {.name = "exercise digits",
          .summary = "Print 50 random digits from 1 to 3",
          .example = "monty exercise digits --seed 'Group 4'",
          .run = digits};
}

Command games_command() {
  return {.name = "exercise games",
          .summary = "Play N games switching and N games staying",
          .example = "echo 100000 | monty exercise games",
          .options = {&setting::threads},
          .run = games};
}

Command circle_command() {
  return {.name = "exercise circle",
          .summary = "Say whether a point is inside a circle",
          .example = "monty exercise circle -7 -7 -10 -10 5 -o circle.png",
          .operands = circle_operands(),
          .options = {&output, &setting::size, &setting::theme, &setting::title, &setting::bare, &setting::part,
                      &setting::hide_answers, &option::excel},
          .run = circle};
}

Command change_command() {
  return {.name = "exercise change",
          .summary = "Make change in the fewest coins",
          .example = "echo 92 | monty exercise change",
          .run = change};
}

}  // namespace monty::cli
