// What all of Monty's own JSON files share: a format number, and one way to refuse them. Only for src/formats.
#pragma once

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/settings.h"
#include "core/text.h"

namespace monty {

using Json = nlohmann::json;

/// The format of preferences and the class's table, where recipes have their own. docs/formats.md lists them.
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

/// Calls `read` on the parsed text. `what` names it in messages: "its recipe".
template <typename Read>
auto read_versioned(std::string_view text, std::string_view what, Read read, std::uint64_t newest = current_format) {
  const auto damaged = [what] { return InputError(fmt::format("{} is damaged", what)); };
  try {
    const Json json = Json::parse(text);
    const std::uint64_t format = read_count(json.at("format"));
    if (format > newest) {
      throw InputError(fmt::format("{} is in format {}, from a newer Monty; update Monty to open it", what, format));
    }
    if (format == 0) throw Damage{};
    return read(json);
  } catch (const Json::exception&) {
    throw damaged();
  } catch (const Damage&) {
    throw damaged();
  }
}

}  // namespace monty
