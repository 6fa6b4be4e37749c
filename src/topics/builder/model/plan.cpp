#include "topics/builder/model/plan.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/messages.h"
#include "core/text.h"

namespace monty::builder {
namespace {

using Kind = Setting::Kind;

constexpr std::array<std::string_view, 10> quantity_keys{"count",   "total",  "highest", "lowest", "kinds",
                                                         "repeats", "streak", "draws",   "first",  "last"};
constexpr std::array<std::string_view, 3> relation_keys{"=", ">=", "<="};
constexpr std::uint64_t largest_number = 2000;

constexpr std::array<Choice, 4> apparatus_choices{{{"coins", translatable("Coins")},
                                                   {"dice", translatable("Dice")},
                                                   {"spinner", translatable("A spinner")},
                                                   {"urn", translatable("An urn")}}};
constexpr std::array<Choice, 2> yes_or_no{{{"no", translatable("No")}, {"yes", translatable("Yes")}}};

constexpr Setting with{"with", translatable("With"), Kind::choice, "urn", translatable("What is drawn from"), 0,
                       0,      apparatus_choices};
constexpr Setting heads{"heads", translatable("Heads"), Kind::chance, "1/2",
                        translatable("The coin's chance of heads, from 0.01 to 0.99")};
constexpr Setting sides{"sides",   translatable("Sides"), Kind::count, "6", translatable("The sides of the die"), 2,
                        most_sides};
constexpr Setting sectors{"sectors", translatable("Sectors"), Kind::text, "3,2,1",
                          translatable("The sizes of the spinner's two to six sectors")};
constexpr Setting balls{"balls", translatable("Balls"), Kind::text, "4,3,2",
                        translatable("How many red, blue, green and yellow balls the urn has")};
constexpr Setting put_back{
    "put-back", translatable("Put back"), Kind::choice, "no", translatable("Whether each ball goes back"), 0, 0,
    yes_or_no};
constexpr Setting draws{"draws",
                        translatable("Draws"),
                        Kind::count,
                        "3",
                        translatable("How many tosses, rolls, spins or balls a trial has"),
                        1,
                        100};
// Translators: The examples in these three are typed, and stay in English.
constexpr Setting until{"until", translatable("Until"), Kind::text, "",
                        translatable("What ends a trial instead, such as 'count heads >= 2'")};
constexpr Setting measure{"measure", translatable("Measure"), Kind::text, "",
                          translatable("What a trial gives, such as total or 'last = red'")};
constexpr Setting given{"given", translatable("Given"), Kind::text, "",
                        translatable("Which trials count, such as 'first = red'")};

std::vector<int> read_amounts(const Settings& settings, const Setting& setting, std::size_t fewest, std::size_t most,
                              std::uint64_t least, std::uint64_t largest) {
  const std::vector<std::string> pieces = split(settings.text(setting), ',');
  std::vector<int> amounts;
  for (const std::string& piece : pieces) {
    const auto amount = parse_count(piece);
    if (amount && *amount >= least && *amount <= largest) amounts.push_back(static_cast<int>(*amount));
  }
  if (amounts.size() < pieces.size() || amounts.size() < fewest || amounts.size() > most) {
    settings.refuse(setting, tr("use {fewest} to {most} whole numbers from {least} to {largest}, with commas between",
                                fewest, most, least, largest));
  }
  return amounts;
}

std::string amounts_text(std::vector<int> amounts) {
  while (amounts.size() > 1 && amounts.back() == 0) amounts.pop_back();
  std::string text;
  for (const int amount : amounts) text += fmt::format("{}{}", text.empty() ? "" : ",", amount);
  return text;
}

bool is_face(std::string_view name) {
  const bool is_side = is_digits(name) && name.size() <= 2 && name.front() != '0';
  return is_side || name == "heads" || name == "tails" || std::ranges::count(colours, name) > 0;
}

std::optional<Clause> read_clause(const Settings& settings, const Setting& setting) {
  const std::string text = lower(trim(settings.text(setting)));
  if (text.empty()) return {};
  const std::size_t sign = std::min(text.find_first_of("<>="), text.size());
  const std::string_view subject = trim(std::string_view(text).substr(0, sign));
  const std::string_view key = subject.substr(0, subject.find(' '));
  const auto known = std::ranges::find(quantity_keys, key) - quantity_keys.begin();
  if (known == std::ssize(quantity_keys))
    settings.refuse(setting,
                    tr("not known; start with {keywords}", or_list({quantity_keys.begin(), quantity_keys.end()})));

  Clause clause{static_cast<Quantity>(known), std::string(trim(subject.substr(key.size())))};
  if (clause.quantity == Quantity::count ? !is_face(clause.face) : !clause.face.empty())
    // Translators: What is typed, such as "count red" or "first = red", stays in English.
    settings.refuse(setting,
                    tr("count, and only count, is followed by a face, as in count heads, count 6 or count red"));
  if (sign == text.size() && &setting == &measure) return clause;

  const std::size_t end = std::min(text.find_first_not_of("<>=", sign), text.size());
  const auto relation = std::ranges::find(relation_keys, text.substr(sign, end - sign)) - relation_keys.begin();
  if (relation == std::ssize(relation_keys))
    // Translators: What is typed, such as "count red" or "first = red", stays in English.
    settings.refuse(setting, tr("compare it by =, >= or <=, as in count red >= 2"));
  clause.relation = static_cast<Relation>(relation);
  const std::string value(trim(text.substr(end)));
  if (const auto number = parse_count(value); number && *number <= largest_number) {
    clause.number = static_cast<int>(*number);
  } else if (clause.is_of_one_draw() && is_face(value) && clause.relation == Relation::equal) {
    clause.face = value;
  } else {
    // Translators: What is typed, such as "count red" or "first = red", stays in English.
    settings.refuse(setting, tr("compare it with a whole number up to 2,000, or with a face as in first = red"));
  }
  return clause;
}

}  // namespace

bool Clause::accepts(int value) const {
  return relation == Relation::at_least  ? value >= number
         : relation == Relation::at_most ? value <= number
                                         : value == number;
}

std::string Clause::text() const {
  std::string text(quantity_keys[static_cast<std::size_t>(quantity)]);
  if (quantity == Quantity::count) text += " " + face;
  if (!relation) return text;
  return fmt::format("{} {} {}", text, relation_keys[static_cast<std::size_t>(*relation)],
                     is_of_one_draw() && !face.empty() ? face : std::to_string(number));
}

std::vector<Face> Plan::faces() const {
  if (apparatus == Apparatus::coin) return {{"heads", heads.value()}, {"tails", 1 - heads.value()}};
  const std::vector<int> shares = apparatus == Apparatus::die   ? std::vector(sides, 1)
                                  : apparatus == Apparatus::urn ? balls
                                                                : sectors;
  const double whole = std::max(std::accumulate(shares.begin(), shares.end(), 0), 1);
  std::vector<Face> all;
  all.reserve(shares.size());
  for (std::size_t at = 0; at < shares.size(); ++at)
    all.push_back(
        {apparatus == Apparatus::die ? std::to_string(at + 1) : std::string(colours[at]), shares[at] / whole});
  return all;
}

int Plan::ball_count() const { return std::accumulate(balls.begin(), balls.end(), 0); }

Clause Plan::usual_measure() const {
  if (until) return {Quantity::draws};
  return apparatus == Apparatus::die ? Clause{Quantity::total} : Clause{Quantity::count, faces().front().name};
}

std::vector<Clause> Plan::clauses() const {
  std::vector<Clause> all;
  for (const auto& clause : {until, std::optional(measure), given}) {
    if (clause) all.push_back(*clause);
  }
  return all;
}

const SettingList& plan_settings() {
  static const SettingList all{&with, &heads, &sides, &sectors, &balls, &put_back, &draws, &until, &measure, &given};
  return all;
}

Plan read_plan(const Settings& settings) {
  Plan plan{.apparatus = static_cast<Apparatus>(settings.choice(with)),
            .heads = settings.chance(heads),
            .sides = settings.number(sides),
            .sectors = read_amounts(settings, sectors, 2, colours.size(), 1, widest_sector),
            .balls = read_amounts(settings, balls, 1, urn_colours, 0, most_balls),
            .puts_back = settings.choice(put_back) == 1,
            .draws = settings.number(draws),
            .until = read_clause(settings, until),
            .given = read_clause(settings, given)};
  if (plan.heads < Fraction(1, 100) || plan.heads > Fraction(99, 100) || plan.heads.denominator() > 1'000'000)
    settings.refuse(heads, tr("out of range; use 0.01 to 0.99, with at most six decimals"));
  plan.balls.resize(urn_colours);
  plan.measure = read_clause(settings, measure).value_or(plan.usual_measure());
  return plan;
}

void write_plan(const Plan& plan, Settings& settings) {
  const auto write = [&](const Setting& setting, const std::string& text) {
    text == setting.fallback ? settings.erase(setting) : settings.set(setting, text);
  };
  write(with, with.choices.key(static_cast<std::size_t>(plan.apparatus)));
  write(heads, plan.heads.text());
  write(sides, std::to_string(plan.sides));
  write(sectors, amounts_text(plan.sectors));
  write(balls, amounts_text(plan.balls));
  write(put_back, put_back.choices.key(plan.puts_back ? 1 : 0));
  write(draws, std::to_string(plan.draws));
  write(until, plan.until ? plan.until->text() : "");
  write(measure, plan.measure == plan.usual_measure() ? "" : plan.measure.text());
  write(given, plan.given ? plan.given->text() : "");
}

}  // namespace monty::builder
