#include "app/ui/classes/comparison_view.h"

#include <fmt/core.h>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/fitted_text.h"
#include "app/ui/widgets/style.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"

namespace monty::ui {
namespace {

/// One line across the dialog: a place for the class's name, and a cell for each heading.
class ComparedLine {
 public:
  ComparedLine(Gui& gui, std::size_t cells, float height) : gap_(gui.px(4)) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, height});
    from_ = ImGui::GetItemRectMin();
    to_ = ImGui::GetItemRectMax();
    // On a phone the name has a line of its own.
    name_width_ = gui.is_compact() ? 0 : gui.px(180);
    step_ = (to_.x - from_.x - name_width_ + gap_) / static_cast<float>(cells);
  }

  std::pair<ImVec2, ImVec2> name() const { return {from_, {from_.x + name_width_ - gap_, to_.y}}; }
  std::pair<ImVec2, ImVec2> cell(std::size_t column) const {
    const float left = std::floor(from_.x + name_width_ + step_ * static_cast<float>(column));
    return {{left, from_.y}, {std::floor(left + step_ - gap_), to_.y}};
  }

 private:
  float gap_;
  ImVec2 from_;
  ImVec2 to_;
  float name_width_ = 0;
  float step_ = 0;
};

void draw_compared_headings(Gui& gui, const std::vector<std::string>& headings) {
  const ComparedLine line(gui, headings.size(), ImGui::GetFontSize() * (gui.is_compact() ? 1.7F : 1.6F));
  for (std::size_t column = 0; column < headings.size(); ++column) {
    const auto [from, to] = line.cell(column);
    draw_fitted(gui, headings[column], {from.x + gui.px(3), from.y}, {to.x - gui.px(3), to.y}, Overflow::shrunk, 0.5F);
  }
}

std::string compared_count(const Comparison& comparison, Tally tally) {
  return comparison.is_table ? fmt::format("{}/{}", with_separators(tally.wins), with_separators(tally.games))
                             : with_separators(tally.wins);
}

void draw_compared_tallies(Gui& gui, const Comparison& comparison, const std::string& label,
                           const std::vector<Tally>& tallies, double strength) {
  if (gui.is_compact()) fitted_label(gui, label, ImGui::GetContentRegionAvail().x);
  const ComparedLine line(gui, tallies.size(), ImGui::GetFontSize() * 1.7F);
  if (!gui.is_compact()) draw_fitted(gui, label, line.name().first, line.name().second, Overflow::shrunk);
  std::vector<std::string> spoken;
  spoken.reserve(tallies.size());
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (std::size_t column = 0; column < tallies.size(); ++column) {
    const auto [from, to] = line.cell(column);
    const auto share = static_cast<float>(tallies[column].rate().value_or(0));
    const Colour bar = mixed(gui.theme().faint, gui.theme().accent, strength);
    list.AddRectFilled(from, to, ImGui::GetColorU32(to_imgui(gui.theme().faint)), gui.px(4));
    if (share > 0)
      list.AddRectFilled(from, {std::lerp(from.x, to.x, share), to.y}, ImGui::GetColorU32(to_imgui(bar)), gui.px(4));
    const std::string text = fmt::format("{} ({})", compared_count(comparison, tallies[column]),
                                         percent(tallies[column], comparison.is_table ? 1 : 0));
    draw_fitted(gui, text, from, to, Overflow::shrunk, 0.5F);
    spoken.push_back(fmt::format("{} {}", comparison.headings[column], text));
  }
  gui.outliner().note({.role = Control::Role::text, .name = fmt::format("{}: {}", label, join(spoken, ", "))});
}

}  // namespace

void draw_comparison(Gui& gui, const Comparison& comparison) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, gui.px(4)});
  heading(gui, comparison.title);
  words(gui, comparison.detail, gui.theme().muted);
  if (!comparison.headings.empty()) draw_compared_headings(gui, comparison.headings);
  for (const Comparison::Line& line : comparison.lines) {
    line.tallies.empty() ? words(gui, fmt::format("{}: {}", line.label, line.written), gui.theme().ink)
                         : draw_compared_tallies(gui, comparison, line.label, line.tallies, 0.28);
  }
  if (comparison.lines.size() > 1 && !comparison.pool.empty()) {
    ImGui::PushFont(gui.bold());
    draw_compared_tallies(gui, comparison, tr("Pooled"), comparison.pool, 0.45);
    ImGui::PopFont();
  }
  ImGui::Dummy({0, gui.px(10)});
  ImGui::PopStyleVar();
}

}  // namespace monty::ui
