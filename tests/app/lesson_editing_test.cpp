// A teacher writes lessons in the window, and never sees their TOML.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>
#include <regex>
#include <set>

#include "app/driver.h"
#include "core/files.h"
#include "core/text.h"
#include "lab/catalogue.h"
#include "lesson/boards.h"
#include "lesson/new_steps.h"

namespace monty::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class LessonEditing : public Driven {
 protected:
  /// No test here looks at pixels, which take most of a frame's time.
  LessonEditing() : Driven(16, 16) {}

  /// As the page does it, which works for a control that is scrolled out of sight.
  void act(std::string_view name, ControlEvent::Kind kind = ControlEvent::Kind::press, const std::string& text = "") {
    frame();
    const auto control = find(name);
    ASSERT_TRUE(control) << name;
    app->take(ControlEvent{control->id, kind, text});
    frame();
    frame();
  }
  void write(std::string_view name, const std::string& text) { act(name, ControlEvent::Kind::write, text); }
  void choose(std::string_view name, const std::string& choice) {
    const std::vector<std::string> choices = find(name).value().choices;
    ASSERT_THAT(choices, ::testing::Contains(choice));
    write(name, std::to_string(std::ranges::find(choices, choice) - choices.begin()));
  }
  std::string typed_in(std::string_view name) { return find(name).value().value; }

  void start_new_lesson() {
    start({"home"});
    act("Lessons");
    act("New lesson");
  }
  void add(std::string_view what) {
    act("Add more…");
    act(what);
  }
  void add_scene(const std::string& topic, const std::string& scene) {
    act("Add more…");
    choose("Topic", topic);
    choose("Scene", scene);
    act("Add the scene");
  }
  const LessonShelf& shelf() { return session().lessons.shelf(); }
  const LessonFile& lesson() { return shelf().current().lesson; }
};

/// Those that the reader names when it meets one that it does not know.
std::vector<std::string> keys_of_a_lesson_file() {
  std::vector<std::string> keys;
  for (const char* table : {"", "[[step]]\n", "[[step]]\ntitle = 'S'\nscene = 'pi'\n[step.tally]\n",
                            "[[step]]\ntitle = 'S'\nscene = 'pi'\n[[step.question]]\n"}) {
    const std::string fault =
        refusal([&] { parse_lesson(std::string("format = 1\ntitle = 'T'\n") + table + "x = 1"); });
    std::ranges::copy(split(std::regex_replace(fault.substr(fault.find("; use ") + 6), std::regex(" or "), ","), ','),
                      std::back_inserter(keys));
  }
  return keys;
}

TEST_F(LessonEditing, EveryKeyOfTheFileHasAField) {
  start_new_lesson();
  write("The lesson's title", "Two dice");
  write("Subtitle", "Which sum?");
  write("What each pair needs", "two dice");
  act("Edit A vote");
  write("Title", "Vote");
  write("Minutes", "3");
  write("Note", "Hands first");
  write("Question 1", "Commonest with {DICE}?");
  write("Choice 1", "7");
  write("Choice 2", "14");
  choose("Right", "7");
  choose("Experiment", "Dice");
  write("Name 1", "DICE = 2,4");
  choose("Right in version B", "14");
  act("Done");

  add_scene("Dice", "Simulate");
  write("Title", "Roll");
  write("Dice", "3");
  act("What Next does");
  write("Move 2", "");
  choose("Answers", "Shown from the start");
  act("Rules for pairs, on the worksheet");
  write("Rule 1", "Roll both");
  act("A grid for results, on the worksheet");
  write("Row 1", "Seven");
  write("Row 2", "Other");
  write("Boxes in each row", "12");
  write("Total 1", "Total");
  write("Hint", "One mark");
  write("In row 1", "2");
  write("In row 2", "10");
  write("A new question", "Heads?");
  write("Answer to question 1", "By symmetry.");
  act("Sums and versions");
  write("Python, in place of the experiment", "from random import random\ndef trial():\n    return random() < 0.5\n");
  write("The number that answers question 1", "{chance(True)}");
  act("On the worksheet");
  write("Lines to write on", "5");
  act("With the experiment's tree to fill in");
  write("Heading 1", "Coin");
  act("Done");

  add("Vote again");
  choose("Repeats", "1.  Vote");
  act("Done");
  add("A recap");
  write("Point 1", "Seven wins");
  act("Done");
  act("Omit What we found");

  const std::string wanted = R"toml(format = 1
title = "Two dice"
about = "Which sum?"
needs = "two dice"

[[step]]
title = "Vote"
scene = "vote"
minutes = 3
note = "Hands first"

[[step.question]]
text = "Commonest with {DICE}?"
choices = ["7", "14"]
right = [1, 2]
experiment = "dice"
with = { DICE = [2, 4] }

[[step]]
title = "Roll"
scene = "dice"
settings = { DICE = 3 }
reveal = true
moves = ["run"]
minutes = 2
pairs = ["Roll both"]

[step.tally]
rows = ["Seven", "Other"]
boxes = 12
totals = ["Total"]
hint = "One mark"
expect = ["2", "10"]

[[step.question]]
text = "Heads?"
number = "{chance(True)}"
answer = "By symmetry."
lines = 5
tree = true
headings = ["Coin"]
program = """
from random import random
def trial():
    return random() < 0.5
"""

[[step]]
title = "Vote again"
scene = "vote-again"
repeats = "VOTE"
moves = ["reveal"]
minutes = 2

[[step]]
title = "What we found"
scene = "recap"
minutes = 2
omit = true
points = ["Seven wins"]
)toml";
  const std::string text = lesson_file_text(lesson());
  EXPECT_EQ(std::regex_replace(std::regex_replace(text, std::regex("\n(choice-ids|id) = .*"), ""),
                               std::regex(lesson().steps[0].id), "VOTE"),
            wanted);
  EXPECT_EQ(read_lesson(text), lesson());
  const std::vector<std::string> keys = keys_of_a_lesson_file();
  EXPECT_GT(keys.size(), 35U);
  for (const std::string& key : keys)
    EXPECT_THAT(text, ::testing::ContainsRegex(fmt::format("(^|\n){0} = |{0}]", key)));
}

