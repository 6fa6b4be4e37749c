// The home screen: every experiment as a pictured card.
#include "lab/home.h"

#include <algorithm>
#include <set>

#include "core/text.h"
#include "lab/catalogue.h"
#include "stage/stage.h"

namespace monty {
namespace {

/// A card with the scene that it leads to.
struct Doorstep {
  const SceneKind* first;
  std::size_t idea;
  Card card;

  std::string move() const { return with_argument(lab_move::go, first->name); }
};

std::vector<Doorstep> all_doorsteps() {
  std::vector<Doorstep> all;
  std::set<std::string_view> topics{""};
  const auto add = [&](const SceneKind& kind, std::size_t idea, const Card& card) {
    if (topics.insert(kind.topic).second) all.push_back({scenes_of(kind.topic).front(), idea, card});
  };
  for (std::size_t idea = 0; idea < ideas().size(); ++idea) {
    for (const Card& card : ideas()[idea].cards) {
      const auto kind = std::ranges::find(scene_kinds(), card.scene, &SceneKind::name);
      if (kind != scene_kinds().end()) add(*kind, idea, card);
    }
  }
  for (const SceneKind& kind : scene_kinds()) add(kind, ideas().size() - 1, {kind.name, "", {"die"}});
  return all;
}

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

void draw_card(Canvas& canvas, Rect area, const Doorstep& doorstep, bool is_chosen) {
  const Theme& theme = canvas.theme();
  const Colour colour = theme.*ideas()[doorstep.idea].colour;
  const std::string_view title = doorstep.first->topic;
  const std::string_view question = doorstep.card.question;
  const bool is_lit = canvas.offer(area, doorstep.move(), std::string(title)) || is_chosen;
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
  draw_art(canvas, inside.inset(is_small ? 0 : 2), doorstep.card.art, is_lit);
}

class Home : public Scene {
 public:
  explicit Home(const Recipe& recipe) : Scene(recipe), doorsteps_(all_doorsteps()) {}

  void apply(std::string_view move) override {
    const std::size_t count = doorsteps_.size();
    if (move == "next") {
      chosen_ = chosen_ ? (*chosen_ + 1) % count : 0;
    } else if (move == "back") {
      chosen_ = (chosen_.value_or(0) + count - 1) % count;
    } else {
      Scene::apply(move);
    }
  }

  std::vector<Action> actions(const View& /*view*/) const override {
    return {{"Next card", "next", "right,down"},
            {"Card before", "back", "left,up"},
            {"Open the card", doorsteps_[chosen_.value_or(0)].move(), "return,space"}};
  }

  Heading heading(const View& /*view*/) const override { return {"What shall we try?", ""}; }
  std::string caption() const override { return counted(doorsteps_.size(), "experiment"); }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    // With no rule under the headline, the cards can have its room.
    const double spare = view.bare ? 0 : heading_area(canvas).height * 0.42;
    area = {area.x, area.y - spare, area.width, area.height + spare};
    const int count = static_cast<int>(ideas().size());
    const int across = is_narrow(canvas) && area.height > area.width ? 1 : area.width < 1.9 * area.height ? 2 : 3;
    const int down = (count + across - 1) / across;
    for (int idea = 0; idea < count; ++idea) {
      const Rect row = area.row(idea / across, down, is_compact(canvas) ? 3 : 10);
      draw_idea(canvas, row.column(idea % across, across, is_compact(canvas) ? 10 : 20), idea);
    }
  }

  Table chart_data(const View& /*view*/) const override {
    Table table{{"idea", "experiment", "question", "scene"}};
    for (const auto& [first, idea, card] : doorsteps_) {
      table.push_back({std::string(ideas()[idea].title), std::string(first->topic), std::string(card.question),
                       std::string(first->name)});
    }
    return table;
  }

 private:
  void draw_idea(Canvas& canvas, Rect area, std::size_t idea) const {
    const bool is_small = is_compact(canvas);
    label(canvas, ideas()[idea].title, area.cut_top(is_small ? 15 : 22, is_small ? 1 : 3),
          {is_small ? 12.0 : 16.0, canvas.theme().*ideas()[idea].colour, Weight::bold});
    const auto count = static_cast<int>(std::ranges::count(doorsteps_, idea, &Doorstep::idea));
    int column = 0;
    for (std::size_t place = 0; place < doorsteps_.size(); ++place) {
      if (doorsteps_[place].idea != idea) continue;
      draw_card(canvas, area.column(column++, count, is_small ? 4 : 7), doorsteps_[place], place == chosen_);
    }
  }

  std::vector<Doorstep> doorsteps_;
  std::optional<std::size_t> chosen_;  ///< By the keyboard
};

}  // namespace

std::vector<const SceneKind*> scenes_of(std::string_view topic) {
  std::vector<const SceneKind*> kinds;
  for (const SceneKind& kind : scene_kinds()) {
    if (!topic.empty() && kind.topic == topic) kinds.push_back(&kind);
  }
  return kinds;
}

SceneKind home_scene() { return {.name = home_name, .label = "All experiments", .make = construct<Home>}; }

}  // namespace monty
