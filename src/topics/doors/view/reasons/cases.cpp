// Three cases: the simplest argument. One row for each place of the car, all played out side by side.
#include "activities/explain/paged_scene.h"
#include "core/messages.h"
#include "stage/cue.h"
#include "stage/stage.h"
#include "topics/doors/model/explanation.h"
#include "topics/doors/view/set/door_view.h"
#include "topics/doors/view/set/pictures.h"
#include "topics/doors/view/set/small_game.h"

namespace monty {
namespace {

using doors::Strategy;

enum Page { placed, opened, stayed, switched };

// Translators: one part of a step of an explanation.
constexpr Setting beat_setting{
    "beat", translatable("Beat"), Setting::Kind::count, "4", translatable("How far the three games have gone"), 1, 4};
constexpr std::array both{Strategy::stay, Strategy::switch_door};

class Cases : public PagedScene {
 public:
  explicit Cases(const Recipe& recipe) : PagedScene(recipe, {.beat = &beat_setting, .first_answer = stayed}) {
    // Where the host has a choice, either door does as well, so one game stands for each case.
    for (const doors::Case& each : doors::explain(rules_).cases) games_.push_back(each.branches.back().example);
  }

  Heading heading(const View& view) const override {
    const std::string rule = doors::describe_host(rules_);
    if (page() == placed) return {tr("You pick Door 1. The car can be in three places, each as likely."), rule};
    if (page() == opened) return {tr("In each case the host opens a goat"), rule};
    if (!view.revealed) return {tr("In how many of the three cases does switching win?"), rule};
    if (page() == stayed)
      return {tr("Staying wins only when your first pick was right: {chance}", share(Strategy::stay).text()), rule};
    return {tr("Switching wins whenever your first pick was wrong: {chance}", share(Strategy::switch_door).text()),
            rule};
  }

  std::string caption() const override { return tr("{rules} · every case", doors::describe(rules_)); }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    draw_foot(canvas, area, view);
    area = area.limited(880, 620);
    const Parts head = cut_row(canvas, area.cut_top(is_low(canvas) ? 18 : 26, 2));
    const double size = is_compact(canvas) ? 14 : 20;
    label(canvas, tr("You pick Door {door}", 1), head.doors, {size, theme.ink, Weight::bold, Align::centre});
    for (const int side : {0, 1}) {
      const bool is_known = shown(both[side], view) >= 1;
      const std::string name = side == 0 ? tr("Stay") : tr("Switch");
      label(canvas, is_known ? tr("{strategy}: {wins} of 3", name, wins(both[side])) : name, head.results[side],
            {size, colour_of(both[side], theme), Weight::bold, Align::centre});
    }
    for (int index = 0; index < 3; ++index) draw_case(canvas, area.row(index, 3, is_low(canvas) ? 3 : 7), index, view);
  }

  Table chart_data(const View& view) const override {
    Table table{{"car", "host opens", "staying wins", "switching wins"}};
    for (const doors::Game& game : games_) {
      const auto prize = [&](Strategy strategy) { return !view.revealed ? "" : game.wins(strategy) ? "car" : "goat"; };
      table.push_back({std::to_string(game.cars.front() + 1), std::to_string(game.opened.front() + 1), prize(both[0]),
                       prize(both[1])});
    }
    return table;
  }

 private:
  struct Parts {
    Rect name;
    Rect doors;
    std::array<Rect, 2> results;
  };

  static Parts cut_row(const Canvas& canvas, Rect area) {
    const double gap = is_compact(canvas) ? 4 : 10;
    const Rect name = is_narrow(canvas) ? Rect{} : area.cut_left(area.width * 0.17, gap + 2);
    const Rect doors = area.cut_left(area.width * (is_narrow(canvas) ? 0.48 : 0.44), gap);
    return {name, doors, {area.column(0, 2, gap), area.column(1, 2, gap)}};
  }

  int wins(Strategy strategy) const {
    return static_cast<int>(
        std::ranges::count_if(games_, [&](const doors::Game& game) { return game.wins(strategy); }));
  }
  Fraction share(Strategy strategy) const { return {wins(strategy), 3}; }

