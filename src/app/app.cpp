#include "app/app.h"

#include <imgui.h>

#include <utility>

#include "app/ui/story.h"
#include "app/ui/widgets/style.h"
#include "core/messages.h"
#include "draw/gl/gl_canvas.h"

namespace monty {
namespace {

/// ImGui takes a few frames to size a dialog or move the focus, so each event is followed by this many.
constexpr int settling_frames = 4;
/// In full screen the bars stay this long after the pointer has left them, and fade in the last of it.
constexpr double bars_seconds = 1.5;
constexpr double fading_seconds = 0.4;

}  // namespace

App::App(SDL_Window* window, Host& host, Lab lab, Opening opening)
    : host_(host),
      session_(std::move(lab), std::move(opening), host),
      exporter_(host, session_.lab, session_.notices, session_.preferences,
                [this]() -> Renderer& { return *renderer_; }),
      intake_(session_.lab, session_.notices, session_.tables, session_.lessons, session_.stage, session_.program,
              session_.pictures, session_.homework, session_.gradebooks, session_.backup),
      gui_(window, host.is_page()),
      ui_(gui_, host, session_, exporter_, intake_),
      frames_due_(settling_frames) {}

void App::expect_frames() { frames_due_ = settling_frames; }

void App::wake() {
  expect_frames();
  session_.catch_up();
}

void App::renew_graphics() {
  ui_.drop_textures();
  gui_.renew_graphics();
  renderer_.emplace();
  exporter_.restart();
  wake();
}

void App::advance(double seconds) {
  const bool had_notice = session_.notices.current().has_value();
  const bool was_busy = is_busy();
  const bool has_news = session_.advance(seconds);
  exporter_.advance();
  play_sounds();
  const bool were_bars_shown = bars_seconds_left_ > 0;
  bars_seconds_left_ = std::max(bars_seconds_left_ - seconds, 0.0);
  // An idle window looks up only twice a second, which would be too late for the start of the fade.
  const bool is_fading = were_bars_shown && bars_seconds_left_ < fading_seconds + 0.6;
  if (was_busy || has_news || is_fading || had_notice != session_.notices.current().has_value())
    frames_due_ = std::max(frames_due_, 2);
}

void App::draw(const Viewport& viewport) {
  frames_due_ = std::max(frames_due_ - 1, 0);
  pixel_ratio_ = viewport.pixel_ratio;
  if (session_.notes.is_open()) return draw_notes(viewport);
  const bool fades = host_.is_full_screen() && !viewport.is_touched;
  const bool is_over_bars = mouse_ && mouse_->y < layout_.tabs.bottom();
  const bool has_begun_to_fade = !std::exchange(were_bars_fading_, fades) && fades;
  if (has_begun_to_fade || (fades && (is_over_bars || ui_.has_dialog()))) bars_seconds_left_ = bars_seconds;
  layout_ = lay_out(
      viewport, {session_.lab.view().zoom, ui_.panel().is_shown(is_compact(viewport)), ui_.panel().holds(), !fades});

  const bool has_keys = !host_.is_page() && (ui_.panel().has_keys() || ui_.has_dialog());
  ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
  flags = has_keys ? flags | ImGuiConfigFlags_NavEnableKeyboard : flags & ~ImGuiConfigFlags_NavEnableKeyboard;

  gui_.begin_frame(viewport, layout_, *session_.lab.view().theme, mouse_, is_pressed_);
  notice_area_ = ui_.draw(layout_, fades ? static_cast<float>(std::min(bars_seconds_left_ / fading_seconds, 1.0)) : 1);
  draw_grounds(viewport);
  const auto pointer = is_stage_covered() ? std::nullopt : mouse_;
  stage_.draw(*renderer_, session_.lab, viewport, layout_.stage, pointer);
  if (pointer && stage_.offers(*pointer)) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  gui_.outliner().add(stage_.outline(layout_.panel));
  gui_.end_frame();
  session_.recovery.keep();
}

void App::draw_notes(const Viewport& viewport) {
  // They are read at a glance, from where the teacher stands.
  const Layout usual = lay_out(viewport, {session_.lab.view().zoom * 1.3});
  layout_ = {.scale = usual.scale, .is_compact = usual.is_compact, .has_large_targets = usual.has_large_targets};
  gui_.begin_frame(viewport, layout_, *session_.lab.view().theme, mouse_, is_pressed_);
  notes_.draw({0, 0, 1.0 * viewport.width, 1.0 * viewport.height});
  draw_grounds(viewport);
  gui_.end_frame();
}

Story App::story() const {
  if (session_.notes.is_open()) return notes_.story();
  return tell_story(session_.lab.scene(), session_.lab.view(), stage_.surface());
}

std::optional<Rect> App::place_of(std::string_view move) const {
  const auto place = stage_.place_of(move);
  if (!place) return {};
  return Rect::around(place->centre() * (1 / pixel_ratio_), place->width / pixel_ratio_, place->height / pixel_ratio_);
}

void App::draw_grounds(const Viewport& viewport) const {
  const Theme& theme = *session_.lab.view().theme;
  clear_framebuffer({0, 0, viewport.width, viewport.height}, theme.ground);
  for (const Rect area : {layout_.top, layout_.bottom, layout_.panel}) {
    const bool lies_over_stage = layout_.stage.contains(area.centre());
    if (area.width == 0 || lies_over_stage) continue;
    clear_framebuffer(upward(area.inset(-1), viewport), theme.faint);
    clear_framebuffer(upward(area, viewport), theme.panel);
  }
}

void App::play_sounds() {
  const bool is_wanted = session_.preferences.get().has_sound;
  if (is_wanted != sound_.is_on() && sound_.switch_on(is_wanted) != is_wanted) {
    session_.preferences.edit([](Preferences& preferences) { preferences.has_sound = false; });
    session_.notices.tell(tr("There is nothing here to play sound with"), true);
  }
  while (const auto cue = session_.lab.take_cue()) sound_.play(*cue);
}

}  // namespace monty
