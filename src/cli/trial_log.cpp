#include "cli/trial_log.h"

#include <algorithm>
#include <array>
#include <memory>

#include "cli/progress.h"
#include "cli/results.h"
#include "core/files.h"
#include "core/platform.h"
#include "experiments/doors/simulation.h"
#include "experiments/pi/leibniz.h"

namespace monty::cli {
namespace {

constexpr std::uint64_t rows_at_once = 1024;

/// A spreadsheet can add these up.
std::string one_if(bool holds) { return holds ? "1" : "0"; }

Row game_row(const doors::Game& game, const std::vector<doors::Strategy>& strategies) {
  constexpr std::array outcomes{"offer", "no offer", "car shown"};
  Row row{doors_text(game.cars), doors_text({game.pick}), doors_text(game.opened),
          outcomes[static_cast<std::size_t>(game.outcome)],
          game.outcome == doors::Outcome::offer ? doors_text({game.other}) : ""};
  for (const doors::Strategy strategy : strategies) row.push_back(one_if(game.wins(strategy)));
  return row;
}

Row term_row(std::uint64_t index) {
  return {(index % 2 == 0 ? "" : "-") + number_cell(4 / static_cast<double>(2 * index + 1)),
          number_cell(4 * *Tally{pi::leibniz_sum(index + 1), pi::leibniz_one}.rate())};
}

}  // namespace

TrialLog doors_log(const doors::Rules& rules, Seed seed, const std::vector<doors::Strategy>& strategies) {
  Row headings{"game", "car", "pick", "opened", "outcome", "switch_to"};
  for (const doors::Strategy strategy : strategies) headings.push_back(doors::name(strategy) + "_wins");
  return {headings, [replay = doors::Replay(rules, seed), strategies](std::uint64_t index) mutable {
            return game_row(replay.game(index), strategies);
          }};
}

TrialLog pi_log(pi::Method method, Seed seed) {
  if (method == pi::Method::leibniz) return {{"term", "value", "estimate"}, term_row};
  return {{"dot", "x", "y", "inside"},
          [method, seed, dots = std::vector<pi::Dot>(rows_at_once)](std::uint64_t index) mutable -> Row {
            if (index % dots.size() == 0) pi::fill_dots(method, seed, index, dots);
            const pi::Dot dot = dots[index % dots.size()];
            return {number_cell(dot.unit_x()), number_cell(dot.unit_y()), one_if(pi::is_inside(dot))};
          }};
}

TrialLog rps_log(rps::Pairing players, const rps::Moves& moves, Seed seed) {
  return {{"throw", "first", "second", "result"},
          [match = std::make_shared<rps::Match>(players, moves, seed), moves](std::uint64_t) -> Row {
            constexpr std::array results{"loss", "tie", "win"};
            const auto [first, second, result] = match->next();
            return {text_cell(moves.name(first)), text_cell(moves.name(second)), results[static_cast<int>(result) + 1]};
          }};
}

Checkpoint run_logged(const Job& job, std::uint64_t trials, const TrialLog& log, const std::filesystem::path& path,
                      std::string unit) {
  platform::catch_interrupts();
  AtomicFile file(path);
  file.write(csv_line(log.headings));
  ProgressBar bar(std::move(unit));
  Checkpoint done;
  while (done.trials < trials) {
    if (platform::interrupted()) return done;
    const std::uint64_t last = std::min(trials, done.trials + rows_at_once);
    for (auto index = done.trials; index < last; ++index) {
      file.write(csv_line(Row{std::to_string(index + 1)} + log.row(index)));
    }
    done.add(last - done.trials, job.count(done.trials, last));
    bar.show(static_cast<double>(last), static_cast<double>(trials));
  }
  file.commit();
  return done;
}

}  // namespace monty::cli
