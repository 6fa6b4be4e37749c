#include "topics/builder/model/wording.h"

#include <algorithm>

#include "core/messages.h"
#include "core/text.h"

namespace monty::builder {
namespace {

/// A question by itself, and after a condition.
struct Question {
  std::string_view alone, given;
};

/// The words that depend on the apparatus.
struct DrawWords {
  std::string_view kinds, draws, first, last;
  Question wait;
};

const DrawWords& draw_words(const Plan& plan) {
  static constexpr std::array<DrawWords, 4> all{
      {{translatable("the number of sides seen"),
        translatable("the number of tosses"),
        translatable("the first toss"),
        translatable("the last toss"),
        {translatable("How many tosses does it take?"),
         translatable("Given that {condition}, how many tosses does it take?")}},
       {translatable("the number of faces seen"),
        translatable("the number of rolls"),
        translatable("the first roll"),
        translatable("the last roll"),
        {translatable("How many rolls does it take?"),
         translatable("Given that {condition}, how many rolls does it take?")}},
       {translatable("the number of colours seen"),
        translatable("the number of spins"),
        translatable("the first spin"),
        translatable("the last spin"),
        {translatable("How many spins does it take?"),
         translatable("Given that {condition}, how many spins does it take?")}},
       {translatable("the number of colours seen"),
        translatable("the number of draws"),
        translatable("the first draw"),
        translatable("the last draw"),
        {translatable("How many draws does it take?"),
         translatable("Given that {condition}, how many draws does it take?")}}}};
  return all[static_cast<std::size_t>(plan.apparatus)];
}

struct Comparison {
  std::string_view statement;
  Question question;
};

const Comparison& comparison(const Plan& plan, const Clause& clause) {
  // In the order of `Relation`, and then that with a face.
  static constexpr std::array<Comparison, 4> all{
      {{translatable("{quantity} is exactly {number}"),
        {translatable("Is {quantity} exactly {number}?"),
         translatable("Given that {condition}, is {quantity} exactly {number}?")}},
       {translatable("{quantity} is at least {number}"),
        {translatable("Is {quantity} at least {number}?"),
         translatable("Given that {condition}, is {quantity} at least {number}?")}},
       {translatable("{quantity} is at most {number}"),
        {translatable("Is {quantity} at most {number}?"),
         translatable("Given that {condition}, is {quantity} at most {number}?")}},
       // Translators: {quantity} is such as "the first toss" or "the last draw", and {face} "heads" or "red".
       {translatable("{quantity} is {face}"),
        {translatable("Is {quantity} {face}?"), translatable("Given that {condition}, is {quantity} {face}?")}}}};
  return plan.is_in_words(clause) ? all.back() : all[static_cast<std::size_t>(*clause.relation)];
}

std::string compared_with(const Plan& plan, const Clause& clause) {
  return plan.is_in_words(clause) ? face_name(clause.face) : std::to_string(clause.number);
}

}  // namespace

std::string face_name(const std::string& face) {
  if (face == "heads") return trc("one toss", "heads");
  return face == "tails" ? trc("one toss", "tails") : translated(face);
}

std::string plural_name(const std::string& face) {
  if (face == "heads") return trc("several tosses", "heads");
  if (face == "tails") return trc("several tosses", "tails");
  constexpr std::array of_colours{translatable("reds"),    translatable("blues"),   translatable("greens"),
                                  translatable("yellows"), translatable("purples"), translatable("whites")};
  if (!is_digits(face)) return translated(of_colours.at(std::ranges::find(colours, face) - colours.begin()));
  constexpr std::array of_numbers{translatable("ones"),  translatable("twos"),  translatable("threes"),
                                  translatable("fours"), translatable("fives"), translatable("sixes")};
  const std::size_t number = std::stoul(face);
  // Translators: Several rolls of one face of a die, as in "the number of 12s".
  return number <= of_numbers.size() ? translated(of_numbers.at(number - 1)) : tr("{number}s", number);
}

std::string subject_text(const Plan& plan, const Clause& clause) {
  switch (clause.quantity) {
    // Translators: {faces} is such as "heads", "sixes" or "reds".
    case Quantity::count: return tr("the number of {faces}", plural_name(clause.face));
    case Quantity::total: return tr("the total");
    case Quantity::highest: return tr("the highest roll");
    case Quantity::lowest: return tr("the lowest roll");
    case Quantity::kinds: return translated(draw_words(plan).kinds);
    case Quantity::repeats: return tr("the number of repeats");
    case Quantity::streak: return tr("the longest streak");
    case Quantity::draws: return translated(draw_words(plan).draws);
    case Quantity::first: return translated(draw_words(plan).first);
    default: return translated(draw_words(plan).last);
  }
}

std::string statement_text(const Plan& plan, const Clause& clause) {
  return translated(comparison(plan, clause).statement, subject_text(plan, clause), compared_with(plan, clause));
}

std::string question_text(const Plan& plan) {
  const auto ask = [&](Question question, const auto&... values) {
    return plan.given ? translated(question.given, statement_text(plan, *plan.given), values...)
                      : translated(question.alone, values...);
  };
  const Clause& asked = plan.measure;
  if (asked.relation)
    return ask(comparison(plan, asked).question, subject_text(plan, asked), compared_with(plan, asked));
  if (asked.quantity == Quantity::draws) return ask(draw_words(plan).wait);
  if (asked.quantity == Quantity::count) {
    return ask(
        {translatable("How many {faces} come up?"), translatable("Given that {condition}, how many {faces} come up?")},
        plural_name(asked.face));
  }
  return ask({translatable("What is {quantity}?"), translatable("Given that {condition}, what is {quantity}?")},
             subject_text(plan, asked));
}

std::string apparatus_text(const Plan& plan) {
  if (plan.apparatus == Apparatus::coin) return tr("heads with chance {chance}", plan.heads.text());
  if (plan.apparatus == Apparatus::die) return trn("{count} side", "{count} sides", plan.sides);
  std::vector<std::string> parts;
  if (plan.apparatus == Apparatus::spinner) {
    for (const int size : plan.sectors) parts.push_back(std::to_string(size));
    return tr("sectors {ratio}", join(parts, ":"));
  }
  // Translators: These count the balls in an urn.
  constexpr std::array balls{
      translatable_plural("{count} red", "{count} red"), translatable_plural("{count} blue", "{count} blue"),
      translatable_plural("{count} green", "{count} green"), translatable_plural("{count} yellow", "{count} yellow")};
  for (int colour = 0; colour < urn_colours; ++colour) {
    if (plan.balls[colour] > 0) parts.push_back(translated(balls[colour], plan.balls[colour]));
  }
  return and_list(parts);
}

}  // namespace monty::builder
