#include "draw/widgets.h"

#include <numeric>

#include "core/messages.h"
#include "core/sentence_ends.h"
#include "core/text.h"
#include "draw/bidi.h"
#include "draw/wrapping.h"

namespace monty {
namespace {

double stepped(double size) { return std::floor(size / text_size_step) * text_size_step; }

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

/// Two lines that part at the end of a sentence, if that is possible.
std::optional<std::vector<std::string>> by_sentence(const Canvas& canvas, std::string_view text, double width,
                                                    const TextStyle& style) {
  const auto [opening, last] = parted_at_last_sentence(text, AfterNumber::ends);
  if (opening.empty() || text.find('\n') != std::string_view::npos) return {};
  std::vector lines{std::string(opening), directed_line(std::string(last), runs_right_to_left(text))};
  const auto fits = [&](const std::string& line) { return canvas.measure(line, style) <= width; };
  return std::ranges::all_of(lines, fits) ? std::optional(lines) : std::nullopt;
}

void pill(Canvas& canvas, std::string_view text, Rect area, Colour ground, Colour ink) {
  if (text.empty()) return;
  const TextStyle style{area.height * 0.64, ink, Weight::bold, Align::centre};
  const Rect shape = area.limited(canvas.measure(text, style) + area.height, area.height);
  canvas.fill(shape, ground, shape.height / 2);
  label(canvas, text, shape.inset(shape.height / 4, 0), style);
}

/// Arrows are only for the eye.
std::string spoken_name(const Button& look) {
  if (!look.name.empty()) return look.name;
  auto words = split(look.text, ' ');
  std::erase_if(words, [](const std::string& word) { return word.empty() || word == "→" || word == "←"; });
  return join(words, " ");
}

TextStyle face_style(double height) {
  return {height > 50 ? 20 : std::clamp(height * 0.5, 14.0, 17.0), {}, Weight::bold, Align::centre};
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
  style.align = align_of(text, style.align);
  const Fitting fitting;
  auto [lines, size] = fit_paragraph(canvas, text, area, style, fitting);
  style.size = size;
  // Narrow the measure while that costs no extra line, so that no word is left alone on the last.
  for (int tenths = 9; tenths > 4 && lines.size() > 1 && style.align == Align::centre; --tenths) {
    auto narrower = lines_of(canvas, text, area.width * tenths / 10, style);
    if (narrower.size() > lines.size()) break;
    lines = std::move(narrower);
  }
  if (lines.size() == 2) lines = by_sentence(canvas, text, area.width, style).value_or(lines);
  const int count = static_cast<int>(lines.size());
  const Rect block = area.limited(area.width, count * style.size * fitting.line_spacing);
  for (int i = 0; i < count; ++i) label(canvas, lines[i], block.row(i, count), style);
}

void tag(Canvas& canvas, std::string_view text, Rect area, Colour colour) {
  pill(canvas, text, area, colour, canvas.theme().on_accent);
}

void plate(Canvas& canvas, std::string_view text, Rect area) {
  pill(canvas, text, area, canvas.theme().faint, canvas.theme().ink);
}

void card(Canvas& canvas, Rect area, Colour colour, bool is_lit) {
  constexpr double radius = 8;
  const Theme& theme = canvas.theme();
  const double edge = std::ceil((is_lit ? 2.5 : 0.7) / canvas.pixel()) * canvas.pixel();
  const Colour tint = mixed(theme.panel, colour, theme.scenery == nullptr ? 0.04 : 0.11);
  const Colour rim = is_lit ? colour : mixed(theme.panel, colour, 0.55);
  area = canvas.snapped(area);
  // In a card this low, the rim of one end would show through the other.
  if (area.height < 3 * radius + 2) {
    canvas.fill(area, rim, radius);
    return canvas.fill(area.inset(edge), tint, radius - edge);
  }
  // Only the two ends are rounded boxes. Plain ones, between them, cost a software renderer far less.
  const Rect middle = canvas.snapped(area.inset(0, radius));
  for (const Rect end : {Rect(area).cut_top(2 * radius + 2), Rect(area).cut_bottom(2 * radius + 2)}) {
    canvas.fill(end, rim, radius);
    canvas.fill(end.inset(edge), tint, radius - edge);
  }
  canvas.fill(Rect(middle).cut_left(edge), rim);
  canvas.fill(Rect(middle).cut_right(edge), rim);
  canvas.fill(middle.inset(edge, 0), tint);
}

void bar(Canvas& canvas, Rect area, double share, Colour colour) {
  const double radius = std::min(area.height / 2, 4.0);
  canvas.fill(area, canvas.theme().faint, radius);
  if (share > 0) canvas.fill({area.x, area.y, area.width * share, area.height}, colour, radius);
}

void button(Canvas& canvas, const Button& look, Rect face) {
  constexpr double radius = 10;
  const Theme& theme = canvas.theme();
  const bool hovered = canvas.offer(face, look.move, spoken_name(look));
  const Colour base = look.filled ? look.colour : theme.panel;
  canvas.fill(face, look.filled ? mixed(look.colour, rgb(0x000000), 0.3) : look.colour, radius);
  Rect top = look.filled ? face : face.inset(1.5);
  top.cut_bottom(look.filled ? 3 : 1.5);
  canvas.fill(top, hovered ? mixed(base, look.filled ? theme.ground : look.colour, 0.16) : base,
              look.filled ? radius : radius - 1.5);
  TextStyle style = face_style(face.height);
  style.colour = look.filled ? theme.on_accent : look.colour;
  label(canvas, look.text, top.inset(7, 0), style);
}

void buttons(Canvas& canvas, const std::vector<Button>& row, Rect area) {
  constexpr double gap = 10;
  const auto width_of = [&](const Button& look) {
    return std::max(canvas.measure(look.text, face_style(area.height)) + 40, fingertip);
  };
  // When room is short, each gives up the same share of what it has beyond a fingertip.
  double spare = 0;
  for (const Button& look : row) spare += width_of(look) - fingertip;
  const double least = (fingertip + gap) * static_cast<double>(row.size()) - gap;
  const double kept = std::clamp((area.width - least) / std::max(spare, 1.0), 0.0, 1.0);

  Rect room = area.limited(least + spare, area.height);
  for (const Button& look : row) button(canvas, look, room.cut_left(std::lerp(fingertip, width_of(look), kept), gap));
}

Rect stepper(Canvas& canvas, Rect area, std::string_view what, const std::string& fewer, const std::string& more,
             Colour colour) {
  const double side = is_compact(canvas) ? fingertip : 34;
  button(canvas, {"−", fewer, colour, false, tr("{control}, less", what)}, area.cut_left(side, 4).limited(side, side));
  button(canvas, {"+", more, colour, false, tr("{control}, more", what)}, area.cut_right(side, 4).limited(side, side));
  return area;
}

std::vector<Rect> beneath(const std::vector<double>& anchors, double width, Rect row) {
  constexpr double gap = 6;
  const int count = static_cast<int>(anchors.size());
  width = std::min(width, row.column(0, count, gap).width);
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int index) { return anchors[index]; });

