#include "draw/widgets.h"

#include "core/text.h"

namespace monty {
namespace {

constexpr double line_spacing = 1.25;
/// Text shrinks in steps, so that a label whose width wavers does not, and glyphs are reused.
constexpr double size_step = 0.5;

double stepped(double size) { return std::floor(size / size_step) * size_step; }

/// The start of `text`, with an ellipsis if that is not all of it, that is no wider than `width`.
std::string cut_to_fit(const Canvas& canvas, std::string_view text, double width, const TextStyle& style) {
  if (canvas.measure(text, style) <= width) return std::string(text);
  std::vector<std::size_t> ends;
  for (std::string_view rest = text; !rest.empty(); take_character(rest)) ends.push_back(text.size() - rest.size());
  const auto shortened = [text](std::size_t end) { return std::string(text.substr(0, end)) + "…"; };
  const auto too_long = std::ranges::partition_point(
      ends, [&](std::size_t end) { return canvas.measure(shortened(end), style) <= width; });
  return too_long == ends.begin() ? "" : shortened(*(too_long - 1));
}

void place_line(Canvas& canvas, std::string_view text, Rect area, const TextStyle& style) {
  const Point middle = area.at(static_cast<int>(style.align) / 2.0, 0.5);
  if (!text.empty()) canvas.text(text, middle + Point{0, style.size * cap_height / 2}, style);
}

std::vector<std::string> wrap(const Canvas& canvas, std::string_view text, double width, const TextStyle& style) {
  const double space = canvas.measure(" ", style);
  std::vector<std::string> lines;
  double used = 0;
  for (const auto& word : split(text, ' ')) {
    const double needed = canvas.measure(word, style);
    if (lines.empty() || used + space + needed > width) {
      lines.push_back(word);
      used = needed;
    } else {
      lines.back() += ' ' + word;
      used += space + needed;
    }
  }
  return lines;
}

/// Two lines that part at the end of a sentence, if that is possible.
std::optional<std::vector<std::string>> by_sentence(const Canvas& canvas, std::string_view text, double width,
                                                    const TextStyle& style) {
  const auto stop = text.rfind(". ");
  if (stop == std::string_view::npos) return {};
  std::vector lines{std::string(text.substr(0, stop + 1)), std::string(text.substr(stop + 2))};
  const auto fits = [&](const std::string& line) { return canvas.measure(line, style) <= width; };
  return std::ranges::all_of(lines, fits) ? std::optional(lines) : std::nullopt;
}

}  // namespace

double label(Canvas& canvas, std::string_view text, Rect area, TextStyle style) {
  if (text.empty()) return 0;
  style.size = stepped(std::min(style.size, area.height / 1.1));
  if (style.size < 3) return 0;
  const double fitting = style.size * area.width / canvas.measure(text, style);
  style.size = stepped(std::clamp(fitting, std::min(style.size, std::max(style.size / 2.5, 7.0)), style.size));
  const std::string shown = cut_to_fit(canvas, text, area.width, style);
  place_line(canvas, shown, area, style);
  return canvas.measure(shown, style);
}

void paragraph(Canvas& canvas, std::string_view text, Rect area, TextStyle style) {
  const auto room = [&] { return static_cast<std::size_t>(area.height / (style.size * line_spacing) + 0.1); };
  auto lines = wrap(canvas, text, area.width, style);
  while (lines.size() > room() && style.size > 8) {
    style.size -= size_step;
    lines = wrap(canvas, text, area.width, style);
  }
  // Narrow the measure while that costs no extra line, so that no word is left alone on the last.
  for (int tenths = 9; tenths > 4 && lines.size() > 1 && style.align == Align::centre; --tenths) {
    auto narrower = wrap(canvas, text, area.width * tenths / 10, style);
    if (narrower.size() > lines.size()) break;
    lines = std::move(narrower);
  }
  if (lines.size() == 2) lines = by_sentence(canvas, text, area.width, style).value_or(lines);
  if (const std::size_t most = std::max<std::size_t>(room(), 1); lines.size() > most) {
    lines.resize(most);
    lines.back() += "…";
  }
  const int count = static_cast<int>(lines.size());
  const Rect block = area.limited(area.width, count * style.size * line_spacing);
  for (int i = 0; i < count; ++i) label(canvas, lines[i], block.row(i, count), style);
}

void tag(Canvas& canvas, std::string_view text, Rect area, Colour colour) {
  const TextStyle style{area.height * 0.62, canvas.theme().on_accent, Weight::bold, Align::centre};
  const Rect pill = area.limited(canvas.measure(text, style) + area.height, area.height);
  canvas.fill(pill, colour, pill.height / 2);
  label(canvas, text, pill.inset(pill.height / 4, 0), style);
}

void bar(Canvas& canvas, Rect area, double share, Colour colour) {
  const double radius = std::min(area.height / 2, 4.0);
  canvas.fill(area, canvas.theme().faint, radius);
  if (share > 0) canvas.fill({area.x, area.y, area.width * share, area.height}, colour, radius);
}

void buttons(Canvas& canvas, const std::vector<Button>& row, Rect area) {
  constexpr double gap = 12;
  TextStyle style{area.height * 0.44, {}, Weight::bold, Align::centre};
  const auto width_of = [&](const Button& button) { return canvas.measure(button.text, style) + area.height * 1.1; };
  double needed = -gap;
  for (const Button& button : row) needed += width_of(button) + gap;
  const double squeeze = std::min(1.0, area.width / needed);

  Rect room = area.limited(needed, area.height);
  for (const Button& button : row) {
    const Rect face = room.cut_left(width_of(button) * squeeze, gap * squeeze);
    const bool hovered = canvas.offer(face, button.move, button.text);
    const Theme& theme = canvas.theme();
    const Colour base = button.filled ? button.colour : theme.ground;
    canvas.fill(face, hovered ? mixed(base, button.filled ? theme.ink : button.colour, 0.16) : base, 9);
    if (!button.filled) canvas.box(face, 9, 1.5, button.colour);
    style.colour = button.filled ? theme.on_accent : button.colour;
    label(canvas, button.text, face.inset(8, 0), style);
  }
}

void draw_tooltip(Canvas& canvas) {
  if (!canvas.tooltip) return;
  const auto& [anchor, lines] = *canvas.tooltip;
  constexpr double padding = 8;
  constexpr double offset = 14;
  TextStyle style{13, {}, Weight::bold};
  const Rect room = canvas.bounds().inset(4);
  const int count = static_cast<int>(lines.size());
  Rect card{0, 0, 0, count * 18 + 2 * padding};
  for (const Note& line : lines) card.width = std::max(card.width, canvas.measure(line.text, style) + 2 * padding + 1);
  card.width = std::min(card.width, room.width);
  const bool fits_right = anchor.x + offset + card.width < room.right();
  card.x = std::max(room.x, fits_right ? anchor.x + offset : anchor.x - offset - card.width);
  card.y = std::max(room.y, std::min(anchor.y + offset, room.bottom() - card.height));

  canvas.fill(card, canvas.theme().panel, 6);
  canvas.box(card, 6, 1, canvas.theme().line);
  for (int i = 0; i < count; ++i) {
    style.colour = lines[i].colour;
    label(canvas, lines[i].text, card.inset(padding).row(i, count), style);
  }
}

}  // namespace monty
