// The methods of lists, tuples, sets and dicts. A name has one function, whatever kinds share it.
#include <algorithm>

#include "python/library/builtins.h"

namespace monty::python {
namespace {

std::int64_t place_of(Heap& heap, Value row, Value item) {
  const auto items = items_of(heap, row);
  const auto found = std::ranges::find_if(items, [&](Value other) { return equal(heap, other, item); });
  heap.spend(static_cast<std::uint64_t>(found - items.begin()) / 4);
  if (found == items.end()) {
    if (row->size > 12) fail("{item} is not in the list. Test with in first.", shown(item));
    fail("{item} is not in {list}. Test with in first.", shown(item), shown(row));
  }
  return found - items.begin();
}

Value remove(Context& c, Arguments a) {
  if (a[0].kind == Kind::list) {
    const auto at = static_cast<std::uint32_t>(place_of(c.heap, a[0], a[1]));
    splice(c.heap, a[0], at, at + 1, {});
  } else if (!discard_from_set(c.heap, a[0], a[1])) {
    fail("{item} is not in the set. Use discard, which does not mind.", shown(a[1]));
  }
  return none();
}

Value pop(Context& c, Arguments a) {
  const std::size_t given = a.all.size() - 1;
  if (a[0].kind == Kind::dict ? given == 0 : given > (a[0].kind == Kind::list ? 1U : 0U)) {
    fail("pop has the wrong number of arguments for {type}.", described(a[0]));
  }
  if (a[0].kind == Kind::set) return pop_from_set(c.heap, a[0]);
  if (a[0].kind == Kind::list) return remove_item(c.heap, a[0], given == 0 ? whole(-1) : a[1]);
  const Value taken = take_from_dict(c.heap, a[0], a[1]);
  if (!taken.given() && given < 2) fail("The dict has no key {key}. Test with in first.", shown(a[1]));
  return taken.given() ? taken : a[2];
}

Value insert(Context& c, Arguments a) {
  const std::int64_t index = integer_for(a[1], "insert");
  const auto at =
      static_cast<std::uint32_t>(std::clamp<std::int64_t>(index < 0 ? index + a[0]->size : index, 0, a[0]->size));
  splice(c.heap, a[0], at, at, a.all.subspan(2));
  return none();
}

Value count(Context& c, Arguments a) {
  if (a[0].kind == Kind::string) {
    if (a[1].kind != Kind::string) fail("Only a string can be counted in a string, not {type}.", described(a[1]));
    if (!contains(c.heap, a[0], a[1]) || a[1]->size == 0) return whole(a[1]->size == 0 ? a[0]->used + 1 : 0);
    std::int64_t found = 0;
    for (std::size_t at = 0; (at = a[0]->text().find(a[1]->text(), at)) != std::string_view::npos; at += a[1]->size)
      ++found;
    return whole(found);
  }
  const auto items = items_of(c.heap, a[0]);
  c.heap.spend(items.size() / 4);
  return whole(std::ranges::count_if(items, [&](Value item) { return equal(c.heap, item, a[1]); }));
}

Value find(Context& c, Arguments a) {
  if (!contains(c.heap, a[0], a[1])) return whole(-1);
  return whole(c.heap.string(a[0]->text().substr(0, a[0]->text().find(a[1]->text())))->used);
}

Value index(Context& c, Arguments a) {
  if (a[0].kind != Kind::string) return whole(place_of(c.heap, a[0], a[1]));
  const Value found = find(c, a);
  if (found.bits < 0) fail("{text} is not in the string. Test with in first.", shown(a[1]));
  return found;
}

Value copy(Context& c, Arguments a) {
  if (a[0].kind == Kind::set) return set_of(c.heap, a[0]);
  const Value made = c.heap.make_of(a[0].kind, a[0]->all(), a[0]->flavour);
  if (made.kind == Kind::dict) index_dict(c.heap, made.object());
  return made;
}

Value clear(Context& c, Arguments a) {
  c.heap.edit(a[0])->size = 0;
  if (a[0].kind == Kind::set) clear_set(c.heap, a[0]);
  if (a[0].kind == Kind::dict) index_dict(c.heap, a[0].object());
  return none();
}

Value get(Context& c, Arguments a) {
  const Value* found = find_in_dict(c.heap, a[0].object(), a[1]);
  return found != nullptr ? *found : a[2].given() ? a[2] : none();
}

Value setdefault(Context& c, Arguments a) {
  const Value item = get(c, a);
  put_in_dict(c.heap, a[0], a[1], item);
  return item;
}

Value view(Context& c, Arguments a, Walk walk) { return make_walk(c.heap, walk, a.all.first(1)); }

void need_counter(Value dict) {
  if (dict->flavour == 0) fail("This method belongs to a Counter, not to a plain dict. Put Counter() round it.");
}

Value most_common(Context& c, Arguments a) {
  need_counter(a[0]);
  const Value pairs = list_of(c.heap, view(c, a, Walk::items));
  sort_list(c.heap, pairs, list_of(c.heap, view(c, a, Walk::values)), boolean(true));
  if (a[1].given() && a[1].kind != Kind::none) {
    pairs->size =
        static_cast<std::uint32_t>(std::clamp<std::int64_t>(integer_for(a[1], "most_common"), 0, pairs->size));
  }
  return pairs;
}

Value total(Context& c, Arguments a) {
  need_counter(a[0]);
  Value sum = whole(0);
  for (const Value& item : items_of(c.heap, view(c, a, Walk::values))) sum = calculate(c.heap, Sign::add, sum, item);
  return sum;
}

Value elements(Context& c, Arguments a) {
  need_counter(a[0]);
  const Value all = c.heap.make_of(Kind::list, {});
  for (std::uint32_t at = 0; at < a[0]->size; at += 2) {
    const Value times = whole(integer_for(a[0]->items[at + 1], "elements"));
    calculate(c.heap, Sign::add, all,
              calculate(c.heap, Sign::multiply, c.heap.make_of(Kind::list, {a[0]->items[at]}), times), true);
  }
  return make_walk(c.heap, Walk::forward, std::array{all, whole(0)});
}

/// A method that changes its owner, and so gives None.
template <auto change>
Value changes(Context& c, Arguments a) {
  change(c.heap, a[0], a[1]);
  return none();
}

void append(Heap& heap, Value list, Value item) { heap.push(heap.edit(list), item); }
void extend(Heap& heap, Value list, Value items) { calculate(heap, Sign::add, list, items, true); }
void update(Heap& heap, Value owner, Value source) {
  (owner.kind == Kind::set ? add_all_to_set : update_dict)(heap, owner, source);
}
void reverse(Heap& heap, Value list, Value /*nothing*/) {
  heap.spend(list->size / 4);
  std::ranges::reverse(heap.edit(list)->all());
}

template <Sign sign>
Value combined(Context& c, Arguments a) {
  return combine_sets(c.heap, sign, a[0], a[1], false);
}

constexpr auto lists = owned_by(Kind::list);
constexpr auto sets = owned_by(Kind::set);
constexpr auto dicts = owned_by(Kind::dict);
constexpr auto sequences = owned_by(Kind::list, Kind::tuple, Kind::string, Kind::range);

constexpr Builtin of_collections[] = {
    {".append", 2, 2, changes<append>, "", lists},
    {".extend", 2, 2, changes<extend>, "", lists},
    {".insert", 3, 3, insert, "", lists},
    {".reverse", 1, 1, changes<reverse>, "", lists},
    {".sort", 1, 1,
     [](Context& c, Arguments a) {
       sort_list(c.heap, a[0], a[1], a[2]);
       return none();
     },
     "- key reverse", lists},
    {".count", 2, 2, count, "", sequences},
    {".index", 2, 2, index, "", sequences},
    {".find", 2, 2, find, "", owned_by(Kind::string)},
    {".remove", 2, 2, remove, "", lists | sets},
    {".pop", 1, 3, pop, "", lists | sets | dicts},
    {".copy", 1, 1, copy, "", lists | sets | dicts},
    {".clear", 1, 1, clear, "", lists | sets | dicts},
    {".update", 2, 2, changes<update>, "", sets | dicts},
    {".add", 2, 2, changes<add_to_set>, "", sets},
    {".discard", 2, 2, changes<discard_from_set>, "", sets},
    {".union", 2, 2, combined<Sign::either>, "", sets},
    {".intersection", 2, 2, combined<Sign::both>, "", sets},
    {".difference", 2, 2, combined<Sign::subtract>, "", sets},
    {".symmetric_difference", 2, 2, combined<Sign::differ>, "", sets},
    {".issubset", 2, 2, [](Context& c, Arguments a) { return boolean(is_subset(c.heap, a[0], set_of(c.heap, a[1]))); },
     "", sets},
    {".issuperset", 2, 2,
     [](Context& c, Arguments a) { return boolean(is_subset(c.heap, set_of(c.heap, a[1]), a[0])); }, "", sets},
    {".isdisjoint", 2, 2, [](Context& c, Arguments a) { return boolean(!truth(combined<Sign::both>(c, a))); }, "",
     sets},
    {".get", 2, 3, get, "", dicts},
    {".setdefault", 2, 3, setdefault, "", dicts},
    {".keys", 1, 1, [](Context& c, Arguments a) { return view(c, a, Walk::keys); }, "", dicts},
    {".values", 1, 1, [](Context& c, Arguments a) { return view(c, a, Walk::values); }, "", dicts},
    {".items", 1, 1, [](Context& c, Arguments a) { return view(c, a, Walk::items); }, "", dicts},
    {".most_common", 1, 2, most_common, "- n", dicts},
    {".total", 1, 1, total, "", dicts},
    {".elements", 1, 1, elements, "", dicts},
};

}  // namespace

std::span<const Builtin> collection_methods() { return of_collections; }

}  // namespace monty::python
