// Reads a formula: first into symbols, with every spelling of each made alike, and then by recursive descent.
#include <algorithm>
#include <numbers>
#include <utility>

#include "core/error.h"
#include "core/fraction.h"
#include "core/messages.h"
#include "core/text.h"
#include "topics/area/model/formula.h"

namespace monty::area {
namespace {

struct Symbol {
  /// The other kinds are the characters x + - * / ^ ( ) and |.
  static constexpr char digits = '0', constant = 'c', name = 'f', end = '$';

  char kind = end;
  std::size_t place = 0;  ///< In characters, from 0
  double number = 0;
  const Function* function = nullptr;
};

/// `what` is translatable. It names the `{place}`, and then any `text`.
[[noreturn]] void mistake(std::size_t place, std::string_view what, std::string_view text = {}) {
  throw InputError(translated(what, place + 1, text));
}

const Function* function_named(std::string_view name) {
  const auto found = std::ranges::find(functions(), name, &Function::name);
  return found == functions().end() ? nullptr : &*found;
}

bool is_letter(char letter) { return letter >= 'a' && letter <= 'z'; }

class Scanner {
 public:
  explicit Scanner(std::string_view text) {
    constexpr std::u32string_view typed = U"−–—×·⋅∙÷⁄[]{}\t\u00a0\u202f𝑥⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ˣ";
    constexpr std::string_view meant = "---****//()()   x0123456789-+x";
    static_assert(typed.size() == meant.size());
    while (!text.empty()) {
      if (plain_.size() == Formula::most_characters)
        throw InputError(trn("too long; use at most {count} character", "too long; use at most {count} characters",
                             Formula::most_characters));
      const char32_t character = characters_.emplace_back(take_character(text));
      const std::size_t known = typed.find(character);
      const bool is_known = known != std::u32string_view::npos;
      plain_ += is_known ? meant[known] : character < 128 ? static_cast<char>(character) : '?';
      is_raised_.push_back(is_known && known >= typed.find(U'⁰'));
    }
    plain_ = lower(plain_);
    is_raised_.push_back(false);
    skip_name_of_curve();
  }

  /// What is left to scan, as it was typed.
  std::string rest() const { return std::string(trim(typed(at_, plain_.size()))); }

  std::vector<Symbol> symbols() {
    while (at_ < plain_.size()) {
      const bool is_raised = is_raised_[at_];
      if (is_raised && (at_ == 0 || !is_raised_[at_ - 1])) found_.insert(found_.end(), {{'^', at_}, {'(', at_}});
      scan_one();
      if (is_raised && !is_raised_[at_]) found_.push_back({')', at_ - 1});
    }
    found_.push_back({Symbol::end, at_});
    return found_;
  }

 private:
  std::string typed(std::size_t from, std::size_t to) const {
    std::string text;
    for (; from < to; ++from) append_character(text, characters_[from]);
    return text;
  }

  /// "y =" or "f(x) =".
  void skip_name_of_curve() {
    const std::size_t equals = plain_.find('=');
    if (equals == std::string::npos) return;
    std::string name = plain_.substr(0, equals);
    std::erase(name, ' ');
    if (name == "y" || (name.size() == 4 && is_letter(name[0]) && name.ends_with("(x)"))) at_ = equals + 1;
  }

  void take(Symbol symbol, std::size_t length = 1) {
    symbol.place = std::exchange(at_, at_ + length);
    found_.push_back(symbol);
  }

  void scan_one() {
    const char letter = plain_[at_];
    if (letter == ' ') {
      ++at_;
    } else if (is_digit(letter) || letter == '.') {
      scan_number();
    } else if (is_letter(letter)) {
      scan_name();
    } else if (characters_[at_] == U'π') {
      take({.kind = Symbol::constant, .number = std::numbers::pi});
    } else if (characters_[at_] == U'√') {
      take({.kind = Symbol::name, .function = function_named("sqrt")});
    } else if (plain_.compare(at_, 2, "**") == 0) {
      take({'^'}, 2);
    } else if (std::string_view("+-*/^()|").find(letter) != std::string_view::npos) {
      take({letter});
    } else if (letter == ',') {
      mistake(at_, translatable("at character {place}, there is a comma; write decimals with a point, as in 0.5"));
    } else if (letter == '=') {
      mistake(at_,
              translatable("at character {place}, there is an equals sign; write only what y equals, such as x^2"));
    } else {
      mistake(at_, translatable("at character {place}, {text} means nothing here; leave it out"),
              quote(typed(at_, at_ + 1)));
    }
  }

