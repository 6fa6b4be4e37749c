#include "draw/font.h"

#include <fmt/core.h>
#include <hb.h>
#include <stb_truetype.h>

#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <span>
#include <unordered_map>
#include <utility>

#include "core/embedded.h"
#include "core/error.h"
#include "core/files.h"
#include "core/messages.h"
#include "core/text.h"
#include "draw/bidi.h"
#include "draw/lettering.h"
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

std::string utf8(std::u32string_view letters) {
  std::string text;
  for (const char32_t letter : letters) append_character(text, letter);
  return text;
}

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

  int number_of(const TextRun& run) {
    const auto [entry, is_new] = run_numbers_.try_emplace(run, static_cast<int>(runs_.size()));
    if (is_new) runs_.push_back(&entry->first);
    return entry->second;
  }

  const TextRun& run(int number) const { return *runs_[number]; }

 private:
  std::optional<int> search(char32_t character) {
    for (const SystemFont& font : system_fonts_with(character)) {
      const auto number = open(font);
      if (number && faces_[*number].has(character)) return number;
    }
    return measure_run({utf8({&character, 1})}) ? std::optional(host_face) : std::nullopt;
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
  std::map<TextRun, int> run_numbers_;
  std::vector<const TextRun*> runs_;
};

Faces& faces() {
  static Faces all;
  return all;
}

/// A space, or a character that only steers its neighbours: a joiner, a mark of direction, a variation selector.
bool needs_no_font(char32_t character) {
  const auto category = hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
  return character <= U' ' || category == HB_UNICODE_GENERAL_CATEGORY_FORMAT ||
         (character >= 0xfe00 && character <= 0xfe0f) || (character >= 0xe0100 && character <= 0xe01ef);
}

/// Letters of one font and one script, which can be shaped together.
struct Piece {
  int face = 0;
  std::optional<hb_script_t> script;  ///< None while it has only digits and signs
  std::string text;
};

std::vector<Piece> pieces_of(std::u32string_view letters, Weight weight) {
  std::vector<Piece> pieces{{static_cast<int>(weight)}};
  for (const char32_t letter : letters) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), letter);
    const bool has_script = script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED;
    const int last = pieces.back().face;
    // An accent can be placed only by the font of its letter.
    const bool stays =
        needs_no_font(letter) || (script == HB_SCRIPT_INHERITED && (last == host_face || faces()[last].has(letter)));
    const int face = stays ? last : faces().face_for(letter, weight);
    if (face != last || (has_script && pieces.back().script.value_or(script) != script)) pieces.push_back({face});
    if (has_script) pieces.back().script = script;
    append_character(pieces.back().text, letter);
  }
  return pieces;
}

std::u32string letters_in(std::string_view text) {
  std::u32string letters;
  while (!text.empty()) letters += take_character(text);
  return letters;
}

/// Its clusters are gathered only if there is somewhere to put them.
struct Shaping {
  GlyphRun run;
  std::vector<Cluster>* clusters = nullptr;

  void start_cluster(std::string_view text, bool is_right_to_left) const {
    if (clusters != nullptr) clusters->push_back({letters_in(text), {}, run.width, 0, is_right_to_left});
  }

  void add(const Glyph& glyph, double advance) {
    run.glyphs.push_back(glyph);
    run.width += advance;
    if (clusters == nullptr) return;
    clusters->back().glyphs.push_back(glyph);
    clusters->back().width += advance;
  }
};

void append_from_host(Shaping& line, const TextRun& words) {
  line.start_cluster(words.text, words.is_right_to_left);
  line.add({host_face, faces().number_of(words), {line.run.width, 0}}, measure_run(words).value_or(0));
}

