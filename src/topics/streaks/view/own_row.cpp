// A student makes up a row of coins, and it is held against real rows of its length.
#include "activities/simulate/heaps.h"
#include "core/error.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "stage/cue.h"
#include "stage/props/coin.h"
#include "stage/props/furniture.h"
#include "stage/readout.h"
#include "stage/stage.h"
#include "topics/streaks/view/tray.h"

namespace monty::staged {
namespace streaks {
namespace {

constexpr std::size_t longest_row = 200;
/// Fewer coins than this say too little to be judged.
constexpr std::size_t shortest_judged = 10;
/// The tray grows by this many places at a time.
constexpr int tray_places = 50;

/// "h t, t" as "HTT".
std::string tidy_row(std::string_view typed) {
  std::string row;
  for (const char letter : typed) {
    if (std::string_view(" ,\t\r\n").find(letter) != std::string_view::npos) continue;
    row += letter == 'h' ? 'H' : letter == 't' ? 'T' : letter;
  }
  return row;
}

constexpr Setting row_setting{.name = "row",
                              .label = translatable("Your row"),
                              .help = translatable("A row of up to 200 heads and tails, such as HTTHHT"),
                              .in_sight = true,
                              .canonical = tidy_row};

std::string read_row(const Settings& settings) {
  std::string row = tidy_row(settings.text(row_setting));
  if (const std::size_t odd = row.find_first_not_of("HT"); odd != std::string::npos)
    settings.refuse(row_setting, tr("coin {number} is neither H nor T", odd + 1));
  if (row.size() > longest_row)
    settings.refuse(row_setting, trn("a row has {count} coin at most, and this has {coins}",
                                     "a row has {count} coins at most, and this has {coins}", longest_row,
                                     with_separators(row.size())));
  return row;
}

std::string fault_in(const Verdict& verdict) {
  if (verdict.changes.is_odd())
    return verdict.changes.is_low ? tr("Real coins seldom change face so rarely.")
                                  : tr("Real coins seldom change face so often.");
  return verdict.longest.is_low ? tr("Real coins nearly always give a longer run.")
                                : tr("Real coins seldom give so long a run.");
}

/// What is said of one measure of a row. Each is translatable, and names its `{value}`.
struct Judgements {
  std::string_view usual, too_low, too_high;
};

constexpr Judgements of_longest_run{translatable("Longest run: {value}, usual"),
                                    translatable("Longest run: {value}, too low"),
                                    translatable("Longest run: {value}, too high")};
// Translators: a change is a head after a tail, or a tail after a head.
constexpr Judgements of_changes{translatable("Changes: {value}, usual"), translatable("Changes: {value}, too low"),
                                translatable("Changes: {value}, too high")};

/// The exact chances of real rows as bars, with those as extreme as this row's in colour.
void draw_standing(Canvas& canvas, Rect area, const Judgements& words, const Standing& standing) {
  const Theme& theme = canvas.theme();
  const Colour colour = standing.is_odd() ? theme.staying : theme.accent;
  card(canvas, area, colour, standing.is_odd());
  area = area.inset(is_compact(canvas) ? 7 : 12, is_compact(canvas) ? 4 : 8);
  const std::string_view judgement = !standing.is_odd() ? words.usual
                                     : standing.is_low  ? words.too_low
                                                        : words.too_high;
  label(canvas, translated(judgement, standing.value), area.cut_top(is_compact(canvas) ? 18 : 24),
        {20, colour, Weight::bold, Align::centre});
  const std::string share = percent(Probability::uncertain(standing.tail));
  paragraph(canvas,
            standing.is_low ? tr("Real rows with {value} or less: {share}", standing.value, share)
                            : tr("Real rows with {value} or more: {share}", standing.value, share),
            area.cut_top(area.width < 260 ? 30 : 20), {is_compact(canvas) ? 12.0 : 15.0, theme.ink, {}, Align::centre});

  const std::vector<double>& chances = standing.chances;
  const double tallest = std::ranges::max(chances);
  int low = standing.value;
  int high = standing.value;
  for (int value = 0; value < std::ssize(chances); ++value) {
    if (chances[value] < tallest / 300) continue;
    low = std::min(low, value);
    high = std::max(high, value);
  }
  const int count = high - low + 1;
  area = area.inset(6, 0);
  number_columns(canvas, area.cut_bottom(16, 1), low, count, theme.muted);
  canvas.line(area.at(0, 1), area.at(1, 1), 1, theme.line);
  Histogram histogram = whole_numbers(low, high);
  histogram.tail = {static_cast<double>(standing.value), standing.is_low,
                    standing.is_odd() ? &Theme::staying : &Theme::accent, tr("you")};
  const double slot = area.width / count;
  const double gap = slot > 4 ? 0.5 : 0;
  const ColumnScale scale{area, area.x, slot, slot - 2 * gap, std::max(area.height - 22, area.height / 2) / tallest};
  // The bars are the exact chances themselves, so no levels are laid over them.
  for (int value = low; value <= high; ++value) {
    canvas.fill(area.column(value - low, count).inset(gap, 0).cut_bottom(chances[value] * scale.rise),
                histogram.tail->contains(value) ? colour : theme.line);
  }
  draw_overlays(canvas, histogram, scale, {theme.ink});
}

class OwnRow : public Scene {
 public:
  explicit OwnRow(const Recipe& recipe) : Scene(recipe) { set_row(read_row(settings())); }

