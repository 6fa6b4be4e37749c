#include "python/solve/uniform.h"

#include <cmath>
#include <utility>

#include "python/solve/exact_numbers.h"

namespace monty::python {
namespace {

ExactNumber number_in(Value item) { return static_cast<ExactNumber>(item.bits); }
bool is_finite(Value value) { return value.is_integer() || (value.kind == Kind::real && std::isfinite(value.real())); }

/// A draw is `offset + scale × u`. Its items are the range of u, which its other views share, then those two, then
/// their floats. The range's items are its two ends, then its middle as a float.
class Uniform {
 public:
  Uniform(Heap& heap, Value draw)
      : offset(number_in(draw->items[1])),
        scale(number_in(draw->items[2])),
        exact_(*heap.exact),
        range_(draw->items[0]) {}

  ExactNumber least() const { return at(number_in(range_->items[falls() ? 1 : 0])); }
  ExactNumber greatest() const { return at(number_in(range_->items[falls() ? 0 : 1])); }

  void narrow(ExactNumber least, ExactNumber greatest) {
    const ExactNumber low = place_of(falls() ? greatest : least);
    const ExactNumber high = place_of(falls() ? least : greatest);
    range_->items[0] = whole(low);
    range_->items[1] = whole(high);
    range_->items[2] = real((exact_.nearest(low) + exact_.nearest(high)) / 2);
  }

  const ExactNumber offset, scale;

 private:
  bool falls() const { return exact_.less(scale, ExactNumbers::zero); }
  ExactNumber at(ExactNumber u) const {
    return exact_.calculate(Sign::add, offset, exact_.calculate(Sign::multiply, scale, u));
  }
  ExactNumber place_of(ExactNumber value) const {
    return exact_.calculate(Sign::divide, exact_.calculate(Sign::subtract, value, offset), scale);
  }

  ExactNumbers& exact_;
  Value range_;
};

Value view_of(Heap& heap, Value range, ExactNumber offset, ExactNumber scale, std::uint32_t place) {
  const ExactNumbers& exact = *heap.exact;
  if (scale == ExactNumbers::zero) return real(exact.nearest(offset));
  // Halving a draw again and again, say, would make fractions without end.
  if (exact[offset].bits() + exact[scale].bits() > 4096) return {};
  return heap.make_of(Kind::uniform,
                      {range, whole(offset), whole(scale), real(exact.nearest(offset)), real(exact.nearest(scale))},
                      place);
}

std::int64_t floor_of(ExactNumbers& exact, ExactNumber number) {
  if (std::abs(exact.nearest(number)) > 0x1p50) too_wide();
  auto below = static_cast<std::int64_t>(std::floor(exact.nearest(number))) + 1;
  while (exact.less(number, exact.of(whole(below)))) --below;
  return below;
}

}  // namespace

Value put_off_uniform(Context& context, Value low, Value high) {
  Heap& heap = context.heap;
  const ExactNumber offset = heap.exact->of(low);
  const Value range = heap.make_of(Kind::list, {whole(ExactNumbers::zero), whole(ExactNumbers::one), real(0.5)});
  const Value draw =
      view_of(heap, range, offset, heap.exact->calculate(Sign::subtract, heap.exact->of(high), offset), context.place);
  if (!draw.given()) too_wide();
  return draw;
}

double example_of_uniform(Value draw) {
  return draw->items[3].real() + draw->items[4].real() * draw->items[0]->items[2].real();
}

Value calculate_with_uniform(Heap& heap, Sign sign, Value a, Value b) {
  const bool is_on_left = a.kind == Kind::uniform;
  if (!is_on_left) std::swap(a, b);
  if (sign > Sign::divide || (sign == Sign::divide && !is_on_left) || !is_finite(b)) return {};
  ExactNumbers& exact = *heap.exact;
  const Uniform draw(heap, a);
  const ExactNumber other = exact.of(b);
  if (sign == Sign::divide && other == ExactNumbers::zero) return {};
  ExactNumber scale = sign >= Sign::multiply ? exact.calculate(sign, draw.scale, other) : draw.scale;
  if (sign == Sign::subtract && !is_on_left) scale = exact.calculate(sign, ExactNumbers::zero, scale);
  const ExactNumber offset =
      is_on_left ? exact.calculate(sign, draw.offset, other) : exact.calculate(sign, other, draw.offset);
  return view_of(heap, a->items[0], offset, scale, a->flavour);
}

bool comparison_draws(Heap& heap, Value a, Value b) {
  if (b.kind == Kind::uniform) std::swap(a, b);
  if (!is_finite(b)) return false;
  const Uniform draw(heap, a);
  const ExactNumber cut = heap.exact->of(b);
  return heap.exact->less(draw.least(), cut) && heap.exact->less(cut, draw.greatest());
}

bool less_by_chance(Context& context, Value a, Value b) {
  Heap& heap = context.heap;
  const bool flipped = b.kind == Kind::uniform;
  if (flipped) std::swap(a, b);
  if (!b.is_number()) described(a);
  if (!is_finite(b)) return flipped ? b.real() < 0 : b.real() > 0;
  Uniform draw(heap, a);
  const ExactNumber least = draw.least();
  const ExactNumber greatest = draw.greatest();
  const ExactNumber cut = heap.exact->of(b);
  if (!comparison_draws(heap, a, b)) return heap.exact->less(least, cut) != flipped;
  const bool below = context.chance.script->pick({2, {least, cut, greatest}, true}) == 0;
  draw.narrow(below ? least : cut, below ? cut : greatest);
  return below != flipped;
}

std::int64_t floor_by_chance(Context& context, Value draw) {
  ExactNumbers& exact = *context.heap.exact;
  Script& script = *context.chance.script;
  Uniform uniform(context.heap, draw);
  const ExactNumber least = uniform.least();
  const ExactNumber greatest = uniform.greatest();
  const auto cut = [&](std::int64_t at) { return exact.of(whole(at)); };
  const std::int64_t lowest = floor_of(exact, least);
  if (!exact.less(cut(lowest + 1), greatest)) return lowest;

  // The range is a part of a unit, some whole units, which are alike, and another part. Any of these may be missing.
  const std::int64_t first = cut(lowest) == least ? lowest : lowest + 1;
  const std::int64_t end = floor_of(exact, greatest);
  const bool has_parts = first != lowest || cut(end) != greatest;
  const std::uint32_t part = has_parts ? script.pick({3, {least, cut(first), cut(end), greatest}, true}) : 1;
  if (part != 1) {
    uniform.narrow(part == 0 ? least : cut(end), part == 0 ? cut(first) : greatest);
    return part == 0 ? lowest : end;
  }
  const std::int64_t unit = first + (end > first ? script.pick_evenly(static_cast<std::uint64_t>(end - first)) : 0);
  uniform.narrow(cut(unit), cut(unit + 1));
  return unit;
}

Value divide_by_chance(Context& context, Sign sign, Value draw, Value divisor) {
  Heap& heap = context.heap;
  const Value times = real(static_cast<double>(floor_by_chance(context, calculate(heap, Sign::divide, draw, divisor))));
  if (sign == Sign::floor_divide) return times;
  return calculate(heap, Sign::subtract, draw, calculate(heap, Sign::multiply, times, divisor));
}

}  // namespace monty::python
