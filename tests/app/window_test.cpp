#include <gmock/gmock.h>

#include "app/driver.h"
#include "core/files.h"
#include "core/text.h"
#include "lab/figure.h"
#include "picture/png.h"
#include "support/doors_tallies.h"
#include "support/pixels.h"
#include "support/sheet_rows.h"
#include "support/stages.h"
#include "topics/doors/model/rules.h"
#include "topics/doors/view/set/pictures.h"

namespace monty {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using Window = testing::Driven;

const std::filesystem::path data = MONTY_TEST_DATA;

TEST_F(Window, TheFarEdgeOfDoorThreeIsDoorThreeAtTwiceTheDisplayScale) {
  viewport = {1600, 1200, 2};
  start();
  const Rect door = app->place_of("3").value();
  ASSERT_LT(door.right(), 800);
  click({door.right() + 3, door.centre().y});
  EXPECT_FALSE(lab().recipe().settings.has(setting::play));
  click({door.right() - 1, door.bottom() - 1});
  EXPECT_EQ(lab().recipe().settings.text(setting::play), "3");
}

TEST_F(Window, TypingInAFieldMakesNoMoveAndKeysWorkAfterwards) {
  start({"rps-play"});
  press("Settings");
  press("Seed");
  type("rps 123\n");
  EXPECT_EQ(lab().settings().text(setting::seed), "rps 123");
  EXPECT_FALSE(lab().recipe().settings.has(setting::play));
  key(SDLK_ESCAPE);
  type("r");
  EXPECT_EQ(lab().recipe().settings.text(setting::play), "r");
}

TEST_F(Window, TextIsSharperAtTwiceTheDisplayScale) {
  // Enlarged text would have as great a share of grey edge as before. Text drawn afresh has about half.
  const auto edge_to_ink = [&](Viewport wanted) {
    viewport = wanted;
    start();
    const Image image = framebuffer();
    const Box top{0, image.height * 78 / 100, image.width * 3 / 4, image.height * 22 / 100};
    const auto is_ink = [](Colour pixel) { return testing::difference(pixel, light_theme.ink) < 30; };
    const auto is_grey = [](Colour pixel) { return testing::difference(pixel, rgb(0x909090)) < 30; };
    return static_cast<double>(testing::count_in(image, top, is_grey)) / testing::count_in(image, top, is_ink);
  };
  EXPECT_LT(edge_to_ink({1280, 720, 2}), 0.7 * edge_to_ink({640, 360, 1}));
}

TEST_F(Window, AMenuAppearsWithTheMouseStill) {
  start();
  const Point more = find("More").value().area.centre();
  mouse(SDL_MOUSEMOTION, more);
  rest();
  const Image before = framebuffer();
  click(more);
  rest();
  EXPECT_GT(testing::share_differing(before, framebuffer(), 20), 0.005);
}

TEST_F(Window, MinimisedItFinishesARunAndAnExportAndThenWantsNothing) {
  start({"pi"});
  session().stage.apply("finish");
  app->exporter().start(lab().recipe(), folder / "a.png", false);
  for (app->skip_frame(); app->wants_frame(); app->skip_frame()) app->advance(0.1);
  EXPECT_EQ(latest(*lab().recipe().history).trials, 5000);
  EXPECT_EQ(load_picture(folder / "a.png").image.at(0, 0), light_theme.ground);
}

TEST_F(Window, ATypedValueTakesEffectBeforeTheClickOrShortcutThatLeavesItsField) {
  start({"doors-simulate"});
  press("Games");
  type("500");
  click(app->place_of("run").value().centre());
  EXPECT_EQ(lab().settings().values().at("trials"), "500");
  EXPECT_TRUE(lab().scene().animating());
  press("Games");
  type("600");
  key(SDLK_F9);
  EXPECT_EQ(lab().settings().values().at("trials"), "600");
}

TEST_F(Window, UndoTakesBackTypingAndPastingInTurnAndRedoReturnsThem) {
  start({"doors-class"});
  type("t");
  SDL_SetClipboardText("A\t1\t2\t1\t2\n");
  key(SDLK_v, KMOD_LCTRL);
  type("b\n3");
  key(SDLK_UP);
  type("2");
  key(SDLK_ESCAPE);
  const std::vector<SheetRow> typed = session().tables.sheet().rows();
  EXPECT_EQ(testing::cells_in(typed), (Table{{"A", "2", "2", "1", "2"}, {"b", "3", "", "", ""}}));
  for (const std::size_t rows : {1, 0}) {
    key(SDLK_z, KMOD_LCTRL);
    EXPECT_EQ(session().tables.sheet().rows().size(), rows);
  }
  for (int press = 0; press < 3; ++press) key(SDLK_y, KMOD_LCTRL);
  EXPECT_EQ(session().tables.sheet().rows(), typed);
}

TEST_F(Window, WhatASecondWindowTypedIsKept) {
  start({"doors-class"});
  const std::vector<SheetRow> theirs{new_row({"B", "1", "2", "1", "2"})};
  write_file(home / "class.json", testing::sheet_text({theirs}));
  type("ta\t3");
  EXPECT_THAT(testing::cells_in(testing::parse_sheet(read_file(home / "class.json", megabyte), doors_table()).rows),
              ::testing::UnorderedElementsAre(theirs[0].cells, Row{"a", "3", "", "", ""}));
}

TEST_F(Window, DrawsOnAfterARunEndsAndThenRests) {
  start({"doors-simulate"});
  key(SDLK_END);
  while (lab().scene().animating()) frame();
  EXPECT_TRUE(app->wants_frame());
  for (int frames = 0; frames < 5; ++frames) frame();
  EXPECT_FALSE(app->wants_frame());
}

TEST_F(Window, ExportsOnTheFirstFrameAndAsksBeforeReplacing) {
  app.emplace(window.handle(), desktop, Opening{});
  const auto path = folder / "Größe 山羊.png";
  app->exporter().start(lab().recipe(), path, false);
  while (app->is_busy()) app->advance(0.1);
  EXPECT_EQ(read_figure(path).scene, "doors-play");
  EXPECT_EQ(notice(), "Saved " + path.string());

  write_file(app->exporter().suggested_path(), "older");
  for (const SDL_Keycode answer : {SDLK_ESCAPE, SDLK_RETURN}) {
    key(SDLK_s, KMOD_LCTRL);
    rest();
    EXPECT_EQ(read_file(app->exporter().suggested_path(), megabyte), "older");
    key(answer);
    rest();
  }
  EXPECT_TRUE(is_png(read_file(app->exporter().suggested_path(), megabyte)));
}

TEST_F(Window, TheExportDialogTakesANameAndSaysWhenAFolderIsMissing) {
  start();
  key(SDLK_e, KMOD_LCTRL);
  type((folder / "none/a.svg").string() + "\n");
  EXPECT_THAT(notice(), HasSubstr("folder does not exist"));
  key(SDLK_ESCAPE);
  key(SDLK_e, KMOD_LCTRL);
  type((folder / "a.svg").string() + "\n");
  rest();
  EXPECT_EQ(read_figure(folder / "a.svg"), lab().recipe());
}

TEST_F(Window, TheTableIsSavedAsItIsTypedAndClearingCanBeUndoneAfterARestart) {
  start({"doors-class"});
  type("tab\t14\t20\t6\t20\n\n30\n20\n5\n2");
  EXPECT_THAT(testing::cells_in(session().tables.sheet().rows()),
              ElementsAre(Row{"ab", "14", "20", "6", "20"}, Row{"", "30", "20", "5", "2"}));
  EXPECT_EQ(session().tables.problems().at(0).message, "Row 2, Switch wins: 30 wins in only 20 games");
  EXPECT_EQ(pooled(lab().recipe().class_rows).tallies[0], (Tally{14, 20}));

  const auto typed = session().tables.sheet().rows();
  start({"doors-class"});
  EXPECT_EQ(session().tables.sheet().rows(), typed);
  key(SDLK_DELETE);
  start({"doors-class"});
  EXPECT_THAT(lab().recipe().class_rows, ElementsAre());
  key(SDLK_z, KMOD_LCTRL);
  EXPECT_EQ(session().tables.sheet().rows(), typed);
}

TEST_F(Window, ThirtyPairsCanBeTypedWithTheTableScrolling) {
  viewport = {800, 480};
  start({"doors-class"});
  type("t");
  for (int pair = 0; pair < 30; ++pair) type(pair % 2 == 0 ? "\t2\t3\t1\t3\t" : "\n2\n3\n1\n3\n");
  EXPECT_EQ(pooled(lab().recipe().class_rows).tallies[0], (Tally{60, 90}));
}

TEST_F(Window, TalliesArriveByDropOrPasteAndBadOnesLeaveTheTable) {
  start();
  drop(data / "tallies/class-by-group.csv");
  EXPECT_EQ(pooled(lab().recipe().class_rows).tallies[0], (Tally{78, 118}));
  write_file(folder / "bad.csv", "group,switch wins,switch games\nA,30,20\n");
  drop(folder / "bad.csv");
  EXPECT_THAT(lower(notice()), HasSubstr("row 2"));
  SDL_SetClipboardText("Pair 1\t0\t20\t0\t20\nPair 7\t1\t2\t1\t2\n");
  key(SDLK_v, KMOD_LCTRL);
  EXPECT_EQ(pooled(lab().recipe().class_rows).tallies[0], (Tally{78 - 14 + 1, 120}));
}

TEST_F(Window, DamagedFilesAreSetAsideAndNeverOverwritten) {
  for (const char* text : {"{\"format\": 1, \"ro", "{\"format\": 7}"}) {
    for (const char* name : {"class.json", "settings.json"}) write_file(home / name, text);
    start({"doors-class"});
    EXPECT_THAT(notice(), HasSubstr("has been kept as"));
    type("tx");
    key(SDLK_d, KMOD_LCTRL);
  }
  EXPECT_EQ(read_file(home / "class.json.damaged-1", 100), "{\"format\": 1, \"ro");
  EXPECT_EQ(read_file(home / "settings.json.damaged-2", 100), "{\"format\": 7}");
  start();
  EXPECT_EQ(lab().view().theme, &dark_theme);
}

TEST_F(Window, ADroppedFigureIsBackAtItsStateAndCanCarryOn) {
  start({"doors-play", {{"seed", "7"}, {"play", "1,switch,2"}}});
  lab().view().own_art = as_own_art({.goat = Sprite::from({Image(4, 4, rgb(0xff0000))})});
  app->exporter().start(lab().recipe(), folder / "a.png", false);
  rest();
  start({"pi"});
  drop(folder / "a.png");
  EXPECT_THAT(notice(), HasSubstr("built-in"));
  type("n");
  key(SDLK_c, KMOD_LCTRL);
  EXPECT_EQ(notice(),
            "Copied: monty render doors-play --seed 7 --play 1,switch,2,stay --hide-answers -o doors-play.png");
}

TEST_F(Window, DroppedDoorsAreUsedAndATruncatedFileLeavesThem) {
  start();
  drop(data / "pictures/doors-arched.jpg");
  EXPECT_EQ(lab().rules(), (Settings{{"doors", "4"}}));
  const auto doors = pictures_in(lab().view()).doors;
  ASSERT_TRUE(doors);
  drop(data / "pictures/doors-truncated.png");
  EXPECT_TRUE(session().notices.current()->is_error);
  EXPECT_EQ(pictures_in(lab().view()).doors, doors);
}

TEST_F(Window, TheCopiedCommandNamesOwnPicturesWhereTheyShow) {
  const auto copied = [&] {
    key(SDLK_c, KMOD_LCTRL);
    return notice();
  };
  start();
  write_file(folder / "goat one.png", encode_png(Image(4, 4, rgb(0xff0000))));
  drop(folder / "goat one.png");
  drop(data / "pictures/doors-arched.jpg");
  EXPECT_THAT(copied(), HasSubstr(" --goat-picture '" + (folder / "goat one.png").string() + "' --doors-picture "));
  EXPECT_THAT(copied(), Not(HasSubstr("--box")));

  const auto found = pictures_in(lab().view()).doors;
  session().pictures.use_doors({found->picture(), {{{0, 5, 10, 20}}, {{20, 5, 10, 20}}, {{40, 5, 10, 20}}}});
  EXPECT_THAT(copied(), HasSubstr(" --box 0,5,10,20 --box 20,5,10,20 --box 40,5,10,20 -o "));
  lab().change(doors::setting::doors, "5");
  EXPECT_THAT(copied(), Not(HasSubstr("--doors-picture")));
  lab().apply("go pi");
  EXPECT_THAT(copied(), Not(HasSubstr("-picture")));
}

TEST_F(Window, WhenNoDoorsAreFoundTheyAreDraggedOut) {
  start();
  write_file(folder / "doors.png", encode_png(Image(728, 400, rgb(0x808080))));
  drop(folder / "doors.png");
  rest();
  ASSERT_TRUE(session().pictures.outlines);
  for (const double x : {700, 300, 500}) drag({x, 250}, {x + 100, 450});
  drag({350, 350}, {360, 350});
  const auto& doorways = session().pictures.outlines->doorways;
  ASSERT_EQ(doorways.size(), 3);
  EXPECT_EQ(doorways[1].box.x - doorways[0].box.x, 190);
  EXPECT_EQ(doorways[2].box.width, 100);
  EXPECT_EQ(doorways[2].box.height, 200);
}

}  // namespace
}  // namespace monty
