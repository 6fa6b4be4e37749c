#include "activities/explain/tree.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>

#include "activities/staged/subject.h"
#include "core/numbers.h"
#include "core/text.h"
#include "draw/widgets.h"
#include "experiment/program/digest.h"
#include "experiment/program/story.h"
#include "stage/readout.h"

namespace monty::own {
namespace {

using python::Branch;
using End = Branch::End;

std::size_t most_levels(const Canvas& canvas) { return is_narrow(canvas) ? 2 : canvas.bounds().width < 700 ? 3 : 4; }

/// Which branches show what follows them.
struct Folding {
  std::set<const Branch*> open;
  std::size_t leaves = 1;
  std::vector<std::string> headings;  ///< Of each level: its draw, or nothing where it has several

  bool try_to_open(const Branch& branch, std::size_t level, std::size_t most_leaves, std::size_t most_levels) {
    if (open.contains(&branch)) return true;
    if (branch.branches.empty() || level >= most_levels) return false;
    if (level > 0 && leaves + branch.branches.size() - 1 > most_leaves) return false;
    open.insert(&branch);
    leaves += branch.branches.size() - 1;
    if (level == headings.size()) headings.push_back(draw_name(branch));
    if (headings[level] != draw_name(branch)) headings[level].clear();
    return true;
  }
};

/// One path is followed as far as it goes, so that some trial is seen to its end. Then the rest open level by level.
Folding fold(const Branch& root, std::string_view unfolded, std::size_t most_leaves, std::size_t most_levels) {
  Folding folding;
  const Branch* tip = &root;
  for (std::size_t level = 0; folding.try_to_open(*tip, level, most_leaves, most_levels); ++level) {
    const auto goes_on = std::ranges::find(tip->branches, End::draws, &Branch::end);
    const std::size_t wanted =
        level < unfolded.size() ? static_cast<std::size_t>(unfolded[level] - '1') : tip->branches.size();
    if (wanted >= tip->branches.size() && goes_on == tip->branches.end()) break;
    tip = wanted < tip->branches.size() ? &tip->branches[wanted] : &*goes_on;
  }
  for (std::deque<std::pair<const Branch*, std::size_t>> waiting{{&root, 0}}; !waiting.empty(); waiting.pop_front()) {
    const auto [stem, level] = waiting.front();
    if (!folding.try_to_open(*stem, level, most_leaves, most_levels)) continue;
    for (const Branch& branch : stem->branches) waiting.emplace_back(&branch, level + 1);
  }
  return folding;
}

std::string ending_text(const Branch& leaf) {
  switch (leaf.end) {
    case End::outcome:
      return leaf.outcome.type == python::Datum::Type::none ? "does not count" : short_text(leaf.outcome, 16);
    case End::again: return leaf.back == 1 ? "draws again" : fmt::format("back {} draws", leaf.back);
    case End::error: return "fails";
    default: return "goes on";
  }
}

/// What a folded branch comes to, where that can be said in a few words.
std::string folded_text(const Branch& leaf, bool revealed) {
  const auto outcomes = revealed ? outcomes_from(leaf) : std::nullopt;
  if (!outcomes || outcomes->contains({})) return ending_text(leaf);
  const auto& [last, chance] = *outcomes->rbegin();
  if (outcomes->size() == 1) return "always " + short_text(last, 10);
  if (last.type == python::Datum::Type::boolean) return fmt::format("{} are True", chance_text(chance));
  return last.is_number() ? fmt::format("{} to {}", short_text(outcomes->begin()->first), short_text(last))
                          : ending_text(leaf);
}

class Painter {
 public:
  Painter(Canvas& canvas, Rect area, Folding folding, const View& view)
      : canvas_(canvas), theme_(canvas.theme()), view_(view), folding_(std::move(folding)) {
    Rect head = area.cut_top(is_compact(canvas) ? 15 : 22, 2);
    row_ = std::min(area.height / static_cast<double>(folding_.leaves), 76.0);
    size_ = std::clamp(row_ * 0.56, 11.0, is_compact(canvas) ? 14.0 : 18.0);
    const double used = row_ * static_cast<double>(folding_.leaves);
    head = head.moved({0, (area.height - used) / 2});
    area = area.limited(static_cast<double>(levels()) * 230 + 280, used);
    endings_ = area.cut_right(size_ * (is_narrow(canvas) ? 6.4 : 8), 4);
    products_ = area.cut_right(size_ * (is_narrow(canvas) ? 5.2 : 6.4), 8);
    area.cut_left(6);
    tree_ = area;

    const TextStyle style{size_, theme_.third, Weight::bold, Align::centre};
    const auto over = [&](Rect place) { return Rect{place.x, head.y, place.width, head.height}; };
    for (std::size_t level = 0; level < folding_.headings.size(); ++level) {
      const Rect node = node_at(level, 0);
      label(canvas, folding_.headings[level], over(node.inset(-std::min(node.width * 0.3, 12.0), 0)), style);
    }
    const TextStyle quiet{std::min(size_, 14.0), theme_.muted, Weight::regular, Align::centre};
    label(canvas, is_narrow(canvas) ? "path" : "multiplied", over(products_.inset(4, 0)), quiet);
    label(canvas, "outcome", over(endings_), quiet);
  }

