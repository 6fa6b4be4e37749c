#include "app/ui/panel/editor.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <cstring>
#include <utility>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/copy_offer.h"
#include "app/ui/widgets/fitted_text.h"
#include "app/ui/widgets/style.h"
#include "core/messages.h"
#include "core/text.h"
#include "core/unicode.h"

namespace monty::ui {
namespace {

/// ImGui would turn a letter past U+FFFF, such as an emoji, into U+FFFD. While it has the text, each has a stand-in.
class StandIns {
 public:
  std::string hidden(std::string_view text) {
    return mapped(text, [this](char32_t letter) {
      if (letter <= 0xffff && letter - first >= most) return letter;
      if (originals_.find(letter) == std::u32string::npos) originals_ += letter;
      return static_cast<char32_t>(first + originals_.find(letter));
    });
  }
  std::string restored(std::string_view text) const {
    return mapped(text, [this](char32_t letter) {
      return letter - first < originals_.size() ? originals_[letter - first] : letter;
    });
  }

 private:
  static constexpr char32_t first = 0xe000;  ///< Unicode's private letters
  static constexpr char32_t most = 0x1900;

  template <typename Change>
  static std::string mapped(std::string_view text, Change change) {
    std::string result;
    while (!text.empty()) append_character(result, change(take_character(text)));
    return result;
  }

