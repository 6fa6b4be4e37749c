#include "draw/charts/tree.h"

#include <algorithm>
#include <cmath>

#include "core/messages.h"
#include "core/numbers.h"
#include "draw/widgets.h"

namespace monty {
namespace {

using Node = Tree::Node;

/// In a row this tall, a chance fits above or below its branch.
constexpr double tall_row = 34;

struct Level {
  double widest_label = 0;
  Rect place;  ///< Of its nodes, from the first row to the last
};

class Painter {
 public:
  Painter(Canvas& canvas, Rect area, const Tree& tree) : canvas_(canvas), theme_(canvas.theme()), tree_(tree) {
    head_ = area.cut_top(is_compact(canvas) ? 15 : 20, 2);
    const int paths = paths_from(tree.root);
    row_ = std::min(area.height / paths, 84.0);
    size_ = std::clamp(row_ * 0.56, 11.0, is_compact(canvas) ? 14.0 : 18.0);
    head_ = head_.moved({0, (area.height - row_ * paths) / 2});
    measure(tree.root, 0);
    lay_out(area.limited(area.width, row_ * paths));
  }

  void draw() {
    const auto over = [&](Rect place) { return Rect{place.x, head_.y, place.width, head_.height}; };
    for (std::size_t level = 0; level < std::min(tree_.headings.size(), levels_.size()); ++level) {
      label(canvas_, tree_.headings[level], over(levels_[level].place.inset(-7, 0)),
            {size_, theme_.third, Weight::bold, Align::centre});
    }
    const TextStyle quiet{std::min(size_, 14.0), theme_.muted, Weight::regular, Align::centre};
    // Translators: these head the chances of whole paths, which are those of their branches multiplied.
    label(canvas_, is_narrow(canvas_) && !is_stacked_ ? tr("path") : tr("multiplied"), over(products_), quiet);
    if (!is_stacked_) label(canvas_, tr("outcome"), over(endings_), quiet);

    draw_from(tree_.root, 0, root_.at(1, 0.5), root_.y);
    root_.width > 0 ? draw_node(tree_.root, root_.limited(root_.width, 56), is_compact(canvas_) ? 13 : 16)
                    : canvas_.disc(root_.centre(), 5, theme_.ink);
  }

 private:
  double width_of(std::string_view text) const { return canvas_.measure(text, {size_, {}, Weight::bold}); }
  std::string product_text(const Node& leaf) const {
    return leaf.product ? chance_text(*leaf.product, size_ > 14 ? 11 : 9) : "?";
  }

  /// Finds how wide each column would like to be.
  void measure(const Node& node, std::size_t level) {
    if (node.branches.empty()) {
      has_pictures_ = has_pictures_ || node.draw_picture;
      products_.width = std::max(products_.width, width_of(product_text(node)));
      endings_.width = std::max(endings_.width, width_of(node.ending.text));
      return;
    }
    if (level == levels_.size()) levels_.emplace_back();
    for (const Node& branch : node.branches) {
      Level& own = levels_[level];
      own.widest_label = std::max(own.widest_label, width_of(branch.label));
      const double heading = level < tree_.headings.size() ? width_of(tree_.headings[level]) - 12 : 0;
      own.place.width = std::clamp(std::max(own.widest_label + 1.6 * size_, heading), 4.6 * size_, 13 * size_);
      measure(branch, level + 1);
    }
  }