  void scan_number() {
    const auto in_line = [&](std::size_t place) {
      return place < plain_.size() && is_raised_[place] == is_raised_[at_] ? plain_[place] : ' ';
    };
    std::size_t end = at_;
    while (is_digit(in_line(end)) || in_line(end) == '.') ++end;
    // 2e-3 is a number, where 2e-x is a difference.
    const std::size_t exponent = end + (in_line(end + 1) == '-' || in_line(end + 1) == '+' ? 2 : 1);
    if (in_line(end) == 'e' && is_digit(in_line(exponent))) {
      for (end = exponent; is_digit(in_line(end));) ++end;
    }
    const auto number = Fraction::parse(plain_.substr(at_, end - at_));
    if (!number || !(number->value() < endless))
      mistake(at_, translatable("at character {place}, {text} is not a number that can be used; write one such as 0.5"),
              quote(typed(at_, end)));
    take({.kind = Symbol::digits, .number = number->value()}, end - at_);
  }

  /// Names may be run together, as in 2xsinx, so the longest that fits is taken.
  void scan_name() {
    const std::string_view ahead = std::string_view(plain_).substr(at_);
    for (std::size_t length = std::min<std::size_t>(ahead.size(), 6); length > 1; --length) {
      const Function* function = function_named(ahead.substr(0, length));
      // log2x is the log of 2x, and log²(x) is a square.
      const bool has_base = is_digit(ahead[length - 1]);
      if (function != nullptr && (!has_base || (ahead.substr(length).starts_with('(') && !is_raised_[at_ + 3])))
        return take({.kind = Symbol::name, .function = function}, length);
    }
    if (ahead.starts_with("pi")) return take({.kind = Symbol::constant, .number = std::numbers::pi}, 2);
    if (ahead.starts_with('e')) return take({.kind = Symbol::constant, .number = std::numbers::e});
    if (ahead.starts_with('x')) return take({'x'});
    std::size_t start = at_;
    while (start > 0 && is_letter(plain_[start - 1])) --start;
    while (at_ < plain_.size() && is_letter(plain_[at_])) ++at_;
    mistake(start,
            translatable(
                "at character {place}, {text} is not known; use x, pi, e, or a function such as sin, exp, ln or sqrt"),
            quote(typed(start, at_)));
  }

  std::vector<char32_t> characters_;
  std::string plain_;  ///< An ASCII letter for each of those
  std::vector<bool> is_raised_;
  std::size_t at_ = 0;
  std::vector<Symbol> found_;
};

/// Each step returns the place of the term that it has added.
class Reader {
 public:
  explicit Reader(Scanner scanner) : formula_{.text = scanner.rest()}, symbols_(scanner.symbols()) {}

  Formula read() {
    sum();
    if (next().kind != Symbol::end)
      mistake(next().place, translatable("at character {place}, this closes nothing; take it out, or open it earlier"));
    return formula_;
  }

 private:
  using Kind = Formula::Term::Kind;

  const Symbol& next() const { return symbols_[at_]; }
  bool accept(char kind) {
    if (next().kind != kind) return false;
    ++at_;
    return true;
  }

  std::size_t add(Formula::Term term) {
    formula_.terms.push_back(term);
    return formula_.terms.size() - 1;
  }

  void doubt(std::string_view reading) {
    if (std::ranges::count(formula_.doubts, reading) == 0) formula_.doubts.emplace_back(reading);
  }

