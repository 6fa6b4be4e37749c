#include "draw/font.h"

#include <hb.h>
#include <stb_truetype.h>

#include <deque>
#include <map>
#include <memory>
#include <unordered_map>
#include <utility>

#include "core/embedded.h"
#include "core/error.h"
#include "core/files.h"
#include "core/text.h"
#include "draw/system_fonts.h"

namespace monty {
namespace {

/// One font file, opened by both libraries.
class Face {
 public:
  explicit Face(FontFile source) : file(source) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(file.bytes.data());
    const int start = stbtt_GetFontOffsetForIndex(bytes, file.index);
    drawable_ = start >= 0 && stbtt_InitFont(&outlines, bytes, start) != 0;

    hb_blob_t* blob = hb_blob_create(file.bytes.data(), file.bytes.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t* face = hb_face_create(blob, file.index);
    shaper.reset(hb_font_create(face));
    em = hb_face_get_upem(face);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
  }

  bool has(char32_t character) const {
    return drawable_ && stbtt_FindGlyphIndex(&outlines, static_cast<int>(character)) != 0;
  }

  FontFile file;
  stbtt_fontinfo outlines{};
  std::unique_ptr<hb_font_t, decltype(&hb_font_destroy)> shaper{nullptr, hb_font_destroy};
  double em = 1;

 private:
  bool drawable_ = false;
};

/// Inter's two weights, and then each system font that has been needed.
class Faces {
 public:
  Faces() {
    faces_.emplace_back(inter(Weight::regular));
    faces_.emplace_back(inter(Weight::bold));
  }

  const Face& operator[](int number) const { return faces_[number]; }

  /// Inter, with its box for a missing letter, when no font has the character.
  int face_for(char32_t character, Weight weight) {
    const int own = static_cast<int>(weight);
    if (faces_[own].has(character)) return own;
    auto known = fallbacks_.find(character);
    if (known == fallbacks_.end()) known = fallbacks_.emplace(character, search(character)).first;
    return known->second.value_or(own);
  }

 private:
  std::optional<int> search(char32_t character) {
    for (const SystemFont& font : system_fonts_with(character)) {
      const auto number = open(font);
      if (number && faces_[*number].has(character)) return number;
    }
    return {};
  }

  std::optional<int> open(const SystemFont& font) {
    const auto [entry, is_new] = opened_.try_emplace({font.path, font.index});
    if (!is_new) return entry->second;
    try {
      faces_.emplace_back(FontFile{files_.emplace_back(read_file(font.path, 64 * megabyte)), font.index});
      entry->second = static_cast<int>(faces_.size()) - 1;
    } catch (const InputError&) {
      entry->second = std::nullopt;  // The next font may do
    }
    return entry->second;
  }

  std::deque<std::string> files_;
  std::deque<Face> faces_;
  std::map<std::pair<std::string, int>, std::optional<int>> opened_;
  std::map<char32_t, std::optional<int>> fallbacks_;
};

Faces& faces() {
  static Faces all;
  return all;
}

void append_shaped(GlyphRun& run, std::string_view text, int face_number, bool steady_digits) {
  const Face& face = faces()[face_number];
  std::vector<hb_feature_t> features;
  for (unsigned i = 0; steady_digits && i < text.size(); ++i) {
    if (is_digits(text.substr(i, 1))) features.push_back({HB_TAG('t', 'n', 'u', 'm'), 1, i, i + 1});
  }
  const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer(hb_buffer_create(), hb_buffer_destroy);
  hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
  hb_buffer_guess_segment_properties(buffer.get());
  hb_shape(face.shaper.get(), buffer.get(), features.data(), features.size());

  unsigned count = 0;
  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
  const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
  for (unsigned i = 0; i < count; ++i) {
    const Point offset{run.width + places[i].x_offset / face.em, -places[i].y_offset / face.em};
    run.glyphs.push_back({face_number, static_cast<int>(glyphs[i].codepoint), offset});
    run.width += places[i].x_advance / face.em;
  }
}

GlyphRun shape(std::string_view text, Weight weight, bool steady_digits) {
  GlyphRun run;
  std::string piece;
  int face = static_cast<int>(weight);
  while (!text.empty()) {
    const char32_t character = std::max(take_character(text), U' ');
    // A space stays with the words around it, so that a name written right to left keeps their order.
    if (const int needed = character == U' ' ? face : faces().face_for(character, weight); needed != face) {
      append_shaped(run, std::exchange(piece, {}), face, steady_digits);
      face = needed;
    }
    append_character(piece, character);
  }
  append_shaped(run, piece, face, steady_digits);
  return run;
}

}  // namespace

const GlyphRun& lay_out(std::string_view text, Weight weight, bool steady_digits) {
  constexpr std::size_t most_remembered = 2000;
  static std::unordered_map<std::string, GlyphRun> remembered;
  std::string key(text);
  key += static_cast<char>(2 * static_cast<int>(weight) + (steady_digits ? 1 : 0));
  if (const auto found = remembered.find(key); found != remembered.end()) return found->second;
  if (remembered.size() >= most_remembered) remembered.clear();
  return remembered[key] = shape(text, weight, steady_digits);
}

GlyphImage draw_glyph(const Glyph& glyph, double pixels, double shift) {
  const Face& face = faces()[glyph.face];
  const auto scale = static_cast<float>(pixels / face.em);
  GlyphImage drawn;
  int width = 0;
  int height = 0;
  unsigned char* coverage = stbtt_GetGlyphBitmapSubpixel(&face.outlines, scale, scale, static_cast<float>(shift), 0,
                                                         glyph.index, &width, &height, &drawn.left, &drawn.top);
  if (coverage == nullptr) return drawn;
  drawn.image = Image(width, height);
  for (std::size_t i = 0; i < drawn.image.pixels.size(); ++i) drawn.image.pixels[i] = {255, 255, 255, coverage[i]};
  stbtt_FreeBitmap(coverage, nullptr);
  return drawn;
}

FontFile inter(Weight weight) { return {embedded(weight == Weight::bold ? "Inter-SemiBold" : "Inter-Regular")}; }

std::optional<FontFile> fallback_font(char32_t character) {
  const int face = faces().face_for(character, Weight::regular);
  if (face == static_cast<int>(Weight::regular)) return {};
  return faces()[face].file;
}

}  // namespace monty
