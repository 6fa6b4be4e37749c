// Explain: the stage's own steps, which give the answer away and so wait for Reveal.

#include "activities/explain/paged_scene.h"
#include "activities/staged/staged.h"
#include "core/messages.h"

namespace monty::staged {
namespace {

class Explanation : public PagedScene, public Staged {
 public:
  Explanation(const Topic& topic, const Recipe& recipe)
      : PagedScene(recipe, {.step = &topic.stage.step()}), Staged(topic, recipe.settings) {}

  Change apply(const Move& move) override {
    const auto change = apply_to_stage(move);
    return change ? *change : PagedScene::apply(move);
  }

  std::vector<Action> actions(const View& view) const override {
    return with_shared_actions(PagedScene::actions(view), view);
  }

  void advance(double seconds, const View& view) override {
    Scene::advance(seconds, view);
    work(true);
  }
  bool animating() const override { return Scene::animating() || has_work(); }

  Heading heading(const View& view) const override {
    if (const auto shown = step(view)) return stage().step_heading(*shown);
    return {stage().question().headline,
            view.revealed ? excuse(view) : tr("Make your prediction, then see the reason")};
  }

  std::string caption() const override { return tr("{rules} · step {step} of {steps}", rules(), page(), steps()); }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const auto shown = step(view);
    draw_foot(canvas, area, view);
    shown ? stage().draw_step(canvas, area, *shown) : draw_empty_set(canvas, area, view);
  }

  Table chart_data(const View& view) const override {
    const python::Solution* exact = solution(view);
    if (exact == nullptr) return {Row{"outcome", "exact"}};
    Table table = stage().step_data({view, *exact, page()});
    for (std::size_t row = 1; row < table.size() && !view.revealed; ++row) table[row] = Row(table[row].size());
    return table;
  }

 private:
  bool has_page(int /*page*/, const View& view) const override { return view.revealed; }
  void animate_turn() override {
    if (page() == earlier_page() + 1) animate(topic().stage.step_seconds);
  }
  Button way_out(const View& view) const override {
    return onward_button(view, tr("Pool the class  →"), topic().scene("-class"));
  }

  int steps() const { return topic().stage.steps; }

  std::optional<Step> step(const View& view) const {
    const python::Solution* exact = answer(view);
    if (exact == nullptr) return {};
    return Step{view, *exact, page(), progress()};
  }
};

}  // namespace

std::unique_ptr<Scene> make_explanation(const Topic& topic, const Recipe& recipe) {
  return std::make_unique<Explanation>(topic, recipe);
}

}  // namespace monty::staged
