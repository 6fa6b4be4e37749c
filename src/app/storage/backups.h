// Everything that is kept, going out as one file, and such a file joining what is kept here.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/joining.h"
#include "core/store.h"

namespace monty {

/// Without what belongs to one window or one machine. Throws `InputError` if it is too large.
std::string make_backup(Storage& storage);

/// What was new.
struct JoinedBackup {
  JoinedClasses classes;
  std::size_t lessons = 0;
  std::size_t programs = 0;
  std::size_t pictures = 0;
  std::size_t marks = 0;  ///< Gradebooks and batches
  std::size_t others = 0;
  std::vector<std::string> refusals;  ///< Of single lessons
  bool has_other_pictures = false;    ///< Ours stay in use
  bool has_damage = false;            ///< Those parts were left out
};

/// Nothing of `ours` is lost. Throws `InputError`, changing nothing, for a file that cannot be read.
JoinedBackup join_backup(Store& ours, std::string_view text, const std::vector<const TableKind*>& kinds,
                         const std::string& today);

}  // namespace monty
