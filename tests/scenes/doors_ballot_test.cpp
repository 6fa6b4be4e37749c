#include <gmock/gmock.h>

#include "topics/doors/view/ballot.h"

namespace monty {
namespace {

// With Door 1 picked and Door 3 opened, staying wins 0.2 against 0.1. Over all offers, switching wins 0.6 against 0.4.
TEST(DoorsBallot, TheOfferThatIsShownDecidesTheVoteAndNoOtherSceneContradictsIt) {
  const Settings unequal{{"priors", "2/5,1/10,1/2"}, {"pick", "1"}};
  EXPECT_EQ(doors_ballot().answers.at(doors_ballot().right(unequal).value()).key, "stay");
  EXPECT_EQ(right_vote_for_all_offers(unequal), std::nullopt);
  EXPECT_EQ(doors_ballot().answers.at(right_vote_for_all_offers({}).value()).key, "switch");
}

}  // namespace
}  // namespace monty