  void draw(const Branch& root) {
    const double y = draw_from(root, 0, "");
    canvas_.disc({tree_.x, y}, 5, theme_.ink);
  }

 private:
  std::size_t levels() const { return std::max<std::size_t>(folding_.headings.size(), 1); }

  Rect node_at(std::size_t level, double y) const {
    Rect column = tree_.column(static_cast<int>(level), static_cast<int>(levels()));
    const bool is_named = level < folding_.headings.size() && !folding_.headings[level].empty();
    const Rect node = column.cut_right(std::min(column.width * (is_named ? 0.42 : 0.56), 130.0));
    return Rect::around({node.centre().x, y}, node.width, std::min(row_ - 3, 38.0));
  }

  /// Draws all that follows a branch, and returns the height at which it belongs.
  double draw_from(const Branch& stem, std::size_t level, const std::string& path) {
    const double start = level == 0 ? tree_.x : node_at(level - 1, 0).right();
    if (!folding_.open.contains(&stem)) return draw_leaf(stem, start, path);
    std::vector<double> heights;
    heights.reserve(stem.branches.size());
    for (const Branch& branch : stem.branches)
      heights.push_back(draw_from(branch, level + 1, path + static_cast<char>('1' + heights.size())));
    const double y = (heights.front() + heights.back()) / 2;
    for (std::size_t at = 0; at < heights.size(); ++at) {
      const Branch& branch = stem.branches[at];
      const Rect node = node_at(level, heights[at]);
      const bool is_void =
          branch.end == End::again || (branch.end == End::outcome && branch.outcome.type == python::Datum::Type::none);
      const Colour ink = is_void ? theme_.muted : theme_.ink;
      draw_edge({start, y}, node.at(0, 0.5), branch.chance, is_void);
      canvas_.fill(node, theme_.panel, 7);
      canvas_.box(node, 7, 1.3, is_void ? theme_.line : theme_.third);
      const std::string name = folding_.headings[level].empty() ? draw_name(stem) + ": " : "";
      label(canvas_, name + drawn_text(branch), node.inset(3, 0), {size_, ink, Weight::bold, Align::centre});
    }
    return y;
  }

