#include "homework/output_runs.h"

#include <algorithm>
#include <utility>

#include "classroom/tallies/tally_words.h"
#include "core/text.h"

namespace monty::homework {
namespace {

using tallies::Words;
using transcripts::Dialogue;

constexpr std::string_view numerals = "0123456789";
constexpr auto npos = std::string_view::npos;

bool contains(std::string_view text, std::string_view part) { return text.find(part) != npos; }

/// Longer than any number that could be typed, and perhaps printed as a list.
bool is_row_of_digits(std::string_view text) {
  const auto digits = std::ranges::count_if(text, [](char letter) { return numerals.find(letter) != npos; });
  return digits >= 20 && text.find_first_not_of("0123456789 \t,[]'") == npos;
}

Kind kind_of(std::string_view text) {
  const Words words(text);
  if (words.has("limit most large larger big maximum") &&
      (contains(text, "10^15") || contains(text, "10¹⁵") || contains(text, std::to_string(transcripts::limit)) ||
       contains(text, with_separators(transcripts::limit)))) {
    return Kind::past_limit;
  }
  if (words.has("positive") || words.has_after("bad", "input") || words.has_after("invalid", "input number")) {
    return Kind::bad_input;
  }
  if (text.find_first_of(numerals) == npos) return Kind::stray;
  if (const auto choice = tallies::choice_in(words); choice && !words.has("change")) {
    return *choice == tallies::switching ? Kind::switch_wins : Kind::stay_wins;
  }
  if (words.has_after("out", "of")) return Kind::total;
  if (words.has("cent cents") && words.has("is are makes quarter quarters dime dimes nickel nickels penny pennies")) {
    return Kind::change;
  }
  return is_row_of_digits(text) ? Kind::digits : Kind::stray;
}

bool is_report(Kind kind) { return kind == Kind::total || kind == Kind::switch_wins || kind == Kind::stay_wins; }

const Dialogue* dialogue_of(const Line& line) {
  if (line.kind == Kind::digits) return nullptr;
  const bool change = line.kind == Kind::change || (line.kind == Kind::bad_input && Words(line.text).has("bad"));
  return change ? &transcripts::change : &transcripts::games;
}

/// The exercise whose prompt, right or nearly so, starts the line, and the prompt's length.
std::pair<const Dialogue*, std::size_t> prompt_in(std::string_view text) {
  const auto mark = text.find_first_of(":?0123456789");
  const Words words(text.substr(0, mark));
  const Dialogue* dialogue = nullptr;
  if (words.has("games") && words.has("number many enter")) dialogue = &transcripts::games;
  if (words.has("change cents") && words.has("amount much enter")) dialogue = &transcripts::change;
  if (dialogue == nullptr || words.has("positive") || words.has(tallies::win_words)) return {};
  if (text.starts_with(dialogue->prompt)) return {dialogue, dialogue->prompt.size()};
  if (mark == npos) return {dialogue, text.size()};
  const auto end = is_digits(text.substr(mark, 1)) ? mark : text.find_first_not_of(" \t", mark + 1);
  return {dialogue, std::min(end, text.size())};
}

class Sorter {
 public:
  void add(Line line) {
    if (trim(line.text).empty()) {
      if (!blank_) blank_ = line;
      return;
    }
    if (const auto [dialogue, length] = prompt_in(line.text); dialogue != nullptr) {
      release_held();
      transcript_.runs.push_back({dialogue, Line{line.text.substr(0, length), line.number}});
      blank_.reset();
      line.text.remove_prefix(length);
      if (trim(line.text).empty()) return;
    }
    line.kind = kind_of(line.text);
    const bool may_be_typed = line.kind == Kind::stray || line.kind == Kind::digits;
    if (may_be_typed && awaits_typing()) {
      transcript_.runs.back().typed = line;
    } else if (line.kind == Kind::stray) {
      release_held();
      held_ = line;
    } else {
      add_output(line);
    }
    blank_.reset();
  }

  Transcript finish() && {
    release_held();
    return std::move(transcript_);
  }

 private:
  bool awaits_typing() const {
    return !transcript_.runs.empty() && !transcript_.runs.back().typed && transcript_.runs.back().output.empty();
  }

  bool continues_run(const Line& line) const {
    if (transcript_.runs.empty()) return false;
    const Run& run = transcript_.runs.back();
    if (run.output.empty()) {
      return line.kind == Kind::bad_input || line.kind == Kind::past_limit || dialogue_of(line) == run.dialogue;
    }
    return is_report(run.output.front().kind) && is_report(line.kind) && run.find(line.kind) == nullptr;
  }

  void add_output(const Line& line) {
    if (!continues_run(line)) {
      Run& run = transcript_.runs.emplace_back(Run{dialogue_of(line)});
      if (held_ && could_be_typed(held_->text, line.kind)) run.typed = std::exchange(held_, {});
    } else if (blank_) {
      transcript_.strays.push_back(*blank_);
    }
    release_held();
    transcript_.runs.back().output.push_back(line);
  }

  /// With no prompt to go by, only a single word before a refusal, or a number before an answer.
  static bool could_be_typed(std::string_view text, Kind reply) {
    if (reply == Kind::bad_input) return !contains(trim(text), " ");
    return reply != Kind::digits && trim(text).find_first_not_of("0123456789+-.") == npos;
  }

  void release_held() {
    if (held_) transcript_.strays.push_back(*held_);
    held_.reset();
  }

  Transcript transcript_;
  /// A stray line, until the next shows whether it was typed.
  std::optional<Line> held_;
  std::optional<Line> blank_;
};

std::string_view take_line(std::string_view& text) {
  const auto line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  // Windows turns a program's own "\r\n" into the first of these.
  for (const std::string_view ending : {"\r\r\n", "\r\n", "\r", "\n"}) {
    if (!text.starts_with(ending)) continue;
    text.remove_prefix(ending.size());
    break;
  }
  return line;
}

/// The length of the mark, if any, that joins more digits to a number.
std::size_t link_length(std::string_view text) {
  for (const std::string_view link : {".", ",", "e-", "e+"}) {
    if (text.starts_with(link) && is_digits(text.substr(link.size(), 1))) return link.size();
  }
  return 0;
}

}  // namespace

const Line* Run::find(Kind kind) const {
  const auto line = std::ranges::find(output, kind, &Line::kind);
  return line == output.end() ? nullptr : &*line;
}

Transcript read_transcript(std::string_view text) {
  Sorter sorter;
  for (std::size_t number = 1; !text.empty(); ++number) sorter.add({take_line(text), number});
  return std::move(sorter).finish();
}

std::vector<std::string_view> numbers_in(std::string_view text) {
  std::vector<std::string_view> numbers;
  for (auto start = text.find_first_of(numerals); start != npos; start = text.find_first_of(numerals)) {
    auto end = start;
    do {
      end = std::min(text.find_first_not_of(numerals, end + link_length(text.substr(end))), text.size());
    } while (link_length(text.substr(end)) > 0);
    if (start > 0 && text[start - 1] == '-') --start;
    numbers.push_back(text.substr(start, end - start));
    text.remove_prefix(end);
  }
  return numbers;
}

}  // namespace monty::homework
