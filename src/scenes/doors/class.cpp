// Class: each pair's rate as a dot against the spread that chance predicts, and the whole class pooled.
#include <fmt/core.h>

#include "core/text.h"
#include "draw/widgets.h"
#include "experiments/doors/exact.h"
#include "formats/tallies.h"
#include "scenes/doors/small_game.h"
#include "scenes/doors/votes.h"
#include "scenes/readout.h"
#include "scenes/scene.h"

namespace monty {
namespace {

using doors::Strategy;

constexpr std::array both{Strategy::switch_door, Strategy::stay};
/// More rows than this would be thinner than a line. All groups still count in the total.
constexpr std::size_t most_rows = 300;

Tally tally_of(const Group& group, Strategy strategy) {
  return strategy == Strategy::stay ? group.stayed : group.switched;
}

/// What the pairs need on the board while they play.
void draw_instructions(Canvas& canvas, Rect area, const View& view) {
  constexpr std::array steps{"The host hides the coin under one of three cups.", "The contestant points at a cup.",
                             "The host lifts one of the other cups, always an empty one.",
                             "Play 20 games switching. Swap roles, and play 20 staying."};
  const Theme& theme = canvas.theme();
  if (!view.is_figure) {
    paragraph(canvas, "Press T to type the results, paste them from a spreadsheet, or drop a CSV file here.",
              area.cut_bottom(40), {15, theme.muted, Weight::regular, Align::centre});
  }
  area = area.limited(680, area.width < 680 ? 420 : 330);
  paragraph(canvas, "Report your wins and games when switching, and when staying.", area.cut_bottom(area.height / 4),
            {20, theme.ink, Weight::bold, Align::centre});
  for (int step = 0; step < static_cast<int>(steps.size()); ++step) {
    Rect row = area.row(step, steps.size(), 4);
    tag(canvas, std::to_string(step + 1), row.cut_left(38, 14).fitted(1).limited(36, 36), theme.accent);
    paragraph(canvas, steps[step], row, {22, theme.ink});
  }
}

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
    return {fmt::format("Across {}, switching won {} and staying {}", counted(group_count_, "group"),
                        percent(total_.switched, 0), percent(total_.stayed, 0)),
            rule};
  }

  std::string caption() const override {
    return fmt::format("{} · {} played in class", doors::describe(rules_),
                       counted(total_.switched.games + total_.stayed.games, "game"));
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    if (rows_.empty()) return draw_instructions(canvas, area, view);
    if (has_votes(view)) draw_votes(canvas, area.cut_bottom(24, 2), view, doors_ballot(), right_vote_);
    label(canvas, legend(view), area.cut_bottom(18, 4), {13, theme.muted, Weight::regular, Align::centre});
    const Rect names = area.cut_left(std::min(120.0, area.width * 0.16), 16);
    area.cut_right(12);
    for (const int side : {0, 1}) draw_panel(canvas, area.column(side, 2, 44), both[side], view);

    const Layout layout = lay_out(names);
    label(canvas, "Whole class", layout.total, {16, theme.ink, Weight::bold, Align::right});
    for (int row = 0; row < static_cast<int>(rows_.size()) && layout.row(row).height >= 7; ++row) {
      label(canvas, rows_[row].name, layout.row(row), {14, theme.ink, Weight::regular, Align::right});
    }
    draw_hover(canvas, {names.x, names.y, area.right() - names.x, names.height});
  }

