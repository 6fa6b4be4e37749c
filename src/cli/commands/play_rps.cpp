// `monty play rps`: rock-paper-scissors at the prompt.
#include <fmt/core.h>

#include "cli/command.h"
#include "cli/terminal.h"
#include "core/catalogue.h"
#include "core/messages.h"
#include "core/text.h"
#include "topics/rps/model/match.h"

namespace monty::cli {
namespace {

std::string prompt_for(const rps::Moves& moves) {
  std::vector<std::string> keys;
  for (const rps::Move move : moves.menu()) keys.push_back(moves.key(move));
  keys.back() = "or " + keys.back();
  return fmt::format("Enter your play({}): ", join(keys, ", "));
}

std::string play_round(rps::Duel& duel, const rps::Moves& moves, rps::Move yours) {
  const InEnglish english;  // These lines are the transcript of the exercise
  const rps::Move computers = duel.play(yours).second;
  const std::string remark = duel.remark(moves);
  return fmt::format("Computer play is {}.\n{}\n{}", moves.key(computers), rps::tell_result(moves, yours, computers),
                     remark.empty() ? "" : remark + '\n');
}

Status play_rps(const Call& call) {
  const rps::Moves moves = rps::read_moves(call.settings);
  const rps::PlayerKind opponent = rps::read_opponent(call.settings);
  const std::uint64_t rounds = call.settings.count(rps::setting::rounds);
  rps::Duel duel(opponent, moves, shown_seed(call.settings));
  note_warnings({&rps::setting::moves}, call.settings);

  while (duel.score().throws() < rounds) {
    const auto line = ask(prompt_for(moves));
    if (!line) return success;
    if (const auto yours = moves.find(*line)) {
      print(play_round(duel, moves, *yours));
    } else {
      print(fmt::format("Sorry, I don't understand the move {}.\n", quote(trim(*line))));
      if (rounds == 1) return bad_input;
    }
  }
  if (const auto [wins, ties, losses] = duel.score(); rounds > 1 && is_screen(stderr)) {
    note(and_list({trn("{count} win", "{count} wins", wins), trn("{count} tie", "{count} ties", ties),
                   trn("{count} loss", "{count} losses", losses)}));
  }
  return success;
}

}  // namespace

Command play_rps_command() {
  return {.name = "play rps",
          .summary = "Play rock-paper-scissors in the terminal",
          .example = "monty play rps --opponent learner --rounds 30",
          .options = {&rps::setting::opponent, &rps::setting::rounds, &rps::setting::moves},
          .run = play_rps};
}

}  // namespace monty::cli
