// Explain: the stage's own steps, which give the answer away and so wait for Reveal.
#include <fmt/core.h>

#include <algorithm>

#include "activities/staged/staged.h"
#include "core/text.h"
#include "stage/stage.h"

namespace monty::unit {
namespace {

class Explanation : public Scene, public Staged {
 public:
  Explanation(const Topic& topic, const Recipe& recipe)
      : Scene(recipe), Staged(topic, recipe.settings), number_(recipe.settings.number(topic.step)) {}

  void apply(std::string_view move) override {
    if (const auto page = argument(move, "page")) {
      const auto wanted = static_cast<int>(std::clamp<std::uint64_t>(parse_count(*page).value_or(1), 1, steps()));
      animate(wanted == number_ + 1 ? topic().stage.step_seconds : 0);
      number_ = wanted;
    } else if (!touch(move)) {
      Scene::apply(move);
    }
  }

  std::vector<Action> actions(const View& view) const override {
    return with_shared_actions({{"Next", onward(view).move, "right,space", true, true},
                                {"Back", to_page(number_ - 1), "left", view.revealed && number_ > 1, true}},
                               view);
  }

  void advance(double seconds, const View& view) override {
    Scene::advance(seconds, view);
    work(true);
  }
  bool animating() const override { return Scene::animating() || has_work(); }

  Heading heading(const View& view) const override {
    if (const auto shown = step(view)) return stage().step_heading(*shown);
    return {stage().question().headline, view.revealed ? excuse(view) : "Make your prediction, then see the reason"};
  }

  std::string caption() const override { return fmt::format("{} · step {} of {}", rules(), number_, steps()); }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const auto shown = step(view);
    if (!view.is_figure)
      draw_pager(canvas, cut_button_row(canvas, area, view), shown && number_ > 1 ? to_page(number_ - 1) : "",
                 onward(view));
    shown ? stage().draw_step(canvas, area, *shown) : draw_empty_set(canvas, area, view);
  }

  Table chart_data(const View& view) const override {
    const python::Solution* exact = solution(view);
    if (exact == nullptr) return {Row{"outcome", "exact"}};
    Table table = stage().step_data({view, *exact, number_});
    for (std::size_t row = 1; row < table.size() && !view.revealed; ++row) table[row] = Row(table[row].size());
    return table;
  }

  Recipe recipe() const override {
    Recipe recipe = as_touched(Scene::recipe());
    recipe.settings.set(topic().step, std::to_string(number_));
    return recipe;
  }

  std::vector<Shot> film(const View& /*view*/) override {
    std::vector<Shot> shots;
    for (int number = 1; number <= number_; ++number) shots.push_back({to_page(number), number < number_ ? 2.5 : 4});
    number_ = 1;
    return shots;
  }

 private:
  int steps() const { return topic().stage.steps; }

  std::optional<Step> step(const View& view) const {
    const python::Solution* exact = answer(view);
    if (exact == nullptr) return {};
    return Step{view, *exact, number_, progress()};
  }

  Button onward(const View& view) const {
    if (!view.revealed) return {"Reveal the reason", lab_move::reveal, view.theme->accent};
    if (number_ < steps()) return {"Next  →", to_page(number_ + 1), view.theme->accent};
    return onward_button(view, "Pool the class  →", topic().scene("-class"));
  }

  int number_;
};

}  // namespace

std::unique_ptr<Scene> make_explanation(const Topic& topic, const Recipe& recipe) {
  return std::make_unique<Explanation>(topic, recipe);
}

}  // namespace monty::unit
