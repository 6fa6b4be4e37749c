#include "app/app.h"

#include <imgui.h>
#include <imgui_internal.h>

#include "app/keys.h"
#include "core/text.h"
#include "draw/gl_canvas.h"
#include "scenes/stage.h"

namespace monty {
namespace {

/// ImGui takes a few frames to size a dialog or move the focus, so each event is followed by this many.
constexpr int settling_frames = 4;

bool is_typing() {
  return ImGui::GetCurrentContext()->InputTextState.ID == ImGui::GetActiveID() && ImGui::IsAnyItemActive();
}

bool is_any_popup_open() { return !ImGui::GetCurrentContext()->OpenPopupStack.empty(); }

/// A menu or a list of choices, as opposed to a dialog.
bool is_menu_open() {
  const auto& popups = ImGui::GetCurrentContext()->OpenPopupStack;
  return !popups.empty() && popups.back().Window != nullptr &&
         (popups.back().Window->Flags & ImGuiWindowFlags_Modal) == 0;
}

/// Whether the key means the same inside a text field as outside one.
bool works_while_typing(std::string_view key) {
  if (key.starts_with("ctrl+"))
    return key.size() == 6 && std::string_view("acvxyz").find(key.back()) == std::string_view::npos;
  return key.starts_with("page") || (key.size() > 1 && key[0] == 'f' && is_digits(key.substr(1)));
}

/// Typed letters are queued, so unlike other keys they need no frame each.
bool is_letter(const SDL_Keysym& key) {
  return key.sym > SDLK_SPACE && key.sym < SDLK_DELETE && (key.mod & KMOD_CTRL) == 0;
}

bool clipboard_holds_cells() {
  const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
  return text && trim(text.get()).find_first_of("\t\n") != std::string_view::npos;
}

std::optional<std::string> shortcut_for(std::string_view key) {
  for (const ui::Shortcut& shortcut : ui::shortcuts()) {
    if (std::ranges::count(split(shortcut.keys, ','), key) > 0) return std::string(shortcut.move);
  }
  return {};
}

}  // namespace

App::App(SDL_Window* window, Opening opening, const std::filesystem::path& state_folder)
    : desk_(std::move(opening), state_folder, [this]() -> Renderer& { return renderer_; }),
      gui_(window),
      screen_{desk_, gui_, window},
      frames_due_(settling_frames) {}

bool App::take(const SDL_Event& received) {
  const SDL_Event event = on_us_keys(received);
  frames_due_ = settling_frames;
  switch (event.type) {
    case SDL_QUIT: screen_.wants_to_quit = true; return false;
    case SDL_MOUSEMOTION: mouse_ = Point{event.motion.x + 0.5, event.motion.y + 0.5} * pixel_ratio_; return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button != SDL_BUTTON_LEFT) return false;
      mouse_ = Point{event.button.x + 0.5, event.button.y + 0.5} * pixel_ratio_;
      is_pressed_ = event.type == SDL_MOUSEBUTTONDOWN;
      if (is_pressed_) click();
      return true;
    case SDL_DROPFILE:
      screen_.dialog = ui::Dialog::none;
      desk_.open_file(event.drop.file);
      SDL_free(event.drop.file);
      return true;
    case SDL_DROPTEXT: SDL_free(event.drop.file); return false;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE && !is_pressed_) mouse_.reset();
      break;
    case SDL_TEXTINPUT:
      if (const auto key = typed_key_name(event.text.text); key && !is_typing()) press_key(*key, false);
      // The letter of a key that moved the focus to a field must not be typed into it.
      if (key_was_used_) return false;
      break;
    case SDL_KEYDOWN:
      key_was_used_ = press_key(key_name(event.key.keysym), event.key.repeat != 0);
      if (!key_was_used_) gui_.take(event);
      return key_was_used_ || !is_letter(event.key.keysym);
    case SDL_KEYUP: key_was_used_ = false; break;
    default: break;
  }
  gui_.take(event);
  return event.type == SDL_KEYUP && !is_letter(event.key.keysym);
}

bool App::press_key(const std::string& key, bool is_repeat) {
  screen_.enter_pressed = key == "return" && !is_repeat;
  if (key == "escape" && is_menu_open()) {
    ImGui::ClosePopupToLevel(ImGui::GetCurrentContext()->OpenPopupStack.size() - 1, true);
    return true;
  }
  if (screen_.has_dialog() || is_any_popup_open()) {
    if (key == "escape" || key == "ctrl+q") ui::send(screen_, *shortcut_for(key));
    return key == "escape";
  }
  if (is_typing()) {
    if (screen_.is_typing_in_table && (key == "up" || key == "down")) {
      screen_.rows_to_move = key == "up" ? -1 : 1;
      return true;
    }
    // Esc leaves the table as it is, where in any other field it takes the typing back.
    const bool is_for_table =
        screen_.is_typing_in_table && (key == "escape" || (key == "ctrl+v" && clipboard_holds_cells()));
    if (!is_for_table && !works_while_typing(key)) return false;
    if (key != "escape") waiting_move_ = shortcut_for(key);
    ImGui::ClearActiveID();
    return true;
  }
  if (screen_.keys_in_panel && key != "escape" && !works_while_typing(key)) return false;

  auto move = screen_.keys_in_panel ? std::nullopt : desk_.lab().move_for_key(key);
  if (!move) move = shortcut_for(key);
  const bool may_repeat = key == "up" || key == "down" || key == "s";
  screen_.enter_pressed = false;
  if (move && (!is_repeat || may_repeat)) ui::send(screen_, *move);
  return true;
}

