// The methods that only strings have.
#include <algorithm>

#include "core/text.h"
#include "python/library/builtins.h"

namespace monty::python {
namespace {

constexpr std::string_view spaces = " \t\n\r\f\v\x1c\x1d\x1e\x1f";
constexpr auto npos = std::string_view::npos;

std::string_view text_for(Context& c, Value value) {
  if (value.kind != Kind::string)
    fail("This method needs a string, not {type}. Use str() to make one.", described(value));
  c.heap.spend(value->size / 4);
  return value->text();
}

/// Which characters are capitals, letters or digits beyond ASCII is a table larger than all of this library.
std::string ascii(Context& c, Value string) {
  if (string->used != string->size)
    refuse("Monty can do this only for the letters A to Z. Compare the strings as they are.");
  return std::string(text_for(c, string));
}

std::string_view spaced_in_ascii(Context& c, Value string) {
  const std::string_view text = text_for(c, string);
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t letter = take_character(rest);
    if (letter == 0x85 || letter == 0xa0 || letter == 0x1680 || (letter >= 0x2000 && letter <= 0x200a) ||
        letter == 0x2028 || letter == 0x2029 || letter == 0x202f || letter == 0x205f || letter == 0x3000) {
      refuse("This string has an unusual kind of space. Type plain spaces in it.");
    }
  }
  return text;
}

bool is_letter(char c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; }

Value upper(Context& c, Arguments a) {
  std::string text = ascii(c, a[0]);
  for (char& letter : text) letter = is_letter(letter) ? static_cast<char>(letter & ~32) : letter;
  return c.heap.string(text);
}

Value strip(Context& c, Arguments a, bool left, bool right) {
  const bool usual = !a[1].given() || a[1].kind == Kind::none;
  std::string_view text = usual ? spaced_in_ascii(c, a[0]) : text_for(c, a[0]);
  if (!usual) text_for(c, a[1]);
  const std::string unwanted = usual ? std::string(spaces) : ascii(c, a[1]);
  c.heap.spend(std::uint64_t{a[0]->size} * (unwanted.size() / 64));
  if (left) text.remove_prefix(std::min(text.find_first_not_of(unwanted), text.size()));
  return c.heap.string(right ? text.substr(0, text.find_last_not_of(unwanted) + 1) : text);
}

Value split(Context& c, Arguments a) {
  const bool at_spaces = !a[1].given() || a[1].kind == Kind::none;
  std::string_view text = at_spaces ? spaced_in_ascii(c, a[0]) : text_for(c, a[0]);
  const std::string_view gap = at_spaces ? " " : text_for(c, a[1]);
  if (gap.empty()) fail("split cannot cut at an empty string. For the characters, use list().");
  c.heap.spend(std::uint64_t{a[0]->size} * (gap.size() / 64));
  Object* pieces = c.heap.make(Kind::list, 4);
  while (true) {
    const std::size_t end = at_spaces ? text.find_first_of(spaces) : text.find(gap);
    if (!at_spaces || (end != 0 && !text.empty())) c.heap.push(pieces, c.heap.string(text.substr(0, end)));
    if (end == npos) return value_of(pieces);
    text.remove_prefix(end + gap.size());
  }
}

Value join_pieces(Context& c, Value gap, std::span<const Value> pieces) {
  std::string text;
  for (const Value& piece : pieces) {
    if (&piece != pieces.data()) text += text_for(c, gap);
    text += text_for(c, piece);
    if (text.size() > most_live_bytes) Heap::out_of_memory();
  }
  c.heap.spend(pieces.size());
  return c.heap.string(text);
}

Value capitalize(Context& c, Arguments a) {
  std::string text = lower(ascii(c, a[0]));
  if (!text.empty() && is_letter(text[0])) text[0] = static_cast<char>(text[0] & ~32);
  return c.heap.string(text);
}

Value replace(Context& c, Arguments a) {
  if (text_for(c, a[1]).empty()) refuse("Monty cannot replace an empty string. Use join.");
  text_for(c, a[2]);
  return join_pieces(c, a[2], split(c, a)->all());
}

Value has_end(Context& c, Arguments a, bool start) {
  const Value wanted = a[1];
  return boolean(
      std::ranges::any_of(wanted.kind == Kind::tuple ? wanted->all() : std::span(&wanted, 1), [&](Value end) {
        return start ? a[0]->text().starts_with(text_for(c, end)) : a[0]->text().ends_with(text_for(c, end));
      }));
}

constexpr auto strings = owned_by(Kind::string);

constexpr Builtin of_strings[] = {
    {".upper", 1, 1, upper, "", strings},
    {".lower", 1, 1, [](Context& c, Arguments a) { return c.heap.string(lower(ascii(c, a[0]))); }, "", strings},
    {".capitalize", 1, 1, capitalize, "", strings},
    {".isdigit", 1, 1, [](Context& c, Arguments a) { return boolean(is_digits(ascii(c, a[0]))); }, "", strings},
    {".isalpha", 1, 1,
     [](Context& c, Arguments a) { return boolean(a[0]->size > 0 && std::ranges::all_of(ascii(c, a[0]), is_letter)); },
     "", strings},
    {".strip", 1, 2, [](Context& c, Arguments a) { return strip(c, a, true, true); }, "", strings},
    {".lstrip", 1, 2, [](Context& c, Arguments a) { return strip(c, a, true, false); }, "", strings},
    {".rstrip", 1, 2, [](Context& c, Arguments a) { return strip(c, a, false, true); }, "", strings},
    {".split", 1, 2, split, "- sep", strings},
    {".join", 2, 2, [](Context& c, Arguments a) { return join_pieces(c, a[0], items_of(c.heap, a[1])); }, "", strings},
    {".replace", 3, 3, replace, "", strings},
    {".startswith", 2, 2, [](Context& c, Arguments a) { return has_end(c, a, true); }, "", strings},
    {".endswith", 2, 2, [](Context& c, Arguments a) { return has_end(c, a, false); }, "", strings},
    {".format", 1, Builtin::any,
     [](Context& c, Arguments a) {
       return c.heap.string(brace_formatted(c.heap, text_for(c, a[0]), a.all.subspan(1)));
     },
     "", strings},
};

}  // namespace

std::span<const Builtin> string_methods() { return of_strings; }

}  // namespace monty::python