  bool starts_plain_factor() const { return next().kind == 'x' || next().kind == Symbol::constant; }

  std::size_t sum() {
    std::size_t whole = product();
    while (next().kind == '+' || next().kind == '-') {
      const Kind kind = symbols_[at_++].kind == '+' ? Kind::add : Kind::subtract;
      whole = add({kind, whole, product()});
    }
    return whole;
  }

  std::size_t product() {
    std::size_t whole = signed_power();
    for (bool has_divided = false;;) {
      const char kind = next().kind;
      if (kind == Symbol::digits)
        mistake(next().place,
                translatable("at character {place}, a number follows with no sign; put *, ^ or + before it"));
      if (!accept('*') && !accept('/')) {
        if (!starts_plain_factor() && kind != Symbol::name && kind != '(' && (kind != '|' || is_in_bars_)) return whole;
        if (has_divided) doubt(tr("a/bc is read as (a/b)c; write a/(bc) to divide by both"));
      }
      has_divided = kind == '/';
      whole = add({has_divided ? Kind::divide : Kind::multiply, whole, signed_power()});
    }
  }

  /// So −x^2 is −(x^2), and e^-x^2 is e^(−(x^2)).
  std::size_t signed_power() {
    if (accept('+')) return signed_power();
    if (accept('-')) return add({Kind::subtract, add({}), signed_power()});
    const std::size_t base = operand();
    if (!accept('^')) return base;
    const std::size_t whole = add({Kind::raise, base, signed_power()});
    if (symbols_[at_ - 1].kind == Symbol::digits && next().kind == 'x')
      doubt(tr("a^2x is read as (a^2)x; write a^(2x) to raise to both"));
    return whole;
  }

  std::size_t operand() {
    const Symbol symbol = next();
    if (accept('x')) return add({Kind::x});
    if (accept(Symbol::digits) || accept(Symbol::constant)) return add({.number = symbol.number});
    if (accept(Symbol::name)) return call(*symbol.function);
    if (accept('(')) return enclosed(symbol, ')');
    if (accept('|'))
      return add({.kind = Kind::call, .first = enclosed(symbol, '|'), .function = function_named("abs")});
    if (symbol.kind == Symbol::end) throw InputError(tr("at the end, something is missing; add a number or x"));
    mistake(symbol.place, translatable("at character {place}, something is missing; put a number or x before this"));
  }

  std::size_t enclosed(const Symbol& opening, char closing) {
    const bool was_in_bars = std::exchange(is_in_bars_, closing == '|');
    const std::size_t inside = sum();
    if (!accept(closing))
      mistake(opening.place, translatable("at character {place}, this is never closed; add a {text} after it"),
              {&closing, 1});
    is_in_bars_ = was_in_bars;
    return inside;
  }

  /// sin(x), sin 2x or sin^2 x. Without brackets the argument ends at the next function, as in sin x cos x.
  std::size_t call(const Function& function) {
    if (function.name == "log") doubt(tr("log is read as base 10; write ln for the natural logarithm"));
    std::optional<std::size_t> exponent;
    if (accept('^')) {
      if (next().kind == '-' || (next().kind == '(' && symbols_[at_ + 1].kind == '-'))
        mistake(next().place, translatable("at character {place}, a negative power of a function has two meanings; "
                                           "write asin(x) or 1/sin(x), say"));
      exponent = operand();
    }
    const bool is_bracketed = next().kind == '(';
    std::size_t argument = is_bracketed ? operand() : signed_power();
    while (!is_bracketed && starts_plain_factor()) argument = add({Kind::multiply, argument, signed_power()});
    const std::size_t value = add({.kind = Kind::call, .first = argument, .function = &function});
    return exponent ? add({Kind::raise, value, *exponent}) : value;
  }

  Formula formula_;
  std::vector<Symbol> symbols_;
  std::size_t at_ = 0;
  bool is_in_bars_ = false;
};

}  // namespace

Formula parse_formula(std::string_view text) { return Reader(Scanner(text)).read(); }

}  // namespace monty::area