  // Crowded neighbours are pushed rightward in one pass and leftward in another, and meet halfway.
  std::vector<Rect> places(count, {0, row.y, width, row.height});
  const double step = width + gap;
  const auto wanted = [&](int rank) {
    return std::max(row.x + rank * step,
                    std::min(anchors[order[rank]] - width / 2, row.right() + gap - (count - rank) * step));
  };
  double rightward = row.x - step;
  double leftward = row.right() + gap;
  for (int rank = 0; rank < count; ++rank) {
    rightward = std::max(rightward + step, wanted(rank));
    leftward = std::min(leftward - step, wanted(count - 1 - rank));
    places[order[rank]].x += rightward / 2;
    places[order[count - 1 - rank]].x += leftward / 2;
  }
  return places;
}

void draw_tooltip(Canvas& canvas) {
  if (!canvas.tooltip) return;
  const auto& [anchor, lines] = *canvas.tooltip;
  constexpr double padding = 8;
  constexpr double offset = 14;
  TextStyle style{14, {}, Weight::bold};
  const Rect room = canvas.bounds().inset(4);
  const int count = static_cast<int>(lines.size());
  Rect place{0, 0, 0, count * 19 + 2 * padding};
  for (const Note& line : lines)
    place.width = std::max(place.width, canvas.measure(line.text, style) + 2 * padding + 1);
  place.width = std::min(place.width, room.width);
  const bool fits_right = anchor.x + offset + place.width < room.right();
  place.x = std::max(room.x, fits_right ? anchor.x + offset : anchor.x - offset - place.width);
  // A finger hides what is below it.
  const double top = is_compact(canvas) ? anchor.y - 2 * offset - place.height : anchor.y + offset;
  place.y = std::max(room.y, std::min(top, room.bottom() - place.height));

  canvas.fill(place, canvas.theme().panel, 6);
  canvas.box(place, 6, 1, canvas.theme().line);
  for (int i = 0; i < count; ++i) {
    style.colour = lines[i].colour;
    label(canvas, lines[i].text, place.inset(padding).row(i, count), style);
  }
}

}  // namespace monty
