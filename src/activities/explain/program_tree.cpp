#include "activities/explain/program_tree.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>

#include "activities/staged/subject.h"
#include "core/catalogue.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "draw/widgets.h"
#include "experiment/program/breakdown.h"
#include "experiment/program/digest.h"
#include "stage/moves.h"
#include "stage/readout.h"

namespace monty::program {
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
      return leaf.outcome.type == python::Datum::Type::none ? tr("does not count") : short_text(leaf.outcome, 16);
    // Translators: these say what a trial does at the end of a branch of its tree.
    case End::again:
      return leaf.back == 1 ? tr("draws again") : trn("back {count} draw", "back {count} draws", leaf.back);
    case End::error: return tr("fails");
    default: return tr("goes on");
  }
}

/// What a folded branch comes to, where that can be said in a few words.
std::string folded_text(const Branch& leaf, bool revealed) {
  const auto outcomes = revealed ? outcomes_from(leaf) : std::nullopt;
  if (!outcomes || outcomes->contains({})) return ending_text(leaf);
  const auto& [last, chance] = *outcomes->rbegin();
  if (outcomes->size() == 1) return tr("always {outcome}", short_text(last, 10));
  if (last.type == python::Datum::Type::boolean) return tr("{share} are True", chance_text(chance));
  return last.is_number() ? range_text(short_text(outcomes->begin()->first), short_text(last)) : ending_text(leaf);
}

/// What the screen adds to the nodes of a tree: colours, endings, and the moves that unfold it.
struct Unfolding {
  const Canvas& canvas;
  const View& view;
  Folding folding;

  void finish(Tree::Node& node, const Branch& branch, const std::string& path) const {
    if (!node.is_left_out) node.colour = canvas.theme().third;
    if (!view.revealed) node.product.reset();
    if (node.branches.empty()) {
      node.ending = node.is_left_out ? Tree::Ending{ending_text(branch)} : ending_of(branch, path);
    } else if (folding.headings[path.size()].empty()) {
      for (Tree::Node& next : node.branches) next.label = fmt::format("{}: {}", draw_name(branch), next.label);
    }
  }

  Tree::Ending ending_of(const Branch& leaf, const std::string& path) const {
    if (leaf.end == End::outcome) return {ending_text(leaf), colour_of(leaf.outcome, canvas.theme())};
    if (leaf.end == End::error) return {ending_text(leaf), canvas.theme().outside};
    if (leaf.end != End::draws) return {.text = ending_text(leaf), .is_folded = leaf.end == End::folded};
    const bool unfolds = path.size() < most_levels(canvas) && !view.is_figure && !is_compact(canvas);
    return {.text = folded_text(leaf, view.revealed),
            .is_folded = true,
            .move = unfolds ? with_argument("unfold", path) : "",
            .move_name = tr("Unfold branch {path}", path)};
  }
};

void add_paths(Table& table, const Branch& stem, const std::string& path, bool revealed) {
  if (stem.branches.empty())
    table.push_back({text_cell(path), revealed ? cell(stem.reach.value()) : "", text_cell(ending_text(stem))});
  for (const Branch& branch : stem.branches)
    add_paths(table, branch,
              fmt::format("{}{}{}: {}", path, path.empty() ? "" : "; ", draw_name(stem), drawn_text(branch)), revealed);
}

}  // namespace

Tree::Node node_of(const Branch& stem, const std::function<bool(const Branch&)>& is_open, const FinishNode& finish,
                   const std::string& path) {
  const bool is_void =
      stem.end == End::again || (stem.end == End::outcome && stem.outcome.type == python::Datum::Type::none);
  Tree::Node node{.label = path.empty() ? "" : drawn_text(stem), .chance = stem.chance, .is_left_out = is_void};
  if (is_open(stem)) {
    for (const Branch& branch : stem.branches)
      node.branches.push_back(node_of(branch, is_open, finish, path + static_cast<char>('1' + node.branches.size())));
  } else {
    node.product = stem.reach;
  }
  finish(node, stem, path);
  return node;
}

void draw_program_tree(Canvas& canvas, Rect area, const Branch& root, std::string_view unfolded, const View& view) {
  const Unfolding unfolding{canvas, view, fold(root, unfolded, most_paths(canvas, area), most_levels(canvas))};
  const auto is_open = [&](const Branch& branch) { return unfolding.folding.open.contains(&branch); };
  draw_tree(canvas, area,
            {node_of(root, is_open, std::bind_front(&Unfolding::finish, &unfolding)), unfolding.folding.headings});
}

Table tree_data(const Branch& root, bool revealed) {
  const InEnglish in_csv;
  Table table{{"path", "chance", "outcome"}};
  add_paths(table, root, "", revealed);
  return table;
}

}  // namespace monty::program
