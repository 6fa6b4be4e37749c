#include "topics/builder/model/sentence.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "core/text.h"

namespace monty::builder {
namespace {

/// A menu offers this many numbers, round the one in force. Any other can be typed in the panel.
constexpr int numbers_offered = 24;

struct Wording {
  const char *verb, *thing, *draw, *draws, *kinds;
};

const Wording& wording(Apparatus apparatus) {
  static constexpr std::array<Wording, 4> all{{{"Toss", "a coin", "toss", "tosses", "sides"},
                                               {"Roll", "a die", "roll", "rolls", "faces"},
                                               {"Spin", "a spinner", "spin", "spins", "colours"},
                                               {"Draw from", "an urn", "draw", "draws", "colours"}}};
  return all[static_cast<std::size_t>(apparatus)];
}

std::string relation_text(Relation relation) {
  return std::array{"exactly", "at least", "at most"}[static_cast<std::size_t>(relation)];
}

/// "at least 2", "red".
std::string value_text(const Plan& plan, const Clause& clause) {
  return plan.is_in_words(clause) ? clause.face : fmt::format("{} {}", relation_text(*clause.relation), clause.number);
}

std::string times_text(int times) {
  return times == 1 ? "once" : times == 2 ? "twice" : fmt::format("{} times", times);
}

/// The least and the most that the quantity could be.
std::pair<int, int> reach(const Plan& plan, const Clause& clause) {
  const int draws = plan.until ? 100 : plan.draws;
  const auto faces = static_cast<int>(plan.faces().size());
  switch (clause.quantity) {
    case Quantity::count:
    case Quantity::repeats: return {0, draws};
    case Quantity::total: return {plan.until ? 1 : draws, draws * faces};
    case Quantity::kinds: return {1, std::min(draws, faces)};
    case Quantity::streak:
    case Quantity::draws: return {1, draws};
    default: return {1, faces};
  }
}

/// A clause about this quantity that makes a sensible start.
Clause about(const Plan& plan, Quantity quantity, std::optional<Relation> relation) {
  Clause clause{.quantity = quantity, .relation = relation};
  const std::vector<Face> faces = plan.faces();
  if (quantity == Quantity::count || (relation && plan.is_in_words(clause)))
    clause.face = (plan.apparatus == Apparatus::die ? faces.back() : faces.front()).name;
  if (!relation) return clause;
  if (clause.is_of_one_draw()) clause.relation = Relation::equal;
  if (plan.is_in_words(clause)) return clause;
  const auto [least, most] = reach(plan, clause);
  clause.number = quantity == Quantity::total ? (plan.until ? 20 : (least + most) / 2)
                  : quantity == Quantity::count || quantity == Quantity::repeats ? 1
                  : quantity == Quantity::streak || quantity == Quantity::draws  ? std::min(most, 3)
                  : quantity == Quantity::kinds ? std::min(most, plan.apparatus == Apparatus::urn ? 2 : most)
                                                : most;
  return clause;
}

/// With no capital, and without what is given.
std::string plain_question(const Plan& plan) {
  if (!plan.measure.relation && plan.measure.quantity == Quantity::count)
    return fmt::format("how many {} come up?", plural_of(plan.measure.face));
  if (!plan.measure.relation && plan.measure.quantity == Quantity::draws)
    return fmt::format("how many {} does it take?", draws_word(plan));
  const std::string subject = subject_text(plan, plan.measure);
  return plan.measure.relation ? fmt::format("is {} {}?", subject, value_text(plan, plan.measure))
                               : fmt::format("what is {}?", subject);
}

class Writer {
 public:
  explicit Writer(const Plan& plan) : plan_(plan) {}

  std::vector<Phrase> write() {
    write_drawing();
    write_measure();
    phrases_.back().stop = ",";
    choose("given", "Which trials count?", plan_.given ? "given that" : "with no condition");
    offer("with no condition", [](Plan& plan) { plan.given.reset(); });
    offer("given that", [](Plan& plan) {
      if (!plan.given) plan.given = about(plan, Quantity::first, Relation::equal);
    });
    if (plan_.given)
      write_clause(
          "given", *plan_.given, [](Plan& plan) -> Clause& { return *plan.given; }, false);
    phrases_.back().stop = ".";
    return phrases_;
  }

 private:
  using Place = Clause& (*)(Plan&);

