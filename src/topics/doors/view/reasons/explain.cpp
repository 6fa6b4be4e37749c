// Explain: why the answer is what it is, in three steps. The first has five beats, as the imagined games sort
// themselves.
#include <fmt/core.h>

#include "activities/explain/paged_scene.h"
#include "core/catalogue.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "draw/widgets.h"
#include "stage/readout.h"
#include "stage/slider.h"
#include "stage/stage.h"
#include "topics/doors/view/prediction.h"
#include "topics/doors/view/reasons/reasons.h"
#include "topics/doors/view/rulebook.h"
#include "topics/doors/view/set/door_view.h"
#include "topics/doors/view/set/hosts.h"
#include "topics/doors/view/set/pictures.h"

namespace monty {
namespace {

using doors::Strategy;

constexpr Setting step_setting = setting::step(3);
constexpr Setting beat_setting{"beat",
                               translatable("Beat"),
                               Setting::Kind::count,
                               "5",
                               translatable("How far the games of step 1 have sorted themselves"),
                               1,
                               5};

constexpr Setting games_setting{
    .name = "games",
    .label = translatable("Games to imagine"),
    .kind = Setting::Kind::count,
    .fallback = "300",
    .help = translatable("About how many games to imagine; the nearest number that gives whole counts is used"),
    .least = 6,
    .most = 1200};
constexpr Setting prediction_setting{"prediction",
                                     translatable("Prediction"),
                                     Setting::Kind::count,
                                     "",
                                     translatable("How often you thought that switching wins, in percent"),
                                     0,
                                     100};

// Pages 0 to 4 are the beats of the counts, numbered as `Sorting` is.
constexpr int faded_page = static_cast<int>(Sorting::faded);
constexpr int counted_page = static_cast<int>(Sorting::counted);
constexpr int tree_page = 5;
constexpr int hosts_page = 6;

class DoorsExplain : public PagedScene {
 public:
  explicit DoorsExplain(const Recipe& recipe)
      : PagedScene(recipe, {&step_setting, &beat_setting, faded_page}),
        rules_(doors::read_rules(recipe.settings)),
        story_(doors::explain(rules_, recipe.settings.number(games_setting))),
        hosts_(doors::compare_hosts(rules_)) {
    if (settings().has(prediction_setting)) prediction_ = settings().number(prediction_setting);
  }

  Change apply(const Move& move) override {
    if (const auto percent = move.argument("predict")) {
      prediction_ = static_cast<int>(std::min<std::uint64_t>(parse_count(*percent).value_or(50), 100));
    } else if (const auto share = slid_to(move, "slide", prediction_.value_or(50) / 100.0)) {
      prediction_ = static_cast<int>(std::lround(100 * *share));
    } else {
      return PagedScene::apply(move);
    }
    return {};
  }

  std::vector<Action> actions(const View& view) const override {
    const int predicted = prediction_.value_or(50);
    std::vector<Action> all = PagedScene::actions(view);
    all.insert(all.end(),
               {{tr("Predict more"), fmt::format("predict {}", predicted + 1), "up", asks(view)},
                {tr("Predict less"), fmt::format("predict {}", std::max(predicted - 1, 0)), "down", asks(view)},
                {tr("Counts"), to_page(0), "1"},
                {tr("The tree"), to_page(tree_page), "2"},
                {tr("The hosts"), to_page(hosts_page), "3"}});
    return all;
  }

  Heading heading(const View& view) const override {
    return {narration(view).headline, page() == hosts_page ? tell_sight(story_) : rule_line(rules_)};
  }

