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

inline bool overlap(Rect a, Rect b) {
  return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}
inline bool holds(Rect outer, Rect inner) {
  return outer.inset(-0.6).contains(inner.at(0, 0)) && outer.inset(-0.6).contains(inner.at(1, 1));
}

/// What is clipped or overlaps.
inline std::vector<std::string> collisions(const Notebook& notebook) {
  std::vector<std::string> found;
  if (!notebook.is_finite) found.emplace_back("a coordinate is not a number");
  for (const Rect picture : notebook.pictures) {
    if (!holds(notebook.bounds(), picture)) found.emplace_back("a picture is clipped");
  }
  const auto& texts = notebook.texts;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    if (!holds(notebook.bounds(), texts[i].area)) found.push_back("clipped: " + texts[i].words);
    for (std::size_t j = 0; j < i; ++j) {
      if (overlap(texts[i].area.inset(0.3), texts[j].area.inset(0.3)))
        found.push_back(texts[i].words + " | " + texts[j].words);
    }
  }
  return found;
}

}  // namespace monty
