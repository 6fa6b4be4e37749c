// A lesson's slides: its title, and then the stage at each press of Next.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "draw/pdf/pdf_canvas.h"
#include "formats/recipe.h"
#include "paper/printing.h"

namespace monty {
class Runner;
}

namespace monty::paper {

void draw_title_slide(Canvas& canvas, const LessonFile& lesson);
void add_title_slide(PdfDocument& document, const Order& order);

class Slide {
 public:
  /// Those of one step. The order must outlive them.
  static std::vector<Slide> all_of(const Order& order, std::size_t step);

  /// Counts its trials for a few milliseconds, and says whether they are all there.
  bool count();
  const Recipe& figure() const { return figure_; }
  void add_to(PdfDocument& document) const;

 private:
  Slide(const Order& order, std::size_t step, Recipe figure)
      : order_(&order), step_(step), figure_(std::move(figure)) {}

  const Order* order_;
  std::size_t step_;
  Recipe figure_;
  std::string bookmark_;
  std::shared_ptr<Runner> runner_;
};

}  // namespace monty::paper