  void say(std::string text) { phrases_.push_back({std::move(text)}); }
  void choose(std::string key, std::string prompt, std::string text) {
    phrases_.push_back({std::move(text), std::move(key), std::move(prompt)});
  }
  void offer(std::string label, const std::function<void(Plan&)>& change) {
    Plan plan = plan_;
    change(plan);
    // Nobody chose the usual measure, so it follows the other choices. The draws need no counting if they are fixed.
    const bool was_usual = plan.measure == plan_.measure && plan_.measure == plan_.usual_measure();
    if (was_usual || (plan_.until && !plan.until && plan.measure.quantity == Quantity::draws))
      plan.measure = plan.usual_measure();
    phrases_.back().options.push_back({std::move(label), std::move(plan)});
  }
  static std::pair<int, int> window(int current, int least, int most) {
    const int first = std::max(least, std::min(current - numbers_offered / 2, most - numbers_offered + 1));
    return {first, std::min(most, first + numbers_offered - 1)};
  }

  void write_drawing() {
    say(wording(plan_.apparatus).verb);
    choose("with", "What do you draw from?", wording(plan_.apparatus).thing);
    for (const Apparatus apparatus : {Apparatus::coin, Apparatus::die, Apparatus::spinner, Apparatus::urn}) {
      offer(wording(apparatus).thing, [&](Plan& plan) {
        plan.apparatus = apparatus;
        plan = refitted(plan);
      });
    }
    choose("draws", "How many times?", plan_.until ? "until" : times_text(plan_.draws));
    offer("until", [](Plan& plan) {
      if (!plan.until) plan.until = about(plan, Quantity::last, Relation::equal);
    });
    const auto [first, last] = window(plan_.draws, 1, 100);
    for (int draws = first; draws <= last; ++draws) {
      offer(std::to_string(draws), [draws](Plan& plan) {
        plan.until.reset();
        plan.draws = draws;
      });
    }
    if (plan_.until)
      write_clause(
          "until", *plan_.until, [](Plan& plan) -> Clause& { return *plan.until; }, true);
    if (plan_.uses_up_balls() && plan_.until && plan_.until->quantity == Quantity::streak) say("or it is empty");
    if (plan_.apparatus == Apparatus::urn) {
      const auto manner = [](bool puts_back) { return puts_back ? "putting back" : "without putting back"; };
      phrases_.back().stop = ",";
      choose("put-back", "Does each ball go back?", manner(plan_.puts_back));
      for (const bool puts_back : {true, false})
        offer(manner(puts_back), [puts_back](Plan& plan) { plan.puts_back = puts_back; });
    }
    phrases_.back().stop = ".";
  }

  void write_measure() {
    choose("measure", "What do you want to know?", plan_.measure.relation ? "Ask whether" : "Measure");
    for (const bool asks : {false, true}) {
      offer(asks ? "Ask whether" : "Measure", [asks](Plan& plan) {
        if (asks == plan.measure.relation.has_value()) return;
        const Clause before = plan.measure;
        plan.measure = about(plan, before.quantity, asks ? std::optional(Relation::at_least) : std::nullopt);
        if (before.quantity == Quantity::count) plan.measure.face = before.face;
      });
    }
    write_clause(
        "measure", plan_.measure, [](Plan& plan) -> Clause& { return plan.measure; }, false);
  }

  void write_clause(const std::string& key, const Clause& clause, Place place, bool is_until) {
    write_subject(key, clause, place, is_until);
    if (clause.quantity == Quantity::count) write_face(key, clause, place);
    if (!clause.relation) return;
    if (plan_.is_in_words(clause)) {
      say("is");
      return write_face(key, clause, place);
    }
    if (is_until && clause.quantity != Quantity::last && clause.relation == Relation::at_least) {
      say("reaches");
    } else {
      choose(key + "-relation", "How is it compared?", "is " + relation_text(*clause.relation));
      for (const Relation relation : {Relation::equal, Relation::at_least, Relation::at_most})
        offer("is " + relation_text(relation), [&](Plan& plan) { place(plan).relation = relation; });
    }
    choose(key + "-number", "Which number?", std::to_string(clause.number));
    const auto [least, most] = reach(plan_, clause);
    const auto [first, last] = window(clause.number, std::max(least, is_until ? 1 : 0), most);
    for (int number = first; number <= last; ++number)
      offer(std::to_string(number), [&](Plan& plan) { place(plan).number = number; });
  }

