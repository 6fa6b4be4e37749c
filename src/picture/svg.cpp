#include "picture/svg.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "core/messages.h"
#include "core/text.h"
#include "picture/host.h"

namespace monty {
namespace {

/// A drawing's units say little of its detail: an icon may be 24 wide, and a page 21,000. Its pixels are therefore
/// made with a longer side in this range, where doors can be found and still look sharp on a projector.
constexpr double least_side = 1024;
constexpr double most_side = 4096;

/// A small drawing grows by a whole factor, so that edges which lay between pixels still do.
double zoom_for(double longer_side) {
  return longer_side > most_side ? most_side / longer_side : std::ceil(least_side / longer_side);
}

/// Removes the text up to `end`, and that too. With no `end`, nothing is left.
void skip_through(std::string_view& text, std::string_view end) {
  const auto found = text.find(end);
  text = found == std::string_view::npos ? "" : text.substr(found + end.size());
}

/// A picture that is only linked to would be left out without a word.
bool links_to_a_picture(std::string_view svg) {
  for (skip_through(svg, "<image"); !svg.empty(); skip_through(svg, "<image")) {
    std::string_view link = svg.substr(0, svg.find('>'));
    skip_through(link, "href=");
    if (!link.empty() && !trim(link.substr(1)).starts_with("data:")) return true;
    skip_through(svg, ">");
  }
  return false;
}

}  // namespace

bool is_svg(std::string_view bytes) {
  if (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
  for (bytes = trim(bytes); bytes.starts_with("<!") || bytes.starts_with("<?"); bytes = trim(bytes)) {
    const bool is_comment = bytes.starts_with("<!--");
    const bool declares_entities = bytes.substr(0, bytes.find('>')).find('[') != std::string_view::npos;
    if (!is_comment && declares_entities) skip_through(bytes, "]");
    skip_through(bytes, is_comment ? "-->" : ">");
  }
  return bytes.starts_with("<svg");
}

Picture decode_svg(std::string_view bytes) {
  const SvgSize size = measure_svg(bytes);
  const double zoom = zoom_for(std::max(size.width, size.height));
  if (std::min(size.width, size.height) <= 0 || !std::isfinite(zoom * size.width * size.height)) {
    throw Unusable(translatable("{file} is an empty drawing; give it a width, a height and something to show"));
  }
  const auto pixels = [&](double length) { return std::max(1, static_cast<int>(std::lround(length * zoom))); };
  Picture picture{
      .image = draw_svg(bytes, pixels(size.width), pixels(size.height)), .svg = std::string(bytes), .zoom = zoom};
  if (!size.warning.empty()) picture.warnings.emplace_back(size.warning);
  if (links_to_a_picture(bytes)) {
    picture.warnings.emplace_back(
        translatable("{file} links to another picture, which Monty does not open; embed it in the drawing"));
  }
  return picture;
}

}  // namespace monty
