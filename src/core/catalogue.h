// The translations of messages, which Boost.Locale reads from gettext's compiled format.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace monty {

/// Messages come from this catalogue, the bytes of a .mo file in UTF-8, until the next call. Throws `InputError`,
/// changing nothing, for bytes that are no such file. No run may be going on.
void use_catalogue(std::string_view language_code, std::string_view compiled);
void use_english();
/// The code of the language that messages are in: "en", "es".
std::string_view language();

/// While one lives, this thread's messages are English, as they must be in a program, a transcript or a stored key.
class InEnglish {
 public:
  InEnglish();
  ~InEnglish();
  InEnglish(const InEnglish&) = delete;
  InEnglish& operator=(const InEnglish&) = delete;
};

/// An empty context is none.
std::optional<std::string_view> find_translation(std::string_view context, std::string_view english);
/// The plural form that the language has for this count.
std::optional<std::string_view> find_plural(std::string_view singular, std::uint64_t count);

}  // namespace monty
