// Tells whether a value is as it was, without keeping a copy of it.
#pragma once

#include "python/runtime/heap.h"

namespace monty::python {

struct Fingerprint {
  std::uint64_t unordered = 0;  ///< The same for a list and for that list shuffled
  std::uint64_t ordered = 0;

  auto operator<=>(const Fingerprint&) const = default;
};

/// Takes a tick for each item.
Fingerprint fingerprint_of(Value value, std::int64_t& ticks);

/// Puts a list in an order that depends only on what it holds.
void sort_by_fingerprint(Heap& heap, Value list);

}  // namespace monty::python