  /// The ends of the paths are served first. The nodes shrink if they must, and the branches have what is left.
  void lay_out(Rect area) {
    area.cut_left(6);
    const bool is_tight = is_narrow(canvas_);
    const auto count = static_cast<double>(std::max<std::size_t>(levels_.size(), 1));
    const double least_edge = area.width * (is_tight ? 0.135 : 0.09);
    double wanted = 0;
    double needed = 0;
    for (const Level& level : levels_) {
      wanted += level.place.width;
      needed += least_edge + level.widest_label + 10;
    }

    double root = tree_.root.label.empty() || is_tight ? 0 : size_ * 5.4;
    double picture = has_pictures_ && !is_tight ? size_ * 5 : 0;
    double product = std::clamp(products_.width + size_, size_ * (is_tight ? 3.4 : 5), size_ * (is_tight ? 5.2 : 6.4));
    double ending = std::clamp(endings_.width + 1.6 * size_, size_ * 5.4, size_ * (is_tight ? 6.4 : 7.6));
    is_stacked_ = is_tight && row_ >= 26 && needed + product + ending > area.width;
    if (is_stacked_) {
      product = 0;
      ending = std::max(area.width * 0.2, std::min(endings_.width * 0.76 + 6, area.width * 0.26));
    } else if (!is_tight) {
      const double shrunk = std::min(1.0, area.width * 0.45 / (root + picture + product + ending));
      for (double* width : {&root, &picture, &product, &ending}) *width *= shrunk;
    }
    const double room = area.width - root - 8 - picture - product - ending;
    const double nodes = std::min(wanted, room - std::min(count * least_edge, room * 0.44));
    const double edge = std::min((room - nodes) / count, 130.0);

    area = area.limited(area.width - room + count * edge + nodes, area.height);
    root_ = area.cut_left(root, edge);
    for (Level& level : levels_)
      level.place = area.cut_left(level.place.width * nodes / wanted, &level == &levels_.back() ? 8 : edge);
    pictures_ = area.cut_left(picture);
    endings_ = is_stacked_ ? area : area.cut_right(ending, 3);
    products_ = area;
  }

  /// Draws all that follows a node, whose branches set out from `from`, in the rows from `top` down.
  void draw_from(const Node& stem, std::size_t level, Point from, double top) {
    if (stem.branches.empty()) return draw_leaf(stem, from);
    // Labels that nearly fit on a line all shrink alike, and longer ones are wrapped.
    const auto& [widest_label, column] = levels_[level];
    const double fitting = std::min(size_, size_ * (column.width - 10) / std::max(widest_label, 1.0));
    const bool wraps = fitting < std::max(size_ * 0.8, 11.0);
    for (const Node& branch : stem.branches) {
      const Rect rows{column.x, top, column.width, row_ * paths_from(branch)};
      const Rect place = rows.limited(rows.width, std::min((wraps ? rows.height : row_) - 3, 46.0));
      draw_edge(branch, from, place.at(0, 0.5));
      draw_from(branch, level + 1, place.at(1, 0.5), top);
      draw_node(branch, place, wraps ? std::min(size_, is_compact(canvas_) ? 13.0 : 16.0) : fitting);
      top = rows.bottom();
    }
  }

  void draw_node(const Node& node, Rect place, double size) {
    canvas_.fill(place, theme_.panel, 7);
    canvas_.box(place, 7, 1.5, node.colour.value_or(theme_.line));
    const TextStyle style{size, node.is_left_out ? theme_.muted : theme_.ink, Weight::bold, Align::centre};
    const bool may_wrap = place.height >= 26 && node.label.find(' ') != std::string::npos;
    may_wrap ? paragraph(canvas_, node.label, place.inset(4, 1), style)
             : void(label(canvas_, node.label, place.inset(3, 0), style));
  }