  void write_subject(const std::string& key, const Clause& clause, Place place, bool is_until) {
    using enum Quantity;
    choose(key + "-subject", is_until ? "What do you wait for?" : "What do you look at?",
           clause.quantity == count ? "the number of" : subject_text(plan_, clause));
    for (const Quantity quantity : {count, total, highest, lowest, kinds, repeats, streak, draws, first, last}) {
      const auto relation = is_until ? Relation::at_least : clause.relation;
      const Clause other = quantity == clause.quantity ? clause : about(plan_, quantity, relation);
      const bool can_be_awaited = quantity != highest && quantity != lowest && quantity != draws && quantity != first;
      if ((other.needs_numbers() && plan_.apparatus != Apparatus::die) || (is_until && !can_be_awaited) ||
          (quantity == draws && !plan_.until))
        continue;
      offer(subject_text(plan_, other), [&](Plan& plan) { place(plan) = other; });
    }
  }

  void write_face(const std::string& key, const Clause& clause, Place place) {
    const auto label = [&](const std::string& face) { return clause.is_of_one_draw() ? face : plural_of(face); };
    choose(key + "-face", "Which one?", clause.face.empty() ? std::to_string(clause.number) : label(clause.face));
    for (const Face& face : plan_.faces()) offer(label(face.name), [&](Plan& plan) { place(plan).face = face.name; });
  }

  const Plan& plan_;
  std::vector<Phrase> phrases_;
};

}  // namespace

std::vector<Phrase> sentence(const Plan& plan) { return Writer(plan).write(); }

std::string sentence_text(const std::vector<Phrase>& phrases) {
  std::string text;
  for (const Phrase& phrase : phrases) text += (text.empty() ? "" : " ") + phrase.text + phrase.stop;
  return text;
}

std::string subject_text(const Plan& plan, const Clause& clause) {
  constexpr std::array patterns{"the number of {faces}",      "the total",
                                "the highest roll",           "the lowest roll",
                                "the number of {kinds} seen", "the number of repeats",
                                "the longest streak",         "the number of {draws}",
                                "the first {draw}",           "the last {draw}"};
  const Wording& words = wording(plan.apparatus);
  return fmt::format(fmt::runtime(patterns[static_cast<std::size_t>(clause.quantity)]),
                     fmt::arg("faces", plural_of(clause.face)), fmt::arg("draw", words.draw),
                     fmt::arg("draws", words.draws), fmt::arg("kinds", words.kinds));
}

std::string statement_text(const Plan& plan, const Clause& clause) {
  return fmt::format("{} is {}", subject_text(plan, clause), value_text(plan, clause));
}

std::string question_text(const Plan& plan) {
  const std::string question = plain_question(plan);
  return plan.given ? fmt::format("Given that {}, {}", statement_text(plan, *plan.given), question)
                    : capitalised(question);
}

std::string apparatus_text(const Plan& plan) {
  if (plan.apparatus == Apparatus::coin) return "heads with chance " + plan.heads.text();
  if (plan.apparatus == Apparatus::die) return counted(plan.sides, "side");
  const bool is_urn = plan.apparatus == Apparatus::urn;
  const std::vector<int>& amounts = is_urn ? plan.balls : plan.sectors;
  std::vector<std::string> parts;
  for (std::size_t at = 0; at < amounts.size(); ++at) {
    if (amounts[at] > 0)
      parts.push_back(is_urn ? fmt::format("{} {}", amounts[at], colours[at]) : std::to_string(amounts[at]));
  }
  return is_urn ? listed(parts, "and") : "sectors " + join(parts, ":");
}

std::string draws_word(const Plan& plan) { return wording(plan.apparatus).draws; }

std::string plural_of(const std::string& face) {
  constexpr std::array numbers{"ones", "twos", "threes", "fours", "fives", "sixes"};
  if (face.size() == 1 && face >= "1" && face <= "6") return numbers[face.front() - '1'];
  return face.ends_with('s') ? face : face + "s";
}

Plan refitted(Plan plan) {
  const auto refit = [&](Clause& clause) {
    const bool has_face = std::ranges::count(plan.faces(), clause.face, &Face::name) > 0;
    if (clause.needs_numbers() && plan.apparatus != Apparatus::die) {
      clause = about(plan, Quantity::count, clause.relation);
    } else if (clause.quantity == Quantity::count && !has_face) {
      clause.face = about(plan, Quantity::count, {}).face;
    } else if (clause.is_of_one_draw() && (plan.is_in_words(clause) ? !has_face : !clause.face.empty())) {
      clause = about(plan, clause.quantity, clause.relation);
    }
  };
  if (plan.until) refit(*plan.until);
  refit(plan.measure);
  if (plan.given) refit(*plan.given);
  return plan;
}

}  // namespace monty::builder
