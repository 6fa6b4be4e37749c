#include "activities/pool/scene.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "activities/pool/lanes.h"
#include "activities/topic.h"
#include "classroom/tallies/tallies.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "experiment/program/digest.h"
#include "stage/stage.h"

namespace monty {
namespace {

class ClassPool : public Scene {
 public:
  ClassPool(const Topic& topic, const Recipe& recipe)
      : Scene(recipe),
        topic_(topic),
        about_(topic.pooling),
        table_(about_.table->under(settings())),
        plan_(about_.plan_under(settings())),
        rows_(recipe.class_rows) {
    show(rows_.size());
    if (!rows_.empty()) newest_ = rows_.size() - 1;
  }

  void follow(const ClassPool& before) {
    // A row is known by its name, so that taking one out makes no news of those after it.
    std::multimap<std::string_view, const ClassRow*> earlier;
    for (const ClassRow& row : before.rows_) earlier.emplace(row.name, &row);
    std::optional<std::size_t> arrival;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const auto named = earlier.lower_bound(rows_[row].name);
      const bool is_known = named != earlier.end() && named->first == rows_[row].name;
      const bool is_renamed = !is_known && row < before.rows_.size() && before.rows_[row].tallies == rows_[row].tallies;
      const ClassRow* was = is_known ? named->second : is_renamed ? &before.rows_[row] : nullptr;
      if (is_known) earlier.erase(named);
      if (before.lit_ && was == &before.rows_[*before.lit_]) lit_ = row;
      if (before.newest_ && was == &before.rows_[*before.newest_]) newest_ = row;
      for (std::size_t at = 0; at < lanes_.size(); ++at) {
        const Tally tally = rows_[row].tallies[at];
        lanes_[at].is_falling[row] = tally.games > 0 && (was == nullptr || was->tallies[at] != tally);
        if (lanes_[at].is_falling[row]) arrival = row;
      }
    }
    if (!arrival) return;
    newest_ = arrival;
    animate(0.45);
  }

  Change apply(const Move& move) override {
    if (const auto count = move.argument("show")) {
      show(static_cast<std::size_t>(std::min<std::uint64_t>(rows_.size(), parse_count(*count).value_or(0))));
    } else if (move == "light next" || move == "light back") {
      step_light(move == "light next");
    } else if (move == "light none") {
      lit_.reset();
    } else if (move.verb() == "point") {
      point(move);
    } else {
      return Scene::apply(move);
    }
    return {};
  }

  std::vector<Action> actions(const View& /*view*/) const override {
    std::vector<Action> all{{tr("Type in the table"), window_move::edit_table, "t,return"},
                            {tr("The rules, or the results"), turning_move(), "i", !rows_.empty()},
                            {tr("Light the next group"), "light next", "right", shown_ > 0},
                            {tr("Light the group before"), "light back", "left", shown_ > 0},
                            {tr("Clear the table"), window_move::clear_table, "delete"}};
    if (lit_) all.push_back({"", "light none", "escape"});
    return all;
  }

  /// The lit group takes the headline, which the back row can read and a screen reader speaks.
  Heading heading(const View& /*view*/) const override {
    if (shown_ == 0) return {translated(about_.invitation), plan_.rule};
    if (!lit_) return {finding(), plan_.rule};
    std::vector<std::string> parts{program::shortened(shown_name(rows_[*lit_].name), 40)};
    for (std::size_t at = 0; at < lanes_.size(); ++at) {
      const Tally tally = rows_[*lit_].tallies[at];
      if (tally.games > 0) parts.push_back(tally_in_lane(lanes_[at], tally));
    }
    return {join(parts, "\u00a0· "), finding()};
  }

  std::string caption() const override {
    std::uint64_t played = 0;
    for (const ClassLane& lane : lanes_)
      played = table_.has_strategies ? played + lane.total.games : std::max(played, lane.total.games);
    return tr("{rules} · {trials} played in class", table_.describe(settings()), counted(played, about_.noun));
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    if (shown_ == 0) {
      const Button onward = rows_.empty() ? Button{tr("Enter the results"), window_move::edit_table, theme.accent}
                                          : Button{tr("The results"), turning_move(), theme.accent};
      if (!view.is_figure) buttons(canvas, {onward}, cut_button_row(canvas, area, view));
      if (view.revealed) tell_chances(canvas, area);
      return draw_instructions(canvas, area, plan_.instructions);
    }
    draw_foot(canvas, area, view);
    const bool has_newest = !view.is_figure && newest_ && *newest_ < shown_ && shown_ > 1;
    const ClassChart chart{.lanes = lanes_,
                           .groups = rows_,
                           .noun = about_.noun,
                           .exact = view.revealed ? chances() : std::vector<std::optional<Fraction>>(lanes_.size()),
                           .marks_evens = plan_.marks_evens,
                           .lit = lit_,
                           .is_lit_named = !view.title && !view.bare,
                           .newest = has_newest ? newest_ : std::nullopt,
                           .fallen = view.calm ? 1 : progress()};
    paragraph(canvas, legend(chart),
              area.cut_bottom(is_narrow(canvas) ? 28
                              : is_low(canvas)  ? 15
                                                : 18,
                              1),
              {is_compact(canvas) ? 11.5 : 13.5, theme.muted, Weight::regular, Align::centre});
    drawn_ = draw_lanes(canvas, area, chart);
    // A dot is smaller than a fingertip, so the whole lane is the target.
    for (std::size_t at = 0; at < drawn_.size() && !view.is_figure; ++at) {
      canvas.offer_drag(drawn_[at].area, drawn_[at].area, fmt::format("point {}", at),
                        tr("Go through the groups: {column}", lanes_[at].name));
    }
  }

