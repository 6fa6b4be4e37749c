// Class: each pair's rates against the spread that chance predicts, and the whole class pooled.
#include <fmt/core.h>

#include "core/text.h"
#include "draw/widgets.h"
#include "experiments/doors/exact.h"
#include "formats/tallies.h"
#include "scenes/doors/class_chart.h"
#include "scenes/doors/small_game.h"
#include "scenes/doors/votes.h"
#include "scenes/readout.h"
#include "scenes/stage.h"

namespace monty {
namespace {

using doors::Strategy;

constexpr std::array both{Strategy::switch_door, Strategy::stay};
/// More rows than this would be thinner than a line. All groups still count in the total.
constexpr std::size_t most_rows = 300;

class ClassPool : public Scene {
 public:
  explicit ClassPool(const Recipe& recipe) : Scene(recipe) { take(as_groups(recipe.class_rows)); }

  void apply(std::string_view move) override {
    const auto count = argument(move, "show");
    if (!count) return Scene::apply(move);
    auto groups = as_groups(Scene::recipe().class_rows);
    groups.resize(std::min<std::size_t>(groups.size(), parse_count(*count).value_or(0)));
    take(groups);
  }

  std::vector<Action> actions(const View& /*view*/) const override {
    return {{"Type in the table", window_move::edit_table, "t,return"},
            {"Clear the table", window_move::clear_table, "delete"}};
  }

  Heading heading(const View& /*view*/) const override {
    const std::string rule = doors::describe_host(rules_);
    if (group_count_ == 0) return {"Play in pairs, then put every pair's results together", rule};
    return {fmt::format("{}, switching won {} and staying {}",
                        group_count_ == 1 ? "In one group" : "Across " + counted(group_count_, "group"),
                        percent(total_.switched, 0), percent(total_.stayed, 0)),
            rule};
  }

  std::string caption() const override {
    return fmt::format("{} · {} played in class", doors::describe(rules_),
                       counted(total_.switched.games + total_.stayed.games, "game"));
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    if (rows_.empty()) {
      if (!view.is_figure)
        buttons(canvas, {{"Enter the results", window_move::edit_table, theme.accent}},
                cut_button_row(canvas, area, view));
      return draw_instructions(canvas, area);
    }
    const bool leads_on = view.in_lesson && !view.is_figure && !is_compact(canvas);
    Rect foot = leads_on ? cut_button_row(canvas, area, view)
                         : area.cut_bottom(!has_votes(view) ? 0
                                           : is_low(canvas) ? 17
                                                            : 24);
    if (leads_on) buttons(canvas, {onward_button(view, "Try thousands  →", "doors-simulate")}, foot.cut_right(210, 8));
    if (has_votes(view)) draw_votes(canvas, foot.limited(460, 24), view, doors_ballot(), right_vote_);
    paragraph(canvas, legend(view),
              area.cut_bottom(is_narrow(canvas)  ? 44
                              : area.width < 800 ? 30
                                                 : 18,
                              2),
              {13.5, theme.muted, Weight::regular, Align::centre});
    const Rect head = is_low(canvas) ? area.cut_left(170, 4).limited(170, 120) : area.cut_top(48, 8).limited(760, 48);
    for (const int side : {0, 1}) {
      const Tally all = side == 0 ? total_.switched : total_.stayed;
      // Staying goes on the left, as it does on the scale.
      draw_readout(canvas, is_low(canvas) ? head.row(1 - side, 2, 12) : head.column(1 - side, 2, head.width * 0.04),
                   {side == 0 ? "● Switching" : "■ Staying", out_of(all), colour_of(both[side], theme), all});
    }
    draw_class_chart(canvas, area, rows_, total_, view.revealed ? std::optional(exact_) : std::nullopt);
  }

  Table chart_data(const View& /*view*/) const override {
    Table table = tallies_table(as_groups(Scene::recipe().class_rows));
    // The total is written apart, since a group of that name would be marked as not being one.
    if (table.size() > 1) table.push_back(cells_of(as_row(total_)));
    return table;
  }

  std::vector<Shot> film(const View& /*view*/) override {
    const std::size_t steps = std::min<std::size_t>(group_count_, 24);
    std::vector<Shot> shots{{"show 0", 0.6}};
    for (std::size_t step = 1; step <= steps; ++step)
      shots.push_back({fmt::format("show {}", group_count_ * step / steps), 0.5});
    shots.back().pause = 3;
    return shots;
  }

 private:
  void take(const std::vector<Group>& groups) {
    group_count_ = groups.size();
    total_ = pooled(groups);
    rows_.assign(groups.begin(), groups.begin() + static_cast<std::ptrdiff_t>(std::min(groups.size(), most_rows)));
  }

  std::string legend(const View& view) const {
    return fmt::format("{}Shaded: where luck puts 95% of groups, at the {}. Bar: the class's 95% interval.",
                       group_count_ > rows_.size() ? fmt::format("The first {} groups are drawn. ", rows_.size()) : "",
                       view.revealed ? "exact chance" : "class's own rate");
  }

  const doors::Rules rules_;
  const std::array<Fraction, 2> exact_{doors::exact_rates(rules_, both[0]).overall,
                                       doors::exact_rates(rules_, both[1]).overall};
  const std::optional<int> right_vote_ = right_vote(rules_);
  std::size_t group_count_ = 0;
  std::vector<Group> rows_;
  Group total_;
};

}  // namespace

SceneKind doors_class_scene() {
  return {.name = "doors-class",
          .topic = "Doors",
          .label = "Class",
          .secret = "doors",
          .make = construct<ClassPool>,
          .table = &doors_table(),
          .ballot = &doors_ballot()};
}

}  // namespace monty
