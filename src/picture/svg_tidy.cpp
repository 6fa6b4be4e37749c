#include "picture/svg_tidy.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/text.h"
#include "picture/bytes.h"
#include "picture/svg_values.h"

namespace monty {
namespace {

using namespace std::string_view_literals;
using Properties = std::map<std::string, std::string, std::less<>>;

constexpr std::array shapes = {"path"sv, "rect"sv, "circle"sv, "ellipse"sv, "line"sv, "polyline"sv, "polygon"sv};
constexpr std::array groups = {"svg"sv, "g"sv, "a"sv, "switch"sv};
constexpr std::array gradients = {"linearGradient"sv, "radialGradient"sv, "stop"sv};
constexpr std::array undrawable = {"text"sv,   "use"sv,     "image"sv,  "clipPath"sv,      "mask"sv,
                                   "filter"sv, "pattern"sv, "marker"sv, "foreignObject"sv, "flowRoot"sv};
/// The renderer keeps its styles on a stack of 128 and loses count beyond it.
constexpr std::size_t deepest_nesting = 120;

bool among(const auto& names, std::string_view name) { return std::ranges::find(names, name) != names.end(); }

std::string_view without_prefix(std::string_view name) { return name.starts_with("svg:") ? name.substr(4) : name; }

/// Reads "fill: red; stroke: none".
void declare(Properties& properties, std::string_view declarations) {
  for (const std::string_view declaration : split(declarations, ';')) {
    const auto colon = declaration.find(':');
    if (colon == std::string_view::npos) continue;
    const auto value = declaration.substr(colon + 1);
    properties[std::string(trim(declaration.substr(0, colon)))] = trim(value.substr(0, value.find('!')));
  }
}

/// Declarations by selector. Only the selectors that drawing programs write are known: `rect`, `.class` and `#id`.
class StyleSheet {
 public:
  /// Returns whether every rule was understood.
  bool read(std::string_view css) {
    bool understood = true;
    for (const std::string_view rule : split(without_comments(css), '}')) {
      const auto brace = rule.find('{');
      if (brace == std::string_view::npos) continue;
      for (const std::string& selector : split(rule.substr(0, brace), ',')) {
        const bool simple = !selector.starts_with('@') && selector.find_first_of(" >+~:[.#", 1) == std::string::npos;
        if (simple) declare(rules_[selector], rule.substr(brace + 1));
        understood = understood && simple;
      }
    }
    return understood;
  }

  /// An element's attributes, overruled by the sheet, overruled by its own style.
  Properties properties_of(const XmlTag& tag) const {
    Properties properties;
    for (const auto& [key, value] : tag.attributes) properties.emplace(key, trim(value));
    apply(properties, "*");
    apply(properties, without_prefix(tag.name));
    for (const std::string& name : split(tag.attribute("class"), ' ')) apply(properties, "." + name);
    apply(properties, std::string("#").append(tag.attribute("id")));
    declare(properties, tag.attribute("style"));
    properties.erase("class");
    properties.erase("style");
    return properties;
  }

 private:
  static std::string without_comments(std::string_view css) {
    std::string plain;
    for (auto start = css.find("/*"); start != std::string_view::npos; start = css.find("/*")) {
      plain += css.substr(0, start);
      css.remove_prefix(std::min(css.find("*/", start + 2), css.size() - 2) + 2);
    }
    return plain.append(css);
  }

  void apply(Properties& properties, std::string_view selector) const {
    const auto rule = rules_.find(selector);
    if (rule == rules_.end()) return;
    for (const auto& [key, value] : rule->second) properties[key] = value;
  }

