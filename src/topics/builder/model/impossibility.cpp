// The plans that can be written down but not carried out.
#include <algorithm>

#include "core/messages.h"
#include "topics/builder/model/plan.h"
#include "topics/builder/model/wording.h"

namespace monty::builder {
namespace {

/// A trial may take about this many draws on average.
constexpr double longest_wait = 500;

std::optional<std::string> misfit(const Plan& plan, const Clause& clause) {
  if (clause.needs_numbers() && plan.apparatus != Apparatus::die)
    return tr("only dice have numbers to add or compare; count a face instead");
  const std::vector<Face> faces = plan.faces();
  const bool needs_face = !clause.face.empty() || (plan.is_in_words(clause) && clause.relation);
  if (!needs_face || std::ranges::count(faces, clause.face, &Face::name) > 0) return {};
  const std::string wanted = clause.face.empty() ? std::to_string(clause.number) : face_name(clause.face);
  if (plan.apparatus == Apparatus::die) return tr("no draw can be {face}; choose 1 to {sides}", wanted, plan.sides);
  std::vector<std::string> names(faces.size());
  std::ranges::transform(faces, names.begin(), face_name, &Face::name);
  return tr("no draw can be {face}; choose {choices}", wanted, or_list(names));
}

/// The chance that one draw is what the clause counts or asks for.
double chance_wanted(const Plan& plan, const Clause& clause) {
  double chance = 0;
  int number = 0;
  for (const Face& face : plan.faces()) {
    ++number;
    if (clause.face.empty() ? clause.accepts(number) : face.name == clause.face) chance += face.chance;
  }
  return chance;
}

/// The mean number of draws. One face alone would take 1/p + 1/p² + … + 1/pᵏ, and the faces' rates add up.
double wait_for_streak(const std::vector<Face>& faces, int length) {
  double rate = 0;
  for (const Face& face : faces) {
    if (face.chance == 0) continue;
    double wait = 0;
    for (int draws = 0; draws < length; ++draws) wait = (wait + 1) / face.chance;
    rate += 1 / wait;
  }
  return 1 / rate;
}

std::optional<std::string> endless_wait(const Plan& plan, const Clause& until) {
  const std::vector<Face> faces = plan.faces();
  const auto kinds = static_cast<int>(std::ranges::count_if(faces, [](const Face& face) { return face.chance > 0; }));
  const double likeliest = std::ranges::max(faces, {}, &Face::chance).chance;
  const auto runs_out = [&](double balls) { return plan.uses_up_balls() && until.number > balls + 0.5; };
  const std::string too_few =
      tr("the urn has too few balls for that ever to happen; add some, put each ball back, or stop sooner");
  double wait = until.number;
  switch (until.quantity) {
    case Quantity::last:
    case Quantity::count: {
      const double chance = chance_wanted(plan, until);
      if (chance == 0) return tr("no draw can ever give that, so a trial would never end; wait for something else");
      if (until.quantity == Quantity::last) return {};
      if (runs_out(chance * plan.ball_count())) return too_few;
      wait /= chance;
      break;
    }
    case Quantity::kinds:
      if (until.number > kinds)
        return tr("the different results can never pass {number}, so a trial would never end; stop sooner", kinds);
      break;
    case Quantity::repeats:
      if (runs_out(plan.ball_count() - kinds)) return too_few;
      break;
    case Quantity::streak:
      if (runs_out(likeliest * plan.ball_count())) return too_few;
      if (!plan.uses_up_balls()) wait = wait_for_streak(faces, until.number);
      break;
    case Quantity::total: wait /= (plan.sides + 1) / 2.0; break;
    default: return tr("a trial can wait only for a count, a total, kinds, repeats, a streak or its last draw");
  }
  if (until.relation != Relation::at_least || until.number == 0)
    return tr("a trial waits for a number to be reached; write that with >= and 1 or more");
  if (wait > longest_wait) return tr("that would take more than 500 draws a trial, on average; stop sooner");
  return {};
}

}  // namespace

std::optional<std::string> impossibility(const Plan& plan) {
  if (plan.apparatus == Apparatus::urn && plan.ball_count() == 0) return tr("the urn is empty; add some balls");
  for (const Clause& clause : plan.clauses()) {
    if (auto fault = misfit(plan, clause)) return fault;
  }
  if (plan.until) return endless_wait(plan, *plan.until);
  if (!plan.uses_up_balls() || plan.draws <= plan.ball_count()) return {};
  return trn("the urn has only {count} ball, too few for {draws}; add some, draw fewer, or put each ball back",
             "the urn has only {count} balls, too few for {draws}; add some, draw fewer, or put each ball back",
             plan.ball_count(), trn("{count} draw", "{count} draws", plan.draws));
}

}  // namespace monty::builder
