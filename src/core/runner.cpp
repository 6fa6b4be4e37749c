#include "core/runner.h"

#include <algorithm>

#include "core/platform.h"

namespace monty {
namespace {

using namespace std::chrono_literals;

/// Long enough that locking costs nothing, short enough that Pause and Ctrl-C feel instant.
constexpr auto piece_time = 4ms;

bool is_fixed_checkpoint(std::uint64_t trials) { return next_checkpoint(trials - 1) == trials; }

}  // namespace

Runner::Runner(Job job, unsigned threads, History history, Priority priority)
    : job_(std::move(job)),
      thread_count_(job_.in_order ? std::min(threads, 1U) : threads),
      priority_(priority),
      history_(std::move(history)),
      claimed_(job_.in_order ? 0 : published()),
      waiters_size_(job_.grain) {}

Runner::~Runner() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  for (auto& thread : threads_) thread.join();
}

void Runner::allow(std::uint64_t trials) {
  const std::lock_guard lock(mutex_);
  if (failure_ || trials <= std::max(allowed_, published())) return;
  allowed_ = trials;
  while (threads_.size() < thread_count_) threads_.emplace_back([this] { work(); });
  changed_.notify_all();
}

void Runner::halt() {
  std::unique_lock lock(mutex_);
  allowed_ = std::min(allowed_, claimed_);
  if (has_threads()) changed_.wait(lock, [this] { return caught_up(); });
}

bool Runner::wait(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  const auto deadline = std::chrono::steady_clock::now() + patience;
  if (has_threads()) changed_.wait_until(lock, deadline, [this] { return caught_up(); });
  while (!has_threads() && !caught_up() && std::chrono::steady_clock::now() < deadline)
    count_piece(lock, waiters_size_);
  if (failure_ && caught_up()) std::rethrow_exception(failure_->error);
  return caught_up();
}

History Runner::history() const {
  const std::lock_guard lock(mutex_);
  return history_;
}

void Runner::update(History& copy) const {
  const std::lock_guard lock(mutex_);
  catch_up_with(history_, copy);
}

Checkpoint Runner::reached() const {
  const std::lock_guard lock(mutex_);
  return latest(history_);
}

void Runner::work() {
  if (priority_ == Priority::background) platform::lower_thread_priority();
  std::uint64_t size = job_.grain;
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return closing_ || claimed_ < allowed_; });
    if (closing_) return;
    count_piece(lock, size);
  }
}

void Runner::count_piece(std::unique_lock<std::mutex>& lock, std::uint64_t& size) {
  const std::uint64_t first = claimed_;
  const std::uint64_t last = claimed_ = end_of_piece(first, size);

  lock.unlock();
  const auto start = std::chrono::steady_clock::now();
  Counts counts;
  try {
    counts = job_.count(first, last);
  } catch (...) {
    lock.lock();
    return fail({first, std::current_exception()});
  }
  const auto took = std::chrono::steady_clock::now() - start;
  if (took < piece_time / 2 && last - first > size / 2) size *= 2;
  if (took > piece_time * 2 && size > job_.grain) size /= 2;
  lock.lock();

  publish(first, {last, std::move(counts)});
}

std::uint64_t Runner::end_of_piece(std::uint64_t first, std::uint64_t size) const {
  const std::uint64_t last = std::min({(first + size) / job_.grain * job_.grain, next_checkpoint(first), allowed_});
  // A job that runs in order first goes over the trials that the history already holds, to recover its state.
  const std::uint64_t known = published();
  return first < known ? std::min(last, known) : last;
}

void Runner::publish(std::uint64_t first, const Piece& piece) {
  if (first < published()) return;
  early_.emplace(first, piece);
  while (!early_.empty() && early_.begin()->first == published()) {
    const Piece next = early_.extract(early_.begin()).mapped();
    if (history_.empty() || is_fixed_checkpoint(history_.back().trials)) history_.push_back(latest(history_));
    history_.back().add(next.last - history_.back().trials, next.counts);
  }
  if (caught_up()) changed_.notify_all();
}

void Runner::fail(Failure failure) {
  // The pieces before it have all been claimed, so they are still counted.
  allowed_ = std::min(allowed_, failure.first);
  if (!failure_ || failure.first < failure_->first) failure_ = std::move(failure);
  changed_.notify_all();
}

}  // namespace monty
