#include "activities/pool/scene.h"

#include <fmt/core.h>

#include <algorithm>

#include "activities/topic.h"
#include "classroom/tallies/tallies.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "stage/readout.h"
#include "stage/stage.h"

namespace monty {
namespace {

/// More rows than this would be thinner than a line. All groups still count in the total.
constexpr std::size_t most_rows = 300;

class ClassPool : public Scene {
 public:
  ClassPool(const Topic& topic, const Recipe& recipe)
      : Scene(recipe),
        topic_(topic),
        about_(topic.pooling),
        subline_(about_.subline(settings())),
        rules_(about_.rules(settings())),
        right_vote_(about_.shows_votes ? topic.ballot.right(settings()) : std::nullopt),
        all_groups_(recipe.class_rows.size()) {
    take(recipe.class_rows);
  }

  Change apply(const Move& move) override {
    const auto count = move.argument("show");
    if (!count) return Scene::apply(move);
    auto groups = Scene::recipe().class_rows;
    groups.resize(static_cast<std::size_t>(std::min<std::uint64_t>(groups.size(), parse_count(*count).value_or(0))));
    take(groups);
    return {};
  }

  std::vector<Action> actions(const View& /*view*/) const override {
    return {{tr("Type in the table"), window_move::edit_table, "t,return"},
            {tr("The rules, or the results"), turning_move(), "i", all_groups_ > 0},
            {tr("Clear the table"), window_move::clear_table, "delete"}};
  }

  Heading heading(const View& /*view*/) const override {
    if (group_count_ == 0) return {translated(about_.invitation), subline_};
    return {
        translated(about_.finding, group_count_, percent(total_.tallies.front(), 0), percent(total_.tallies.back(), 0)),
        subline_};
  }

  std::string caption() const override {
    std::uint64_t played = 0;
    for (const Tally tally : total_.tallies)
      played = about_.table->has_strategies ? played + tally.games : std::max(played, tally.games);
    return tr("{rules} · {trials} played in class", rules_, counted(played, about_.noun));
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    if (rows_.empty()) {
      const Button onward = all_groups_ > 0 ? Button{tr("The results"), turning_move(), theme.accent}
                                            : Button{tr("Enter the results"), window_move::edit_table, theme.accent};
      if (!view.is_figure) buttons(canvas, {onward}, cut_button_row(canvas, area, view));
      if (view.revealed) tell_chances(canvas, area);
      return draw_instructions(canvas, area, about_.instructions);
    }
    draw_foot(canvas, area, view);
    paragraph(canvas, legend(view),
              area.cut_bottom(is_narrow(canvas)  ? 44
                              : area.width < 800 ? 30
                                                 : 18,
                              2),
              {13.5, theme.muted, Weight::regular, Align::centre});
    const int count = static_cast<int>(about_.lanes.size());
    const Rect head = is_low(canvas) ? area.cut_left(170, 4).limited(170, 60.0 * count)
                                     : area.cut_top(48, 8).limited(380.0 * count, 48);
    ClassChart chart{.groups = rows_, .total = total_, .marks_evens = about_.marks_evens};
    for (int lane = 0; lane < count; ++lane) {
      const std::string name = translated(about_.lanes[lane].name);
      const auto colour = about_.lanes[lane].colour;
      chart.lanes.push_back({name, theme.*colour, view.revealed ? chances()[lane] : std::nullopt});
      // The first is the likelier, so it goes on the right, as it does on the scale.
      const int place = count - 1 - lane;
      draw_readout(canvas, is_low(canvas) ? head.row(place, count, 12) : head.column(place, count, head.width * 0.04),
                   {(lane == 0 ? "● " : "■ ") + name, out_of(total_.tallies[lane], about_.noun), theme.*colour,
                    total_.tallies[lane]});
    }
    draw_class_chart(canvas, area, chart);
  }

  Table chart_data(const View& /*view*/) const override {
    Table table = class_table(*about_.table, Scene::recipe().class_rows);
    // The total is written apart, since a group of that name would be marked as not being one.
    if (table.size() > 1) table.push_back(cells_of(total_));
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
  void take(const std::vector<ClassRow>& groups) {
    group_count_ = groups.size();
    total_ = pooled(*about_.table, groups);
    rows_.assign(groups.begin(), groups.begin() + static_cast<std::ptrdiff_t>(std::min(groups.size(), most_rows)));
  }

  /// A table that was kept from another class hides the rules, which are what shows while there are no groups.
  std::string turning_move() const { return fmt::format("show {}", group_count_ > 0 ? 0 : all_groups_); }

  /// The scene is made afresh at every keystroke, so these wait until they are wanted.
  const std::vector<std::optional<Fraction>>& chances() const {
    if (chances_.empty()) chances_ = about_.table->chances(settings());
    return chances_;
  }

  void tell_chances(Canvas& canvas, Rect& area) const {
    // The doors' instructions go on the board with nothing that a class should not see yet.
    if (about_.marks_evens) return;
    std::vector<std::string> parts{tr("Exact chance")};
    for (std::size_t lane = 0; lane < about_.lanes.size(); ++lane) {
      if (const auto& chance = chances()[lane])
        parts.push_back(fmt::format("{}: {}", translated(about_.lanes[lane].name), chance_text(*chance)));
    }
    label(canvas, join(parts, " · "), area.cut_bottom(is_compact(canvas) ? 16 : 22, 2),
          {16, canvas.theme().ink, Weight::bold, Align::centre});
  }

  void draw_foot(Canvas& canvas, Rect& area, const View& view) const {
    const bool leads_on = !view.is_figure && !is_low(canvas);
    const bool shows_votes = about_.shows_votes && has_votes(view);
    Rect foot = leads_on ? cut_button_row(canvas, area, view) : Rect{};
    const bool shares_row = leads_on && shows_votes && !is_narrow(canvas);
    if (leads_on) {
      buttons(canvas,
              {{tr("The rules"), turning_move(), canvas.theme().accent, false},
               onward_button(view, translated(about_.onward_text), topic_.scene(about_.onward_scene))},
              shares_row ? foot.cut_right(std::min(400.0, foot.width / 2), 8) : foot);
    }
    if (!shows_votes) return;
    if (!shares_row) foot = area.cut_bottom(is_low(canvas) ? 20 : 26);
    draw_votes(canvas, foot, view, topic_.ballot, right_vote_);
  }

  std::string legend(const View& view) const {
    return sentences({group_count_ > rows_.size()
                          ? trn("The first group is drawn.", "The first {count} groups are drawn.", rows_.size())
                          : "",
                      view.revealed ? tr("Shaded: where luck puts 95% of groups, at the exact chance.")
                                    : tr("Shaded: where luck puts 95% of groups, at the class's own rate."),
                      tr("Bar: the class's 95% interval.")});
  }

  const Topic& topic_;
  const Pooling& about_;
  const std::string subline_;
  const std::string rules_;
  const std::optional<int> right_vote_;
  const std::size_t all_groups_;
  mutable std::vector<std::optional<Fraction>> chances_;
  std::size_t group_count_ = 0;  ///< Of those that are shown
  std::vector<ClassRow> rows_;
  ClassRow total_;
};

}  // namespace

SceneKind pool_scene(const Topic& topic) {
  SceneKind kind = topic.scene_kind("-class", translatable("Class"));
  kind.make = [&topic](const Recipe& recipe) { return std::make_unique<ClassPool>(topic, recipe); };
  kind.table = topic.pooling.table;
  if (topic.pooling.shows_votes) kind.ballot = &topic.ballot;
  return kind;
}

}  // namespace monty