  /// An S-shaped edge, which breaks off for its chance where it has levelled out.
  void draw_edge(Point from, Point to, const Fraction& chance, bool is_void) {
    constexpr int pieces = 14;
    const TextStyle style{size_ * 0.92, is_void ? theme_.muted : theme_.ink, Weight::regular, Align::right};
    const Rect room{std::lerp(from.x, to.x, 0.3), to.y - row_ / 2, (to.x - from.x) * 0.7 - 4, row_};
    const std::string text = canvas_.measure(chance_text(chance), style) * 0.8 > room.width
                                 ? percent_label(chance, chance < Fraction(1, 10) ? 1 : 0)
                                 : chance_text(chance);
    const Point end{room.right() - label(canvas_, text, room, style) - 4, to.y};
    std::vector<Point> curve;
    for (int piece = 0; piece <= pieces; ++piece) {
      const double share = static_cast<double>(piece) / pieces;
      curve.push_back({std::lerp(from.x, end.x, share), std::lerp(from.y, end.y, eased(share, 0, 0.9))});
    }
    canvas_.path(curve, 1.1 + 2.2 * chance.value(), is_void ? theme_.line : mixed(theme_.third, theme_.ground, 0.25));
  }

  double draw_leaf(const Branch& leaf, double start, const std::string& path) {
    const double y = tree_.y + row_ * (static_cast<double>(leaves_drawn_++) + 0.5);
    const double height = std::min(row_ - 3, size_ * 1.65);
    const bool is_outcome = leaf.end == End::outcome && leaf.outcome.type != python::Datum::Type::none;
    if (products_.x - start > 20) canvas_.dashed_line({start + 5, y}, {products_.x, y}, 1, theme_.line);
    const Rect product = Rect::around({products_.centre().x, y}, products_.width, row_);
    const TextStyle style{size_, is_outcome ? theme_.ink : theme_.muted, Weight::bold, Align::centre};
    label(canvas_, view_.revealed ? chance_text(leaf.reach, size_ > 14 ? 11 : 9) : "?", product, style);

    const Rect ending = Rect::around({endings_.centre().x, y}, endings_.width, height);
    if (is_outcome || leaf.end == End::error) {
      const Colour colour = is_outcome ? colour_of(leaf.outcome, theme_) : theme_.outside;
      canvas_.fill(ending.inset(ending.width * 0.08, 0), colour, height / 2);
      label(canvas_, ending_text(leaf), ending.inset(ending.width * 0.12, 0),
            {size_, theme_.on_accent, Weight::bold, Align::centre});
      return y;
    }
    const bool unfolds =
        leaf.end == End::draws && path.size() < most_levels(canvas_) && !view_.is_figure && !is_compact(canvas_);
    const bool is_hovered = unfolds && canvas_.offer(ending, "unfold " + path, "Unfold branch " + path);
    if (leaf.end == End::draws || leaf.end == End::folded)
      canvas_.box(ending, height / 2, is_hovered ? 2 : 1, unfolds ? theme_.accent : theme_.line);
    label(canvas_, leaf.end == End::draws ? folded_text(leaf, view_.revealed) : ending_text(leaf), ending.inset(3, 0),
          {size_ * 0.92, unfolds ? theme_.accent : theme_.muted, Weight::regular, Align::centre});
    return y;
  }

  Canvas& canvas_;
  const Theme& theme_;
  const View& view_;
  Folding folding_;
  Rect tree_, products_, endings_;
  double row_ = 0;
  double size_ = 0;  ///< Of the text
  std::size_t leaves_drawn_ = 0;
};

void add_paths(Table& table, const Branch& stem, const std::string& path, bool revealed) {
  if (stem.branches.empty())
    table.push_back({text_cell(path), revealed ? cell(stem.reach.value()) : "", text_cell(ending_text(stem))});
  for (const Branch& branch : stem.branches)
    add_paths(table, branch,
              fmt::format("{}{}{}: {}", path, path.empty() ? "" : "; ", draw_name(stem), drawn_text(branch)), revealed);
}

}  // namespace

void draw_tree(Canvas& canvas, Rect area, const Branch& root, std::string_view unfolded, const View& view) {
  const auto most_leaves = static_cast<std::size_t>(std::max(area.height - 24, 0.0) / (is_compact(canvas) ? 21 : 26));
  Painter(canvas, area, fold(root, unfolded, most_leaves, most_levels(canvas)), view).draw(root);
}

Table tree_data(const Branch& root, bool revealed) {
  Table table{{"path", "chance", "outcome"}};
  add_paths(table, root, "", revealed);
  return table;
}

}  // namespace monty::own
