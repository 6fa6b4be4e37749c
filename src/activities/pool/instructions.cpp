#include "activities/pool/instructions.h"

#include <algorithm>

#include "draw/widgets.h"

namespace monty {

void draw_instructions(Canvas& canvas, Rect area, const std::vector<Instruction>& steps) {
  const Theme& theme = canvas.theme();
  const int count = static_cast<int>(steps.size());
  const int columns = area.width < 1.5 * area.height || count % 2 == 1 ? 1 : 2;
  const Grid grid{area.limited(460.0 * (columns + 1) / 1.5, columns == 1 ? 130.0 * count : 400), columns,
                  count / columns};
  for (int step = 0; step < count; ++step) {
    Rect place = grid.cell(step).inset(is_compact(canvas) ? 2 : 6);
    card(canvas, place, theme.line);
    place = place.inset(is_compact(canvas) ? 6 : 12, 4);
    const double size = is_compact(canvas) ? 14 : 19;
    tag(canvas, std::to_string(step + 1), place.cut_left(size * 1.7, 4).limited(size * 1.7, size * 1.7), theme.accent);
    canvas.fit(Sprite::built_in(steps[step].picture),
               place.cut_left(std::min(place.width * 0.25, place.height * 1.6), size * 0.6));
    paragraph(canvas, steps[step].words, place, {size, theme.ink});
  }
}

}  // namespace monty
