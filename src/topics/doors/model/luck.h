// Where a game's chance comes from. It is abstract so that a test can take every turning instead of one at random.
#pragma once

#include <vector>

#include "core/fraction.h"
#include "core/random.h"

namespace monty::doors {

class Luck {
 public:
  virtual ~Luck() = default;
  /// Uniform on 0 to `bound` − 1.
  virtual int below(int bound) = 0;
  /// A position in `weights`, in proportion to them. They need not add up to 1.
  virtual int weighted(const std::vector<Fraction>& weights) = 0;

  int one_of(const std::vector<int>& doors) { return doors[below(static_cast<int>(doors.size()))]; }
  /// Every set of `count` is as likely as the next. Ascending.
  std::vector<int> some_of(std::vector<int> doors, int count);
};

class StreamLuck : public Luck {
 public:
  explicit StreamLuck(Stream stream) : stream_(stream) {}
  int below(int bound) override { return static_cast<int>(stream_.below(bound)); }
  int weighted(const std::vector<Fraction>& weights) override;

 private:
  Stream stream_;
};

}  // namespace monty::doors
