// Scenes that are not in the catalogue: one written for version 1.0, and the one that any experiment has for nothing.
#include <gmock/gmock.h>

#include "activities/simulate/convergence.h"
#include "activities/simulate/run_scene.h"
#include "core/text.h"
#include "draw/svg/svg_canvas.h"
#include "lab/catalogue.h"
#include "stage/stage.h"
#include "support/die_experiment.h"
#include "support/scratch.h"

namespace monty {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using testing::refusal;

// From here to `coin_scene` follows version 1.0's "Adding a scene", and must go on compiling as it stands.
constexpr Setting tosses = setting::trials("Tosses", "100");
constexpr Setting side{"side", "Side", Setting::Kind::choice, "heads", "Which side to count", 0, 0, "heads,tails"};

bool could_count(const Checkpoint& checkpoint) {
  return checkpoint.counts[0] + checkpoint.counts[1] == checkpoint.trials;
}

Run plan(const Settings& settings) {
  const auto count = [](std::uint64_t first, std::uint64_t last) {
    Counts counts{};
    for (; first < last; ++first) ++counts[first % 4 == 0 ? 0 : 1];
    return Counts{counts[0], counts[1]};
  };
  return {{count}, settings.count(tosses), could_count};
}

class Coin : public RunScene {
 public:
  explicit Coin(const Recipe& recipe) : RunScene(recipe, plan(recipe.settings), {.slowest = 1}) {}

  Heading heading(const View& /*view*/) const override {
    return {counted(now().counts[settings().choice(side)], "time"), "A bent coin"};
  }
  std::string caption() const override { return seed_note(); }
  void draw(Canvas& canvas, Rect area, const View& view) const override { buttons(canvas, next_buttons(view), area); }
  Table chart_data(const View& /*view*/) const override { return {Row{"trials"}, Row{std::to_string(done())}}; }
};

SceneKind coin_scene() {
  return {.name = "coin",
          .topic = "Coins",
          .label = "Toss",
          .secret = "coin",
          .settings = {&tosses, &side},
          .make = construct<Coin>,
          .run = plan};
}

std::unique_ptr<Scene> run_to_end(const SceneKind& kind, Settings settings) {
  settings.set(setting::seed, "7");
  auto scene = make_scene(kind, {std::string(kind.name), settings});
  scene->apply("finish");
  while (scene->animating()) scene->advance(0.1, {});
  return scene;
}

std::string drawn(const Scene& scene, const View& view) {
  SvgCanvas canvas(stage_surface(1280, 720, view));
  draw_stage(canvas, scene, view);
  return canvas.document("", "");
}

TEST(NewScene, OneWrittenForVersionOneRunsAndReopens) {
  const auto scene = run_to_end(coin_scene(), {{"side", "tails"}});
  EXPECT_THAT(drawn(*scene, {}), HasSubstr("75 times"));
  EXPECT_EQ(make_scene(coin_scene(), parse_recipe(recipe_text(scene->recipe())))->heading({}).headline, "75 times");
}

TEST(NewScene, AnyExperimentConverges) {
  const auto scene = run_to_end(convergence_scene(testing::die_experiment), {{"set:SIDES", "04"}, {"trials", "4000"}});
  EXPECT_EQ(scene->recipe().settings.values().at("set:SIDES"), "4");
  EXPECT_EQ(latest(*scene->recipe().history).counts.all().size(), 4);
  EXPECT_NEAR(std::stod(scene->chart_data({}).back().at(2)), 0.25, 0.03);
  EXPECT_THAT(drawn(*scene, {}), AllOf(HasSubstr("4,000 rolls"), HasSubstr("1/4")));
  EXPECT_THAT(drawn(*scene, {.revealed = false}), Not(HasSubstr("1/4")));

  for (const Experiment* experiment : experiments()) {
    const auto own = run_to_end(convergence_scene(*experiment), {{"trials", "50"}});
    EXPECT_THAT(drawn(*own, {}), AllOf(HasSubstr("The estimate after 50 "), Not(HasSubstr("nan")))) << experiment->name;
  }
}

TEST(NewScene, ParametersAreThoseOfTheSource) {
  const SceneKind kind = convergence_scene(testing::die_experiment);
  EXPECT_EQ(refusal([&] { run_to_end(kind, {{"set:BREAKS", "1"}}); }), "there is no parameter 'BREAKS'; use SIDES");
  EXPECT_THAT(refusal([&] { run_to_end(kind, {{"set:SIDES", "0"}}); }), HasSubstr("--set SIDES '0': out of range"));
}

TEST(NewScene, ATrialThatFailsStopsTheRunAndReachesTheCaller) {
  const auto scene =
      make_scene(convergence_scene(testing::die_experiment), {"die", {{"seed", "7"}, {"source", "SIDES,BREAKS"}}});
  scene->apply("finish");
  EXPECT_EQ(refusal([&] {
              while (scene->animating()) scene->advance(0.1, {});
            }),
            "the die broke");
  EXPECT_FALSE(scene->animating());
  EXPECT_LT(latest(*scene->recipe().history).trials, 600);
}

class Bell : public Coin {
 public:
  explicit Bell(const Recipe& recipe) : Coin(recipe) {
    animate(1);
    cue(Cue{1}, 0.5);
  }
};

TEST(NewScene, ACueFallsDueOnceAtItsMoment) {
  Bell bell({"coin"});
  bell.advance(0.4, {});
  EXPECT_FALSE(bell.take_cue());
  bell.advance(0.2, {});
  EXPECT_TRUE(bell.take_cue() == Cue{1});
  EXPECT_FALSE(bell.take_cue());
}

}  // namespace
}  // namespace monty
