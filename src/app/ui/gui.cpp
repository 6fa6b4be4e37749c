#include "app/ui/gui.h"

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>
#include <imgui_internal.h>
#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

#include <array>
#include <map>

#include "app/ui/style.h"
#include "core/text.h"
#include "draw/font.h"

namespace monty {
namespace {

using Ranges = std::vector<ImWchar>;

/// Latin, and the signs that the controls use.
constexpr std::array<ImWchar, 13> usual_ranges{0x20,   0x17f,  0x3c0,  0x3c0,  0x2013, 0x203a, 0x2190,
                                               0x2193, 0x2212, 0x2212, 0x2713, 0x2713, 0};

ImFont* add_font(FontFile file, float pixels, const ImWchar* ranges, bool merge) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.FontNo = file.index;
  config.MergeMode = merge;
  config.OversampleH = 2;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.bytes.data()),
                                                    static_cast<int>(file.bytes.size()), pixels, &config, ranges);
}

}  // namespace

Gui::Gui(SDL_Window* window) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  // A blinking cursor would keep an idle window drawing.
  io.ConfigInputTextCursorBlink = false;
#if IMGUI_VERSION_NUM >= 18700
  // The frame loop already hands over one press a frame.
  io.ConfigInputTrickleEventQueue = false;
#endif
  ImGui_ImplSDL2_InitForOpenGL(window, SDL_GL_GetCurrentContext());
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

void Gui::take(const SDL_Event& event) {
  ImGui_ImplSDL2_ProcessEvent(&event);
  if (event.type == SDL_TEXTINPUT) need_letters(event.text.text);
#if IMGUI_VERSION_NUM < 18700
  // This backend asks for the modifiers as they are now, which after quick typing is not as they were for this key.
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
    ImGui::GetIO().KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
    ImGui::GetIO().KeyShift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
  }
#endif
}

void Gui::begin_frame(const Viewport& viewport, double scale, const Theme& theme, std::optional<Point> mouse,
                      bool is_pressed) {
  last_draft_ = std::exchange(draft_, {});
  ImGui_ImplOpenGL3_NewFrame();
  const bool is_rescaled = scale != scale_;
  if (is_rescaled || &theme != theme_) ImGui::GetStyle() = monty_style(theme, static_cast<float>(scale));
  scale_ = scale;
  theme_ = &theme;
  if (is_rescaled || lacks_letters_) build_fonts();

  ImGui_ImplSDL2_NewFrame();
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(viewport.width), static_cast<float>(viewport.height)};
  io.DisplayFramebufferScale = {1, 1};
  // After an idle spell, the time asleep must not count as a key held down.
  io.DeltaTime = std::min(io.DeltaTime, 0.05F);
  const ImVec2 place =
      mouse ? ImVec2(static_cast<float>(mouse->x), static_cast<float>(mouse->y)) : ImVec2(-FLT_MAX, -FLT_MAX);
#if IMGUI_VERSION_NUM >= 18700
  io.AddMousePosEvent(place.x, place.y);
  io.AddMouseButtonEvent(0, is_pressed);
#else
  io.MousePos = place;
  io.MouseDown[0] = is_pressed;
#endif
  ImGui::NewFrame();
}

void Gui::end_frame() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Gui::need_letters(std::string_view text) {
  constexpr std::size_t most_extra_letters = 3000;
  while (!text.empty()) {
    const char32_t letter = take_character(text);
    const bool is_extra = letter > usual_ranges[1] && letter <= IM_UNICODE_CODEPOINT_MAX;
    if (is_extra && extra_letters_.size() < most_extra_letters && extra_letters_.insert(letter).second)
      lacks_letters_ = true;
  }
}

void Gui::build_fonts() {
  std::map<std::pair<const char*, int>, std::pair<FontFile, Ranges>> extras;
  for (const char32_t letter : extra_letters_) {
    const FontFile file = fallback_font(letter).value_or(inter(Weight::regular));
    auto& [font, ranges] = extras[{file.bytes.data(), file.index}];
    font = file;
    ranges.insert(ranges.end(), 2, static_cast<ImWchar>(letter));
  }

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  add_font(inter(Weight::regular), px(18), usual_ranges.data(), false);
  for (auto& [key, extra] : extras) {
    extra.second.push_back(0);
    add_font(extra.first, px(18), extra.second.data(), true);
  }
  bold_ = add_font(inter(Weight::bold), px(18), usual_ranges.data(), false);
  large_ = add_font(inter(Weight::bold), px(25), atlas.GetGlyphRangesDefault(), false);
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
  atlas.ClearInputData();
  atlas.ClearTexData();
  lacks_letters_ = false;
}

void focus_next_field() {
  ImGui::SetKeyboardFocusHere();
#if IMGUI_VERSION_NUM >= 19000
  // Version 1.90.1 looks for the field only in the scope that has the focus already.
  ImGui::GetCurrentContext()->NavFocusScopeId = ImGui::GetCurrentFocusScope();
#endif
}

}  // namespace monty
