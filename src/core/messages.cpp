#include "core/messages.h"

#include <fmt/format.h>

#include <optional>

#include "core/catalogue.h"
#include "core/text.h"

namespace monty {
namespace {

/// The text as fmt takes it, with each name replaced by its value's position.
std::string with_positions(std::string_view text, const ArgumentNames& names) {
  std::string result;
  for (auto at = text.find('{'); at != std::string_view::npos; at = text.find('{')) {
    const bool is_literal = text.substr(at + 1, 1) == "{";
    const std::string_view name = is_literal ? "{" : ArgumentNames::name_at(text, at);
    result.append(text.substr(0, at + 1)).append(is_literal ? "{" : std::to_string(names.position(name)));
    text.remove_prefix(at + 1 + name.size());
  }
  return result.append(text);
}

/// A translation with a mistake in its braces gives way to the English.
std::string filled(std::optional<std::string_view> translation, std::string_view english, const ArgumentNames& names,
                   fmt::format_args values) {
  try {
    return fmt::vformat(with_positions(translation.value_or(english), names), values);
  } catch (const fmt::format_error&) {
    return fmt::vformat(with_positions(english, names), values);
  }
}

}  // namespace

std::string format_message(std::string_view context, std::string_view english, fmt::format_args values) {
  return filled(find_translation(context, english), english, ArgumentNames().read(english), values);
}

std::string format_plural(Plural english, std::uint64_t count, fmt::format_args values) {
  const ArgumentNames names = ArgumentNames().read("{count}").read(english.many);
  const std::string number = with_separators(count);
  std::vector<fmt::format_args::format_arg> all{fmt::format_args(fmt::make_format_args(number)).get(0)};
  for (int place = 0; values.get(place); ++place) all.push_back(values.get(place));
  return filled(find_plural(english.one, count), count == 1 ? english.one : english.many, names,
                {all.data(), static_cast<int>(all.size())});
}

std::string translated(std::string_view english) {
  return std::string(find_translation({}, english).value_or(english));
}

std::string and_list(const std::vector<std::string>& items) {
  if (items.size() < 2) return join(items, "");
  return tr("{others} and {last}", join({items.begin(), items.end() - 1}, ", "), items.back());
}

std::string or_list(const std::vector<std::string>& items) {
  if (items.size() < 2) return join(items, "");
  return tr("{others} or {last}", join({items.begin(), items.end() - 1}, ", "), items.back());
}

std::string sentences(const std::vector<std::string>& each) {
  std::vector<std::string> said = each;
  std::erase(said, "");
  return join(said, " ");
}

}  // namespace monty
