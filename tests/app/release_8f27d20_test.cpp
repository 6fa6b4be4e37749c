// The folders that the window of release 8f27d20 kept for a teacher and for a student open whole. These tests only
// press, paste and look, so that they hold however the app is built inside.
#include <gmock/gmock.h>

#include <array>
#include <memory>
#include <sstream>

#include "app/driver.h"
#include "core/files.h"

namespace monty::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;
using ::testing::StartsWith;

const std::filesystem::path release = MONTY_TEST_DATA "/release-8f27d20";

/// Each test runs on the folder as the release left it, and again once today's Monty has opened it and been cut off.
class KeptBy8f27d20 : public Driven, public ::testing::WithParamInterface<bool> {
 protected:
  void open_folder(const std::string& name) {
    std::filesystem::copy(release / name, home.path());
    start({"doors-play"}, true);
    if (GetParam()) start({"doors-play"}, true);
    rest();
  }

  void TearDown() override {
    for (const auto& entry : std::filesystem::directory_iterator(home.path()))
      EXPECT_THAT(entry.path().filename().string(), ::testing::Not(HasSubstr(".damaged")));
  }

  static std::string stored(const std::string& name) { return read_file(release / name, megabyte); }

  void paste(const std::string& text) {
    ASSERT_TRUE(app->paste(text, false));
    frame();
    frame();
  }
  void follow(const std::string& link) { paste("https://school.example/monty/#" + link); }

  /// The stage's table under its headings, with commas between the cells.
  std::vector<std::string> rows() const {
    std::vector<std::string> rows;
    for (const auto& cells : app->story().counts) {
      std::string& row = rows.emplace_back();
      for (const std::string& cell : cells) row += (row.empty() ? "" : ",") + cell;
    }
    if (!rows.empty()) rows.erase(rows.begin());
    return rows;
  }

  std::string stage_words() const {
    const auto story = app->story();
    std::string words = story.headline + ' ' + story.subline;
    for (const std::string& sentence : story.sentences) words += ' ' + sentence;
    return words;
  }

  /// The whole name of the first control whose name has this in it.
  std::string name_with(const std::string& part) const {
    for (const auto& section : app->outline().sections) {
      for (const auto& control : section.controls) {
        if (control.name.find(part) != std::string::npos) return control.name;
      }
    }
    return "no control has " + part;
  }

  std::string value_of(const std::string& name) const { return find(name).value().value; }

  static std::string clipboard() {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    return text.get();
  }

  /// Goes on to the end of a student's lesson. Every line of the file must end a line of what is handed in, in order.
  void expect_answers(const std::string& lesson) {
    for (int presses = 0; presses < 20 && !find("Your name"); ++presses) key(SDLK_PAGEDOWN);
    if (value_of("Your name").empty()) type("A");
    press("Copy");
    const std::string handed_in = clipboard();
    std::istringstream answers(stored("answers/" + lesson + ".txt"));
    std::size_t place = 0;
    for (std::string answer; std::getline(answers, answer); ++place) {
      place = handed_in.find(' ' + answer + '\n', place);
      ASSERT_NE(place, std::string::npos) << answer << " is missing from\n" << handed_in;
    }
    EXPECT_GT(place, 0);
    press("Close");
  }