  std::u32string originals_;
};

struct FieldState {
  std::string_view key;
  const std::string& wanted;  ///< The draft, which Undo or a file may have changed under the field
  const std::string& last;
  std::size_t last_cursor = 0;
  int cursor = -1;
};

/// With the cursor at the end of what differs, which is where the eye goes.
void take_text(ImGuiInputTextCallbackData& field, const std::string& wanted) {
  const std::string_view now(field.Buf, field.BufTextLen);
  const auto same_end =
      std::mismatch(now.rbegin(), now.rend(), wanted.rbegin(), wanted.rend()).second - wanted.rbegin();
  field.DeleteChars(0, field.BufTextLen);
  field.InsertChars(0, wanted.c_str());
  field.CursorPos = field.SelectionStart = field.SelectionEnd = static_cast<int>(std::ssize(wanted) - same_end);
}

/// Tab and Shift+Tab move every line of the selection. With none, Tab types an indent.
void shift_lines(ImGuiInputTextCallbackData& field, bool is_deeper) {
  const std::string indent(one_indent);
  if (is_deeper && !field.HasSelection()) return field.InsertChars(field.CursorPos, indent.c_str());
  const bool had_selection = field.HasSelection();
  const int from = had_selection ? std::min(field.SelectionStart, field.SelectionEnd) : field.CursorPos;
  const int to = had_selection ? std::max(field.SelectionStart, field.SelectionEnd) : from + 1;
  const std::string text(field.Buf, field.BufTextLen);
  int first = 0;
  for (int at = std::min(to - 1, field.BufTextLen); at >= 0; --at) {
    if (at > 0 && text[at - 1] != '\n') continue;
    const auto spaces = std::min(text.find_first_not_of(' ', at), text.size()) - at;
    is_deeper ? field.InsertChars(at, indent.c_str())
              : field.DeleteChars(at, static_cast<int>(std::min(spaces, indent.size())));
    first = at;
    if (at <= from) break;
  }
  if (!had_selection) return;
  field.SelectionStart = first;
  field.CursorPos = field.SelectionEnd = to + field.BufTextLen - static_cast<int>(text.size());
}

int assist(ImGuiInputTextCallbackData* field) {
  if (field->EventFlag == ImGuiInputTextFlags_CallbackCharFilter) {
    return field->EventChar == '\t' && static_cast<FieldState*>(field->UserData)->key == "tab" ? 1 : 0;
  }
  FieldState& state = *static_cast<FieldState*>(field->UserData);
  const std::string_view before(field->Buf, field->CursorPos);
  if (state.wanted != state.last) {
    take_text(*field, state.wanted);
  } else if (state.key == "tab") {
    shift_lines(*field, !ImGui::GetIO().KeyShift);
  } else if (state.key == "home" && !field->HasSelection()) {
    // To the start of the code, and from there to the start of the line.
    const auto code = static_cast<int>(before.size() + std::strspn(field->Buf + before.size(), " \t"));
    if (state.last_cursor != static_cast<std::size_t>(code))
      field->CursorPos = field->SelectionStart = field->SelectionEnd = code;
  } else if (state.key == "return" && before.ends_with('\n')) {
    field->InsertChars(field->CursorPos, indent_after(before.substr(0, before.size() - 1)).c_str());
  }
  state.cursor = field->CursorPos;
  return 0;
}

float code_width(std::string_view text) { return ImGui::CalcTextSize(text.data(), text.data() + text.size()).x; }

/// Only the lines in view. The gutter stays put when the code scrolls sideways.
void draw_lines(Gui& gui, const std::vector<CodeLine>& lines, ImVec2 origin, float gutter, int marked) {
  const Theme& theme = gui.theme();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float step = ImGui::GetFontSize();
  const float left = ImGui::GetWindowPos().x;
  const int first = static_cast<int>(ImGui::GetScrollY() / step);
  const int end =
      std::min(static_cast<int>(lines.size()), first + static_cast<int>(ImGui::GetWindowHeight() / step) + 2);
  for (int line = std::max(first - 1, 0); line < end; ++line) {
    ImVec2 pen{origin.x, origin.y + static_cast<float>(line) * step};
    const bool is_marked = line + 1 == marked;
    if (is_marked)
      list.AddRectFilled({left, pen.y}, {left + ImGui::GetWindowWidth(), pen.y + step},
                         ImColor(to_imgui(faded(theme.outside, 0.16))));
    const std::string number = std::to_string(line + 1);
    list.AddText({left + gutter - code_width(number) - gui.px(4), pen.y},
                 ImColor(to_imgui(is_marked ? theme.outside : theme.muted)), number.c_str());
    list.PushClipRect({left + gutter, pen.y}, {left + ImGui::GetWindowWidth(), pen.y + step}, true);
    for (const Stretch& stretch : lines[line]) {
      gui.shown(stretch.text);
      list.AddText(pen, ImColor(to_imgui(colour_of(stretch.ink, theme))), stretch.text.c_str());
      pen.x += code_width(stretch.text);
    }
    list.PopClipRect();
  }
}

}  // namespace

void Editor::draw_cursor(std::string_view before, ImVec2 origin, float gutter) {
  const float step = ImGui::GetFontSize();
  const ImVec2 place{origin.x + code_width(before.substr(before.rfind('\n') + 1)),
                     origin.y + static_cast<float>(std::ranges::count(before, '\n')) * step};
  ImGui::GetWindowDrawList()->AddRectFilled(place, {place.x + gui_.px(2), place.y + step},
                                            ImColor(to_imgui(gui_.theme().accent)));
  if (std::exchange(cursor_, before.size()) == before.size()) return;
  ImGui::ScrollToRect(ImGui::GetCurrentWindow(),
                      {{place.x - gutter - step, place.y}, {place.x + 2 * step, place.y + step}});
}

std::optional<std::string> Editor::draw_field(float height, int marked) {
  const Draft& draft = program_.draft();
  ImGui::PushStyleColor(ImGuiCol_ChildBg, to_imgui(gui_.theme().ground));
  ImGui::BeginChild("code", {0, height}, false, ImGuiWindowFlags_HorizontalScrollbar | ImGuiWindowFlags_NavFlattened);
  ImGui::PushFont(gui_.code());
  StandIns stand_ins;
  const std::string wanted = stand_ins.hidden(draft.text());
  std::string text = wanted;
  const float gutter = code_width(std::to_string(std::max<std::size_t>(draft.lines().size(), 10))) + gui_.px(14);
  ImGui::SetCursorPosX(gutter);
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  const ImVec2 origin{ImGui::GetCursorScreenPos().x + padding.x, ImGui::GetCursorScreenPos().y + padding.y};
  draw_lines(gui_, draft.lines(), origin, gutter, marked);

  // The field is larger than its text, so that it never scrolls within itself.
  const float step = ImGui::GetFontSize();
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const ImVec2 size{std::max(code_width(text) + 3 * step, room.x),
                    std::max(static_cast<float>(draft.lines().size() + 2) * step + 2 * padding.y, room.y)};
  FieldState state{gui_.key(), wanted, text_, cursor_};
  ImGui::PushStyleColor(ImGuiCol_Text, 0);
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_ScrollbarSize, 0);
  ImGui::InputTextMultiline("##source", &text, size,
                            ImGuiInputTextFlags_AllowTabInput | ImGuiInputTextFlags_NoUndoRedo |
                                ImGuiInputTextFlags_NoHorizontalScroll | ImGuiInputTextFlags_CallbackAlways |
                                ImGuiInputTextFlags_CallbackCharFilter,
                            assist, &state);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor(2);
  is_typing_ = state.cursor >= 0;
  if (is_typing_) draw_cursor(std::string_view(text).substr(0, state.cursor), origin, gutter);
  text_ = is_typing_ ? text : wanted;
  ImGui::PopFont();
  ImGui::EndChild();
  ImGui::PopStyleColor();
  return is_typing_ && text != wanted ? std::optional(stand_ins.restored(text)) : std::nullopt;
}

