// The figure of the circle exercise: the circle, the point, and the distance between them.
#include <fmt/core.h>

#include "core/text.h"
#include "draw/widgets.h"
#include "experiments/pi/circle.h"
#include "scenes/readout.h"
#include "scenes/scene.h"

namespace monty {
namespace {

constexpr Setting point_setting{
    .name = "point", .label = "Point", .fallback = "1,1", .help = "The point to test: X,Y", .in_sight = true};
constexpr Setting centre_setting{
    .name = "centre", .label = "Centre", .fallback = "0,0", .help = "The circle's centre: X,Y", .in_sight = true};
constexpr Setting radius_setting{
    .name = "radius", .label = "Radius", .fallback = "2", .help = "The circle's radius", .in_sight = true};

std::vector<Fraction> read_numbers(const Settings& settings, const Setting& setting, std::size_t count) {
  std::vector<Fraction> numbers;
  const auto pieces = split(settings.text(setting), ',');
  for (const auto& piece : pieces) {
    if (const auto number = Fraction::parse(piece)) numbers.push_back(*number);
  }
  if (pieces.size() != count || numbers.size() != count)
    settings.refuse(setting, count == 1 ? "not a number" : "use two numbers: X,Y");
  return numbers;
}

pi::ExactPoint read_point(const Settings& settings, const Setting& setting) {
  const auto numbers = read_numbers(settings, setting, 2);
  return {numbers[0], numbers[1]};
}

Fraction size_of(const Fraction& number) { return number < 0 ? 0 - number : number; }

class Circle : public Scene {
 public:
  explicit Circle(const Recipe& recipe) : Scene(recipe) {
    const auto point = read_point(settings(), point_setting);
    const auto centre = read_point(settings(), centre_setting);
    const Fraction radius = read_numbers(settings(), radius_setting, 1)[0];
    const Fraction across = point.x - centre.x;
    const Fraction up = point.y - centre.y;
    is_inside_ = pi::is_point_in_circle(point, centre, radius);
    is_on_edge_ = across * across + up * up == radius * radius;

    // Scaled exactly before any rounding, so that numbers of any size draw alike.
    Fraction unit = std::max({size_of(across), size_of(up), radius});
    if (unit == 0) unit = 1;
    offset_ = {(across / unit).value(), -(up / unit).value()};
    radius_ = (radius / unit).value();
    distance_ = offset_.length() * unit.value();
  }

  Heading heading(const View& view) const override {
    const std::string rule = "A point is inside when its distance from the centre is less than the radius.";
    if (!view.revealed) return {fmt::format("Is {} inside the circle?", written(point_setting)), rule};
    const std::string_view where = is_inside_    ? "inside the circle"
                                   : is_on_edge_ ? "on the edge, which counts as outside"
                                                 : "outside the circle";
    return {fmt::format("{} is {}", written(point_setting), where), rule};
  }

  std::string caption() const override {
    return fmt::format("centre {} · radius {}", written(centre_setting), settings().text(radius_setting));
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    const Colour colour = !view.revealed ? theme.accent : is_inside_ ? theme.inside : theme.outside;
    const Rect key = area.cut_bottom(26, 6).limited(560, 26);
    label(canvas, "radius " + settings().text(radius_setting), key.column(0, 2),
          {20, theme.muted, Weight::bold, Align::centre});
    label(canvas, view.revealed ? fmt::format("distance {:.9g}", distance_) : "distance ?", key.column(1, 2),
          {20, colour, Weight::bold, Align::centre});

    const Rect square = area.inset(0, 36).fitted(1);
    const Point centre = square.centre();
    const double scale = square.width / 2;
    const Point point = centre + offset_ * scale;
    canvas.disc(centre, radius_ * scale, faded(theme.accent, 0.07));
    canvas.ring(centre, radius_ * scale + 1, 2, theme.ink);
    // The radius and the centre's name go on the side away from the point.
    const Point away{offset_.x > 0 ? -1.0 : 1.0, offset_.y < 0 ? 1.0 : -1.0};
    canvas.dashed_line(centre, centre + Point{away.x, 0} * (radius_ * scale), 1.6, theme.muted);
    canvas.line(centre, point, 2.6, colour);
    canvas.disc(centre, 4, theme.ink);
    is_inside_ || !view.revealed ? canvas.disc(point, 8, colour) : canvas.cross(point, 6, 4.5, colour);
    label(canvas, written(centre_setting), Rect::around(centre + Point{0, 19 * away.y}, 220, 18),
          {15, theme.ink, Weight::regular, Align::centre});
    // On a pill, since the circle may run behind it.
    tag(canvas, written(point_setting), Rect::around(point - Point{0, 24 * away.y}, 220, 24), colour);
  }

  Table chart_data(const View& /*view*/) const override {
    return {{"distance", "inside"}, {cell(distance_), is_inside_ ? "True" : "False"}};
  }

 private:
  std::string written(const Setting& setting) const {
    return "(" + join(split(settings().text(setting), ','), ", ") + ")";
  }

  bool is_inside_ = false;
  bool is_on_edge_ = false;
  Point offset_;
  double radius_ = 0;
  double distance_ = 0;
};

}  // namespace

SceneKind circle_scene() {
  return {.name = "circle",
          .topic = "Pi",
          .label = "One point",
          .secret = "pi",
          .settings = {&point_setting, &centre_setting, &radius_setting},
          .make = construct<Circle>};
}

}  // namespace monty
