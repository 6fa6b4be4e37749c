// How the library reports trouble to itself. At its edge a `Fault` becomes a `Problem`, with a line and a column.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "python/python.h"

namespace monty::python {

inline constexpr std::uint32_t nowhere = 0xffffffff;

struct Fault {
  using Cause = python::Cause;

  std::string message;
  Cause cause = Cause::mistake;
  std::uint32_t at = nowhere;  ///< A byte of the source. The machine fills it in for the built-ins
};

[[noreturn]] void throw_fault(Fault::Cause cause, std::uint32_t at, std::string_view words, fmt::format_args values);

template <class... Values>
[[noreturn]] void fail(std::string_view words, const Values&... values) {
  throw_fault(Fault::Cause::mistake, nowhere, words, fmt::make_format_args(values...));
}

template <class... Values>
[[noreturn]] void fail_at(std::uint32_t at, std::string_view words, const Values&... values) {
  throw_fault(Fault::Cause::mistake, at, words, fmt::make_format_args(values...));
}

template <class... Values>
[[noreturn]] void refuse(std::string_view words, const Values&... values) {
  throw_fault(Fault::Cause::refusal, nowhere, words, fmt::make_format_args(values...));
}

template <class... Values>
[[noreturn]] void refuse_at(std::uint32_t at, std::string_view words, const Values&... values) {
  throw_fault(Fault::Cause::refusal, at, words, fmt::make_format_args(values...));
}

[[noreturn]] void pass_limit(std::string_view words, Cause cause = Cause::limit);
[[noreturn]] void too_wide();
/// For a `seed` that runs for each trial.
[[noreturn]] void repeated_seed(std::uint32_t at = nowhere);

int line_of(std::string_view source, std::uint32_t at);
Problem problem_of(std::string_view source, const Fault& fault);

}  // namespace monty::python