  /// `heads`, `tails` and `take-back`.
  Change apply(const Move& move) override {
    if (move == "take-back") {
      set_row(row_.substr(0, std::max<std::size_t>(row_.size(), 1) - 1));
      animate(0);
      return {};
    }
    if (move != "heads" && move != "tails") return Scene::apply(move);
    if (row_.size() == longest_row)
      throw InputError(trn("a row has {count} coin at most", "a row has {count} coins at most", longest_row));
    set_row(row_ + (move == "heads" ? 'H' : 'T'));
    animate(0.35);
    cue(Cue::tap);
    return {};
  }

  std::vector<Action> actions(const View& /*view*/) const override {
    const bool has_room = row_.size() < longest_row;
    return {{tr("Heads"), "heads", "h", has_room},
            {tr("Tails"), "tails", "t", has_room},
            {tr("Take a coin back"), "take-back", "backspace", !row_.empty()},
            {tr("Start over"), lab_move::reset, "delete", !row_.empty(), true}};
  }

  /// A new row is made up without the verdict in sight.
  bool secret_is_drawn() const override { return true; }

  Heading heading(const View& view) const override {
    if (!is_judged(view)) {
      return {tr("Make up a row of coins that looks random. Will it pass?"),
              // Translators: H and T are keys, and stay as they are.
              tr("Press H and T, with no real coin. It takes {least} or more, and {enough} make a fair test.",
                 shortest_judged, tray_places)};
    }
    if (verdict_->passes())
      return {tr("Your row passes for a real one"), tr("Its longest run and its changes of face are both usual.")};
    return {tr("Your row does not pass for a real one"), fault_in(*verdict_)};
  }

  std::string caption() const override {
    return trn("A made-up row of {count} coin, against all rows of fair tosses as long",
               "A made-up row of {count} coins, against all rows of fair tosses as long", row_.size());
  }

  void draw(Canvas& canvas, Rect area, const View& view) const override {
    const Rect button_row = cut_button_row(canvas, area, view);
    if (!view.is_figure) draw_buttons(canvas, button_row, view);
    if (!is_judged(view)) return draw_picture(canvas, area, view);
    draw_picture(canvas, is_low(canvas) ? area.cut_left(area.width * 0.4, 6) : area.cut_top(area.height * 0.55, 8),
                 view);
    draw_data(canvas, area, view);
  }

