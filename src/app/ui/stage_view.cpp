#include "app/ui/stage_view.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/messages.h"
#include "draw/gl/gl_canvas.h"
#include "stage/stage.h"

namespace monty {
namespace {

constexpr unsigned stage_id = 1;

std::string_view verb_of(std::string_view move) { return move.substr(0, move.find(' ')); }

/// What makes a region the same control as one of the frame before, the surest first. A door stays in its place when
/// its move changes, and Next turns to another page each time.
constexpr std::array<bool (*)(const HitRegion&, const HitRegion&), 3> likenesses{
    [](const HitRegion& a, const HitRegion& b) {
      return (a.area.at(0, 0) - b.area.at(0, 0)).length() + (a.area.at(1, 1) - b.area.at(1, 1)).length() < 1;
    },
    [](const HitRegion& a, const HitRegion& b) { return a.move == b.move; },
    [](const HitRegion& a, const HitRegion& b) { return verb_of(a.move) == verb_of(b.move); }};

std::string dragged_to(const HitRegion& region, Point place) {
  const Rect track = *region.track;
  const Point within = place - track.at(0, 0);
  return fmt::format("{} {:.4f},{:.4f}", region.move, std::clamp(within.x / track.width, 0.0, 1.0),
                     std::clamp(within.y / track.height, 0.0, 1.0));
}

}  // namespace

void StageView::draw(Renderer& renderer, const Lab& lab, const Viewport& viewport, Rect area,
                     std::optional<Point> pointer) {
  const Box box = upward(area, viewport);
  if (box.width < 16 || box.height < 16) return;
  area_ = area;
  surface_ = stage_surface(box.width, box.height, lab.view(), viewport.pixel_ratio);
  Surface pointed = surface_;
  if (pointer) pointed.pointer = in_units(*pointer);
  GlCanvas canvas(renderer, pointed, box);
  draw_stage(canvas, lab.scene(), lab.view());
  take_regions(canvas.hit_regions());
}

void StageView::take_regions(std::vector<HitRegion> regions) {
  std::vector<unsigned> ids(regions.size());
  for (const auto is_alike : likenesses) {
    for (std::size_t now = 0; now < regions.size(); ++now) {
      for (std::size_t before = 0; before < regions_.size() && ids[now] == 0; ++before) {
        if (ids_[before] != 0 && is_alike(regions[now], regions_[before])) std::swap(ids[now], ids_[before]);
      }
    }
  }
  for (unsigned& id : ids) {
    if (id == 0) id = ++last_id_;
  }
  regions_ = std::move(regions);
  ids_ = std::move(ids);
}

std::optional<std::string> StageView::press(Point place) {
  const auto hit = std::find_if(regions_.rbegin(), regions_.rend(),
                                [&](const HitRegion& region) { return region.area.contains(in_units(place)); });
  if (hit == regions_.rend()) return {};
  if (!hit->track) return hit->move;
  held_ = *hit;
  return drag(place);
}

std::optional<std::string> StageView::drag(Point place) const {
  return held_ ? std::optional(dragged_to(*held_, in_units(place))) : std::nullopt;
}

std::optional<Rect> StageView::place_of(std::string_view move) const {
  const auto region = std::ranges::find(regions_, move, &HitRegion::move);
  return region == regions_.end() ? std::nullopt : std::optional(in_pixels(region->area));
}

Section StageView::outline(Rect cover) const {
  Section section{stage_id, Section::Role::stage, tr("Stage"), area_};
  for (std::size_t index = 0; index < regions_.size(); ++index) {
    const HitRegion& region = regions_[index];
    if (cover.contains(in_pixels(region.area).centre())) continue;
    section.controls.push_back({.id = ids_[index],
                                .role = region.track ? Control::Role::handle : Control::Role::button,
                                .key = std::string(verb_of(region.move)),
                                .name = region.name.empty() ? region.move : region.name,
                                .area = in_pixels(region.area)});
  }
  return section;
}

std::optional<std::string> StageView::move_of(const ControlEvent& event) const {
  const auto found = std::ranges::find(ids_, event.id);
  if (found == ids_.end()) return {};
  const HitRegion& region = regions_[found - ids_.begin()];
  if (!region.track || event.kind == ControlEvent::Kind::press) return region.move;
  // An arrow key drags a handle by a twentieth of its track.
  const auto way = [&](ControlEvent::Kind less, ControlEvent::Kind more) {
    return (int{event.kind == more} - int{event.kind == less}) / 20.0;
  };
  return dragged_to(region, region.area.centre() +
                                Point{way(ControlEvent::Kind::left, ControlEvent::Kind::right) * region.track->width,
                                      way(ControlEvent::Kind::up, ControlEvent::Kind::down) * region.track->height});
}

Rect StageView::in_pixels(Rect units) const {
  const double scale = surface_.scale;
  return {area_.x + units.x * scale, area_.y + units.y * scale, units.width * scale, units.height * scale};
}

Box upward(Rect area, const Viewport& viewport) {
  return {static_cast<int>(area.x), static_cast<int>(viewport.height - area.bottom()), static_cast<int>(area.width),
          static_cast<int>(area.height)};
}

}  // namespace monty
