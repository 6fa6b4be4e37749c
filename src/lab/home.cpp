#include "lab/home.h"

#include <algorithm>
#include <array>

#include "activities/topic.h"
#include "core/messages.h"
#include "lab/catalogue.h"
#include "stage/stage.h"

namespace monty {
namespace {

struct CardGroup {
  std::string_view title;
  Colour Theme::*colour;
};

/// One for each `Idea`.
constexpr std::array<CardGroup, 6> card_groups{{{translatable("Start here"), &Theme::switching},
                                                {translatable("Weighing evidence"), &Theme::accent},
                                                {translatable("Adding up chance"), &Theme::staying},
                                                {translatable("Measuring by chance"), &Theme::inside},
                                                {translatable("What random looks like"), &Theme::outside},
                                                {translatable("Make your own"), &Theme::third}}};

int group_of(const Topic& topic) { return static_cast<int>(topic.card.idea); }
std::string_view first_scene_of(const Topic& topic) { return scenes_of(&topic).front()->name; }
std::string move_to(const Topic& topic) { return with_argument(lab_move::go, first_scene_of(topic)); }

void draw_art(Canvas& canvas, Rect area, const std::vector<std::string_view>& names, bool is_lit) {
  // In a narrow place they stand in a heap, the first above the others.
  const int count = static_cast<int>(names.size());
  const bool is_heaped = count > 2 && area.width < 1.7 * area.height;
  area = area.limited(area.height * (is_heaped ? 1.2 : 1.3 * count), area.height);
  for (int index = 0; index < count; ++index) {
    const Rect place = !is_heaped   ? area.column(index, count, 2)
                       : index == 0 ? area.row(0, 2)
                                    : area.row(1, 2).column(index - 1, count - 1);
    canvas.fit(Sprite::built_in(names[index]), place, {.scale = is_lit ? 1.06 : 1});
  }
}

void draw_card(Canvas& canvas, Rect area, const Topic& topic, bool is_chosen) {
  const Theme& theme = canvas.theme();
  const Colour colour = theme.*card_groups[group_of(topic)].colour;
  const std::string title = translated(topic.label);
  const std::string question = translated(topic.card.question);
  const bool is_lit = canvas.offer(area, move_to(topic), title) || is_chosen;
  card(canvas, area, colour, is_lit);

  const bool is_small = is_compact(canvas);
  Rect inside = area.inset(is_small ? 3 : 6);
  if (area.width > std::max(3 * area.height, 250.0)) {
    Rect words = inside.cut_right(inside.width * 0.52, 6).limited(1000, 64);
    label(canvas, title, words.cut_top(words.height * 0.42), {18, theme.ink, Weight::bold});
    paragraph(canvas, question, words, {is_small ? 13.0 : 14.0, theme.muted});
  } else {
    if (area.height > 140 && area.width > 92)
      paragraph(canvas, question, inside.cut_bottom(50, 3), {13.5, theme.muted, Weight::regular, Align::centre});
    const bool takes_two_lines = area.height > 80 && canvas.measure(title, {13, {}, Weight::bold}) > inside.width;
    const double height = (is_small ? 14 : 19) * (takes_two_lines ? 2 : 1);
    paragraph(canvas, title, inside.cut_bottom(height, 1),
              {is_small ? 12.0 : 15.0, theme.ink, Weight::bold, Align::centre});
  }
  draw_art(canvas, inside.inset(is_small ? 0 : 2), topic.card.art, is_lit);
}

class Home : public Scene {
 public:
  using Scene::Scene;

  Change apply(const Move& move) override {
    const std::size_t count = topics().size();
    if (move == "next") {
      chosen_ = chosen_ ? (*chosen_ + 1) % count : 0;
    } else if (move == "back") {
      chosen_ = (chosen_.value_or(0) + count - 1) % count;
    } else {
      return Scene::apply(move);
    }
    return {};
  }

  std::vector<Action> actions(const View& /*view*/) const override {
    return {{tr("Next card"), "next", "right,down"},
            {tr("Card before"), "back", "left,up"},
            {tr("Open the card"), move_to(topics()[chosen_.value_or(0)]), "return,space"}};
  }

  Heading heading(const View& /*view*/) const override { return {tr("What shall we try?"), ""}; }
  std::string caption() const override { return trn("{count} experiment", "{count} experiments", topics().size()); }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    // With no rule under the headline, the cards can have its room.
    const double spare = view.bare ? 0 : heading_area(canvas).height * 0.42;
    area = {area.x, area.y - spare, area.width, area.height + spare};
    const int count = static_cast<int>(card_groups.size());
    const int across = is_narrow(canvas) && area.height > area.width ? 1 : area.width < 1.9 * area.height ? 2 : 3;
    const int down = (count + across - 1) / across;
    for (int idea = 0; idea < count; ++idea) {
      const Rect row = area.row(idea / across, down, is_compact(canvas) ? 3 : 10);
      draw_idea(canvas, row.column(idea % across, across, is_compact(canvas) ? 10 : 20), idea);
    }
  }

  Table chart_data(const View& /*view*/) const override {
    Table table{{"idea", "experiment", "question", "scene"}};
    for (const Topic& topic : topics()) {
      table.push_back({std::string(card_groups[group_of(topic)].title), std::string(topic.label),
                       std::string(topic.card.question), std::string(first_scene_of(topic))});
    }
    return table;
  }

 private:
  void draw_idea(Canvas& canvas, Rect area, int idea) const {
    const bool is_small = is_compact(canvas);
    label(canvas, translated(card_groups[idea].title), area.cut_top(is_small ? 15 : 22, is_small ? 1 : 3),
          {is_small ? 12.0 : 16.0, canvas.theme().*card_groups[idea].colour, Weight::bold});
    const auto count = static_cast<int>(std::ranges::count(topics(), idea, group_of));
    int column = 0;
    for (std::size_t place = 0; place < topics().size(); ++place) {
      if (group_of(topics()[place]) != idea) continue;
      draw_card(canvas, area.column(column++, count, is_small ? 4 : 7), topics()[place], place == chosen_);
    }
  }

  std::optional<std::size_t> chosen_;  ///< By the keyboard
};

}  // namespace

SceneKind home_scene() {
  return {.name = home_name, .label = translatable("All experiments"), .make = construct<Home>};
}

}  // namespace monty