  /// Of the window's pixels, how many have just this red, green and blue.
  long pixels_of(std::array<std::uint8_t, 3> colour) const {
    std::vector<std::array<std::uint8_t, 3>> pixels(std::size_t{1280} * 720);
    glReadPixels(0, 0, 1280, 720, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
    return std::ranges::count(pixels, colour);
  }
};

INSTANTIATE_TEST_SUITE_P(, KeptBy8f27d20, ::testing::Bool(),
                         [](const auto& test) { return test.param ? "SecondStart" : "FirstStart"; });

TEST_P(KeptBy8f27d20, AnOpenedLessonGoesOnAtItsStepWithBothItsVotes) {
  open_folder("teacher");
  EXPECT_THAT(stage_words(), HasSubstr("Which sum of 2 dice is commonest?"));
  EXPECT_THAT(rows(), ElementsAre("2,1,3", "7,14,11", "12,1,2"));
  press(name_with("4/5"));
  press(name_with("1.  Vote"));
  EXPECT_THAT(rows(), ElementsAre("2,3", "7,11", "12,2"));
}

TEST_P(KeptBy8f27d20, VotesStayWithTheirTopicAndItsRules) {
  open_folder("teacher");
  follow("scene=doors-vote");
  EXPECT_THAT(rows(), IsSupersetOf({"switch,5", "stay,8", "no difference,15"}));
  follow("scene=doors-vote&host=ignorant");
  EXPECT_THAT(rows(), IsSupersetOf({"switch,1", "stay,2", "no difference,3"}));
  follow("scene=dice-vote");
  EXPECT_THAT(rows(), ElementsAre(EndsWith(",4"), EndsWith(",12"), EndsWith(",6"), EndsWith(",1")));
  follow("scene=birthday-vote&set:PEOPLE=30");
  EXPECT_THAT(rows(), ElementsAre(EndsWith(",7"), EndsWith(",9"), EndsWith(",2"), EndsWith(",3")));
}

TEST_P(KeptBy8f27d20, TablesKeepTheirRowsTheirSittingsAndTheirUndo) {
  open_folder("teacher");
  follow("scene=doors-class");
  const auto doors = ElementsAre("Pair 1,14,20,6,20", "Ana María,1,2,0,1", "O'Neil-Łoś 2,1,3,0,2", "Total,16,25,6,23");
  EXPECT_THAT(rows(), doors);
  paste(stored("hand-in/doors.txt"));
  EXPECT_THAT(rows(), doors);
  key(SDLK_z, KMOD_CTRL);
  EXPECT_THAT(rows(), ElementsAre("Pair 1,14,20,6,20", "Total,14,20,6,20"));

  follow("scene=dice-class");
  EXPECT_THAT(rows(), ElementsAre("Pair 1,5,36,2,36", "Ana María,38,200,4,200", "Total,43,236,6,236"));
  paste("MONTY1 Ana María 50/300 9/300 XVY1-WASEF4-YDM95Z");  // A later line of the same sitting
  EXPECT_THAT(rows(), ElementsAre("Pair 1,5,36,2,36", "Ana María,50,300,9,300", "Total,55,336,11,336"));
}

TEST_P(KeptBy8f27d20, ABuiltInLessonKeepsItsEdits) {
  open_folder("teacher");
  press(name_with("4/5"));
  press("Other lessons");
  press(name_with("The three doors"));
  EXPECT_THAT(rows(), Contains("stay,8"));
  key(SDLK_PAGEDOWN);
  EXPECT_THAT(stage_words(), HasSubstr("Who has seen the show?"));
  press(name_with("Our own question"));
  EXPECT_EQ(value_of("Minutes for Vote"), "9");
  EXPECT_TRUE(find("Put back Be the host"));
}

TEST_P(KeptBy8f27d20, TheEditorHasTheLastProgramAndTheOneBefore) {
  open_folder("teacher");
  start({"own-play"});
  EXPECT_EQ(value_of("Your program"), stored("teacher/own.py"));
  press("Undo");
  EXPECT_THAT(value_of("Your program"), EndsWith("return red + blue + 100"));
}

TEST_P(KeptBy8f27d20, OwnPicturesAndTheSiteAreStillUsed) {
  open_folder("teacher");
  follow("scene=doors-play&seed=7&play=1");
  rest();
  EXPECT_GT(pixels_of({0, 255, 0}), 500) << "a quarter of the goat";
  key(SDLK_c, KMOD_CTRL);
  EXPECT_THAT(clipboard(), ::testing::AllOf(HasSubstr("doors.png"), HasSubstr("goat.png"), HasSubstr("dark")));
  press("Share");
  EXPECT_THAT(value_of("Link"), StartsWith("https://school.example/monty/#"));
}

TEST_P(KeptBy8f27d20, AStudentGoesOnWhereTheWindowWasCutOff) {
  open_folder("student");
  EXPECT_TRUE(find(name_with("2/")));
  expect_answers("two-dice");
}

TEST_P(KeptBy8f27d20, ALinkThatCarriesALessonFindsItsAnswers) {
  open_folder("student");
  follow("lesson=pi");
  paste(stored("lessons/two-dice-link.txt"));
  expect_answers("two-dice");
}

TEST_P(KeptBy8f27d20, EveryBuiltInLessonHasTheStudentsAnswers) {
  open_folder("student");
  for (const std::string lesson : {"doors", "evidence", "averages", "pi", "randomness"}) {
    SCOPED_TRACE(lesson);
    follow("lesson=" + lesson);
    expect_answers(lesson);
  }
}

TEST_P(KeptBy8f27d20, GamesThatWereHandedInGiveTheSameLine) {
  open_folder("student");
  start({"doors-play", {{"seed", "7"}, {"play", "1,switch,2,stay,3,switch"}}});
  press("Hand in");
  type("Pair 2");
  EXPECT_EQ(value_of("Your line") + '\n', stored("hand-in/student.txt"));
}

}  // namespace
}  // namespace monty::testing
