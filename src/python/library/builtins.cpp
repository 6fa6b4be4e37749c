// The table of all built-ins, and those that work on collections.
#include "python/library/builtins.h"

#include <algorithm>
#include <numeric>

#include "core/text.h"
#include "python/syntax/syntax.h"

namespace monty::python {
namespace {

/// `any` looks for a true item and `all` for a false one.
bool finds(Heap& heap, Value source, bool wanted) {
  Value item;
  for (Value position = first_position(source); next_item(heap, source, position, item);) {
    if (truth(item) == wanted) return true;
  }
  return false;
}

Value extreme(Heap& heap, bool greatest, std::span<const Value> items, std::span<const Value> keys, Value otherwise) {
  if (items.empty() && otherwise.given()) return otherwise;
  if (items.empty())
    fail("{function} is given nothing to choose from. Test for that first, or give it default=.",
         greatest ? "max" : "min");
  heap.spend(items.size());
  std::size_t best = 0;
  for (std::size_t at = 1; at < keys.size(); ++at) {
    if (greatest ? less(heap, keys[best], keys[at]) : less(heap, keys[at], keys[best])) best = at;
  }
  return items[best];
}

Value extreme(Heap& heap, bool greatest, Arguments a) {
  const std::span<const Value> items = a.all.size() == 1 ? items_of(heap, a[0]) : a.all;
  return extreme(heap, greatest, items, items, {});
}

Value sum(Context& c, Arguments a) {
  Value total = a[1].given() ? a[1] : whole(0);
  if (total.kind == Kind::string) fail("sum cannot add strings. Write \"\".join() instead.");
  Value item;
  for (Value position = first_position(a[0]); next_item(c.heap, a[0], position, item);) {
    total = calculate(c.heap, Sign::add, total, item);
  }
  return total;
}

Value range(Context& c, Arguments a) {
  const auto part = [&](std::size_t at) { return integer_for(a[at], "range"); };
  if (!a[1].given()) return make_range(c.heap, 0, part(0), 1);
  const std::int64_t start = part(0);
  const std::int64_t stop = part(1);
  return make_range(c.heap, start, stop, a[2].given() ? part(2) : 1);
}

Value zip(Context& c, Arguments a) {
  std::vector<Value> parts;
  for (const Value& source : a.all) parts.insert(parts.end(), {source, first_position(source)});
  return make_walk(c.heap, Walk::zipped, parts);
}

Value enumerate(Context& c, Arguments a) {
  const std::array parts{a[0], first_position(a[0]), whole(a[1].given() ? integer_for(a[1], "enumerate") : 0)};
  return make_walk(c.heap, Walk::numbered, parts);
}

Value reversed(Context& c, Arguments a) {
  if (a[0].kind == Kind::set) fail("A set has no order to reverse. Use sorted() with reverse=True.");
  if (a[0].kind == Kind::dict || a[0].kind == Kind::view)
    refuse("Monty cannot reverse a dict. Put list() round it first.");
  return make_walk(c.heap, Walk::reversed, std::array{a[0], whole(length_of(a[0]))});
}

Value sorted(Context& c, Arguments a) {
  const Value list = list_of(c.heap, a[0]);
  sort_list(c.heap, list, a[1], a[2]);
  return list;
}

Value make_dict(Heap& heap, Value source, bool counter) {
  const Value dict = heap.make_of(Kind::dict, {}, counter ? 1 : 0);
  if (source.given()) update_dict(heap, dict, source);
  return dict;
}

Value joined(Context& c, Arguments a) {
  std::string text;
  for (const Value& piece : a.all) {
    if (text.size() + piece->size > most_live_bytes) Heap::out_of_memory();
    text += piece->text();
  }
  return c.heap.string(text);
}

/// `len(set(items))`, the usual way to look for a repeat. Small whole numbers need only a bit each.
Value count_different(Context& c, Arguments a) {
  constexpr std::uint64_t small = 1024;
  const auto items = items_of(c.heap, a[0]);
  std::array<std::uint64_t, small / 64> seen{};
  std::uint64_t different = 0;
  for (const Value& item : items) {
    const auto number = static_cast<std::uint64_t>(item.bits);
    if (item.kind != Kind::whole || number >= small)
      return whole(set_of(c.heap, c.heap.make_of(Kind::tuple, items))->used);
    different += ~seen[number / 64] >> number % 64 & 1;
    seen[number / 64] |= std::uint64_t{1} << number % 64;
  }
  c.heap.spend(items.size() / 2);
  return whole(static_cast<std::int64_t>(different));
}

Value character(Context& c, Arguments a) {
  const std::int64_t code = integer_for(a[0], "chr");
  if (code < 0 || code > 0x10ffff) fail("chr needs a number from 0 to 1,114,111, but it is given {code}.", code);
  if (code >= 0xd800 && code < 0xe000) refuse("chr({code}) is only half of a character.", code);
  std::string text;
  append_character(text, static_cast<char32_t>(code));
  return c.heap.string(text);
}

Value code_of(Context& /*context*/, Arguments a) {
  if (a[0].kind != Kind::string) fail("ord needs one character, not {type}.", described(a[0]));
  if (length_of(a[0]) != 1) fail("ord needs one character, but it is given {value}.", shown(a[0]));
  std::string_view text = a[0]->text();
  return whole(take_character(text));
}

constexpr auto any = Builtin::any;

constexpr Builtin general[] = {
    {"len", 1, 1, [](Context&, Arguments a) { return whole(length_of(a[0])); }},
    {"bool", 0, 1, [](Context&, Arguments a) { return boolean(a[0].given() && truth(a[0])); }},
    {"str", 0, 1, [](Context& c, Arguments a) { return c.heap.string(a[0].given() ? text_of(c.heap, a[0]) : ""); }},
    {"repr", 1, 1, [](Context& c, Arguments a) { return c.heap.string(text_of(c.heap, a[0], true)); }},
    {"chr", 1, 1, character},
    {"ord", 1, 1, code_of},
    {"format", 1, 2,
     [](Context& c, Arguments a) {
       if (a[1].given() && a[1].kind != Kind::string) fail("A format is a string, not {type}.", described(a[1]));
       return c.heap.string(formatted(c.heap, a[0], a[1].given() ? a[1]->text() : ""));
     }},
    {"print", 0, any, [](Context&, Arguments) { return none(); }},
    {"list", 0, 1,
     [](Context& c, Arguments a) { return a[0].given() ? list_of(c.heap, a[0]) : c.heap.make_of(Kind::list, {}); }},
    {"tuple", 0, 1,
     [](Context& c, Arguments a) {
       return c.heap.make_of(Kind::tuple, a[0].given() ? items_of(c.heap, a[0]) : a.all);
     }},
    {"set", 0, 1, [](Context& c, Arguments a) { return a[0].given() ? set_of(c.heap, a[0]) : make_set(c.heap); }},
    {"dict", 0, 1, [](Context& c, Arguments a) { return make_dict(c.heap, a[0], false); }},
    {"collections.Counter", 0, 1, [](Context& c, Arguments a) { return make_dict(c.heap, a[0], true); }},
    {"range", 1, 3, range},
    {"zip", 0, any, zip},
    {"enumerate", 1, 2, enumerate, "iterable start"},
    {"reversed", 1, 1, reversed},
    {"sorted", 1, 1, sorted, "- key reverse"},
    {"sum", 1, 2, sum, "- start"},
    {"any", 1, 1, [](Context& c, Arguments a) { return boolean(finds(c.heap, a[0], true)); }},
    {"all", 1, 1, [](Context& c, Arguments a) { return boolean(!finds(c.heap, a[0], false)); }},
    {"min", 1, any, [](Context& c, Arguments a) { return extreme(c.heap, false, a); }},
    {"max", 1, any, [](Context& c, Arguments a) { return extreme(c.heap, true, a); }},

    // Whether the greatest is wanted, the items, their keys and the default.
    {"(extreme)", 4, 4,
     [](Context& c, Arguments a) { return extreme(c.heap, truth(a[0]), a[1]->all(), a[2]->all(), a[3]); }},
    // Whether the greatest is wanted, the best so far if any, and the next item or at the end nothing.
    {"(better)", 3, 3,
     [](Context& c, Arguments a) {
       const auto items = a.all.subspan(a[1].given() ? 1 : 2, (a[1].given() ? 1U : 0U) + (a[2].given() ? 1U : 0U));
       return extreme(c.heap, truth(a[0]), items, items, {});
     }},
    {"(different)", 1, 1, count_different},
    {"(join)", 0, any, joined},
    {"(slice)", 4, 4, [](Context& c, Arguments a) { return slice_of(c.heap, a[0], a[1], a[2], a[3]); }},
    {"(set slice)", 4, 5,
     [](Context& c, Arguments a) {
       set_slice(c.heap, a[0], a[1], a[2], a[3], a[4]);
       return none();
     }},
    {"(delete)", 2, 2, [](Context& c, Arguments a) { return remove_item(c.heap, a[0], a[1]); }},
    {"(bound)", 1, 1, [](Context&, Arguments a) { return whole(integer_for(a[0], "range")); }},
};

}  // namespace

std::span<const Builtin> general_builtins() { return general; }

const std::vector<Builtin>& builtins() {
  static const std::vector<Builtin> all = [] {
    std::vector<Builtin> found;
    for (const auto part :
         {general_builtins(), number_builtins(), random_builtins(), collection_methods(), string_methods()}) {
      found.insert(found.end(), part.begin(), part.end());
    }
    return found;
  }();
  return all;
}

std::optional<std::uint32_t> find_builtin(std::string_view name) {
  const auto found = std::ranges::find(builtins(), name, &Builtin::name);
  if (found == builtins().end()) return {};
  return static_cast<std::uint32_t>(found - builtins().begin());
}

std::string_view short_name(const Builtin& builtin) { return builtin.name.substr(builtin.name.find('.') + 1); }

bool is_builtin(std::string_view name) {
  return std::ranges::any_of(builtins(),
                             [&](const Builtin& one) { return one.owners == 0 && short_name(one) == name; });
}

void check_count(const Builtin& builtin, std::size_t given, std::uint32_t at) {
  if (given >= builtin.least && (given <= builtin.most || builtin.most == any)) return;
  const unsigned owner = builtin.owners != 0 ? 1 : 0;
  const bool few = given < builtin.least;
  constexpr std::string_view takes_more_in_python =
      "int str pow math.hypot .index .find .count .replace .startswith .endswith .update .union .intersection "
      ".difference";
  const std::string_view name = short_name(builtin);
  const std::size_t wanted = (few ? builtin.least : builtin.most) - owner;
  if (!few && among(builtin.name, takes_more_in_python)) {
    throw Fault{trn("Monty's {function} takes at most {count} argument.",
                    "Monty's {function} takes at most {count} arguments.", wanted, name),
                Cause::refusal, at};
  }
  if (builtin.least == builtin.most) throw wrong_argument_count(name, wanted, given - owner, at);
  throw Fault{
      few ? trn("{function} takes at least {count} argument, but here it has {given}.",
                "{function} takes at least {count} arguments, but here it has {given}.", wanted, name, given - owner)
          : trn("{function} takes at most {count} argument, but here it has {given}.",
                "{function} takes at most {count} arguments, but here it has {given}.", wanted, name, given - owner),
      Cause::mistake, at};
}

void not_an_owner(const Builtin& method, Value value) {
  const std::string advice = value.kind == Kind::range || value.kind == Kind::tuple
                                 ? tr("Put list() round it to make a list.")
                             : method.name == ".append" && value.kind == Kind::set ? tr("A set has add.")
                             : method.name == ".add" && value.kind == Kind::list   ? tr("A list has append.")
                                                                                   : why_none(value);
  throw Fault{
      sentences({tr("Monty has no method {method} for {type}.", short_name(method), described(value)), advice})};
}

void sort_list(Heap& heap, Value list, Value keys, Value reverse) {
  const bool backwards = reverse.given() && integer_for(reverse, "reverse") != 0;
  if (!keys.given()) keys = list;
  if (keys->size != list->size) fail("The list changed while it was being sorted.");
  const std::uint32_t size = list->size;
  heap.spend(std::uint64_t{size} * static_cast<std::uint64_t>(std::bit_width(size)));
  struct Entry {
    Value key, item;
  };
  auto* from = static_cast<Entry*>(heap.allocate(2 * sizeof(Entry) * std::uint64_t{size}));
  Entry* to = from + size;
  for (std::uint32_t at = 0; at < size; ++at) from[at] = {keys->items[at], list->items[at]};
  const auto before = [&](const Entry& a, const Entry& b) {
    if (a.key.kind == Kind::whole && b.key.kind == Kind::whole)
      return backwards ? b.key.bits < a.key.bits : a.key.bits < b.key.bits;
    if (a.key.kind == Kind::set) refuse("Sets have no one order. Sort them with key=sorted or key=len.");
    return backwards ? less(heap, b.key, a.key) : less(heap, a.key, b.key);
  };
  // A merge sort of our own makes the same comparisons on every host, and stays in bounds whatever they answer.
  for (std::uint32_t run = 1; run < size; run *= 2, std::swap(from, to)) {
    for (std::uint32_t at = 0; at < size; at += 2 * run) {
      Entry* middle = from + std::min(at + run, size);
      std::merge(from + at, middle, middle, from + std::min(at + 2 * run, size), to + at, before);
    }
  }
  Value* items = heap.edit(list)->items;
  for (std::uint32_t at = 0; at < size; ++at) items[at] = from[at].item;
}

void update_dict(Heap& heap, Value dict, Value source) {
  const bool counter = dict->flavour != 0;
  const bool fresh = dict->size == 0;
  for (const Value& item : items_of(heap, source)) {
    heap.spend(2);
    Value key = item;
    Value value = source.kind == Kind::dict ? item_at(heap, source, key) : whole(1);
    if (!counter && source.kind != Kind::dict) {
      const auto pair = items_of(heap, item);
      if (pair.size() != 2) {
        throw Fault{trn("A dict is made from pairs, but one of these has {count} item.",
                        "A dict is made from pairs, but one of these has {count} items.", pair.size())};
      }
      key = pair[0];
      value = pair[1];
    }
    const bool adds = counter && (!fresh || source.kind != Kind::dict);
    put_in_dict(heap, dict, key, adds ? calculate(heap, Sign::add, value, item_at(heap, dict, key)) : value);
  }
}

}  // namespace monty::python
