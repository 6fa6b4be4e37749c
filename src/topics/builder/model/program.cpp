// A trial keeps running totals and never a list of its draws, so that the solver can join the paths that are alike.
#include "topics/builder/model/program.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/catalogue.h"
#include "core/text.h"
#include "experiment/program/model.h"
#include "topics/builder/model/wording.h"

namespace monty::builder {
namespace {

using Lines = std::vector<std::string>;

/// With capitals for this many letters.
std::string in_capitals(std::string_view word, std::size_t letters = std::string::npos) {
  std::string capitals(word);
  for (std::size_t at = 0; at < std::min(letters, word.size()); ++at)
    capitals[at] = static_cast<char>(word[at] - 'a' + 'A');
  return capitals;
}

std::string draws_word(const Plan& plan) {
  return std::array{"tosses", "rolls", "spins", "draws"}[static_cast<std::size_t>(plan.apparatus)];
}

/// The variable that counts a face: heads, sixes, reds, rolls_of_12.
std::string counter_of(const std::string& face) {
  constexpr std::array numbers{"ones", "twos", "threes", "fours", "fives", "sixes"};
  if (!is_digits(face)) return face.ends_with('s') ? face : face + "s";
  const std::size_t number = std::stoul(face);
  return number <= numbers.size() ? numbers.at(number - 1) : "rolls_of_" + face;
}

std::string in_quotes(std::string_view word) { return fmt::format("\"{}\"", word); }

/// The sets of a large die's faces are too many to follow. Where no face is named, only the size of the set matters.
bool forgets_faces(const Plan& plan) {
  const auto is_blind = [](const Clause& clause) {
    return clause.quantity == Quantity::kinds || clause.quantity == Quantity::repeats;
  };
  const std::vector<Clause> all = plan.clauses();
  const auto blind = std::ranges::count_if(all, is_blind);
  return plan.apparatus == Apparatus::die && plan.sides > (plan.until ? 5 : 6) && blind > 0 &&
         blind + std::ranges::count(all, Quantity::draws, &Clause::quantity) == std::ssize(all);
}

class Programmer {
 public:
  explicit Programmer(const Plan& plan) : plan_(plan) {
    set_up_apparatus();
    keep_totals();
    if (plan.until) return;
    constants_.push_back(fmt::format("{} = {}  # {} in a trial", in_capitals(draws_word(plan)), plan.draws,
                                     in_capitals(draws_word(plan), 1)));
  }

  std::string text() const {
    std::string text = fmt::format("\"\"\"{}\"\"\"\nfrom random import {}\n\n", question_text(plan_), function_);
    const auto add = [&](int depth, const Lines& lines) {
      for (const std::string& line : lines) text += std::string(4 * depth, ' ') + line + '\n';
    };
    add(0, constants_);
    text += constants_.empty() ? "def trial():\n" : "\ndef trial():\n";
    add(1, start_);
    add(1, {loop()});
    add(2, each_draw_);
    if (plan_.until && plan_.until->is_of_one_draw()) add(2, {fmt::format("if {}:", test(*plan_.until)), "    break"});
    if (plan_.given) add(1, {fmt::format("if {}:", test(*plan_.given, true)), "    return None  # Does not count"});
    add(1, {"return " + (plan_.measure.relation ? test(plan_.measure) : value_of(plan_.measure))});
    return text;
  }

 private:
  void set_up_apparatus() {
    switch (plan_.apparatus) {
      case Apparatus::coin:
        if (plan_.heads == Fraction(1, 2)) return draw_by("choice", "side", R"(choice(["heads", "tails"]))");
        constants_.push_back(fmt::format("HEADS = {}  # Chance of heads",
                                         Fraction::parse(fmt::format("{}", plan_.heads.value())) == plan_.heads
                                             ? fmt::format("{}", plan_.heads.value())
                                             : plan_.heads.text()));
        function_ = "random";
        drawn_ = "side";
        each_draw_ = {"if random() < HEADS:", R"(    side = "heads")", "else:", R"(    side = "tails")"};
        return;
      case Apparatus::die:
        constants_.push_back(fmt::format("SIDES = {}  # Sides of the die", plan_.sides));
        return draw_by("randint", "roll", "randint(1, SIDES)");
      case Apparatus::spinner: return set_up_spinner();
      case Apparatus::urn: return set_up_urn();
    }
  }

  void set_up_spinner() {
    const int unit = std::accumulate(plan_.sectors.begin(), plan_.sectors.end(), 0, std::gcd<int, int>);
    Lines names, sizes;
    for (const int size : plan_.sectors) {
      names.push_back(in_quotes(colours[names.size()]));
      sizes.push_back(std::to_string(size / unit));
    }
    constants_ = {fmt::format("COLOURS = [{}]", join(names, ", ")), fmt::format("SIZES = [{}]", join(sizes, ", "))};
    draw_by("choices", "colour", "choices(COLOURS, SIZES)[0]");
  }

  void set_up_urn() {
    for (int at = 0; at < urn_colours; ++at) {
      if (plan_.balls[at] == 0) continue;
      const std::string name = in_capitals(colours[at]);
      constants_.push_back(fmt::format("{} = {}  # {} balls", name, plan_.balls[at], in_capitals(colours[at], 1)));
      start_.push_back(fmt::format("urn {} [{}] * {}", start_.empty() ? "=" : "+=", in_quotes(colours[at]), name));
    }
    draw_by("choice", "ball", "choice(urn)");
    if (!plan_.puts_back) each_draw_.emplace_back("urn.remove(ball)  # Not put back");
  }

