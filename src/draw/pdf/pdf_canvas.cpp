#include "draw/pdf/pdf_canvas.h"

#include <fmt/core.h>

#include <map>
#include <tuple>
#include <utility>

#include "draw/pdf/pdf_art.h"
#include "draw/pdf/pdf_file.h"
#include "draw/pdf/pdf_font.h"

namespace monty {

/// What the pages share.
struct PdfDocument::Parts {
  pdf::File file;
  int page_tree = file.reserve();
  int resources = file.reserve();
  int opacities = file.reserve();

  pdf::Inks inks;
  std::map<int, pdf::Font> fonts;  ///< By face
  std::string drawings;            ///< The names of pictures and art, with their objects
  std::map<std::tuple<std::shared_ptr<const Picture>, int, int, bool>, int> sprites;
  std::vector<int> pages;
  std::string last_page;  ///< Its operators
  std::vector<std::pair<std::string, int>> bookmarks;
};

namespace {

using pdf::numbers;

constexpr std::string_view recipe_start = "<monty:recipe>";

/// Its drawings are named by their objects' numbers. Each fills the unit square, with y upwards.
class PdfCanvas : public Canvas {
 public:
  PdfCanvas(const Surface& surface, PdfDocument::Parts& parts) : Canvas(surface), parts_(parts) {}

  void box(Rect area, double radius, double stroke, Colour colour) override {
    if (area.width <= 0 || area.height <= 0) return;
    const Rect edge = area.inset(stroke / 2);
    const double corner = std::min({radius - stroke / 2, edge.width / 2, edge.height / 2});
    use(colour);
    // Drawn from its own corner, each of a thousand dots is the same text, which takes no room once compressed.
    content += fmt::format("q 1 0 0 1 {}cm {}{} Q\n", numbers({edge.x, edge.y}),
                           pdf::rounded_box({0, 0, edge.width, edge.height}, {corner, corner}),
                           stroke > 0 ? numbers({stroke}) + "w 0 j S" : "f");
  }

  void path(std::span<const Point> points, double width, Colour colour) override {
    if (points.size() < 2) return;
    use(colour);
    trace(points, true);
    content += numbers({width}) + "w S\n";
  }

  void band(std::span<const Point> upper, std::span<const Point> lower, Colour colour) override {
    if (upper.empty()) return;
    use(colour);
    trace(upper, true);
    trace(std::vector(lower.rbegin(), lower.rend()), false);
    content += "f\n";
  }

  void text(std::string_view words, Point baseline, const TextStyle& style) override {
    baseline = {left_edge(words, baseline.x, style), snapped({0, baseline.y}).y};
    use(style.colour);
    Line line{style.size};
    for (Cluster& cluster : clusters_of(words, style.weight)) {
      if (set_plainly(cluster, line)) continue;
      // Readers disagree on any other cluster. So its ink is a shape, and blanks over it stand for its letters.
      for (const Glyph& glyph : cluster.glyphs) draw_as_shape(glyph, baseline + glyph.offset * style.size, style);
      if (cluster.is_right_to_left) std::ranges::reverse(cluster.letters);
      const int face = static_cast<int>(style.weight);
      const double each = cluster.width / static_cast<double>(cluster.letters.size());
      for (const char32_t letter : cluster.letters) {
        line.add(face, parts_.fonts[face].blank(letter, each), std::exchange(cluster.left, cluster.left + each));
      }
    }
    if (!line.operators.empty())
      content += fmt::format("BT 1 0 0 -1 {}Tm {}>] TJ ET\n", numbers({baseline.x, baseline.y}), line.operators);
  }

  void sprite(const Sprite& sprite, Rect area, const Pose& pose) override {
    const Box pixels = to_pixels(area);
    if (pixels.width < 1 || pixels.height < 1) return;
    area = snapped(area);
    const Point across = direction(pose.angle) * (area.width * pose.scale);
    const Point up = direction(pose.angle - full_turn / 4) * (area.height * pose.scale);
    use(faded(rgb(0), std::clamp(pose.opacity, 0.0, 1.0)));
    place(define(sprite, pixels, pose.opacity < 1), area.centre() - (across + up) * 0.5,
          across * std::cos(pose.swing * full_turn / 4), up);
  }

  void image(const Image& pixels, Rect area) override {
    if (pixels.pixels.empty()) return;
    use(rgb(0));
    place(define(pixels), snapped(area));
  }

  std::string content;

 private:
  /// The characters of one line, up to the end of the last string.
  struct Line {
    double size = 0;
    std::string operators;
    int face = -1;
    long pen = 0;

