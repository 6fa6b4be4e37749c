#include "formats/lessons/typed_toml.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/messages.h"
#include "core/text.h"
#include "formats/lessons/lesson_file.h"

namespace monty {
namespace {

constexpr int most_key_parts = 8;

bool is_double_quote(char32_t letter) { return letter == '"' || letter == U'“' || letter == U'”' || letter == U'„'; }

class Straightener {
 public:
  explicit Straightener(std::string_view text) : rest_(text) {}

  std::string run() && {
    for (int dots = 0; !rest_.empty();) {
      const char32_t letter = take_character(rest_);
      dots = letter == '.' ? dots + 1 : letter == '\n' || letter == ',' || letter == '=' ? 0 : dots;
      if (dots == most_key_parts) refuse(tr("a text must be in straight quotes, as in note = \"Ask why\""));
      if (letter == '#') {
        rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
      } else if (letter == '\'') {
        copy_literal();
      } else if (is_double_quote(letter)) {
        copy_text(letter);
      } else if (letter == U'\u00a0') {
        out_ += ' ';
      } else if (letter < 0x80) {
        out_ += static_cast<char>(letter);
      } else {
        refuse(
            tr("{letter} can stand only in a text between straight quotes, as in note = \"Ask why\"", quoted(letter)));
      }
    }
    return std::move(out_);
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw LessonError(1 + static_cast<int>(std::ranges::count(out_, '\n')), cause);
  }

  static std::string quoted(char32_t letter) {
    std::string shown;
    append_character(shown, letter);
    return quote(shown);
  }

  /// Takes the other two quotes of three, if they follow.
  bool take_two_quotes(bool may_be_curly) {
    std::string_view ahead = rest_;
    for (int taken = 0; taken < 2; ++taken) {
      const char32_t letter = ahead.empty() ? U'\0' : take_character(ahead);
      if (may_be_curly ? !is_double_quote(letter) : letter != '"') return false;
    }
    rest_ = ahead;
    return true;
  }

  void copy_letter(char32_t letter) {
    if (letter >= 0x80 || letter == '"' || letter == '\\') {
      out_ += fmt::format("\\U{:08X}", static_cast<unsigned>(letter));
    } else {
      out_ += static_cast<char>(letter);
    }
  }

  /// It gets double quotes, within which letters can be escaped. If it is never closed, toml++ says what is wrong.
  void copy_literal() {
    const bool is_long = rest_.starts_with("''");
    const std::string_view end = is_long ? "'''" : "'";
    rest_.remove_prefix(end.size() - 1);
    out_.append(end.size(), '"');
    while (!rest_.empty() && (is_long || rest_.front() != '\n')) {
      // A long text may end in apostrophes of its own.
      if (rest_.starts_with(end) && !(is_long && rest_.starts_with("''''"))) {
        rest_.remove_prefix(end.size());
        out_.append(end.size(), '"');
        return;
      }
      copy_letter(take_character(rest_));
    }
  }

  /// One that a curly quote opens may hold a pair of them.
  void copy_text(char32_t opener) {
    const bool is_curly = opener != '"';
    const bool is_long = take_two_quotes(is_curly);
    const std::string_view quotes = is_long ? R"(""")" : R"(")";
    out_ += quotes;
    for (int open = 1; !rest_.empty();) {
      const char32_t letter = take_character(rest_);
      if (is_curly ? is_double_quote(letter) : letter == '"') {
        open += letter == U'“' && opener != U'„' ? 1 : -1;
        if (is_long ? take_two_quotes(is_curly) : open == 0) return close(quotes);
      }
      if (letter == '\\' && !rest_.empty()) {
        const char32_t escaped = take_character(rest_);
        if (escaped >= 0x80) refuse(tr("a backslash cannot stand before {letter}; type two for one", quoted(escaped)));
        out_ += {'\\', static_cast<char>(escaped)};
      } else if (letter == '\n' && !is_long) {
        refuse(tr("a text has no closing quote; one of several lines needs \"\"\" round it"));
      } else {
        copy_letter(letter);
      }
    }
  }

  /// A long text may end in quotes of its own.
  void close(std::string_view quotes) {
    for (int own = 0; quotes.size() > 1 && own < 2 && rest_.starts_with('"'); ++own) {
      out_ += "\\\"";
      rest_.remove_prefix(1);
    }
    out_ += quotes;
  }

  std::string_view rest_;
  std::string out_;
};

}  // namespace

std::string plain_toml(std::string_view text) { return Straightener(text).run(); }

}  // namespace monty
