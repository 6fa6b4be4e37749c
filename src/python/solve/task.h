// Long jobs are coroutines, so that they read as plain loops and can still be run a few milliseconds at a time.
#pragma once

#include <coroutine>
#include <cstdint>
#include <utility>

namespace monty::python {

class Task {
 public:
  struct promise_type {
    Task get_return_object() { return Task(std::coroutine_handle<promise_type>::from_promise(*this)); }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { throw; }
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  ~Task() {
    if (handle_) handle_.destroy();
  }

  /// Runs until it pauses, and says whether there is more to do.
  bool resume() {
    if (!handle_.done()) handle_.resume();
    return !handle_.done();
  }

 private:
  explicit Task(std::coroutine_handle<promise_type> handle) : handle_(handle) {}
  std::coroutine_handle<promise_type> handle_;
};

/// Work, in ticks of roughly 2.5 ns. It is counted rather than timed, so that an answer is the same on every host.
struct Budget {
  std::int64_t spent = 0;
  std::int64_t slice_end = 0;
  std::int64_t patience = 0;

  std::int64_t left_in_slice() const { return slice_end - spent; }
  bool exhausted() const { return spent > patience; }

  struct Pause : std::suspend_always {
    bool needless;
    bool await_ready() const noexcept { return needless; }
  };
  /// To be awaited: pauses if the slice is over.
  Pause spend(std::int64_t ticks) {
    spent += ticks;
    return {{}, spent < slice_end};
  }
};

}  // namespace monty::python