  void draw_picture(Canvas& canvas, Rect area, const View& view) const override {
    Rect velvet = draw_tray(canvas, area);
    const Rect plate = velvet.cut_bottom(is_compact(canvas) ? 22 : 28, 4);
    const int coins = static_cast<int>(row_.size());
    const int places = is_judged(view) ? coins : std::max(1, (coins + tray_places - 1) / tray_places) * tray_places;
    const Grid grid = lay_coins(places, velvet);
    for (int place = std::max(coins - 1, 0); place < places; ++place) draw_hollow(canvas, grid.cell(place));
    if (coins < places) canvas.ring(grid.cell(coins).centre(), grid.cell(0).width * 0.44, 2, tray_ink(canvas));
    if (is_judged(view)) draw_ribbon(canvas, grid, longest_run(row_), longest_colour(canvas));
    for (int coin = 0; coin < coins; ++coin)
      draw_tossed_coin(canvas, grid.cell(coin), row_[coin], coin == coins - 1 ? progress() : 1);
    draw_nameplate(canvas, trn("{count} coin", "{count} coins", row_.size()), plate);
  }

  void draw_data(Canvas& canvas, Rect area, const View& view) const override {
    if (!is_judged(view)) return draw_picture(canvas, area, view);
    draw_standing(canvas, area.column(0, 2, 8), of_longest_run, verdict_->longest);
    draw_standing(canvas, area.column(1, 2, 8), of_changes, verdict_->changes);
  }

  Table chart_data(const View& view) const override {
    Table table{{"measure", "yours", "side", "chance"}, {"row", row_, "", ""}};
    const auto add = [&](const char* name, Standing Verdict::*measure) {
      if (!is_judged(view)) return table.push_back({name, "", "", ""});
      const Standing& standing = (*verdict_).*measure;
      table.push_back(
          {name, std::to_string(standing.value), standing.is_low ? "at most" : "at least", cell(standing.tail)});
    };
    add("longest run", &Verdict::longest);
    add("changes", &Verdict::changes);
    return table;
  }

  Recipe recipe() const override {
    Recipe recipe = Scene::recipe();
    row_.empty() ? recipe.settings.erase(row_setting) : recipe.settings.set(row_setting, row_);
    return recipe;
  }

 private:
  bool is_judged(const View& view) const { return view.revealed && verdict_; }

  void set_row(std::string row) {
    row_ = std::move(row);
    verdict_ = row_.size() >= shortest_judged ? std::optional(Verdict(row_)) : std::nullopt;
  }

  /// Each keeps its place as others come and go, so that fingers can drum on the first two.
  void draw_buttons(Canvas& canvas, Rect row, const View& view) const {
    const Theme& theme = canvas.theme();
    row = row.limited(680, row.height);
    const auto place = [&](int column) { return row.column(column, 4, is_narrow(canvas) ? 6 : 10); };
    if (row_.size() < longest_row) {
      button(canvas, {tr("Heads"), "heads", theme.staying}, place(1));
      button(canvas, {tr("Tails"), "tails", theme.muted}, place(2));
    }
    if (!row_.empty()) button(canvas, {tr("Undo"), "take-back", theme.accent, false}, place(0));
    if (!verdict_) return;
    button(canvas,
           !view.revealed   ? Button{tr("Check"), lab_move::reveal, theme.accent}
           : view.in_lesson ? Button{tr("Next  →"), lesson_move::next, theme.accent}
                            : Button{tr("Again"), lab_move::reset, theme.accent, false},
           place(3));
  }

  std::string row_;
  std::optional<Verdict> verdict_;
};

}  // namespace
}  // namespace streaks

SceneKind streaks_row_scene() {
  return {.name = "streaks-row",
          .label = translatable("Fake a row"),
          .secret = "streaks-row",
          .settings = {&streaks::row_setting},
          .state = {&streaks::row_setting},
          .make = construct<streaks::OwnRow>};
}

}  // namespace monty::staged
