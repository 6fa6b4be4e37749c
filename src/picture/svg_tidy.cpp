#include "picture/svg_tidy.h"

#include <algorithm>
#include <array>
#include <map>

#include "core/text.h"
#include "picture/bytes.h"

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
  std::string colour = "black";
};

void write_attributes(TidySvg& tidy, const Properties& properties, const Inherited& inherited) {
  for (const auto& [key, given] : properties) {
    const bool paint = key == "fill" || key == "stroke" || key == "stop-color";
    std::string_view value = paint && given == "currentColor" ? inherited.colour : given;
    if (paint && value == "transparent") value = "none";
    if (paint && (value.starts_with("hsl") || value.starts_with("rgba"))) tidy.left_out.insert("hsl and rgba colours");
    if (value.empty() || value == "inherit" || (key + given).find_first_of("<>\"") != std::string::npos) continue;
    tidy.body.append(" ").append(key).append("=\"").append(value).append("\"");
  }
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
      open.push_back(open.back());
      open.back().drawn &= (among(groups, name) || among(shapes, name)) && properties["display"] != "none";
      if (!properties["color"].empty()) open.back().colour = properties["color"];
    }
    const Inherited& inherited = open[depth + 1];
    if (!among(gradients, name) && (!inherited.drawn || properties["visibility"] == "hidden")) {
      if (!inherited.drawn || !among(groups, name)) return;
    }
    tidy.body.append(tag.opens ? "<" : "</").append(among(groups, name) ? "g" : name);
    write_attributes(tidy, properties, inherited);
    tidy.body += tag.opens && tag.closes ? "/>" : ">";
  });
  return tidy;
}

}  // namespace monty
