#include "scenes/doors/hosts.h"

#include "core/text.h"
#include "draw/widgets.h"
#include "scenes/readout.h"

namespace monty {
namespace {

std::string habit(const doors::Rules& rules) {
  switch (rules.host) {
    case doors::Host::knowing: return "knows, and opens any goat";
    case doors::Host::ignorant: return "opens at random";
    case doors::Host::crawl: return "lazy: the lowest-numbered goat";
    case doors::Host::biased: return "the higher-numbered goat " + brief(rules.bias) + " of the time";
    case doors::Host::devil: return "offers only if you have a car";
    case doors::Host::angel: break;
  }
  return "offers only if you have a goat";
}

}  // namespace

void draw_host_row(Canvas& canvas, Rect area, const doors::Rules& rules, double share, std::string_view figure,
                   Colour colour, std::string_view mark) {
  const Theme& theme = canvas.theme();
  // In a narrow place the habit gets a line of its own.
  const bool is_narrow = area.width < 380 && area.height > 50;
  area = area.limited(area.width, is_narrow ? 56 : 44);
  Rect foot = area.cut_bottom(std::min(area.height * 0.55, 22.0));
  const bool is_long = figure.size() > 7;
  const Rect beside = foot.cut_right(std::min(88.0, area.width / 4), 10);
  bar(canvas, foot.inset(0, foot.height * 0.14), share, colour);
  label(canvas, figure, is_long && share == 0 ? foot.inset(8, foot.height * 0.14) : beside,
        {is_long ? 15.0 : 20.0, colour, Weight::bold});

  const Rect second = is_narrow ? area.cut_bottom(15) : Rect{};
  area.cut_left(label(canvas, capitalised(doors::name(rules.host)), area, {15, theme.ink, Weight::bold}), 8);
  if (!mark.empty()) tag(canvas, mark, area.cut_left(74, 8).limited(74, 17), theme.ink);
  label(canvas, habit(rules), is_narrow ? second : area, {13.5, theme.muted});
}

}  // namespace monty
