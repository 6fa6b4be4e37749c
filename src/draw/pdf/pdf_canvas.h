// The PDF target: pages of shapes, and of text that can be selected, with the fonts that it needs.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "draw/canvas.h"

namespace monty {

class PdfDocument {
 public:
  /// A pixel is a 96th of an inch, as in SVG.
  static constexpr double usual_points_a_pixel = 0.75;

  PdfDocument();
  ~PdfDocument();

  /// A page with a `bookmark` is listed under it in a reader's side bar. Any other is left out if it only repeats the
  /// page before.
  void add_page(const Surface& surface, const std::function<void(Canvas&)>& draw, std::string_view bookmark = {},
                double points_a_pixel = usual_points_a_pixel);

  /// The file's bytes. `recipe` is plain ASCII without `<`, `>` or `&`, or empty. Call it once, after at least one
  /// page.
  std::string finish(std::string_view title, std::string_view recipe = {});

  struct Parts;

 private:
  std::unique_ptr<Parts> parts_;
};

bool is_pdf(std::string_view bytes);
std::optional<std::string> pdf_recipe_text(std::string_view bytes);

}  // namespace monty
