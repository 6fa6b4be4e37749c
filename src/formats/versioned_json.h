// What all of Monty's own JSON files share: a format number, and one way to refuse them. Only for src/formats.
#pragma once

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/messages.h"
#include "core/settings.h"
#include "core/text.h"

namespace monty {

using Json = nlohmann::json;

/// The format of a file that has never changed. Recipes and the class's table have their own. docs/formats.md lists
/// them.
inline constexpr std::uint64_t current_format = 1;

/// What a reader throws at contents that are valid JSON but make no sense.
struct Damage : std::exception {};

inline std::uint64_t read_count(const Json& json) {
  if (!json.is_number_unsigned()) throw Damage{};
  return json.get<std::uint64_t>();
}

inline const Json::array_t& read_list(const Json& json) { return json.get_ref<const Json::array_t&>(); }

inline Settings read_settings(const Json& json) {
  Settings settings;
  for (const auto& [name, value] : json.get_ref<const Json::object_t&>()) settings.set(name, value.get<std::string>());
  return settings;
}

inline std::string versioned_text(Json json, int indent, bool ascii_only, std::uint64_t format = current_format) {
  json["format"] = format;
  return json.dump(indent, ' ', ascii_only, Json::error_handler_t::replace);
}

/// How one kind of file is refused. Both are `translatable`, and `newer` names the file's `{format}`.
struct FileRefusals {
  std::string_view damaged;
  std::string_view newer;
};

/// Calls `read` on the parsed text.
template <typename Read>
auto read_versioned(std::string_view text, FileRefusals refusals, Read read, std::uint64_t newest = current_format) {
  const auto damaged = [&] { return InputError(translated(refusals.damaged)); };
  try {
    const Json json = Json::parse(text);
    const std::uint64_t format = read_count(json.at("format"));
    if (format > newest) throw InputError(translated(refusals.newer, format));
    if (format == 0) throw Damage{};
    return read(json);
  } catch (const Json::exception&) {
    throw damaged();
  } catch (const Damage&) {
    throw damaged();
  }
}

}  // namespace monty
