// Every sentence that the window, the page and paper show is a whole message, which gettext's tools extract and a
// catalogue translates. docs/messages.md says how to write one.
//
// A message names its arguments: `tr("Door {door} hides {prize}", 2, "a goat")`. The values are given in the order in
// which the English first names them, and a translation may put the names in any order.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace monty {

/// The names of a message's arguments, in the order in which they first appear.
class ArgumentNames {
 public:
  constexpr ArgumentNames& read(std::string_view text) {
    for (auto at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
      if (text.substr(at + 1, 1) == "{") {
        ++at;
      } else if (const std::string_view name = name_at(text, at); position(name) == size_) {
        names_.at(size_++) = name;
      }
    }
    return *this;
  }

  /// The name that follows the brace at this place.
  static constexpr std::string_view name_at(std::string_view text, std::size_t brace) {
    return text.substr(brace + 1, text.find_first_of(":}", brace) - brace - 1);
  }

  constexpr std::size_t size() const { return size_; }
  /// `size()` for a name that is not among them.
  constexpr std::size_t position(std::string_view name) const {
    return static_cast<std::size_t>(std::find(names_.begin(), names_.begin() + size_, name) - names_.begin());
  }

 private:
  std::array<std::string_view, 12> names_{};
  std::size_t size_ = 0;
};

/// Is never defined, so that a message which reaches it does not compile.
void name_each_argument_of_the_message();

/// A message as it is written in the source. It compiles only if it names this many arguments, `{count}` included.
template <std::size_t arguments, bool is_plural = false>
struct English {
  consteval English(const char* literal) : text(literal) {
    const ArgumentNames names = ArgumentNames().read(is_plural ? "{count}" : "").read(text);
    if (names.size() != arguments || names.position("") != names.size()) name_each_argument_of_the_message();
  }

  const char* text;
};

/// A message that depends on a number, which it calls `{count}`.
struct Plural {
  std::string_view one;
  std::string_view many;
};

/// What one of something is called, such as a topic's trial.
struct Noun {
  Plural counted;         ///< "{count} ball", "{count} balls"
  std::string_view many;  ///< "balls", for a label that stands alone
};

/// What the functions below come to. An empty context is none.
std::string format_message(std::string_view context, std::string_view english, fmt::format_args values);
std::string format_plural(Plural english, std::uint64_t count, fmt::format_args values);

/// The message in the user's language.
template <typename... Values>
std::string tr(English<sizeof...(Values)> message, const Values&... values) {
  return format_message({}, message.text, fmt::make_format_args(values...));
}

/// The same for English that has two meanings, which the context tells apart: `trc("verb", "Draw")`.
template <typename... Values>
std::string trc(const char* context, English<sizeof...(Values)> message, const Values&... values) {
  return format_message(context, message.text, fmt::make_format_args(values...));
}

/// The form that goes with `count`, which is written with separators. The other values follow the order of `many`.
template <typename... Values>
std::string trn(const char* one, English<sizeof...(Values) + 1, true> many, std::integral auto count,
                const Values&... values) {
  return format_plural({one, many.text}, static_cast<std::uint64_t>(count), fmt::make_format_args(values...));
}

/// Marks a message in a table of constants. It stays English there, and goes through `translated` to be shown.
constexpr std::string_view translatable(std::string_view english) { return english; }
constexpr Plural translatable_plural(std::string_view one, std::string_view many) { return {one, many}; }

/// Text that no catalogue has, such as the user's own, comes back as it is, braces and all.
std::string translated(std::string_view english);

template <typename... Values>
std::string translated(std::string_view english, const Values&... values) {
  return format_message({}, english, fmt::make_format_args(values...));
}

template <typename... Values>
std::string translated(Plural english, std::integral auto count, const Values&... values) {
  return format_plural(english, static_cast<std::uint64_t>(count), fmt::make_format_args(values...));
}

/// "1 ball", "2,000 balls".
inline std::string counted(std::uint64_t count, const Noun& noun) { return translated(noun.counted, count); }

/// "a", "a and b", "a, b and c".
std::string and_list(const std::vector<std::string>& items);
/// "a", "a or b", "a, b or c".
std::string or_list(const std::vector<std::string>& items);
/// Whole sentences, one after another. Empty ones are left out.
std::string sentences(const std::vector<std::string>& each);

}  // namespace monty
