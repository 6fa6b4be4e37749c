// Values as they leave the machine, and as text.
#include <algorithm>
#include <cmath>

#include "core/text.h"
#include "python/runtime/collections.h"
#include "python/solve/uniform.h"

namespace monty::python {
namespace {

using Type = Datum::Type;

Datum other(std::string text) { return {Type::other, 0, 0, std::move(text)}; }

struct Copier {
  std::int64_t room;  ///< Items, or runs of 16 bytes
  bool exact;         ///< Whether to fail rather than give less than Python would

  Datum cut_short() const {
    if (exact) pass_limit("This value is too large, or too deeply nested, to be an outcome or to be made into text.");
    return other("...");
  }

  Datum collection(Type type, Value value, int depth) {
    Datum made{type};
    for (const Value& item : value->all()) {
      if (item.kind <= Kind::removed) continue;
      if (room < 0 && (type != Type::dict || made.items.size() % 2 == 0)) {
        made.items.insert(made.items.end(), type == Type::dict ? 2 : 1, cut_short());
        break;
      }
      made.items.push_back(copy(item, depth + 1));
    }
    return made;
  }

  Datum copy(Value value, int depth = 0) {
    --room;
    if (depth > 20) return cut_short();
    switch (value.kind) {
      case Kind::none: return {};
      case Kind::boolean: return Datum::of_bool(value.bits != 0);
      case Kind::whole: return Datum::of_whole(value.bits);
      case Kind::real: return Datum::of_real(value.real());
      case Kind::string:
        room -= value->size / 16;
        return room < -1 ? cut_short() : Datum{Type::string, 0, 0, std::string(value->text())};
      case Kind::tuple: return collection(Type::tuple, value, depth);
      case Kind::list: return collection(Type::list, value, depth);
      case Kind::set: return collection(Type::set, value, depth);
      case Kind::dict:
        if (exact && value->flavour != 0) refuse("Monty cannot make text of a Counter. Put dict() round it.");
        return collection(Type::dict, value, depth);
      case Kind::range: {
        const Value* parts = value->items;
        const std::string step = parts[2].bits == 1 ? "" : fmt::format(", {}", parts[2].bits);
        return other(fmt::format("range({}, {}{})", parts[0].bits, parts[1].bits, step));
      }
      default: break;
    }
    if (exact) refuse("Monty cannot make text of {type}.", described(value));
    if (value.kind != Kind::uniform) return other(value.kind >= Kind::view ? "<iterator>" : "<function>");
    return Datum::of_real(example_of_uniform(value));
  }
};

[[noreturn]] void not_an_outcome(Value value) {
  const bool row = value.kind == Kind::list || value.kind == Kind::set || value.kind == Kind::range;
  throw Fault{
      sentences({tr("An outcome is a bool, a number, a string or a tuple of those, not {type}.", described(value)),
                 row ? tr("Put tuple() round it.") : ""})};
}

void check_outcome(Value value, int depth, int& room) {
  if (--room < 0 || depth > 20) pass_limit("This outcome is too large. Return a count or a total instead.");
  if (value.kind == Kind::real && !std::isfinite(value.real())) fail("An outcome cannot be infinity or nan.");
  if (value.kind == Kind::tuple) {
    for (const Value& item : value->all()) check_outcome(item, depth + 1, room);
  } else if (!value.is_number() && value.kind != Kind::string && value.kind != Kind::none) {
    not_an_outcome(value);
  }
}

/// −0.0 equals 0.0, so which of them stood for both would depend on which came first.
void drop_signs_of_zero(Datum& datum) {
  datum.real += 0.0;
  for (Datum& item : datum.items) drop_signs_of_zero(item);
}

std::string quoted_as_python(std::string_view text) {
  const bool has_single = text.find('\'') != std::string_view::npos;
  const char mark = has_single && text.find('"') == std::string_view::npos ? '"' : '\'';
  std::string out(1, mark);
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (c == '\\' || c == static_cast<char32_t>(mark)) out += '\\';
    if (c == '\n' || c == '\r' || c == '\t') {
      out += c == '\n' ? "\\n" : c == '\r' ? "\\r" : "\\t";
    } else if (c < ' ' || (c >= 0x7f && c <= 0xa0) || c == 0xad) {
      out += fmt::format("\\x{:02x}", static_cast<unsigned>(c));
    } else {
      append_character(out, c);
    }
  }
  return out + mark;
}

Value number_in(const Datum& datum) { return datum.type == Type::real ? real(datum.real) : whole(datum.whole); }

}  // namespace

