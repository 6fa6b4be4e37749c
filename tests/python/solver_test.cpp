#include "python/fuzz_entries.h"
#include "python/support.h"

namespace monty::python {
namespace {

using Status = Solution::Status;
using ::testing::HasSubstr;

constexpr std::uint64_t little_patience = 100 * millisecond_of_work;

TEST(Solver, ALoopThatReturnsToAStateIsExact) {
  const Solution biased = solved("n = 2\nwhile 0 < n < 5:\n  n += 1 if random() < 0.4 else -1\nreturn n");
  EXPECT_EQ(answer(biased), "0 171/211, 5 40/211");
  EXPECT_EQ(biased.unresolved, 0);
  EXPECT_EQ(
      answer(solved("x = y = 1\nwhile 0 < x < 4 and 0 < y < 4:\n  a, b = choice([(0, 1), (0, -1), (1, 0), (-1, 0)])\n"
                    "  x += a\n  y += b\nreturn x == 4")),
      "False 13/14, True 1/14");
}

TEST(Solver, ALongRuinKeepsItsFractionsSmall) {
  const Solution roulette = solved("n = 300\nwhile 0 < n < 310:\n  n += 1 if random() < 18 / 38 else -1\nreturn n");
  ASSERT_EQ(roulette.status, Status::solved);
  EXPECT_NEAR(roulette.outcomes[1].chance.value(), 0.3486784401, 1e-10);
}

TEST(Solver, HalfShuffledListsMerge) {
  EXPECT_EQ(answer(solved("doors = ['car'] + ['goat'] * 29\nshuffle(doors)\nreturn doors[0]")),
            "'car' 1/30, 'goat' 29/30");
}

TEST(Solver, ASampleTreatsLikeItemsAsOne) {
  const Solution bridge = solved("return sample(['ace'] * 4 + ['other'] * 48, 13).count('ace')");
  EXPECT_EQ(answer(bridge), "0 6327/20825, 1 9139/20825, 2 4446/20825, 3 858/20825, 4 11/4165");
  EXPECT_EQ(answer(solved("return ''.join(sample('mississippi', 4)) == 'miss'")), "False 164/165, True 1/165");
  EXPECT_EQ(answer(solved("return sum(sample([1, 0], 20, counts=[1, 99]))")), "0 4/5, 1 1/5");
  // These are equal, but a program can tell them apart.
  EXPECT_EQ(answer(solved("return str(sample([1, 1.0, True] * 4, 3)[2])")), "'1' 1/3, '1.0' 1/3, 'True' 1/3");
  EXPECT_EQ(answer(solved("a = []\nsample([a, []] * 6, 3)[0].append(1)\nreturn len(a)")), "0 1/2, 1 1/2");
  const Solution failing = solved("hand = sample([1] * 50 + [0], 3)\nreturn 1 // hand[2]");
  EXPECT_EQ(failing.problem_chance, Fraction(1, 51));
  EXPECT_EQ(failing.example->draws_text(), "hand = [1, 1, 0]");
  EXPECT_THAT(answer(solved("return sample(list(range(52)), 5)[0]")), HasSubstr("without their suits"));
}

TEST(Solver, ACaretForAPowerIsAMistakeEvenOnAContinuousDraw) {
  const Solution solution = solved("return random() ^ 2 < 0.5");
  EXPECT_EQ(solution.status, Status::failed);
  EXPECT_THAT(answer(solution), HasSubstr("For a power, write **"));
}

TEST(Solver, EndlessStatesAreCutOff) {
  const Solution tosses = solved("n = 1\nwhile random() < 0.5: n += 1\nreturn n");
  EXPECT_EQ(tosses.outcomes.size(), 40U);
  EXPECT_EQ(tosses.outcomes[2].chance, Fraction(1, 8));
  EXPECT_EQ(tosses.unresolved, Fraction(1, std::int64_t{1} << 40));
  EXPECT_NEAR(tosses.mean->value(), 2, 1e-10);

  const Solution petersburg = solved("prize = 2\nwhile random() < 0.5: prize *= 2\nreturn prize");
  EXPECT_EQ(petersburg.status, Status::solved);
  EXPECT_FALSE(petersburg.mean);
}

TEST(Solver, AMeanIsGivenOnlyIfTheTailCannotChangeIt) {
  EXPECT_FALSE(solve(Experiment(data_file("faults/long_tail.py"))).mean);
  const std::string wait = "n = 1\nwhile random() < 0.5: n += 1\n";
  EXPECT_FALSE(solved(wait + "return 1e300 if n > 900 else n").mean);
  EXPECT_FALSE(solved(wait + "return 10 ** 18 if n > 60 else n % 2 == 0").mean);
  EXPECT_NEAR(solved(wait + "return n * n / 2").mean.value_or(0).value(), 3, 1e-8);
}

TEST(Solver, ACounterThatNothingReadsIsForgotten) {
  const Solution walk = solve(Experiment(data_file("faults/unused_counter.py")));
  EXPECT_EQ(answer(walk), "False 2/3, True 1/3");
  EXPECT_EQ(walk.unresolved, 0);
  for (const auto& [start, step, end] :
       {std::array<std::string, 3>{"n = 0", "n = n + 1", "print(f'{n:3d}', 'a' + str(n))"},
        {"n = 0.0", "n -= place / 2", "print('%.1f' % n)"},
        {"n = []", "n.append(place)", "print('{}'.format(len(n)))"},
        {"n = ''", "n += 'x'", "pass"},
        {"global n; n = 0", "n += 1", "pass"}}) {
    const std::string body = join(
        {start, "place = 1\nwhile 0 < place < 3:\n  place += choice([-1, 1])", "  " + step, end, "return place == 3"},
        "\n");
    EXPECT_EQ(answer(solved(body)), "False 2/3, True 1/3") << step;
  }
  // These are read after all.
  EXPECT_EQ(answer(solved("a = []\nn = a\nfor _ in 'ab': n.append(randint(0, 1))\nreturn sum(a)")),
            "0 1/4, 1 1/2, 2 1/4");
  EXPECT_EQ(solved("n = 0\nn += randint(0, 1)\nrandint(1, 2)\nprint(1 / n)").problem_chance, Fraction(1, 2));
}

TEST(Solver, SaysWhyAndWhereItCannot) {
  for (const char* use :
       {"return x", "return x * x < 0.5", "return x == 0.5", "return 1 if x else 0", "return x < random()",
        "return str(x)", "return max(x, 0.5) > 0", "return x in {1}", "return [x] == [1]"}) {
    const Solution solution = solved(std::string("x = random()\n") + use);
    EXPECT_EQ(solution.status, Status::continuous) << use;
    EXPECT_LE(solution.problem->line, 5);
  }
  EXPECT_EQ(solved("n = 1\nreturn gauss(0, 1) > 0").problem->line, 5);
  EXPECT_EQ(solved("return sample(range(52), 13)[0]").status, Status::too_large);
  const Solution birthdays = solve(
      Experiment(with_body("days = [randint(1, 365) for _ in range(23)]\nreturn len(set(days))")), little_patience);
  EXPECT_EQ(birthdays.status, Status::too_large);
  EXPECT_EQ(birthdays.problem->line, 4);
}

TEST(Solver, AnErrorHasItsChanceAndATrialThatMeetsIt) {
  const Solution solution = solved(
      "doors = [1, 2, 3]\nshuffle(doors)\ncar = doors.pop()\npick = randint(1, 3)\ndoors.remove(pick)\nreturn 1");
  EXPECT_EQ(solution.status, Status::failed);
  EXPECT_EQ(solution.problem->line, 8);
  EXPECT_EQ(solution.problem_chance, Fraction(1, 3));
  EXPECT_EQ(solution.example->draws[0].value.items[2], solution.example->draws[1].value);
}

TEST(Solver, ATrialThatCanNeverEnd) {
  const Solution stuck = solved("goal = randint(6, 7)\nwhile randint(1, 6) != goal: pass\nreturn 1");
  EXPECT_EQ(stuck.status, Status::endless);
  EXPECT_EQ(stuck.problem_chance, Fraction(1, 2));
  EXPECT_EQ(stuck.problem->line, 5);
  EXPECT_EQ(stuck.example->draws_text(), "goal = 7");
  const Solution counting =
      solve(Experiment(with_body("n = 0\nwhile randint(1, 6) != 7: n += 1\nreturn n")), little_patience);
  EXPECT_EQ(counting.status, Status::failed);
  EXPECT_THAT(counting.problem->message, HasSubstr("10,000,000 steps"));
}

TEST(Solver, NoTrialCounts) {
  const Solution solution = solved("randint(1, 2)");
  EXPECT_EQ(solution.counted, 0);
  EXPECT_TRUE(solution.outcomes.empty() && !solution.mean && !solution.problem);
}

TEST(Solver, SlicesChangeNothing) {
  for (const char* function : {"reaches_goal", "bets"}) {
    const Experiment ruin(data_file("known/ruin.py"), {function});
    Solver solver(ruin);
    int slices = 1;
    while (!solver.advance(20)) ++slices;
    EXPECT_GT(slices, 20);
    EXPECT_EQ(answer(solver.solution()), answer(solve(ruin)));
  }
}

std::string sketch(const Branch& branch) {
  if (branch.end == Branch::End::outcome) return branch.outcome.repr();
  if (branch.end != Branch::End::draws)
    return branch.end == Branch::End::again ? "again" : branch.end == Branch::End::error ? "error" : "...";
  std::vector<std::string> pieces;
  for (const Branch& next : branch.branches) {
    const std::string more = next.values.size() > 1 ? "+" + std::to_string(next.values.size() - 1) : "";
    pieces.push_back(next.values[0].repr() + more + ' ' + next.chance.text() + ' ' + sketch(next));
  }
  return branch.name + '(' + join(pieces, "; ") + ')';
}

TEST(Tree, HasFractionsAndFoldsWhatIsLarge) {
  const Branch test = tree(Experiment(data_file("known/medical_test.py")));
  EXPECT_EQ(sketch(test),
            "ill(True 1/100 positive(True 9/10 True; False 1/10 None); False 99/100 positive(True 9/100 False; False "
            "91/100 None))");
  EXPECT_EQ(test.branches[0].branches[0].reach, Fraction(9, 1000));
  const auto of = [](const char* body, std::size_t leaves) {
    return sketch(tree(Experiment(with_body(body)), leaves, 3));
  };
  EXPECT_EQ(of("while choice('aab') == 'a': pass\nreturn 1", 9), "('a' 2/3 again; 'b' 1/3 1)");
  EXPECT_EQ(of("return randint(1, 100) > 10", 9), "(1+9 1/10 False; 11+89 9/10 True)");
  EXPECT_EQ(of("return 6 // randrange(9)", 9), "(0 1/9 error; 1 1/9 6; 2+6 7/9 ...)");
  EXPECT_EQ(of("return randint(1, 2) + randint(1, 2)", 3), "(1 1/2 ...; 2 1/2 ...)");
  EXPECT_EQ(of("r = random()\nreturn r < 0.25", 9), "(True 1/4 True; False 3/4 False)");
  EXPECT_EQ(of("return gauss(0, 1)", 9), "...");
}

TEST(Fuzzing, MangledProgramsAreRunOrRefused) {
  Stream stream(Seed{3}, Purpose::decoration);
  std::vector<std::filesystem::path> paths(std::filesystem::directory_iterator(data_folder() / "beginners"), {});
  std::ranges::sort(paths);
  for (const auto& path : paths) {
    const std::string source = read_file(path, megabyte);
    for (int round = 0; round < 20; ++round) {
      const auto somewhere = [&] { return stream.below(static_cast<std::uint32_t>(source.size())); };
      const std::string piece = source.substr(somewhere(), static_cast<std::size_t>(round % 5));
      const std::string mangled = std::string(source).replace(somewhere(), static_cast<std::size_t>(round % 3), piece);
      EXPECT_NO_THROW(fuzz_parser(mangled)) << mangled;
      EXPECT_NO_THROW(fuzz_machine(mangled)) << mangled;
    }
  }
}

}  // namespace
}  // namespace monty::python
