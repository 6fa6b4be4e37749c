#include "app/ui/dialogs/door_dialog.h"

#include <utility>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/frames.h"
#include "app/ui/widgets/style.h"
#include "core/messages.h"
#include "topics/doors/model/rules.h"

namespace monty::ui {
namespace {

constexpr unsigned left_edge = 1, top_edge = 2, right_edge = 4, bottom_edge = 8, all_edges = 15;
constexpr int smallest_door = 4;

Rect as_rect(Box box) { return {1.0 * box.x, 1.0 * box.y, 1.0 * box.width, 1.0 * box.height}; }

/// The same shape, stretched over another box.
Doorway stretched(const Doorway& doorway, Box box) {
  Doorway result{box};
  if (doorway.shape.empty()) return result;
  for (std::int64_t y = 0; y < box.height; ++y) {
    for (std::int64_t x = 0; x < box.width; ++x) {
      result.shape.push_back(
          doorway.shape[y * doorway.box.height / box.height * doorway.box.width + x * doorway.box.width / box.width]);
    }
  }
  return result;
}

/// Takes hold of the door under the pointer, by its edges if it is near them, or else starts a new one.
void grab(DoorDrag& drag, std::vector<Doorway>& doorways, Point point, double reach) {
  drag.grabbed = point;
  const auto held = std::ranges::find_if(
      doorways, [&](const Doorway& door) { return as_rect(door.box).inset(-reach).contains(point); });
  drag.selected = static_cast<int>(held - doorways.begin());
  if (held == doorways.end()) {
    drag.before = doorways.emplace_back(Doorway{{static_cast<int>(point.x), static_cast<int>(point.y), 0, 0}});
    drag.edges = right_edge | bottom_edge;
    return;
  }
  drag.before = *held;
  const Rect core = as_rect(held->box).inset(reach);
  drag.edges = (point.x < core.x ? left_edge : 0) | (point.y < core.y ? top_edge : 0) |
               (point.x > core.right() ? right_edge : 0) | (point.y > core.bottom() ? bottom_edge : 0);
  if (drag.edges == 0) drag.edges = all_edges;
}

Box dragged(const DoorDrag& drag, Point point, const Image& image) {
  const Box& box = drag.before.box;
  const Point by = point - drag.grabbed;
  const auto moved = [&](int from, unsigned edge, double step, int most) {
    return std::clamp(from + ((drag.edges & edge) != 0 ? static_cast<int>(std::lround(step)) : 0), 0, most);
  };
  const auto [left, right] = std::minmax(
      {moved(box.x, left_edge, by.x, image.width), moved(box.x + box.width, right_edge, by.x, image.width)});
  const auto [top, bottom] = std::minmax(
      {moved(box.y, top_edge, by.y, image.height), moved(box.y + box.height, bottom_edge, by.y, image.height)});
  return {left, top, right - left, bottom - top};
}

void follow_mouse(DoorDrag& drag, DoorOutlines& outlines, Point point, double reach) {
  auto& doorways = outlines.doorways;
  if (ImGui::IsItemActivated()) grab(drag, doorways, point, reach);
  if (drag.selected < 0 || drag.selected >= static_cast<int>(doorways.size())) return;
  Doorway& held = doorways[drag.selected];
  if (ImGui::IsItemActive()) held = {dragged(drag, point, outlines.picture.image)};
  if (!ImGui::IsItemDeactivated()) return;
  held = stretched(drag.before, held.box);
  const Box box = held.box;
  std::erase_if(doorways,
                [](const Doorway& door) { return std::min(door.box.width, door.box.height) < smallest_door; });
  std::ranges::stable_sort(doorways, {}, [](const Doorway& door) { return door.box.x; });
  drag.selected = static_cast<int>(std::ranges::find(doorways, box, &Doorway::box) - doorways.begin());
}

}  // namespace

void DoorDialog::draw_canvas(DoorOutlines& outlines) {
  const Image& image = outlines.picture.image;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const Rect room{corner.x, corner.y, ImGui::GetContentRegionAvail().x,
                  std::max(ImGui::GetIO().DisplaySize.y - gui_.px(gui_.has_large_targets() ? 250 : 210), 40.0F)};
  Rect area = room.fitted(static_cast<double>(image.width) / image.height);
  area.y = room.y;
  const double zoom = area.width / image.width;
  if (!preview_) {
    const Image small =
        scaled(outlines.picture, std::max(1, static_cast<int>(area.width)), std::max(1, static_cast<int>(area.height)));
    preview_ = std::make_unique<Texture>(small.width, small.height);
    preview_->put(small);
  }

  ImGui::InvisibleButton(
      "picture", {std::max(static_cast<float>(room.width), 1.0F), std::max(static_cast<float>(area.height), 1.0F)});
  gui_.outliner().note({.role = Control::Role::handle});
  if (ImGui::IsMousePosValid()) {
    const ImVec2 mouse = ImGui::GetMousePos();
    follow_mouse(drag_, outlines, Point{mouse.x - area.x, mouse.y - area.y} * (1 / zoom),
                 gui_.px(gui_.has_large_targets() ? 14 : 7) / zoom);
  }
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddImage(reinterpret_cast<ImTextureID>(std::uintptr_t{preview_->id()}), to_imgui(area.at(0, 0)),
                to_imgui(area.at(1, 1)));
  for (int door = 0; door < static_cast<int>(outlines.doorways.size()); ++door) {
    const Rect box = as_rect(outlines.doorways[door].box);
    const Rect place{area.x + box.x * zoom, area.y + box.y * zoom, box.width * zoom, box.height * zoom};
    const Colour colour = door == drag_.selected ? rgb(0xffb300) : rgb(0xff3d9a);
    list.AddRectFilled(to_imgui(place.at(0, 0)), to_imgui(place.at(1, 1)), ImColor(to_imgui(faded(colour, 0.3))));
    list.AddRect(to_imgui(place.at(0, 0)), to_imgui(place.at(1, 1)), ImColor(to_imgui(colour)), 0, 0, gui_.px(2));
    list.AddText(gui_.large(), gui_.px(25), to_imgui(place.at(0, 0) + Point{8, 4}), IM_COL32_WHITE,
                 std::to_string(door + 1).c_str());
  }
}

void DoorDialog::draw() {
  if (!pictures_.outlines) {
    drag_ = {};
    drop_textures();
  }
  if (!begin_dialog(gui_, "doors", tr("Where are the doors?"), pictures_.outlines.has_value(), 760)) return;
  auto& doorways = pictures_.outlines->doorways;
  const bool has_enough = doorways.size() >= doors::setting::doors.least;
  words(gui_,
        has_enough
            ? tr("Drag a box to move it, or its edge to resize it. Each should cover the door but not its outline.")
            : tr("Monty is not sure where the doors are. Drag a box over the inside of each: at least three."),
        gui_.theme().muted);
  draw_canvas(*pictures_.outlines);

  const float width = share_of_line(3);
  const int selected = drag_.selected;
  ImGui::BeginDisabled(selected < 0 || selected >= static_cast<int>(doorways.size()));
  if (button(gui_, "remove-box", tr("Remove box"), false, width))
    doorways.erase(doorways.begin() + std::exchange(drag_.selected, -1));
  ImGui::EndDisabled();
  ImGui::SameLine();
  const bool cancels = button(gui_, "cancel", tr("Cancel"), false, width);
  ImGui::SameLine();
  ImGui::BeginDisabled(!has_enough);
  const bool uses = button(gui_, "use", trn("Use {count} door", "Use {count} doors", doorways.size()), true, width);
  ImGui::EndDisabled();
  if (uses) pictures_.use_doors(std::move(*pictures_.outlines));
  if (uses || cancels) pictures_.outlines.reset();
  ImGui::EndPopup();
}

}  // namespace monty::ui
