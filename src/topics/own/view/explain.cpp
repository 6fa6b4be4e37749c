// Explain: imagined trials sort themselves until the answer can be counted, and then the tree gives it in fractions.
#include <fmt/core.h>

#include "activities/explain/paged_scene.h"
#include "activities/explain/piles.h"
#include "activities/explain/program_tree.h"
#include "activities/simulate/findings.h"
#include "activities/staged/subject.h"
#include "core/catalogue.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "experiment/program/digest.h"
#include "experiment/program/model.h"
#include "stage/readout.h"

namespace monty::program {
namespace {

constexpr Setting step_setting = monty::setting::step(2);
constexpr Setting beat_setting{"beat",
                               translatable("Beat"),
                               Setting::Kind::count,
                               "4",
                               translatable("How far the trials of step 1 have sorted themselves"),
                               1,
                               4};
constexpr Setting unfold_setting{
    "unfold", translatable("Unfolded"), Setting::Kind::text, "",
    translatable("The path of the tree to unfold first, with a digit for each branch: 21")};

// The pages before it are numbered as `Sorting` is.
constexpr int tree_page = 4;
constexpr int page_of(Sorting sorting) { return static_cast<int>(sorting); }

std::string pile_chance(const Breakdown::Pile& pile, const Fraction& among) {
  return pile.is_rough ? "≈" + percent(pile.chance / among) : chance_text(pile.chance / among);
}

class OwnExplain : public PagedScene, public Subject {
 public:
  explicit OwnExplain(const Recipe& recipe)
      : PagedScene(recipe, {&step_setting, &beat_setting, page_of(Sorting::by_outcome)}),
        Subject(recipe.settings),
        root_(large_tree(program())),
        unfolded_(settings().text(unfold_setting)) {}

  Change apply(const Move& move) override {
    const auto path = move.argument("unfold");
    if (!path) return PagedScene::apply(move);
    unfolded_ = *path;
    return {};
  }

  std::vector<Action> actions(const View& view) const override {
    std::vector<Action> all = PagedScene::actions(view);
    all.insert(all.end(), {{tr("Counts"), to_page(0), "1"}, {tr("The tree"), to_page(tree_page), "2"}});
    return all;
  }

  void advance(double seconds, const View& view) override {
    Scene::advance(seconds, view);
    solve_on();
  }
  bool animating() const override { return Scene::animating() || is_solving(); }

  Heading heading(const View& view) const override {
    solution(view);
    if (const auto fault = problem(); fault && page() != tree_page) return problem_heading(*fault, title());
    return {narration(view).headline, title()};
  }

  std::string caption() const override {
    if (!breakdown_ || !breakdown_->rounded || page() == tree_page) return describe(program());
    return fmt::format("{} · {}", describe(program()), tr("counts rounded to whole trials"));
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    draw_foot(canvas, area, view, [&](Rect place) {
      const bool is_sum = page() == tree_page && view.revealed && breakdown(view) != nullptr;
      paragraph(canvas, narration(view).reason, place,
                {is_compact(canvas) ? 14.0
                 : is_sum           ? 20
                                    : 17,
                 theme.ink, is_sum ? Weight::bold : Weight::regular, Align::centre});
    });

    if (page() == tree_page) return draw_program_tree(canvas, area, root_, unfolded_, view);
    if (const Breakdown* told = breakdown(view))
      return draw_piles(canvas, area, *told, sorting(std::min(earlier_page(), tree_page - 1), view),
                        sorting(page(), view), progress());
    if (const python::Solution* found = solution(view); found != nullptr && found->problem)
      draw_problem(canvas, area, problem().value_or(*found->problem), problem() ? theme.outside : theme.third);
  }

  Table chart_data(const View& view) const override {
    if (page() == tree_page) return tree_data(root_, view.revealed);
    Table table{{"first draw", "outcome", "counts", "trials"}};
    if (breakdown(view) == nullptr) return table;
    const InEnglish english;
    const Breakdown told = break_down(*solution(view), root_);
    for (const Breakdown::Case& each : told.cases) {
      for (std::size_t at = 0; at < told.piles.size(); ++at) {
        table.push_back({text_cell(each.label), text_cell(told.piles[at].label), told.piles[at].counts() ? "yes" : "no",
                         view.revealed ? std::to_string(each.by_pile[at]) : ""});
      }
    }
    return table;
  }

  Recipe recipe() const override {
    Recipe recipe = PagedScene::recipe();
    unfolded_.empty() ? recipe.settings.erase(unfold_setting) : recipe.settings.set(unfold_setting, unfolded_);
    return recipe;
  }

 private:
  /// Null until the program is solved, and if it cannot be.
  const Breakdown* breakdown(const View& view) const {
    const python::Solution* found = solution(view);
    if (!breakdown_ && found != nullptr && !found->problem) breakdown_ = break_down(*found, root_);
    return breakdown_ ? &*breakdown_ : nullptr;
  }

