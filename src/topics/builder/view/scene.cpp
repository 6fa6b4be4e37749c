// The builder: a sentence of choices over the apparatus, the result, and the Python that they come to.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "activities/simulate/stalled.h"
#include "core/messages.h"
#include "core/unicode.h"
#include "experiment/program/model.h"
#include "stage/code.h"
#include "stage/stage.h"
#include "topics/builder/model/program.h"
#include "topics/builder/view/results.h"
#include "topics/builder/view/words.h"

namespace monty::builder {
namespace {

/// Where there is no room for everything at once, a button brings each up.
enum class Page { sentence, apparatus, result, python };

class Impossible : public Stalled {
 public:
  using Stalled::Stalled;

  Heading heading(const View& /*view*/) const override {
    return {tr("This cannot be done"), unicode::with_capital(caption())};
  }
  void draw(Canvas& canvas, Rect area, const View& /*view*/) const override { draw_hitch(canvas, area, caption()); }
};

/// What the user has brought up. It outlasts each change of plan.
struct Focus {
  std::string open_key;  ///< Of the phrase whose menu is open
  Page page = Page::sentence;
};

std::unique_ptr<Scene> make_builder(const Recipe& recipe, Focus focus);

/// All that surrounds the result: the sentence, the apparatus and the Python.
class Bench : public program::HasCode {
 public:
  struct Contents {
    Plan plan;
    std::string source;
    Focus focus;
  };

  explicit Bench(Contents contents)
      : plan_(std::move(contents.plan)), source_(std::move(contents.source)), focus_(std::move(contents.focus)) {}

  Settings as_code() const override { return {{std::string(program::setting::source.name), python_for(plan_)}}; }

 protected:
  virtual void draw_result(Canvas& canvas, Rect area, const View& view) const = 0;

  /// The moves of `words.h` and `apparatus.h`; `tab N`; and for keys `next`, `back` and `turn`. Nothing for any other.
  std::optional<Change> apply_to_bench(const Move& move, const Settings& settings) {
    const auto number = [&](std::string_view verb) {
      return static_cast<std::size_t>(std::min<std::uint64_t>(move.number(verb).value_or(99), 99));
    };
    const std::optional<Phrase> open = open_phrase();
    if (const auto key = move.argument("open"); key || move == "close") {
      focus_.open_key = key.value_or("");
    } else if (open && number("choose") < open->options.size()) {
      focus_.open_key.clear();
      return change_to(open->options[number("choose")].plan, settings);
    } else if (open && move == "turn" && !open->options.empty()) {
      const auto chosen = std::ranges::find(open->options, plan_, &Option::plan) - open->options.begin();
      return change_to(open->options[(chosen + 1) % std::ssize(open->options)].plan, settings);
    } else if (move == "next" || move == "back") {
      open_neighbour(move == "next");
    } else if (number("tab") <= static_cast<std::size_t>(Page::python)) {
      focus_.open_key.clear();
      focus_.page = static_cast<Page>(number("tab"));
    } else if (const auto changed = adjusted(plan_, move)) {
      return change_to(*changed, settings);
    } else {
      return {};
    }
    return Change{};
  }

  void show_result() { focus_ = {.page = Page::result}; }

  std::vector<Action> with_bench_actions(std::vector<Action> all) const {
    all.insert(all.end(), {{tr("Next phrase"), "next", "right"},
                           {tr("Phrase before"), "back", "left"},
                           {tr("Change the phrase"), "turn", "return", open_phrase().has_value()},
                           {tr("Open as code"), lab_move::open_as_code, "o", !source_.empty(), true}});
    return all;
  }

  void draw_bench(Canvas& canvas, Rect area, const View& view) const {
    if (!view.is_figure && (is_compact(canvas) || area.height < 370)) return draw_page(canvas, area, view);
    const bool is_wide = area.width > 850;
    std::vector<Button> row = way_on(view);
    if (is_wide) {
      Rect side = area.cut_right(area.width * 0.28, 16);
      const Rect under = cut_button_row(canvas, side, view);
      if (!view.is_figure && !source_.empty()) buttons(canvas, {program::code_button(view)}, under);
      draw_listing(canvas, side,
                   source_.empty() ? fmt::format("# {}\n", tr("No Python until this can be done")) : source_);
    }
    const bool shows_python = !is_wide && focus_.page == Page::python && !source_.empty();
    if (!is_wide && !source_.empty()) {
      row.push_back(shows_python ? tab_button(tr("Result"), Page::result, view)
                                 : tab_button(tr("Python"), Page::python, view));
      row.push_back(program::code_button(view));
    }
    if (view.is_figure) {
      paragraph(canvas, sentence_text(sentence(plan_)), area.cut_top(is_narrow(canvas) ? 66 : 46, 8),
                {18, canvas.theme().ink, Weight::regular, Align::centre});
    } else {
      buttons(canvas, row, cut_button_row(canvas, area, view));
      draw_sentence(canvas, area, sentence(plan_), focus_.open_key);
      if (const auto open = open_phrase()) {
        draw_menu(canvas, area, *open, plan_);
        if (area.height < 150) return;
      }
    }
    draw_table(canvas, is_narrow(canvas) ? area.cut_top(area.height * 0.48, 8) : area.cut_left(area.width * 0.47, 10),
               view);
    shows_python ? draw_listing(canvas, area, source_) : draw_result(canvas, area, view);
  }

  void draw_table(Canvas& canvas, Rect area, const View& view) const {
    draw_apparatus(canvas, area, plan_, played(view), !view.is_figure);
  }

