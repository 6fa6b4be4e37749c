#include "draw/pdf/pdf_art.h"

#include <expat.h>
#include <fmt/core.h>

#include <cctype>
#include <cstdlib>
#include <map>
#include <memory>

namespace monty::pdf {
namespace {

/// Reads the numbers and names of an attribute from its front.
class Tokens {
 public:
  explicit Tokens(std::string_view text) : text_(text) {}

  bool has_number() { return skip_gaps() && std::isalpha(text_.front()) == 0 && text_.front() != ')'; }

  double number() {
    if (!has_number()) return 0;
    std::size_t end = 0;
    double digits = 0;
    double divisor = 0;
    for (; end < text_.size(); ++end) {
      const char next = text_[end];
      if (next == '.' && divisor == 0) {
        divisor = 1;
      } else if (std::isdigit(next) != 0) {
        digits = digits * 10 + (next - '0');
        divisor *= 10;
      } else if (end > 0) {
        break;
      }
    }
    const double sign = text_.front() == '-' ? -1 : 1;
    text_.remove_prefix(end);
    return sign * digits / std::max(divisor, 1.0);
  }

  Point point() { return {number(), number()}; }

  /// Up to and without `end`, or else one letter. Empty when there is no more.
  std::string_view name(char end = 0) {
    if (skip_gaps() && text_.front() == ')') text_.remove_prefix(1);
    if (!skip_gaps()) return {};
    const std::string_view found = text_.substr(0, end == 0 ? 1 : text_.find(end));
    text_.remove_prefix(found.size());
    return found;
  }

 private:
  bool skip_gaps() {
    text_.remove_prefix(std::min(text_.find_first_not_of(" ,(\n\t"), text_.size()));
    return !text_.empty();
  }

  std::string_view text_;
};

Point turned(Point point, double angle) {
  return direction(angle) * point.x + direction(angle + full_turn / 4) * point.y;
}

/// An arc of an ellipse, as cubics of a quarter turn at most. The arguments are those of SVG's A.
void add_arc(std::vector<PenMove>& moves, Point from, Point radii, double tilt, bool is_large, bool is_clockwise,
             Point to) {
  if (radii.x <= 0 || radii.y <= 0 || (to - from).length() == 0) return moves.push_back({PenMove::Kind::line, to});
  // The work is done where the ellipse is a unit circle, and the chord's middle is the origin.
  Point half = turned((to - from) * 0.5, -tilt);
  half = {half.x / radii.x, half.y / radii.y};
  const double growth = std::max(half.length(), 1.0);
  radii = radii * growth;
  half = half * (1 / growth);
  const double rise = std::sqrt(std::max(1 / (half.length() * half.length()) - 1, 0.0));
  const Point centre = Point{-half.y, half.x} * (is_large == is_clockwise ? -rise : rise);
  const auto placed = [&](Point point) {
    return between(from, to, 0.5) + turned({(centre.x + point.x) * radii.x, (centre.y + point.y) * radii.y}, tilt);
  };
  const double small = 2 * std::asin(std::min(half.length(), 1.0));
  const int parts = is_large ? 4 : 2;
  const double step = (is_large ? full_turn - small : small) / (is_clockwise ? parts : -parts);
  const double handle = 4 * std::tan(step / 4) / 3;
  for (int part = 0; part < parts; ++part) {
    const double angle = std::atan2(-half.y - centre.y, -half.x - centre.x) + part * step;
    moves.push_back({PenMove::Kind::curve,
                     placed(direction(angle + step)),
                     {placed(turned({1, handle}, angle)), placed(turned({1, -handle}, angle + step))}});
  }
}

std::string path_operators(std::string_view data) {
  Tokens tokens(data);
  std::string text;
  Point pen;
  Point start;
  Point control;  ///< The last, which a smooth curve mirrors
  for (char command = 0;;) {
    if (!tokens.has_number()) {
      const std::string_view letter = tokens.name();
      if (letter.empty()) return text;
      command = letter.front();
    }
    const Point base = std::islower(command) != 0 ? pen : Point{};
    const auto point = [&] { return base + tokens.point(); };
    const Point mirrored = pen * 2 - control;
    std::vector<PenMove> moves;
    switch (std::toupper(command)) {
      case 'M':
        moves.push_back({PenMove::Kind::jump, control = start = point()});
        command = command == 'M' ? 'L' : 'l';
        break;
      case 'L': moves.push_back({PenMove::Kind::line, control = point()}); break;
      case 'H': moves.push_back({PenMove::Kind::line, control = {base.x + tokens.number(), pen.y}}); break;
      case 'V': moves.push_back({PenMove::Kind::line, control = {pen.x, base.y + tokens.number()}}); break;
      case 'C':
      case 'S': {
        const Point first = std::toupper(command) == 'C' ? point() : mirrored;
        control = point();
        moves.push_back({PenMove::Kind::curve, point(), {first, control}});
        break;
      }
      case 'Q':
      case 'T':
        control = std::toupper(command) == 'Q' ? point() : mirrored;
        moves.push_back(quadratic(pen, control, point()));
        break;
      case 'A': {
        const Point radii = tokens.point();
        const double tilt = tokens.number() * full_turn / 360;
        const Point flags = tokens.point();
        add_arc(moves, pen, radii, tilt, flags.x != 0, flags.y != 0, control = point());
        break;
      }
      default:
        control = pen = start;
        command = 'L';
        text += "h ";
        continue;
    }
    text += outline(moves);
    pen = moves.back().to;
  }
}

std::string transform_operators(std::string_view list) {
  Tokens tokens(list);
  std::string text;
  for (std::string_view name; !(name = tokens.name('(')).empty();) {
    const double first = tokens.number();
    if (name == "translate") {
      text += numbers({1, 0, 0, 1, first, tokens.number()});
    } else if (name == "scale") {
      text += numbers({first, 0, 0, tokens.has_number() ? tokens.number() : first, 0, 0});
    } else if (name == "rotate") {
      const Point across = direction(first * full_turn / 360);
      const Point pivot = tokens.point();
      const Point shift = pivot - turned(pivot, first * full_turn / 360);
      text += numbers({across.x, across.y, -across.y, across.x, shift.x, shift.y});
    } else {
      text += numbers({first, tokens.number(), tokens.number(), tokens.number(), tokens.number(), tokens.number()});
    }
    text += "cm ";
  }
  return text;
}

/// An element's own, over those of the groups that it is in.
struct Attributes {
  std::map<std::string, std::string> values{{"fill", "#000000"}, {"stroke", "none"}};