  /// An S-shaped branch. Its chance stands where it has levelled out: outside the bend, or in a low row in a gap.
  void draw_edge(const Node& node, Point from, Point to) {
    constexpr int pieces = 20;
    const bool is_unbroken = row_ >= tall_row;
    const TextStyle style{size_ * 0.92, node.colour ? (is_unbroken ? *node.colour : theme_.ink) : theme_.muted,
                          is_unbroken ? Weight::bold : Weight::regular, Align::right};
    const double width = (to.x - from.x) * 0.86 - 3;
    const double height = is_unbroken ? std::min(row_ / 2 - 2, 19.0) : row_;
    const double offset = !is_unbroken ? 0 : (to.y > from.y + 1 ? 1 : -1) * (height / 2 + 1.5);
    const Rect room = Rect::around({to.x - 3 - width / 2, to.y + offset}, width, height);
    std::string text = node.chance ? chance_text(*node.chance) : "?";
    if (node.chance && canvas_.measure(text, style) * 0.8 > (is_unbroken ? width : width * 0.8))
      text = percent_label(*node.chance, *node.chance < Fraction(1, 10) ? 1 : 0);
    const double taken = label(canvas_, text, room, style);
    if (!is_unbroken) to.x = room.right() - taken - 3;
    std::vector<Point> curve;
    for (int piece = 0; piece <= pieces; ++piece) {
      const double share = static_cast<double>(piece) / pieces;
      curve.push_back(
          {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, eased(share, 0, is_unbroken ? 0.55 : 0.9))});
    }
    const double weight = (is_unbroken ? 1.9 : 1.1) + 1.4 * (node.chance ? node.chance->value() : 0);
    canvas_.path(curve, node.colour ? weight : 1.4, node.colour.value_or(theme_.line));
  }

  void draw_leaf(const Node& leaf, Point tip) {
    const auto in_row = [&](Rect column, double height) {
      return Rect::around({column.centre().x, tip.y}, column.width, height);
    };
    if (pictures_.x - tip.x > 20) canvas_.dashed_line({tip.x + 5, tip.y}, {pictures_.x - 4, tip.y}, 1, theme_.line);
    if (leaf.draw_picture && pictures_.width > 0)
      leaf.draw_picture(in_row(pictures_.inset(2, 0), std::min(row_ - 3, 46.0)));

    const auto& [text, colour, is_folded, move, move_name] = leaf.ending;
    Rect product = in_row(products_, std::min(row_ - 3, 46.0));
    const Rect ending = is_stacked_ ? product.cut_bottom(std::min(20.0, product.height * 0.55))
                                    : in_row(endings_, std::min(row_ - 3, size_ * 1.6));
    label(canvas_, product_text(leaf), product,
          {row_ >= 44 ? 20 : size_, colour ? theme_.ink : theme_.muted, Weight::bold, Align::centre});
    if (colour && is_stacked_) {
      label(canvas_, text, ending, {12.5, *colour, Weight::bold, Align::centre});
      return;
    }
    if (colour) {
      canvas_.fill(ending, *colour, ending.height / 2);
      label(canvas_, text, ending.inset(ending.height / 4, 0), {size_, theme_.on_accent, Weight::bold, Align::centre});
      return;
    }
    const bool is_hovered = !move.empty() && canvas_.offer(ending, move, move_name);
    if (is_folded)
      canvas_.box(ending, ending.height / 2, is_hovered ? 2 : 1, move.empty() ? theme_.line : theme_.accent);
    label(canvas_, text, ending.inset(3, 0),
          {size_ * 0.92, move.empty() ? theme_.muted : theme_.accent, Weight::regular, Align::centre});
  }

  Canvas& canvas_;
  const Theme& theme_;
  const Tree& tree_;
  double row_ = 0;           ///< The height that each path has
  double size_ = 0;          ///< Of the text
  bool is_stacked_ = false;  ///< Each product is over its ending, to leave the nodes more width
  bool has_pictures_ = false;
  Rect head_, root_, pictures_, products_, endings_;
  std::vector<Level> levels_;
};

}  // namespace

int paths_from(const Node& node) {
  int paths = 0;
  for (const Node& branch : node.branches) paths += paths_from(branch);
  return std::max(paths, 1);
}

std::size_t most_paths(const Canvas& canvas, Rect area) {
  return static_cast<std::size_t>(std::max(area.height - 24, 0.0) / (is_compact(canvas) ? 21 : 26));
}

void draw_tree(Canvas& canvas, Rect area, const Tree& tree) { Painter(canvas, area, tree).draw(); }

}  // namespace monty
