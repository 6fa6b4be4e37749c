#include "topics/doors/view/set/hosts.h"

#include "core/numbers.h"
#include "draw/widgets.h"
#include "stage/readout.h"

namespace monty {

std::string host_name(const doors::Rules& rules) {
  const std::string name(doors::host_choices[static_cast<int>(rules.host)].label);
  return rules.host == doors::Host::biased ? name + " " + chance_text(rules.bias) : name;
}

std::string host_habit(const doors::Rules& rules) {
  switch (rules.host) {
    case doors::Host::knowing: return "knows, opens any goat";
    case doors::Host::ignorant: return "opens at random";
    case doors::Host::crawl: return "lazy: the lowest goat";
    case doors::Host::biased: return "higher goat " + chance_text(rules.bias) + " of the time";
    case doors::Host::devil: return "offers only if you have a car";
    case doors::Host::angel: break;
  }
  return "offers only if you have a goat";
}

void draw_host_row(Canvas& canvas, Rect area, const doors::Rules& rules, double share, std::string_view figure,
                   Colour colour, std::string_view mark) {
  const Theme& theme = canvas.theme();
  area = area.limited(area.width, 46);
  const Rect beside = area.cut_right(std::min(86.0, area.width / 5), 8);
  paragraph(canvas, figure, beside,
            {share == 0 && figure.size() > 7 ? 13.5 : 22.0, colour, Weight::bold, Align::centre});
  bar(canvas, area.cut_bottom(area.height * 0.36, 1).inset(0, 1), share, colour);

  const double size = is_compact(canvas) ? 13 : 17;
  area.cut_left(label(canvas, host_name(rules), area, {size, mark.empty() ? theme.ink : theme.accent, Weight::bold}),
                8);
  if (!mark.empty() && area.width > 300) tag(canvas, mark, area.cut_left(80, 8).limited(80, 21), theme.accent);
  label(canvas, host_habit(rules), area, {size - 1.5, theme.muted});
}

}  // namespace monty
