// The sentence is made of messages whose arguments are slots. Each slot is filled with a mark that stands for its
// control, and the translated text is then cut at the marks, so a translation may put the controls in any order.
#include "topics/builder/model/sentence.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/messages.h"
#include "core/text.h"
#include "topics/builder/model/wording.h"

namespace monty::builder {
namespace {

/// A menu offers this many numbers, round the one in force. Any other can be typed in the panel.
constexpr int numbers_offered = 24;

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

class Writer {
 public:
  explicit Writer(const Plan& plan) : plan_(plan) {}

  std::vector<Phrase> write() { return cut_at_marks(sentences({drawing(), asking()})); }

 private:
  using Place = Clause& (*)(Plan&);

  /// One more character follows it, and numbers the control from '0'.
  static constexpr char mark = '\x1f';

  /// Starts a control, to which `offer` then adds the options. Returns what stands for it in the text.
  std::string control(std::string key, std::string prompt, std::string text) {
    controls_.push_back({std::move(text), std::move(key), std::move(prompt)});
    return {mark, static_cast<char>('0' + controls_.size() - 1)};
  }
  void offer(std::string label, const std::function<void(Plan&)>& change) {
    Plan plan = plan_;
    change(plan);
    // Nobody chose the usual measure, so it follows the other choices. The draws need no counting if they are fixed.
    const bool was_usual = plan.measure == plan_.measure && plan_.measure == plan_.usual_measure();
    if (was_usual || (plan_.until && !plan.until && plan.measure.quantity == Quantity::draws))
      plan.measure = plan.usual_measure();
    controls_.back().options.push_back({std::move(label), std::move(plan)});
  }
  static std::pair<int, int> window(int current, int least, int most) {
    const int first = std::max(least, std::min(current - numbers_offered / 2, most - numbers_offered + 1));
    return {first, std::min(most, first + numbers_offered - 1)};
  }

  std::vector<Phrase> cut_at_marks(std::string_view text) {
    std::vector<Phrase> all;
    while (true) {
      const std::string_view words = text.substr(0, text.find(mark));
      const std::string_view joined = all.empty() ? "" : words.substr(0, words.find(' '));
      if (!joined.empty()) all.push_back({.text = std::string(joined), .is_joined = true});
      if (const std::string_view rest = trim(words.substr(joined.size())); !rest.empty())
        all.push_back({std::string(rest)});
      if (words.size() == text.size()) return all;
      Phrase& found = controls_.at(text.at(words.size() + 1) - '0');
      // Where a translation repeats a slot, only the first can be pressed.
      all.push_back(std::exchange(found, {found.text}));
      all.back().is_joined = !words.ends_with(' ');
      text.remove_prefix(words.size() + 2);
    }
  }

  std::string drawing() {
    const std::string thing = apparatus_control();
    const std::string times = draws_control();
    const std::string length =
        !plan_.until
            ? times
            // Translators: {until} is a control that reads "until". {condition} is such as "the total reaches 20".
            : tr("{until} {condition}", times,
                 clause_text("until", *plan_.until, [](Plan& plan) -> Clause& { return *plan.until; }));
    switch (plan_.apparatus) {
      // Translators: Each slot is a control. This reads "Toss a coin 3 times." or "Toss a coin until the last toss is
      // heads."
      case Apparatus::coin: return tr("Toss {a_coin} {how_long}.", thing, length);
      case Apparatus::die: return tr("Roll {a_die} {how_long}.", thing, length);
      case Apparatus::spinner: return tr("Spin {a_spinner} {how_long}.", thing, length);
      case Apparatus::urn: break;
    }
    return plan_.may_run_out()
               ? tr("Draw from {an_urn} {how_long} or it is empty, {putting_back}.", thing, length, put_back_control())
               : tr("Draw from {an_urn} {how_long}, {putting_back}.", thing, length, put_back_control());
  }

  std::string asking() {
    const std::string verb = measure_control();
    const std::string asked = clause_text("measure", plan_.measure, [](Plan& plan) -> Clause& { return plan.measure; });
    // Translators: Each slot is a control. This reads "Measure the total, with no condition."
    if (!plan_.given) return tr("{measure_or_ask} {what}, {with_no_condition}.", verb, asked, given_control());
    // Translators: This reads "Ask whether the total is at least 10, given that the first roll is exactly 6."
    return tr("{measure_or_ask} {what}, {given_that} {condition}.", verb, asked, given_control(),
              clause_text("given", *plan_.given, [](Plan& plan) -> Clause& { return *plan.given; }));
  }

  /// What is awaited has messages of its own, since "until" takes the subjunctive in many languages.
  std::string clause_text(const std::string& key, const Clause& clause, Place place) {
    const bool is_until = key == "until";
    std::string quantity = subject_control(key, clause, place);
    if (clause.quantity == Quantity::count) {
      // Translators: Two controls, which read such as "the number of" and "sixes".
      quantity = tr("{the_number_of} {faces}", quantity, face_control(key, clause, place));
    }
    if (!clause.relation) return quantity;
    if (plan_.is_in_words(clause)) {
      const std::string face = face_control(key, clause, place);
      return is_until ? trc("after until", "{quantity} is {face}", quantity, face)
                      : tr("{quantity} is {face}", quantity, face);
    }
    const std::string number = number_control(key, clause, place);
    if (is_until && clause.quantity != Quantity::last && clause.relation == Relation::at_least)
      return trc("after until", "{quantity} reaches {number}", quantity, number);
    // Translators: Three controls, which read such as "the total", "is at least" and "10".
    return tr("{quantity} {is_compared} {number}", quantity, relation_control(key, clause, place), number);
  }

