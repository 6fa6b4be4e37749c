// The exercises and the terminal games, byte for byte.
#include "homework/transcripts.h"

#include "cli/shell.h"
#include "core/text.h"
#include "topics/doors/model/simulation.h"

namespace monty::testing {
namespace {

using Exercise = Shell;
using PlayDoors = Shell;
using PlayRps = Shell;

const std::string pick = "Pick a Door, any Door! Type 1, 2, or 3, then press Enter: ";
const std::string yes_or_no = " Type Y for Yes or N for No, then press Enter: ";
const std::string offer =
    "You selected Door 1. Monty Hall opens Door 3 and reveals a goat. Do you want to switch to Door 2?" + yes_or_no;
const std::string car = "Congratulations! You won a car!\n";
const std::string goat = "Congratulations! You won a goat!\n";
const std::string again = "Would you like to play again?" + yes_or_no;
const std::string invalid = "Invalid input; please try again. ";
const std::string car_behind_2 = "play doors --seed 1 --priors 0,1,0";
const std::string throw_prompt = "Enter your play(r, p, or s): ";

TEST_F(Exercise, DigitsRepeatFromTheSeedThatStderrShows) {
  const Ending first = run("exercise digits");
  EXPECT_THAT(first.out, MatchesRegex("[123]{50}\n"));
  const Ending second = run("exercise digits --seed " + split(first.err, ' ').at(2));
  EXPECT_EQ(second.out, first.out);
  EXPECT_EQ(second.err, "");
  EXPECT_NE(output("exercise digits --seed -3"), output("--seed 'Zoë K' exercise digits"));
}

TEST_F(Exercise, GamesAreTheSamePlayedSinglyOrCountedFast) {
  for (const std::uint64_t total : {1, 10'000, 10'001, 3'000'000}) {
    const auto wins = [&](int set, doors::Strategy strategy) {
      const Job job = doors::counting_job({}, Seed{7}.independent(set), false);
      return doors::rates({total, job.count(0, total)}, strategy).overall.wins;
    };
    EXPECT_EQ(output("exercise games --seed 7", std::to_string(total)),
              "Number of games to play: " + transcripts::games_report(total, wins(0, doors::Strategy::switch_door),
                                                                      wins(1, doors::Strategy::stay)));
  }
}

TEST_F(Exercise, GamesHaveTheHandoutsWording) {
  EXPECT_THAT(output("exercise games --seed 1", " +100000 \r\n"),
              MatchesRegex("Number of games to play: Out of 100000 games:\n"
                           "Always switching wins:  0\\.66[0-9]{3}00 \\(66[0-9]{3} games\\)\n"
                           "Never switching wins:  0\\.33[0-9]{3}00 \\(33[0-9]{3} games\\)\n"));
}

TEST_F(Exercise, OnlyAPositiveIntegerWillDo) {
  for (const char* input : {"hello\n", "0\n", "-3\n", "2.5\n", "12abc\n", "1e3\n", "\n", ""}) {
    const Ending games = run("exercise games", input);
    EXPECT_EQ(games.out + games.err, "Number of games to play: Please enter a positive integer\n");
    const Ending change = run("exercise change", input);
    EXPECT_EQ(change.out + change.err, "Amount of change: bad input; must be a positive integer\n");
    EXPECT_THAT((std::array{games.status, change.status}), ElementsAre(2, 2));
  }
  const Ending huge = run("exercise games", "1000000000000001\n");
  EXPECT_EQ(huge.status, 2);
  EXPECT_THAT(huge.out, HasSubstr("1000000000000000"));
}

TEST_F(Exercise, ChangeIsToldInTheFewestCoins) {
  for (const std::string line : {"92 cents is 3 quarters, 1 dime, 1 nickel, and 2 pennies\n",
                                 "15 cents is 1 dime and 1 nickel\n", "1 cent is 1 penny\n"}) {
    EXPECT_EQ(output("exercise change", line.substr(0, line.find(' '))), "Amount of change: " + line);
  }
}

TEST_F(Exercise, TheCirclesEdgeIsOutside) {
  for (const std::string inside : {"1 1 0 0 2", "-7 -7 -10 -10 5", "-.5 0 0 0 .6", "-- -1 0 0 0 2"}) {
    EXPECT_EQ(output("exercise circle " + inside), "True\n");
  }
  for (const std::string outside :
       {"0 2 0 0 2", "2 2 0 0 2", "-5 -10 -10 -10 5", "-6 -6 -10 -10 5", "0.3 0.4 0 0 0.5"}) {
    EXPECT_EQ(output("exercise circle " + outside), "False\n");
  }
  expect_refusal("exercise circle 0 0 0 0 -1", "radius");
  expect_refusal("exercise circle 0 nan 0 0 1", "POINT_Y 'nan'");
  expect_refusal("exercise circle 0 0 0 0", "RADIUS is missing");
}

TEST_F(PlayDoors, FollowsTheScript) {
  EXPECT_EQ(output(car_behind_2, "1\ny\nY\r\n1\nN\nn"), pick + offer + car + again + pick + offer + goat + again);
}

TEST_F(PlayDoors, TakesOnlySingleCharacters) {
  EXPECT_EQ(output(car_behind_2, "11\n1.0\n\n 1\n4\n1\nyes\ny\n1\nn\n"),
            pick + invalid + invalid + invalid + invalid + invalid + offer + invalid + car + again + invalid);
}

TEST_F(PlayDoors, TakesAnEndlessLineAsOneMistake) {
  EXPECT_EQ(output(car_behind_2, std::string(3'000'000, '1') + "\n1\n"), pick + invalid + offer);
}

TEST_F(PlayDoors, EndsAtOnceWithItsInput) {
  EXPECT_EQ(output(car_behind_2, ""), pick);
  EXPECT_EQ(output(car_behind_2, "1"), pick + offer);
  EXPECT_EQ(output(car_behind_2, "1\nn\n"), pick + offer + goat + again);
}

TEST_F(PlayDoors, PlaysByOtherRules) {
  EXPECT_EQ(output(car_behind_2 + " --pick 1", "y\n"), offer + car + again);
  EXPECT_EQ(output(car_behind_2 + " --host devil", "1\n"),
            pick + "You selected Door 1. Monty Hall opens nothing and makes no offer.\n" + goat + again);
  EXPECT_THAT(output("play doors --seed 1 --doors 100", "101\n042\n42\n"),
              AllOf(HasSubstr("Type a number from 1 to 100, then press Enter: " + invalid + invalid),
                    HasSubstr("Door 42. Monty Hall opens 98 doors")));
  EXPECT_THAT(output("play doors --seed 1 --doors 1000 --host ignorant", "1\n"),
              EndsWith("reveals the car.\nThis game is void, and nobody wins.\n" + again));
}

TEST_F(PlayDoors, ClearsATerminalAfterEachValidInput) {
  const std::string clear = "\r\n\x1b[H\x1b[2J";
  Process game(monty(car_behind_2, true));
  for (const auto& [prompt, answer] : {std::pair{pick, "7\n"}, {invalid, "1\n"}, {offer, "y\n"}, {again, "\x04"}}) {
    game.await(prompt);
    game.type(answer);
  }
  const Ending ending = game.wait();
  EXPECT_EQ(ending.status, 0);
  EXPECT_EQ(ending.out, pick + "7\r\n" + invalid + "1" + clear + offer + "y" + clear +
                            "Congratulations! You won a car!\r\n" + again + "\r\n");
}

TEST_F(PlayDoors, StandsInForTheWindowWithNoDisplay) {
  const Ending ending = run("", "");
  EXPECT_EQ(ending.status, 0);
  EXPECT_EQ(ending.out, pick);
  EXPECT_THAT(ending.err, AllOf(HasSubstr("no display"), HasSubstr("render")));
}

TEST_F(PlayDoors, StopsOnCtrlC) {
  Process game(monty(car_behind_2));
  game.await(pick);
  game.interrupt();
  EXPECT_EQ(game.wait().status, 130);
}

TEST_F(PlayRps, TellsWhoWonAndWhy) {
  const std::string start = throw_prompt + "Computer play is r.\n";
  EXPECT_EQ(output("play rps --opponent rock", " P \n"), start + "Paper covers rock, you win!\n");
  EXPECT_EQ(output("play rps --opponent rock", "s"), start + "Rock crushes scissors, sorry, you lose.\n");
  EXPECT_EQ(output("play rps --opponent rock", "r\r\n"), start + "A tie, nobody wins or loses.\n");
  EXPECT_EQ(output("play rps --opponent rock --moves 5", "k\n"),
            "Enter your play(r, p, s, l, or k): Computer play is r.\nSpock vaporizes rock, you win!\n");
  EXPECT_EQ(output("play rps", ""), throw_prompt);
}

TEST_F(PlayRps, TheFamiliarNamesKeepTheirRules) {
  EXPECT_THAT(output("play rps --opponent rock --moves Rock,Paper,Scissors", "p"),
              HasSubstr("Paper covers rock, you win!"));
  EXPECT_THAT(run("play rps --moves rock,paper,well").err, HasSubstr("in the order 'rock,well,paper'"));
  for (const std::string moves : {"3", "5", "rock,paper,scissors", "rock,scissors,paper", "fire,grass,water"}) {
    EXPECT_THAT(run("play rps --moves " + moves).err, Not(HasSubstr("warning")));
  }
}

TEST_F(PlayRps, AsksAgainOnlyInALongerMatch) {
  const std::string sorry = throw_prompt + "Sorry, I don't understand the move 't'.\n";
  const Ending single = run("play rps", "t\nr\n");
  EXPECT_EQ(single.status, 2);
  EXPECT_EQ(single.out, sorry);
  const std::string tie = throw_prompt + "Computer play is r.\nA tie, nobody wins or loses.\n";
  EXPECT_EQ(output("play rps --opponent rock --rounds 2", "t\nr\nr\nr\n"), sorry + tie + tie);
}

TEST_F(PlayRps, CanBePlayedThroughPipes) {
  Process match(monty("play rps --opponent learner --rounds 30 --seed 1"));
  for (int round = 0; round < 30; ++round) {
    match.await(throw_prompt);
    match.type("r\n");
  }
  const Ending ending = match.wait();
  EXPECT_EQ(ending.status, 0);
  EXPECT_THAT(ending.out,
              MatchesRegex(".*Computer play is p.\nPaper covers rock, sorry, you lose.\n[^\n]*rock[^\n]*\n"));
}

}  // namespace
}  // namespace monty::testing