 private:
  Change change_to(const Plan& plan, const Settings& settings) const {
    Settings changed = settings;
    write_plan(plan, changed);
    Change change = Change::between(settings, changed);
    change.needs_new_scene = true;
    change.make = [focus = focus_](const Recipe& recipe) { return make_builder(recipe, focus); };
    change.head_start = 200;
    return change;
  }

  std::optional<Phrase> open_phrase() const {
    if (focus_.open_key.empty()) return {};
    const std::vector<Phrase> phrases = sentence(plan_);
    const auto found = std::ranges::find(phrases, focus_.open_key, &Phrase::key);
    return found == phrases.end() ? std::nullopt : std::optional(*found);
  }

  /// Between the last phrase and the first, none is open.
  void open_neighbour(bool is_next) {
    std::vector<std::string> keys{""};
    for (const Phrase& phrase : sentence(plan_)) {
      if (!phrase.key.empty()) keys.push_back(phrase.key);
    }
    const auto count = std::ssize(keys);
    focus_.open_key =
        keys[(std::ranges::find(keys, focus_.open_key) - keys.begin() + (is_next ? 1 : count - 1)) % count];
    focus_.page = Page::sentence;
  }

  const Results* results() const { return dynamic_cast<const Results*>(this); }
  Played played(const View& view) const { return results() != nullptr ? results()->played(view) : Played{}; }
  std::vector<Button> way_on(const View& view) const {
    return results() != nullptr ? results()->way_on(view) : std::vector<Button>{};
  }

  Button tab_button(std::string text, Page page, const View& view) const {
    return {std::move(text), fmt::format("tab {}", static_cast<int>(page)), view.theme->accent, page == focus_.page};
  }

  void draw_page(Canvas& canvas, Rect area, const View& view) const {
    const std::string thing =
        std::array{tr("Coin"), tr("Die"), tr("Spinner"), tr("Urn")}[static_cast<std::size_t>(plan_.apparatus)];
    const std::array names{tr("Build"), thing, tr("Result"), tr("Python")};
    const Rect tabs = is_narrow(canvas) ? cut_button_row(canvas, area, view) : area.cut_left(84, 10).limited(84, 200);
    for (int at = 0; at < 4; ++at) {
      Button tab = tab_button(names[at], static_cast<Page>(at), view);
      tab.colour = view.theme->muted;
      button(canvas, tab, is_narrow(canvas) ? tabs.column(at, 4, 4) : tabs.row(at, 4, 4));
    }
    if (const auto open = open_phrase()) return draw_menu(canvas, area, *open, plan_);
    if (focus_.page == Page::apparatus) return draw_table(canvas, area, view);
    if (focus_.page == Page::sentence) {
      draw_sentence(canvas, area, sentence(plan_), "");
      if (area.height < 90) return;
      canvas.offer(area, tab_button(thing, Page::apparatus, view).move, tr("Change the apparatus"));
      return draw_apparatus(canvas, area, plan_, {}, false);
    }
    if (focus_.page == Page::python && !source_.empty()) {
      buttons(canvas, {program::code_button(view)},
              is_narrow(canvas) ? cut_button_row(canvas, area, view) : area.cut_right(140, 8).limited(140, fingertip));
      return draw_listing(canvas, area, source_);
    }
    buttons(canvas, way_on(view), cut_button_row(canvas, area, view));
    if (!way_on(view).empty()) draw_trial_strip(canvas, area.cut_top(36, 4), plan_, played(view));
    draw_result(canvas, area, view);
  }

  Plan plan_;
  std::string source_;  ///< Empty while the plan is impossible
  Focus focus_;
};

/// The bench round `Results`, or round `Impossible`.
template <typename Result>
class Builder final : public Result, public Bench {
 public:
  template <typename... Arguments>
  explicit Builder(Bench::Contents contents, const Arguments&... arguments)
      : Result(arguments...), Bench(std::move(contents)) {}

  Change apply(const Move& move) override {
    if (auto change = apply_to_bench(move, this->settings())) return *std::move(change);
    Result::apply(move);
    if (move != "pause") show_result();
    return {};
  }
  std::vector<Action> actions(const View& view) const override { return with_bench_actions(Result::actions(view)); }

  void draw(Canvas& canvas, Rect area, const View& view) const override { draw_bench(canvas, area, view); }
  void draw_picture(Canvas& canvas, Rect area, const View& view) const override { draw_table(canvas, area, view); }
  void draw_data(Canvas& canvas, Rect area, const View& view) const override { draw_result(canvas, area, view); }

 private:
  void draw_result(Canvas& canvas, Rect area, const View& view) const override { Result::draw(canvas, area, view); }
};

std::unique_ptr<Scene> make_builder(const Recipe& recipe, Focus focus) {
  const Plan plan = read_plan(recipe.settings);
  if (const auto reason = impossibility(plan))
    return std::make_unique<Builder<Impossible>>(Bench::Contents{plan, "", std::move(focus)}, recipe, *reason);
  const std::string source = python_for(plan);
  return std::make_unique<Builder<Results>>(Bench::Contents{plan, source, std::move(focus)}, recipe, plan, source);
}

}  // namespace
}  // namespace monty::builder

namespace monty {

SceneKind builder_scene() {
  return simulating(builder::experiment(),
                    {.name = "builder", .label = translatable("Build"), .make = [](const Recipe& recipe) {
                       return builder::make_builder(recipe, {});
                     }});
}

}  // namespace monty
