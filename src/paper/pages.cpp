#include "paper/pages.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/messages.h"
#include "core/text.h"
#include "draw/bidi.h"
#include "draw/pdf/pdf_canvas.h"
#include "draw/widgets.h"
#include "draw/wrapping.h"

namespace monty::paper {
namespace {

constexpr double leading = 1.42;
/// A surface has whole pixels, and a page is not whole points.
constexpr double pixels_a_point = 10;

double height_of(std::span<const Strip> strips) {
  double height = 0;
  for (const Strip& strip : strips) height += strip.height;
  return height;
}

/// A short word alone on a last line is easily missed, so it gets the one before it for company.
void join_widow(std::string& before, std::string& last, std::string_view paragraph) {
  constexpr std::size_t short_word = 7;
  const auto space = before.rfind(' ');
  if (!paragraph.ends_with(' ' + last)) return;
  if (last.size() > short_word || space == std::string::npos || space < 40 || before.size() - space > 20) return;
  last.insert(0, before.substr(space + 1) + ' ');
  before.erase(space);
}

/// Each page takes all that fits in `wanted`. Strips that keep together are parted only if they pass `most`.
std::vector<Strips> filled_to(std::span<const Strip> strips, double wanted, double most) {
  std::vector<Strips> pages(1);
  double used = 0;
  const auto turn_if = [&](bool is_full) {
    if (!is_full || used == 0) return;
    pages.emplace_back();
    used = 0;
  };
  while (!strips.empty()) {
    const auto last = std::ranges::find(strips.first(strips.size() - 1), false, &Strip::keeps_next);
    const auto together = strips.first(last - strips.begin() + 1);
    const double height = height_of(together) - (last->draw ? 0 : last->height);
    turn_if(height <= most && used + height > wanted);
    for (const Strip& strip : together) {
      turn_if(strip.draw && used + strip.height > most);
      if (used == 0 && !strip.draw) continue;
      pages.back().push_back(strip);
      used += strip.height;
    }
    strips = strips.subspan(together.size());
  }
  return pages;
}

}  // namespace

double width_of(std::string_view text, const TextStyle& style) {
  return lay_out(text, style.weight, false).width * style.size;
}

std::vector<std::string> wrapped(std::string_view text, double width, const TextStyle& style) {
  std::vector<std::string> lines;
  for (const std::string& paragraph : split(trim(text), '\n')) {
    std::vector<std::string> own = wrap(
        paragraph, width, [&](std::string_view part) { return width_of(part, style); }, LongWords::split);
    if (own.size() > 1 && !runs_right_to_left(paragraph)) join_widow(own[own.size() - 2], own.back(), paragraph);
    if (own.empty()) own.emplace_back();
    lines.insert(lines.end(), own.begin(), own.end());
  }
  return lines;
}

void fit_text(Canvas& canvas, std::string_view text, Rect area, TextStyle style) {
  const Fitting fitting{.line_spacing = 1.2,
                        .least_size = 5,
                        .smaller = [](double size) { return size * 0.92; },
                        .break_lines = [](const Canvas& /*canvas*/, std::string_view words, double width,
                                          const TextStyle& tried) { return wrapped(words, width, tried); },
                        .whole_words_above = 7};
  const auto [lines, size] = fit_paragraph(canvas, text, area, style, fitting);
  style.size = size;
  const double pitch = size * fitting.line_spacing;
  Point baseline = area.at(static_cast<int>(style.align) / 2.0, 0.5);
  baseline.y += (cap_height * style.size - pitch * (static_cast<double>(lines.size()) - 1)) / 2;
  for (const std::string& line : lines) {
    canvas.text(line, baseline, style);
    baseline.y += pitch;
  }
}

void add_text(Strips& strips, std::string_view text, double width, const TextStyle& style, double indent,
              const std::string& mark) {
  std::string beside = mark;
  for (const std::string& line : wrapped(text, width - indent, style)) {
    strips.push_back({style.size * leading, [=](Canvas& canvas, Rect area) {
                        const Point start{area.x + indent, area.y + style.size};
                        if (!beside.empty())
                          canvas.text(beside, start - Point{10, 0}, {style.size, quiet, Weight::bold, Align::right});
                        TextStyle set = style;
                        set.align = align_of(line, style.align);
                        canvas.text(line, set.align == style.align ? start : Point{area.x + width, start.y}, set);
                      }});
    beside.clear();
  }
}

void add_gap(Strips& strips, double height) { strips.push_back({height, nullptr, false}); }

void draw_field(Canvas& canvas, std::string_view name, Rect area) {
  canvas.text(name, area.at(0, 1), body_text);
  area.cut_left(prompt_width(name));
  canvas.line(area.at(0, 1) + Point{0, 2}, area.at(1, 1) + Point{0, 2}, hairline, black);
}

double prompt_width(std::string_view prompt) { return prompt.empty() ? 0 : width_of(prompt, body_text) + 6; }

Strip writing_line(std::string answer, std::string prompt) {
  return {writing_pitch, [answer = std::move(answer), prompt = std::move(prompt)](Canvas& canvas, Rect area) {
            area.cut_left(question_indent);
            canvas.text(prompt, area.cut_left(prompt_width(prompt)).at(0, 1) - Point{0, 4}, body_text);
            canvas.line(area.at(0, 1), area.at(1, 1), hairline, ruling);
            TextStyle style = answer_text;
            style.align = align_of(answer, style.align);
            canvas.text(answer, area.at(style.align == Align::right ? 1 : 0, 1) - Point{0, 4}, style);
          }};
}

std::vector<Strips> paginated(const Strips& strips, double height) {
  constexpr int tries = 24;
  // Room to spare looks least amiss at the end.
  const auto unevenness = [height](const std::vector<Strips>& pages) {
    double squares = 0;
    for (const Strips& page : pages)
      squares += std::pow(height - height_of(page), 2) / (&page == &pages.back() ? 4 : 1);
    return squares;
  };
  std::vector<Strips> best = filled_to(strips, height, height);
  for (int less = 1; less < tries; ++less) {
    std::vector<Strips> pages = filled_to(strips, height * (tries - less) / tries, height);
    if (pages.size() > best.size()) break;
    if (unevenness(pages) < unevenness(best)) best = std::move(pages);
  }
  return best;
}

std::vector<Strips> paginated_fully(const Strips& strips, double height) { return filled_to(strips, height, height); }

double add_spare_lines(Strips& page, double height) {
  while (!page.empty() && !page.back().draw) page.pop_back();
  double room = height - height_of(page);
  // One line each in turn, so that no question takes it all.
  for (bool is_wanted = true; is_wanted;) {
    is_wanted = false;
    for (std::size_t at = 0; at < page.size() && room >= writing_pitch; ++at) {
      if (page[at].spare_lines == 0) continue;
      --page[at].spare_lines;
      page.insert(page.begin() + at + 1, writing_line());
      room -= writing_pitch;
      is_wanted = true;
    }
  }
  return room;
}

Surface page_surface(const Page& page) {
  const auto pixels = [](double points) { return static_cast<int>(std::lround(points * pixels_a_point)); };
  return {pixels(page.size.x), pixels(page.size.y), pixels_a_point, &print_theme};
}

void draw_page(Canvas& canvas, const Page& page) {
  const Rect whole = text_area(page.size);
  canvas.text(page.stamp, whole.at(1, 0) - Point{0, 12}, {8.5, answer_text.colour, Weight::bold, Align::right});
  if (page.asks_name) draw_field(canvas, tr("Name"), {whole.x, whole.y - 26, whole.width * 0.5, 12});
  Rect area = whole;
  for (const Strip& strip : page.strips) {
    const Rect place = area.cut_top(strip.height);
    if (strip.draw) strip.draw(canvas, place);
  }
  Rect foot{whole.x, whole.bottom() + 14, whole.width, 12};
  label(canvas, page.number, foot.cut_right(130, 8), {8.5, quiet, Weight::regular, Align::right});
  label(canvas, page.footer, foot, {8.5, quiet});
}

void add_page(PdfDocument& document, const Page& page) {
  document.add_page(
      page_surface(page), [&](Canvas& canvas) { draw_page(canvas, page); }, page.bookmark, 1 / pixels_a_point);
}

}  // namespace monty::paper
