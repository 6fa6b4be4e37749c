#include "scenes/doors/hosts.h"

#include "core/text.h"
#include "draw/widgets.h"
#include "scenes/readout.h"

namespace monty {
namespace {

std::string habit(const doors::Rules& rules) {
  switch (rules.host) {
    case doors::Host::knowing: return "knows, and shows any goat";
    case doors::Host::ignorant: return "opens at random";
    case doors::Host::crawl: return "shows the lowest goat he can";
    case doors::Host::biased: return "takes the higher goat " + brief(rules.bias) + " of the time";
    case doors::Host::devil: return "offers only if you have a car";
    case doors::Host::angel: break;
  }
  return "offers only if you have a goat";
}

}  // namespace

void draw_host_row(Canvas& canvas, Rect area, const doors::Rules& rules, double share, std::string_view figure,
                   Colour colour, std::string_view mark) {
  const Theme& theme = canvas.theme();
  area = area.limited(area.width, 44);
  const double figure_size = figure.size() > 7 ? 15 : 24;
  label(canvas, figure, area.cut_right(std::min(76.0, area.width / 4), 10), {figure_size, colour, Weight::bold});
  const Rect track = area.cut_bottom(area.height * 0.4, 2);
  bar(canvas, track, share, colour);
  area.cut_left(label(canvas, capitalised(doors::name(rules.host)), area, {15, theme.ink, Weight::bold}), 8);
  if (!mark.empty()) tag(canvas, mark, area.cut_right(78, 4).limited(78, 18), theme.ink);
  label(canvas, habit(rules), area, {13, theme.muted});
}

}  // namespace monty
