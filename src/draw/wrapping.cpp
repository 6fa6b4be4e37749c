#include "draw/wrapping.h"

#include <algorithm>

#include "core/text.h"
#include "core/unicode.h"
#include "draw/bidi.h"

namespace monty {
namespace {

char32_t first_of(std::string_view text) { return take_character(text); }

/// Thai, Lao, Burmese and Khmer. Their words can be told only with a dictionary, so a phrase is one piece to Unicode.
bool is_run_together(char32_t letter) {
  return (letter >= 0xe00 && letter <= 0xeff) || (letter >= 0x1000 && letter <= 0x109f) ||
         (letter >= 0x1780 && letter <= 0x17ff);
}

/// A Thai or Lao vowel that is written before its consonant, and one that is written after it.
bool leads_syllable(char32_t letter) {
  return std::u32string_view(U"เแโใไເແໂໃໄ").find(letter) != std::u32string_view::npos;
}
bool trails_syllable(char32_t letter) {
  return std::u32string_view(U"ะาำๅๆฯະາຳໆ").find(letter) != std::u32string_view::npos;
}

/// Whether the piece goes on to the next on one line, though Unicode would let the line end between them.
bool clings(std::string_view piece, std::string_view next) {
  const std::string_view word = trim(piece);
  if (word.empty()) return false;
  // A number stays beside the name before it: "Door 3".
  if (piece.ends_with(' '))
    return word[0] >= 'A' && word[0] <= 'Z' && word.back() >= 'a' && word.back() <= 'z' && is_digit(next[0]);
  // A dash or a slash within a word holds an option, a range or a quotient together.
  const auto is_spaced = [](char32_t letter) { return letter < 0xe00 || (letter >= 0x2010 && letter < 0x2e80); };
  return is_spaced(first_of(unicode::graphemes(word).back())) && is_spaced(first_of(next));
}

/// `text` in the parts that stay on one line, where `holds` says which neighbours do.
std::vector<std::string_view> joined(const std::vector<std::string_view>& pieces,
                                     bool (*holds)(std::string_view piece, std::string_view next)) {
  std::vector<std::string_view> parts;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (i > 0 && holds(pieces[i - 1], pieces[i])) {
      parts.back() = {parts.back().data(), parts.back().size() + pieces[i].size()};
    } else {
      parts.push_back(pieces[i]);
    }
  }
  return parts;
}

std::vector<std::string_view> syllables_of(std::string_view word) {
  return joined(unicode::graphemes(word), [](std::string_view letter, std::string_view next) {
    return next == " " || leads_syllable(first_of(letter)) || trails_syllable(first_of(next));
  });
}

void wrap_paragraph(std::string_view text, double width, const TextWidth& width_of, LongWords long_words,
                    std::vector<std::string>& lines) {
  const bool is_right_to_left = runs_right_to_left(text);
  // Parts are measured one by one, since their widths are remembered and those of whole lines would not be.
  std::string line;
  double used = 0;
  const auto end_line = [&] {
    lines.push_back(directed_line(std::string(trim(line)), is_right_to_left));
    line.clear();
    used = 0;
  };
  const auto add = [&](std::string_view part) {
    const double needed = width_of(trim(part));
    if (!line.empty() && used + needed > width) end_line();
    line += part;
    // A space is as wide as the font of the letter before it makes it.
    used += part.ends_with(' ') ? width_of(part) : needed;
  };
  for (const std::string_view part : joined(unicode::line_pieces(text), clings)) {
    const bool is_long = width_of(trim(part)) > width;
    const auto letters = is_long ? syllables_of(part) : std::vector<std::string_view>();
    const bool is_phrase = std::ranges::any_of(letters, is_run_together, first_of);
    if (!is_phrase && (!is_long || long_words == LongWords::kept)) {
      add(part);
      continue;
    }
    if (!is_phrase && !line.empty()) end_line();
    std::ranges::for_each(letters, add);
  }
  end_line();
}

}  // namespace

std::vector<std::string> wrap(std::string_view text, double width, const TextWidth& width_of, LongWords long_words) {
  std::vector<std::string> lines;
  for (const std::string& paragraph : split(trim(text), '\n'))
    wrap_paragraph(paragraph, width, width_of, long_words, lines);
  return lines;
}

std::vector<std::string> lines_of(const Canvas& canvas, std::string_view text, double width, const TextStyle& style) {
  return wrap(
      text, width, [&](std::string_view part) { return canvas.measure(part, style); }, LongWords::kept);
}

FittedText fit_paragraph(const Canvas& canvas, std::string_view text, Rect area, TextStyle style,
                         const Fitting& fitting) {
  // Letters do not fill their line, so the last line may lack a tenth of its height.
  const auto room = [&] { return static_cast<std::size_t>(area.height / (style.size * fitting.line_spacing) + 0.1); };
  const auto has_long_word = [&] {
    const auto width_of = [&](std::string_view part) { return canvas.measure(part, style); };
    return style.size > fitting.whole_words_above.value_or(style.size) &&
           wrap(text, area.width, width_of, LongWords::kept) != wrap(text, area.width, width_of, LongWords::split);
  };
  auto lines = fitting.break_lines(canvas, text, area.width, style);
  while (style.size > fitting.least_size && (lines.size() > room() || has_long_word())) {
    style.size = fitting.smaller(style.size);
    lines = fitting.break_lines(canvas, text, area.width, style);
  }
  if (const std::size_t most = std::max<std::size_t>(room(), 1); lines.size() > most) {
    lines.resize(most);
    lines.back() += "…";
  }
  return {std::move(lines), style.size};
}

Align align_of(std::string_view text, Align align) {
  return align == Align::left && runs_right_to_left(text) ? Align::right : align;
}

}  // namespace monty
