// How the library reports trouble to itself. At its edge a `Fault` becomes a `Problem`, with a line and a column.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "core/messages.h"
#include "python/python.h"

namespace monty::python {

inline constexpr std::uint32_t nowhere = 0xffffffff;

struct Fault {
  using Cause = python::Cause;

  std::string message;  ///< In the user's language
  Cause cause = Cause::mistake;
  std::uint32_t at = nowhere;  ///< A byte of the source. The machine fills it in for the built-ins
};

[[noreturn]] void throw_fault(Cause cause, std::uint32_t at, std::string_view english, fmt::format_args values);

// These take a message as `tr` does, and translate it only as they throw.

template <class... Values>
[[noreturn]] void fail(English<sizeof...(Values)> message, const Values&... values) {
  throw_fault(Cause::mistake, nowhere, message.text, fmt::make_format_args(values...));
}

template <class... Values>
[[noreturn]] void fail_at(std::uint32_t at, English<sizeof...(Values)> message, const Values&... values) {
  throw_fault(Cause::mistake, at, message.text, fmt::make_format_args(values...));
}

template <class... Values>
[[noreturn]] void refuse(English<sizeof...(Values)> message, const Values&... values) {
  throw_fault(Cause::refusal, nowhere, message.text, fmt::make_format_args(values...));
}

template <class... Values>
[[noreturn]] void refuse_at(std::uint32_t at, English<sizeof...(Values)> message, const Values&... values) {
  throw_fault(Cause::refusal, at, message.text, fmt::make_format_args(values...));
}

[[noreturn]] void pass_limit(English<0> message, Cause cause = Cause::limit);

[[noreturn]] void too_wide();
/// For a `seed` that runs for each trial.
[[noreturn]] void repeated_seed(std::uint32_t at = nowhere);

Fault wrong_argument_count(std::string_view function, std::size_t wanted, std::size_t given,
                           std::uint32_t at = nowhere);

int line_of(std::string_view source, std::uint32_t at);
Problem problem_of(std::string_view source, const Fault& fault);

}  // namespace monty::python
