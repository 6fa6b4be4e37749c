// The stacked dot plot, and the class in it.
#include "draw/charts/dot_plot.h"

#include <gmock/gmock.h>

#include <set>

#include "activities/pool/lanes.h"
#include "activities/pool/scene.h"
#include "lab/lab.h"
#include "scenes/notebook.h"
#include "support/stages.h"

namespace monty {
namespace class_dots {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

const View in_window{.revealed = false, .is_figure = false};
constexpr FigureSize beside_the_panel{1007, 633};

/// Pairs that win each of their games with chances 2/3 and 1/3.
std::vector<ClassRow> seeded_pairs(std::size_t count, bool games_differ = false) {
  std::vector<ClassRow> pairs(count);
  std::uint64_t state = 7;
  const auto below = [&](std::uint64_t limit) {
    state = state * 6364136223846793005 + 1442695040888963407;
    return (state >> 33) % limit;
  };
  for (std::size_t row = 0; row < count; ++row) {
    pairs[row] = {"Pair " + std::to_string(row + 1), {{}, {}}};
    for (std::uint64_t games = games_differ ? 5 + below(30) : 20; games > 0; --games) {
      pairs[row].tallies[0].add(below(3) != 0);
      pairs[row].tallies[1].add(below(3) == 0);
    }
  }
  return pairs;
}

std::unique_ptr<Scene> class_of(std::vector<ClassRow> pairs) {
  return make_scene({"doors-class", {{"seed", "7"}}, {}, std::move(pairs)});
}

std::vector<Point> places_of(const Notebook& notebook, std::string_view words) {
  std::vector<Point> places;
  for (const Notebook::Text& text : notebook.texts) {
    if (text.words == words) places.push_back(text.area.centre());
  }
  return places;
}

TEST(DotPlot, EveryDotStandsAtItsValueInTheRoomAndCanBeFound) {
  for (const std::size_t count : {1, 6, 30, 400}) {
    for (const bool games_differ : {false, true}) {
      for (const Rect room : {Rect{10, 10, 620, 150}, Rect{10, 10, 300, 100}}) {
        const auto pairs = seeded_pairs(count, games_differ);
        const ClassLane lane("", &Theme::accent, pairs, 0);
        const DotPlot plot(lane.shares, {}, room, 48, 46);
        std::vector<Point> places;
        for (std::size_t row = 0; row < count; ++row) {
          const Point place = plot.place_of(row).value();
          // A share moves only to the nearest stack, and to its place among those abreast.
          EXPECT_NEAR(place.x, room.at(pairs[row].tallies[0].rate().value(), 0).x, games_differ ? 44 : room.width / 40);
          EXPECT_GE(place.y - plot.diameter() / 2, room.y - 0.01);
          EXPECT_EQ(plot.id_at(place), row);
          EXPECT_TRUE(std::ranges::none_of(
              places, [&](Point other) { return (other - place).length() < plot.diameter() - 0.01; }));
          places.push_back(place);
        }
        EXPECT_FALSE(plot.place_of(count));
        EXPECT_FALSE(plot.id_at({-40, 0}));
      }
    }
  }
}

TEST(DotPlot, EqualValuesStackInTheOrderInWhichTheyCame) {
  const DotValues values({{0.5, 7}, {0.25, 8}, {0.5, 9}}, 0.25);
  const DotPlot plot(values, {}, {0, 0, 400, 100}, 40, 30);
  const auto place = [&](std::size_t id) { return std::pair(plot.place_of(id)->x, plot.place_of(id)->y); };
  EXPECT_THAT((std::vector{place(7), place(8), place(9)}),
              ElementsAre(std::pair(200, 85), std::pair(100, 85), std::pair(200, 55)));
}

TEST(ClassDots, AMarkIsAPairsNumberOrItsInitials) {
  std::vector<std::string> marks;
  for (const char* name : {"Pair 12", "7", "Ana and Bo", "ana & bo", "Red", "Émile de la Rue", "山羊组", "x", " "})
    marks.push_back(group_mark(name));
  EXPECT_THAT(marks, ElementsAre("12", "7", "AB", "AB", "Re", "ÉR", "山羊", "X", ""));
}

TEST(ClassDots, EachOfThirtyPairsHasItsNumberInBothLanesOnAProjectorAndOnAPhone) {
  const auto scene = class_of(seeded_pairs(30));
  for (const Notebook& notebook :
       {drawn(*scene, in_window, beside_the_panel), drawn(*scene, in_window, {1080, 1560}, {}, 3)}) {
    for (int pair = 1; pair <= 30; ++pair) EXPECT_EQ(places_of(notebook, std::to_string(pair)).size(), 2) << pair;
  }
}

TEST(ClassDots, HoveringOverEitherDotNamesThePair) {
  const auto scene = class_of({{"Ana and Bo", {{14, 20}, {6, 20}}}, {"Cy", {{12, 20}, {9, 20}}}});
  const auto places = places_of(drawn(*scene, in_window, beside_the_panel), "AB");
  ASSERT_EQ(places.size(), 2);
  for (const Point place : places) {
    EXPECT_THAT(drawn(*scene, in_window, beside_the_panel, place).all_words(),
                HasSubstr("Ana and Bo\nSwitching: 14\u00a0of\u00a020 (70%)\nStaying: 6\u00a0of\u00a020 (30%)\n"));
  }
}

TEST(ClassDots, ATapLightsAPairAndOneBesideThemPutsItOut) {
  const auto scene = class_of(seeded_pairs(30));
  const Notebook phone = drawn(*scene, in_window, {1080, 1560}, {}, 3);
  const auto tap = [&](Point place) {
    const HitRegion& lane =
        *std::ranges::find(phone.hit_regions(), move_at(phone.hit_regions(), place).value(), &HitRegion::move);
    scene->apply(fmt::format("{} {:.4f},{:.4f}", lane.move, (place.x - lane.area.x) / lane.area.width,
                             (place.y - lane.area.y) / lane.area.height));
    return scene->heading(in_window).headline;
  };
  for (int pair = 1; pair <= 30; ++pair) {
    for (const Point place : places_of(phone, std::to_string(pair)))
      EXPECT_THAT(tap(place), ::testing::StartsWith(fmt::format("Pair {}\u00a0· Switching: ", pair)));
  }
  EXPECT_THAT(tap(phone.hit_regions().back().area.at(0.99, 0.01)), HasSubstr("Across 30 groups"));
}

TEST(ClassDots, TheArrowsGoThroughThePairsAndBackToTheClass) {
  Lab lab({"doors-class", {}, {}, {{"Ana", {{14, 20}, {6, 20}}}, {"Bo", {{12, 20}, {}}}}}, false);
  const auto after = [&](const std::string& move) {
    lab.apply(move);
    return lab.scene().heading(lab.view()).headline;
  };
  const auto press = [&](const char* key) { return after(lab.move_for_key(key).value()); };
  EXPECT_EQ(press("right"), "Ana\u00a0· Switching: 14\u00a0of\u00a020\u00a0· Staying: 6\u00a0of\u00a020");
  EXPECT_EQ(press("right"), "Bo\u00a0· Switching: 12\u00a0of\u00a020");
  EXPECT_THAT(press("right"), HasSubstr("Across 2 groups"));
  EXPECT_THAT(press("left"), HasSubstr("Bo\u00a0·"));
  EXPECT_THAT(press("escape"), HasSubstr("Across 2 groups"));
  // The page's lanes send these for Enter and the arrows.
  EXPECT_THAT(after("point 0"), HasSubstr("Ana\u00a0·"));
  EXPECT_THAT(after("point 1 0.5500,0.5000"), HasSubstr("Bo\u00a0·"));
  EXPECT_THAT(after("point 1 0.4500,0.5000"), HasSubstr("Ana\u00a0·"));
}

TEST(ClassDots, TheNewestIsThePairWhoseResultCameLastAndTheLitOneStaysLit) {
  auto pairs = seeded_pairs(6);
  auto scene = class_of(pairs);
  const auto words_after = [&](const auto& edit) {
    edit();
    auto next = class_of(pairs);
    carry_pool_over(*scene, *next);
    scene = std::move(next);
    return drawn(*scene, in_window, {1920, 970}).all_words();
  };
  scene->apply("light back");
  EXPECT_THAT(words_after([] {}), HasSubstr("Ringed: Pair 6"));
  EXPECT_FALSE(scene->animating());
  EXPECT_THAT(words_after([&] { pairs[2].tallies[0] = {30, 40}; }), HasSubstr("Ringed: Pair 3"));
  EXPECT_TRUE(scene->animating());
  EXPECT_THAT(words_after([&] { pairs[2].name = "Cy"; }), HasSubstr("Ringed: Cy"));
  EXPECT_THAT(words_after([&] { pairs.erase(pairs.begin()); }),
              AllOf(HasSubstr("Ringed: Cy"), HasSubstr("Pair 6\u00a0·")));
  EXPECT_THAT(drawn(*scene, {}, {1920, 970}).all_words(), Not(HasSubstr("Ringed"))) << "in a figure";
}

TEST(ClassDots, AHundredThousandGroupsAreAllCountedInAFewShapes) {
  struct Shapes : Notebook {
    using Notebook::Notebook;
    void box(Rect, double, double, Colour) override { ++count; }
    int count = 0;
  };
  for (const bool games_differ : {false, true}) {
    const auto scene = class_of(seeded_pairs(most_groups, games_differ));
    scene->apply("light back");
    Shapes shapes(stage_surface(1280, 720, in_window));
    draw_stage(shapes, *scene, in_window);
    EXPECT_LT(shapes.count, 400);
    EXPECT_THAT(collisions(shapes), ElementsAre());
    EXPECT_THAT(shapes.all_words(), AllOf(HasSubstr("Across 100,000 groups"), HasSubstr("Pair 100000\u00a0·")));
  }
}

}  // namespace
}  // namespace class_dots
}  // namespace monty
