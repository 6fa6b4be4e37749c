// Mystery host: one of the hosts is chosen in secret, and each game is evidence about which.
#include "core/messages.h"
#include "stage/readout.h"
#include "topics/doors/model/exact.h"
#include "topics/doors/view/games/game_scene.h"
#include "topics/doors/view/games/suspects.h"
#include "topics/doors/view/set/pictures.h"

namespace monty {
namespace {

using Phase = doors::Session::Phase;

constexpr int host_count = static_cast<int>(doors::host_choices.size());
constexpr int games_watched = 5;

/// More than this would not fit on any stage.
constexpr std::size_t games_noted = 24;

constexpr Setting guess_setting{.name = "guess",
                                .label = translatable("Guess"),
                                .kind = Setting::Kind::choice,
                                .help = translatable("Which host you take him for"),
                                .choices = doors::host_choices};

doors::Rules suspect(int host) {
  doors::Rules rules{.host = static_cast<doors::Host>(host)};
  // An even-handed biased host would be the knowing host under another name.
  if (rules.host == doors::Host::biased) rules.bias = {9, 10};
  return rules;
}

std::string tell_who_he_is(const doors::Rules& rules) {
  switch (rules.host) {
    case doors::Host::knowing: return tr("He is the knowing host");
    case doors::Host::ignorant: return tr("He is the ignorant host");
    case doors::Host::crawl: return tr("He is the crawl host");
    case doors::Host::biased: return tr("He is the biased {chance} host", rules.bias.text());
    case doors::Host::devil: return tr("He is the devil host");
    case doors::Host::angel: break;
  }
  return tr("He is the angel host");
}

int secret_host(const Settings& settings) {
  return static_cast<int>(Stream(read_seed(settings), Purpose::mystery_host).below(host_count));
}

class MysteryHost : public GameScene {
 public:
  explicit MysteryHost(const Recipe& recipe)
      : GameScene(recipe, suspect(secret_host(recipe.settings)), {}), secret_(secret_host(recipe.settings)) {
    if (settings().has(guess_setting)) guess_ = settings().choice(guess_setting);
    forget_evidence();
    play_recorded_moves();
  }

  Change apply(const Move& move) override {
    if (const auto name = move.argument("guess")) {
      guess_ = Settings{{std::string(guess_setting.name), std::string(*name)}}.choice(guess_setting);
      return {};
    }
    if (move != "watch") {
      GameScene::apply(move);
      has_watched_ = false;
      return {};
    }
    for (const std::uint64_t goal = games_ + games_watched; games_ < goal;) {
      play(session().phase() == Phase::choosing ? "stay" : std::to_string(games_ % 3 + 1));
    }
    has_watched_ = true;
    record(move.text());
    return {};
  }

  std::vector<Action> actions(const View& view) const override {
    auto all = GameScene::actions(view);
    all.push_back({trn("Watch {count} game", "Watch {count} games", games_watched), "watch", "w", true, true});
    return all;
  }

  bool secret_is_drawn() const override { return true; }

  Heading heading(const View& view) const override {
    const doors::Rules& rules = session().rules();
    const bool is_choosing = session().phase() == Phase::choosing;
    if (!view.revealed) {
      const bool is_new = games_ == 0 && !is_choosing;
      return {is_new         ? tr("Who is the mystery host?")
              : has_watched_ ? trn("You have seen {count} game. Which host is he?",
                                   "You have seen {count} games. Which host is he?", games_)
                             : GameScene::heading(view).headline,
              tr("One of six hosts was chosen in secret. Watch what he does, then pick a suspect.")};
    }
    const std::string mark = !guess_ ? "" : guess_ == secret_ ? tr("You were right!") : tr("Not this time.");
    const std::string verdict = sentences({mark, tell_who_he_is(rules)});
    return {is_choosing ? GameScene::heading(view).headline : verdict, doors::describe_host(rules)};
  }

