// Counts trials on threads, and publishes only unbroken prefixes of the run. So whenever it is looked at or stopped,
// the result is exactly the run of that many trials, whatever the threads and the speed were.
// Given no threads, it counts in `wait`, on the caller's.
#pragma once

#include <chrono>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <optional>
#include <thread>

#include "core/history.h"

namespace monty {

class Runner {
 public:
  /// `background` lets the window's own thread go first.
  enum class Priority { normal, background };

  /// Starts idle, at the end of `history`.
  Runner(Job job, unsigned threads, History history = {}, Priority priority = Priority::normal);
  ~Runner();

  /// Lets the run go as far as `trials`.
  void allow(std::uint64_t trials);
  /// Stops within a few milliseconds, and returns when the history is final.
  void halt();
  /// Whether everything allowed has been counted, waiting up to `patience` for it.
  /// Once the run has come as far as a trial that fails, throws what the job threw there.
  bool wait(std::chrono::milliseconds patience);

  bool has_threads() const { return thread_count_ > 0; }

  History history() const;
  /// Brings up to date a copy of the history, or of its start, without copying all of it again.
  void update(History& copy) const;
  Checkpoint reached() const;

 private:
  struct Piece {
    std::uint64_t last;
    Counts counts;
  };

  struct Failure {
    std::uint64_t first;  ///< Of the piece
    std::exception_ptr error;
  };

  void work();
  /// Counts the next piece, of about `size` trials, and adjusts that to the time it took.
  void count_piece(std::unique_lock<std::mutex>& lock, std::uint64_t& size);
  std::uint64_t end_of_piece(std::uint64_t first, std::uint64_t size) const;
  void publish(std::uint64_t first, const Piece& piece);
  void fail(Failure failure);
  std::uint64_t published() const { return history_.empty() ? 0 : history_.back().trials; }
  bool caught_up() const { return published() >= allowed_; }

  const Job job_;
  const unsigned thread_count_;
  const Priority priority_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  History history_;
  std::map<std::uint64_t, Piece> early_;  ///< Counted, but waiting for the trials before them
  std::uint64_t claimed_;
  std::uint64_t allowed_ = 0;
  std::uint64_t waiters_size_;      ///< Of the pieces that `wait` counts
  std::optional<Failure> failure_;  ///< The earliest, so that the threads cannot change which is told
  bool closing_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace monty
