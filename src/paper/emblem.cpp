#include "paper/emblem.h"

#include <algorithm>
#include <iterator>

#include "activities/topic.h"
#include "lab/catalogue.h"

namespace monty::paper {
namespace {

/// Of the height.
constexpr double between_pictures = 0.08;

}  // namespace

Emblem emblem_of(const LessonFile& lesson) {
  constexpr std::size_t most_pictures = 3;
  std::vector<const Card*> cards;
  for (const LessonStep& step : lesson.steps) {
    const Topic* topic = find_scene(step.scene).topic;
    if (topic != nullptr && !topic->card.shows_answer && std::ranges::count(cards, &topic->card) == 0)
      cards.push_back(&topic->card);
  }
  Emblem emblem = cards.empty() ? Emblem{"die"} : cards.size() == 1 ? cards.front()->art : Emblem{};
  if (emblem.empty())
    std::ranges::transform(cards, std::back_inserter(emblem), [](const Card* card) { return card->art.front(); });
  emblem.resize(std::min(emblem.size(), most_pictures));
  return emblem;
}

double emblem_width(const Emblem& emblem, double height) {
  double width = -between_pictures;
  for (const std::string_view name : emblem) width += Sprite::built_in(name).aspect() + between_pictures;
  return width * height;
}

void draw_emblem(Canvas& canvas, const Emblem& emblem, Rect area) {
  Rect row = area.fitted(emblem_width(emblem, 1));
  row.y = area.bottom() - row.height;
  for (const std::string_view name : emblem) {
    const Sprite picture = Sprite::built_in(name);
    canvas.sprite(picture, row.cut_left(picture.aspect() * row.height, between_pictures * row.height), {});
  }
}

}  // namespace monty::paper