TEST_F(LessonEditing, NoFieldIsReplacedWhenAnotherIsChanged) {
  const auto fields = [&] {
    std::map<unsigned, Control> all;
    for (const Section& section : app->outline().sections) {
      for (const Control& control : section.controls) {
        if (control.role == Control::Role::field) all[control.id] = control;
      }
    }
    return all;
  };
  const auto change_each = [&] {
    const auto before = fields();
    EXPECT_GT(before.size(), 3U);
    int number = 3;
    for (const auto& [id, field] : before) {
      write(field.name, std::to_string(++number));
      const auto after = fields();
      for (const auto& [other, each] : before) EXPECT_TRUE(after.contains(other)) << field.name << ", " << each.name;
    }
  };
  start_new_lesson();
  change_each();
  act("Edit A vote");
  for (const char* fold :
       {"Sums and versions", "On the worksheet", "What Next does", "Rules for pairs, on the worksheet",
        "A grid for results, on the worksheet", "Points to make, in your notes"})
    act(fold);
  change_each();
}

TEST_F(LessonEditing, TabGoesThroughTheChoicesAndOnToNewOnes) {
  start_new_lesson();
  act("Edit A vote");
  press("Choice 3");
  type("same\tunsure\tnever\n");
  EXPECT_THAT(lesson().steps[0].questions[0].choices, ElementsAre("This", "That", "same", "unsure", "never"));
}

TEST_F(LessonEditing, NextShowsANewQuestionsAnswerOnceItHasOne) {
  const auto next_reveals = [&] { return session().lessons.running().reveals_next(); };
  start_new_lesson();
  add("A number question");
  EXPECT_TRUE(next_reveals());
  act("Done");
  act("Add a question");
  EXPECT_FALSE(next_reveals());
  write("Answer to question 1", "It evens out.");
  EXPECT_TRUE(next_reveals());
  write("Answer to question 1", "");
  EXPECT_FALSE(next_reveals());
  write("The number that answers question 1", "2/7");
  EXPECT_TRUE(next_reveals());
  choose("Answers", "Hidden until you press Reveal");
  write("Answer to question 1", "Two of seven.");
  EXPECT_FALSE(next_reveals());
}

TEST_F(LessonEditing, ANewLessonAndADuplicateStandBesideTheBuiltInOnes) {
  start_new_lesson();
  act("Other lessons");
  act("New lesson");
  act("Other lessons");
  act("Duplicate The three doors · 50 min");
  act("Omit Be the host");
  const LessonFile copy = lesson();

  start({"home"}, true);
  EXPECT_EQ(lesson(), copy);
  std::vector<std::string> titles;
  std::set<std::string> ids;
  for (const NamedLesson& each : shelf().all()) {
    ids.insert(each.lesson.id);
    if (!is_as_built_in(each)) titles.push_back(each.lesson.title);
  }
  EXPECT_THAT(titles, ::testing::UnorderedElementsAre("My lesson", "My lesson (2)", "The three doors (2)"));
  EXPECT_EQ(ids.size(), built_in_lessons().size() + 3);
}

TEST_F(LessonEditing, ASavedLessonIsNamedAfterItsTitleAndOpensAsItself) {
  start_new_lesson();
  write("The lesson's title", "Würfel: 1/6?");
  session().preferences.edit([&](Preferences& preferences) { preferences.export_folder = folder.path(); });
  act("Save as a file");
  const LessonFile saved = lesson();
  const auto path = folder / "würfel-1-6.toml";
  write_file(path, std::regex_replace(read_file(path, megabyte), std::regex("you expect"), "you foresee"));
  drop(path);
  EXPECT_EQ(shelf().all().size(), built_in_lessons().size() + 1);
  EXPECT_EQ(lesson().id, saved.id);
  EXPECT_EQ(lesson().steps[0].questions[0].text, "Which do you foresee?");
  EXPECT_EQ(lesson().steps[0].questions[0].id, saved.steps[0].questions[0].id);
}

