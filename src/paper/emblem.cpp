#include "paper/emblem.h"

#include <algorithm>
#include <iterator>

#include "lab/catalogue.h"
#include "lab/home.h"

namespace monty::paper {
namespace {

/// Of the height.
constexpr double between_pictures = 0.08;

const Card* card_of(std::string_view topic) {
  for (const SceneKind* kind : scenes_of(topic)) {
    for (const Idea& idea : ideas()) {
      const auto card = std::ranges::find(idea.cards, kind->name, &Card::scene);
      if (card != idea.cards.end()) return &*card;
    }
  }
  return nullptr;
}

}  // namespace

Emblem emblem_of(const LessonFile& lesson) {
  constexpr std::size_t most_pictures = 3;
  std::vector<const Card*> cards;
  for (const LessonStep& step : lesson.steps) {
    const Card* card = card_of(find_scene(step.scene).topic);
    // The picture of the Galton board would answer the question that is asked about it.
    if (card != nullptr && card->scene != "galton" && std::ranges::count(cards, card) == 0) cards.push_back(card);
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
