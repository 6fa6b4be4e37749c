// A student's results as one line that survives chat and forms: "MONTY1 Ana 14/20 6/20 ABCD-EFGHJK-MNPQRS".
// It is a stored format, which docs/formats.md sets out.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/class_table.h"

namespace monty {

struct HandIn {
  ClassRow row;
  /// The same in all lines of one spell of play, in which the tallies only grow.
  std::string sitting;

  bool operator==(const HandIn&) const = default;
};

/// A name for a sitting, from random bits that are not the seed's: a whole class may share a seed.
std::string sitting_from(std::uint64_t random_bits);

/// `rules` is any text that is the same just when the rules are. The name loses its punctuation but for ' . and -,
/// and is cut at 40 characters. Throws `InputError` if that leaves no letter or digit.
std::string hand_in_line(const HandIn& hand_in, const TableKind& kind, std::string_view rules);

/// Whether `row` comes from earlier in a sitting than `other` does.
bool is_earlier(const ClassRow& row, const ClassRow& other);

/// The hand-in lines among any other text.
struct HandIns {
  HandIns(std::string_view text, const TableKind& kind, std::string_view rules);

  bool empty() const { return counted.empty() && refusals.empty(); }

  /// The latest of each sitting, in order of first appearance.
  std::vector<HandIn> counted;
  /// A sentence, with no full stop, for each line that is mistyped or was played under other rules.
  std::vector<std::string> refusals;
};

/// For any table, and whether or not they are sound.
bool has_hand_ins(std::string_view text);

}  // namespace monty