  std::string apparatus_control() {
    const std::array names{tr("a coin"), tr("a die"), tr("a spinner"), tr("an urn")};
    std::string slot = control("with", tr("What do you draw from?"), names[static_cast<std::size_t>(plan_.apparatus)]);
    for (std::size_t at = 0; at < names.size(); ++at) {
      offer(names[at], [at](Plan& plan) {
        plan.apparatus = static_cast<Apparatus>(at);
        plan = refitted(plan);
      });
    }
    return slot;
  }

  std::string draws_control() {
    std::string slot = control("draws", tr("How many times?"),
                               plan_.until        ? tr("until")
                               : plan_.draws == 2 ? tr("twice")
                                                  : trn("once", "{count} times", plan_.draws));
    offer(tr("until"), [](Plan& plan) {
      if (!plan.until) plan.until = about(plan, Quantity::last, Relation::equal);
    });
    const auto [first, last] = window(plan_.draws, 1, 100);
    for (int draws = first; draws <= last; ++draws) {
      offer(std::to_string(draws), [draws](Plan& plan) {
        plan.until.reset();
        plan.draws = draws;
      });
    }
    return slot;
  }

  std::string put_back_control() {
    const auto name = [](bool puts_back) { return puts_back ? tr("putting back") : tr("without putting back"); };
    std::string slot = control("put-back", tr("Does each ball go back?"), name(plan_.puts_back));
    for (const bool puts_back : {true, false})
      offer(name(puts_back), [puts_back](Plan& plan) { plan.puts_back = puts_back; });
    return slot;
  }

  std::string measure_control() {
    const auto name = [](bool asks) { return asks ? tr("Ask whether") : trc("verb", "Measure"); };
    std::string slot = control("measure", tr("What do you want to know?"), name(plan_.measure.relation.has_value()));
    for (const bool asks : {false, true}) {
      offer(name(asks), [asks](Plan& plan) {
        if (asks == plan.measure.relation.has_value()) return;
        const Clause before = plan.measure;
        plan.measure = about(plan, before.quantity, asks ? std::optional(Relation::at_least) : std::nullopt);
        if (before.quantity == Quantity::count) plan.measure.face = before.face;
      });
    }
    return slot;
  }

  std::string given_control() {
    std::string slot =
        control("given", tr("Which trials count?"), plan_.given ? tr("given that") : tr("with no condition"));
    offer(tr("with no condition"), [](Plan& plan) { plan.given.reset(); });
    offer(tr("given that"), [](Plan& plan) {
      if (!plan.given) plan.given = about(plan, Quantity::first, Relation::equal);
    });
    return slot;
  }

  std::string subject_control(const std::string& key, const Clause& clause, Place place) {
    using enum Quantity;
    const bool is_until = key == "until";
    std::string slot = control(key + "-subject", is_until ? tr("What do you wait for?") : tr("What do you look at?"),
                               clause.quantity == count ? tr("the number of") : subject_text(plan_, clause));
    for (const Quantity quantity : {count, total, highest, lowest, kinds, repeats, streak, draws, first, last}) {
      const auto relation = is_until ? Relation::at_least : clause.relation;
      const Clause other = quantity == clause.quantity ? clause : about(plan_, quantity, relation);
      const bool can_be_awaited = quantity != highest && quantity != lowest && quantity != draws && quantity != first;
      if ((other.needs_numbers() && plan_.apparatus != Apparatus::die) || (is_until && !can_be_awaited) ||
          (quantity == draws && !plan_.until))
        continue;
      offer(subject_text(plan_, other), [&](Plan& plan) { place(plan) = other; });
    }
    return slot;
  }

  std::string face_control(const std::string& key, const Clause& clause, Place place) {
    const auto name = clause.is_of_one_draw() ? face_name : plural_name;
    std::string slot = control(key + "-face", tr("Which one?"),
                               clause.face.empty() ? std::to_string(clause.number) : name(clause.face));
    for (const Face& face : plan_.faces()) offer(name(face.name), [&](Plan& plan) { place(plan).face = face.name; });
    return slot;
  }

  std::string relation_control(const std::string& key, const Clause& clause, Place place) {
    const auto names = key == "until" ? std::array{trc("after until", "is exactly"), trc("after until", "is at least"),
                                                   trc("after until", "is at most")}
                                      : std::array{tr("is exactly"), tr("is at least"), tr("is at most")};
    std::string slot =
        control(key + "-relation", tr("How is it compared?"), names[static_cast<std::size_t>(*clause.relation)]);
    for (std::size_t at = 0; at < names.size(); ++at)
      offer(names[at], [&](Plan& plan) { place(plan).relation = static_cast<Relation>(at); });
    return slot;
  }

  std::string number_control(const std::string& key, const Clause& clause, Place place) {
    std::string slot = control(key + "-number", tr("Which number?"), std::to_string(clause.number));
    const auto [least, most] = reach(plan_, clause);
    const auto [first, last] = window(clause.number, std::max(least, key == "until" ? 1 : 0), most);
    for (int number = first; number <= last; ++number)
      offer(std::to_string(number), [&](Plan& plan) { place(plan).number = number; });
    return slot;
  }

  const Plan& plan_;
  std::vector<Phrase> controls_;
};

}  // namespace

std::vector<Phrase> sentence(const Plan& plan) { return Writer(plan).write(); }

std::string sentence_text(const std::vector<Phrase>& phrases) {
  std::string text;
  for (const Phrase& phrase : phrases) text += (text.empty() || phrase.is_joined ? "" : " ") + phrase.text;
  return text;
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