void append_shaped(Shaping& line, const TextRun& words, int face_number, bool steady_digits) {
  const std::string_view text = words.text;
  const Face& face = faces()[face_number];
  std::vector<hb_feature_t> features;
  for (unsigned i = 0; steady_digits && i < text.size(); ++i) {
    if (is_digits(text.substr(i, 1))) features.push_back({HB_TAG('t', 'n', 'u', 'm'), 1, i, i + 1});
  }
  const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer(hb_buffer_create(), hb_buffer_destroy);
  hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
  hb_buffer_set_direction(buffer.get(), words.is_right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
  hb_buffer_guess_segment_properties(buffer.get());
  hb_shape(face.shaper.get(), buffer.get(), features.data(), features.size());

  unsigned count = 0;
  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
  const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
  for (unsigned i = 0; i < count; ++i) {
    if (const unsigned start = glyphs[i].cluster; i == 0 || start != glyphs[i - 1].cluster) {
      // Its letters end where those of the cluster that is read next begin.
      unsigned next = words.is_right_to_left ? i - 1 : i;
      while (next < count && glyphs[next].cluster == start) ++next;
      line.start_cluster(text.substr(start, next < count ? glyphs[next].cluster - start : text.size()),
                         words.is_right_to_left);
    }
    const Point offset{line.run.width + places[i].x_offset / face.em, -places[i].y_offset / face.em};
    line.add({face_number, static_cast<int>(glyphs[i].codepoint), offset}, places[i].x_advance / face.em);
  }
}

GlyphRun shape(std::string_view text, Weight weight, bool steady_digits, std::vector<Cluster>* clusters = nullptr) {
  Shaping line{{}, clusters};
  for (const auto& [letters, is_right_to_left] : directed_stretches(text)) {
    std::vector<Piece> pieces = pieces_of(letters, weight);
    if (is_right_to_left) std::ranges::reverse(pieces);
    for (Piece& piece : pieces) {
      const TextRun words{std::move(piece.text), weight, is_right_to_left};
      piece.face == host_face ? append_from_host(line, words) : append_shaped(line, words, piece.face, steady_digits);
    }
  }
  return std::move(line.run);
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
  if (glyph.face == host_face) return draw_run(faces().run(glyph.index), pixels, shift);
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

std::vector<Cluster> clusters_of(std::string_view text, Weight weight) {
  std::vector<Cluster> clusters;
  shape(text, weight, false, &clusters);
  return clusters;
}

std::optional<GlyphShape> shape_of(const Glyph& glyph) {
  if (glyph.face == host_face) return {};
  const Face& face = faces()[glyph.face];
  GlyphShape drawn{{}, hb_font_get_glyph_h_advance(face.shaper.get(), glyph.index) / face.em};
  stbtt_vertex* vertices = nullptr;
  const int count = stbtt_GetGlyphShape(&face.outlines, glyph.index, &vertices);
  const auto at = [&](int x, int y) { return Point{x / face.em, -y / face.em}; };
  for (const stbtt_vertex& vertex : std::span(vertices, count)) {
    const Point to = at(vertex.x, vertex.y);
    const Point control = at(vertex.cx, vertex.cy);
    switch (vertex.type) {
      case STBTT_vmove: drawn.outline.push_back({PenMove::Kind::jump, to}); break;
      case STBTT_vline: drawn.outline.push_back({PenMove::Kind::line, to}); break;
      case STBTT_vcurve: drawn.outline.push_back(quadratic(drawn.outline.back().to, control, to)); break;
      default: drawn.outline.push_back({PenMove::Kind::curve, to, {control, at(vertex.cx1, vertex.cy1)}});
    }
  }
  stbtt_FreeShape(&face.outlines, vertices);
  return drawn;
}

FontFile inter(Weight weight) { return {embedded(weight == Weight::bold ? "Inter-SemiBold" : "Inter-Regular")}; }

std::u32string missing_letters(std::string_view text) {
  std::u32string missing;
  while (!text.empty()) {
    const char32_t letter = take_character(text);
    if (needs_no_font(letter) || missing.find(letter) != std::u32string::npos) continue;
    const int face = faces().face_for(letter, Weight::regular);
    if (face != host_face && !faces()[face].has(letter)) missing += letter;
  }
  return missing;
}

std::optional<std::string> missing_letters_warning(std::string_view text) {
  constexpr std::size_t most_named = 5;
  const std::u32string missing = missing_letters(text);
  if (missing.empty()) return {};
  // The number is there because the message may well be shown without the letter too.
  std::vector<std::string> names;
  for (const char32_t letter : missing.substr(0, most_named)) {
    names.push_back(fmt::format("{} (U+{:04X})", quote(utf8({&letter, 1})), static_cast<unsigned>(letter)));
  }
  if (missing.size() > most_named) names.emplace_back("…");
  return tr("no font here has {letters}, so boxes are drawn; install a font such as Noto", join(names, ", "));
}

}  // namespace monty