  std::string caption() const override {
    return story_.rounded && page() <= counted_page
               ? tr("{rules} · counts rounded to whole games", doors::describe(rules_))
               : tr("{rules} · exact", doors::describe(rules_));
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    draw_foot(canvas, area, view, [&](Rect room) { draw_reason(canvas, room, view); });
    if (page() == tree_page) return draw_tree(canvas, area, rules_, story_, view);
    if (page() == hosts_page) {
      if (!is_narrow(canvas))
        draw_doors_in_alcove(canvas, area.cut_left(area.width * 0.38, 20), sight(canvas.theme()), pictures_in(view));
      return draw_hosts(canvas, area, view);
    }
    draw_counts(canvas, area, rules_, story_, sorting(std::min(earlier_page(), counted_page), view),
                sorting(page(), view), progress(), view);
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override {
    page() == hosts_page ? void(draw_doors(canvas, area, sight(canvas.theme()), pictures_in(view)))
                         : draw(canvas, area, view);
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    page() == hosts_page ? draw_hosts(canvas, area, view) : draw(canvas, area, view);
  }

  Table chart_data(const View& view) const override {
    const auto answer = [&](const std::optional<Fraction>& chance) {
      return view.revealed && chance ? cell(chance->value()) : "";
    };
    if (page() == hosts_page) {
      Table table{{"host", "switch wins", "stay wins"}};
      for (const auto& [rules, story] : hosts_)
        table.push_back({doors::name(rules.host), answer(story.switch_wins), answer(story.stay_wins)});
      return table;
    }
    const InEnglish in_csv;
    const auto yes_no = [](bool yes) { return yes ? "yes" : "no"; };
    Table table{{"case", "what the host does", "chance", "games", "matches what we saw", "switch wins", "stay wins"}};
    for (const auto& each : story_.cases) {
      for (const auto& branch : each.branches) {
        table.push_back({each.label.shown(), branch.label.shown(), answer(branch.chance),
                         view.revealed ? std::to_string(branch.games) : "", yes_no(branch.seen),
                         yes_no(branch.example.wins(Strategy::switch_door)),
                         yes_no(branch.example.wins(Strategy::stay))});
      }
    }
    return table;
  }

  Recipe recipe() const override {
    Recipe recipe = PagedScene::recipe();
    if (prediction_) recipe.settings.set(prediction_setting, std::to_string(*prediction_));
    return recipe;
  }

 private:
  /// Fading the games out would give the answer away, so until Reveal they stay as they are.
  static Sorting sorting(int page, const View& view) {
    return view.revealed ? static_cast<Sorting>(page) : std::min(static_cast<Sorting>(page), Sorting::by_host);
  }

  /// With the answers hidden, the page that fades the games and the one that counts them are one question.
  bool asks(const View& view) const { return !view.revealed && page() >= faded_page && page() <= counted_page; }

  /// A lesson comes to the hosts in a step of its own.
  bool has_page(int number, const View& view) const override {
    return number == faded_page ? view.revealed : number != hosts_page || !view.in_lesson;
  }
  void animate_turn() override {
    const int from = earlier_page();
    if (std::max(page(), from) > counted_page) return;
    animate(std::min(page(), from) < static_cast<int>(Sorting::by_host) ? 1.3 : 0.6);
  }
  Button way_out(const View& view) const override { return onward_button(view, tr("Be the host  →"), "doors-host"); }

  Narration narration(const View& view) const {
    if (page() == hosts_page) return narrate_hosts(story_, view.revealed);
    return page() == tree_page ? narrate_tree(rules_, story_, view.revealed)
                               : narrate_counts(rules_, story_, static_cast<Sorting>(page()), view.revealed);
  }

  void draw_reason(Canvas& canvas, Rect area, const View& view) const {
    const Theme& theme = canvas.theme();
    if (asks(view) && !view.is_figure) return draw_prediction(canvas, area, prediction_);
    const bool judges = view.revealed && page() == counted_page && prediction_ && story_.switch_wins;
    const double size = is_compact(canvas) ? 14 : 17;
    if (judges) {
      label(canvas, judge_prediction(*prediction_, *story_.switch_wins), is_compact(canvas) ? area : area.cut_top(23),
            {size + 2, theme.switching, Weight::bold, Align::centre});
    }
    if (!judges || !is_compact(canvas))
      paragraph(canvas, narration(view).reason, area, {size, theme.ink, Weight::regular, Align::centre});
  }

  std::vector<DoorLook> sight(const Theme& theme) const {
    // The rules' own host may never give this sight, but the knowing host, who comes first, nearly always can.
    const doors::Game* game = example_seen(example_seen(story_) != nullptr ? story_ : hosts_.front().explanation);
    return story_.shown && game != nullptr ? doors_at_offer(rules_.doors, *game, theme)
                                           : any_offer(rules_.opened, theme);
  }

  void draw_hosts(Canvas& canvas, Rect area, const View& view) const {
    const Theme& theme = canvas.theme();
    const int count = static_cast<int>(hosts_.size());
    area = area.limited(680, 400);
    label(canvas,
          story_.shown ? tr("The chance that switching wins, after seeing this")
                       : tr("The chance that switching wins, over all offers"),
          area.cut_top(is_compact(canvas) ? 16 : 24, 2), {17, theme.switching, Weight::bold});
    for (int i = 0; i < count; ++i) {
      const auto& [rules, story] = hosts_[i];
      draw_host_row(canvas, area.row(i, count, is_compact(canvas) ? 1 : 6), rules, story.switch_wins, view.revealed,
                    rules.host == rules_.host);
    }
  }

  doors::Rules rules_;
  doors::Explanation story_;
  std::vector<doors::HostCase> hosts_;
  std::optional<int> prediction_;
};

}  // namespace

SceneKind doors_explain_scene() {
  return {.name = "doors-explain",
          .label = translatable("Explain"),
          .secret = "doors",
          .settings = {&games_setting},
          .rulebook = &doors_rulebook(),
          .state = {&prediction_setting},
          .place = {&step_setting, &beat_setting},
          .make = construct<DoorsExplain>,
          .window_defaults = {{"beat", "1"}, {"games", "30"}},
          .shows_own_art = true,
          .role = SceneKind::Role::explains};
}

}  // namespace monty
