// Counts a program's trials. A digest is no sum of its parts, so a run that keeps digests is counted in order.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <utility>

#include "experiment/program/digest.h"

namespace monty::program {

/// Counts from the first trial, a slice at a time, and can pause within a trial.
class Counter {
 public:
  Counter(python::Experiment program, Seed seed) : program_(std::move(program)), seed_(seed) {}

  /// Does up to this much work toward `goal`, and never passes a fixed checkpoint in one go. Throws
  /// `python::ProgramError` at a trial that fails, having counted those before it.
  void advance(std::uint64_t goal, std::uint64_t work);

  std::uint64_t trials() const { return frequencies_.trials(); }
  Checkpoint checkpoint() const { return {trials(), as_counts(digest_of(frequencies_, regulars_))}; }

 private:
  void take_sample();

  python::Experiment program_;
  Seed seed_;
  python::Frequencies frequencies_;
  /// An outcome that is listed at a fixed checkpoint stays listed, so that a recipe names few in all.
  std::set<python::Datum> regulars_;
  std::optional<python::Sampler> sampler_;
  std::uint64_t samplers_end_ = 0;
};

/// The job whose counts add up to the digests of a `Counter`.
Job digest_job(const python::Experiment& program, Seed seed);

/// A job for any number of threads, which keeps no counts but adds every outcome to `total`. That holds an unbroken run
/// once the runner has halted.
Job frequencies_job(const python::Experiment& program, Seed seed, python::Frequencies& total);

}  // namespace monty::program
