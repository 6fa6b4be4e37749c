// A link is a recipe: `#scene=doors-simulate&host=ignorant&seed=7`, by the command line's names. It is a stored format.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/settings.h"

namespace monty {

struct Link {
  std::string scene;
  Settings settings;
  bool shows_answers = false;
  /// In place of all that, a lesson to step through at home: a built-in one by its name, or else the text of a file.
  std::string lesson_name;
  std::string lesson_text;

  bool has_lesson() const { return !lesson_name.empty() || !lesson_text.empty(); }
  bool operator==(const Link&) const = default;
};

/// Far more than any chat or browser passes on, and quickly refused.
inline constexpr std::size_t most_link_bytes = 4'000'000;

/// What follows the `#`.
std::string link_text(const Link& link);

/// Takes a whole address, or what follows its `#`. Throws `InputError`, naming the setting that cannot be decoded.
/// Whether the scene exists and takes these settings is for the scene to say.
Link parse_link(std::string_view text);

/// The address of the page as links start with it. Throws `InputError` for text that is no web address.
std::string site_address(std::string_view typed);

/// Whether the address means "this machine", and so is of no use to anyone else.
bool is_loopback(std::string_view address);

/// Whether the text is one address that names a scene or a lesson.
bool is_link(std::string_view text);
/// The same for a lesson alone.
bool is_lesson_link(std::string_view text);

}  // namespace monty
