#include "lab/home.h"

#include <gmock/gmock.h>

#include <set>

#include "activities/topic.h"
#include "lab/lab.h"
#include "scenes/notebook.h"

namespace monty {
namespace {

std::vector<HitRegion> cards_at(FigureSize size) {
  const Lab lab({std::string(home_name)}, false);
  return drawn(lab.scene(), lab.view(), size).hit_regions();
}

TEST(Home, EveryTopicHasOneCardWhichLeadsToItsFirstScene) {
  std::set<std::string_view> ids;
  for (const Topic& topic : topics()) ids.insert(topic.id);
  ASSERT_EQ(ids.size(), topics().size());
  for (const FigureSize size : {FigureSize{360, 535}, {1366, 680}}) {
    std::multiset<std::string_view> reached;
    for (const HitRegion& card : cards_at(size)) {
      Lab lab({std::string(home_name)}, false);
      lab.apply(card.move);
      EXPECT_EQ(topic_label(lab.kind()), card.name);
      EXPECT_EQ(&lab.kind(), scenes_of(lab.kind().topic).front());
      reached.insert(lab.kind().topic->id);
    }
    EXPECT_THAT(reached, ::testing::ElementsAreArray(ids));
  }
}

TEST(Home, TheDoorsComeFirstAndMontyStillOpensOnTheGame) {
  EXPECT_EQ(cards_at({1366, 680}).front().move, "go doors-play");
  EXPECT_EQ(Lab().kind().name, "doors-play");
}

TEST(Home, TheKeysChooseACardAndOpenIt) {
  Lab lab({std::string(home_name)}, false);
  for (const char* key : {"right", "right", "left", "left", "return"}) lab.apply(lab.move_for_key(key).value_or(""));
  EXPECT_EQ(topic_label(lab.kind()), cards_at({1366, 680}).back().name);
}

}  // namespace
}  // namespace monty
