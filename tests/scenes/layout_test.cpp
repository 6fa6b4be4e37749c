// Every scene, in every state and at every size, on a canvas that only notes where the text went.
#include <gmock/gmock.h>

#include <map>
#include <regex>
#include <set>

#include "core/text.h"
#include "draw/charts/axis.h"
#include "draw/widgets.h"
#include "formats/sheets/csv.h"
#include "lab/command_line.h"
#include "lab/lab.h"
#include "scenes/notebook.h"
#include "support/doors_tallies.h"
#include "support/stages.h"
#include "topics/doors/view/set/pictures.h"
#include "topics/doors/view/set/show.h"

namespace monty {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

/// Only a series, pi's own digits and the one name that is meant to be too long may end in an ellipsis.
bool is_cut_short(const std::string& words) {
  static const std::regex may_end_so(R"((.*4/5 − |.*4/7 \+ |.*π = 3\.14\d+|A pair.*)…)");
  return words.ends_with("…") && !std::regex_match(words, may_end_so);
}

/// What is clipped, overlaps or is cut short.
std::vector<std::string> faults(const Notebook& notebook) {
  std::vector<std::string> found = collisions(notebook);
  for (const Notebook::Text& text : notebook.texts) {
    if (is_cut_short(text.words)) found.push_back("cut short: " + text.words);
  }
  return found;
}

TEST(Layout, NothingIsClippedOrOverlapsInAFigure) {
  for (const Recipe& recipe : testing::varied_recipes()) {
    const auto scene = make_scene(recipe);
    View view = read_view(recipe.settings);
    for (const FigureSize size : {FigureSize{320, 240}, {800, 600}, {3840, 2160}, {600, 1200}, {3000, 400}}) {
      EXPECT_THAT(faults(drawn(*scene, view, size)), ElementsAre()) << as_command(recipe) << " at width " << size.width;
    }
    for (const Part part : {Part::picture, Part::chart}) {
      view.part = part;
      EXPECT_THAT(faults(drawn(*scene, view, {1280, 720})), ElementsAre()) << as_command(recipe) << " in part";
    }
  }
}

TEST(Layout, NothingIsClippedOrOverlapsInTheWindowAtAnyZoom) {
  for (const Recipe& recipe : testing::varied_recipes()) {
    const auto scene = make_scene(recipe);
    View view = read_view(recipe.settings);
    view.is_figure = false;
    for (const double zoom : {1.0, 1.4}) {
      view.zoom = zoom;
      view.revealed = zoom > 1;
      view.in_lesson = zoom > 1;
      for (const FigureSize size : {FigureSize{506, 522}, {730, 520}, {1007, 633}, {1920, 970}}) {
        EXPECT_THAT(faults(drawn(*scene, view, size)), ElementsAre())
            << as_command(recipe) << " at " << size.width << ", zoom " << zoom;
      }
    }
  }
}

/// What a finger could not press, a screen reader could not name, or an eye could not read.
std::vector<std::string> phone_faults(const Notebook& notebook) {
  std::vector<std::string> found = faults(notebook);
  for (const HitRegion& region : notebook.hit_regions()) {
    if (std::min(region.area.width, region.area.height) < 43.99) found.push_back("small target: " + region.move);
    if (!holds(notebook.bounds(), region.area)) found.push_back("off the stage: " + region.move);
  }
  for (const auto& [words, area, size] : notebook.texts) {
    if (size < 10 && !words.starts_with("A pair")) found.push_back("size " + std::to_string(size) + ": " + words);
  }
  return found;
}

TEST(Layout, APhoneGetsAUnitToACssPixelEitherWayUp) {
  const View view{.is_figure = false};
  EXPECT_EQ(stage_surface(1080, 1560, view, 3).scale, 3);
  EXPECT_EQ(stage_surface(1920, 900, view, 3).scale, 3);
  EXPECT_DOUBLE_EQ(stage_surface(1920, 900, view).scale, 900.0 / 540);
}

TEST(Layout, OnAPhoneEverythingCanBeReadAndPressed) {
  for (const Recipe& recipe : testing::varied_recipes()) {
    const auto scene = make_scene(recipe);
    View view = read_view(recipe.settings);
    view.is_figure = false;
    for (const bool revealed : {false, true}) {
      view.revealed = revealed;
      for (const FigureSize size : {FigureSize{1080, 1560}, {1920, 900}}) {
        EXPECT_THAT(phone_faults(drawn(*scene, view, size, {}, 3)), ElementsAre())
            << as_command(recipe) << " at width " << size.width / 3;
      }
    }
  }
}

TEST(Layout, EveryRegionHasANameInWords) {
  for (const Recipe& recipe : testing::varied_recipes()) {
    View view = read_view(recipe.settings);
    view.is_figure = false;
    for (const FigureSize size : {FigureSize{360, 520}, {1280, 720}}) {
      const Notebook notebook = drawn(*make_scene(recipe), view, size);
      for (const HitRegion& region : notebook.hit_regions())
        EXPECT_THAT(region.name, ::testing::MatchesRegex("[A-Z][ -~]*")) << region.move << " in " << as_command(recipe);
    }
  }
}

/// Notes what is drawn in front of the doors: everything after the host's shadow.
class Foreground : public Notebook {
 public:
  using Notebook::Notebook;
  void box(Rect area, double, double, Colour) override { cover(area); }
  void path(std::span<const Point> points, double width, Colour) override {
    for (const Point point : points) cover(Rect::around(point, width, width));
  }
  void sprite(const Sprite& sprite, Rect area, const Pose&) override {
    cover(area);
    has_started_ = has_started_ || sprite.picture == Sprite::built_in("shadow").picture;
  }

