#include "topics/medical_test/view/crowd.h"

#include <array>

#include "core/messages.h"
#include "draw/widgets.h"

namespace monty::staged {
namespace {

constexpr double between_pens = 5;
constexpr double pen_margin = 4;
/// Enough for a pen's count, however few stand in it.
constexpr double narrowest_ill_pen = 108;
constexpr double narrowest_healthy_pen = 142;
constexpr double smallest_with_a_face = 25;
/// From one person to the next, as shares of their height. Those behind still show their shirts.
constexpr Point elbow_room{0.53, 0.72};

double heading_height(const Canvas& canvas, Sorting sorting) {
  return sorting == Sorting::mixed ? 0 : is_compact(canvas) ? 16 : sorting == Sorting::by_result ? 21 : 27;
}

/// The pens make a table, with the ill on the left and the positives on top.
struct Pens {
  Pens(std::span<const Patient> crowd, Sorting sorted) : sorting(sorted) {
    for (const Patient patient : crowd) counts[row_of(patient)][column_of(patient)] += stays(patient) ? 1 : 0;
  }

  int columns() const { return sorting == Sorting::mixed ? 1 : 2; }
  int rows() const { return sorting == Sorting::by_result ? 2 : 1; }
  int column_of(Patient patient) const { return columns() == 2 && !patient.ill ? 1 : 0; }
  int row_of(Patient patient) const { return rows() == 2 && !patient.positive ? 1 : 0; }
  bool stays(Patient patient) const { return patient.positive || sorting != Sorting::positives; }

  std::array<double, 2> widths(double whole) const {
    if (columns() == 1) return {whole, 0};
    whole -= between_pens;
    const double ill = counts[0][0] + counts[1][0];
    const double share = ill / std::max(1.0, ill + counts[0][1] + counts[1][1]);
    const double least = std::max(narrowest_ill_pen, whole * 0.22);
    const double left = std::min(std::max(whole * share, least), std::max(whole - narrowest_healthy_pen, whole / 2));
    return {left, whole - left};
  }