TEST_F(LessonEditing, ARefusedFieldKeepsWhatWasTypedWhileOthersAreKept) {
  start_new_lesson();
  act("Edit A vote");
  write("Question 1", "Best of {GAMES}?");
  write("Minutes", "soon");
  write("Note", "Quietly");
  EXPECT_EQ(lesson().steps[0].note, "Quietly");
  EXPECT_EQ(lesson().steps[0].questions[0].text, "Which do you expect?");
  act("Done");
  act("Edit A vote");
  EXPECT_EQ(typed_in("Question 1"), "Best of {GAMES}?");
  EXPECT_THAT(find("Question 1")->help, HasSubstr("'GAMES' has no value"));
  EXPECT_EQ(typed_in("Minutes"), "soon");

  write("Name 1", "GAMES 5");
  EXPECT_EQ(typed_in("Name 1"), "GAMES 5");
  write("Name 1", "GAMES = 1,000, 30,60");
  EXPECT_THAT(lesson().steps[0].questions[0].with.at(0).second, ElementsAre("1,000", "30", "60"));
  EXPECT_EQ(lab().settings().text(board::ask), "Best of 1,000?");
  act("Take it back");
  EXPECT_EQ(typed_in("Minutes"), "2");
  EXPECT_FALSE(find("Take it back"));
}

TEST_F(LessonEditing, ARefusedSettingKeepsWhatWasTyped) {
  start_new_lesson();
  add_scene("Dice", "Simulate");
  write("Dice", "many");
  EXPECT_EQ(typed_in("Dice"), "many");
  write("Dice", "4");
  EXPECT_EQ(lesson().steps[1].settings, (Settings{{parameter_key("DICE"), "4"}}));
}

TEST_F(LessonEditing, LimitsCountLetters) {
  start_new_lesson();
  std::string title;
  for (int letters = 0; letters < 200; ++letters) title += letters % 2 == 0 ? "Ж" : "e\u0301";
  write("The lesson's title", title);
  EXPECT_EQ(lesson().title, title);
  write("The lesson's title", title + "!");
  EXPECT_THAT(notice(), HasSubstr("201 letters"));
  EXPECT_EQ(typed_in("The lesson's title"), title + "!");
  EXPECT_EQ(lesson().title, title);
}

TEST_F(LessonEditing, AnAddedQuestionComesBeforeTheRevealThatIsStillToCome) {
  start_new_lesson();
  add_scene("Dice", "Simulate");
  act("Done");
  act("Add a question");
  act("Done");
  add("A recap");
  std::vector<std::string> scenes;
  std::ranges::transform(lesson().steps, std::back_inserter(scenes), &LessonStep::scene);
  EXPECT_THAT(scenes, ElementsAre("vote", "question", "recap", "dice"));
}

TEST_F(LessonEditing, TwoVotesInTheSameWordsEachHaveTheirOwnHands) {
  start_new_lesson();
  session().stage.apply("votes 4,9");
  for (const char* button : {"Add a vote", "Add more…"}) {
    act(button);
    if (find("A copy of this step")) act("A copy of this step");
    act("Done");
    EXPECT_EQ(lab().recipe().settings.text(board::hands), "") << button;
    session().stage.apply("votes 1,2");
  }
  session().lessons.running().jump(0);
  EXPECT_EQ(lab().recipe().settings.text(board::hands), "4,9");
}

TEST_F(LessonEditing, AnotherWindowsEditsShowOnWakingAndLeaveARefusedFieldAlone) {
  start_new_lesson();
  act("Edit A vote");
  write("Question 1", "{oops");
  Store store(desktop, [](const std::string& complaint) { ADD_FAILURE() << complaint; });
  LessonShelf other(store);
  other.open(shelf().current().name);
  LessonFile theirs = other.current().lesson;
  theirs.steps.insert(theirs.steps.begin(), new_number_question());
  theirs.steps[1].note = "From next door";
  other.edit(theirs);
  app->wake();
  frame();
  EXPECT_EQ(typed_in("Note"), "From next door");
  EXPECT_EQ(typed_in("Question 1"), "{oops");
  EXPECT_EQ(session().lessons.running().step(), 1);
}

TEST_F(LessonEditing, AnySceneMakesAStepWhoseFormCanBeDrawn) {
  start_new_lesson();
  act("Edit A vote");
  act("The scene and its settings");
  const std::string id = lesson().steps[0].id;
  for (const SceneKind& kind : scene_kinds()) {
    LessonStep step = new_step(kind);
    step.id = id;
    EXPECT_TRUE(session().lessons.edit([&](LessonFile& file) {
      file.steps = {new_lesson().steps[0], step};
    })) << kind.name
        << ": " << notice();
    frame();
    EXPECT_TRUE(find("Scene")) << kind.name;
  }
}

}  // namespace
}  // namespace monty::testing
