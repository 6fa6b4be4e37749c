#include "app/app.h"

#include <imgui.h>

#include <utility>

#include "app/story.h"
#include "app/ui/lesson_bar.h"
#include "app/ui/style.h"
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
    : desk_(std::move(lab), std::move(opening), host, [this]() -> Renderer& { return *renderer_; }),
      gui_(window, host.is_page()),
      screen_{desk_, gui_, host},
      frames_due_(settling_frames) {}

void App::expect_frames() { frames_due_ = settling_frames; }

void App::wake() {
  expect_frames();
  desk_.catch_up();
}

void App::renew_graphics() {
  screen_.form.preview.reset();
  screen_.form.previewed.reset();
  screen_.share.code.reset();
  screen_.share.encoded.clear();
  screen_.marker.preview.reset();
  gui_.renew_graphics();
  renderer_.emplace();
  desk_.restart_export();
  wake();
}

void App::advance(double seconds) {
  const bool had_notice = desk_.notice().has_value();
  const bool was_busy = desk_.is_busy();
  const bool has_news = desk_.advance(seconds);
  play_sounds();
  const bool were_bars_shown = bars_seconds_left_ > 0;
  bars_seconds_left_ = std::max(bars_seconds_left_ - seconds, 0.0);
  // An idle window looks up only twice a second, which would be too late for the start of the fade.
  const bool is_fading = were_bars_shown && bars_seconds_left_ < fading_seconds + 0.6;
  if (was_busy || has_news || is_fading || had_notice != desk_.notice().has_value())
    frames_due_ = std::max(frames_due_, 2);
}

void App::draw(const Viewport& viewport) {
  frames_due_ = std::max(frames_due_ - 1, 0);
  pixel_ratio_ = viewport.pixel_ratio;
  screen_.is_full_screen = screen_.host.is_full_screen();
  const bool fades = screen_.is_full_screen && !viewport.is_touched;
  const bool is_over_bars = mouse_ && mouse_->y < layout_.tabs.bottom();
  const bool has_begun_to_fade = !std::exchange(were_bars_fading_, fades) && fades;
  if (has_begun_to_fade || (fades && (is_over_bars || screen_.has_dialog()))) bars_seconds_left_ = bars_seconds;
  const PanelHolds holds = desk_.has_source()  ? PanelHolds::code
                           : desk_.has_table() ? PanelHolds::table
                                               : PanelHolds::settings;
  layout_ = lay_out(viewport, {desk_.lab().view().zoom, screen_.shows_panel(is_compact(viewport)), holds, !fades});

  const bool has_keys = !screen_.host.is_page() && (screen_.keys_in_panel || screen_.has_dialog());
  ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
  flags = has_keys ? flags | ImGuiConfigFlags_NavEnableKeyboard : flags & ~ImGuiConfigFlags_NavEnableKeyboard;

  gui_.begin_frame(viewport, layout_, *desk_.lab().view().theme, mouse_, is_pressed_);
  draw_controls();
  draw_grounds(viewport);
  const auto pointer = is_stage_covered() ? std::nullopt : mouse_;
  stage_.draw(*renderer_, desk_.lab(), viewport, layout_.stage, pointer);
  if (pointer && stage_.offers(*pointer)) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  gui_.outliner().add(stage_.outline(layout_.panel));
  gui_.end_frame();
  desk_.keep_session();
}

Story App::story() const { return tell_story(desk_.lab().scene(), desk_.lab().view(), stage_.surface()); }

std::optional<Rect> App::place_of(std::string_view move) const {
  const auto place = stage_.place_of(move);
  if (!place) return {};
  return Rect::around(place->centre() * (1 / pixel_ratio_), place->width / pixel_ratio_, place->height / pixel_ratio_);
}

void App::draw_controls() {
  ui::draw_bars(screen_, layout_,
                were_bars_fading_ ? static_cast<float>(std::min(bars_seconds_left_ / fading_seconds, 1.0)) : 1);
  screen_.was_typing_in_table = std::exchange(screen_.is_typing_in_table, false);
  if (!desk_.has_source() || layout_.panel.width == 0) screen_.is_typing_code = false;
  desk_.follow_source();
  if (!desk_.has_table() || screen_.has_dialog()) screen_.cell_to_focus.reset();
  if (layout_.panel.width > 0) ui::draw_panel(screen_, layout_.panel);
  if (const auto move = std::exchange(waiting_move_, std::nullopt)) ui::send(screen_, *move);
  notice_area_ = ui::draw_notice(screen_, layout_);
  ui::draw_menus(screen_);
  ui::draw_help(screen_);
  ui::draw_lesson_dialog(screen_);
  ui::draw_save_dialogs(screen_);
  ui::draw_print_dialog(screen_);
  ui::draw_share_dialog(screen_);
  ui::draw_hand_in_dialog(screen_);
  ui::draw_encoding_dialog(screen_);
  ui::draw_columns_dialog(screen_);
  ui::draw_marks_dialog(screen_);
  screen_.host.draw_chooser(screen_);
  ui::draw_picture_dialogs(screen_);
  ui::draw_door_marker(screen_);
}

void App::draw_grounds(const Viewport& viewport) const {
  const Theme& theme = *desk_.lab().view().theme;
  clear_framebuffer({0, 0, viewport.width, viewport.height}, theme.ground);
  for (const Rect area : {layout_.top, layout_.bottom, layout_.panel}) {
    const bool lies_over_stage = layout_.stage.contains(area.centre());
    if (area.width == 0 || lies_over_stage) continue;
    clear_framebuffer(upward(area.inset(-1), viewport), theme.faint);
    clear_framebuffer(upward(area, viewport), theme.panel);
  }
}

void App::play_sounds() {
  const bool is_wanted = desk_.preferences().has_sound;
  if (is_wanted != sound_.is_on() && sound_.switch_on(is_wanted) != is_wanted) {
    desk_.edit_preferences([](Preferences& preferences) { preferences.has_sound = false; });
    desk_.tell("There is nothing here to play sound with", true);
  }
  while (const auto cue = desk_.lab().take_cue()) sound_.play(*cue);
}

}  // namespace monty
