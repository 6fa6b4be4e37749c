#include "app/story.h"

#include "scenes/stage.h"

namespace monty {
namespace {

constexpr std::size_t most_rows = 60;

/// Keeps the words, and leaves out the lone numbers of ticks and doors, which mean nothing without their places.
class Listener : public Canvas {
 public:
  using Canvas::Canvas;
  void box(Rect /*area*/, double /*radius*/, double /*stroke*/, Colour /*colour*/) override {}
  void path(std::span<const Point> /*points*/, double /*width*/, Colour /*colour*/) override {}
  void band(std::span<const Point> /*upper*/, std::span<const Point> /*lower*/, Colour /*colour*/) override {}
  void sprite(const Sprite& /*sprite*/, Rect /*area*/, const Pose& /*pose*/) override {}
  void image(const Image& /*pixels*/, Rect /*area*/) override {}
  void text(std::string_view words, Point /*baseline*/, const TextStyle& /*style*/) override {
    if (words.find(' ') != std::string_view::npos && std::ranges::count(heard, words) == 0) heard.emplace_back(words);
  }

  std::vector<std::string> heard;
};

/// A run's table has rows for every checkpoint, and only the latest are its counts now.
Table current_counts(Table table) {
  if (table.size() < 2) return table;
  const bool is_run = table.front().front() == "trials";
  const auto first = is_run ? std::ranges::find(table, table.back().front(), [](const Row& row) { return row.front(); })
                            : table.end() - static_cast<std::ptrdiff_t>(std::min(table.size() - 1, most_rows));
  table.erase(table.begin() + 1, first);
  return table;
}

}  // namespace

Story tell_story(const Scene& scene, const View& view, const Surface& surface) {
  const Heading heading = scene.heading(view);
  Story story{view.title.value_or(heading.headline), heading.subline, {}, current_counts(scene.chart_data(view))};
  Listener listener(surface);
  draw_stage(listener, scene, view);
  for (std::string& words : listener.heard) {
    const bool is_told = (story.headline + story.subline).find(words) != std::string::npos ||
                         std::ranges::count(listener.hit_regions(), words, &HitRegion::name) > 0;
    if (!is_told) story.sentences.push_back(std::move(words));
  }
  return story;
}

}  // namespace monty
