// Mystery host: one of the hosts is chosen in secret, and each game is evidence about which.
#include <fmt/core.h>

#include <numeric>

#include "core/text.h"
#include "experiments/doors/exact.h"
#include "scenes/doors/game_scene.h"
#include "scenes/doors/hosts.h"
#include "scenes/doors/picture_options.h"
#include "scenes/readout.h"

namespace monty {
namespace {

using Phase = doors::Session::Phase;

constexpr int host_count = static_cast<int>(doors::host_choices.size());
constexpr int games_watched = 5;

doors::Rules suspect(int host) {
  doors::Rules rules{.host = static_cast<doors::Host>(host)};
  // An even-handed biased host would be the knowing host under another name.
  if (rules.host == doors::Host::biased) rules.bias = {9, 10};
  return rules;
}

int secret_host(const Settings& settings) {
  return static_cast<int>(Stream(read_seed(settings), Purpose::mystery_host).below(host_count));
}

class MysteryHost : public GameScene {
 public:
  explicit MysteryHost(const Recipe& recipe)
      : GameScene(recipe, suspect(secret_host(recipe.settings)), {}), secret_(secret_host(recipe.settings)) {
    forget_evidence();
    play_recorded_moves();
  }

  void apply(std::string_view move) override {
    if (move != "watch") return GameScene::apply(move);
    for (const std::uint64_t goal = games_ + games_watched; games_ < goal;) {
      play(session().phase() == Phase::choosing ? "stay" : std::to_string(games_ % 3 + 1));
    }
    record(move);
  }

  std::vector<Action> actions(const View& view) const override {
    auto all = GameScene::actions(view);
    all.push_back({fmt::format("Watch {} games", games_watched), "watch", "w", true, true});
    return all;
  }

  bool secret_is_drawn() const override { return true; }

  Heading heading(const View& view) const override {
    const doors::Rules& rules = session().rules();
    if (!view.revealed) {
      return {GameScene::heading(view).headline,
              "One of six hosts was chosen in secret. Watch what he does, then press Reveal."};
    }
    return {session().phase() == Phase::choosing ? GameScene::heading(view).headline
                                                 : fmt::format("He is the {} host", doors::name(rules.host)),
            doors::describe_host(rules)};
  }

  std::string caption() const override {
    return fmt::format("3 doors, 1 car, a mystery host · {} · {}", counted(games_, "game"), seed_note());
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const Colour accent = canvas.theme().accent;
    draw_data(canvas, area.cut_right(area.width * 0.45, 18), view);
    draw_game(canvas, area, view, {{fmt::format("Watch {}", games_watched), "watch", accent, false}});
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    area = area.limited(640, 400);
    label(canvas, fmt::format("The chance of each host, after {}", counted(games_, "game")), area.cut_top(22, 6),
          {15, theme.ink, Weight::bold});
    for (int host = 0; host < host_count; ++host) {
      const double belief = std::lerp(earlier_[host], beliefs_[host], eased(progress(), 0.3, 1));
      const bool is_unmasked = view.revealed && host == secret_;
      const std::string figure = ruled_out_[host] > 0 && belief == 0
                                     ? fmt::format("ruled out by game {}", ruled_out_[host])
                                 : belief < 0.005               ? "<1%"
                                 : belief > 0.995 && belief < 1 ? ">99%"
                                                                : percent(belief, 0);
      draw_host_row(canvas, area.row(host, host_count, 6), suspect(host), belief, figure,
                    beliefs_[host] == 0 ? theme.muted : theme.accent, is_unmasked ? "it was him" : "");
    }
  }

  Table chart_data(const View& /*view*/) const override {
    Table table{{"host", "chance"}};
    for (int host = 0; host < host_count; ++host)
      table.push_back({doors::name(suspect(host).host), cell(beliefs_[host])});
    return table;
  }

 private:
  bool opens_all() const override { return true; }

  void restart() override {
    GameScene::restart();
    forget_evidence();
  }

  void forget_evidence() {
    beliefs_.fill(1.0 / host_count);
    earlier_ = beliefs_;
    ruled_out_ = {};
    games_ = 0;
  }

  /// Bayes' rule: each host gains in proportion to how likely he was to do what was done.
  void on_finished(const doors::Game& game) override {
    for (int host = 0; host < host_count; ++host) {
      const double chance = doors::chance_of_opening(suspect(host), game).value();
      beliefs_[host] *= chance;
      if (chance == 0 && ruled_out_[host] == 0) ruled_out_[host] = games_ + 1;
    }
    const double sum = std::accumulate(beliefs_.begin(), beliefs_.end(), 0.0);
    for (double& belief : beliefs_) belief /= sum;
    ++games_;
  }

  void advance(double seconds, const View& view) override {
    GameScene::advance(seconds, view);
    if (!animating()) earlier_ = beliefs_;
  }

  int secret_;
  std::uint64_t games_ = 0;
  std::array<std::uint64_t, host_count> ruled_out_{};  ///< The first game that he could not have played
  std::array<double, host_count> beliefs_{};
  std::array<double, host_count> earlier_{};  ///< Where the bars move from
};

}  // namespace

SceneKind doors_mystery_scene() {
  return {.name = "doors-mystery",
          .topic = "Doors",
          .label = "Mystery host",
          .secret = "mystery",
          .state = {&setting::play},
          .make = construct<MysteryHost>,
          .picture_options = door_picture_options};
}

}  // namespace monty