void Editor::draw_heading() {
  const float width = share_of_line(4);
  const auto command = [&](const char* key, const std::string& text, bool is_enabled, bool is_keyed) {
    ImGui::BeginDisabled(!is_enabled);
    const bool is_pressed = button(gui_, key, text, false, width);
    ImGui::EndDisabled();
    ImGui::SameLine();
    return is_pressed || (is_keyed && is_typing_);
  };
  if (command("open", tr("Open…"), true, false)) send_("open");
  if (command("save-source", tr("Save…"), true, false)) send_("save-source");
  if (command("undo", tr("Undo"), program_.draft().can_undo(), gui_.key() == "ctrl+z")) program_.edit(&Draft::undo);
  if (command("redo", tr("Redo"), program_.draft().can_redo(), gui_.key() == "ctrl+y" || gui_.key() == "ctrl+shift+z"))
    program_.edit(&Draft::redo);
  ImGui::NewLine();
}

void Editor::draw(float height) {
  draw_heading();
  const auto problem = program_.problem();
  std::string message = !problem ? tr("Change it, and it runs again. Constants in capitals become controls.")
                        : problem->line == 0 ? unicode::with_capital(problem->message)
                                             : tr("Line {line}: {problem}", problem->line, problem->message);
  if (problem && program_.is_stage_behind())
    message = join({message, tr("The stage still shows the last program that worked.")}, "\n");
  const float note = std::max(height_of(gui_, message, ImGui::GetContentRegionAvail().x), 2 * ImGui::GetFontSize());
  const CopyOffer offer(gui_, host_, program_.draft().is_kept.has_value(), program_.draft().is_kept.value_or(true));
  height -= offer.height();
  height = std::max(height - ImGui::GetFrameHeightWithSpacing() - note - ImGui::GetStyle().ItemSpacing.y, gui_.px(120));

  const int marked = problem ? problem->line : 0;
  std::optional<std::string> typed;
  host_.is_page() ? ImGui::Dummy({ImGui::GetContentRegionAvail().x, height}) : void(typed = draw_field(height, marked));
  const auto event = gui_.outliner().note(
      {.id = ImGui::GetID("editor"),
       .role = Control::Role::editor,
       .key = "editor",
       .name = tr("Your program"),
       .value = program_.draft().text(),
       .help = problem ? message : "",
       .area = {ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y, ImGui::GetItemRectSize().x, height},
       .marked_line = marked});
  if (event && event->kind == ControlEvent::Kind::write) typed = event->text;
  if (typed) program_.edit([&](Draft& draft) { draft.type(std::move(*typed)); });
  const float top = ImGui::GetCursorPosY();
  words(gui_, message, problem ? gui_.theme().outside : gui_.theme().muted);
  ImGui::SetCursorPosY(top);
  ImGui::Dummy({0, note});
  if (offer.draw()) send_("save-source");
}

}  // namespace monty::ui
