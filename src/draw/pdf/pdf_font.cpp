#include "draw/pdf/pdf_font.h"

#include <fmt/core.h>

#include <cstdint>

namespace monty::pdf {
namespace {

int in_units(double ems) { return static_cast<int>(std::lround(ems * Font::em)); }

std::string big_endian(std::size_t value, int bytes) {
  std::string text;
  while (bytes-- > 0) text += static_cast<char>(value >> (8 * bytes));
  return text;
}

/// A number in a glyph's program.
std::string short_operand(int value) {
  return std::abs(value) <= 107 ? big_endian(value + 139, 1) : '\x1c' + big_endian(value, 2);
}

/// A number in a dictionary, always as long, so that an offset can be filled in without moving anything.
std::string long_operand(std::size_t value) { return '\x1d' + big_endian(value, 4); }

std::string glyph_program(const GlyphShape& shape) {
  std::string program = short_operand(in_units(shape.advance));
  int x = 0;
  int y = 0;
  const auto step = [&](Point to) {
    program += short_operand(in_units(to.x) - x) + short_operand(in_units(-to.y) - y);
    x = in_units(to.x);
    y = in_units(-to.y);
  };
  constexpr std::array operators{'\x15', '\x05', '\x08'};  // rmoveto, rlineto, rrcurveto
  for (const PenMove& move : shape.outline) {
    if (move.kind == PenMove::Kind::curve) std::ranges::for_each(move.controls, step);
    step(move.to);
    program += operators[static_cast<int>(move.kind)];
  }
  return program + '\x0e';  // endchar
}

/// What CFF calls an INDEX.
std::string indexed(const std::vector<std::string>& items) {
  std::string offsets = big_endian(1, 4);
  std::string data;
  for (const std::string& item : items) offsets += big_endian((data += item).size() + 1, 4);
  return big_endian(items.size(), 2) + '\4' + offsets + data;
}

std::string compact_font(const std::string& name, const std::vector<std::string>& programs) {
  const std::size_t count = programs.size();
  const std::string charset = '\2' + big_endian(1, 2) + big_endian(count - 2, 2);  // Each glyph's code is its place
  const std::string one_subfont = '\3' + big_endian(1, 2) + big_endian(0, 3) + big_endian(count, 2);
  const std::string glyphs = indexed(programs);
  const std::string private_dictionary = short_operand(0) + '\x14';  // defaultWidthX
  const auto head = [&](std::size_t size) {
    constexpr std::size_t first_own_string = 391;
    const std::size_t glyphs_at = size + charset.size() + one_subfont.size();
    const std::string top =
        long_operand(first_own_string) + long_operand(first_own_string + 1) + long_operand(0) + "\x0c\x1e" +  // ROS
        long_operand(count) + "\x0c\x22" +                                                 // CIDCount
        long_operand(size) + '\x0f' +                                                      // charset
        long_operand(size + charset.size()) + "\x0c\x25" +                                 // FDSelect
        long_operand(glyphs_at) + '\x11' +                                                 // CharStrings
        long_operand(glyphs_at + glyphs.size() + private_dictionary.size()) + "\x0c\x24";  // FDArray
    return big_endian(0x01000404, 4) + indexed({name}) + indexed({top}) + indexed({"Adobe", "Identity"}) +
           big_endian(0, 2);
  };
  const std::string start = head(head(0).size()) + charset + one_subfont + glyphs;
  return start + private_dictionary +
         indexed({long_operand(private_dictionary.size()) + long_operand(start.size()) + '\x12'});  // Private
}

/// Six capitals that tell this subset from others, as when LaTeX puts several figures in one file.
std::string subset_tag(const std::vector<std::string>& programs) {
  std::uint32_t hash = 0;
  for (const std::string& program : programs) {
    for (const unsigned char byte : program) hash = hash * 131 + byte;
  }
  std::string tag;
  for (; tag.size() < 6; hash /= 26) tag += static_cast<char>('A' + hash % 26);
  return tag;
}

/// `letters` are by code, from 1.
std::string unicode_map(const std::vector<std::string>& letters) {
  constexpr std::size_t most_in_a_block = 100;
  std::string blocks;
  for (std::size_t first = 1; first < letters.size(); first += most_in_a_block) {
    const std::size_t end = std::min(first + most_in_a_block, letters.size());
    blocks += fmt::format("{} beginbfchar\n", end - first);
    for (std::size_t code = first; code < end; ++code) blocks += fmt::format("<{:04X}> <{}>\n", code, letters[code]);
    blocks += "endbfchar\n";
  }
  return "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
         "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n"
         "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n1 begincodespacerange <0000> <FFFF> endcodespacerange\n" +
         blocks + "endcmap CMapName currentdict /CMap defineresource pop end end";
}

}  // namespace

Font::Character Font::character(const Glyph& glyph, const std::u32string& letters) {
  Key key{glyph.index, letters};
  const auto found = known_.find(key);
  return found != known_.end() ? found->second : add(std::move(key), *shape_of(glyph));
}

Font::Character Font::blank(char32_t letter, double ems) {
  Key key{-1 - std::max(in_units(ems), 0), std::u32string(1, letter)};
  const auto found = known_.find(key);
  return found != known_.end() ? found->second : add(std::move(key), {{}, std::max(ems, 0.0)});
}

Font::Character Font::add(Key key, GlyphShape shape) {
  constexpr std::size_t most_codes = 0xffff;
  if (entries_.size() == most_codes) return {};
  const Character added{entries_.size(), in_units(shape.advance)};
  entries_.push_back({std::move(shape), key.second});
  return known_[std::move(key)] = added;
}

int Font::write(File& file, std::string_view name) const {
  std::vector<std::string> programs;
  std::vector<std::string> letters;
  std::string widths;
  for (const Entry& entry : entries_) {
    programs.push_back(glyph_program(entry.shape));
    letters.push_back(utf16(entry.letters));
    widths += fmt::format("{} ", in_units(entry.shape.advance));
  }
  const std::string full_name = fmt::format("{}+{}", subset_tag(programs), name);
  const int program = file.add_stream("/Subtype/CIDFontType0C", compact_font(full_name, programs));
  const int descriptor =
      file.add(fmt::format("<</Type/FontDescriptor/FontName/{}/Flags 4/FontBBox[-1000 -500 3000 1200]/ItalicAngle 0"
                           "/Ascent 900/Descent -240/CapHeight {}/StemV 90/FontFile3 {} 0 R>>",
                           full_name, in_units(cap_height), program));
  const int glyphs =
      file.add(fmt::format("<</Type/Font/Subtype/CIDFontType0/BaseFont/{}/FontDescriptor {} 0 R/W[0[{}]]"
                           "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>",
                           full_name, descriptor, widths));
  const int to_unicode = file.add_stream("", unicode_map(letters));
  return file.add(fmt::format(
      "<</Type/Font/Subtype/Type0/BaseFont/{}/Encoding/Identity-H/DescendantFonts[{} 0 R]/ToUnicode {} 0 R>>",
      full_name, glyphs, to_unicode));
}

}  // namespace monty::pdf
