#include "app/ui/widgets/fitted_text.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/text.h"
#include "core/unicode.h"

#include "draw/wrapping.h"

namespace monty::ui {
namespace {

/// The atlas has each letter at one size, which blurs below this share of it.
constexpr float least_text_scale = 0.78F;

std::vector<std::string> lines_within(Gui& gui, std::string_view text, float width, LongWords long_words) {
  return wrap(
      text, width, [&](std::string_view part) { return width_of(gui, part); }, long_words);
}

std::string cut_to_width(Gui& gui, std::string_view text, float width) {
  const auto letters = unicode::graphemes(text);
  const auto through = [&](std::string_view letter) {
    return std::string(trim({text.data(), letter.data() + letter.size()})) + "…";
  };
  const auto past = std::ranges::partition_point(
      letters, [&](std::string_view letter) { return width_of(gui, through(letter)) <= width; });
  return past == letters.begin() ? "…" : through(*(past - 1));
}

}  // namespace

float width_of(Gui& gui, std::string_view text) { return ImGui::CalcTextSize(gui.shown(text).c_str()).x; }

std::string shown_in_lines(Gui& gui, std::string_view text, float width) {
  const bool fits = width_of(gui, text) <= width;
  return fits ? gui.shown(text) : gui.shown(join(lines_within(gui, text, width, LongWords::split), "\n"));
}

float height_of(Gui& gui, std::string_view text, float width) {
  return ImGui::CalcTextSize(shown_in_lines(gui, text, width).c_str()).y;
}

bool draw_fitted(Gui& gui, std::string_view text, ImVec2 from, ImVec2 to, Overflow overflow, float across) {
  const float room = std::max(to.x - from.x, 1.0F);
  const float needed = width_of(gui, text);
  const float least = overflow == Overflow::shrunk ? least_text_scale : 1;
  const bool is_too_wide = needed * least > room;
  const float scale = needed <= room ? 1 : std::max(room / needed, least);
  const float size = ImGui::GetFontSize() * scale;
  std::vector<std::string> lines{std::string(text)};
  if (is_too_wide && overflow == Overflow::shrunk && to.y - from.y >= 2 * size) {
    lines = lines_within(gui, text, room / scale, LongWords::kept);
    if (lines.size() > 2) lines = {lines.front(), join({lines.begin() + 1, lines.end()}, " ")};
  }

  bool is_whole = true;
  float top = (from.y + to.y - size * static_cast<float>(lines.size())) / 2;
  for (std::string& line : lines) {
    if (is_too_wide && width_of(gui, line) * scale > room) {
      line = cut_to_width(gui, line, room / scale);
      is_whole = false;
    }
    const float left = from.x + (room - width_of(gui, line) * scale) * across;
    ImGui::GetWindowDrawList()->AddText(nullptr, size, {left, top}, ImGui::GetColorU32(ImGuiCol_Text),
                                        gui.shown(line).c_str());
    top += size;
  }
  return is_whole;
}

void fitted_label(Gui& gui, std::string_view text, float width) {
  ImGui::Dummy({width, ImGui::GetFontSize()});
  draw_fitted(gui, text, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), Overflow::shrunk);
}

}  // namespace monty::ui
