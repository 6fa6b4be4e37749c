#include "app/ui/widgets/shortcuts.h"

#include <algorithm>
#include <map>

#include "core/text.h"

namespace monty::ui {

std::vector<Shortcut> shortcuts(const Host& host) {
  const auto keys = [&](std::string_view in_window, std::string_view in_page) {
    return host.is_page() ? in_page : in_window;
  };
  return {
      {"pagedown", "lesson next", "Next step of the lesson"},
      {"pageup", "lesson back", "Step before"},
      {keys("ctrl+r,f2", "f2"), "toggle-reveal", "Reveal, or hide again"},
      {"f4", "home", "All experiments"},
      {keys("],ctrl+tab", "]"), "tab next", "Next scene"},
      {keys("[,ctrl+shift+tab", "["), "tab back", "Scene before"},
      {keys("f11,f5,f8", "f8"), "full-screen", "Full screen"},
      {"f9", "panel", "Fold the panel"},
      {keys("f6,tab", ""), "panel-keys", "Keys to the panel, Esc back"},
      {keys("ctrl+=,ctrl++", ""), "zoom in", "Larger text"},
      {keys("ctrl+-", ""), "zoom out", "Smaller text"},
      {keys("ctrl+0", ""), "zoom reset", ""},
      {keys("ctrl+d", ""), "theme", "Dark or light"},
      {"ctrl+m", "motion", "Reduced motion"},
      {"ctrl+s", "save", "Save as PNG"},
      {"ctrl+e", "export", "Save picture…"},
      {"ctrl+p", "print", "Print a lesson…"},
      {"ctrl+c", "copy", "Copy as command"},
      {"ctrl+o", "open", "Open a file…"},
      {"ctrl+v", "paste", "Paste tallies or a link"},
      {"ctrl+z", "undo", "Undo in the class's table"},
      {"ctrl+y,ctrl+shift+z", "redo", ""},
      {"ctrl+delete", "clear-table", "Clear the class's table"},
      {"f1", "help", "Help"},
      {"?", "keys", "These keys"},
      {"escape", "escape", ""},
      {keys("ctrl+q", ""), "quit", "Quit"},
  };
}

std::string key_caps(std::string_view keys) {
  const std::map<std::string, std::string> names{{"pagedown", "Page Down"},
                                                 {"pageup", "Page Up"},
                                                 {"return", "Enter"},
                                                 {"left", "←"},
                                                 {"right", "→"},
                                                 {"up", "↑"},
                                                 {"down", "↓"},
                                                 {"=", "Plus"},
                                                 {"-", "Minus"}};
  auto parts = split(keys.substr(0, keys.find(',')), '+');
  for (std::string& part : parts) part = names.contains(part) ? names.at(part) : capitalised(part);
  return join(parts, "+");
}

std::string key_for(const Host& host, std::string_view move) {
  const auto all = shortcuts(host);
  const auto found = std::ranges::find(all, move, &Shortcut::move);
  return found == all.end() ? "" : key_caps(found->keys);
}

}  // namespace monty::ui
