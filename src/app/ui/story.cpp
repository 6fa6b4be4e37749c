#include "app/ui/story.h"

#include <algorithm>
#include <utility>

#include "core/text.h"
#include "core/unicode.h"
#include "stage/stage.h"

namespace monty {
namespace {

constexpr std::size_t most_rows = 60;

/// Keeps the words, with the lines of a paragraph joined again.
class Listener : public Canvas {
 public:
  using Canvas::Canvas;
  void box(Rect /*area*/, double /*radius*/, double /*stroke*/, Colour /*colour*/) override {}
  void path(std::span<const Point> /*points*/, double /*width*/, Colour /*colour*/) override {}
  void band(std::span<const Point> /*upper*/, std::span<const Point> /*lower*/, Colour /*colour*/) override {}
  void sprite(const Sprite& /*sprite*/, Rect /*area*/, const Pose& /*pose*/) override {}
  void image(const Image& /*pixels*/, Rect /*area*/) override {}
  void text(std::string_view words, Point baseline, const TextStyle& style) override {
    const Point step = baseline - std::exchange(last_baseline_, baseline);
    const bool is_alike = std::exchange(last_size_, style.size) == style.size;
    if (is_alike && std::abs(step.x) < 0.01 && step.y > style.size && step.y < 1.35 * style.size) {
      heard.back() += " " + std::string(words);
    } else {
      heard.emplace_back(words);
    }
  }

  std::vector<std::string> heard;

 private:
  Point last_baseline_;
  double last_size_ = -1;
};

/// In Chinese and Japanese no space parts them, and a line may end after a letter.
bool has_several_words(std::string_view text) {
  const auto pieces = unicode::line_pieces(text);
  constexpr char32_t first_east_asian = 0x2e80;
  return text.find(' ') != std::string_view::npos ||
         (pieces.size() > 1 && std::ranges::any_of(pieces, [](std::string_view piece) {
            return take_character(piece) >= first_east_asian;
          }));
}

/// A run's table has rows for every checkpoint, and only the latest are its counts now.
Table current_counts(Table table) {
  // Rows that wait for Reveal have nothing to say yet.
  std::erase_if(table, [](const Row& row) { return std::ranges::all_of(row, &std::string::empty); });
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
    // The lone numbers of ticks and doors mean nothing without their places.
    if (!has_several_words(words) || std::ranges::count(story.sentences, words) > 0) continue;
    const bool is_told = (story.headline + story.subline).find(words) != std::string::npos ||
                         std::ranges::count(listener.hit_regions(), words, &HitRegion::name) > 0;
    if (!is_told) story.sentences.push_back(std::move(words));
  }
  return story;
}

}  // namespace monty
