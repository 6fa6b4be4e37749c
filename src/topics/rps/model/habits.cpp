#include "topics/rps/model/habits.h"

#include <fmt/core.h>

#include <array>

#include "core/text.h"
#include "topics/rps/model/portable_maths.h"

namespace monty::rps {
namespace {

constexpr int longest_cycle = 12;

/// Then come "after your move m" for each m, and "after my move m".
enum Occasion { any_throw, any_but_the_first, after_loss, after_tie, after_win, first_cycle };
constexpr int after_move = first_cycle + longest_cycle - 1;

/// How a move stands to those before it. Then comes "played m" for each m.
enum Deed { repeated, beat_own, lost_to_own, copied, beat_mine, lost_to_mine, played };

Deed relative(Deed tied, Result result) {
  return static_cast<Deed>(tied + (result == Result::win ? 1 : result == Result::loss ? 2 : 0));
}

bool is_cycle(int occasion) { return occasion >= first_cycle && occasion < after_move; }

/// Leaves out the pairs that would only say again, less plainly, what another pair says.
bool worth_telling(int occasion, int deed) {
  if (is_cycle(occasion)) return deed == repeated;
  if (occasion == any_throw || occasion >= after_move) return deed >= played;
  if (occasion == any_but_the_first) return deed < played;
  return deed < copied || deed >= played;
}

double chance_of(int deed, int move_count) {
  const bool one_move = deed == repeated || deed == copied || deed >= played;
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

std::string tell_occasion(int occasion, const Moves& moves) {
  constexpr std::array results{"After losing you", "After a tie you", "After winning you"};
  if (occasion >= after_loss && occasion <= after_win) return results[occasion - after_loss];
  if (occasion < after_move) return "You";
  const int move = occasion - after_move;
  return move < moves.size() ? fmt::format("After {} you", moves.name(move))
                             : fmt::format("After I played {} you", moves.name(move - moves.size()));
}

std::string tell_deed(int occasion, int deed, bool by_switching, const Moves& moves) {
  constexpr std::array relations{"repeated your last move",          "played what beats your last move",
                                 "played what your last move beats", "copied my last move",
                                 "played what beats my last move",   "played what my last move beats"};
  if (is_cycle(occasion)) return fmt::format("repeated your move of {} throws before", occasion - first_cycle + 2);
  if (deed < played) return relations[deed];
  return fmt::format("{} {}", by_switching ? "switched to" : "played", moves.name(deed - played));
}

}  // namespace

Habits::Habits(int move_count) : move_count_(move_count) {
  const std::vector<std::uint64_t> none(played + move_count);
  records_.assign(after_move + 2 * move_count, {0, none, none});
}

void Habits::add(Move yours, Move computers) {
  const auto note = [&](int occasion, std::initializer_list<int> deeds, bool by_switching = false) {
    Record& record = records_[occasion];
    ++record.occasions;
    for (const int deed : deeds) {
      ++record.done[deed];
      if (by_switching) ++record.done_by_switching[deed];
    }
  };
  const auto against = [&](Deed tied, Move earlier) { return relative(tied, judge(yours, earlier, move_count_)); };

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
    int deed = 0;
  } best;
  int tried = 0;
  for (int occasion = 0; occasion < std::ssize(records_); ++occasion) {
    const Record& record = records_[occasion];
    for (int deed = 0; deed < std::ssize(record.done); ++deed) {
      if (!worth_telling(occasion, deed)) continue;
      ++tried;
      const double found = surprise(record.done[deed], record.occasions, chance_of(deed, move_count_));
      if (found > best.surprise) best = {found, occasion, deed};
    }
  }
  // Among so many counts some will look odd by luck, so the bar rises with their number.
  if (best.surprise < logarithm(10.0 * tried)) return {};

  const Record& record = records_[best.occasion];
  const std::uint64_t done = record.done[best.deed];
  const bool shunned =
      static_cast<double>(done) < chance_of(best.deed, move_count_) * static_cast<double>(record.occasions);
  const bool by_switching = !shunned && record.done_by_switching[best.deed] == done;
  return fmt::format("{} {} {}{} of {}.", tell_occasion(best.occasion, moves),
                     tell_deed(best.occasion, best.deed, by_switching, moves), shunned && done > 0 ? "only " : "",
                     counted(done, "time"), with_separators(record.occasions));
}

}  // namespace monty::rps
