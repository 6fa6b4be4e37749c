#include "topics/rps/model/habits.h"

#include <array>

#include "core/messages.h"
#include "core/text.h"
#include "topics/rps/model/portable_maths.h"

namespace monty::rps {
namespace {

constexpr int longest_cycle = 12;

/// Then come "after your move m" for each m, and "after my move m".
enum Occasion { any_throw, any_but_the_first, after_loss, after_tie, after_win, first_cycle };
constexpr int after_move = first_cycle + longest_cycle - 1;

/// How a move stands to those before it. Then comes "played m" for each m.
enum Response { repeated, beat_own, lost_to_own, copied, beat_mine, lost_to_mine, played };

Response relative(Response tied, Result result) {
  return static_cast<Response>(tied + (result == Result::win ? 1 : result == Result::loss ? 2 : 0));
}

bool is_cycle(int occasion) { return occasion >= first_cycle && occasion < after_move; }

/// Leaves out the pairs that would only say again, less plainly, what another pair says.
bool worth_telling(int occasion, int response) {
  if (is_cycle(occasion)) return response == repeated;
  if (occasion == any_throw || occasion >= after_move) return response >= played;
  if (occasion == any_but_the_first) return response < played;
  return response < copied || response >= played;
}

double chance_of(int response, int move_count) {
  const bool one_move = response == repeated || response == copied || response >= played;
  return (one_move ? 1 : (move_count - 1) / 2.0) / move_count;
}

/// The logarithm of how much better the observed rate explains the count than `chance` does.
double surprise(std::uint64_t done, std::uint64_t occasions, double chance) {
  const auto part = [&](std::uint64_t count, double share) {
    const auto observed = static_cast<double>(count);
    return count == 0 ? 0 : observed * logarithm(observed / (share * static_cast<double>(occasions)));
  };
  return part(done, chance) + part(occasions - done, 1 - chance);
}

// Translators: In the learner's remarks {times} is such as "9 times of 10" or "only 2 times of 30", and {move} "rock".
constexpr std::array on_any_throw{translatable("You repeated your last move {times}."),
                                  translatable("You played what beats your last move {times}."),
                                  translatable("You played what your last move beats {times}."),
                                  translatable("You copied my last move {times}."),
                                  translatable("You played what beats my last move {times}."),
                                  translatable("You played what my last move beats {times}.")};

struct AfterResult {
  std::string_view repeated, beat_own, lost_to_own, played, switched;
};
constexpr std::array<AfterResult, 3> after_results{
    {{translatable("After losing you repeated your last move {times}."),
      translatable("After losing you played what beats your last move {times}."),
      translatable("After losing you played what your last move beats {times}."),
      translatable("After losing you played {move} {times}."),
      translatable("After losing you switched to {move} {times}.")},
     {translatable("After a tie you repeated your last move {times}."),
      translatable("After a tie you played what beats your last move {times}."),
      translatable("After a tie you played what your last move beats {times}."),
      translatable("After a tie you played {move} {times}."),
      translatable("After a tie you switched to {move} {times}.")},
     {translatable("After winning you repeated your last move {times}."),
      translatable("After winning you played what beats your last move {times}."),
      translatable("After winning you played what your last move beats {times}."),
      translatable("After winning you played {move} {times}."),
      translatable("After winning you switched to {move} {times}.")}}};

/// Has a sentence for each pair that is `worth_telling`.
std::string tell_habit(int occasion, int response, bool by_switching, const std::string& times, const Moves& moves) {
  if (is_cycle(occasion)) {
    return trn("You repeated your move of {count} throw before {times}.",
               "You repeated your move of {count} throws before {times}.", occasion - first_cycle + 2, times);
  }
  if (occasion == any_but_the_first) return translated(on_any_throw.at(response), times);
  const std::string move = response >= played ? moves.word(response - played) : "";
  if (occasion == any_throw) return tr("You played {move} {times}.", move, times);
  if (occasion <= after_win) {
    const AfterResult& after = after_results.at(occasion - after_loss);
    if (response >= played) return translated(by_switching ? after.switched : after.played, move, times);
    return translated(response == repeated   ? after.repeated
                      : response == beat_own ? after.beat_own
                                             : after.lost_to_own,
                      times);
  }
  const std::string last_move = moves.word((occasion - after_move) % moves.size());
  if (occasion - after_move >= moves.size())
    return tr("After I played {last_move} you played {move} {times}.", last_move, move, times);
  return by_switching ? tr("After {last_move} you switched to {move} {times}.", last_move, move, times)
                      : tr("After {last_move} you played {move} {times}.", last_move, move, times);
}

}  // namespace

Habits::Habits(int move_count) : move_count_(move_count) {
  const std::vector<std::uint64_t> none(played + move_count);
  records_.assign(after_move + 2 * move_count, {0, none, none});
}

void Habits::add(Move yours, Move computers) {
  const auto note = [&](int occasion, std::initializer_list<int> responses, bool by_switching = false) {
    Record& record = records_[occasion];
    ++record.occasions;
    for (const int response : responses) {
      ++record.done[response];
      if (by_switching) ++record.done_by_switching[response];
    }
  };
  const auto against = [&](Response tied, Move earlier) { return relative(tied, judge(yours, earlier, move_count_)); };

  note(any_throw, {played + yours});
  if (!your_latest_.empty()) {
    const Move last = your_latest_.front();
    const int after_result = after_tie + static_cast<int>(judge(last, computers_last_, move_count_));
    note(any_but_the_first, {against(repeated, last), against(copied, computers_last_)});
    note(after_result, {against(repeated, last), played + yours}, yours != last);
    note(after_move + last, {played + yours}, yours != last);
    note(after_move + move_count_ + computers_last_, {played + yours});
  }
  for (int back = 1; back < std::ssize(your_latest_); ++back) {
    note(first_cycle + back - 1, {against(repeated, your_latest_[back])});
  }

  if (your_latest_.size() == longest_cycle) your_latest_.pop_back();
  your_latest_.insert(your_latest_.begin(), yours);
  computers_last_ = computers;
}

std::optional<std::string> Habits::strongest(const Moves& moves) const {
  struct {
    double surprise = 0;
    int occasion = 0;
    int response = 0;
  } best;
  int tried = 0;
  for (int occasion = 0; occasion < std::ssize(records_); ++occasion) {
    const Record& record = records_[occasion];
    for (int response = 0; response < std::ssize(record.done); ++response) {
      if (!worth_telling(occasion, response)) continue;
      ++tried;
      const double found = surprise(record.done[response], record.occasions, chance_of(response, move_count_));
      if (found > best.surprise) best = {found, occasion, response};
    }
  }
  // Among so many counts some will look odd by luck, so the bar rises with their number.
  if (best.surprise < logarithm(10.0 * tried)) return {};

  const Record& record = records_[best.occasion];
  const std::uint64_t done = record.done[best.response];
  const bool shunned =
      static_cast<double>(done) < chance_of(best.response, move_count_) * static_cast<double>(record.occasions);
  const bool by_switching = !shunned && record.done_by_switching[best.response] == done;
  const std::string occasions = with_separators(record.occasions);
  const std::string times =
      shunned && done > 0
          ? trn("only {count} time of {occasions}", "only {count} times of {occasions}", done, occasions)
          : trn("{count} time of {occasions}", "{count} times of {occasions}", done, occasions);
  return tell_habit(best.occasion, best.response, by_switching, times, moves);
}

}  // namespace monty::rps
