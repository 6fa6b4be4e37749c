// A question put to the class, and its show of hands, for any experiment.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "stage/scene.h"

namespace monty {

/// For the answers of a vote, in order. A vote that is taken again at the end of a lesson then looks the same.
inline constexpr std::array choice_colours{&Theme::switching, &Theme::staying, &Theme::third,
                                           &Theme::accent,    &Theme::inside,  &Theme::outside};

struct Ballot {
  struct Answer {
    std::string_view key;  ///< In CSV
    std::string_view label;
    Colour Theme::*colour;
  };

  std::string_view name;  ///< Scenes with the same ballot share a vote. It is stored, so it never changes
  std::vector<Answer> answers;
  std::string_view advice;  ///< For a `--votes` that does not fit
  /// The place of the right answer under these settings, if there is one.
  std::function<std::optional<int>(const Settings&)> right;

  /// Throws `InputError` unless the settings have no vote, or a count for each answer.
  void check(const Settings& settings) const;
  /// The move that gives one answer this many hands.
  std::string voting(Hands hands, int answer, int count) const;
  /// The keys that type, step and clear the hands for the answer that is selected.
  std::vector<Action> typing(const Hands& hands, int selected) const;
  Table data(const Hands& hands) const;
};

inline bool has_votes(const View& view) { return view.votes.total() > 0; }

/// One line. Once revealed, the right answer is ticked.
void draw_votes(Canvas& canvas, Rect area, const View& view, const Ballot& ballot, std::optional<int> right);

}  // namespace monty
