// A vote that comes with a link or a figure is shown, and never takes the place of the class's.
#include "app/with_classes.h"

namespace monty {
namespace {

class ABroughtVote : public testing::WithClasses {
 protected:
  ABroughtVote() {
    start({"doors-vote"});
    session().stage.apply("votes 5,8,15");
    frame();
  }

  std::string in_sight() {
    frame();
    return lab().view().votes.text();
  }

  void expect_class_vote_kept() {
    frame();
    EXPECT_EQ(shown(session()), "5,8,15");
    start({"doors-vote"});
    EXPECT_EQ(in_sight(), "5,8,15");
  }
};

TEST_F(ABroughtVote, IsShownAndRecountedWhileTheClassKeepsItsOwn) {
  for (const bool is_figure : {true, false}) {
    session().stage.open({"doors-vote", {{"votes", "1,2,3"}}}, is_figure);
    EXPECT_THAT(notice(), ::testing::HasSubstr("The class's own is kept"));
    session().stage.apply("hand 0");
    app->wake();
    EXPECT_EQ(in_sight(), "2,2,3");
    EXPECT_EQ(lab().recipe().settings.text(setting::votes), "2,2,3");
    expect_class_vote_kept();
  }
}

TEST_F(ABroughtVote, LeavesTheClassAloneWhenTheWindowStartsOnIt) {
  start({"doors-vote", {{"votes", "1,2,3"}}});
  EXPECT_EQ(in_sight(), "1,2,3");
  expect_class_vote_kept();
}

TEST_F(ABroughtVote, ThatIsEmptyDoesNotLetOneHandReplaceTheClass) {
  session().stage.open({"doors-vote"}, true);
  session().stage.apply("hand 0");
  EXPECT_EQ(in_sight(), "1,0,0");
  expect_class_vote_kept();
}

TEST_F(ABroughtVote, GivesWayToTheNextClassAndGoesToOneThatHasNotVoted) {
  session().links.open("scene=doors-vote&votes=1,2,3");
  session().class_control.next_class();
  EXPECT_EQ(in_sight(), "");
  session().links.open("scene=doors-vote&votes=1,2,3");
  EXPECT_EQ(shown(session()), "1,2,3");
}

}  // namespace
}  // namespace monty
