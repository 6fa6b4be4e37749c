// A question put to the class, and its show of hands, for any topic.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "stage/scene.h"

namespace monty {

struct Ballot {
  struct Answer {
    std::string_view key;  ///< In CSV
    std::string_view label;
  };

  std::vector<Answer> answers;  ///< Hands are stored in this order, so it never changes
  /// The answers' places in that list, in the order in which they stand on the screen, if that is another.
  std::vector<int> order;
  std::string_view name;  ///< The id of its topic, whose scenes share a vote
  /// The place of the right answer under these settings, if there is one.
  std::function<std::optional<int>(const Settings&)> right;
  bool is_own_words = false;                   ///< A teacher wrote its labels, so they are never translated
  const Setting* stored_as = &setting::votes;  ///< In a link or a figure

  /// As it is shown.
  std::string label(int answer) const;
  std::vector<int> left_to_right() const;
  /// The place that a move gives. Throws `InputError` if the ballot has no such place.
  int answer_numbered(std::string_view text) const;
  /// No counts if the setting is missing or empty. Throws `InputError` unless it has a count for each answer.
  Hands read(const Settings& settings, const Setting& counts) const;
  /// Those of `--votes`, or failing that of `stored_as`.
  Hands read(const Settings& settings) const;
  Hands with_count(Hands hands, int answer, int count) const;
  /// The move that gives one answer this many hands.
  std::string voting(const Hands& hands, int answer, int count) const;
  Table data(const Hands& hands) const;
};

/// An answer's colour follows from its place alone, so a vote that is taken again at the end of a lesson looks the
/// same.
Colour answer_colour(const Theme& theme, int answer);

inline bool has_votes(const View& view) { return view.votes.total() > 0; }

/// Cuts from the foot of `area` the room that `draw_votes` would like. It can make do with one line.
Rect cut_votes(const Canvas& canvas, Rect& area, const Ballot& ballot);
/// Each answer with its hands. Once revealed, the right one is lit and ticked.
void draw_votes(Canvas& canvas, Rect area, const View& view, const Ballot& ballot, std::optional<int> right);

}  // namespace monty