  Table chart_data(const View& /*view*/) const override {
    Table table{{"group", "switch wins", "switch games", "stay wins", "stay games"}};
    auto groups = as_groups(Scene::recipe().class_rows);
    if (!groups.empty()) groups.push_back(total_);
    for (const Group& group : groups) {
      table.push_back({text_cell(group.name), std::to_string(group.switched.wins), std::to_string(group.switched.games),
                       std::to_string(group.stayed.wins), std::to_string(group.stayed.games)});
    }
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
  struct Layout {
    Rect head, rows, total, ticks;
    int count;
    Rect row(int index) const { return rows.row(index, count); }
  };

  Layout lay_out(Rect area) const {
    const double squeeze = std::min(1.0, area.height / 330);
    Layout layout{.head = area.cut_top(48 * squeeze, 8 * squeeze),
                  .count = std::max(static_cast<int>(rows_.size()), 4)};
    layout.ticks = area.cut_bottom(18, 2);
    layout.total = area.cut_bottom(32 * squeeze, 2);
    layout.rows = area;
    return layout;
  }

  void take(const std::vector<Group>& groups) {
    group_count_ = groups.size();
    total_ = pooled(groups);
    rows_.assign(groups.begin(), groups.begin() + static_cast<std::ptrdiff_t>(std::min(groups.size(), most_rows)));
  }

  /// The spread is about the exact chance once that is known, and about the class's own rate until then.
  double centre(Strategy strategy, const View& view) const {
    return view.revealed ? exact_[static_cast<int>(strategy)].value() : tally_of(total_, strategy).rate().value_or(0.5);
  }

  std::string legend(const View& view) const {
    return fmt::format("{}Shaded: where luck puts 95% of groups, at the {}. Bar: the class's 95% interval.",
                       group_count_ > rows_.size() ? fmt::format("The first {} groups are drawn. ", rows_.size()) : "",
                       view.revealed ? "exact chance" : "class's own rate");
  }

  void draw_panel(Canvas& canvas, Rect area, Strategy strategy, const View& view) const {
    const Theme& theme = canvas.theme();
    const Colour colour = colour_of(strategy, theme);
    const Layout layout = lay_out(area);
    const Tally all = tally_of(total_, strategy);
    const auto x_of = [&](double share) { return area.x + area.width * share; };
    const Fraction& exact = exact_[static_cast<int>(strategy)];
    draw_readout(canvas, layout.head,
                 {strategy == Strategy::stay ? "Staying" : "Switching", out_of(all), colour, all.rate(),
                  view.revealed ? std::optional(exact) : std::nullopt});

    const double top = layout.rows.y;
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
      canvas.line({x_of(share), top}, {x_of(share), layout.total.bottom()}, 1, theme.faint);
      label(canvas, percent(share, 0), {x_of(share) - 19, layout.ticks.y, 38, 18},
            {12.5, theme.muted, Weight::regular, Align::centre});
    }
    canvas.line(layout.total.at(0, 0), layout.total.at(1, 0), 1, theme.line);
    for (int row = 0; row < static_cast<int>(rows_.size()); ++row) {
      const Tally tally = tally_of(rows_[row], strategy);
      if (tally.games == 0) continue;
      const Rect place = layout.row(row);
      const Interval spread = spread_of_luck(tally.games, centre(strategy, view));
      canvas.fill(Rect{x_of(spread.low), place.y, area.width * (spread.high - spread.low), place.height}.limited(
                      area.width, std::min(place.height * 0.72, 26.0)),
                  faded(colour, 0.16), 3);
      canvas.disc(place.at(*tally.rate(), 0.5), std::clamp(place.height * 0.3, 1.5, 7.0), colour);
    }
    if (view.revealed)
      canvas.dashed_line({x_of(exact.value()), top}, {x_of(exact.value()), layout.total.bottom()}, 1.3, theme.ink);
    if (all.games == 0) return;
    const Interval interval = wilson_interval(all);
    canvas.line(layout.total.at(interval.low, 0.5), layout.total.at(interval.high, 0.5), 6, colour);
    canvas.disc(layout.total.at(*all.rate(), 0.5), 10, theme.ground);
    canvas.disc(layout.total.at(*all.rate(), 0.5), 8, colour);
  }

  void draw_hover(Canvas& canvas, Rect area) const {
    const Layout layout = lay_out(area);
    const Group* group = canvas.is_hovered(layout.total) && !rows_.empty() ? &total_ : nullptr;
    for (int row = 0; row < static_cast<int>(rows_.size()); ++row) {
      if (canvas.is_hovered(layout.row(row))) group = &rows_[row];
    }
    if (group == nullptr) return;
    std::vector<Note> notes{{group->name, canvas.theme().ink}};
    for (const Strategy strategy : both) {
      const Tally tally = tally_of(*group, strategy);
      if (tally.games == 0) continue;
      const Interval interval = wilson_interval(tally);
      notes.push_back({fmt::format("{}: {} ({} to {})", doors::name(strategy), out_of(tally), percent(interval.low, 0),
                                   percent(interval.high, 0)),
                       colour_of(strategy, canvas.theme())});
    }
    canvas.tooltip = Tooltip{*canvas.surface().pointer, notes};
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
