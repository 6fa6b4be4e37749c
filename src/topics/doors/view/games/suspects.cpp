#include "topics/doors/view/games/suspects.h"

#include "core/messages.h"
#include "core/numbers.h"
#include "draw/widgets.h"
#include "topics/doors/view/set/hosts.h"
#include "topics/doors/view/set/small_game.h"

namespace monty {
namespace {

std::string evidence_label(std::uint64_t number, const doors::Game& game) {
  return game.opened.empty() ? tr("{game}: no offer", number)
                             : tr("{game}: opened {door}", number, game.opened.front() + 1);
}

void draw_suspect(Canvas& canvas, Rect area, const Suspect& suspect, std::string_view mark, bool is_revealed,
                  bool is_alone, const Pictures& pictures) {
  const Theme& theme = canvas.theme();
  const bool is_out = is_revealed && suspect.ruled_out_by > 0;
  const bool is_small = area.width < 230;
  const double size = is_small ? 13 : 16;
  const bool is_lit = !mark.empty() && !is_out;
  card(canvas, area, is_lit ? theme.accent : theme.line, is_lit);
  area = area.inset(is_small ? 7 : 10, 2);
  area = area.limited(area.width, is_small ? 46 : 40);
  if (is_out) {
    draw_small_game(canvas, area.cut_right(is_small ? 36 : 58, 2), 3, suspect.ruling_game, pictures);
  } else if (is_revealed) {
    label(canvas, percent_label(is_alone ? Probability(1.0) : Probability::uncertain(suspect.chance), 0),
          area.cut_right(is_small ? 42 : 62, 2), {size * 1.4, theme.accent, Weight::bold, Align::right});
  }
  Rect name = area.cut_top(size * 1.15);
  name.cut_left(label(canvas, host_name(suspect.rules), name, {size, is_out ? theme.muted : theme.ink, Weight::bold}),
                8);
  if (name.width >= 84) tag(canvas, mark, name.cut_left(96), is_lit ? theme.accent : theme.muted);
  paragraph(canvas, is_out ? tr("ruled out by game {number}", suspect.ruled_out_by) : host_habit(suspect.rules), area,
            {size - 2, theme.muted});
}

}  // namespace

void draw_evidence(Canvas& canvas, Rect area, std::span<const doors::Game> latest, std::uint64_t played,
                   const Pictures& pictures) {
  const Theme& theme = canvas.theme();
  const TextStyle style{is_compact(canvas) ? 12.0 : 13.5, theme.muted, Weight::regular, Align::centre};
  if (latest.empty()) return paragraph(canvas, tr("Each game that he hosts is noted here, as evidence."), area, style);
  const int places = std::max(1, static_cast<int>(area.width / (style.size * 6.6)));
  latest = latest.last(std::min<std::size_t>(latest.size(), places));
  for (int index = 0; index < static_cast<int>(latest.size()); ++index) {
    Rect place = area.column(index, places, 3);
    label(canvas, evidence_label(played - latest.size() + index + 1, latest[index]), place.cut_bottom(style.size * 1.2),
          style);
    draw_small_game(canvas, place, 3, latest[index], pictures);
  }
}

void draw_suspects(Canvas& canvas, Rect area, std::span<const Suspect> suspects, std::optional<int> guess,
                   std::optional<int> culprit, const Pictures& pictures) {
  const int count = static_cast<int>(suspects.size());
  const int columns = area.height >= count * fingertip ? 1 : area.height >= 3 * fingertip ? 2 : 3;
  const bool is_alone = std::ranges::count(suspects, 0U, &Suspect::ruled_out_by) == 1;
  const Grid grid{area, columns, count / columns};
  for (int index = 0; index < count; ++index) {
    const doors::Rules& rules = suspects[index].rules;
    const bool hovered = !culprit && canvas.offer(grid.cell(index), "guess " + doors::name(rules.host),
                                                  tr("Guess: {host}", host_name(rules)));
    const std::string mark = index == culprit ? tr("it was him")
                             : index == guess ? tr("your guess")
                             : hovered        ? tr("him?")
                                              : "";
    draw_suspect(canvas, grid.cell(index).inset(1.5), suspects[index], mark, culprit.has_value(), is_alone, pictures);
  }
}

}  // namespace monty
