// The sceptic: a thousand classes in which switching really is 50:50, and the class's own result beside their pile.
#include <algorithm>
#include <bit>
#include <cmath>

#include "activities/samples/pile_scene.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "experiment/evens.h"
#include "experiment/report.h"
#include "stage/stage.h"
#include "topics/doors/table.h"
#include "topics/doors/view/rulebook.h"

namespace monty::sampling {
namespace {

/// Shown until the table has a game of switching.
constexpr Tally example_class{80, 120};
/// A larger class tosses only this many coins, and its lead is stretched to the spread of the whole.
constexpr std::uint64_t most_tossed = 100'000;

std::string counted_classes(std::uint64_t count) { return trn("{count} class", "{count} classes", count); }

Tally switching_in(const Recipe& recipe) { return pooled(doors_table(), recipe.class_rows).tallies.front(); }
Tally tested_in(const Recipe& recipe) { return switching_in(recipe).games > 0 ? switching_in(recipe) : example_class; }

/// Game g of the run is won if bit g mod 64 of the first word of its block is set: see docs/streams.md.
class FairGames : public Source {
 public:
  FairGames(Seed seed, std::uint64_t games) : seed_(seed), games_(games) {
    is_share = true;
    population = Population::of_share(0.5, "50:50", 1);
  }

  SampleReader::Reading read(std::uint64_t first, std::uint64_t last) const override {
    return [this, first, last] {
      constexpr Purpose coins = purpose_named("even games");
      double wins = 0;
      for (std::uint64_t game = first; game < last;) {
        const std::uint64_t taken = std::min(64 - game % 64, last - game);
        wins += std::popcount((philox(seed_, coins, game / 64)[0] >> (game % 64)) << (64 - taken));
        game += taken;
      }
      if (last - first < most_tossed) return Statistic{wins, last - first};
      const auto games = static_cast<double>(games_);
      return Statistic{std::round(games / 2 + (wins - most_tossed / 2.0) * std::sqrt(games / most_tossed)), games_};
    };
  }

 private:
  Seed seed_;
  std::uint64_t games_;
};

class Sceptic : public PileScene {
 public:
  explicit Sceptic(const Recipe& recipe)
      : PileScene(recipe, std::make_shared<FairGames>(read_seed(recipe.settings), tested_in(recipe).games),
                  std::min(tested_in(recipe).games, most_tossed), 0),
        ours_(tested_in(recipe)),
        is_example_(switching_in(recipe).games == 0) {}

  Heading heading(const View& view) const override {
    const auto classes = shown(view);
    if (view.revealed) {
      return {verdict_,
              chance_ < 1e-12
                  ? tr("Luck cannot explain it.")
                  : tr("The exact chance of {wins} or more is {chance}.", with_separators(ours_.wins),
                       precise_percent(ours_.wins == 0 ? Probability(chance_) : Probability::uncertain(chance_)))};
    }
    const std::string rule = trn("Each ball is a class that plays {count} game at 50:50.",
                                 "Each ball is a class that plays {count} games at 50:50.", ours_.games);
    if (classes.empty()) {
      return {tr("Switching won {wins} of {games}. Could that be luck?", with_separators(ours_.wins),
                 with_separators(ours_.games)),
              is_example_ ? tr("This is an example. Put your own results in the class's table.") : rule};
    }
    const auto as_good = static_cast<std::uint64_t>(
        std::ranges::count_if(classes, [this](const Statistic& each) { return does_as_well(each); }));
    const std::string all = counted_classes(classes.size());
    return {as_good == 0
                ? tr("Of {classes} at 50:50, none won {wins} or more", all, with_separators(ours_.wins))
                : trn("Of {classes} at 50:50, {count} won {wins} or more",
                      "Of {classes} at 50:50, {count} won {wins} or more", as_good, all, with_separators(ours_.wins)),
            rule};
  }

  std::string caption() const override {
    return tr("{classes} of {games}, each won with chance 1/2 · {seed}", counted_classes(done()),
              counted(ours_.games, doors::game_noun), seed_note());
  }

 private:
  double games() const { return static_cast<double>(ours_.games); }
  double wins() const { return static_cast<double>(ours_.wins); }
  bool does_as_well(const Statistic& other) const { return tail_.contains(other.value); }

  std::string value_text(double value) const override {
    return trn("{count} win", "{count} wins", static_cast<std::uint64_t>(value));
  }
  Distribution distribution_of(const Population& population) const override {
    return Distribution(population, ours_.games).times(games());
  }

  Axis axis_for(const Summary& pile, const Summary& /*ghost*/) const override {
    // Two square roots are four standard deviations.
    Interval held{games() / 2 - 2 * std::sqrt(games()), games() / 2 + 2 * std::sqrt(games())};
    if (pile.count > 0) held = {std::min(held.low, pile.all.low), std::max(held.high, pile.all.high)};
    const double margin = std::abs(wins() - games() / 2) / 5;
    return {.low = std::max(std::min(held.low, wins() - margin), 0.0),
            .high = std::min(std::max(held.high, wins() + margin), games()),
            .title = trn("Wins in {count} game", "Wins in {count} games", ours_.games)};
  }

  Colour colour_of(const Statistic& sample, const Summary& /*shown*/, const Theme& theme) const override {
    return does_as_well(sample) ? theme.switching : mixed(theme.muted, theme.ground, 0.25);
  }

  Tray tray_for(std::size_t number, const Statistic* sample, const Theme& theme) const override {
    const bool can_tell = sample != nullptr && ours_.games < 10'000'000;
    return {.name = tr("Class {number}", with_separators(number)),
            .result = can_tell ? value_text(sample->value) : "",
            .colour = theme.muted};
  }

  std::optional<Histogram::Tail> tail() const override { return tail_; }

  /// The class's own result is one more ball, at the foot of the tail's flag.
  void draw_marks(Canvas& canvas, const Cabinet& cabinet, const Distribution* /*distribution*/,
                  const View& /*view*/) const override {
    const double radius = is_compact(canvas) ? 6.3 : 9;
    draw_marble(canvas, {cabinet.x_of(wins()), cabinet.room().bottom() - radius}, radius, canvas.theme().switching);
  }

  void draw_foot(Canvas& canvas, Rect& area, const View& view) const override {
    if (view.is_figure) return;
    buttons(canvas,
            next_buttons(view, onward_button(view, tr("Try thousands  →"), "doors-simulate"),
                         tr("Reveal the exact chance")),
            cut_button_row(canvas, area, view));
  }

  const Tally ours_;
  const bool is_example_;
  const Histogram::Tail tail_{.from = wins(),
                              .colour = &Theme::switching,
                              .name = is_example_ ? tr("Example") : tr("Our class"),
                              .detail = ours_.games < 100'000 ? wins_text(ours_) : percent(ours_, 2)};
  const double chance_ = chance_at_evens(ours_);
  const std::string verdict_ = if_it_were_evens(ours_);
};

}  // namespace
}  // namespace monty::sampling

namespace monty {

SceneKind doors_sceptic_scene() {
  return {
      .name = "doors-sceptic",
      .label = translatable("Luck?"),
      // Its answer does not give away that of the doors.
      .secret = "sceptic",
      .settings = {&sampling::sample_count},
      .rulebook = &doors_rulebook(),
      .make = construct<sampling::Sceptic>,
      // The classes depend on the table, which only the scene has, and take no time to play.
      .run =
          [](const Settings& settings) {
            return Run{{[](std::uint64_t, std::uint64_t) { return Counts{}; }}, settings.count(sampling::sample_count)};
          },
      .table = &doors_table()};
}

}  // namespace monty