  std::vector<Rect> covered;

 private:
  void cover(Rect area) {
    if (has_started_) covered.push_back(area);
  }

  bool has_started_ = false;
};

TEST(Layout, NeitherTheHostNorAGoatsJokeCoversADoorOrTheSign) {
  const View view{.is_figure = false};
  for (const auto& [width, height, foot] : {std::tuple{360, 535, 400},
                                            {360, 535, 285},
                                            {640, 305, 245},
                                            {800, 520, 410},
                                            {1024, 520, 360},
                                            {1366, 680, 420}}) {
    for (const int count : {3, 4, 7}) {
      for (const Gesture gesture : {Gesture::welcome, Gesture::offer, Gesture::cheer, Gesture::shrug}) {
        for (int door = 0; door < count; ++door) {
          Foreground canvas(stage_surface(width, height, view));
          const Rect sign = heading_area(canvas);
          const Set set =
              draw_theatre(canvas, {0, sign.bottom() + 3, canvas.bounds().width, foot - sign.bottom()}, true);
          const Lineup lineup = draw_show(canvas, set, std::vector<DoorLook>(count), pictures_in(view),
                                          {.to_door = door, .to = gesture, .lit = count - 1 - door, .says = "Meh."});
          if (lineup.grid) continue;
          ASSERT_GT(canvas.covered.size(), 10);
          auto kept_clear = lineup.frames;
          kept_clear.push_back(sign);
          const auto is_covered = [&](Rect place) {
            return std::ranges::any_of(canvas.covered, [&](Rect area) { return overlap(area, place); });
          };
          EXPECT_TRUE(std::ranges::none_of(kept_clear, is_covered))
              << width << " by " << foot << ", door " << door + 1 << " of " << count << ", gesture "
              << static_cast<int>(gesture);
        }
      }
    }
  }
}

TEST(Layout, OnAnUprightPhoneThePiChartsAreTallEnoughToRead) {
  View view{.is_figure = false};
  view.revealed = false;
  for (const char* scene : {"pi", "pi-compare"}) {
    const Notebook notebook = drawn(*make_scene(testing::finished({scene})), view, {360, 535});
    std::map<std::string, double> heights;
    for (const auto& text : notebook.texts) heights[text.words] = text.area.y;
    EXPECT_GT(heights.at("2") - heights.at("4"), 120) << scene;
  }
}

/// What a scene says and saves, before Reveal and after it.
struct BothWays {
  std::array<std::string, 2> words;
  std::array<Table, 2> data;
};

BothWays hidden_and_revealed(const Recipe& recipe) {
  const auto scene = make_scene(recipe);
  BothWays both;
  for (const bool revealed : {false, true}) {
    View view = read_view(recipe.settings);
    view.revealed = revealed;
    both.words[revealed ? 1 : 0] = drawn(*scene, view, {1280, 720}).all_words();
    both.data[revealed ? 1 : 0] = scene->chart_data(view);
  }
  return both;
}

TEST(Spoilers, RevealAddsToEverySceneWithAnAnswerAndOnlyFillsGapsInItsData) {
  std::set<std::string> unchanged;
  for (const SceneKind& kind : scene_kinds()) {
    if (!kind.secret.empty() && testing::is_under_test(kind.name)) unchanged.emplace(kind.name);
  }
  for (const Recipe& recipe : testing::varied_recipes()) {
    const auto [words, data] = hidden_and_revealed(recipe);
    if (words[0] != words[1]) unchanged.erase(recipe.scene);
    ASSERT_EQ(data[0].size(), data[1].size()) << as_command(recipe);
    for (std::size_t row = 0; row < data[0].size(); ++row) {
      const auto is_gap_or_same = [](const std::string& hidden, const std::string& shown) {
        return hidden.empty() || hidden == shown;
      };
      EXPECT_TRUE(std::ranges::equal(data[0][row], data[1][row], is_gap_or_same)) << as_command(recipe);
    }
  }
  EXPECT_THAT(unchanged, ::testing::IsSubsetOf({"rps-simulate"}));
}

// An answer that is reworded fails here, where it would otherwise go unguarded.
TEST(Spoilers, EachAnswerShowsAfterRevealAndInNoSceneOfItsSecretBefore) {
  const std::map<std::string_view, std::vector<std::string>> answers{
      {"doors", {"2/3", "99/100", "✓", "of the 150"}},
      {"mystery", {"it was him", "He is the", "ruled out", "17%"}},
      {"pi", {"3.14159…", "digits right", "intervals catch", "Distance from π", "is on the edge"}},
      {"rps", {"1/3", "1/25"}}};
  std::map<std::string_view, std::string> revealed;
  for (const Recipe& recipe : testing::varied_recipes()) {
    const std::string_view secret = find_scene(recipe.scene).secret;
    if (!answers.contains(secret)) continue;
    const auto words = hidden_and_revealed(recipe).words;
    for (const std::string& answer : answers.at(secret))
      EXPECT_THAT(words[0], Not(HasSubstr(answer))) << as_command(recipe);
    revealed[secret] += words[1];
  }
  for (const auto& [secret, all] : answers) {
    for (const std::string& answer : all) EXPECT_NE(revealed[secret].find(answer), std::string::npos) << answer;
  }
}

std::string words_of(const Recipe& start, std::optional<Point> pointer = {}) {
  const Recipe recipe = testing::finished(start);
  return drawn(*make_scene(recipe), read_view(recipe.settings), {1920, 1080}, pointer).all_words();
}

TEST(Stage, SaysWhatIsHappening) {
  EXPECT_THAT(words_of({"doors-play"}), HasSubstr("Pick a Door, any Door!"));
  EXPECT_THAT(words_of({"doors-play", {{"play", "1,stay"}, {"car", "2"}}}),
              HasSubstr("Congratulations! You won a goat!"));
  EXPECT_THAT(words_of({"doors-simulate"}),
              HasSubstr("3 doors, 1 car, knowing host opens 1 door · 10,000 games · seed 7"));
  EXPECT_THAT(words_of({"doors-simulate", {{"host", "ignorant"}}}), HasSubstr("games with an offer"));
  EXPECT_THAT(words_of({"doors-explain"}), HasSubstr("Switching wins 100 of the 150 games left: that is 2/3"));
  EXPECT_THAT(words_of({"doors-explain", {{"step", "2"}, {"priors", "1/2,3/10,1/5"}, {"pick", "1"}}}),
              HasSubstr("3/10 ÷ (1/4 + 3/10) = 6/11"));
  EXPECT_THAT(words_of({"pi", {{"trials", "5e6"}}}), HasSubstr("only the first 4,000,000 dots"));
  EXPECT_THAT(words_of({"pi", {{"trials", "4e6"}}}), Not(HasSubstr("only the first")));
  EXPECT_THAT(words_of({"pi", {{"title", "Mine"}}}), Not(HasSubstr("put π at")));
  EXPECT_THAT(words_of({"pi", {{"bare", ""}}}), Not(HasSubstr("seed")));
}

TEST(Stage, TheVoteIsJudgedOnTheSightThatItShows) {
  EXPECT_THAT(words_of({"doors-vote", {{"priors", "1/2,3/10,1/5"}, {"votes", "1,2,3"}}}), HasSubstr("✓ Switch"));
  EXPECT_THAT(words_of({"doors-vote"}), Not(HasSubstr("✓"))) << "with no votes cast";
  EXPECT_THAT(words_of({"doors-vote", {{"host", "biased"}, {"bias", "1"}, {"votes", "1,2,3"}}}),
              HasSubstr("✓ No difference"));
  EXPECT_THAT(words_of({"doors-explain", {{"doors", "5"}, {"step", "3"}}}), HasSubstr("over all offers"));
}

TEST(Stage, EachRateHasItsOwnDenominatorAndNoGamesHasNoFigure) {
  const std::string words = words_of({"doors-play", {{"play", "1,stay,1,switch,2,switch,3,switch"}}});
  EXPECT_THAT(words, HasSubstr(" of 3 games\n"));
  EXPECT_THAT(words, HasSubstr(" of 1 game\n"));
  EXPECT_THAT(words_of({"doors-play", {{"play", "1"}}}),
              ::testing::AllOf(HasSubstr("no games yet"), Not(HasSubstr("–")), Not(HasSubstr("%"))));
}

TEST(Stage, GamesThatWereWatchedAreNotThePlayersOwn) {
  Lab lab({"doors-mystery", {{"seed", "7"}}}, false);
  lab.apply("watch");
  EXPECT_EQ(lab.scene().heading(lab.view()).headline, "You have seen 5 games. Which host is he?");
  lab.apply("1");
  EXPECT_THAT(lab.scene().heading(lab.view()).headline, HasSubstr("Door 1"));
}

TEST(Stage, WithReducedMotionTheHeadlineTellsTheGameAsItIsShown) {
  Lab lab({"doors-simulate", {{"seed", "7"}}}, false);
  lab.view().calm = true;
  lab.apply("run");
  lab.advance(0.05);
  EXPECT_THAT(lab.scene().heading(lab.view()).headline, ::testing::MatchesRegex("Game 1: (stay|switch) wins"));
}

TEST(Stage, AGroupNamedTotalReadsBackFromTheClassCsv) {
  Recipe recipe = testing::finished({"doors-class"});
  recipe.class_rows = testing::some_groups(3);
  recipe.class_rows.back().name = "Total";
  EXPECT_EQ(parse_tallies(csv_text(make_scene(recipe)->chart_data({}))), recipe.class_rows);
}

TEST(Stage, InTheLessonTheVoteAndThePoolLeadOn) {
  for (const char* name : {"doors-vote", "doors-class"}) {
    Recipe recipe = testing::finished({name});
    recipe.class_rows = testing::some_groups(3);
    const View view{.is_figure = false, .in_lesson = true};
    EXPECT_THAT(drawn(*make_scene(recipe), view, {1366, 680}).all_words(), HasSubstr("On with the lesson")) << name;
  }
}

TEST(Stage, HoveringShowsValues) {
  EXPECT_THAT(words_of({"pi"}, Point{240, 300}), HasSubstr("inside: less than 1"));
  EXPECT_THAT(words_of({"pi"}, Point{60, 120}), HasSubstr("outside: 1 or more"));
  EXPECT_THAT(words_of({"doors-simulate"}, Point{700, 380}), HasSubstr("switch: "));
}

TEST(Text, DigitsKeepTheirPlacesOnlyWhenTheyMove) {
  const auto width = [](const char* text, bool steady) { return lay_out(text, Weight::bold, steady).width; };
  EXPECT_NEAR(width("1,111", true), width("8,040", true), 0.01);
  EXPECT_LT(width("1,111", false), width("8,040", false) - 0.3);
}

TEST(Text, LettersThatInterLacksComeFromASystemFont) {
  const Glyph armenian = lay_out("Ա", Weight::regular, false).glyphs.at(0);
  EXPECT_GT(armenian.face, 1);
  EXPECT_NE(armenian.index, 0);
  EXPECT_GT(draw_glyph(armenian, 20, 0).image.width, 5);
}

TEST(Text, ALineDoesNotBreakBetweenANameAndItsNumber) {
  for (int width = 90; width < 260; width += 10) {
    Notebook notebook({300, 200});
    paragraph(notebook, "Suppose the host opened Door 3 and showed a goat", {0, 0, 1.0 * width, 200}, {16});
    EXPECT_THAT(notebook.all_words(), HasSubstr("Door 3")) << width;
  }
}

TEST(Text, ALongLabelShrinksAndThenEndsInAnEllipsis) {
  Notebook notebook({100, 100});
  label(notebook, "a name much too long for its place", {0, 0, 60, 20}, {});
  EXPECT_TRUE(notebook.texts.at(0).words.ends_with("…"));
  EXPECT_LE(notebook.texts.at(0).area.width, 60);
}

TEST(Axis, TicksAreRoundAndShort) {
  const auto texts = [](const Axis& axis, int most) {
    std::vector<std::string> all;
    for (const double tick : axis.ticks(most)) all.push_back(axis.tick_text(tick));
    return join(all, " ");
  };
  EXPECT_EQ(texts({1, 1e12, Axis::Scale::log}, 4), "1 1k 1M 1B 1T");
  EXPECT_EQ(texts({1e-5, 4, Axis::Scale::log}, 7), "10⁻⁵ 10⁻⁴ 0.001 0.01 0.1 1");
  EXPECT_EQ(texts({.unit = Axis::Unit::percent}, 5), "0% 25% 50% 75% 100%");
  EXPECT_EQ(texts({-60, 130}, 4), "−50 0 50 100");
}

}  // namespace
}  // namespace monty
