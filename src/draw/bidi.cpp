#include "draw/bidi.h"

#include <fribidi.h>

#include <algorithm>
#include <new>

#include "core/text.h"

namespace monty {
namespace {

/// Nothing before Hebrew runs from the right.
constexpr FriBidiChar first_right_to_left = 0x590;

struct Line {
  std::vector<FriBidiChar> read;
  std::vector<FriBidiChar> shown;
  std::vector<FriBidiStrIndex> read_at;  ///< For each that is shown
  std::vector<FriBidiLevel> levels;      ///< For each that is read. An odd one runs from the right
};

Line ordered(std::string_view text) {
  Line line;
  while (!text.empty()) {
    line.read_at.push_back(static_cast<FriBidiStrIndex>(line.read.size()));
    line.read.push_back(std::max(take_character(text), U' '));
  }
  line.shown = line.read;
  line.levels.resize(line.read.size());
  if (std::ranges::all_of(line.read, [](FriBidiChar letter) { return letter < first_right_to_left; })) return line;
  FriBidiParType base = FRIBIDI_PAR_WLTR;
  if (fribidi_log2vis(line.read.data(), static_cast<FriBidiStrIndex>(line.read.size()), &base, line.shown.data(),
                      nullptr, line.read_at.data(), line.levels.data()) == 0) {
    throw std::bad_alloc();
  }
  return line;
}

/// A mark of direction, a joiner, or what FriBidi leaves where two letters became one.
bool is_unseen(FriBidiChar letter) {
  constexpr FriBidiChar arabic_letter_mark = 0x61c;
  const FriBidiCharType type = fribidi_get_bidi_type(letter);
  return FRIBIDI_IS_EXPLICIT_OR_BN(type) || FRIBIDI_IS_ISOLATE(type) || letter == FRIBIDI_CHAR_LRM ||
         letter == FRIBIDI_CHAR_RLM || letter == arabic_letter_mark;
}

}  // namespace

bool runs_right_to_left(std::string_view text) {
  std::vector<FriBidiCharType> types;
  while (!text.empty()) types.push_back(fribidi_get_bidi_type(std::max(take_character(text), U' ')));
  return fribidi_get_par_direction(types.data(), static_cast<FriBidiStrIndex>(types.size())) == FRIBIDI_PAR_RTL;
}

std::string directed_line(std::string line, bool is_right_to_left) {
  if (!line.empty() && runs_right_to_left(line) != is_right_to_left)
    line.insert(0, is_right_to_left ? "\u200f" : "\u200e");
  return line;
}

std::vector<DirectedText> directed_stretches(std::string_view line) {
  const auto [read, shown, read_at, levels] = ordered(line);
  std::vector<DirectedText> stretches;
  for (std::size_t place = 0; place < read.size();) {
    std::size_t start = read_at[place];
    std::size_t end = start;
    const FriBidiLevel level = levels[start];
    while (start > 0 && levels[start - 1] == level) --start;
    while (end < read.size() && levels[end] == level) ++end;
    stretches.push_back({{read.begin() + start, read.begin() + end}, level % 2 == 1});
    place += end - start;
  }
  return stretches;
}

std::string visual_text(std::string_view text) {
  std::string visual;
  for (;;) {
    const auto end = text.find('\n');
    for (const FriBidiChar letter : ordered(text.substr(0, end)).shown) {
      if (!is_unseen(letter)) append_character(visual, letter);
    }
    if (end == std::string_view::npos) return visual;
    visual += '\n';
    text.remove_prefix(end + 1);
  }
}

}  // namespace monty
