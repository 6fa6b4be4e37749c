#include "formats/link.h"

#include <fmt/core.h>

#include <charconv>
#include <set>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "experiment/experiment.h"
#include "formats/lessons/lesson_link.h"

namespace monty {
namespace {

/// A link that does not say its format is of the first.
constexpr std::uint64_t link_format = 1;

std::string escaped(std::string_view text) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./,";
  std::string result;
  for (const char& byte : text) {
    // Chat programs take a mark at the end of a link for the end of the sentence.
    const bool is_plain =
        plain.find(byte) != std::string_view::npos && (&byte != &text.back() || (byte != '.' && byte != ','));
    result += is_plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  }
  return result;
}

std::optional<std::string> unescaped(std::string_view text) {
  std::string result;
  for (; !text.empty(); text.remove_prefix(1)) {
    if (text.front() != '%') {
      result += text.front() == '+' ? ' ' : text.front();
      continue;
    }
    unsigned char byte = 0;
    if (text.size() < 3 || std::from_chars(&text[1], &text[2] + 1, byte, 16).ptr != &text[2] + 1) return {};
    result += static_cast<char>(byte);
    text.remove_prefix(2);
  }
  return is_utf8(result) ? std::optional(result) : std::nullopt;
}

std::string_view fragment_of(std::string_view text) {
  const auto mark = text.find('#');
  return trim(mark == std::string_view::npos ? text : text.substr(mark + 1));
}

void check_format(const std::string& value) {
  const auto format = is_digits(value) ? parse_count(value) : std::nullopt;
  if (!format || format == 0U) throw InputError(tr("format {text} is not the number of a format", quote(value)));
  if (*format > link_format) throw InputError(tr("it is in format {format}, from a newer Monty", *format));
}

}  // namespace

std::string link_text(const Link& link) {
  if (!link.lesson_name.empty()) return "lesson=" + escaped(link.lesson_name);
  if (!link.lesson_text.empty()) return "lesson-text=" + packed_lesson(link.lesson_text);
  std::string text = "scene=" + escaped(link.scene);
  for (const auto& [name, value] : link.settings.values()) {
    text += '&' + escaped(name) + (value.empty() ? "" : '=' + escaped(value));
  }
  return link.shows_answers ? text + "&show-answers" : text;
}

Link parse_link(std::string_view text) {
  if (text.size() > most_link_bytes) throw InputError(tr("it is longer than 4 MB"));
  Link link{.scene = "doors-play"};
  std::set<std::string> seen;
  for (const std::string& pair : split(fragment_of(text), '&')) {
    if (pair.empty() || pair == "=") continue;
    const auto equals = std::min(pair.find('='), pair.size());
    const auto name = unescaped(pair.substr(0, equals));
    const auto value = unescaped(pair.substr(std::min(equals + 1, pair.size())));
    if (!name || !value) throw InputError(tr("{text} is cut short or garbled", quote(pair)));
    if (!seen.insert(*name).second) throw InputError(tr("{name} is given twice", quote(*name)));
    if (*name == "scene") {
      link.scene = *value;
    } else if (*name == "format") {
      check_format(*value);
    } else if (*name == "lesson" && !value->empty()) {
      link.lesson_name = *value;
    } else if (*name == "lesson-text") {
      link.lesson_text = unpacked_lesson(*value);
    } else if (*name == "show-answers") {
      link.shows_answers = true;
    } else {
      link.settings.set(*name, *value);
    }
  }
  migrate_stored_settings(link.settings);
  if (!link.lesson_name.empty()) return {.lesson_name = link.lesson_name};
  return link.lesson_text.empty() ? link : Link{.lesson_text = link.lesson_text};
}

std::string site_address(std::string_view typed) {
  const std::string address(trim(typed.substr(0, typed.find('#'))));
  const bool has_scheme = lower(address).starts_with("http://") || lower(address).starts_with("https://");
  const bool has_other_scheme = !has_scheme && address.find("://") != std::string::npos;
  if (has_other_scheme || address.find_first_of(" \t\n") != std::string::npos ||
      (!has_scheme && address.find('.') == std::string::npos)) {
    throw InputError(tr("{text} is not a web address; copy it from the browser's address bar", quote(typed)));
  }
  return has_scheme ? address : "https://" + address;
}

bool is_loopback(std::string_view address) {
  const std::string_view host = address.substr(std::min(address.find("//"), address.size()));
  return host.starts_with("//127.") || host.starts_with("//[::1]") ||
         host.substr(0, host.find_first_of(":/", 2)) == "//localhost";
}

bool is_lesson_link(std::string_view text) { return is_link(text) && text.find("#scene=") == std::string_view::npos; }

bool is_link(std::string_view text) {
  text = trim(text);
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  return (has("#scene=") || has("#lesson=") || has("#lesson-text=")) &&
         text.find_first_of(" \t\n") == std::string_view::npos;
}

}  // namespace monty
