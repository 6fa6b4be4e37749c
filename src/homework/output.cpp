#include "homework/output.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "formats/encoding.h"
#include "formats/plausibility.h"
#include "homework/change.h"
#include "homework/output_remarks.h"

namespace monty {
namespace homework {

std::string visible(std::string_view text) {
  std::string shown;
  for (text = text.substr(0, 1000); !text.empty();) {
    const char32_t character = take_character(text);
    if (character > 0x7f) {
      // The exercises print only ASCII, and a look-alike is the hardest slip to see.
      shown += fmt::format("<U+{:04X}>", static_cast<std::uint32_t>(character));
    } else {
      append_character(shown, character == ' ' ? U'·' : character == '\t' ? U'→' : character);
    }
  }
  return quote(shown);
}

namespace {

std::string on(const Line& line, std::string_view remark) { return tr("line {line}: {remark}", line.number, remark); }

std::string side_by_side(const Line& line, std::string_view expected, std::string_view reason) {
  // Translators: pad with spaces, so that the two quoted lines start one above the other.
  return tr("{reason}\n  expected: {expected}\n  actual:   {actual}", reason, visible(expected), visible(line.text));
}

std::string without_spaces(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character != ' ' && character != '\t' && character != U'\u00a0') append_character(result, character);
  }
  return result;
}

}  // namespace

void Marks::fail(const Line& line, std::string_view reason) {
  reasons.push_back(on(line, reason));
  counts_ok = false;
}

void Marks::contrast(const Line& line, std::string_view expected, std::string_view reason) {
  fail(line, side_by_side(line, expected, reason));
}

void Marks::fail_format(const Line& line, std::string_view reason) {
  reasons.push_back(on(line, reason));
  format_ok = false;
}

void Marks::misworded(const Line& line, std::string_view expected) {
  if (spacing == Spacing::forgiven && accepts(line, expected)) return;
  fail_format(line, side_by_side(line, expected, tr("the format is not exact")));
}

bool Marks::accepts(const Line& line, std::string_view expected) const {
  return spacing == Spacing::exact ? line.text == expected : without_spaces(line.text) == without_spaces(expected);
}

void Marks::warn(const Line& line, std::string_view warning) { warnings.push_back(on(line, warning)); }

