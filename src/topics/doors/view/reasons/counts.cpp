// "Imagine 30 games": small games that sort themselves, fade where they do not match what we saw, and are counted.
#include <fmt/core.h>

#include <numeric>

#include "core/messages.h"
#include "core/text.h"
#include "draw/widgets.h"
#include "topics/doors/view/reasons/reasons.h"
#include "topics/doors/view/set/pictures.h"
#include "topics/doors/view/set/small_game.h"

namespace monty {
namespace {

constexpr double cell_aspect = 1.62;
constexpr double widest_cell = 120;
/// Games narrower than this cannot be read, so each pile gets a large one as its key.
constexpr double narrowest_read = 44;
/// Full rows are so much easier to count that they are worth games this many times smaller.
constexpr double even_rows_worth = 1.4;
constexpr double dimmed = 0.2;

struct Column {
  const doors::Case* in_case;
  const doors::Branch* branch;
  Rect area;
};

/// A column for each branch, wider for more games, but never so wide or so narrow that a heading has no room.
std::vector<Column> lay_out_columns(const doors::Explanation& story, Rect area, double gap) {
  std::vector<Column> columns;
  for (const auto& each : story.cases) {
    for (const auto& branch : each.branches) columns.push_back({&each, &branch, {}});
  }
  const double least = 0.85 * story.games / static_cast<double>(columns.size());
  const auto weight = [least](const Column& column) {
    return std::clamp<double>(column.branch->games, least, 2 * least);
  };
  double sum = 0;
  for (const Column& column : columns) sum += weight(column);
  const double room = area.width - gap * static_cast<double>(columns.size() - 1);
  for (Column& column : columns) column.area = area.cut_left(room * weight(column) / sum, gap);
  return columns;
}

/// All piles have as many rows, so that one twice as wide has twice the games.
struct Piling {
  int rows = 1;
  double cell = 0;

  int across(int games) const { return std::max(1, (games + rows - 1) / rows); }

  Rect place(Rect area, int games, int index) const {
    const int wide = across(games);
    return Grid{area.limited(wide * cell, rows * cell / cell_aspect), wide, rows}.cell(index);
  }
};

/// The largest cells, or somewhat smaller ones if that leaves no row part filled.
Piling pile_up(const std::vector<Column>& columns, double height, double even_worth = even_rows_worth) {
  Piling best;
  double best_merit = -1;
  for (int rows = 1; rows <= 60; ++rows) {
    Piling piling{rows, std::min(widest_cell, height * cell_aspect / rows)};
    bool is_even = true;
    for (const Column& column : columns) {
      piling.cell = std::min(piling.cell, column.area.width * 0.94 / piling.across(column.branch->games));
      is_even = is_even && column.branch->games % rows == 0;
    }
    if (const double merit = piling.cell * (is_even ? even_worth : 1); merit > best_merit) {
      best = piling;
      best_merit = merit;
    }
  }
  return best;
}

Rect span_of(const std::vector<Column>& columns, const doors::Case* wanted) {
  Rect span = std::ranges::find(columns, wanted, &Column::in_case)->area;
  span.width = std::ranges::find(columns.rbegin(), columns.rend(), wanted, &Column::in_case)->area.right() - span.x;
  return span;
}

/// 0, 1, 2… in an order that looks unsorted and is always the same.
std::vector<int> shuffled(int count) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  Stream luck({}, Purpose::decoration);
  for (int i = count - 1; i > 0; --i) std::swap(order[i], order[luck.below(i + 1)]);
  return order;
}

class CountedGames {
 public:
  CountedGames(Canvas& canvas, Rect area, const doors::Rules& rules, const doors::Explanation& story, const View& view)
      : canvas_(canvas), rules_(rules), story_(story), view_(view), whole_(area), order_(shuffled(story.games)) {
    const bool is_tight = is_narrow(canvas);
    const double line = is_low(canvas) ? 18 : 23;
    case_row_ = area.cut_top(is_tight ? 32 : line, 4);
    branch_row_ = area.cut_top(is_tight ? 54 : is_low(canvas) ? 32 : line + 3);
    verdict_row_ = area.cut_bottom(is_tight ? 34 : line + 7, 2);
    const double gap = is_compact(canvas) ? 4 : 14;
    if (!is_compact(canvas) && pile_up(lay_out_columns(story, area, gap), area.height).cell < narrowest_read)
      key_row_ = area.cut_top(40, 5);
    columns_ = lay_out_columns(story, area, gap);
    // On a phone's side, even rows would be too small to read.
    piling_ = pile_up(columns_, area.height, is_low(canvas) ? 1 : even_rows_worth);
    unsorted_ = Grid::packing(story.games, cell_aspect, whole_, even_rows_worth);
  }

  /// The piles that match what we saw are set apart, each in the colour of what wins there.
  void draw_cards(Sorting stage) const {
    if (stage < Sorting::by_host) return;
    const Theme& theme = canvas_.theme();
    for (const Column& column : columns_) {
      const Rect place{column.area.x, branch_row_.y, column.area.width, verdict_row_.bottom() - branch_row_.y};
      if (stage == Sorting::by_host) card(canvas_, place, theme.line);
      if (stage > Sorting::by_host && column.branch->seen)
        card(canvas_, place, verdict_on(column.branch->example, theme).colour, true);
    }
  }