  Table chart_data(const View& /*view*/) const override {
    Table table = class_table(table_, rows_);
    ClassRow total = pooled(table_, {});
    std::ranges::transform(lanes_, total.tallies.begin(), &ClassLane::total);
    // The total is written apart, since a group of that name would be marked as not being one.
    if (table.size() > 1) table.push_back(cells_of(total));
    return table;
  }

  std::vector<Shot> film(const View& /*view*/) override {
    const std::size_t steps = std::min<std::size_t>(shown_, 24);
    std::vector<Shot> shots{{"show 0", 0.6}};
    for (std::size_t step = 1; step <= steps; ++step)
      shots.push_back({fmt::format("show {}", shown_ * step / steps), 0.5});
    shots.back().pause = 3;
    return shots;
  }

 private:
  /// The first so many groups.
  void show(std::size_t count) {
    shown_ = count;
    lit_.reset();
    drawn_.clear();
    lanes_.clear();
    for (std::size_t at = 0; at < plan_.lane_names.size(); ++at)
      lanes_.emplace_back(plan_.lane_names[at], about_.colours[at], std::span(rows_).first(count), at);
  }

  /// Through the groups in the table's order, and then to none.
  void step_light(bool is_forward) {
    const std::size_t row = (lit_.value_or(shown_) + (is_forward ? 1 : shown_)) % (shown_ + 1);
    lit_ = row < shown_ ? std::optional(row) : std::nullopt;
  }

  /// A press or a drag on a lane, as the lanes were last drawn.
  void point(const Move& move) {
    const auto place = move.place();
    if (!place) return step_light(true);
    // The page reports an arrow key on a lane as a drag to a twentieth from its centre.
    const Point nudge = *place - Point{0.5, 0.5};
    if (nudge.x * nudge.y == 0 && std::abs(nudge.length() - 0.05) < 1e-9) return step_light(nudge.x + nudge.y > 0);
    const auto at = parse_count(move.word(1));
    if (!at || *at >= drawn_.size()) return;
    const DrawnLane& lane = drawn_[static_cast<std::size_t>(*at)];
    lit_ = lane.plot.id_at(lane.area.at(place->x, place->y));
  }

  std::string finding() const {
    const std::string first = percent(lanes_.front().total, 0);
    const std::string last = percent(lanes_.back().total, 0);
    const auto number = table_.columns.front().number;
    return number ? translated(plan_.finding, shown_, first, *number, last, table_.columns.back().number.value_or(0))
                  : translated(plan_.finding, shown_, first, last);
  }

  /// A table that was kept from another class hides the rules, which are what shows while there are no groups.
  std::string turning_move() const { return fmt::format("show {}", shown_ > 0 ? 0 : rows_.size()); }

  /// The scene is made afresh at every keystroke, so these wait until they are wanted.
  const std::vector<std::optional<Fraction>>& chances() const {
    if (chances_.empty()) chances_ = about_.table->chances(settings());
    return chances_;
  }

  void tell_chances(Canvas& canvas, Rect& area) const {
    // The doors' instructions go on the board with nothing that a class should not see yet.
    if (table_.has_strategies) return;
    std::vector<std::string> parts{tr("Exact chance")};
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
      if (const auto& chance = chances()[lane])
        parts.push_back(fmt::format("{}: {}", lanes_[lane].name, chance_text(*chance)));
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
               plan_.marks_evens ? onward_button(view, tr("Could it be luck?  →"), topic_.scene("-sceptic"))
                                 : onward_button(view, tr("A thousand groups  →"), topic_.scene("-samples"))},
              shares_row ? foot.cut_right(std::min(400.0, foot.width / 2), 8) : foot);
    }
    if (!shows_votes) return;
    if (!shares_row) foot = area.cut_bottom(is_low(canvas) ? 20 : 26);
    draw_votes(canvas, foot, view, topic_.ballot, plan_.right_vote);
  }

  std::string legend(const ClassChart& chart) const {
    const bool is_shaded = std::ranges::any_of(lanes_, [](const ClassLane& lane) { return lane.usual_games > 0; });
    return sentences(
        {chart.newest
             ? tr("Ringed: {group}, the newest.", program::shortened(shown_name(rows_[*chart.newest].name), 16))
             : "",
         is_shaded ? tr("Shaded: where luck puts 95% of groups.") : "", tr("Bar: the class's 95% interval.")});
  }

  const Topic& topic_;
  const Pooling& about_;
  const TableKind table_;
  const ClassPlan plan_;
  const std::vector<ClassRow> rows_;
  mutable std::vector<std::optional<Fraction>> chances_;
  std::size_t shown_ = 0;  ///< Of the rows
  std::vector<ClassLane> lanes_;
  mutable std::vector<DrawnLane> drawn_;
  std::optional<std::size_t> lit_;
  std::optional<std::size_t> newest_;
};

}  // namespace

SceneKind pool_scene(const Topic& topic) {
  SceneKind kind = topic.scene_kind("-class", translatable("Class"));
  kind.make = [&topic](const Recipe& recipe) { return std::make_unique<ClassPool>(topic, recipe); };
  kind.table = topic.pooling.table;
  if (topic.pooling.shows_votes) kind.ballot = &topic.ballot;
  return kind;
}

void carry_pool_over(const Scene& before, Scene& after) {
  const auto* old = dynamic_cast<const ClassPool*>(&before);
  if (auto* pool = dynamic_cast<ClassPool*>(&after); pool != nullptr && old != nullptr) pool->follow(*old);
}

}  // namespace monty