  /// The piles of the outcomes would give the answer away, so until Reveal the trials stay as they are.
  Sorting sorting(int page, const View& view) const {
    const auto wanted = static_cast<Sorting>(view.revealed ? page : std::min(page, page_of(Sorting::by_first_draw)));
    return wanted == Sorting::by_first_draw && breakdown_->cases.size() == 1 ? Sorting::together : wanted;
  }

  bool has_page(int page, const View& view) const override {
    const Breakdown* told = breakdown(view);
    if (page == 0) return true;
    if (page == tree_page) return !root_.branches.empty();
    if (told == nullptr) return false;
    if (page == page_of(Sorting::by_first_draw)) return told->cases.size() > 1;
    return page == page_of(Sorting::faded) || (view.revealed && told->counted < told->imagined);
  }

  void animate_turn() override {
    if (std::max(page(), earlier_page()) < tree_page) animate(1.3);
  }

  Button way_out(const View& view) const override {
    return breakdown(view) == nullptr ? onward_button(view, tr("Simulate it  →"), "own-simulate")
                                      : onward_button(view, tr("Play a trial  →"), "own-play", false);
  }

  Narration narration(const View& view) const {
    if (page() == tree_page) return narrate_tree(view);
    const Breakdown* told = breakdown(view);
    if (told == nullptr)
      return {excuse(view), is_solving() || problem() ? "" : tr("A simulation can still estimate the chances.")};
    const std::string dots = trn("Each dot is one trial.", "Each dot is about {count} trials.", trials_to_a_dot(*told));
    if (!view.revealed && page() > page_of(Sorting::by_first_draw))
      return {tr("How will these trials end?"), tr("Make a guess, then reveal the answer.")};
    switch (sorting(page(), view)) {
      case Sorting::together:
        return {trn("Imagine {count} trial", "Imagine {count} trials", told->imagined),
                sentences({tr("In them, everything happens just as often as its chance says."), dots})};
      case Sorting::by_first_draw: return {tr("Sort them by the first draw, {draw}", told->first_draw), dots};
      case Sorting::by_outcome: return {tr("Play each to its end, and sort them by outcome"), dots};
      case Sorting::faded: break;
    }
    return narrate_count(*told, *solution(view), dots);
  }

  static Narration narrate_count(const Breakdown& told, const python::Solution& exact, const std::string& dots) {
    if (told.counted == 0)
      return {exact.outcomes.empty() ? tr("No trial counts") : tr("Hardly any trial counts"),
              tr("A trial that returns None is left out.")};
    const std::uint64_t left_out = told.imagined - told.counted;
    const bool has_mean = exact.mean && exact.outcomes.back().value.type != python::Datum::Type::boolean;
    return {lead_count(told, exact),
            sentences({left_out > 0 ? trn("The {count} that returns None does not count.",
                                          "The {count} that return None do not count.", left_out)
                                    : "",
                       enlarges_dots(told) ? tr("The others are enlarged.") : "",
                       has_mean ? tr("The mean outcome is {mean}.", brief(*exact.mean)) : "", dots})};
  }

  /// How often the leading outcome comes up among the imagined trials.
  static std::string lead_count(const Breakdown& told, const python::Solution& exact) {
    const Breakdown::Pile& lead = told.piles[told.lead];
    const std::string trials = trials_text(told.counted, told.imagined);
    const std::string chance = pile_chance(lead, exact.counted);
    // Translators: {trials} is such as "36 trials" or "30 trials that count".
    return told.rounded ? tr("{outcome} comes up in about {number} of the {trials}. That is {chance}", lead.label,
                             with_separators(lead.trials), trials, chance)
                        : tr("{outcome} comes up in {number} of the {trials}. That is {chance}", lead.label,
                             with_separators(lead.trials), trials, chance);
  }

  Narration narrate_tree(const View& view) const {
    const Breakdown* told = breakdown(view);
    const std::string how = tr("Multiply along each path, and add the paths that end alike");
    if (told == nullptr) return {tr("The first draws of a trial"), excuse(view)};
    if (!view.revealed || told->counted == 0)
      return {how, tr("Each branch has the chance of that draw, given those before it.")};
    const Breakdown::Pile& lead = told->piles[told->lead];
    const Fraction& counted = solution(view)->counted;
    const std::string chance = pile_chance(lead, counted);
    return {tr("Multiply along the paths: the chance of {outcome} is {chance}", lead.label, chance),
            counted == 1 ? tr("All the paths that end in {outcome} add up to {chance}", lead.label, chance)
                         : tr("Paths to {outcome} ÷ paths that count = {part} ÷ {whole} = {chance}", lead.label,
                              pile_chance(lead, 1), chance_text(counted), chance)};
  }

  python::Branch root_;
  std::string unfolded_;
  mutable std::optional<Breakdown> breakdown_;
};

}  // namespace
}  // namespace monty::program

namespace monty {

SceneKind own_explain_scene() {
  return program::program_scene({.name = "own-explain",
                                 .label = translatable("Explain"),
                                 .state = {&program::unfold_setting},
                                 .place = {&program::step_setting, &program::beat_setting},
                                 .make = construct<program::OwnExplain>,
                                 .window_defaults = {{"beat", "1"}},
                                 .role = SceneKind::Role::explains});
}

}  // namespace monty
