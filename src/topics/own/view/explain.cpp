// Explain: imagined trials sort themselves until the answer can be counted, and then the tree gives it in fractions.
#include <fmt/core.h>

#include <utility>

#include "activities/explain/piles.h"
#include "activities/explain/tree.h"
#include "activities/staged/subject.h"
#include "core/numbers.h"
#include "core/text.h"
#include "experiment/program/digest.h"
#include "experiment/program/model.h"
#include "stage/readout.h"
#include "stage/stage.h"

namespace monty::own {
namespace {

constexpr Setting step_setting = monty::setting::step(2);
constexpr Setting beat_setting{
    "beat", "Beat", Setting::Kind::count, "4", "How far the trials of step 1 have sorted themselves", 1, 4};
constexpr Setting unfold_setting{"unfold", "Unfolded", Setting::Kind::text, "",
                                 "The path of the tree to unfold first, with a digit for each branch: 21"};

// The pages before it are numbered as `Sorting` is.
constexpr int tree_page = 4;
constexpr int page_of(Sorting sorting) { return static_cast<int>(sorting); }

struct Narration {
  std::string headline;
  std::string reason;
};

std::string pile_chance(const Story::Pile& pile, const Fraction& among) {
  return pile.is_rough ? "≈" + percent(pile.chance / among) : chance_text(pile.chance / among);
}

class OwnExplain : public Scene, public Subject {
 public:
  explicit OwnExplain(const Recipe& recipe)
      : Scene(recipe),
        Subject(recipe.settings),
        root_(large_tree(program())),
        unfolded_(settings().text(unfold_setting)) {
    page_ = earlier_ = settings().number(step_setting) == 1 ? settings().number(beat_setting) - 1 : tree_page;
  }

  void apply(std::string_view move) override {
    if (const auto path = argument(move, "unfold")) {
      unfolded_ = *path;
      return;
    }
    const auto page = argument(move, "page");
    if (!page) return Scene::apply(move);
    earlier_ =
        std::exchange(page_, static_cast<int>(std::min<std::uint64_t>(parse_count(*page).value_or(0), tree_page)));
    animate(page_ < tree_page && earlier_ < tree_page && page_ != earlier_ ? 1.3 : 0);
  }

  std::vector<Action> actions(const View& view) const override {
    return {{"Next", onward(view).move, "right,space", true, true},
            {"Back", to_page(next(view, -1)), "left", next(view, -1) != page_, true},
            {"Counts", to_page(0), "1"},
            {"The tree", to_page(tree_page), "2"}};
  }

  void advance(double seconds, const View& view) override {
    Scene::advance(seconds, view);
    solve_on();
  }
  bool animating() const override { return Scene::animating() || is_solving(); }

  Heading heading(const View& view) const override {
    solution(view);
    if (const auto fault = problem(); fault && page_ != tree_page) return problem_heading(*fault, title());
    return {narration(view).headline, title()};
  }

  std::string caption() const override {
    return describe(program()) +
           (story_ && story_->rounded && page_ != tree_page ? " · counts rounded to whole trials" : "");
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const Theme& theme = canvas.theme();
    Rect row = cut_button_row(canvas, area, view);
    if (!view.bare) {
      const Rect place = is_low(canvas) && !view.is_figure ? row.cut_left(row.width * 0.5, 8)
                                                           : area.cut_bottom(is_narrow(canvas) ? 52 : fingertip, 4);
      const bool is_sum = page_ == tree_page && view.revealed && story(view) != nullptr;
      paragraph(canvas, narration(view).reason, place,
                {is_compact(canvas) ? 14.0
                 : is_sum           ? 20
                                    : 17,
                 theme.ink, is_sum ? Weight::bold : Weight::regular, Align::centre});
    }
    if (!view.is_figure) draw_pager(canvas, row, next(view, -1) != page_ ? to_page(next(view, -1)) : "", onward(view));

    if (page_ == tree_page) return draw_tree(canvas, area, root_, unfolded_, view);
    if (const Story* told = story(view))
      return draw_piles(canvas, area, *told, sorting(std::min(earlier_, tree_page - 1), view), sorting(page_, view),
                        progress());
    if (const python::Solution* found = solution(view); found != nullptr && found->problem)
      draw_problem(canvas, area, problem().value_or(*found->problem), problem() ? theme.outside : theme.third);
  }

  Table chart_data(const View& view) const override {
    if (page_ == tree_page) return tree_data(root_, view.revealed);
    Table table{{"first draw", "outcome", "counts", "trials"}};
    const Story* told = story(view);
    for (const Story::Case& each : told == nullptr ? std::vector<Story::Case>{} : told->cases) {
      for (std::size_t at = 0; at < told->piles.size(); ++at) {
        table.push_back({text_cell(each.label), text_cell(told->piles[at].label),
                         told->piles[at].counts() ? "yes" : "no",
                         view.revealed ? std::to_string(each.by_pile[at]) : ""});
      }
    }
    return table;
  }

  Recipe recipe() const override {
    Recipe recipe = Scene::recipe();
    recipe.settings.set(step_setting, page_ == tree_page ? "2" : "1");
    recipe.settings.erase(beat_setting);
    if (page_ < page_of(Sorting::faded)) recipe.settings.set(beat_setting, std::to_string(page_ + 1));
    unfolded_.empty() ? recipe.settings.erase(unfold_setting) : recipe.settings.set(unfold_setting, unfolded_);
    return recipe;
  }

  std::vector<Shot> film(const View& view) override {
    solution(view);
    std::vector<Shot> shots;
    for (int page = 0; page <= page_; ++page) {
      if (page == page_ || has_page(page, view))
        shots.push_back({to_page(page), page < page_of(Sorting::faded) ? 2.0 : 4.0});
    }
    page_ = earlier_ = 0;
    return shots;
  }

