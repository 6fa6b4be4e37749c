// Setting a handout: strips that follow one another down the page, and where the pages break. Lengths are in points.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "draw/canvas.h"

namespace monty {
class PdfDocument;
}

namespace monty::paper {

/// Nothing is tinted, and no line is so pale or thin that a photocopier drops it.
inline constexpr Colour black = rgb(0x000000);
inline constexpr Colour quiet = rgb(0x444444);
inline constexpr Colour ruling = rgb(0x555555);
inline constexpr double hairline = 0.6;

inline constexpr TextStyle body_text{10.5, black};
inline constexpr TextStyle strong_text{10.5, black, Weight::bold};
inline constexpr TextStyle small_text{9, quiet};
/// What the key fills in. It is bold, so that it still stands out in grey.
inline constexpr TextStyle answer_text{9.5, rgb(0xa3122a), Weight::bold};

/// From one line of handwriting to the next.
inline constexpr double writing_pitch = 24;
/// A question's number stands in this margin.
inline constexpr double question_indent = 24;

/// Across the page, and never broken.
struct Strip {
  double height = 0;
  std::function<void(Canvas&, Rect)> draw;  ///< Empty for a gap, which is dropped at the top of a page
  bool keeps_next = true;                   ///< On the same page, if a page is tall enough
  int spare_lines = 0;                      ///< So many more lines to write on may follow, where there is room
};

using Strips = std::vector<Strip>;

double width_of(std::string_view text, const TextStyle& style);
/// As `wrap` breaks it, and within a word where that is wider than a line.
std::vector<std::string> wrapped(std::string_view text, double width, const TextStyle& style);

/// Lines at one size, centred in the height, shrunk until they fit.
void fit_text(Canvas& canvas, std::string_view text, Rect area, TextStyle style);

/// A strip for each line. `mark` stands in the indent, beside the first.
void add_text(Strips& strips, std::string_view text, double width, const TextStyle& style, double indent = 0,
              const std::string& mark = {});
/// A place where a page may break.
void add_gap(Strips& strips, double height);
/// A ruled line, with what the key writes on it, after a word that starts the answer off.
Strip writing_line(std::string answer = {}, std::string prompt = {});
double prompt_width(std::string_view prompt);
/// A word, and after it a line along the foot of `area`.
void draw_field(Canvas& canvas, std::string_view name, Rect area);

/// On as few pages as will do, evenly filled.
std::vector<Strips> paginated(const Strips& strips, double height);
/// Each page as full as it can be.
std::vector<Strips> paginated_fully(const Strips& strips, double height);
/// Gives the page's spare room to the answers, and returns what is still left.
double add_spare_lines(Strips& page, double height);

struct Page {
  Point size;
  Strips strips;
  std::string footer;
  std::string number;    ///< "Page 1 of 3"
  std::string stamp;     ///< In the top margin
  std::string bookmark;  ///< If it has one
  bool asks_name = false;
};

/// Within the margins, which any printer can reach and a hole punch clears.
inline Rect text_area(Point size) { return {50, 46, size.x - 100, size.y - 100}; }

/// With a unit to a point.
Surface page_surface(const Page& page);
void draw_page(Canvas& canvas, const Page& page);
void add_page(PdfDocument& document, const Page& page);

}  // namespace monty::paper
