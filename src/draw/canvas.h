// The one way to draw. A scene draws on a Canvas, and the window, PNG, GIF and SVG are its targets.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "draw/font.h"
#include "draw/geometry.h"
#include "draw/theme.h"
#include "picture/picture.h"

namespace monty {

enum class Align { left, centre, right };

struct TextStyle {
  double size = 16;
  Colour colour;
  Weight weight = Weight::regular;
  Align align = Align::left;
};

/// A picture that targets may keep drawn copies of.
struct Sprite {
  std::shared_ptr<const Picture> picture;
  bool is_ours = false;  ///< Our own drawings go into an SVG as shapes. A user's file goes in only as pixels

  /// One of the drawings of `assets/`.
  static Sprite built_in(std::string_view name);
  static Sprite from(Picture picture) { return {std::make_shared<const Picture>(std::move(picture))}; }

  double aspect() const { return static_cast<double>(picture->image.width) / picture->image.height; }
};

/// How a sprite is moved about its centre, without being drawn afresh.
struct Pose {
  double opacity = 1;
  double scale = 1;
  double angle = 0;
  double swing = 0;  ///< Like a door on its left edge: 0 is shut, 1 is edge-on and 2 is its mirror image
};

/// What is drawn on.
struct Surface {
  int width = 0;  ///< In pixels
  int height = 0;
  double scale = 1;  ///< Pixels to a unit
  const Theme* theme = &light_theme;
  bool moving = false;           ///< One frame of many, so digits must keep their places
  std::optional<Point> pointer;  ///< In units
};

/// A place where a click or a drag means a move.
struct HitRegion {
  Rect area;
  std::string move;
  std::string name;  ///< For a screen reader: "Door 3"
  /// Set for a thing that is dragged. Its move is then followed by " X,Y": where the pointer is, as shares of this.
  std::optional<Rect> track;
};

struct Note {
  std::string text;
  Colour colour;
};

struct Tooltip {
  Point anchor;
  std::vector<Note> lines;
};

class Canvas {
 public:
  explicit Canvas(const Surface& surface) : surface_(surface) {}
  virtual ~Canvas() = default;

  /// A rounded box: filled when `stroke` is 0, and otherwise outlined just inside its edge.
  virtual void box(Rect area, double radius, double stroke, Colour colour) = 0;
  /// With round ends and joins.
  virtual void path(std::span<const Point> points, double width, Colour colour) = 0;
  /// The area between two curves that share their x values.
  virtual void band(std::span<const Point> upper, std::span<const Point> lower, Colour colour) = 0;
  virtual void text(std::string_view words, Point baseline, const TextStyle& style) = 0;
  virtual void sprite(const Sprite& sprite, Rect area, const Pose& pose) = 0;
  /// Opaque pixels that change from frame to frame.
  virtual void image(const Image& pixels, Rect area) = 0;

  void fill(Rect area, Colour colour, double radius = 0) { box(area, radius, 0, colour); }
  void disc(Point centre, double radius, Colour colour) { ring(centre, radius, 0, colour); }
  void ring(Point centre, double radius, double stroke, Colour colour);
  void line(Point from, Point to, double width, Colour colour);
  void dashed_line(Point from, Point to, double width, Colour colour);
  void arrow(Point from, Point to, double width, Colour colour);
  void cross(Point centre, double radius, double width, Colour colour);
  /// The whole sprite, in proportion, as large as fits.
  void fit(const Sprite& picture, Rect area, const Pose& pose = {});

  double measure(std::string_view words, const TextStyle& style) const;

  const Surface& surface() const { return surface_; }
  const Theme& theme() const { return *surface_.theme; }
  Rect bounds() const { return {0, 0, surface_.width / surface_.scale, surface_.height / surface_.scale}; }
  /// The size of one pixel, in units.
  double pixel() const { return 1 / surface_.scale; }
  Box to_pixels(Rect area) const;
  /// Moved to the nearest whole pixels, where edges are crisp.
  Rect snapped(Rect area) const;

  /// Makes a click here mean `move`, and says whether the pointer is here now.
  bool offer(Rect area, std::string move, std::string name = {});
  /// The same for a thing that is dragged within `track`.
  bool offer_drag(Rect area, Rect track, std::string move, std::string name);
  bool is_hovered(Rect area) const { return surface_.pointer && area.contains(*surface_.pointer); }
  const std::vector<HitRegion>& hit_regions() const { return hit_regions_; }

  /// It waits here to be drawn last, over everything.
  std::optional<Tooltip> tooltip;

 protected:
  /// Where text starts, given the point it is aligned to.
  double left_edge(std::string_view words, double x, const TextStyle& style) const;

 private:
  Surface surface_;
  std::vector<HitRegion> hit_regions_;
};

/// The move that a click at `point` means: that of the region drawn last.
std::optional<std::string> move_at(const std::vector<HitRegion>& regions, Point point);

}  // namespace monty
