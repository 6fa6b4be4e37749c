#include "activities/simulate/counting.h"

#include <chrono>

#include "experiment/program/counter.h"

namespace monty::own {
namespace {

class CountingInSlices : public Counting {
 public:
  CountingInSlices(python::Experiment program, const Recipe& recipe)
      : counter_(std::move(program), read_seed(recipe.settings)), history_(recipe.history.value_or(History{})) {}

  void count_to(std::uint64_t trials, double /*trials_a_second*/) override {
    // A software renderer needs the rest of the frame for the fullest sets.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(3);
    try {
      while (counter_.trials() < trials && std::chrono::steady_clock::now() < deadline) {
        counter_.advance(trials, python::millisecond_of_work);
        if (counter_.trials() == next_checkpoint(reached())) publish();
      }
    } catch (const python::ProgramError&) {
      publish();
      throw;
    }
    publish();
  }

  std::uint64_t reached() const override { return history_.empty() ? 0 : history_.back().trials; }

  void update(History& copy) const override { catch_up_with(history_, copy); }

 private:
  /// A run that was reopened first goes over the trials that it already holds.
  void publish() {
    if (counter_.trials() <= reached()) return;
    if (!history_.empty() && next_checkpoint(reached() - 1) != reached()) history_.pop_back();
    history_.push_back(counter_.checkpoint());
  }

  Counter counter_;
  History history_;
};

}  // namespace

std::unique_ptr<Counting> counting_in_slices(python::Experiment program, const Recipe& recipe) {
  return std::make_unique<CountingInSlices>(std::move(program), recipe);
}

}  // namespace monty::own