 private:
  /// Null until the program is solved, and if it cannot be.
  const Story* story(const View& view) const {
    const python::Solution* found = solution(view);
    if (!story_ && found != nullptr && !found->problem) story_ = tell_story(*found, root_);
    return story_ ? &*story_ : nullptr;
  }

  /// The piles of the outcomes would give the answer away, so until Reveal the trials stay as they are.
  Sorting sorting(int page, const View& view) const {
    const auto wanted = static_cast<Sorting>(view.revealed ? page : std::min(page, page_of(Sorting::by_first_draw)));
    return wanted == Sorting::by_first_draw && story_->cases.size() == 1 ? Sorting::together : wanted;
  }

  /// A page that would show nothing new is passed over.
  bool has_page(int page, const View& view) const {
    const Story* told = story(view);
    if (page == 0) return true;
    if (page == tree_page) return !root_.branches.empty();
    if (told == nullptr) return false;
    if (page == page_of(Sorting::by_first_draw)) return told->cases.size() > 1;
    return page == page_of(Sorting::faded) || (view.revealed && told->counted < told->imagined);
  }

  int next(const View& view, int direction) const {
    for (int page = page_ + direction; page >= 0 && page <= tree_page; page += direction) {
      if (has_page(page, view)) return page;
    }
    return page_;
  }

  /// Next never passes an answer that is still hidden.
  Button onward(const View& view) const {
    const Colour accent = view.theme->accent;
    if (!view.revealed && page_ > page_of(Sorting::by_first_draw))
      return {"Reveal the answer", lab_move::reveal, accent};
    if (next(view, 1) != page_) return {"Next  →", to_page(next(view, 1)), accent};
    return story(view) == nullptr ? onward_button(view, "Simulate it  →", "own-simulate")
                                  : onward_button(view, "Play a trial  →", "own-play", false);
  }

  Narration narration(const View& view) const {
    if (page_ == tree_page) return narrate_tree(view);
    const Story* told = story(view);
    if (told == nullptr)
      return {excuse(view), is_solving() || problem() ? "" : "A simulation can still estimate the chances."};
    const std::string dots =
        fmt::format("Each dot is {}.",
                    trials_to_a_dot(*told) == 1 ? "one trial" : "about " + counted(trials_to_a_dot(*told), "trial"));
    if (!view.revealed && page_ > page_of(Sorting::by_first_draw))
      return {"How will these trials end?", "Make a guess, then reveal the answer."};
    switch (sorting(page_, view)) {
      case Sorting::together:
        return {fmt::format("Imagine {}", counted(told->imagined, "trial")),
                "In them, everything happens just as often as its chance says. " + dots};
      case Sorting::by_first_draw: return {fmt::format("Sort them by the first draw, {}", told->first_draw), dots};
      case Sorting::by_outcome: return {"Play each to its end, and sort them by outcome", dots};
      case Sorting::faded: break;
    }
    return narrate_count(*told, *solution(view), dots);
  }

  static Narration narrate_count(const Story& told, const python::Solution& exact, const std::string& dots) {
    if (told.counted == 0)
      return {exact.outcomes.empty() ? "No trial counts" : "Hardly any trial counts",
              "A trial that returns None is left out."};
    const Story::Pile& lead = told.piles[told.lead];
    const std::uint64_t left_out = told.imagined - told.counted;
    std::string reason =
        left_out > 0 ? fmt::format("The {} that return None do not count.", with_separators(left_out)) : "";
    if (enlarges_dots(told)) reason += " The others are enlarged.";
    if (exact.mean && exact.outcomes.back().value.type != python::Datum::Type::boolean)
      reason += fmt::format(" The mean outcome is {}.", brief(*exact.mean));
    return {fmt::format("{} comes up in {}{} of the {} {}. That is {}", lead.label, told.rounded ? "about " : "",
                        with_separators(lead.trials), with_separators(told.counted),
                        left_out > 0 ? "trials that count" : "trials", pile_chance(lead, exact.counted)),
            std::string(trim(reason + " " + dots))};
  }

  Narration narrate_tree(const View& view) const {
    const Story* told = story(view);
    const std::string how = "Multiply along each path, and add the paths that end alike";
    if (told == nullptr) return {"The first draws of a trial", excuse(view)};
    if (!view.revealed || told->counted == 0)
      return {how, "Each branch has the chance of that draw, given those before it."};
    const Story::Pile& lead = told->piles[told->lead];
    const Fraction& counted = solution(view)->counted;
    const std::string chance = pile_chance(lead, counted);
    return {fmt::format("Multiply along the paths: the chance of {} is {}", lead.label, chance),
            counted == 1 ? fmt::format("All the paths that end in {} add up to {}", lead.label, chance)
                         : fmt::format("Paths to {} ÷ paths that count = {} ÷ {} = {}", lead.label,
                                       pile_chance(lead, 1), chance_text(counted), chance)};
  }

  python::Branch root_;
  std::string unfolded_;
  mutable std::optional<Story> story_;
  int page_ = 0;
  int earlier_ = 0;
};

}  // namespace
}  // namespace monty::own

namespace monty {

SceneKind own_explain_scene() {
  return own::own_scene({.name = "own-explain",
                         .label = "Explain",
                         .state = {&own::unfold_setting},
                         .place = {&own::step_setting, &own::beat_setting},
                         .make = construct<own::OwnExplain>,
                         .window_defaults = {{"beat", "1"}},
                         .role = SceneKind::Role::explains});
}

}  // namespace monty
