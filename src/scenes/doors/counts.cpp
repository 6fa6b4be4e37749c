// "Imagine 300 games": small games that sort themselves, fade where they do not match what we saw, and are counted.
#include <fmt/core.h>

#include <numeric>

#include "core/text.h"
#include "draw/widgets.h"
#include "scenes/doors/reasons.h"
#include "scenes/doors/small_game.h"

namespace monty {
namespace {

constexpr double cell_aspect = 1.62;
constexpr double column_gap = 10;
constexpr double dimmed = 0.16;

struct Column {
  const doors::Case* in_case;
  const doors::Branch* branch;
  Rect area;
};

/// A column for each branch, wide in proportion to its games but never too narrow for its heading.
std::vector<Column> lay_out_columns(const doors::Explanation& story, Rect area) {
  std::vector<Column> columns;
  for (const auto& each : story.cases) {
    for (const auto& branch : each.branches) columns.push_back({&each, &branch, {}});
  }
  const double least = 0.6 * story.games / static_cast<double>(columns.size());
  const auto weight = [least](const Column& column) { return std::max<double>(column.branch->games, least); };
  double sum = 0;
  for (const Column& column : columns) sum += weight(column);
  const double room = area.width - column_gap * static_cast<double>(columns.size() - 1);
  for (Column& column : columns) column.area = area.cut_left(room * weight(column) / sum, column_gap);
  return columns;
}

/// The widest cells with which every column holds its games.
double cell_width(const std::vector<Column>& columns, double height) {
  const auto fits = [&](double width) {
    return std::ranges::all_of(columns, [&](const Column& column) {
      return std::floor(column.area.width / width) * std::floor(height * cell_aspect / width) >= column.branch->games;
    });
  };
  double width = 60;
  while (width > 2 && !fits(width)) width -= 0.25;
  return width;
}

/// The place of a game in a pile that fills `area` from the top, in full rows.
Rect place_in(Rect area, double width, int index) {
  const int across = std::max(1, static_cast<int>(area.width / width));
  const int row = index / across;
  const double left = area.centre().x - across * width / 2;
  return {left + (index % across) * width, area.y + row * width / cell_aspect, width, width / cell_aspect};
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

class Counting {
 public:
  Counting(Canvas& canvas, Rect area, const doors::Rules& rules, const doors::Explanation& story, const View& view)
      : canvas_(canvas), rules_(rules), story_(story), view_(view), whole_(area), order_(shuffled(story.games)) {
    case_row_ = area.cut_top(22, 6);
    branch_row_ = area.cut_top(std::min(62.0, area.height * 0.2), 6);
    verdict_row_ = area.cut_bottom(26, 4);
    columns_ = lay_out_columns(story, area);
    width_ = cell_width(columns_, area.height);
    unsorted_ = Grid::packing(story.games, cell_aspect, whole_);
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
          return stage == Sorting::by_car ? place_in(case_area, width_, index - case_start)
                                          : place_in(column.area, width_, game);
        };
        // The games set off one after another, so that the eye can follow the flow.
        const double start = 0.4 * order_[index] / story_.games;
        const double share = progress >= 1 ? 1 : eased(progress, start, start + 0.6);
        const Rect cell = between(place(from), place(to), share);
        const SmallLook look{std::lerp(opacity(from), opacity(to), share),
                             (share < 0.5 ? from : to) >= Sorting::by_host};
        draw_small_game(canvas_, cell.inset(cell.width * 0.11, cell.width * 0.03), rules_.doors, column.branch->example,
                        view_.pictures, look);
      }
    }
  }

  void draw_headings(Sorting stage) const {
    if (stage == Sorting::imagined) return;
    const Theme& theme = canvas_.theme();
    for (const doors::Case& each : story_.cases) {
      const Rect span = span_of(columns_, &each);
      const Rect place{span.x, case_row_.y, span.width, case_row_.height};
      label(canvas_, fmt::format("{} ({})", each.label, counted(each.games, "game")), place,
            {17, theme.ink, Weight::bold, Align::centre});
      canvas_.fill({span.x, place.bottom() + 1, span.width, 1.5}, theme.line);
      if (stage != Sorting::by_car) continue;
      draw_small_game(canvas_, Rect{span.x, branch_row_.y, span.width, branch_row_.height}.inset(0, 4), rules_.doors,
                      each.branches.front().example, view_.pictures, {.host_has_moved = false});
    }
    if (stage == Sorting::by_car) return;
    for (const Column& column : columns_) draw_branch(column, stage);
  }

 private:
  void draw_branch(const Column& column, Sorting stage) const {
    const Theme& theme = canvas_.theme();
    const doors::Branch& branch = *column.branch;
    const bool is_out = stage >= Sorting::faded && !branch.seen;
    Rect head{column.area.x, branch_row_.y, column.area.width, branch_row_.height};
    const std::string count = view_.revealed ? with_separators(branch.games) : "?";
    label(canvas_, fmt::format("{} ({})", branch.label, count), head.cut_bottom(18, 2),
          {14, is_out ? theme.muted : theme.ink, is_out ? Weight::regular : Weight::bold, Align::centre});
    draw_small_game(canvas_, head, rules_.doors, branch.example, view_.pictures, {.opacity = is_out ? 0.3 : 1});

    const Rect foot{column.area.x, verdict_row_.y, column.area.width, verdict_row_.height};
    const GameVerdict verdict = verdict_on(branch.example, theme);
    if (is_out) label(canvas_, "not what we saw", foot, {13, theme.muted, Weight::regular, Align::centre});
    if (!is_out && stage == Sorting::counted)
      tag(canvas_, fmt::format("{} {}", verdict.text, count), foot, verdict.colour);
  }

  Canvas& canvas_;
  const doors::Rules& rules_;
  const doors::Explanation& story_;
  const View& view_;
  Rect whole_;
  std::vector<int> order_;
  Rect case_row_;
  Rect branch_row_;
  Rect verdict_row_;
  std::vector<Column> columns_;
  double width_ = 0;
  Grid unsorted_;
};

}  // namespace

void draw_counts(Canvas& canvas, Rect area, const doors::Rules& rules, const doors::Explanation& story, Sorting from,
                 Sorting to, double progress, const View& view) {
  const Counting counting(canvas, area, rules, story, view);
  counting.draw_games(from, to, progress);
  if (from != Sorting::imagined || progress > 0.9) counting.draw_headings(to);
}

}  // namespace monty
