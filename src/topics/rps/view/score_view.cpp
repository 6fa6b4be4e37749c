#include "topics/rps/view/score_view.h"

#include "core/messages.h"
#include "core/text.h"
#include "draw/widgets.h"
#include "topics/rps/view/move_view.h"

namespace monty {

void draw_score(Canvas& canvas, Rect area, const rps::Score& score, const std::array<std::string, 2>& names) {
  const Theme& theme = canvas.theme();
  const std::array counts{score.wins, score.ties, score.losses};
  const std::array<std::string, 3> titles{names[0], tr("Ties"), names[1]};
  const Rect track = area.cut_bottom(8, 4);
  const Rect title_row = area.cut_bottom(std::min(area.height * 0.35, 22.0));
  canvas.fill(track, theme.faint, 4);
  Rect rest = track;
  for (int i = 0; i < 3; ++i) {
    const Colour colour = colour_of(static_cast<rps::Result>(1 - i), theme);
    const auto align = static_cast<Align>(i);
    label(canvas, with_separators(counts[i]), area.column(i, 3, 8), {44, colour, Weight::bold, align});
    label(canvas, titles[i], title_row.column(i, 3, 8), {15, colour, Weight::regular, align});
    if (counts[i] == 0) continue;
    canvas.fill(rest.cut_left(track.width * static_cast<double>(counts[i]) / static_cast<double>(score.throws())),
                i == 1 ? theme.line : colour, 2);
  }
}

}  // namespace monty