  std::map<std::string, Properties, std::less<>> rules_;
};

/// Visits the root's tags, its own included, with the number of elements open round each.
void for_each_tag(std::string_view source, const auto& visit) {
  std::vector<std::string_view> open;
  do {
    const XmlTag tag = take_tag(source);
    if (!tag.opens && (open.empty() || open.back() != tag.name)) throw Damaged{};
    if (!tag.opens) open.pop_back();
    visit(tag, open.size());
    if (!tag.closes) open.push_back(tag.name);
    if (open.size() > deepest_nesting) throw Damaged{};
  } while (!open.empty());
}

/// What an element hands down to those in it.
struct Inherited {
  bool drawn = true;
  Properties properties = {{"color", "black"}, {"visibility", "visible"}};
};

Inherited handed_down(Inherited inherited, std::string_view name, const Properties& own) {
  inherited.drawn = inherited.drawn && (among(groups, name) || among(shapes, name));
  for (const auto& [key, value] : own) {
    if (key == "display" && value == "none") inherited.drawn = false;
    if (inherited.properties.contains(key) && value != "inherit") inherited.properties[key] = value;
  }
  return inherited;
}

/// Turns each colour into six hex digits and an opacity, since the renderer knows few names and no alpha.
void simplify_paints(Properties& properties, const std::string& current_colour) {
  for (const auto& [key, opacity] :
       {std::pair{"fill", "fill-opacity"}, {"stroke", "stroke-opacity"}, {"stop-color", "stop-opacity"}}) {
    const auto paint = properties.find(key);
    if (paint == properties.end()) continue;
    std::string& value = paint->second;
    std::erase_if(value, [](char letter) { return letter == '"' || letter == '\''; });
    if (value == "none" || (value.starts_with("url(#") && value.find(')') != std::string::npos)) continue;
    const auto colour = parse_colour(lower(value) == "currentcolor" ? current_colour : value);
    value = colour ? fmt::format("#{:02x}{:02x}{:02x}", colour->r, colour->g, colour->b) : "";
    if (!colour || colour->a == 255) continue;
    std::string_view own_opacity = properties[opacity];
    properties[opacity] = fmt::format("{:f}", take_number(own_opacity).value_or(1) * colour->a / 255);
  }
}

/// A gradient may be placed in fractions of its shape, which the renderer takes for pixels unless they are percentages.
void place_gradient(Properties& properties) {
  if (properties["gradientUnits"] == "userSpaceOnUse") return;
  for (const auto* key : {"x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy"}) {
    std::string_view text = properties[key];
    if (const auto share = take_number(text); share && text.empty())
      properties[key] = fmt::format("{:f}%", 100 * *share);
  }
}

std::string attributes_for(std::string_view name, Properties properties, const Inherited& inherited) {
  simplify_paints(properties, inherited.properties.at("color"));
  if (name.ends_with("Gradient")) place_gradient(properties);
  if (properties.contains("href")) properties["xlink:href"] = properties["href"];
  properties["d"] = plain_path(properties["d"]);
  for (const auto* key : {"transform", "gradientTransform"}) properties[key] = plain_transform(properties[key]);
  properties.erase("stroke-dasharray");  // The renderer can take for ever over a long dashed line
  std::string attributes;
  for (const auto& [key, value] : properties) {
    const bool plain =
        key.find_first_of("<>\"'/= \t\r\n") == std::string::npos && value.find_first_of("<>\"") == std::string::npos;
    if (plain && !key.empty() && !value.empty() && value != "inherit")
      attributes += fmt::format(R"( {}="{}")", key, value);
  }
  return attributes;
}

}  // namespace

TidySvg tidy_svg(std::string_view source) {
  TidySvg tidy;
  StyleSheet sheet;
  for_each_tag(source, [&](const XmlTag& tag, std::size_t depth) {
    if (!tag.opens) return;
    const auto name = without_prefix(tag.name);
    if (depth == 0) tidy.root = tag;
    if (depth > 0 && name == "svg") tidy.left_out.insert("the placing of a nested svg");
    if (among(undrawable, name)) tidy.left_out.emplace(name);
    if (name == "style" && !tag.closes && !sheet.read(tag.text)) tidy.left_out.insert("some CSS style rules");
  });

  std::vector<Inherited> open(1);
  for_each_tag(source, [&](const XmlTag& tag, std::size_t depth) {
    const auto name = without_prefix(tag.name);
    Properties properties = sheet.properties_of(tag);
    if (tag.opens) {
      open.resize(depth + 1);
      open.push_back(handed_down(open.back(), name, properties));
    }
    const Inherited& inherited = open[depth + 1];
    const bool shown = inherited.drawn && (among(groups, name) || inherited.properties.at("visibility") != "hidden");
    if (!shown && !among(gradients, name)) return;
    if (std::string_view dashes = properties["stroke-dasharray"]; take_number(dashes)) tidy.left_out.insert("dashes");
    const auto written = among(groups, name) ? "g" : name;
    const std::string start =
        tag.opens ? fmt::format("<{}{}>", written, attributes_for(name, properties, inherited)) : "";
    if (name == "stop") tidy.body += start;  // Twice, since the renderer reads wildly if a gradient has only one
    tidy.body += start;
    if (tag.closes) tidy.body += fmt::format("</{}>", written);
  });
  return tidy;
}

}  // namespace monty