  std::string caption() const override {
    return tr("3 doors, 1 car, a mystery host · {games} · {seed}", counted(games_, doors::game_noun), seed_note());
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const Colour accent = canvas.theme().accent;
    // On a phone's side the suspects stand beside the set, and elsewhere under it.
    Rect suspects = area.cut_bottom(is_low(canvas)      ? 0
                                    : is_narrow(canvas) ? 3 * 49
                                                        : 2 * 48,
                                    is_low(canvas)      ? 0
                                    : is_narrow(canvas) ? 3
                                                        : 7);
    Rect evidence = area.cut_bottom(is_narrow(canvas) ? 38 : 0, is_narrow(canvas) ? 3 : 0);
    Rect row = area.cut_bottom(is_narrow(canvas) && view.is_figure ? 0 : fingertip, 5);
    // Switch and Stay need the whole row, to be under their doors.
    const bool is_crowded_out = session().phase() == Phase::choosing && !view.is_figure && !is_compact(canvas);
    if (!is_narrow(canvas) && !is_crowded_out) evidence = view.is_figure ? row : row.cut_right(row.width * 0.5, 8);
    Set set = draw_theatre(canvas, area, !view.bare);
    if (is_low(canvas)) {
      suspects = area.cut_right(340).inset(0, 2);
      canvas.fill(suspects.inset(-2), canvas.theme().ground, 8);
      set.wall.width = set.floor.width = suspects.x - set.wall.x - 12;
    }
    // Translators: a short button that plays this many games.
    std::vector<Button> extras{{tr("Watch {games}", games_watched), "watch", accent, games_ == 0}};
    if (!view.revealed && games_ > 0) extras.push_back({tr("Reveal"), lab_move::reveal, accent, guess_.has_value()});
    draw_game(canvas, set, row, view, extras, "");
    if (evidence.height > 0) draw_evidence(canvas, evidence, latest_, games_, pictures_in(view));
    draw_suspects(canvas, suspects, suspects_, guess_, culprit(view), pictures_in(view));
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    area = area.limited(640, 440);
    draw_evidence(canvas, area.cut_bottom(48, 8), latest_, games_, pictures_in(view));
    draw_suspects(canvas, area, suspects_, guess_, culprit(view), pictures_in(view));
  }

  Table chart_data(const View& view) const override {
    Table table{{"host", "chance"}};
    for (const Suspect& each : suspects_)
      table.push_back({doors::name(each.rules.host), view.revealed ? cell(each.chance) : ""});
    return table;
  }

  Recipe recipe() const override {
    Recipe recipe = GameScene::recipe();
    if (guess_) recipe.settings.set(guess_setting, guess_setting.choices.key(*guess_));
    return recipe;
  }

 private:
  std::optional<int> culprit(const View& view) const { return view.revealed ? std::optional(secret_) : std::nullopt; }

  void restart() override {
    GameScene::restart();
    forget_evidence();
  }

  void forget_evidence() {
    for (int host = 0; host < host_count; ++host) suspects_[host] = {suspect(host), 1.0 / host_count};
    latest_.clear();
    games_ = 0;
    has_watched_ = false;
  }

  /// Bayes' rule: each host gains in proportion to how likely he was to do what was done.
  void on_finished(const doors::Game& game) override {
    ++games_;
    double sum = 0;
    for (Suspect& each : suspects_) {
      const double chance = doors::chance_of_opening(each.rules, game).value();
      each.chance *= chance;
      sum += each.chance;
      if (chance > 0 || each.ruled_out_by > 0) continue;
      each.ruled_out_by = games_;
      each.ruling_game = game;
    }
    for (Suspect& each : suspects_) each.chance /= sum;
    if (latest_.size() == games_noted) latest_.erase(latest_.begin());
    latest_.push_back(game);
  }

  int secret_;
  std::optional<int> guess_;
  std::uint64_t games_ = 0;
  bool has_watched_ = false;  ///< The last game on the stage was not the player's own
  std::array<Suspect, host_count> suspects_;
  std::vector<doors::Game> latest_;
};

}  // namespace

SceneKind doors_mystery_scene() {
  return {.name = "doors-mystery",
          .label = translatable("Mystery host"),
          .secret = "mystery",
          .state = {&setting::play, &guess_setting},
          .make = construct<MysteryHost>,
          .shows_own_art = true};
}

}  // namespace monty
