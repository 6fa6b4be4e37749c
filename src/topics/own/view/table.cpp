#include "topics/own/view/table.h"

#include "core/messages.h"
#include "draw/widgets.h"
#include "experiment/program/breakdown.h"
#include "experiment/program/digest.h"
#include "stage/props/die.h"
#include "stage/props/felt.h"
#include "stage/set.h"

#include <algorithm>

namespace monty::program {
namespace {

/// The face of a die is a square, and a card is a little wider.
Rect face_in(Canvas& canvas, Rect place, const std::string& name, bool is_die, Colour ink) {
  place = place.limited(190, 168).inset(4, 2);
  label(canvas, name, place.cut_top(std::clamp(place.height * 0.22, 15.0, 30.0), 2),
        {22, ink, Weight::bold, Align::centre});
  return place.inset(3, place.height * 0.06).fitted(is_die ? 1 : 1.3);
}

void draw_blank(Canvas& canvas, Rect face, Colour colour) {
  const double radius = face.height * 0.16;
  if (canvas.theme().scenery != nullptr) canvas.fill(face.moved({0, face.height * 0.07}), {0, 0, 0, 70}, radius);
  canvas.fill(face.moved({0, face.height * 0.035}), mixed(colour, rgb(0x000000), 0.25), radius);
  canvas.fill(face, colour, radius);
  if (canvas.theme().scenery == nullptr) canvas.box(face, radius, 1.2, canvas.theme().ink);
}

void draw_pips(Canvas& canvas, Rect face, std::int64_t number) {
  for (const Point pip : staged::dice::pips_of(static_cast<int>(number)))
    canvas.disc(face.centre() + pip * (face.width / 2), face.width * 0.088, light_theme.ink);
}

/// One die of two is not their total.
std::string name_over(const python::Draw& draw) {
  const std::string name = draw_name(draw.name, draw.source);
  // Translators: Over a draw that is only part of what a variable is given.
  return draw.direct || draw.name.empty() ? name : tr("for {variable}", name);
}

}  // namespace

bool is_die(const python::Draw& draw, const python::Experiment& program) {
  std::string source = draw.source;
  std::erase(source, ' ');
  const auto runs_to = [&](const std::string& most) { return source.ends_with("randint(1," + most + ")"); };
  const auto runs_to_six = [&](const python::Parameter& each) { return each.value.whole == 6 && runs_to(each.name); };
  const bool fits = draw.value.type == python::Datum::Type::whole && draw.value.whole >= 1 && draw.value.whole <= 6;
  return fits &&
         (runs_to("6") || source.ends_with("randrange(1,7)") || std::ranges::any_of(program.parameters(), runs_to_six));
}

void draw_dealt(Canvas& canvas, Rect place, const python::Draw& draw, bool as_die, bool is_latest, double landed) {
  const Theme& theme = canvas.theme();
  const Colour light = theme.scenery == nullptr ? theme.accent : lamplight;
  const std::string name = name_over(draw);
  Rect face = face_in(canvas, place, name, as_die, is_latest ? light : felt_ink(theme));
  // It turns over in the air, and bounces once.
  face = face.moved({0, -face.height * (0.2 * bounced(landed, 0, 0.7) + 0.05 * bounced(landed, 0.7, 1))});
  const double turn = std::cos(std::numbers::pi * eased(landed, 0, 0.6));
  face = Rect::around(face.centre(), std::max(face.width * std::abs(turn), 1.0), face.height);
  draw_blank(canvas, face, turn > 0 ? light_theme.outside : ivory);
  if (turn > -0.9) return;
  if (is_latest) canvas.box(face.inset(-3), face.height * 0.16 + 3, 3, light);
  if (as_die) return draw_pips(canvas, face, draw.value.whole);
  const bool is_truth = draw.value.type == python::Datum::Type::boolean;
  const Colour ink = !is_truth ? light_theme.ink : draw.value.whole != 0 ? light_theme.accent : light_theme.staying;
  paragraph(canvas, short_text(draw.value, 40), face.inset(face.width * 0.08, 3),
            {face.height * (is_truth ? 0.34 : 0.5), ink, Weight::bold, Align::centre});
}

void draw_empty_place(Canvas& canvas, Rect place) {
  const Rect face = face_in(canvas, place, "", false, {});
  canvas.box(face, face.height * 0.16, 2, faded(felt_ink(canvas.theme()), 0.22));
}

Rect draw_face_down(Canvas& canvas, Rect place, const python::Draw& draw, bool as_die) {
  const Rect face = face_in(canvas, place, name_over(draw), as_die, faded(felt_ink(canvas.theme()), 0.8));
  const Colour back =
      canvas.theme().scenery == nullptr ? canvas.theme().muted : mixed(light_theme.outside, rgb(0x400000), 0.25);
  draw_blank(canvas, face, canvas.is_hovered(face) ? mixed(back, ivory, 0.15) : back);
  canvas.box(face.inset(face.height * 0.07), face.height * 0.1, 1.5, faded(ivory, 0.6));
  label(canvas, "?", face, {face.height * 0.5, ivory, Weight::bold, Align::centre});
  return face;
}

}  // namespace monty::program