    void add(int next_face, pdf::Font::Character character, double ems) {
      if (std::exchange(face, next_face) != next_face)
        operators += fmt::format("{}/F{} {}Tf [<", operators.empty() ? "" : ">] TJ ", face, numbers({size}));
      const long left = std::lround(ems * pdf::Font::em);
      // A unit either way is only rounding.
      if (std::abs(pen - left) > 1) operators += fmt::format(">{}<", std::exchange(pen, left) - left);
      operators += fmt::format("{:04X}", character.code);
      pen += character.width;
    }
  };

  void use(Colour colour) {
    if (std::exchange(colour_, colour) != colour) content += parts_.inks.use(colour);
  }

  void trace(std::span<const Point> points, bool is_start) {
    for (const Point point : points)
      content += numbers({point.x, point.y}) + (std::exchange(is_start, false) ? "m " : "l ");
  }

  /// As one character of its font, if it can be.
  bool set_plainly(const Cluster& cluster, Line& line) {
    const Glyph& glyph = cluster.glyphs.front();
    const bool is_plain = cluster.glyphs.size() == 1 && glyph.face != host_face && glyph.offset.y == 0 &&
                          (cluster.letters.size() == 1 || !cluster.is_right_to_left);
    if (is_plain) line.add(glyph.face, parts_.fonts[glyph.face].character(glyph, cluster.letters), glyph.offset.x);
    return is_plain;
  }

  void draw_as_shape(const Glyph& glyph, Point origin, const TextStyle& style) {
    if (const auto shape = shape_of(glyph)) {
      if (!shape->outline.empty()) content += pdf::outline(shape->outline, origin, style.size) + "f\n";
      return;
    }
    // Enough for 11 points at 600 dots an inch.
    constexpr double pixels_an_em = 96;
    auto [ink, left, top] = draw_glyph(glyph, pixels_an_em, 0);
    if (ink.pixels.empty()) return;
    for (Colour& pixel : ink.pixels) pixel = {style.colour.r, style.colour.g, style.colour.b, pixel.a};
    const double scale = style.size / pixels_an_em;
    place(define(ink), {origin.x + left * scale, origin.y + top * scale, ink.width * scale, ink.height * scale});
  }

  void place(int drawing, Point corner, Point across, Point up) {
    content +=
        fmt::format("q {}cm /X{} Do Q\n", numbers({across.x, across.y, up.x, up.y, corner.x, corner.y}), drawing);
  }

  void place(int drawing, Rect area) { place(drawing, area.at(0, 1), {area.width, 0}, {0, -area.height}); }

  int named(int object) {
    parts_.drawings += fmt::format("/X{0} {0} 0 R", object);
    return object;
  }

  int define(const Image& pixels) {
    std::string colours;
    std::string alphas;
    for (const Colour pixel : pixels.pixels) {
      colours += {static_cast<char>(pixel.r), static_cast<char>(pixel.g), static_cast<char>(pixel.b)};
      alphas += static_cast<char>(pixel.a);
    }
    std::string entries =
        fmt::format("/Subtype/Image/Width {}/Height {}/BitsPerComponent 8", pixels.width, pixels.height);
    if (alphas.find_first_not_of('\xff') != std::string::npos)
      entries += fmt::format("/SMask {} 0 R", parts_.file.add_stream(entries + "/ColorSpace/DeviceGray", alphas));
    return named(parts_.file.add_stream(entries + "/ColorSpace/DeviceRGB", colours));
  }

  /// Art that fades is a group, so that it fades as one. The rest is not, since some printers make pixels of a group.
  int define(const Sprite& sprite, Box pixels, bool fades) {
    const Picture& picture = *sprite.picture;
    if (sprite.is_ours) {
      const auto [art, is_new] = parts_.sprites.try_emplace({sprite.picture, 0, 0, fades}, 0);
      if (const auto shapes = is_new ? pdf::art_operators(picture.svg, parts_.inks) : std::nullopt) {
        const int width = picture.image.width;
        const int height = picture.image.height;
        art->second = named(parts_.file.add_stream(
            fmt::format("/Subtype/Form/BBox[0 0 {} {}]/Matrix[{:.9f} 0 0 {:.9f} 0 1]/Resources<</ExtGState {} 0 R>>{}",
                        width, height, 1.0 / width, -1.0 / height, parts_.opacities,
                        fades ? "/Group<</S/Transparency>>" : ""),
            *shapes));
      }
      if (art->second != 0) return art->second;
    }
    // A picture gets twice the pixels that it needs on screen, for print.
    const auto [entry, is_new] = parts_.sprites.try_emplace({sprite.picture, pixels.width, pixels.height, false}, 0);
    if (is_new)
      entry->second = define(scaled(picture, std::min(2 * pixels.width, 4096), std::min(2 * pixels.height, 4096)));
    return entry->second;
  }

