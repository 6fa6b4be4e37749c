#include "picture/svg_values.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>

#include "core/text.h"

namespace monty {
namespace {

constexpr std::string_view named_colours =
    " aliceblue#f0f8ff antiquewhite#faebd7 aqua#00ffff aquamarine#7fffd4 azure#f0ffff beige#f5f5dc bisque#ffe4c4"
    " black#000000 blanchedalmond#ffebcd blue#0000ff blueviolet#8a2be2 brown#a52a2a burlywood#deb887"
    " cadetblue#5f9ea0 chartreuse#7fff00 chocolate#d2691e coral#ff7f50 cornflowerblue#6495ed cornsilk#fff8dc"
    " crimson#dc143c cyan#00ffff darkblue#00008b darkcyan#008b8b darkgoldenrod#b8860b darkgray#a9a9a9"
    " darkgreen#006400 darkgrey#a9a9a9 darkkhaki#bdb76b darkmagenta#8b008b darkolivegreen#556b2f darkorange#ff8c00"
    " darkorchid#9932cc darkred#8b0000 darksalmon#e9967a darkseagreen#8fbc8f darkslateblue#483d8b"
    " darkslategray#2f4f4f darkslategrey#2f4f4f darkturquoise#00ced1 darkviolet#9400d3 deeppink#ff1493"
    " deepskyblue#00bfff dimgray#696969 dimgrey#696969 dodgerblue#1e90ff firebrick#b22222 floralwhite#fffaf0"
    " forestgreen#228b22 fuchsia#ff00ff gainsboro#dcdcdc ghostwhite#f8f8ff gold#ffd700 goldenrod#daa520 gray#808080"
    " green#008000 greenyellow#adff2f grey#808080 honeydew#f0fff0 hotpink#ff69b4 indianred#cd5c5c indigo#4b0082"
    " ivory#fffff0 khaki#f0e68c lavender#e6e6fa lavenderblush#fff0f5 lawngreen#7cfc00 lemonchiffon#fffacd"
    " lightblue#add8e6 lightcoral#f08080 lightcyan#e0ffff lightgoldenrodyellow#fafad2 lightgray#d3d3d3"
    " lightgreen#90ee90 lightgrey#d3d3d3 lightpink#ffb6c1 lightsalmon#ffa07a lightseagreen#20b2aa"
    " lightskyblue#87cefa lightslategray#778899 lightslategrey#778899 lightsteelblue#b0c4de lightyellow#ffffe0"
    " lime#00ff00 limegreen#32cd32 linen#faf0e6 magenta#ff00ff maroon#800000 mediumaquamarine#66cdaa"
    " mediumblue#0000cd mediumorchid#ba55d3 mediumpurple#9370db mediumseagreen#3cb371 mediumslateblue#7b68ee"
    " mediumspringgreen#00fa9a mediumturquoise#48d1cc mediumvioletred#c71585 midnightblue#191970 mintcream#f5fffa"
    " mistyrose#ffe4e1 moccasin#ffe4b5 navajowhite#ffdead navy#000080 oldlace#fdf5e6 olive#808000 olivedrab#6b8e23"
    " orange#ffa500 orangered#ff4500 orchid#da70d6 palegoldenrod#eee8aa palegreen#98fb98 paleturquoise#afeeee"
    " palevioletred#db7093 papayawhip#ffefd5 peachpuff#ffdab9 peru#cd853f pink#ffc0cb plum#dda0dd powderblue#b0e0e6"
    " purple#800080 rebeccapurple#663399 red#ff0000 rosybrown#bc8f8f royalblue#4169e1 saddlebrown#8b4513"
    " salmon#fa8072 sandybrown#f4a460 seagreen#2e8b57 seashell#fff5ee sienna#a0522d silver#c0c0c0 skyblue#87ceeb"
    " slateblue#6a5acd slategray#708090 slategrey#708090 snow#fffafa springgreen#00ff7f steelblue#4682b4 tan#d2b48c"
    " teal#008080 thistle#d8bfd8 tomato#ff6347 turquoise#40e0d0 violet#ee82ee wheat#f5deb3 white#ffffff"
    " whitesmoke#f5f5f5 yellow#ffff00 yellowgreen#9acd32";

void skip_any(std::string_view& text, std::string_view characters) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(characters)));
}

void skip_separators(std::string_view& text) { skip_any(text, " ,\t\r\n"); }