void App::click() {
  screen_.keys_in_panel = false;
  if (is_stage_covered()) return;
  const Point on_stage = (*mouse_ - layout_.stage.at(0, 0)) * (1 / stage_scale_);
  waiting_move_ = move_at(hit_regions_, on_stage);
  if (is_typing()) ImGui::ClearActiveID();
}

bool App::is_stage_covered() const {
  return !mouse_ || !layout_.stage.contains(*mouse_) || notice_area_.contains(*mouse_) || is_any_popup_open();
}

std::optional<Rect> App::place_of(std::string_view move) const {
  const auto region = std::ranges::find(hit_regions_, move, &HitRegion::move);
  if (region == hit_regions_.end()) return {};
  const Point centre = layout_.stage.at(0, 0) + region->area.centre() * stage_scale_;
  const double factor = stage_scale_ / pixel_ratio_;
  return Rect::around(centre * (1 / pixel_ratio_), region->area.width * factor, region->area.height * factor);
}

bool App::is_settling() const {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  const bool is_in_transit = screen_.cell_to_focus ||
                             screen_.has_dialog() != (ImGui::GetTopMostPopupModal() != nullptr) ||
                             context.NavMoveSubmitted || context.NavNextActivateId != 0 ||
                             (context.NavWindow != nullptr && context.NavWindow->Appearing);
  return frames_due_ > 0 && is_in_transit;
}

void App::advance(double seconds) {
  const bool had_notice = desk_.notice().has_value();
  const bool was_busy = desk_.is_busy();
  desk_.advance(seconds);
  if (was_busy || had_notice != desk_.notice().has_value()) frames_due_ = std::max(frames_due_, 2);
}

void App::draw(const Viewport& viewport) {
  frames_due_ = std::max(frames_due_ - 1, 0);
  pixel_ratio_ = viewport.pixel_ratio;
  layout_ = lay_out(viewport);
  const bool has_keys = screen_.keys_in_panel || screen_.has_dialog();
  ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
  flags = has_keys ? flags | ImGuiConfigFlags_NavEnableKeyboard : flags & ~ImGuiConfigFlags_NavEnableKeyboard;

  gui_.begin_frame(viewport, layout_.scale, *desk_.lab().view().theme, mouse_, is_pressed_);
  draw_controls();
  draw_scene(viewport);
  gui_.end_frame();
  screen_.enter_pressed = false;
  screen_.rows_to_move = 0;
}

App::Layout App::lay_out(const Viewport& viewport) const {
  Rect room{0, 0, 1.0 * viewport.width, 1.0 * viewport.height};
  // The controls grow with the window and the zoom, as far as the top bar has room for. With the panel folded away
  // the zoom is for the class, and all of it goes to the stage.
  const double least = viewport.pixel_ratio * (room.width < 1000 * viewport.pixel_ratio ? 0.9 : 1);
  const double grown = std::max(least, std::min(room.width / 1440, room.height / 810)) *
                       (screen_.is_folded ? 1 : desk_.lab().view().zoom);
  const double scale = std::max(std::floor(std::min(grown, room.width / 790) * 20) / 20, 0.5);
  const auto px = [scale](double length) { return std::round(length * scale); };

  Layout layout{.scale = scale, .top = room.cut_top(px(46), 1), .tabs = room.cut_top(px(40))};
  const double panel_width = px(desk_.lab().kind().table != nullptr ? 324 : room.width < 1000 * scale ? 250 : 272);
  if (screen_.shows_panel()) layout.panel = room.cut_right(panel_width, 1);
  layout.stage = room;
  return layout;
}

void App::draw_controls() {
  ui::draw_bars(screen_, layout_.top, layout_.tabs);
  screen_.was_typing_in_table = std::exchange(screen_.is_typing_in_table, false);
  if (desk_.lab().kind().table == nullptr || screen_.has_dialog()) screen_.cell_to_focus.reset();
  if (layout_.panel.width > 0) ui::draw_panel(screen_, layout_.panel);
  if (const auto move = std::exchange(waiting_move_, std::nullopt)) ui::send(screen_, *move);
  notice_area_ = ui::draw_notice(screen_, layout_.tabs);
  ui::draw_keys_dialog(screen_);
  ui::draw_export_dialogs(screen_);
  ui::draw_file_chooser(screen_);
  ui::draw_picture_dialogs(screen_);
  ui::draw_door_marker(screen_);
}

void App::draw_scene(const Viewport& viewport) {
  const Lab& lab = desk_.lab();
  const Theme& theme = *lab.view().theme;
  const auto upward = [&](Rect area) {
    return Box{static_cast<int>(area.x), static_cast<int>(viewport.height - area.bottom()),
               static_cast<int>(area.width), static_cast<int>(area.height)};
  };
  clear_framebuffer({0, 0, viewport.width, viewport.height}, theme.ground);
  for (const Rect area : {layout_.top, layout_.panel}) {
    if (area.width == 0) continue;
    clear_framebuffer(upward(area.inset(-1)), theme.faint);
    clear_framebuffer(upward(area), theme.panel);
  }

  const Box stage = upward(layout_.stage);
  if (stage.width < 16 || stage.height < 16) return;
  Surface surface = stage_surface(stage.width, stage.height, lab.view());
  stage_scale_ = surface.scale;
  if (!is_stage_covered()) surface.pointer = (*mouse_ - layout_.stage.at(0, 0)) * (1 / surface.scale);
  GlCanvas canvas(renderer_, surface, stage);
  draw_stage(canvas, lab.scene(), lab.view());
  hit_regions_ = canvas.hit_regions();
  if (surface.pointer && move_at(hit_regions_, *surface.pointer)) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
}

}  // namespace monty
