#include "activities/simulate/counting.h"

#include <chrono>

#include "experiment/program/counter.h"

namespace monty::program {
namespace {

class ProgramCounting : public SlicedCounting {
 public:
  ProgramCounting(python::Experiment program, const Recipe& recipe)
      : SlicedCounting(recipe.history.value_or(History{})), counter_(std::move(program), read_seed(recipe.settings)) {}

  void count_to(std::uint64_t trials, double /*trials_a_second*/) override {
    // A software renderer needs the rest of the frame for the fullest sets.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(3);
    try {
      while (counter_.trials() < trials && std::chrono::steady_clock::now() < deadline) {
        counter_.advance(trials, python::millisecond_of_work);
        if (counter_.trials() == next_checkpoint(reached())) publish_any_new();
      }
    } catch (const python::ProgramError&) {
      publish_any_new();
      throw;
    }
    publish_any_new();
  }

 private:
  /// A run that was reopened first goes over the trials that it already holds.
  void publish_any_new() {
    if (counter_.trials() > reached()) publish(counter_.checkpoint());
  }

  Counter counter_;
};

}  // namespace

std::unique_ptr<Counting> counting_in_slices(python::Experiment program, const Recipe& recipe) {
  return std::make_unique<ProgramCounting>(std::move(program), recipe);
}

}  // namespace monty::program
