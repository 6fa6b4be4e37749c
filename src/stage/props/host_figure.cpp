#include "stage/props/host_figure.h"

#include <array>

#include "stage/set.h"

namespace monty {
namespace {

// He is drawn 320 high, with x measured from his middle toward his free hand, and y upward from the floor.
constexpr double drawn_height = 320;
constexpr Colour jacket = rgb(0x1b8f84);
constexpr Colour seam = rgb(0x0c4a47);
constexpr Colour trousers = rgb(0x17504f);
constexpr Colour skin = rgb(0xf4bd89);

struct Arm {
  Point elbow;
  Point hand;
};

struct Stance {
  std::string_view face;
  Arm free;
  Arm holding;  ///< The microphone
  double tilt;  ///< Of the head
};

constexpr Arm speaking{{-50, 146}, {-27, 168}};

/// In the order of `Gesture`.
constexpr std::array<Stance, 6> stances{{{"host-smile", {{45, 148}, {48, 112}}, speaking, 0},
                                         {"host-smile", {{52, 156}, {76, 180}}, speaking, -0.06},
                                         {"host-smile", {{58, 164}, {90, 160}}, speaking, 0.08},
                                         {"host-sly", {{54, 162}, {74, 194}}, speaking, 0.12},
                                         {"host-cheer", {{62, 218}, {70, 262}}, {{-62, 218}, {-70, 262}}, -0.05},
                                         {"host-wince", {{46, 150}, {66, 184}}, {{-46, 150}, {-66, 184}}, -0.16}}};

class Puppet {
 public:
  Puppet(Canvas& canvas, const HostPose& pose)
      : canvas_(canvas), pose_(pose), unit_(pose.height / drawn_height), lift_(pose.hop * drawn_height) {}

  void draw() const {
    const Stance& from = stances[static_cast<int>(pose_.from)];
    const Stance& to = stances[static_cast<int>(pose_.to)];
    const auto blend = [this](const Arm& a, const Arm& b) {
      return Arm{between(a.elbow, b.elbow, pose_.changed), between(a.hand, b.hand, pose_.changed)};
    };
    draw_shadow(canvas_, pose_.feet, 130 * unit_);
    draw_leg(-1);
    draw_leg(1);
    draw_part("host-jacket", {0, 156}, 124, 0);
    const double tilt = std::lerp(from.tilt, to.tilt, pose_.changed) * pose_.side;
    draw_part("host-head", {0, 263}, 114, tilt);
    draw_part(pose_.changed < 0.5 ? from.face : to.face, {0, 263}, 114, tilt);
    draw_arm(1, blend(from.free, to.free));
    draw_arm(-1, blend(from.holding, to.holding));
  }

 private:
  Point at(Point drawn) const { return pose_.feet + Point{drawn.x * pose_.side, -drawn.y - lift_} * unit_; }

  void draw_part(std::string_view name, Point centre, double height, double angle) const {
    const Sprite part = Sprite::built_in(name);
    canvas_.sprite(part, Rect::around(at(centre), height * unit_ * part.aspect(), height * unit_), {.angle = angle});
  }

  void draw_limb(const std::array<Point, 3>& joints, double width, Colour colour) const {
    const std::array points{at(joints[0]), at(joints[1]), at(joints[2])};
    canvas_.path(points, (width + 4.6) * unit_, seam);
    canvas_.path(points, width * unit_, colour);
  }

  void draw_leg(double side) const {
    const double swing = side * pose_.stride;
    const Point ankle{side * 18 + swing * 24, 16 + std::max(0.0, swing) * 10};
    draw_limb({Point{side * 17, 104}, {side * 18 + swing * 17, 60}, ankle}, 21, trousers);
    const Point heel = ankle + Point{-side * 4, -8};
    const Point toe = ankle + Point{side * 14, -9};
    canvas_.line(at(heel), at(toe), 17 * unit_, rgb(0x3a2116));
    canvas_.line(at(between(heel, toe, 0.6) + Point{0, 3}), at(toe + Point{0, 2.5}), 3.4 * unit_, rgb(0x8a5a3c));
  }

  void draw_arm(double side, const Arm& arm) const {
    const Point wrist = between(arm.elbow, arm.hand, 0.68);
    draw_limb({Point{side * 31, 186}, arm.elbow, wrist}, 16, jacket);
    canvas_.disc(at(between(arm.elbow, arm.hand, 0.8)), 9 * unit_, rgb(0xfffcf5));
    if (side < 0) {
      const Point top = arm.hand + Point{3, 27};
      canvas_.line(at(arm.hand - Point{1, 14}), at(top), 8 * unit_, rgb(0x38353d));
      canvas_.disc(at(top), 11.5 * unit_, rgb(0x555a66));
      canvas_.disc(at(top), 9.3 * unit_, rgb(0xd3d6dc));
    }
    const Point thumb = arm.hand + Point{-side * 4, 10};
    for (const auto& [margin, colour] : {std::pair{2.2, rgb(0x8f5530)}, {0.0, skin}}) {
      canvas_.disc(at(arm.hand), (9.5 + margin) * unit_, colour);
      canvas_.disc(at(thumb), (3.8 + margin) * unit_, colour);
    }
  }

  Canvas& canvas_;
  const HostPose& pose_;
  double unit_;
  double lift_;
};

}  // namespace

void draw_host(Canvas& canvas, const HostPose& pose) { Puppet(canvas, pose).draw(); }

}  // namespace monty
