// A canvas that only notes what was drawn, and where.
#pragma once

#include <algorithm>
#include <map>

#include "stage/stage.h"

namespace monty {

class Notebook : public Canvas {
 public:
  struct Text {
    std::string words;
    Rect area;
    double size;
  };

  using Canvas::Canvas;
  void box(Rect area, double, double, Colour) override { note(area.at(0, 0) + area.at(1, 1)); }
  void path(std::span<const Point> points, double, Colour) override {
    std::ranges::for_each(points, [this](Point at) { note(at); });
  }
  void band(std::span<const Point> upper, std::span<const Point>, Colour colour) override { path(upper, 1, colour); }
  void sprite(const Sprite& sprite, Rect area, const Pose&) override {
    pictures.push_back(area);
    ++sprites[sprite.picture->file];
  }
  void image(const Image&, Rect area) override { pictures.push_back(area); }
  void text(std::string_view words, Point baseline, const TextStyle& style) override {
    const double height = style.size * cap_height;
    texts.push_back({std::string(words),
                     {left_edge(words, baseline.x, style), baseline.y - height, measure(words, style), height},
                     style.size});
  }

  std::string all_words() const {
    std::string all;
    for (const Text& text : texts) all += text.words + "\n";
    return all;
  }

  std::vector<Text> texts;
  std::vector<Rect> pictures;
  std::map<std::string, int> sprites;  ///< How often each of our drawings appears
  bool is_finite = true;

 private:
  void note(Point point) { is_finite = is_finite && std::isfinite(point.x + point.y); }
};

inline Notebook drawn(const Scene& scene, const View& view, FigureSize size, std::optional<Point> pointer = {},
                      double density = 1) {
  Surface surface = stage_surface(size.width, size.height, view, density);
  surface.pointer = pointer;
  Notebook notebook(surface);
  draw_stage(notebook, scene, view);
  return notebook;
}

}  // namespace monty
