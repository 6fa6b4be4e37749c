// Batches of marks as the window keeps them. Students' files themselves are not kept.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "homework/marks.h"

namespace monty {

struct KeptMark {
  std::string path;
  std::string digest;      ///< Of the file's bytes
  std::string first_line;  ///< Where students write their names
  Marked exact;
  Verdict forgiven;  ///< With `Spacing::forgiven`
};

struct MarkBatch {
  std::uint64_t id = 0;
  bool is_lenient = false;
  std::vector<KeptMark> files;

  /// Each is named by as much of its path as tells it from the others, or failing that by a number and its first line.
  std::vector<Marked> marks() const;
};

std::string batches_text(const std::vector<MarkBatch>& batches);
/// Throws `InputError`.
std::vector<MarkBatch> parse_batches(std::string_view text);

}  // namespace monty
