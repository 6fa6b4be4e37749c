#include "app/ui/widgets/letters.h"

#include <imgui.h>

#include <array>
#include <cmath>
#include <vector>

#include "core/embedded.h"
#include "core/text.h"
#include "draw/font.h"

namespace monty::ui {
namespace {

/// Latin, and the signs that the controls use.
constexpr std::array<ImWchar, 13> usual_ranges{0x20,   0x17f,  0x3c0,  0x3c0,  0x2013, 0x203a, 0x2190,
                                               0x2193, 0x2212, 0x2212, 0x2713, 0x2713, 0};
/// ImGui sizes a font by its line, and the stage by its em. These are Inter's measures.
constexpr double ems_in_a_line = 1.21;
constexpr double ems_above_baseline = 0.969;

bool is_usual(char32_t letter) {
  for (std::size_t i = 0; usual_ranges[i] != 0; i += 2) {
    if (letter >= usual_ranges[i] && letter <= usual_ranges[i + 1]) return true;
  }
  return letter < ' ';
}

ImFont* add_font(std::string_view bytes, float height) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 2;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                                    height, &config, usual_ranges.data());
}

struct Extra {
  int place = 0;
  Image image;
};

/// The stage's own type draws the letter, since that knows the host's fonts.
void add_extra(std::vector<Extra>& extras, ImFont* font, Weight weight, char32_t letter, double em) {
  std::string text;
  append_character(text, letter);
  const GlyphRun& run = lay_out(text, weight, false);
  if (run.glyphs.empty()) return;
  GlyphImage drawn = draw_glyph(run.glyphs.front(), em, 0);
  if (drawn.image.pixels.empty()) drawn.image = Image(1, 1);
  const ImVec2 offset(static_cast<float>(drawn.left),
                      static_cast<float>(drawn.top + std::ceil(em * ems_above_baseline)));
  const int place = ImGui::GetIO().Fonts->AddCustomRectFontGlyph(
      font, static_cast<ImWchar>(letter), drawn.image.width, drawn.image.height,
      static_cast<float>(std::round(run.width * em)), offset);
  extras.push_back({place, std::move(drawn.image)});
}

}  // namespace

void Letters::need(std::string_view text) {
  constexpr std::size_t most_extra = 3000;
  while (!text.empty()) {
    const char32_t letter = take_character(text);
    const bool is_extra = !is_usual(letter) && letter <= IM_UNICODE_CODEPOINT_MAX;
    if (is_extra && extra_.size() < most_extra && extra_.insert(letter).second) are_lacking_ = true;
  }
}

void Letters::build(float height, float large_height, float code_height) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  ImFont* regular = add_font(inter(Weight::regular).bytes, height);
  bold_ = add_font(inter(Weight::bold).bytes, height);
  large_ = add_font(inter(Weight::bold).bytes, large_height);
  code_ = code_height > 0 ? add_font(embedded("JetBrainsMono-Regular"), code_height) : nullptr;
  std::vector<Extra> extras;
  for (const char32_t letter : extra_) {
    add_extra(extras, regular, Weight::regular, letter, height / ems_in_a_line);
    if (code_ != nullptr) add_extra(extras, code_, Weight::regular, letter, code_height / ems_in_a_line);
    add_extra(extras, bold_, Weight::bold, letter, height / ems_in_a_line);
    add_extra(extras, large_, Weight::bold, letter, large_height / ems_in_a_line);
  }

  unsigned char* bytes = nullptr;
  int width = 0;
  atlas.GetTexDataAsRGBA32(&bytes, &width, nullptr);
  auto* pixels = reinterpret_cast<Colour*>(bytes);
  for (const auto& [place, image] : extras) {
    const ImFontAtlasCustomRect& box = *atlas.GetCustomRectByIndex(place);
    for (int y = 0; y < image.height && box.IsPacked(); ++y) {
      std::copy_n(&image.at(0, y), image.width, pixels + static_cast<std::ptrdiff_t>(box.Y + y) * width + box.X);
    }
  }
  are_lacking_ = false;
}

}  // namespace monty::ui