  void draw_by(std::string function, std::string variable, std::string_view expression) {
    function_ = std::move(function);
    drawn_ = std::move(variable);
    each_draw_.push_back(fmt::format("{} = {}", drawn_, expression));
  }

  bool uses(Quantity quantity) const { return std::ranges::count(plan_.clauses(), quantity, &Clause::quantity) > 0; }

  /// In these lines {0} is the draw.
  void keep(const std::string& start, const Lines& update) {
    if (std::ranges::count(start_, start) > 0) return;
    start_.push_back(start);
    for (const std::string& line : update) each_draw_.push_back(fmt::format(fmt::runtime(line), drawn_));
  }

  void keep_totals() {
    if (uses(Quantity::draws) && plan_.until) keep(draws_word(plan_) + " = 0", {draws_word(plan_) + " += 1"});
    for (const Clause& clause : plan_.clauses()) {
      if (clause.quantity != Quantity::count) continue;
      keep(value_of(clause) + " = 0", {"if {0} == " + literal(clause.face) + ":", "    " + value_of(clause) + " += 1"});
    }
    if (uses(Quantity::total)) keep("total = 0", {"total += {0}"});
    if (uses(Quantity::highest)) keep("highest = 1", {"highest = max(highest, {0})"});
    if (uses(Quantity::lowest)) keep("lowest = SIDES", {"lowest = min(lowest, {0})"});
    if (forgets_faces(plan_)) {
      each_draw_.emplace_back("# 1 to kinds stand for the faces seen");
      if (uses(Quantity::repeats)) keep("repeats = 0", {"if {0} <= kinds:", "    repeats += 1"});
      keep("kinds = 0", {"if {0} > kinds:", "    kinds += 1"});
    } else {
      if (uses(Quantity::repeats)) keep("repeats = 0", {"if {0} in seen:", "    repeats += 1"});
      if (uses(Quantity::repeats) || uses(Quantity::kinds)) keep("seen = set()", {"seen.add({0})"});
    }
    if (uses(Quantity::first)) keep("first = None", {"if first is None:", "    first = {0}"});
    if (uses(Quantity::streak)) {
      keep("streak = 0", {"streak = streak + 1 if {0} == last else 1"});
      keep("longest = 0", {"longest = max(longest, streak)"});
      keep("last = None", {"last = {0}"});
    }
  }

  std::string literal(const std::string& face) const { return is_digits(face) ? face : in_quotes(face); }

  std::string value_of(const Clause& clause) const {
    switch (clause.quantity) {
      case Quantity::count: return counter_of(clause.face);
      case Quantity::total: return "total";
      case Quantity::highest: return "highest";
      case Quantity::lowest: return "lowest";
      case Quantity::kinds: return forgets_faces(plan_) ? "kinds" : "len(seen)";
      case Quantity::repeats: return "repeats";
      case Quantity::streak: return "longest";
      case Quantity::draws: return plan_.until ? draws_word(plan_) : in_capitals(draws_word(plan_));
      case Quantity::first: return "first";
      default: return drawn_;
    }
  }

  std::string test(const Clause& clause, bool is_negated = false) const {
    const auto signs = is_negated ? std::array{"!=", "<", ">"} : std::array{"==", ">=", "<="};
    return fmt::format("{} {} {}", value_of(clause), signs[static_cast<std::size_t>(*clause.relation)],
                       plan_.is_in_words(clause) ? literal(clause.face) : std::to_string(clause.number));
  }

  std::string loop() const {
    if (!plan_.until) return fmt::format("for _ in range({}):", in_capitals(draws_word(plan_)));
    if (plan_.until->is_of_one_draw()) return "while True:";
    return fmt::format("while {}{}:", test(*plan_.until, true), plan_.may_run_out() ? " and len(urn) > 0" : "");
  }

  const Plan& plan_;
  std::string function_;  ///< Of `random`
  std::string drawn_;     ///< The variable that holds each draw
  Lines constants_, start_, each_draw_;
};

}  // namespace

std::string python_for(const Plan& plan) {
  if (const auto reason = impossibility(plan)) throw InputError(*reason);
  const InEnglish english;
  return Programmer(plan).text();
}

std::vector<int> faces_drawn(const Plan& plan, const python::Replay& trial) {
  const std::vector<Face> faces = plan.faces();
  // Where the program renumbers the faces, this is what each of its numbers now stands for.
  std::vector<int> order(faces.size());
  std::iota(order.begin(), order.end(), 0);
  const bool is_renumbered = forgets_faces(plan);
  std::size_t kinds = 0;
  std::vector<int> drawn;
  for (const python::Draw& draw : trial.draws) {
    const python::Datum& value = draw.value.items.empty() ? draw.value : draw.value.items.front();
    const auto place =
        static_cast<std::size_t>(value.type == python::Datum::Type::boolean
                                     ? 1 - value.whole
                                     : std::ranges::find(faces, value.text(), &Face::name) - faces.begin());
    drawn.push_back(order.at(place));
    if (is_renumbered && place >= kinds) std::swap(order[place], order[kinds++]);
  }
  return drawn;
}

const Experiment& experiment() {
  static const Setting trials = [] {
    Setting behind_settings = program::setting::trials;
    behind_settings.in_sight = false;
    return behind_settings;
  }();
  const auto model = [](const Settings& settings) {
    return program::experiment().model({{std::string(program::setting::source.name), python_for(read_plan(settings))}});
  };
  static const Experiment built{"builder", &trials, plan_settings(), model};
  return built;
}

}  // namespace monty::builder
