// The three ways to put values into text: f-strings, `format` and `%`. All come down to one kind of format.
#include <algorithm>
#include <cmath>

#include "core/text.h"
#include "python/runtime/collections.h"

namespace monty::python {
namespace {

/// [[fill]align][sign][0][width][,][.precision][type]
struct Format {
  std::string_view fill = " ";
  char align = 0, sign = 0, group = 0, type = 0;
  int width = 0, precision = -1;
};

char take_one_of(std::string_view& text, std::string_view choices) {
  if (text.empty() || choices.find(text[0]) == std::string_view::npos) return 0;
  const char taken = text[0];
  text.remove_prefix(1);
  return taken;
}

int take_count(std::string_view& text) {
  int count = 0;
  while (const char digit = take_one_of(text, "0123456789")) {
    count = count * 10 + (digit - '0');
    if (count > 500) refuse("This format asks for more than 500 places. Ask for fewer.");
  }
  return count;
}

double number_to_format(Value value) {
  return real_or_fail(value, translatable("This format needs a number, not {type}."));
}

[[noreturn]] void unknown_format(std::string_view text) {
  refuse("Monty does not know the format {format} for this value. Try one such as .2f, .1%, d or >5.", quote(text));
}

std::string digits_of(Value number, const Format& format) {
  if (number.is_integer() && (format.type == 0 || format.type == 'd' || format.type == 'b')) {
    const auto bits = static_cast<std::uint64_t>(number.bits);
    return fmt::format(fmt::runtime(format.type == 'b' ? "{:b}" : "{}"), number.bits < 0 ? 0 - bits : bits);
  }
  const double size = std::abs(number_to_format(number));
  const int precision = format.precision < 0 ? 6 : format.precision;
  switch (format.type) {
    case 'f': return fmt::format("{:.{}f}", size, precision);
    case '%': return fmt::format("{:.{}f}%", size * 100, precision);
    case 'e': return fmt::format("{:.{}e}", size, precision);
    case 'g': return fmt::format("{:.{}g}", size, std::max(precision, 1));
    default: return Datum::of_real(size).repr();
  }
}

std::string padded(std::string_view sign, std::string body, const Format& format, char usual_align) {
  const auto characters = std::ranges::count_if(body, [](char byte) { return (byte & 0xc0) != 0x80; });
  const auto room = std::max<std::ptrdiff_t>(format.width - characters - std::ssize(sign), 0);
  const char align = format.align != 0 ? format.align : usual_align;
  const std::ptrdiff_t before = align == '<' ? 0 : align == '^' ? room / 2 : room;
  std::string text(align == '=' ? sign : "");
  for (std::ptrdiff_t place = 0; place <= room; ++place) {
    if (place == before) text.append(align == '=' ? "" : sign).append(body);
    if (place < room) text += format.fill;
  }
  return text;
}

std::string in_format(Heap& heap, Value value, const Format& format, std::string_view written) {
  heap.spend(40 + static_cast<std::uint64_t>(format.width + std::max(format.precision, 0)));
  if (value.kind == Kind::string) {
    if ((format.type != 0 && format.type != 's') || format.sign != 0 || format.group != 0 || format.align == '=') {
      unknown_format(written);
    }
    if (format.precision >= 0) value = slice_of(heap, value, none(), whole(format.precision), none());
    return padded("", std::string(value->text()), format, '<');
  }
  const bool negative = std::signbit(number_to_format(value)) && !std::isnan(number_to_format(value));
  const bool whole_type = format.type == 'd' || format.type == 'b';
  if (format.type == 's' || (whole_type && !value.is_integer()) ||
      ((whole_type || format.type == 0) && format.precision >= 0) ||
      (format.group != 0 && (format.fill == "0" || format.type == 'b'))) {
    unknown_format(written);
  }
  std::string digits = digits_of(value, format);
  for (std::size_t at = std::min(digits.find_first_not_of("0123456789"), digits.size()); format.group != 0 && at > 3;) {
    digits.insert(at -= 3, 1, format.group);
  }
  return padded(negative ? "-" : format.sign == '+' ? "+" : format.sign == ' ' ? " " : "", digits, format, '>');
}

void add_text(std::string& text, const std::string& more) {
  if (text.size() + more.size() > most_live_bytes) Heap::out_of_memory();
  text += more;
}

}  // namespace

std::string formatted(Heap& heap, Value value, std::string_view format) {
  if (format.empty()) return text_of(heap, value);
  Format read;
  std::string_view rest = format;
  take_character(rest);
  const std::string_view first = format.substr(0, format.size() - rest.size());
  read.align = take_one_of(rest, "<>^=");
  const bool filled = read.align != 0;
  if (filled) {
    read.fill = first;
  } else {
    rest = format;
    read.align = take_one_of(rest, "<>^=");
  }
  read.sign = take_one_of(rest, "+- ");
  if (!filled && take_one_of(rest, "0") != 0) {
    read.fill = "0";
    if (read.align == 0 && value.is_number()) read.align = '=';
  }
  read.width = take_count(rest);
  read.group = take_one_of(rest, ",_");
  if (take_one_of(rest, ".") != 0) {
    if (!is_digits(rest.substr(0, 1))) unknown_format(format);
    read.precision = take_count(rest);
  }
  read.type = take_one_of(rest, "bdefgs%");
  if (!rest.empty()) unknown_format(format);
  return in_format(heap, value, read, format);
}

std::string percent_formatted(Heap& heap, std::string_view pattern, Value values) {
  std::span<const Value> left = values.kind == Kind::tuple ? values->all() : std::span<const Value>(&values, 1);
  std::string text;
  for (std::size_t at = 0; (at = pattern.find('%')) != std::string_view::npos;) {
    text += pattern.substr(0, at);
    const std::string_view written = pattern.substr(at, 6);
    pattern.remove_prefix(at + 1);
    if (take_one_of(pattern, "%") != 0) {
      text += '%';
      continue;
    }
    Format read{" ", '>'};
    const char flag = take_one_of(pattern, "-+0");
    read.width = take_count(pattern);
    if (take_one_of(pattern, ".") != 0) read.precision = take_count(pattern);
    read.type = take_one_of(pattern, "diefgsr");
    if (read.type == 0 || (flag == '+' && written.substr(2).starts_with('0'))) unknown_format(written);
    if (left.empty()) fail("This string has more places for values than it is given.");
    Value value = left[0];
    left = left.subspan(1);
    if (flag == '-') read.align = '<';
    if (read.type == 's' || read.type == 'r') {
      value = heap.string(text_of(heap, value, read.type == 'r'));
      read.type = 's';
    } else {
      if (flag == '+') read.sign = '+';
      if (flag == '0') read = {"0", '=', 0, 0, read.type, read.width, read.precision};
      if (read.type == 'i') read.type = 'd';
      if (read.type == 'd' && value.kind == Kind::real) value = whole_from(std::trunc(value.real()));
    }
    add_text(text, in_format(heap, value, read, written));
  }
  if (!left.empty()) fail("This string has fewer places for values than it is given.");
  return text.append(pattern);
}

std::string brace_formatted(Heap& heap, std::string_view pattern, std::span<const Value> values) {
  std::string text;
  std::size_t next = 0;
  bool numbered = false;
  for (std::size_t at = 0; (at = pattern.find_first_of("{}")) != std::string_view::npos;) {
    const std::string_view brace = pattern.substr(at, 1);
    text += pattern.substr(0, at);
    pattern.remove_prefix(at + 1);
    if (take_one_of(pattern, brace) != 0) {
      text += brace;
      continue;
    }
    const std::size_t close = pattern.find_first_of("{}");
    std::string_view field = pattern.substr(0, close);
    const bool has_number = is_digits(field.substr(0, 1));
    numbered = numbered || has_number;
    const std::size_t index = has_number ? static_cast<std::size_t>(take_count(field)) : next++;
    if (brace == "}" || close == std::string_view::npos || pattern[close] == '{' || (numbered && next > 0) ||
        (!field.empty() && take_one_of(field, ":") == 0)) {
      refuse("Monty's format knows only {{}}, {{0}} and {{:.2f}}. Write an f-string.");
    }
    if (index >= values.size()) fail("This string has more places for values than it is given.");
    add_text(text, formatted(heap, values[index], field));
    pattern.remove_prefix(close + 1);
  }
  return text.append(pattern);
}

}  // namespace monty::python
