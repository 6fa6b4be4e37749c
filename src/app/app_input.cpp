// Where each event goes: to the stage, to a shortcut, or on to Dear ImGui.
#include <imgui.h>
#include <imgui_internal.h>

#include <utility>

#include "app/app.h"
#include "app/input/keys.h"
#include "classroom/hand_in.h"
#include "core/files.h"
#include "core/text.h"

namespace monty {
namespace {

bool is_typing() {
  return ImGui::GetCurrentContext()->InputTextState.ID == ImGui::GetActiveID() && ImGui::IsAnyItemActive();
}

bool is_any_popup_open() { return !ImGui::GetCurrentContext()->OpenPopupStack.empty(); }

/// A list of choices, as opposed to a dialog.
bool is_list_open() {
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

bool is_more_than_a_cell(std::string_view text) {
  return trim(text).find_first_of("\t\n") != std::string_view::npos || has_hand_ins(text);
}

bool clipboard_is_more_than_a_cell() {
  const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
  return text && is_more_than_a_cell(text.get());
}

std::optional<std::string> shortcut_for(const Host& host, std::string_view key) {
  for (const ui::Shortcut& shortcut : ui::shortcuts(host)) {
    if (std::ranges::count(split(shortcut.keys, ','), key) > 0) return std::string(shortcut.move);
  }
  return {};
}

}  // namespace

bool App::take(const SDL_Event& received) {
  const SDL_Event event = on_us_keys(received);
  expect_frames();
  switch (event.type) {
    case SDL_QUIT: ui_.send("quit"); return false;
    case SDL_MOUSEMOTION:
      move_pointer(event.motion.x, event.motion.y);
      if (auto move = stage_.drag(*mouse_)) ui_.send_later(std::move(move));
      return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button != SDL_BUTTON_LEFT) return false;
      move_pointer(event.button.x, event.button.y);
      if (event.type == SDL_MOUSEBUTTONUP && is_pressed_) taps_.lift(event.button.timestamp);
      is_pressed_ =
          event.type == SDL_MOUSEBUTTONDOWN && admit_tap(event.button.x, event.button.y, event.button.timestamp);
      is_pressed_ ? click() : stage_.release();
      return true;
    case SDL_DROPBEGIN: dropped_.emplace(); return false;
    case SDL_DROPCOMPLETE: take(std::exchange(dropped_, std::nullopt).value_or(std::vector<File>{})); return true;
    case SDL_DROPFILE:
    case SDL_DROPTEXT: {
      const std::unique_ptr<char, decltype(&SDL_free)> text(event.drop.file, SDL_free);
      if (event.type == SDL_DROPTEXT) return is_link(text.get()) && paste(text.get(), false);
      File file = file_at(text.get());
      dropped_ ? dropped_->push_back(std::move(file)) : take(std::vector{std::move(file)});
      return true;
    }
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE && !is_pressed_) mouse_.reset();
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) wake();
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

bool App::admit_tap(int x, int y, std::uint32_t milliseconds) {
  // The outline has no rows for an open list, which covers whatever it does have.
  const Outline list{{{.role = Section::Role::dialog}}};
  return taps_.admit({Point{x + 0.5, y + 0.5} * pixel_ratio_, milliseconds}, is_list_open() ? list : outline(),
                     pixel_ratio_);
}

void App::take(ControlEvent event) {
  expect_frames();
  gui_.hush_hints(mouse_);
  if (auto move = stage_.move_of(event); move && !ui_.has_dialog()) {
    ui_.send_later(std::move(move));
  } else {
    gui_.outliner().take(std::move(event));
  }
}

void App::take(std::vector<File> files, FilePurpose purpose) {
  if (session_.notes.is_open()) return;
  expect_frames();
  if (session_.lessons.at_home() != nullptr) return session_.notices.tell(tr("That is not part of this lesson"));
  ui_.dialogs().close();
  intake_.take(std::move(files), purpose);
}

bool App::paste(std::string_view text, bool is_in_cell) {
  if (session_.notes.is_open() || !ui_.takes_paste() || (is_in_cell && !is_more_than_a_cell(text))) return false;
  expect_frames();
  ui_.paste(text);
  return true;
}

bool App::use_key(const std::string& key, bool is_repeat) {
  expect_frames();
  if (session_.notes.is_open() && key != "ctrl+q") return notes_.use_key(key, is_repeat);
  if (ui_.has_dialog() && key != "escape" && key != "ctrl+q" && (key != "ctrl+v" || !ui_.takes_paste())) return false;
  auto move = ui_.panel().has_keys() || ui_.has_dialog() ? std::nullopt : session_.lab.move_for_key(key);
  if (!move) move = shortcut_for(host_, key);
  const bool may_repeat = key == "up" || key == "down" || key == "s";
  if (move && (!is_repeat || may_repeat)) ui_.send(*move);
  return move.has_value();
}

bool App::press_key(const std::string& key, bool is_repeat) {
  if (key == "escape" && is_list_open()) {
    ImGui::ClosePopupToLevel(ImGui::GetCurrentContext()->OpenPopupStack.size() - 1, true);
    return true;
  }
  const auto leave_to_controls = [&] {
    if (key != "return" || !is_repeat || ui_.editor().is_typing()) gui_.set_key(key);
    return false;
  };
  if (ui_.has_dialog() || session_.notes.is_open()) return use_key(key, is_repeat) || leave_to_controls();
  if (is_any_popup_open()) return leave_to_controls();
  if (is_typing()) {
    if (ui_.table().is_typing() && (key == "up" || key == "down")) return !leave_to_controls();
    if (ui_.editor().is_typing() && key.starts_with("page")) return leave_to_controls();
    // Esc leaves the table or the editor as it is, where in any other field it takes the typing back.
    const bool leaves = key == "escape" && (ui_.table().is_typing() || ui_.editor().is_typing());
    const bool is_for_table = ui_.table().is_typing() && key == "ctrl+v" && clipboard_is_more_than_a_cell();
    if (!leaves && !is_for_table && !works_while_typing(key)) return leave_to_controls();
    if (key != "escape") ui_.send_later(shortcut_for(host_, key));
    ImGui::ClearActiveID();
    return true;
  }
  if (ui_.panel().has_keys() && key != "escape" && !works_while_typing(key)) return leave_to_controls();
  use_key(key, is_repeat);
  return true;
}

void App::move_pointer(int x, int y) { mouse_ = Point{x + 0.5, y + 0.5} * pixel_ratio_; }

void App::click() {
  ui_.panel().release_keys();
  if (is_stage_covered()) return;
  if (is_typing()) ImGui::ClearActiveID();
  // On a phone, a tap beside the sheet puts it away.
  const bool has_sheet = layout_.is_compact && layout_.panel.width > 0;
  ui_.send_later(has_sheet ? "settings" : stage_.press(*mouse_));
}

bool App::is_stage_covered() const {
  if (!mouse_ || !layout_.stage.contains(*mouse_) || is_any_popup_open()) return true;
  const std::array covers{notice_area_, layout_.panel, layout_.top, layout_.tabs};
  return std::ranges::any_of(covers, [this](Rect cover) { return cover.contains(*mouse_); });
}

bool App::is_settling() const {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  const bool is_in_transit = ui_.table().is_moving_focus() ||
                             ui_.has_dialog() != (ImGui::GetTopMostPopupModal() != nullptr) ||
                             context.NavMoveSubmitted || context.NavNextActivateId != 0 ||
                             (context.NavWindow != nullptr && context.NavWindow->Appearing);
  return frames_due_ > 0 && is_in_transit;
}

}  // namespace monty
