#include "app/ui/widgets/style.h"

#include <cmath>
#include <initializer_list>

namespace monty {

ImGuiStyle monty_style(const Theme& theme, const Layout& layout) {
  ImGuiStyle style;
  style.WindowPadding = {16, 14};
  style.FramePadding = {9, 5};
  style.ItemSpacing = {7, 6};
  style.ItemInnerSpacing = {7, 4};
  style.CellPadding = {2, 2};
  style.FrameRounding = style.GrabRounding = style.ChildRounding = 6;
  style.PopupRounding = style.WindowRounding = 10;
  style.ScrollbarSize = 10;
  style.GrabMinSize = 14;
  style.WindowBorderSize = 0;
  style.DisabledAlpha = 0.55F;
  style.ScaleAllSizes(static_cast<float>(layout.scale));
  if (layout.has_large_targets) {
    const double spare = least_target * layout.scale - std::round(text_height(layout) * layout.scale);
    style.FramePadding.y = static_cast<float>(std::ceil(spare / 2));
  }

  const auto paint = [&](std::initializer_list<ImGuiCol> roles, Colour colour) {
    for (const ImGuiCol role : roles) style.Colors[role] = to_imgui(colour);
  };
  const Colour control = mixed(theme.panel, theme.faint, 0.75);
  paint({ImGuiCol_Text}, theme.ink);
  paint({ImGuiCol_TextDisabled}, theme.muted);
  paint({ImGuiCol_WindowBg, ImGuiCol_PopupBg}, theme.panel);
  paint({ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow, ImGuiCol_TableHeaderBg}, {});
  paint({ImGuiCol_Border, ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered}, theme.line);
  paint({ImGuiCol_Separator}, theme.faint);
  paint({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header}, control);
  paint({ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered}, mixed(control, theme.accent, 0.14));
  paint({ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive}, mixed(control, theme.accent, 0.26));
  paint({ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram,
         ImGuiCol_NavHighlight, ImGuiCol_ScrollbarGrabActive},
        theme.accent);
  paint({ImGuiCol_TextSelectedBg}, faded(theme.accent, 0.3));
  paint({ImGuiCol_ModalWindowDimBg}, faded(rgb(0x10131a), 0.4));
  return style;
}

}  // namespace monty
