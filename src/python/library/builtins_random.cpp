// The random module. Each function has CPython's chances, though not its numbers. A seed keeps its results for good,
// so the way in which each takes words from the stream may not change.
#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "python/library/builtins.h"
#include "python/library/maths.h"
#include "python/solve/exact_numbers.h"
#include "python/solve/uniform.h"

namespace monty::python {
namespace {

[[noreturn]] void cannot_draw_from(Value population, std::string_view user) {
  const bool collection = population.kind == Kind::set || population.kind == Kind::dict;
  throw Fault{
      sentences({tr("{function} needs a list, a tuple, a string or a range, not {type}.", user, described(population)),
                 collection ? tr("Put list() round it.") : why_none(population)})};
}

Value whole_in(Context& c, std::int64_t start, std::uint64_t count, std::int64_t step = 1) {
  return whole(static_cast<std::int64_t>(static_cast<std::uint64_t>(start) +
                                         c.chance.below(count) * static_cast<std::uint64_t>(step)));
}

Value randint(Context& c, Arguments a) {
  const std::int64_t low = integer_for(a[0], "randint");
  const std::int64_t high = integer_for(a[1], "randint");
  if (low > high) fail("randint({low}, {high}) has nothing to choose from. Put the smaller number first.", low, high);
  const std::uint64_t count = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
  if (count == 0) overflow();
  return whole_in(c, low, count);
}

Value randrange(Context& c, Arguments a) {
  const std::int64_t first = integer_for(a[0], "randrange");
  if (!a[1].given() && a[2].given()) fail("randrange needs a stop as well as a step.");
  const std::int64_t start = a[1].given() ? first : 0;
  const std::int64_t stop = a[1].given() ? integer_for(a[1], "randrange") : first;
  const std::int64_t step = a[2].given() ? integer_for(a[2], "randrange") : 1;
  const std::int64_t count = length_of(make_range(c.heap, start, stop, step));
  if (count == 0)
    fail("randrange has nothing to choose from between {start} and {stop}. It stops short of its end.", start, stop);
  return whole_in(c, start, static_cast<std::uint64_t>(count), step);
}

std::uint64_t size_to_draw_from(Value population, std::string_view user) {
  if (!population.is_row() && population.kind != Kind::string && population.kind != Kind::range) {
    cannot_draw_from(population, user);
  }
  return static_cast<std::uint64_t>(length_of(population));
}

Value nth(Context& c, Value population, std::uint64_t index) {
  return population.is_row() ? population->items[index]
                             : item_at(c.heap, population, whole(static_cast<std::int64_t>(index)));
}

Value choice(Context& c, Arguments a) {
  const std::uint64_t size = size_to_draw_from(a[0], "choice");
  if (size == 0) fail("choice is given nothing to choose from: {value} is empty.", shown(a[0]));
  return nth(c, a[0], c.chance.below(size));
}

Object* room_for(Context& c, std::int64_t count) {
  if (count > static_cast<std::int64_t>(most_live_bytes)) Heap::out_of_memory();
  Object* list = c.heap.make(Kind::list, static_cast<std::uint64_t>(std::max<std::int64_t>(count, 0)));
  c.heap.spend(2 * std::uint64_t{list->capacity});
  return list;
}

Value choices(Context& c, Arguments a) {
  const std::uint64_t size = size_to_draw_from(a[0], "choices");
  const auto given = [](Value value) { return value.given() && value.kind != Kind::none; };
  const bool running = given(a[2]);
  if (running && given(a[1])) fail("choices takes weights or cum_weights, not both.");
  if (a[1].is_integer())
    fail("The second argument of choices is the weights. For how many to draw, write k={number}.", a[1].bits);
  Object* drawn = room_for(c, a[3].given() ? integer_for(a[3], "k") : 1);
  if (!running && !given(a[1])) {
    if (size == 0 && drawn->capacity > 0) fail("choices is given nothing to choose from.");
    while (drawn->size < drawn->capacity) drawn->items[drawn->size++] = nth(c, a[0], c.chance.below(size));
    return value_of(drawn);
  }

  const auto weights = items_of(c.heap, a[running ? 2 : 1]);
  if (weights.size() != size) {
    throw Fault{trn("choices has {count} thing to choose from, but {weights}.",
                    "choices has {count} things to choose from, but {weights}.", size,
                    trn("{count} weight", "{count} weights", weights.size()))};
  }
  c.heap.spend(size);
  auto* totals = static_cast<double*>(c.heap.allocate(sizeof(double) * (size + 1)));
  totals[0] = 0;
  for (std::size_t at = 0; at < size; ++at) {
    totals[at + 1] =
        real_or_fail(weights[at], translatable("A weight needs a number, not {type}.")) + (running ? 0 : totals[at]);
    if (totals[at + 1] < totals[at]) refuse("A weight cannot be negative.");
  }
  if (!(totals[size] > 0) || std::isinf(totals[size])) fail("The weights must add up to a finite number above 0.");
  Odds odds{static_cast<std::uint32_t>(size), {}, running};
  if (c.chance.script != nullptr) {
    if (running) odds.weights.push_back(ExactNumbers::zero);
    for (const Value& weight : weights) odds.weights.push_back(c.heap.exact->of(weight));
    if (std::ranges::max(odds.weights) == ExactNumbers::zero) refuse("Rounding aside, these weights are all 0.");
  }
  while (drawn->size < drawn->capacity) {
    const std::uint64_t index =
        c.chance.script != nullptr
            ? c.chance.script->pick(odds)
            : static_cast<std::uint64_t>(std::upper_bound(totals + 1, totals + size, c.chance.unit() * totals[size]) -
                                         (totals + 1));
    drawn->items[drawn->size++] = nth(c, a[0], index);
  }
  return value_of(drawn);
}

Value shuffle(Context& c, Arguments a) {
  if (a[0].kind != Kind::list) fail("shuffle needs a list, not {type}. Make one with list() first.", described(a[0]));
  Value* items = c.heap.edit(a[0])->items;
  std::uint32_t left = c.swaps_left != 0 ? c.swaps_left + 1 : a[0]->size;
  if (c.chance.script == nullptr) {
    c.heap.spend(left);
    Chance chance = c.chance;  // A copy stays in a register
    for (; left > 1; --left) std::swap(items[left - 1], items[chance.sample_below(left)]);
    c.chance = chance;
    return none();
  }
  while (left > 1) {
    std::swap(items[left - 1], items[c.chance.below(left)]);
    c.swaps_left = --left - 1;
    if (c.chance.script->single_swaps) break;
  }
  return none();
}

/// Each thing as many times as `counts` says.
Value repeated_by(Context& c, Value things, Value counts) {
  const std::uint64_t size = size_to_draw_from(things, "sample");
  const auto times = items_of(c.heap, counts);
  if (times.size() != size) {
    throw Fault{trn("sample has {count} thing to choose from, but {counts}.",
                    "sample has {count} things to choose from, but {counts}.", size,
                    trn("{count} count", "{count} counts", times.size()))};
  }
  const Value all = c.heap.make_of(Kind::list, {});
  for (std::size_t at = 0; at < times.size(); ++at) {
    if (integer_or_fail(times[at], translatable("A count needs a whole number, not {type}.")) < 0)
      refuse("A count cannot be negative.");
    const Value run = calculate(c.heap, Sign::multiply, c.heap.make_of(Kind::list, {nth(c, things, at)}), times[at]);
    splice(c.heap, all, all->size, all->size, run->all());
  }
  if (all->size == 0) fail("The counts must add up to more than 0.");
  return all;
}

/// Items that no program could tell apart.
struct Pile {
  Value item;
  std::int64_t left = 0;
};

/// The largest first. None where that would not help the solver: the draw has few ways already, or few repeats.
std::vector<Pile> piles_of(Context& c, Value population, std::uint64_t size, std::int64_t count) {
  constexpr std::size_t most_piles = 64;
  constexpr std::uint64_t few_ways = 1000;
  std::uint64_t ways = 1;
  for (std::uint64_t left = size; ways <= few_ways && std::cmp_less(size - left, count); --left) ways *= left;
  if (population.kind == Kind::range || ways <= few_ways) return {};
  std::vector<Pile> piles;
  for (const Value& item : items_of(c.heap, population)) {
    const auto pile = std::ranges::find_if(piles, [&](const Pile& one) {
      return one.item.kind == item.kind &&
             (one.item.bits == item.bits || (item.kind == Kind::string && equal(c.heap, one.item, item)));
    });
    if (pile == piles.end() && piles.size() == most_piles) return {};
    ++(pile == piles.end() ? piles.emplace_back(Pile{item}) : *pile).left;
  }
  if (piles.size() == size) return {};
  c.heap.spend(size);
  std::ranges::stable_sort(piles, std::greater{}, &Pile::left);
  return piles;
}

/// The solver picks a pile rather than an item, so 13 cards from aces and others go 2¹³ ways at most. The piles stay
/// in order of size, so that the same few odds keep coming up.
void deal_from(Context& c, std::vector<Pile>& piles, Object* drawn) {
  while (drawn->size < drawn->capacity) {
    Odds odds{static_cast<std::uint32_t>(piles.size())};
    for (const Pile& pile : piles) odds.weights.push_back(c.heap.exact->of(whole(pile.left)));
    std::size_t at = c.chance.script->pick(std::move(odds));
    drawn->items[drawn->size++] = piles[at].item;
    --piles[at].left;
    for (; at + 1 < piles.size() && piles[at].left < piles[at + 1].left; ++at) std::swap(piles[at], piles[at + 1]);
    if (piles.back().left == 0) piles.pop_back();
  }
}

Value sample(Context& c, Arguments a) {
  const Value population = a[2].given() && a[2].kind != Kind::none ? repeated_by(c, a[0], a[2]) : a[0];
  const std::uint64_t size = size_to_draw_from(population, "sample");
  const std::int64_t count = integer_for(a[1], "sample");
  if (count < 0 || static_cast<std::uint64_t>(count) > size)
    fail("sample cannot take {wanted} from {available} without putting any back.", count, size);
  Object* drawn = room_for(c, count);
  if (c.chance.script != nullptr) {
    if (std::vector<Pile> piles = piles_of(c, population, size, count); !piles.empty()) {
      deal_from(c, piles, drawn);
      return value_of(drawn);
    }
  }
  if (count > 16) {
    Value* pool = list_of(c.heap, population)->items;
    for (std::uint64_t left = size; drawn->size < count; --left) {
      drawn->items[drawn->size++] = std::exchange(pool[c.chance.below(left)], pool[left - 1]);
    }
    return value_of(drawn);
  }
  // A few from many need no copy: each draw counts along those that are left, stepping over those already taken.
  std::array<std::uint64_t, 16> taken{};
  for (std::size_t made = 0; made < drawn->capacity; ++made) {
    std::uint64_t index = c.chance.below(size - made);
    std::size_t at = 0;
    for (; at < made && taken[at] <= index; ++at) ++index;
    for (std::size_t later = made; later > at; --later) taken[later] = taken[later - 1];
    taken[at] = index;
    drawn->items[drawn->size++] = nth(c, population, index);
  }
  return value_of(drawn);
}

Value unit(Context& c, Arguments /*none*/) {
  return c.chance.script == nullptr ? real(c.chance.unit()) : put_off_uniform(c, whole(0), whole(1));
}

Value uniform(Context& c, Arguments a) {
  const double low = real_for(a[0], "uniform");
  const double width = real_for(a[1], "uniform") - low;
  if (c.chance.script == nullptr) return real(low + width * c.chance.unit());
  return width == 0 || !std::isfinite(width) ? real(low + width) : put_off_uniform(c, a[0], a[1]);
}

/// Above 0, so that it has a logarithm.
double positive_unit(Context& c) {
  if (c.chance.script != nullptr)
    throw Fault{tr("This draw can give any of endlessly many numbers."), Fault::Cause::continuous};
  return 1 - c.chance.unit();
}

Value gauss(Context& c, Arguments a) {
  const double mean = a[0].given() ? real_for(a[0], "gauss") : 0;
  const double sd = a[1].given() ? real_for(a[1], "gauss") : 1;
  // Marsaglia's polar method.
  while (true) {
    const double x = 2 * positive_unit(c) - 1;
    const double y = 2 * positive_unit(c) - 1;
    const double square = x * x + y * y;
    if (square < 1 && square > 0) return real(mean + sd * x * std::sqrt(-2 * maths::log(square) / square));
  }
}

Value expovariate(Context& c, Arguments a) {
  const double rate = real_for(a[0], "expovariate");
  if (rate == 0) fail("expovariate needs a rate that is not 0.");
  return real(-maths::log(positive_unit(c)) / rate);
}

/// `random() < limit`, or with a second argument that is true, `random() > limit`.
Value compared(Context& c, Arguments a) {
  const double limit = real_or_fail(a[0], translatable("A comparison with random() needs a number, not {type}."));
  if (std::isnan(limit)) return boolean(false);
  const double cut = std::clamp(limit, 0.0, 1.0);
  if (c.chance.script == nullptr) return boolean((c.chance.unit() < cut) != truth(a[1]));
  const Odds odds{2, {ExactNumbers::zero, c.heap.exact->of(real(cut)), ExactNumbers::one}, true};
  return boolean((c.chance.script->pick(odds) == 0) != truth(a[1]));
}

/// Monty's own seed decides the draws, so a seed that is set once changes nothing.
Value seed(Context& c, Arguments a) {
  if (!c.is_top_level && a[0].given() && a[0].kind != Kind::none) repeated_seed();
  return none();
}

constexpr Builtin of_chance[] = {
    {"random.randint", 2, 2, randint, "a b"},
    {"random.randrange", 1, 3, randrange, "start stop step"},
    {"random.choice", 1, 1, choice, "seq"},
    {"random.choices", 1, 2, choices, "population weights cum_weights k"},
    {"random.shuffle", 1, 1, shuffle, "x"},
    {"random.sample", 2, 2, sample, "population k counts"},
    {"random.random", 0, 0, unit},
    {"random.uniform", 2, 2, uniform, "a b"},
    {"random.gauss", 0, 2, gauss, "mu sigma"},
    {"random.normalvariate", 0, 2, gauss, "mu sigma"},
    {"random.expovariate", 1, 1, expovariate, "lambd"},
    {"random.seed", 0, 1, seed, "a"},
    {"random.(compared)", 2, 2, compared},
};

}  // namespace

std::span<const Builtin> random_builtins() { return of_chance; }

std::uint64_t Chance::sample_below_large(std::uint64_t bound) {
  while (true) {
    if (const std::uint64_t word = next() >> std::countl_zero(bound); word < bound) return word;
  }
}

std::uint32_t Script::pick(Odds choice) {
  if (odds.size() >= 1 << 20) too_wide();
  odds.push_back(std::move(choice));
  if (picks.size() < odds.size()) picks.push_back(0);
  return picks[odds.size() - 1];
}

std::uint32_t Script::pick_evenly(std::uint64_t options) {
  if (options >> 32 != 0) too_wide();
  return pick({static_cast<std::uint32_t>(options)});
}

bool Script::turn() {
  picks.resize(odds.size());
  while (!picks.empty() && ++picks.back() == odds[picks.size() - 1].options) picks.pop_back();
  odds.clear();
  return !picks.empty();
}

}  // namespace monty::python