std::string Datum::repr() const {
  switch (type) {
    case Type::none: return "None";
    case Type::boolean: return whole != 0 ? "True" : "False";
    case Type::whole: return fmt::format("{}", whole);
    case Type::real: {
      const std::string digits = std::isnan(real) ? "nan" : fmt::format("{}", real);
      return digits.find_first_of(".en") == std::string::npos ? digits + ".0" : digits;
    }
    case Type::string: return quoted_as_python(string);
    case Type::other: return string;
    default: break;
  }
  if (type == Type::set && items.empty()) return "set()";
  std::string inside;
  for (std::size_t at = 0; at < items.size(); ++at) {
    inside.append(at == 0 ? "" : type == Type::dict && at % 2 == 1 ? ": " : ", ").append(items[at].repr());
  }
  if (type == Type::tuple) return '(' + inside + (items.size() == 1 ? ",)" : ")");
  return type == Type::list ? '[' + inside + ']' : '{' + inside + '}';
}

std::weak_ordering operator<=>(const Datum& a, const Datum& b) {
  if (a.is_number() && b.is_number()) {
    const std::partial_ordering order = order_of_numbers(number_in(a), number_in(b));
    return std::is_lt(order)   ? std::weak_ordering::less
           : std::is_gt(order) ? std::weak_ordering::greater
                               : std::weak_ordering::equivalent;
  }
  if (a.type != b.type) return a.type <=> b.type;
  for (std::size_t at = 0; at < a.items.size() && at < b.items.size(); ++at) {
    if (const auto order = a.items[at] <=> b.items[at]; std::is_neq(order)) return order;
  }
  return a.items.size() != b.items.size() ? a.items.size() <=> b.items.size() : a.string.compare(b.string) <=> 0;
}

Datum datum_of(Value value, std::size_t most_items) {
  return Copier{static_cast<std::int64_t>(most_items), false}.copy(value);
}

Datum outcome_of(Value value) {
  constexpr int most_items = 2000;
  int room = most_items;
  check_outcome(value, 0, room);
  Datum outcome = Copier{most_items, true}.copy(value);
  drop_signs_of_zero(outcome);
  return outcome;
}

bool plainer(const Datum& a, const Datum& b) {
  return a.type != b.type ? a.type < b.type : std::ranges::lexicographical_compare(a.items, b.items, plainer);
}

Value value_of(Heap& heap, const Datum& datum) {
  if (datum.type == Type::string) return heap.string(datum.string);
  return datum.type == Type::none ? none() : datum.type == Type::boolean ? boolean(datum.whole != 0) : number_in(datum);
}

std::string text_of(Heap& heap, Value value, bool quoted) {
  std::string text =
      value.kind == Kind::string && !quoted ? std::string(value->text()) : Copier{100'000, true}.copy(value).repr();
  heap.spend(value.kind == Kind::string ? text.size() / 16 : text.size() * 4);
  return text;
}

std::string shown(Value value) {
  const std::string text = datum_of(value, 12).repr();
  std::string_view rest = text;
  for (int kept = 0; kept < 80 && !rest.empty(); ++kept) take_character(rest);
  return rest.empty() ? text : text.substr(0, text.size() - rest.size()) + "...";
}

}  // namespace monty::python
