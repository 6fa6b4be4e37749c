#include "topics/doors/view/set/hosts.h"

#include "core/messages.h"
#include "core/numbers.h"
#include "draw/widgets.h"
#include "stage/readout.h"

namespace monty {

std::string host_name(const doors::Rules& rules) {
  if (rules.host == doors::Host::biased) return tr("Biased {chance}", chance_text(rules.bias));
  return translated(doors::host_choices[static_cast<int>(rules.host)].label);
}

std::string host_habit(const doors::Rules& rules) {
  switch (rules.host) {
    case doors::Host::knowing: return tr("knows, opens any goat");
    case doors::Host::ignorant: return tr("opens at random");
    case doors::Host::crawl: return tr("lazy: the lowest goat");
    case doors::Host::biased: return tr("higher goat {chance} of the time", chance_text(rules.bias));
    case doors::Host::devil: return tr("offers only if you have a car");
    case doors::Host::angel: break;
  }
  return tr("offers only if you have a goat");
}

void draw_host_row(Canvas& canvas, Rect area, const doors::Rules& rules, const std::optional<Fraction>& chance,
                   bool is_revealed, bool is_ours) {
  const Theme& theme = canvas.theme();
  area = area.limited(area.width, 46);
  const Rect beside = area.cut_right(std::min(86.0, area.width / 5), 8);
  const bool is_known = is_revealed && chance;
  const Colour colour = is_known ? theme.switching : theme.muted;
  paragraph(canvas,
            is_known      ? chance_text(*chance)
            : is_revealed ? tr("never seen")
                          : "?",
            beside, {is_revealed && !chance ? 13.5 : 22.0, colour, Weight::bold, Align::centre});
  bar(canvas, area.cut_bottom(area.height * 0.36, 1).inset(0, 1), is_known ? chance->value() : 0, colour);

  const double size = is_compact(canvas) ? 13 : 17;
  area.cut_left(label(canvas, host_name(rules), area, {size, is_ours ? theme.accent : theme.ink, Weight::bold}), 8);
  if (is_ours && area.width > 300) tag(canvas, tr("our host"), area.cut_left(80, 8).limited(80, 21), theme.accent);
  label(canvas, host_habit(rules), area, {size - 1.5, theme.muted});
}

}  // namespace monty