  PdfDocument::Parts& parts_;
  std::optional<Colour> colour_;
};

std::string font_name(int face) {
  constexpr std::array own{"Inter-Regular", "Inter-SemiBold"};
  return std::cmp_less(face, own.size()) ? own[face] : "SystemFont";
}

/// The catalogue's entry for the bookmarks.
std::string write_bookmarks(pdf::File& file, const std::vector<std::pair<std::string, int>>& bookmarks) {
  if (bookmarks.empty()) return {};
  const int root = file.reserve();
  const int last = root + static_cast<int>(bookmarks.size());
  for (const auto& [title, page] : bookmarks) {
    const int item = file.reserve();
    file.set(item, fmt::format("<</Title{}/Parent {} 0 R/Dest[{} 0 R/Fit]{}{}>>", pdf::text_value(title), root, page,
                               item > root + 1 ? fmt::format("/Prev {} 0 R", item - 1) : "",
                               item < last ? fmt::format("/Next {} 0 R", item + 1) : ""));
  }
  file.set(root, fmt::format("<</First {} 0 R/Last {} 0 R/Count {}>>", root + 1, last, bookmarks.size()));
  return fmt::format("/Outlines {} 0 R", root);
}

/// The catalogue's entry for the recipe. It goes in the metadata, which programs that rewrite a PDF leave as plain
/// text.
std::string write_recipe(pdf::File& file, std::string_view recipe) {
  if (recipe.empty()) return {};
  const std::string packet = fmt::format(
      R"(<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">)"
      R"(<rdf:Description rdf:about="" xmlns:monty="urn:monty:figure/">{}{}</monty:recipe></rdf:Description>)"
      R"(</rdf:RDF></x:xmpmeta>)",
      recipe_start, recipe);
  return fmt::format("/Metadata {} 0 R", file.add_stream("/Type/Metadata/Subtype/XML", packet, false));
}

}  // namespace

PdfDocument::PdfDocument() : parts_(std::make_unique<Parts>()) {}

PdfDocument::~PdfDocument() = default;

void PdfDocument::add_page(const Surface& surface, const std::function<void(Canvas&)>& draw, std::string_view bookmark,
                           double points_a_pixel) {
  const Point size{surface.width * points_a_pixel, surface.height * points_a_pixel};
  PdfCanvas canvas(surface, *parts_);
  canvas.content =
      fmt::format("{0:.6f} 0 0 -{0:.6f} 0 {1}cm 1 J 1 j\n", surface.scale * points_a_pixel, numbers({size.y}));
  canvas.fill(canvas.bounds(), surface.theme->ground);
  draw(canvas);
  if (std::exchange(parts_->last_page, canvas.content) == canvas.content && bookmark.empty()) return;
  const int contents = parts_->file.add_stream("", canvas.content);
  parts_->pages.push_back(
      parts_->file.add(fmt::format("<</Type/Page/Parent {} 0 R/MediaBox[0 0 {}]/Resources {} 0 R/Contents {} 0 R>>",
                                   parts_->page_tree, numbers({size.x, size.y}), parts_->resources, contents)));
  if (!bookmark.empty()) parts_->bookmarks.emplace_back(bookmark, parts_->pages.back());
}

std::string PdfDocument::finish(std::string_view title, std::string_view recipe) {
  pdf::File& file = parts_->file;
  std::string fonts;
  for (const auto& [face, font] : parts_->fonts)
    fonts += fmt::format("/F{} {} 0 R", face, font.write(file, font_name(face)));
  file.set(parts_->opacities, parts_->inks.dictionary());
  file.set(parts_->resources,
           fmt::format("<</Font<<{}>>/XObject<<{}>>/ExtGState {} 0 R>>", fonts, parts_->drawings, parts_->opacities));
  std::string pages;
  for (const int page : parts_->pages) pages += fmt::format("{} 0 R ", page);
  file.set(parts_->page_tree, fmt::format("<</Type/Pages/Kids[{}]/Count {}>>", pages, parts_->pages.size()));

  std::string entries = write_bookmarks(file, parts_->bookmarks);
  entries += write_recipe(file, recipe);
  const int catalogue = file.add(fmt::format(
      "<</Type/Catalog/Pages {} 0 R/ViewerPreferences<</DisplayDocTitle true>>{}>>", parts_->page_tree, entries));
  const int about = file.add(fmt::format("<</Title{}/Producer(Monty)>>", pdf::text_value(title)));
  return file.finish(fmt::format("/Root {} 0 R/Info {} 0 R", catalogue, about));
}

bool is_pdf(std::string_view bytes) { return bytes.starts_with("%PDF-"); }

std::optional<std::string> pdf_recipe_text(std::string_view bytes) {
  const auto start = bytes.rfind(recipe_start);
  if (start == std::string_view::npos) return {};
  bytes.remove_prefix(start + recipe_start.size());
  return std::string(bytes.substr(0, bytes.find('<')));
}

}  // namespace monty