namespace {

using transcripts::Typed;

constexpr std::size_t most_remarks = 20;

/// Why digits of the right kind and number are not random, if they are not.
std::optional<std::string> pattern_in(std::string_view digits, double false_alarms) {
  // Four counts share the false alarms with the test for a cycle, which needs less than 2e-12 of them.
  const double share = false_alarms / 5;
  for (const char digit : {'1', '2', '3'}) {
    const Tally seen{static_cast<std::uint64_t>(std::ranges::count(digits, digit)), digits.size()};
    if (!is_plausible(seen, 1.0 / 3, share)) {
      return trn("{digit} comes {count} time where about 17 are expected",
                 "{digit} comes {count} times where about 17 are expected", seen.wins, digit);
    }
  }
  for (std::size_t period = 2; period <= digits.size() / 2; ++period) {
    if (digits.starts_with(digits.substr(period)))
      return trn("they repeat every {count} digit", "they repeat every {count} digits", period);
  }
  Tally repeats;
  for (std::size_t i = 1; i < digits.size(); ++i) repeats.add(digits[i] == digits[i - 1]);
  if (is_plausible(repeats, 1.0 / 3, share)) return {};
  return trn("a digit follows itself {count} time where about 16 are expected",
             "a digit follows itself {count} times where about 16 are expected", repeats.wins);
}

void mark_digits(const Line& line, double false_alarms, Marks& marks) {
  std::string digits;
  std::ranges::copy_if(line.text, std::back_inserter(digits), [](char letter) { return is_digits({&letter, 1}); });
  if (digits != line.text) marks.misworded(line, digits);
  const auto other = digits.find_first_not_of("123");
  if (other != std::string::npos) marks.fail(line, tr("{digit} is not one of 1, 2 and 3", digits[other]));
  if (digits.size() != transcripts::digit_count) {
    marks.fail(line, trn("there is {count} digit, not {wanted}", "there are {count} digits, not {wanted}",
                         digits.size(), transcripts::digit_count));
  } else if (other == std::string::npos) {
    const auto pattern = pattern_in(digits, false_alarms);
    if (pattern) marks.fail(line, tr("the digits are not plausibly random: {pattern}", *pattern));
  }
}

/// Tells wrong coins from the right ones wrongly worded.
bool names_coins(std::string_view text, const CoinCounts& expected) {
  CoinCounts named{};
  for (const auto number : numbers_in(text)) {
    const auto after = text.substr(number.data() + number.size() - text.data(), 20);
    for (std::size_t i = 0; i < coins.size(); ++i) {
      if (!lower(trim(after)).starts_with(coins[i].singular.substr(0, 4))) continue;
      named[i] += transcripts::read_typed(number).number;
    }
  }
  return named == expected;
}

void mark_change(const Run& run, std::uint64_t typed, Marks& marks) {
  const Line& line = run.output.front();
  const auto amount = numbers_in(line.text).front();
  const std::uint64_t cents = run.typed ? typed : transcripts::read_typed(amount).number;
  if (cents == 0) {
    if (!run.typed) marks.fail(line, tr("{amount} is not an amount from 1 to 10^15", quote(amount)));
  } else if (const std::string expected = tell_change(cents); line.text != expected) {
    if (names_coins(line.text, fewest_coins(cents))) {
      marks.misworded(line, expected);
    } else {
      marks.contrast(line, expected,
                     trn("these are not the fewest coins for {count} cent",
                         "these are not the fewest coins for {count} cents", cents));
    }
  }
}

void mark_refusal(const Run& run, Typed typed, Marks& marks) {
  const Line& line = run.output.front();
  if (typed.kind == Typed::Kind::positive_integer) {
    marks.fail(line, tr("it refuses {typed}, which is a positive integer", quote(run.typed->text)));
  } else if (typed.kind == Typed::Kind::past_limit) {
    if (line.kind != Kind::past_limit) marks.contrast(line, transcripts::limit_refusal, tr("it should name the limit"));
  } else if (line.text != run.dialogue->bad_input && (run.typed || line.kind != Kind::past_limit)) {
    marks.misworded(line, run.dialogue->bad_input);
  }
}

void mark_prompt(const Run& run, Marks& marks) {
  if (!run.prompt || run.prompt->text == run.dialogue->prompt) return;
  // Editors drop the space from a prompt that ends its line.
  const auto shares_line = [&](const Line& line) { return line.number == run.prompt->number; };
  const bool ends_line = !(run.typed && shares_line(*run.typed)) && std::ranges::none_of(run.output, shares_line);
  if (!ends_line || run.prompt->text != trim(run.dialogue->prompt)) marks.misworded(*run.prompt, run.dialogue->prompt);
}

void mark_run(const Run& run, double false_alarms, Marks& marks) {
  if (run.dialogue == nullptr) return mark_digits(run.output.front(), false_alarms, marks);
  mark_prompt(run, marks);
  if (run.output.empty()) return marks.fail(*run.prompt, tr("no answer follows the prompt; did the program crash?"));
  const Typed typed = run.typed ? transcripts::read_typed(run.typed->text) : Typed{};
  const Line& reply = run.output.front();
  if (reply.kind == Kind::bad_input || reply.kind == Kind::past_limit) return mark_refusal(run, typed, marks);
  if (run.typed && typed.number == 0) {
    marks.contrast(reply, typed.kind == Typed::Kind::bad_input ? run.dialogue->bad_input : transcripts::limit_refusal,
                   tr("it answers {typed}, which it should refuse", quote(run.typed->text)));
  }
  if (reply.kind == Kind::change) return mark_change(run, typed.number, marks);
  mark_games(run, typed.number, false_alarms, marks);
}

bool is_random(const Run& run) {
  return run.dialogue == nullptr || run.find(Kind::switch_wins) != nullptr || run.find(Kind::stay_wins) != nullptr;
}

std::string exercises_in(const Transcript& transcript) {
  std::vector<std::string> names;
  for (const Run& run : transcript.runs) {
    const std::string_view name = run.dialogue == nullptr ? "digits" : run.dialogue->exercise;
    if (std::ranges::find(names, name) == names.end()) names.emplace_back(name);
  }
  return join(names, ", ");
}

std::vector<std::string> first_few(std::vector<std::string> remarks) {
  if (remarks.size() <= most_remarks) return remarks;
  const auto more = remarks.size() - most_remarks;
  remarks.resize(most_remarks);
  remarks.push_back(trn("and {count} more", "and {count} more", more));
  return remarks;
}

Verdict unreadable(std::string reason) { return {"unknown", false, {std::move(reason)}}; }

Verdict unrecognised(const std::vector<Line>& lines) {
  if (lines.empty()) return unreadable(tr("the output is empty"));
  const auto is_digit = [](const Line& line) { return is_digits(trim(line.text)) && trim(line.text).size() == 1; };
  if (lines.size() > 1 && std::ranges::all_of(lines, is_digit)) {
    return {
        "digits", false, {tr("each digit has a line of its own; they belong on one line, with nothing between them")}};
  }
  return unreadable(tr("this is not output of the games, digits or change exercise: it starts with {line}",
                       quote(lines.front().text)));
}

Verdict mark(const Transcript& transcript, Spacing spacing) {
  if (transcript.runs.empty()) return unrecognised(transcript.strays);
  const auto random_runs = std::max<std::ptrdiff_t>(std::ranges::count_if(transcript.runs, is_random), 1);
  Marks marks{spacing};
  for (const Run& run : transcript.runs) mark_run(run, homework_false_alarms / static_cast<double>(random_runs), marks);
  for (const Line& line : transcript.strays) {
    if (!trim(line.text).empty()) {
      marks.fail_format(line, tr("the exercise prints no line {line}", visible(line.text)));
    } else if (spacing == Spacing::exact) {
      marks.fail_format(line, tr("there should be no blank line here"));
    }
  }
  const bool ok = marks.reasons.empty();
  return {exercises_in(transcript),
          ok,
          first_few(std::move(marks.reasons)),
          first_few(std::move(marks.warnings)),
          marks.counts_ok,
          marks.format_ok};
}

}  // namespace
}  // namespace homework

Verdict unjudged(std::string reason) { return {.exercise = "unknown", .reasons = {std::move(reason)}, .unsure = true}; }

Verdict check_homework(std::string_view bytes, Spacing spacing) {
  if (bytes.size() > most_homework_bytes) {
    return homework::unreadable(tr("the output is larger than 1 MB; does the program print every game?"));
  }
  std::optional<std::string> text;
  try {
    text = decode_text(bytes);
  } catch (const InputError& error) {
    return unjudged(error.what());
  }
  if (!text) return unjudged(tr("this is not a text file; Monty marks a program or its output as plain text"));
  return homework::mark(homework::read_transcript(*text), spacing);
}

}  // namespace monty