  void draw_games(Sorting from, Sorting to, double progress) const {
    int index = 0;
    int case_start = 0;
    for (const Column& column : columns_) {
      if (column.branch == &column.in_case->branches.front()) case_start = index;
      const Rect case_area = span_of(columns_, column.in_case);
      const auto opacity = [&](Sorting stage) {
        return stage >= Sorting::faded && !column.branch->seen ? dimmed : 1.0;
      };
      for (int game = 0; game < column.branch->games; ++game, ++index) {
        const auto place = [&](Sorting stage) {
          if (stage == Sorting::imagined) return unsorted_.cell(order_[index]);
          return stage == Sorting::by_car ? piling_.place(case_area, column.in_case->games, index - case_start)
                                          : piling_.place(column.area, column.branch->games, game);
        };
        // The games set off one after another, so that the eye can follow the flow.
        const double start = 0.4 * order_[index] / story_.games;
        const double share = progress >= 1 ? 1 : eased(progress, start, start + 0.6);
        const Rect cell = between(place(from), place(to), share);
        const SmallLook look{std::lerp(opacity(from), opacity(to), share),
                             (share < 0.5 ? from : to) >= Sorting::by_host};
        draw_small_game(canvas_, cell.inset(cell.width * 0.07, cell.width * 0.03), rules_.doors, column.branch->example,
                        pictures_in(view_), look);
      }
    }
  }

  void draw_headings(Sorting stage) const {
    if (stage == Sorting::imagined) return;
    const Theme& theme = canvas_.theme();
    for (const doors::Case& each : story_.cases) {
      const Rect span = span_of(columns_, &each);
      const Rect place{span.x, case_row_.y, span.width, case_row_.height};
      paragraph(canvas_, fmt::format("{} ({})", each.label.shown(), counted(each.games, doors::game_noun)), place,
                {is_compact(canvas_) ? 13.0 : 18.0, theme.ink, Weight::bold, Align::centre});
      canvas_.fill({span.x, place.bottom(), span.width, 1.5}, theme.muted);
      if (stage == Sorting::by_car) draw_key(span, each.branches.front().example, {.host_has_moved = false});
    }
    if (stage == Sorting::by_car) return;
    for (const Column& column : columns_) draw_branch(column, stage);
  }

 private:
  void draw_key(Rect over, const doors::Game& game, SmallLook look) const {
    if (key_row_.height > 0)
      draw_small_game(canvas_, {over.x, key_row_.y, over.width, key_row_.height}, rules_.doors, game,
                      pictures_in(view_), look);
  }

  void draw_branch(const Column& column, Sorting stage) const {
    const Theme& theme = canvas_.theme();
    const doors::Branch& branch = *column.branch;
    const bool is_out = stage >= Sorting::faded && !branch.seen;
    const auto within = [&](Rect row) { return Rect{column.area.x, row.y, column.area.width, row.height}.inset(2, 2); };
    const TextStyle quiet{is_compact(canvas_) ? 12.0 : 15.0, theme.muted, Weight::regular, Align::centre};
    const auto strong = [&](Colour colour) { return TextStyle{quiet.size + 1, colour, Weight::bold, Align::centre}; };
    // A pile that rounds to nothing is not empty.
    const std::string count = !view_.revealed ? "?" : branch.games == 0 ? "<1" : with_separators(branch.games);
    paragraph(canvas_, fmt::format("{} ({})", branch.label.shown(), count), within(branch_row_),
              is_out ? quiet : strong(theme.ink));
    draw_key(column.area, branch.example, {.opacity = is_out ? 0.3 : 1});

    const Rect foot = within(verdict_row_);
    if (is_out) return paragraph(canvas_, is_narrow(canvas_) ? tr("not seen") : tr("not what we saw"), foot, quiet);
    if (stage != Sorting::counted) return;
    const GameVerdict verdict = verdict_on(branch.example, theme);
    // Translators: who wins in a pile of games, and how many it has: "switch wins: 10".
    const std::string text = tr("{verdict}: {games}", verdict.text, count);
    is_narrow(canvas_) ? paragraph(canvas_, text, foot.inset(3, 0).moved({0, -3}), strong(verdict.colour))
                       : tag(canvas_, text, foot.moved({0, -3}), verdict.colour);
  }

  Canvas& canvas_;
  const doors::Rules& rules_;
  const doors::Explanation& story_;
  const View& view_;
  Rect whole_;
  std::vector<int> order_;
  Rect case_row_;
  Rect branch_row_;
  Rect key_row_;
  Rect verdict_row_;
  std::vector<Column> columns_;
  Piling piling_;
  Grid unsorted_;
};

}  // namespace

void draw_counts(Canvas& canvas, Rect area, const doors::Rules& rules, const doors::Explanation& story, Sorting from,
                 Sorting to, double progress, const View& view) {
  const CountedGames counting(canvas, area, rules, story, view);
  counting.draw_cards(progress > 0.5 ? to : from);
  counting.draw_games(from, to, progress);
  if (from != Sorting::imagined || progress > 0.9) counting.draw_headings(to);
}

}  // namespace monty
