#include "paper/forms.h"

#include <algorithm>
#include <array>

#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "lesson/placeholders.h"

namespace monty::paper {
namespace {

constexpr double firm_line = 1;
constexpr TextStyle column_heading{9, black, Weight::bold, Align::centre};
constexpr TextStyle boxed_answer{answer_text.size, answer_text.colour, Weight::bold, Align::centre};

/// On its edge, so that neighbours share a line.
void frame(Canvas& canvas, Rect area, double line, Colour colour, double radius = 0) {
  canvas.box(area.inset(-line / 2), radius, line, colour);
}

void tick_box(Canvas& canvas, Point centre, bool is_ticked) {
  frame(canvas, Rect::around(centre, 13, 13), firm_line, black, 2.5);
  if (is_ticked)
    canvas.path(std::array{centre + Point{-4, 0}, centre + Point{-1, 4}, centre + Point{7, -8}}, 2.2,
                answer_text.colour);
}

/// The columns of a tally grid.
struct TallyColumns {
  static constexpr double total_width = 58;
  static constexpr double least_box = 24;

  TallyColumns(const TallyGrid& grid, double width) {
    for (const std::string& row : grid.rows) names = std::max(names, width_of(row, strong_text) + 16);
    names = std::min(names, 112.0);
    totals = std::min(total_width * static_cast<double>(grid.totals.size()), width * 0.5);
    const int fitting = static_cast<int>((width - names - totals) / least_box);
    // Rows of five or ten are easy to count.
    boxes_across = grid.boxes <= fitting ? grid.boxes : std::max(fitting / 5 * 5, 1);
    if (grid.boxes > boxes_across && boxes_across > 10 && grid.boxes % boxes_across != 0) boxes_across = 10;
    lines = grid.boxes == 0 ? 1 : (grid.boxes - 1) / boxes_across + 1;
  }

