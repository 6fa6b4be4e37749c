#include "app/ui/widgets/gui.h"

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>
#include <imgui_internal.h>
#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

#include "app/ui/widgets/style.h"
#include "draw/bidi.h"
#include "draw/opengl.h"

namespace monty {

Gui::Gui(SDL_Window* window, bool is_under_page) : is_under_page_(is_under_page) {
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
  ImGui_ImplOpenGL3_Init(glsl_version());
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

void Gui::take(const SDL_Event& event) {
  ImGui_ImplSDL2_ProcessEvent(&event);
  if (event.type == SDL_TEXTINPUT) letters_.need(event.text.text);
#if IMGUI_VERSION_NUM < 18700
  // This backend asks for the modifiers as they are now, which after quick typing is not as they were for this key.
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
    ImGui::GetIO().KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
    ImGui::GetIO().KeyShift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
  }
#endif
}

void Gui::begin_frame(const Viewport& viewport, const Layout& layout, const Theme& theme, std::optional<Point> mouse,
                      bool is_pressed) {
  last_draft_ = std::exchange(draft_, {});
  has_dialog_ = false;
  if (is_pressed) hushed_at_ = mouse;
  if (hushed_at_ && mouse && (*mouse - *hushed_at_).length() > px(40)) hushed_at_.reset();
  ImGui_ImplOpenGL3_NewFrame();
  const bool is_rescaled = layout.scale != layout_.scale || layout.has_large_targets != layout_.has_large_targets;
  if (is_rescaled || &theme != theme_) ImGui::GetStyle() = monty_style(theme, layout);
  layout_ = layout;
  theme_ = &theme;
  if (is_rescaled || letters_.are_lacking()) {
    letters_.build(px(text_height(layout)), px(25), is_under_page_ ? 0 : px(19));
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
  }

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
  outliner_.begin_frame();
}

void Gui::end_frame() {
  outliner_.end_frame();
  key_.clear();
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Gui::renew_graphics() { ImGui_ImplOpenGL3_DestroyDeviceObjects(); }

std::string Gui::shown(std::string_view text) {
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  if (is_ascii) return std::string(text);
  std::string visual = visual_text(text);
  letters_.need(text);
  letters_.need(visual);
  return visual;
}

void Gui::focus_next_field() {
  if (is_under_page_) return outliner_.ask_focus_for_next();
  ImGui::SetKeyboardFocusHere();
#if IMGUI_VERSION_NUM >= 19000
  // Version 1.90.1 looks for the field only in the scope that has the focus already.
  ImGui::GetCurrentContext()->NavFocusScopeId = ImGui::GetCurrentFocusScope();
#endif
}

void include_rows(ImGuiListClipper& clipper, int first, int end) {
#if IMGUI_VERSION_NUM >= 19000
  clipper.IncludeItemsByIndex(first, end);
#else
  clipper.ForceDisplayRangeByIndices(first, end);
#endif
}

}  // namespace monty