  std::string_view text(const std::string& name) const {
    const auto found = values.find(name);
    return found == values.end() ? std::string_view() : found->second;
  }
  double number(const std::string& name, double usual = 0) const {
    return text(name).empty() ? usual : Tokens(text(name)).number();
  }
};

class ArtReader {
 public:
  explicit ArtReader(Inks& inks) : inks_(inks) {}

  void open(std::string_view element, const char** given) {
    Attributes& all = inherited_.emplace_back(inherited_.back());
    operators += "q ";
    for (; *given != nullptr; given += 2) {
      const std::string_view name = given[0];
      if (name == "transform") operators += transform_operators(given[1]);
      if (name == "style" || name == "stroke-dasharray" || std::string_view(given[1]).starts_with("skew"))
        is_flat = false;
      all.values[given[0]] = given[1];
    }
    if (element != "svg" && element != "g") paint(shape(element, all), all);
  }

  void close() {
    inherited_.pop_back();
    operators += "Q\n";
  }

  std::string operators = "4 M ";
  bool is_flat = true;

 private:
  std::string shape(std::string_view element, const Attributes& all) {
    const auto point = [&](const char* x, const char* y) { return Point{all.number(x), all.number(y)}; };
    const double across = all.number("rx", all.number("r"));
    const Point radii{across, all.number("ry", across)};
    if (element == "path") return path_operators(all.text("d"));
    if (element == "rect")
      return rounded_box({all.number("x"), all.number("y"), all.number("width"), all.number("height")}, radii);
    if (element == "circle" || element == "ellipse")
      return rounded_box(Rect::around(point("cx", "cy"), 2 * radii.x, 2 * radii.y), radii);
    if (element == "line") {
      return outline(
          std::array<PenMove, 2>{{{PenMove::Kind::jump, point("x1", "y1")}, {PenMove::Kind::line, point("x2", "y2")}}});
    }
    is_flat = is_flat && element.starts_with("poly");
    return path_operators(fmt::format("M{}{}", all.text("points"), element == "polygon" ? "Z" : ""));
  }

  /// `role` is "fill" or "stroke".
  std::optional<Colour> colour(const Attributes& all, const std::string& role) {
    std::string digits(all.text(role));
    if (digits == "none") return {};
    if (digits.size() == 4) digits = {digits[0], digits[1], digits[1], digits[2], digits[2], digits[3], digits[3]};
    is_flat = is_flat && digits.size() == 7 && digits.front() == '#';
    Colour paint = rgb(is_flat ? std::strtoul(&digits[1], nullptr, 16) : 0);
    paint.a = static_cast<std::uint8_t>(std::lround(255 * all.number("opacity", 1) * all.number(role + "-opacity", 1)));
    return paint;
  }

  void paint(const std::string& path, const Attributes& all) {
    if (const auto fill = colour(all, "fill"))
      operators += inks_.use(*fill) + path + (all.text("fill-rule") == "evenodd" ? "f* " : "f ");
    const auto stroke = colour(all, "stroke");
    if (!stroke) return;
    const auto style = [&](const char* name, std::string_view third) {
      return all.text(name) == "round" ? 1 : all.text(name) == third ? 2 : 0;
    };
    operators += fmt::format("{}{}w {} J {} j {}S ", inks_.use(*stroke), numbers({all.number("stroke-width", 1)}),
                             style("stroke-linecap", "square"), style("stroke-linejoin", "bevel"), path);
  }

  Inks& inks_;
  std::vector<Attributes> inherited_{1};
};

}  // namespace

std::optional<std::string> art_operators(std::string_view svg, Inks& inks) {
  ArtReader reader(inks);
  const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(nullptr), XML_ParserFree);
  XML_SetUserData(parser.get(), &reader);
  XML_SetElementHandler(
      parser.get(),
      [](void* art, const char* name, const char** attributes) {
        static_cast<ArtReader*>(art)->open(name, attributes);
      },
      [](void* art, const char* /*name*/) { static_cast<ArtReader*>(art)->close(); });
  const bool is_read = XML_Parse(parser.get(), svg.data(), static_cast<int>(svg.size()), 1) == XML_STATUS_OK;
  return is_read && reader.is_flat ? std::optional(std::move(reader.operators)) : std::nullopt;
}

}  // namespace monty::pdf
