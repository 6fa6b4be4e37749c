#include "topics/rps/view/move_view.h"

#include "core/messages.h"
#include "core/text.h"
#include "core/unicode.h"
#include "draw/widgets.h"
#include "stage/set.h"

namespace monty {
namespace {

using rps::Result;

void draw_badge(Canvas& canvas, Rect area, std::string_view letters, Colour colour, const Pose& pose) {
  const double size = area.fitted(1).width * 0.92 * pose.scale;
  const Rect badge = Rect::around(area.centre(), size, size);
  canvas.fill(badge, faded(colour, pose.opacity), size / 2);
  const double text_size = std::round(area.fitted(1).width * 0.5);
  label(canvas, letters, badge.inset(size * 0.12),
        {text_size, faded(rgb(0xffffff), pose.opacity), Weight::bold, Align::centre});
}

}  // namespace

void draw_move(Canvas& canvas, Rect area, const rps::Moves& moves, rps::Move move, const Pose& pose) {
  if (moves.is_standard()) return canvas.fit(Sprite::built_in(lower(moves.name(move))), area, pose);
  constexpr std::array colours{rgb(0x2f6fde), rgb(0xd8452f), rgb(0x13875a), rgb(0x7c4dcc),
                               rgb(0xb86a00), rgb(0x177e89), rgb(0xc23b86)};
  draw_badge(canvas, area, unicode::with_capital(moves.key(move)), colours[move % colours.size()], pose);
}

void draw_showdown(Canvas& canvas, Rect area, const rps::Moves& moves, const std::array<std::string, 2>& names,
                   const std::optional<rps::Throw>& last, double progress) {
  const Theme& theme = canvas.theme();
  const bool is_shown = last && progress >= showdown_moment;
  const double size = std::min(area.height * 0.74, area.width * 0.33);
  const double podium_height = std::max(area.height * 0.24, 22.0);
  for (const int side : {0, 1}) {
    const Result winning = side == 0 ? Result::win : Result::loss;
    const Colour colour = colour_of(winning, theme);
    const Rect column = side == 0 ? Rect(area).cut_left(size) : Rect(area).cut_right(size);
    const Rect podium = Rect(column).cut_bottom(podium_height).inset(std::min(size * 0.03, (size - 100) / 2), 0);
    const bool has_won = is_shown && last->result == winning;
    const Rect dish{column.x, podium.y - size - (has_won ? bounced(progress, showdown_moment, 1) * size * 0.08 : 0) + 3,
                    size, size};
    draw_shadow(canvas, podium.at(0.5, 1), size * 1.2);
    canvas.fill(dish, has_won ? colour : mixed(theme.panel, colour, 0.4), size / 2);
    canvas.fill(dish.inset(size * (has_won ? 0.05 : 0.025)), mixed(theme.panel, colour, has_won ? 0.2 : 0.06),
                size / 2);
    canvas.fill(podium, colour, 6);
    const rps::Move move = !is_shown ? 0 : side == 0 ? last->first : last->second;
    paragraph(canvas,
              is_shown && !is_compact(canvas) ? tr("{player}: {move}", names[side], moves.word(move)) : names[side],
              podium.inset(4, 1), {20, theme.on_accent, Weight::bold, Align::centre});

    const Rect hand = dish.inset(size * 0.17);
    if (!is_shown) {
      const double shake = last ? bounced(progress, 0, showdown_moment, 3) : 0;
      label(canvas, "?", hand.moved({0, -shake * hand.height * 0.2}),
            {std::round(hand.height * 0.7), theme.muted, Weight::bold, Align::centre});
      continue;
    }
    const bool has_lost = !has_won && last->result != Result::tie;
    const double settled = eased(progress, showdown_moment, 1);
    draw_move(canvas, hand, moves, move,
              {.opacity = has_lost ? 1 - 0.4 * settled : 1,
               .scale = 0.6 + 0.4 * eased(progress, showdown_moment, 0.75),
               .angle = has_lost ? settled * (side - 0.5) * 0.7 : 0});
  }
}

void draw_ring(Canvas& canvas, Rect area, const rps::Moves& moves, const std::optional<rps::Throw>& last) {
  const Theme& theme = canvas.theme();
  const int count = moves.size();
  const Rect square = area.fitted(1);
  const double size = square.width * std::min(0.27, 2.2 / (count + 4));
  const auto place = [&](rps::Move move) {
    // A triangle's corners sit high in their circle, so it is moved down to look centred.
    const Point centre = square.at(0.5, count == 3 ? 0.58 : 0.51);
    return centre + direction(full_turn * (static_cast<double>(move) / count - 0.25)) * ((square.width - size) / 2 - 4);
  };
  const auto draw_arrow = [&](rps::Move winner, rps::Move loser, double width, Colour colour) {
    const Point step = place(loser) - place(winner);
    const Point gap = step * (std::min(size * 0.62, step.length() * 0.45) / step.length());
    canvas.arrow(place(winner) + gap, place(loser) - gap, width, colour);
  };

  // With many moves the arrows of all would be a blur, so only those of the moves in play are drawn.
  for (rps::Move move = 0; move < count; ++move) {
    if (count > 9 && move != (last ? (last->result == Result::loss ? last->second : last->first) : 0)) continue;
    for (int ahead = 1; ahead <= count / 2; ++ahead)
      draw_arrow(move, (move + ahead) % count, count > 5 ? 1 : 1.8, theme.muted);
  }
  if (last && last->result != Result::tie) {
    const bool first_won = last->result == Result::win;
    draw_arrow(first_won ? last->first : last->second, first_won ? last->second : last->first, 3.4,
               colour_of(last->result, theme));
  }
  for (rps::Move move = 0; move < count; ++move) {
    if (last && (move == last->first || move == last->second)) {
      const Result side = last->first == last->second ? Result::tie : move == last->first ? Result::win : Result::loss;
      canvas.ring(place(move), size / 2 + 3, 2.5, colour_of(side, theme));
    }
    draw_move(canvas, Rect::around(place(move), size, size).inset(moves.is_standard() ? size * 0.1 : 0), moves, move);
  }
}

Colour colour_of(Result result, const Theme& theme) {
  return result == Result::win ? theme.accent : result == Result::loss ? theme.staying : theme.muted;
}

std::string describe(const rps::Moves& moves) { return trn("{count} move", "{count} moves", moves.size()); }

}  // namespace monty
