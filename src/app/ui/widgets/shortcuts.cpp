#include "app/ui/widgets/shortcuts.h"

#include <algorithm>

#include <map>

#include "core/messages.h"
#include "core/text.h"
#include "core/unicode.h"

namespace monty::ui {
namespace {

std::string key_cap(const std::string& key) {
  if (key == "ctrl") return trc("keyboard", "Ctrl");
  if (key == "shift") return trc("keyboard", "Shift");
  if (key == "return") return trc("keyboard", "Enter");
  if (key == "space") return trc("keyboard", "Space");
  if (key == "tab") return trc("keyboard", "Tab");
  if (key == "backspace") return trc("keyboard", "Backspace");
  if (key == "delete") return trc("keyboard", "Delete");
  if (key == "home") return trc("keyboard", "Home");
  if (key == "end") return trc("keyboard", "End");
  if (key == "pagedown") return trc("keyboard", "Page Down");
  if (key == "pageup") return trc("keyboard", "Page Up");
  if (key == "=") return trc("keyboard", "Plus");
  if (key == "-") return trc("keyboard", "Minus");
  const std::map<std::string, std::string> arrows{{"left", "←"}, {"right", "→"}, {"up", "↑"}, {"down", "↓"}};
  return arrows.contains(key) ? arrows.at(key) : unicode::with_capital(key);
}

}  // namespace

std::vector<Shortcut> shortcuts(const Host& host) {
  const auto keys = [&](std::string_view in_window, std::string_view in_page) {
    return host.is_page() ? in_page : in_window;
  };
  return {
      {"pagedown", "lesson next", translatable("Next step of the lesson")},
      {"pageup", "lesson back", translatable("Step before")},
      {keys("ctrl+r,f2", "f2"), "toggle-reveal", translatable("Reveal, or hide again")},
      {"f4", "home", translatable("All experiments")},
      {keys("],ctrl+tab", "]"), "tab next", translatable("Next scene")},
      {keys("[,ctrl+shift+tab", "["), "tab back", translatable("Scene before")},
      {keys("f11,f5,f8", "f8"), "full-screen", translatable("Full screen")},
      {"f9", "panel", translatable("Fold the panel")},
      {keys("f6,tab", ""), "panel-keys", translatable("Keys to the panel, Esc back")},
      {keys("ctrl+=,ctrl++", ""), "zoom in", translatable("Larger text")},
      {keys("ctrl+-", ""), "zoom out", translatable("Smaller text")},
      {keys("ctrl+0", ""), "zoom reset", ""},
      {keys("ctrl+d", ""), "theme", translatable("Dark or light")},
      {"ctrl+m", "motion", translatable("Reduced motion")},
      {"ctrl+s", "save", translatable("Save as PNG")},
      {"ctrl+e", "export", translatable("Save picture…")},
      {"ctrl+p", "print", translatable("Print a lesson…")},
      {"ctrl+c", "copy", translatable("Copy as command")},
      {"ctrl+o", "open", translatable("Open a file…")},
      {"ctrl+v", "paste", translatable("Paste tallies or a link")},
      {"ctrl+z", "undo", translatable("Undo in the class's table")},
      {"ctrl+y,ctrl+shift+z", "redo", ""},
      {"ctrl+delete", "clear-table", translatable("Clear the class's table")},
      {"f1", "help", translatable("Help")},
      {"?", "keys", translatable("These keys")},
      {"escape", "escape", ""},
      {keys("ctrl+q", ""), "quit", translatable("Quit")},
  };
}

std::string key_caps(std::string_view keys) {
  auto parts = split(keys.substr(0, keys.find(',')), '+');
  for (std::string& part : parts) part = key_cap(part);
  return join(parts, "+");
}

std::string key_for(const Host& host, std::string_view move) {
  const auto all = shortcuts(host);
  const auto found = std::ranges::find(all, move, &Shortcut::move);
  return found == all.end() ? "" : key_caps(found->keys);
}

}  // namespace monty::ui
