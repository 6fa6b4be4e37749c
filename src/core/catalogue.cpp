#include "core/catalogue.h"

#include <boost/locale/gnu_gettext.hpp>
#include <locale>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/error.h"
#include "core/messages.h"

namespace monty {
namespace {

namespace mo = boost::locale::gnu_gettext;

const boost::locale::message_format<char>* current_catalogue = nullptr;
std::string current_language;
thread_local int english_scopes = 0;

bool is_english() { return current_catalogue == nullptr || english_scopes > 0; }

std::optional<std::string_view> if_found(const char* text) {
  return text == nullptr ? std::nullopt : std::optional<std::string_view>(text);
}

}  // namespace

void use_catalogue(std::string_view language_code, std::string_view compiled) {
  static std::locale owner;
  // Boost looks for a file by language, folder and domain, and is given these bytes whatever it asks for.
  mo::messages_info source;
  source.encoding = "UTF-8";
  source.paths = {"."};
  source.domains = {mo::messages_info::domain("monty")};
  source.callback = [&](const std::string&, const std::string&) {
    if (compiled.empty()) throw std::runtime_error("no bytes");
    return std::vector<char>(compiled.begin(), compiled.end());
  };
  try {
    auto* catalogue = mo::create_messages_facet<char>(source);
    owner = std::locale(std::locale::classic(), catalogue);
    current_catalogue = catalogue;
    current_language = language_code;
  } catch (const std::runtime_error&) {
    throw InputError(tr("this is not a catalogue of messages; compile its .po file with msgfmt"));
  }
}

void use_english() { current_catalogue = nullptr; }

std::string_view language() { return is_english() ? std::string_view("en") : current_language; }

InEnglish::InEnglish() { ++english_scopes; }
InEnglish::~InEnglish() { --english_scopes; }

std::optional<std::string_view> find_translation(std::string_view context, std::string_view english) {
  // The empty message is where a catalogue keeps its header.
  if (is_english() || english.empty()) return {};
  return if_found(current_catalogue->get(0, context.empty() ? nullptr : std::string(context).c_str(),
                                         std::string(english).c_str()));
}

std::optional<std::string_view> find_plural(std::string_view singular, std::uint64_t count) {
  if (is_english()) return {};
  // Boost counts in an int. Past a million, every language's rule looks only at the last six digits.
  constexpr std::uint64_t million = 1'000'000;
  const auto alike = static_cast<int>(count < million ? count : million + count % million);
  return if_found(current_catalogue->get(0, nullptr, std::string(singular).c_str(), alike));
}

}  // namespace monty