  Sorting sorting;
  std::array<std::array<int, 2>, 2> counts{};
};

int abreast(double width, double height) {
  return std::max(1, static_cast<int>((width - 2 * pen_margin) / (height * elbow_room.x)));
}

double depth_of(int count, double width, double height) {
  const int behind = std::max(count - 1, 0) / abreast(width, height);
  return height * (0.9 + behind * elbow_room.y) + pen_margin;
}

/// A small part of a figure would be lost in the crowd, so it has a ring round it.
void draw_figure(Canvas& canvas, Patient patient, const Person& person, Point feet, double height, const Pose& pose) {
  const double size = height * std::sqrt(patient.part);
  if (patient.part < 0.5) {
    const Colour colour = faded(patient.ill ? canvas.theme().staying : canvas.theme().accent, pose.opacity);
    const Point middle = feet - Point{0, height * pose.scale * 0.42};
    canvas.ring(middle, std::max(height * pose.scale * 0.24, size * pose.scale * 0.55), 1.8, colour);
    // Any smaller, and it would be less than a pixel.
    if (size < 4) return canvas.disc(middle, std::max(size * 0.3, 0.7), colour);
    feet = middle + Point{0, size * pose.scale * 0.42};
  }
  draw_person(canvas, person, feet, size, pose);
}

}  // namespace

Arrangement arrange(const Canvas& canvas, std::span<const Patient> crowd, Sorting sorting, Rect floor) {
  const Pens pens(crowd, sorting);
  const auto widths = pens.widths(floor.width);
  const double heading = heading_height(canvas, sorting);
  Arrangement made{.sorting = sorting, .height = 84};
  const auto depth = [&](int row) {
    return heading + std::max(depth_of(pens.counts[row][0], widths[0], made.height),
                              depth_of(pens.counts[row][1], widths[1], made.height));
  };
  const auto spare = [&] { return floor.height - depth(0) - (pens.rows() == 2 ? between_pens + depth(1) : 0); };
  while (spare() < 0 && made.height > 3) made.height *= 0.97;

  const double slack = std::max(spare(), 0.0) / pens.rows();
  for (int row = 0; row < pens.rows(); ++row) {
    Rect strip = floor.cut_top(depth(row) + slack, between_pens);
    for (int column = 0; column < pens.columns(); ++column) {
      const Patient kind{.ill = pens.columns() == 2 && column == 0,
                         .positive = sorting >= Sorting::by_result && row == 0};
      made.pens.push_back({kind, strip.cut_left(widths[column], between_pens)});
    }
  }

  std::array<int, 4> arrived{};
  for (const Patient patient : crowd) {
    made.feet.emplace_back();
    if (!pens.stays(patient)) continue;
    const int pen = pens.row_of(patient) * pens.columns() + pens.column_of(patient);
    const Rect mat = made.pens[pen].area;
    const int in_a_row = abreast(mat.width, made.height);
    const int row = arrived[pen] / in_a_row;
    const double across = arrived[pen]++ % in_a_row - (in_a_row - 1) / 2.0 + (row % 2 == 0 ? -0.12 : 0.12);
    made.feet.back() = Point{mat.centre().x + across * elbow_room.x * made.height,
                             mat.y + heading + slack / 2 + made.height * (0.84 + row * elbow_room.y)};
  }
  return made;
}

double scattered(std::size_t index) { return std::fmod(static_cast<double>(index * index) * std::numbers::phi, 1.0); }

Census Census::taken(std::span<const Patient> crowd) {
  Census census;
  for (const Patient patient : crowd) ++census.of[patient.ill ? 1 : 0][patient.positive ? 1 : 0];
  return census;
}

std::string Census::text(bool is_ill) const {
  // Translators: these count people.
  return is_ill ? trn("{count} ill", "{count} ill", ill()) : trn("{count} healthy", "{count} healthy", healthy());
}

std::string Census::text(Patient kind) const {
  const std::uint64_t count = of[kind.ill ? 1 : 0][kind.positive ? 1 : 0];
  if (kind.ill) {
    return kind.positive ? trn("{count} ill, positive", "{count} ill, positive", count)
                         : trn("{count} ill, negative", "{count} ill, negative", count);
  }
  return kind.positive ? trn("{count} healthy, positive", "{count} healthy, positive", count)
                       : trn("{count} healthy, negative", "{count} healthy, negative", count);
}

void draw_pens(Canvas& canvas, const Arrangement& arrangement, const Census& census, double opacity) {
  if (arrangement.sorting == Sorting::mixed || opacity <= 0) return;
  const Theme& theme = canvas.theme();
  const double heading = heading_height(canvas, arrangement.sorting);
  for (const Arrangement::Pen& pen : arrangement.pens) {
    const bool ill = pen.kind.ill;
    const bool positive = pen.kind.positive;
    if (opacity < 1) {
      canvas.fill(pen.area, faded(theme.panel, opacity), 8);
      continue;
    }
    card(canvas, pen.area, positive ? theme.switching : theme.line, positive);
    label(canvas, arrangement.sorting == Sorting::by_illness ? census.text(ill) : census.text(pen.kind),
          pen.area.inset(5, is_compact(canvas) ? 3 : 4).cut_top(heading - 2),
          {heading * 0.72, ill ? theme.staying : theme.accent, Weight::bold, Align::centre});
  }
}

Person look_of(Patient patient, std::size_t index, bool is_tested) {
  // The uneven stride keeps the same faces from lining up in columns.
  return {.who = static_cast<int>((index * 5 + index / 7) % 1200),
          .dress = patient.ill ? Person::Dress::ill : Person::Dress::healthy,
          .face = patient.ill ? Person::Face::ill : Person::Face::well,
          .holds_positive = is_tested && patient.positive};
}

void draw_crowd(Canvas& canvas, std::span<const Patient> crowd, const Arrangement& from, const Arrangement& to,
                double walked) {
  for (std::size_t index = 0; index < crowd.size(); ++index) {
    const auto start = from.feet[index] ? from.feet[index] : to.feet[index];
    if (!start) continue;
    // They set off a few at a time.
    const double delay = 0.3 * scattered(index);
    const double gone = eased(walked, delay, delay + 0.7);
    const double drawn_height = gone < 0.5 || !to.feet[index] ? from.height : to.height;
    Person person = look_of(crowd[index], index, to.sorting >= Sorting::by_result);
    person.is_far = drawn_height < smallest_with_a_face;
    if (!to.feet[index]) {
      if (walked < 0.4) draw_figure(canvas, crowd[index], person, *start, from.height, {.opacity = 1 - walked / 0.4});
      continue;
    }
    const double height = std::lerp(from.height, to.height, gone);
    const Point feet = between(*start, *to.feet[index], gone) - Point{0, bounced(gone, 0, 1, 5) * height * 0.12};
    draw_figure(canvas, crowd[index], person, feet, drawn_height, {.scale = height / drawn_height});
  }
}

}  // namespace monty::staged
