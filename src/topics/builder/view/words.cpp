#include "topics/builder/view/words.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/messages.h"
#include "core/text.h"
#include "draw/bidi.h"
#include "draw/widgets.h"
#include "python/syntax/tokens.h"
#include "stage/code_colours.h"

namespace monty::builder {
namespace {

struct Placed {
  const Phrase* phrase;
  Rect place;
};

/// Line by line from the top, in the direction of the writing, with type of this size.
std::vector<Placed> flowed(const Canvas& canvas, Rect area, const std::vector<Phrase>& phrases, double size,
                           double height) {
  const auto width_of = [&](const Phrase& phrase) {
    const bool is_chip = !phrase.key.empty();
    const double words = canvas.measure(phrase.text, {size, {}, is_chip ? Weight::bold : Weight::regular}) + 1;
    return std::min(area.width, is_chip ? std::max(words + size, height) : std::max(words, size * 0.45));
  };
  const bool is_mirrored = runs_right_to_left(sentence_text(phrases));
  std::vector<Placed> all;
  Point pen;
  for (auto phrase = phrases.begin(); phrase != phrases.end(); ++phrase) {
    if (pen.x > 0 && !phrase->is_joined) pen.x += size * 0.3;
    const double width = width_of(*phrase);
    // A comma stays on the line of the phrase before it.
    const bool has_tail = phrase + 1 != phrases.end() && phrase[1].is_joined;
    if (pen.x > 0 && pen.x + width + (has_tail ? width_of(phrase[1]) : 0) > area.width)
      pen = {0, pen.y + height + (is_compact(canvas) ? 0 : 3)};
    all.push_back(
        {&*phrase, {is_mirrored ? area.right() - pen.x - width : area.x + pen.x, area.y + pen.y, width, height}});
    pen.x += width;
  }
  return all;
}

/// The stage's type has narrow spaces, so an indent is drawn wider than it is typed.
double indent_of(std::string_view line, double size) {
  return static_cast<double>(std::min(line.find_first_not_of(' '), line.size())) * size * 0.36;
}

void draw_code_line(Canvas& canvas, Rect row, std::string_view line, double size) {
  row.cut_left(indent_of(line, size));
  line = trim(line);
  TextStyle style{size};
  double pen = 0;
  for (const python::Token& token : python::tokens(line)) {
    const double end = canvas.measure(line.substr(0, token.end), style);
    const bool is_cut = end > row.width;
    if (token.begin == token.end || (is_cut && token.type == python::Token::Type::comment)) continue;
    const double width = canvas.measure(token.in(line), style);
    const double start = std::max(end - width, pen);
    pen = start + width;
    style.colour = colour_of(ink_of(token, line), canvas.theme());
    canvas.text(is_cut ? "⋯" : token.in(line), row.at(0, 0.5) + Point{start, size * cap_height / 2}, style);
    if (is_cut) return;
  }
}

}  // namespace

void draw_sentence(Canvas& canvas, Rect& area, const std::vector<Phrase>& phrases, std::string_view open_key) {
  const Theme& theme = canvas.theme();
  double height = is_compact(canvas) ? fingertip : 33;
  const double most_height = is_compact(canvas) || area.height < 300 ? area.height : 3 * (height + 3);
  double size = is_compact(canvas) ? 16 : 17;
  std::vector<Placed> all = flowed(canvas, area, phrases, size, height);
  while (all.back().place.bottom() > area.y + most_height && size > 12)
    all = flowed(canvas, area, phrases, --size, height);
  // In a wordy language, lines too close for comfort are better than a phrase that cannot be reached.
  while (all.back().place.bottom() > area.bottom() && height > 2 * size)
    all = flowed(canvas, area, phrases, size, --height);
  for (const auto& [phrase, place] : all) {
    TextStyle style{size, theme.ink, Weight::regular, Align::centre};
    if (!phrase->key.empty()) {
      const bool is_open = phrase->key == open_key;
      const bool is_hovered =
          canvas.offer(place, is_open ? "close" : "open " + phrase->key, sentences({phrase->prompt, phrase->text}));
      const Rect chip = place.inset(0, is_compact(canvas) ? 4 : 1);
      canvas.fill(chip, is_open ? theme.accent : mixed(theme.ground, theme.accent, is_hovered ? 0.24 : 0.12), 8);
      if (!is_open) canvas.box(chip, 8, 1, mixed(theme.ground, theme.accent, 0.45));
      style = {size, is_open ? theme.on_accent : theme.accent, Weight::bold, Align::centre};
    }
    label(canvas, phrase->text, place, style);
  }
  area.cut_top(all.back().place.bottom() - area.y, 8);
}

void draw_menu(Canvas& canvas, Rect& room, const Phrase& phrase, const Plan& plan) {
  const Theme& theme = canvas.theme();
  constexpr double gap = 4;
  const double height = (is_compact(canvas) ? fingertip : 40) + gap;
  double widest = 0;
  for (const Option& option : phrase.options)
    widest = std::max(widest, canvas.measure(option.label, {is_compact(canvas) ? 12.0 : 17.0, {}, Weight::bold}));
  const int count = static_cast<int>(phrase.options.size());
  const double width = std::max(widest + (is_compact(canvas) ? 20 : 30), fingertip + gap);
  const int columns = std::clamp(static_cast<int>((room.width - 12) / width), 2, std::max(count, 2));
  const int rows = (count + columns - 1) / columns;
  Rect area = room.cut_top(rows * height + 50, 8);
  card(canvas, area, theme.accent);
  area = area.inset(6, 4);
  label(canvas, phrase.prompt, area.cut_top(std::clamp(area.height - rows * height, 0.0, 38.0)),
        {18, theme.ink, Weight::bold, Align::centre});
  const Grid grid{area.limited(columns * width * 1.5, rows * height), columns, rows};
  for (int at = 0; at < count; ++at) {
    const Option& option = phrase.options[at];
    button(canvas,
           {option.label, fmt::format("choose {}", at), theme.accent, option.plan == plan,
            tr("Choose {option}", option.label)},
           grid.cell(at).inset(gap / 2));
  }
}

void draw_listing(Canvas& canvas, Rect area, std::string_view source) {
  constexpr double least_size = 10;
  constexpr double spacing = 1.28;
  card(canvas, area, canvas.theme().line);
  area = area.inset(10, 7);
  std::vector<std::string_view> lines;
  for (std::size_t end = 0; (end = source.find('\n')) != std::string_view::npos; source.remove_prefix(end + 1))
    lines.push_back(source.substr(0, end));
  // Short of room, the function matters more than what comes before it.
  const auto room = std::max<std::size_t>(static_cast<std::size_t>(area.height / (least_size * spacing)), 2);
  const std::size_t whole = lines.size();
  if (whole > room) lines.erase(lines.begin(), std::ranges::find(lines, "def trial():"));
  if (whole > room) lines.resize(std::min(lines.size(), room - 1));
  const std::string note =
      "# " + trn("and {count} more line in the editor", "and {count} more lines in the editor", whole - lines.size());
  if (whole > room) lines.emplace_back(note);

  double size = std::min(15.0, area.height / (static_cast<double>(lines.size()) * spacing));
  for (const std::string_view line : lines) {
    if (!line.empty())
      size = std::min(size, 10 * area.width / (indent_of(line, 10) + canvas.measure(trim(line), {10}) + 2));
  }
  size = std::max(std::floor(size * 2) / 2, least_size);
  const double step = std::min(size * 1.45, area.height / static_cast<double>(lines.size()));
  for (const std::string_view line : lines) draw_code_line(canvas, area.cut_top(step), line, size);
}

}  // namespace monty::builder
