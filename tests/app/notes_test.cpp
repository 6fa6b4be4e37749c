// The presenter's view, and a clicker at the two ends of a lesson.
#include <gmock/gmock.h>

#include <map>

#include "app/driver.h"
#include "core/files.h"

namespace monty::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// The app shows the notes. The window that teaches needs no pixels, so it is only a session on the same folder.
class PresentersView : public Driven {
 protected:
  void open_notes(const std::string& link = following_notes_link) {
    app.reset();
    app.emplace(window.handle(), desktop, Opening{.link = link});
    pass();
    if (session().notes.is_covered()) press("Show the notes");
  }

  void open_teaching() {
    teaching.reset();
    teaching.emplace(Lab(), Opening{}, desktop);
  }

  void teach(const std::string& move) {
    if (!teaching) open_teaching();
    teaching->stage.apply(move);
    pass();
  }

  void pass(double seconds = 0.1) {
    if (teaching) {
      teaching->advance(seconds);
      teaching->recovery.keep();
    }
    if (!app) return;
    frame(seconds);
    frame(0);
  }

  std::string shown() const {
    std::string words;
    for (const Section& section : app->outline().sections) {
      for (const Control& control : section.controls) words += control.name + '\n';
    }
    return words;
  }

  std::map<std::filesystem::path, std::string> kept() const {
    std::map<std::filesystem::path, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(home.path())) {
      if (entry.is_regular_file()) files[entry.path().filename()] = read_file(entry.path(), most_file_bytes);
    }
    return files;
  }

  std::optional<int> taught_step() const { return teaching->lessons.running().step(); }

  std::optional<Session> teaching;
};

TEST_F(PresentersView, ShowsNothingUntilAskedAndThenFollowsTheLesson) {
  teach("lesson start doors");
  app.emplace(window.handle(), desktop, Opening{.link = following_notes_link});
  pass();
  EXPECT_THAT(shown(), Not(HasSubstr("host")));
  key(SDLK_RETURN);
  for (const char* part :
       {"Read the host's rule aloud", "The answer: Switch", "right 1/3 of the time", "Next: Play", "minutes 0 to 4"})
    EXPECT_THAT(shown(), HasSubstr(part));

  teach(lesson_move::next);
  EXPECT_EQ(app->story().headline, "2. Play");
  teaching->lessons.edit([](LessonFile& lesson) { lesson.steps[1].note = "Let them {shout}."; });
  pass();
  EXPECT_THAT(shown(), HasSubstr("Let them {shout}."));
  teach(lesson_move::end);
  EXPECT_THAT(shown(), HasSubstr("Start a lesson"));
  teach("lesson start pi");
  EXPECT_THAT(shown(), HasSubstr("How many dots"));
  teaching.reset();
  pass();
  EXPECT_THAT(shown(), HasSubstr("Start a lesson"));
}

TEST_F(PresentersView, PassesEachPressOnOnceAndWarnsOfAReveal) {
  teach("lesson start doors");
  open_notes();
  for (const SDL_Keycode code : {SDLK_PAGEDOWN, SDLK_PAGEUP, SDLK_PAGEDOWN}) key(code);
  pass();
  pass();
  EXPECT_EQ(taught_step(), 1);
  open_notes();
  press("Step before");
  pass();
  EXPECT_EQ(taught_step(), 0);

  teaching->lessons.running().jump(teaching->lessons.running().plan().steps.size() - 3);
  pass();
  press("Reveal the answer");
  pass();
  EXPECT_TRUE(teaching->lab.view().revealed);

  open_teaching();
  teach("lesson start pi");
  EXPECT_EQ(taught_step(), 0) << "those presses were for another window";
}

TEST_F(PresentersView, SaysWhenItsPressesGoUnanswered) {
  teach("lesson start doors");
  open_notes();
  key(SDLK_PAGEDOWN);
  EXPECT_THAT(shown(), Not(HasSubstr("does not answer")));
  frame(5);
  EXPECT_THAT(shown(), HasSubstr("does not answer"));
  pass();
  EXPECT_THAT(shown(), Not(HasSubstr("does not answer")));
}

TEST_F(PresentersView, KeepsTimeAgainstThePlan) {
  teach("lesson start doors");
  open_notes();
  pass(6 * 60);
  EXPECT_THAT(shown(), HasSubstr("6 of 50 min, 2 behind"));
  teaching->lessons.running().jump(2);
  pass();
  EXPECT_THAT(shown(), HasSubstr("6 of 50 min, 1 ahead"));
  press("Reset the clock");
  EXPECT_THAT(shown(), HasSubstr("7 of 50 min, on time"));
  teach("lesson start doors");
  EXPECT_THAT(shown(), ::testing::StartsWith("0 of 50 min, on time"));
}

TEST_F(PresentersView, WritesOverNothingThatTheTeachingWindowKeeps) {
  teach("lesson start doors");
  teach("votes 5,8,15");
  const auto before = kept();
  open_notes();
  type("12t");
  key(SDLK_d, KMOD_CTRL);
  app->take(std::vector{File{"tallies.csv", "group,switch wins,switch games\nA,13,20\n"}});
  app->paste("group,switch wins,switch games\nB,13,20\n", false);
  app->wake();
  frame();
  session().recovery.end();
  app.reset();
  EXPECT_EQ(kept(), before);
}

TEST_F(PresentersView, NeverShowsAStudentsLesson) {
  open_teaching();
  teaching->open_link("lesson=doors");
  open_notes();
  EXPECT_THAT(shown(), HasSubstr("Start a lesson"));
}

TEST_F(PresentersView, ALinkBringsAnEditedLessonsNotesToAPhone) {
  LessonFile lesson = built_in_lesson("doors");
  EXPECT_EQ(notes_link({"doors", lesson}), "notes=1&lesson=doors");
  lesson.steps[1].omit = true;
  lesson.steps[2].note = "Fetch the cups.";
  const std::string link = notes_link({"doors", lesson});
  viewport = {360, 640, 1, true};
  open_notes("https://example.org/#" + link);
  press("Next step");
  open_notes(session().address());
  EXPECT_EQ(app->story().headline, "2. Play in pairs");
  EXPECT_THAT(shown(), HasSubstr("Fetch the cups."));

  open_notes(link.substr(0, link.size() / 2));
  EXPECT_THAT(shown(), HasSubstr("cut short"));
  key(SDLK_PAGEDOWN);
  session().open_link("scene=dice");
  frame();
  EXPECT_TRUE(find("More"));
}

using Clicker = Driven;

TEST_F(Clicker, NoPressAtTheEndEndsTheLesson) {
  start();
  key(SDLK_PAGEDOWN);
  Lesson& lesson = session().lessons.running();
  const std::size_t last = lesson.plan().steps.size() - 1;
  lesson.jump(last);
  frame();
  const Point next = find("Next step").value_or(find("This is the last step").value_or(Control{})).area.centre();
  for (int presses = 0; presses < 4; ++presses) {
    click(next);
    frame();
    key(SDLK_PAGEDOWN);
  }
  EXPECT_TRUE(find("This is the last step"));
  EXPECT_EQ(lesson.step(), last);
}

TEST_F(Clicker, PageUpStartsNoLesson) {
  for (const char* scene : {"home", "doors-play", "dice", "question"}) {
    start({scene});
    key(SDLK_PAGEUP);
    EXPECT_FALSE(session().lessons.running().step()) << scene;
  }
}

}  // namespace
}  // namespace monty::testing
