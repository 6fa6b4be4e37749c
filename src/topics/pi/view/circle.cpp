// The figure of the circle exercise: the circle, the point, and the distance between them. All can be dragged.
#include <fmt/core.h>

#include "core/messages.h"
#include "core/text.h"
#include "draw/widgets.h"
#include "stage/readout.h"
#include "stage/stage.h"
#include "topics/pi/model/circle.h"

namespace monty {
namespace {

constexpr Setting point_setting{.name = "point",
                                .label = translatable("Point"),
                                .fallback = "1,1",
                                .help = translatable("The point to test: X,Y"),
                                .in_sight = true};
constexpr Setting centre_setting{.name = "centre",
                                 .label = translatable("Centre"),
                                 .fallback = "0,0",
                                 .help = translatable("The circle's centre: X,Y"),
                                 .in_sight = true};
constexpr Setting radius_setting{.name = "radius",
                                 .label = translatable("Radius"),
                                 .fallback = "2",
                                 .help = translatable("The circle's radius"),
                                 .in_sight = true};

std::vector<Fraction> read_numbers(const Settings& settings, const Setting& setting, std::size_t count) {
  std::vector<Fraction> numbers;
  const auto pieces = split(settings.text(setting), ',');
  for (const auto& piece : pieces) {
    if (const auto number = Fraction::parse(piece)) numbers.push_back(*number);
  }
  if (pieces.size() != count || numbers.size() != count)
    settings.refuse(setting, count == 1 ? tr("not a number") : tr("use two numbers: X,Y"));
  return numbers;
}

pi::ExactPoint read_point(const Settings& settings, const Setting& setting) {
  const auto numbers = read_numbers(settings, setting, 2);
  return {numbers[0], numbers[1]};
}

Fraction size_of(const Fraction& number) { return number < 0 ? 0 - number : number; }

/// The paper reaches this many units each way from its middle.
constexpr double reach = 1.5;

class Circle : public Scene {
 public:
  explicit Circle(const Recipe& recipe) : Scene(recipe), now_(recipe.settings) {
    const auto point = read_point(now_, point_setting);
    middle_ = read_point(now_, centre_setting);
    unit_ = std::max({size_of(point.x - middle_.x), size_of(point.y - middle_.y), read_radius()});
    if (unit_ == 0) unit_ = 1;
    measure();
  }

  /// `point X,Y`, `centre X,Y` and `radius X,Y` drag that to these shares of the paper.
  Change apply(const Move& move) override {
    const std::string_view what = move.verb();
    if (what != point_setting.name && what != centre_setting.name && what != radius_setting.name)
      return Scene::apply(move);
    const auto shares = move.place();
    if (!shares || !can_be_dragged()) return {};
    const Point place = (*shares - Point{0.5, 0.5}) * (2 * reach);
    // The circle stays on the paper.
    const double room = reach - (what == centre_setting.name ? radius_ : 0);
    if (what == radius_setting.name) {
      const double most = reach - std::max(std::abs(centre_.x), std::abs(centre_.y));
      now_.set(radius_setting, rounded(std::max(0.0, std::min((place - centre_).length(), most)) * unit_.value()));
    } else {
      const auto on_paper = [&](double units) { return std::max(-room, std::min(units, room)) * unit_.value(); };
      now_.set(what,
               rounded(middle_.x.value() + on_paper(place.x)) + "," + rounded(middle_.y.value() - on_paper(place.y)));
    }
    measure();
    return Change::between(settings(), now_);
  }

  Heading heading(const View& view) const override {
    const std::string rule = tr("A point is inside when its distance from the centre is less than the radius.");
    const std::string point = written(point_setting);
    if (!view.revealed) return {tr("Is {point} inside the circle?", point), rule};
    return {is_inside_    ? tr("{point} is inside the circle", point)
            : is_on_edge_ ? tr("{point} is on the edge, which counts as outside", point)
                          : tr("{point} is outside the circle", point),
            rule};
  }

