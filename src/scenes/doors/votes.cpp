#include "scenes/doors/votes.h"

#include <fmt/core.h>

#include "core/text.h"
#include "draw/widgets.h"
#include "experiments/doors/exact.h"

namespace monty {

Colour vote_colour(int option, const Theme& theme) {
  return std::array{theme.switching, theme.staying, theme.third}[option];
}

std::optional<int> right_vote(const std::optional<Fraction>& switching, const std::optional<Fraction>& staying) {
  if (!switching || !staying) return {};
  return *switching > *staying ? 0 : *switching < *staying ? 1 : 2;
}

std::optional<int> right_vote(const doors::Rules& rules) {
  return right_vote(doors::exact_rates(rules, doors::Strategy::switch_door).given_offer,
                    doors::exact_rates(rules, doors::Strategy::stay).given_offer);
}

void draw_votes(Canvas& canvas, Rect area, const View& view, std::optional<int> right) {
  const Theme& theme = canvas.theme();
  area = area.limited(area.width, 26);
  const TextStyle style{std::min(15.0, area.width / 30), theme.muted, Weight::regular};
  area.cut_left(label(canvas, "The class voted", area, style), 10);
  for (int option = 0; option < 3; ++option) {
    const bool is_right = view.revealed && option == right;
    const std::string text =
        fmt::format("{}{} {}", is_right ? "✓ " : "", lower(vote_names[option]), view.votes[option]);
    const TextStyle strong{style.size, vote_colour(option, theme), Weight::bold};
    area.cut_left(label(canvas, text, area, strong), 12);
  }
}

}  // namespace monty