std::optional<Colour> parse_hex(std::string_view digits) {
  std::string full;
  for (const char digit : digits) full.append(digits.size() <= 4 ? 2 : 1, digit);
  if (full.size() == 6) full += "ff";
  std::uint32_t value = 0;
  if (full.size() != 8 || *std::from_chars(full.data(), full.data() + 8, value, 16).ptr != '\0') return std::nullopt;
  Colour colour = rgb(value >> 8);
  colour.a = value & 0xff;
  return colour;
}

std::uint8_t level_of(double share) {
  return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0, 1.0)));
}

Colour from_hsl(double turns, double saturation, double light, std::uint8_t alpha) {
  const auto channel = [&](double own_hue) {
    const double away = std::abs(std::remainder(turns - own_hue, 1));
    return level_of(light + saturation * std::min(light, 1 - light) * std::clamp(3 - 12 * away, -1.0, 1.0));
  };
  return {channel(0), channel(1.0 / 3), channel(2.0 / 3), alpha};
}

/// Reads what follows "rgb(" or "hsl(".
std::optional<Colour> parse_channels(std::string_view text, bool hsl) {
  std::array<double, 4> shares = hsl ? std::array{360.0, 100.0, 100.0, 1.0} : std::array{255.0, 255.0, 255.0, 1.0};
  for (double& share : shares) {
    const auto number = take_number(text);
    if (!number && &share != &shares.back()) return std::nullopt;
    share = number.value_or(1) / (text.starts_with('%') ? 100 : share);
    skip_any(text, "%deg /");
  }
  if (hsl) return from_hsl(shares[0], shares[1], shares[2], level_of(shares[3]));
  return Colour{level_of(shares[0]), level_of(shares[1]), level_of(shares[2]), level_of(shares[3])};
}

}  // namespace

std::optional<double> take_number(std::string_view& text) {
  skip_separators(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || !std::isfinite(number)) return std::nullopt;
  text.remove_prefix(end - text.data());
  return number;
}

std::optional<Colour> parse_colour(std::string_view text) {
  const std::string colour = lower(trim(text));
  if (colour == "transparent") return Colour{};
  if (colour.starts_with('#')) return parse_hex(colour.substr(1));
  if (colour.starts_with("rgb") || colour.starts_with("hsl")) {
    return parse_channels(colour.substr(colour.find('(') + 1), colour.starts_with("hsl"));
  }
  const auto entry = named_colours.find(" " + colour + "#");
  if (entry == std::string_view::npos) return std::nullopt;
  return parse_hex(named_colours.substr(entry + colour.size() + 2, 6));
}

std::string plain_path(std::string_view data) {
  constexpr std::string_view commands = "MmLlHhVvCcSsQqTtAaZz";
  std::string plain;
  bool in_arc = false;
  int numbers = 0;
  for (skip_separators(data); !data.empty(); skip_separators(data)) {
    const char next = data.front();
    const bool is_command = commands.find(next) != std::string_view::npos;
    // An arc's two flags are single digits, which minifiers run together with what follows.
    const bool is_flag = in_arc && (numbers % 7 == 3 || numbers % 7 == 4) && (next == '0' || next == '1');
    if (is_command || is_flag) {
      plain += next;
      data.remove_prefix(1);
    } else if (const auto number = take_number(data)) {
      plain += fmt::format("{}", *number);
    } else {
      break;
    }
    plain += ' ';
    if (is_command) in_arc = next == 'A' || next == 'a';
    numbers = is_command ? 0 : numbers + 1;
  }
  return plain;
}

std::string plain_transform(std::string_view steps) {
  static const std::multimap<std::string_view, int> argument_counts = {
      {"matrix", 6}, {"translate", 1}, {"translate", 2}, {"scale", 1}, {"scale", 2},
      {"rotate", 1}, {"rotate", 3},    {"skewX", 1},     {"skewY", 1}};
  std::string plain;
  for (const std::string& step : split(steps, ')')) {
    std::string_view text = step;
    skip_separators(text);
    const auto bracket = text.find('(');
    const auto name = trim(text.substr(0, bracket));
    text.remove_prefix(bracket + 1);
    std::vector<std::string> arguments;
    for (; const auto number = take_number(text); skip_any(text, "pxdeg"))
      arguments.push_back(fmt::format("{}", *number));
    const auto [first, last] = argument_counts.equal_range(name);
    if (std::none_of(first, last, [&](const auto& known) { return known.second == std::ssize(arguments); })) break;
    plain += fmt::format("{}({})", name, join(arguments, " "));
  }
  return plain;
}

}  // namespace monty