  std::string caption() const override {
    return tr("centre {centre} · radius {radius}", written(centre_setting), now_.text(radius_setting));
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    area = area.limited(area.height * 2.1, area.height);
    const Rect side = is_narrow(canvas)
                          ? area.cut_bottom(view.is_figure ? 64 : 90, 6)
                          : area.cut_right(std::max(area.width - area.height - 24, area.width * 0.36), 24);
    draw_picture(canvas, area, view);
    draw_data(canvas, side, view);
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    const Colour colour = point_colour(view);
    const Rect paper = canvas.snapped(area.fitted(1));
    const double scale = paper.width / (2 * reach);
    const Point centre = paper.centre() + centre_ * scale;
    const Point point = paper.centre() + point_ * scale;
    card(canvas, paper, theme.line);
    for (int line = 1; line < 12; ++line) {
      canvas.line(paper.at(line / 12.0, 0.005), paper.at(line / 12.0, 0.995), 1, faded(theme.line, 0.45));
      canvas.line(paper.at(0.005, line / 12.0), paper.at(0.995, line / 12.0), 1, faded(theme.line, 0.45));
    }
    canvas.disc(centre, radius_ * scale, faded(theme.accent, 0.1));
    canvas.ring(centre, radius_ * scale + 1.2, 2.4, theme.ink);
    // The centre's name goes on the side away from the point.
    const double away = point.y < centre.y ? 1 : -1;
    const Point rim = centre - Point{radius_ * scale, 0};
    canvas.dashed_line(centre, rim, 2, theme.muted);
    canvas.line(centre, point, 3, colour);
    const auto handle = [&](Point place, const Setting& setting, Colour ring) {
      if (view.is_figure || !can_be_dragged()) return;
      const bool hovered = canvas.offer_drag(Rect::around(place, fingertip, fingertip), paper,
                                             std::string(setting.name), translated(setting.label));
      canvas.disc(place, hovered ? 19 : 15, faded(ring, 0.22));
    };
    handle(rim, radius_setting, theme.ink);
    handle(centre, centre_setting, theme.ink);
    handle(point, point_setting, colour);
    if (!view.is_figure) canvas.disc(rim, 5, theme.muted);
    canvas.disc(centre, 5, theme.ink);
    is_inside_ || !view.revealed ? canvas.disc(point, 8, colour) : canvas.cross(point, 6, 4.5, colour);
    const auto name_place = [&](const std::string& text, Point named, double down) {
      // At the paper's edge a name changes sides, or it would hide what it names.
      const bool has_room = std::abs(named.y + 41 * down - paper.centre().y) <= paper.height / 2;
      const Point at = named + Point{0, has_room ? 29 * down : -29 * down};
      const double width = std::min(paper.width, canvas.measure(text, {16, {}, Weight::bold}) + 26);
      return beneath({at.x}, width, {paper.x, std::clamp(at.y - 12, paper.y, paper.bottom() - 24), paper.width, 24})[0];
    };
    plate(canvas, written(centre_setting), name_place(written(centre_setting), centre, away));
    tag(canvas, written(point_setting), name_place(written(point_setting), point, -away), colour);
  }

  /// The two lengths side by side, which is the whole of the test.
  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    area = area.limited(420, 190);
    if (!view.is_figure && can_be_dragged()) {
      paragraph(canvas, tr("Drag the point, the centre or the edge."), area.cut_bottom(area.height * 0.22, 4),
                {16, theme.muted, Weight::regular, Align::centre});
    }
    const double distance = (point_ - centre_).length();
    const double longest = std::max({distance, radius_, 1.0});
    const auto draw_length = [&](Rect row, const std::string& text, double length, Colour colour) {
      bar(canvas, row.cut_bottom(row.height * 0.26, 1), length / longest, colour);
      label(canvas, text, row, {26, colour, Weight::bold});
    };
    const double gap = area.height * 0.08;
    draw_length(area.row(0, 2, gap), tr("radius {radius}", now_.text(radius_setting)), radius_, theme.muted);
    draw_length(area.row(1, 2, gap), view.revealed ? tr("distance {distance:.9g}", distance_) : tr("distance ?"),
                view.revealed ? distance : 0, point_colour(view));
  }

  Table chart_data(const View& view) const override {
    if (!view.revealed) return {{"distance", "inside"}, Row(2)};
    return {{"distance", "inside"}, {cell(distance_), is_inside_ ? "True" : "False"}};
  }

 private:
  std::string written(const Setting& setting) const { return "(" + join(split(now_.text(setting), ','), ", ") + ")"; }
  Fraction read_radius() const { return read_numbers(now_, radius_setting, 1)[0]; }
  Colour point_colour(const View& view) const {
    return !view.revealed ? view.theme->accent : is_inside_ ? view.theme->inside : view.theme->outside;
  }

  /// A drag works in doubles, which numbers of extreme size would not survive.
  bool can_be_dragged() const {
    const double unit = unit_.value();
    return unit > 1e-6 && unit < 1e9 && std::max(size_of(middle_.x), size_of(middle_.y)).value() < 1e6 * unit;
  }

  /// To about a fiftieth of the paper, with no needless zeros.
  std::string rounded(double number) const {
    const int places = std::max(0, static_cast<int>(std::ceil(-std::log10(unit_.value() / 12))));
    const double power = std::pow(10, places);
    std::string text = fmt::format("{:.{}f}", std::round(number * power) / power + 0.0, places);
    while (text.find('.') != std::string::npos && (text.back() == '0' || text.back() == '.')) text.pop_back();
    return text;
  }

  void measure() {
    const auto point = read_point(now_, point_setting);
    const auto centre = read_point(now_, centre_setting);
    const Fraction radius = read_radius();
    const Fraction across = point.x - centre.x;
    const Fraction up = point.y - centre.y;
    is_inside_ = pi::is_point_in_circle(point, centre, radius);
    is_on_edge_ = across * across + up * up == radius * radius;

    // Scaled exactly before any rounding, so that numbers of any size draw alike.
    const auto on_paper = [this](const pi::ExactPoint& exact) {
      return Point{((exact.x - middle_.x) / unit_).value(), -((exact.y - middle_.y) / unit_).value()};
    };
    point_ = on_paper(point);
    centre_ = on_paper(centre);
    radius_ = (radius / unit_).value();
    distance_ = (point_ - centre_).length() * unit_.value();
  }

  Settings now_;
  // The paper is fitted to the first point and circle, and then keeps still under a drag.
  pi::ExactPoint middle_;
  Fraction unit_;

  bool is_inside_ = false;
  bool is_on_edge_ = false;
  Point point_;  ///< In units from the paper's middle, as the two after it are
  Point centre_;
  double radius_ = 0;
  double distance_ = 0;
};

}  // namespace

SceneKind circle_scene() {
  return {.name = "circle",
          .label = translatable("One point"),
          .secret = "pi",
          .settings = {&point_setting, &centre_setting, &radius_setting},
          .make = construct<Circle>};
}

}  // namespace monty