  /// How far a page's part has been acted, from 0 to 1. The rows go one after another.
  double acted(Page part, int index = 2) const {
    return page() == part ? eased(progress(), 0.25 * index, 0.25 * index + 0.5) : page() > part ? 1 : 0;
  }
  double shown(Strategy strategy, const View& view, int index = 2) const {
    return view.revealed ? acted(strategy == Strategy::stay ? stayed : switched, index) : 0;
  }

  void animate_turn() override {
    if (page() != earlier_page() + 1) return;
    animate(1.2);
    cue(page() == opened ? Cue::door : Cue::chime);
  }
  Button way_out(const View& view) const override {
    return onward_button(view, tr("Now count games  →"), "doors-explain");
  }

  void draw_case(Canvas& canvas, Rect area, int index, const View& view) const {
    const Theme& theme = canvas.theme();
    const doors::Game& game = games_[index];
    Parts row = cut_row(canvas, area);
    const std::string verdict = game.has_car(game.pick) ? tr("your pick is right") : tr("your pick is wrong");
    const TextStyle quiet{is_compact(canvas) ? 12.5 : 16, theme.muted};
    if (is_narrow(canvas)) {
      label(canvas, tr("Case {number}: {verdict}", index + 1, verdict), row.doors.cut_top(17),
            {12.5, theme.ink, Weight::bold});
    } else {
      Rect words = row.name.limited(row.name.width, 3 * quiet.size);
      label(canvas, verdict, words.cut_bottom(quiet.size * 1.3), quiet);
      label(canvas, tr("Car behind {door}", index + 1), words, {quiet.size * 1.3, theme.ink, Weight::bold});
    }

    auto looks = shut_doors(rules_.doors, game);
    for (DoorLook& look : looks) look.see_through = true;
    looks[game.opened.front()].open = acted(opened, index);
    looks[game.pick].tag = tag_of(Strategy::stay);
    looks[game.pick].colour = theme.staying;
    if (acted(opened, index) >= 1) looks[game.other].tag = tag_of(Strategy::switch_door);
    looks[game.other].colour = theme.switching;
    const Set set = draw_alcove(canvas, row.doors, row.doors.height * 0.09);
    draw_lineup(canvas, line_up(canvas, set, looks, pictures_in(view), false), looks, pictures_in(view), true);
    for (const int side : {0, 1})
      draw_result(canvas, row.results[side], game, both[side], shown(both[side], view, index), view);
  }

  static void draw_result(Canvas& canvas, Rect area, const doors::Game& game, Strategy strategy, double shown,
                          const View& view) {
    const Theme& theme = canvas.theme();
    const Colour colour = colour_of(strategy, theme);
    const bool has_won = shown > 0 && game.wins(strategy);
    card(canvas, area, has_won ? colour : theme.line, has_won);
    area = area.inset(is_compact(canvas) ? 5 : 9);
    if (shown <= 0) {
      label(canvas, "?", area, {34, theme.muted, Weight::bold, Align::centre});
      return;
    }
    const Rect words = area.width > 1.5 * area.height ? area.cut_right(area.width * 0.46) : area.cut_bottom(20);
    canvas.fit(pictures_in(view).prize(has_won), area, {.opacity = shown, .scale = 0.5 + 0.5 * shown});
    // Translators: what a strategy does in one game. Both are verbs.
    label(canvas, has_won ? trc("verb", "wins") : tr("loses"), words,
          {has_won && !is_compact(canvas) ? 26.0 : 18.0, faded(has_won ? colour : theme.muted, shown),
           has_won ? Weight::bold : Weight::regular, Align::centre});
  }

  const doors::Rules rules_{.pick = 0};
  std::vector<doors::Game> games_;
};

}  // namespace

SceneKind doors_cases_scene() {
  return {.name = "doors-cases",
          .label = translatable("Three cases"),
          .secret = "doors",
          .place = {&beat_setting},
          .make = construct<Cases>,
          .window_defaults = {{"beat", "1"}},
          .shows_own_art = true};
}

}  // namespace monty
