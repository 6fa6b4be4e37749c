// What a file's text says about its trial: what that reads, what it changes, and which functions are its peers.
#pragma once

#include <optional>

#include "python/analysis/effects.h"

namespace monty::python {

class TrialOutline {
 public:
  /// `named_peers` are functions that also play a trial. The file must outlive this.
  TrialOutline(const Node& file, const std::string& trial, Names named_peers);
  TrialOutline(const TrialOutline&) = delete;
  TrialOutline& operator=(const TrialOutline&) = delete;

  /// The trial's first change to a global, or null.
  const Effect* change_to(const std::string& global) const;
  /// Whether a line of the trial or a peer sets it or changes that very object, and not just perhaps something inside
  /// it.
  bool plainly_changes(const std::string& global) const;
  /// Where the trial or a peer changes a global, or failing that where the trial reads it.
  std::uint32_t place_of_change(const std::string& global) const;
  /// Where a loop of the file sets the same seed again for each trial that it plays.
  std::optional<std::uint32_t> seed_for_each_trial(const Node& node) const;
  /// What a statement might change, other than by playing the trial or a peer.
  std::vector<Effect> effects_beside_play(const Node& statement) const;

  const Functions functions;
  const Names players;   ///< The trial, and the peers that were named
  const Names needed;    ///< The globals that the trial can reach
  const Names deciding;  ///< As `deciding_variables` gives them
  /// The other players, and any function that gives a result and changes only what the trial also changes, as `stay`
  /// does beside `switch`.
  const Names& peers() const { return peers_; }

 private:
  std::vector<Effect> effects_of_calling(const std::string& function) const;

  const std::string trial_;
  const Effects effects_;
  const std::vector<Effect> changes_;
  Names peers_;
  std::vector<Effect> changes_by_peers_;
};

}  // namespace monty::python
