#include "topics/rps/model/model.h"

#include <fmt/core.h>

#include <array>

#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "topics/rps/model/match.h"

namespace monty::rps {
namespace {

class RockPaperScissors : public Model {
 public:
  explicit RockPaperScissors(const Settings& settings)
      : players_(read_players(settings)), moves_(read_moves(settings)) {}

  Noun noun() const override {
    return {translatable_plural("{count} throw", "{count} throws"), translatable("throws")};
  }
  std::string rules() const override {
    return tr("{first} against {second}, with {moves} moves", title(players_[0]), name(players_[1]), moves_.size());
  }

  Job job(Seed seed) const override { return counting_job(players_, moves_, seed); }

  TrialLog log(Seed seed) const override {
    return {{"throw", "first", "second", "result"},
            [match = std::make_shared<Match>(players_, moves_, seed), moves = moves_](std::uint64_t) {
              constexpr std::array results{"loss", "tie", "win"};
              const auto [first, second, result] = match->next();
              return std::vector<Value>{moves.name(first), moves.name(second), results[static_cast<int>(result) + 1]};
            }};
  }

  bool could_count(const Checkpoint& checkpoint) const override {
    return Model::could_count(checkpoint) && score(checkpoint).throws() == checkpoint.trials;
  }

  Record totals(const Checkpoint& checkpoint) const override {
    const auto [wins, ties, losses] = score(checkpoint);
    return {{"wins", wins}, {"ties", ties}, {"losses", losses}};
  }

  std::vector<Measure> measures(const Checkpoint& checkpoint) const override {
    const auto [wins, ties, losses] = score(checkpoint);
    return {share("wins", tr("Wins"), {{wins, checkpoint.trials}}),
            share("ties", tr("Ties"), {{ties, checkpoint.trials}}),
            share("losses", tr("Losses"), {{losses, checkpoint.trials}})};
  }

  Report report(const Checkpoint& checkpoint) const override {
    Passage shares{rules() + ".\n\n", {{"For " + name(players_[0]), "Throws", "Share"}}};
    for (const Measure& measure : measures(checkpoint)) {
      shares.table.push_back({measure.key, with_separators(measure.tally->wins), percent(*measure.tally, 1)});
    }
    const Passage luck{fmt::format("\nWins − losses is {:+}. Luck alone stays within ±{:.0f}, 95% of the time.\n",
                                   score(checkpoint).net(), reach_of_luck(checkpoint.trials, moves_.size()))};
    return {.text = {shares, luck},
            .json = Record{{"players", list_of(players_, name)}} + totals(checkpoint),
            .csv = {Record{{"first", name(players_[0])}, {"second", name(players_[1])}} + totals(checkpoint)}};
  }

 private:
  Pairing players_;
  Moves moves_;
};

}  // namespace

const Experiment& experiment() {
  static const Experiment rps{
      .name = "rps",
      .trials = &setting::trials,
      .settings = {&setting::players, &setting::moves},
      .model = construct_model<RockPaperScissors>,
      .simulate = {"Match two rock-paper-scissors players", "monty simulate rps --players learner,markov"},
      .migrate = migrate_stored_moves};
  return rps;
}

}  // namespace monty::rps
