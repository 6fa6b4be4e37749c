#include "app/outline_json.h"

#include <array>
#include <nlohmann/json.hpp>

#include "app/session/editor/code.h"

namespace monty::web {
namespace {

using Json = nlohmann::json;

constexpr std::array control_roles{"button", "toggle", "tab",    "checkbox", "field", "liveField", "cell",
                                   "editor", "choice", "slider", "heading",  "text",  "picture",   "handle"};
constexpr std::array section_roles{"bar", "stage", "panel", "dialog", "notice"};

std::string text_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json area_json(Rect area, double ratio) {
  return {area.x / ratio, area.y / ratio, area.width / ratio, area.height / ratio};
}

Json control_json(const Control& control, const Section& section, double ratio) {
  return {{"id", control.id},
          {"role", control_roles[static_cast<std::size_t>(control.role)]},
          {"name", control.name},
          {"value", control.value},
          {"choices", control.choices},
          {"help", control.help},
          {"area", area_json(control.area.moved({-section.area.x, section.scroll - section.area.y}), ratio)},
          {"isOn", control.is_on},
          {"isEnabled", control.is_enabled},
          {"isNumeric", control.is_numeric},
          {"markedLine", control.marked_line}};
}

Json section_json(const Section& section, double ratio) {
  Json controls = Json::array();
  for (const Control& control : section.controls) controls.push_back(control_json(control, section, ratio));
  return {{"id", section.id},
          {"role", section_roles[static_cast<std::size_t>(section.role)]},
          {"name", section.name},
          {"area", area_json(section.area, ratio)},
          {"scroll", section.scroll / ratio},
          {"mostScroll", section.most_scroll / ratio},
          {"controls", std::move(controls)}};
}

}  // namespace

std::string outline_json(const Outline& outline, double pixel_ratio) {
  Json sections = Json::array();
  for (const Section& section : outline.sections) sections.push_back(section_json(section, pixel_ratio));
  return text_of({{"sections", std::move(sections)}, {"focus", outline.focus}});
}

std::string colours_json(const std::string& source) {
  constexpr std::array inks{"plain", "keyword", "builtin", "number", "string", "comment", "wrong"};
  Json lines = Json::array();
  for (const CodeLine& line : coloured_lines(source)) {
    Json& stretches = lines.emplace_back(Json::array());
    for (const auto& [text, ink] : line) stretches.push_back(Json::array({text, inks[static_cast<std::size_t>(ink)]}));
  }
  return text_of(lines);
}

std::string story_json(const Story& story) {
  return text_of({{"headline", story.headline},
                  {"subline", story.subline},
                  {"sentences", story.sentences},
                  {"counts", story.counts}});
}

}  // namespace monty::web