  double names = 40;
  double totals = 0;
  int boxes_across = 0;
  int lines = 1;
};

void draw_tally_row(Canvas& canvas, Rect area, const TallyGrid& grid, const TallyColumns& columns, std::size_t row,
                    bool is_key) {
  const Rect whole = area;
  fit_text(canvas, grid.rows[row], area.cut_left(columns.names).inset(7, 1), strong_text);
  const Rect totals = area.cut_right(columns.totals);
  for (int box = 0; box < grid.boxes; ++box) {
    const Rect cell = Grid{area, columns.boxes_across, columns.lines}.cell(box);
    frame(canvas, cell, hairline, ruling);
    canvas.text(std::to_string(box + 1), cell.at(0, 0) + Point{2.5, 7.5}, {6, quiet});
  }
  const int count = static_cast<int>(grid.totals.size());
  for (int total = 0; total < count; ++total) frame(canvas, totals.column(total, count), firm_line, black);
  frame(canvas, area, firm_line, black);
  frame(canvas, whole, firm_line, black);
  if (is_key && row < grid.expect.size())
    fit_text(canvas, grid.expect[row], (count > 0 ? totals.column(0, count) : area).inset(3, 1), boxed_answer);
}

using TreeBranches = std::vector<Tree::Node>;

bool any_chance(const TreeBranches& branches, bool (*test)(const Fraction&)) {
  return std::ranges::any_of(branches, [&](const auto& branch) {
    return test(branch.chance.value_or(1)) || any_chance(branch.branches, test);
  });
}

/// Every chance must be a few hundredths, thousandths or the like. Then decimals suit a question in percentages, and
/// chances that are too fine to think of as fractions.
bool suits_decimals(const TreeBranches& branches, bool has_percentages) {
  return !any_chance(branches, [](const Fraction& chance) { return (chance * 10'000).denominator() != 1; }) &&
         (has_percentages || any_chance(branches, [](const Fraction& chance) { return chance.denominator() >= 10; }));
}

class TreeDrawing {
 public:
  static constexpr double heading_height = 30;
  static constexpr double box_height = 28;

  TreeDrawing(Canvas& canvas, Rect area, const Tree& tree, bool is_key, bool has_percentages)
      : canvas_(canvas), is_key_(is_key) {
    const int levels = static_cast<int>(tree.headings.size());
    in_decimals_ = suits_decimals(tree.root.branches, has_percentages);
    chance_width_ = levels < 3 ? 44 : 38;
    if (!tree.ending_heading.empty()) results_ = area.cut_right(levels < 3 ? 72 : 46, 8);
    paths_ = area.cut_right(tree.ending_heading.empty() ? 130 : 98, 8);
    level_width_ = area.width / levels;
    fan_ = std::clamp(level_width_ * 0.17, 16.0, 50.0);
    row_ = (area.height - heading_height) / paths_from(tree.root);

    const auto head = [&](std::string_view text, Rect column) {
      fit_text(canvas, text, column.cut_top(heading_height - 4), column_heading);
    };
    for (int level = 0; level < levels; ++level) {
      Rect column = area.column(level, levels);
      column.cut_left(fan_);
      head(tree.headings[level],
           column.cut_left(std::max(chance_width_ + 30, canvas.measure(tree.headings[level], column_heading) + 2)));
    }
    head(tr("Chance of the whole path"), paths_.limited(70, paths_.height));
    head(tree.ending_heading, results_);
    area.cut_top(heading_height);
    canvas.disc(area.at(0, 0.5), 2.5, black);
    draw(tree.root.branches, area, {});
  }

 private:
  std::string chance_text(const Fraction& chance) const {
    return in_decimals_ ? chance_as_decimal(chance, 12) : amount_text(chance);
  }

  void blank(Rect box, const std::string& answer) {
    frame(canvas_, box, firm_line, black, 4);
    if (is_key_) fit_text(canvas_, answer, box.inset(3, 1), boxed_answer);
  }

  void draw_leaf(const Tree::Node& leaf, Point end, const std::vector<Fraction>& path) {
    for (Point dot = end; dot.x < paths_.x - 4; dot.x += 4) canvas_.disc(dot, 0.6, quiet);
    Fraction product = 1;
    std::vector<std::string> factors;
    for (const Fraction& chance : path) {
      product *= chance;
      factors.push_back(chance_text(chance));
    }
    // Spaces that do not break keep the product on a line, and the result beside its sign.
    blank({paths_.x, end.y - box_height / 2, paths_.width, box_height},
          (path.size() > 1 ? join(factors, "\u00a0×\u00a0") + " =\u00a0" : "") + chance_text(product));
    if (results_.width > 0)
      blank({results_.x, end.y - box_height / 2, results_.width, box_height},
            leaf.ending.text.empty() ? tr("Not counted") : leaf.ending.text);
  }

  /// They fan out from the middle of the left edge of `area`.
  void draw(const TreeBranches& branches, Rect area, std::vector<Fraction> path) {
    const Point fork = area.at(0, 0.5);
    path.emplace_back();
    for (const Tree::Node& branch : branches) {
      Rect rest = area.cut_top(row_ * paths_from(branch));
      Rect own = Rect{rest.x, rest.centre().y - box_height / 2, level_width_, box_height};
      rest.cut_left(level_width_);
      own.cut_left(fan_);
      const Rect box = own.cut_left(chance_width_, 6);
      canvas_.path(std::array{fork, box.at(0, 0.5) - Point{4, 0}, box.at(0, 0.5)}, firm_line, black);
      blank(box, chance_text(path.back() = branch.chance.value_or(1)));
      const TextStyle name{10, black};
      fit_text(canvas_, branch.label, own.inset(0, -2), name);
      const Point end = own.at(0, 0.5) + Point{std::min(canvas_.measure(branch.label, name) + 5, own.width), 0};
      if (branch.branches.empty()) {
        draw_leaf(branch, end, path);
        continue;
      }
      canvas_.line(end, own.at(1, 0.5), firm_line, black);
      draw(branch.branches, rest, path);
    }
  }

  Canvas& canvas_;
  bool is_key_;
  bool in_decimals_ = false;
  Rect paths_;
  Rect results_;
  double level_width_ = 0;
  double chance_width_ = 0;
  double fan_ = 0;
  double row_ = 0;
};

}  // namespace

void add_choices(Strips& strips, const Poll& poll, bool is_key, double width) {
  constexpr double box_room = 21;
  double widest = 0;
  for (const std::string& choice : poll.choices) widest = std::max(widest, width_of(choice, body_text));
  const int count = static_cast<int>(poll.choices.size());
  const int fitting =
      std::clamp(static_cast<int>((width - question_indent) / (widest + box_room + 12)), 1, std::max(count, 1));
  const int rows = (count + fitting - 1) / fitting;
  strips.push_back({6 + 24.0 * rows, [=](Canvas& canvas, Rect area) {
                      area.cut_left(question_indent);
                      area.cut_top(6);
                      const int across = (count + rows - 1) / rows;
                      area.width = std::min(area.width, across * (widest + box_room + 40));
                      for (int place = 0; place < count; ++place) {
                        const int choice = poll.order.empty() ? place : poll.order[place];
                        Rect cell = Grid{area, across, rows}.cell(place);
                        tick_box(canvas, cell.cut_left(14, box_room - 14).centre(), is_key && poll.right == choice);
                        fit_text(canvas, poll.choices[choice], cell, body_text);
                      }
                    }});
}

void add_tally(Strips& strips, const TallyGrid& grid, bool is_key, double width) {
  const TallyColumns columns(grid, width);
  strips.push_back({26, [=](Canvas& canvas, Rect area) {
                      area.cut_bottom(2);
                      const Rect totals = area.cut_right(columns.totals, 6);
                      fit_text(canvas, grid.hint, area, small_text);
                      const int count = static_cast<int>(grid.totals.size());
                      for (int total = 0; total < count; ++total)
                        fit_text(canvas, grid.totals[total], totals.column(total, count).inset(2, 0), column_heading);
                    }});
  const double line = grid.boxes > 0 ? (columns.lines > 1 ? 28 : 34) : grid.rows.size() > 6 ? 22 : 36;
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    strips.push_back({std::min(line * columns.lines, 600.0),
                      [=](Canvas& canvas, Rect area) { draw_tally_row(canvas, area, grid, columns, row, is_key); }});
  }
}

void add_tree(Strips& strips, const Tree& tree, bool is_key, bool has_percentages) {
  strips.push_back({15, [](Canvas& canvas, Rect area) {
                      area.cut_left(question_indent);
                      fit_text(canvas, tr("The small box on each branch is for its chance."), area, small_text);
                    }});
  const int leaves = paths_from(tree.root);
  strips.push_back(
      {4 + TreeDrawing::heading_height + leaves * (leaves > 6 ? 34.0 : 42.0), [=](Canvas& canvas, Rect area) {
         area.cut_top(4);
         area.cut_left(6);
         const TreeDrawing drawing(canvas, area, tree, is_key, has_percentages);
       }});
}

}  // namespace monty::paper
