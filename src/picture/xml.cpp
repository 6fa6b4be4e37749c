#include "picture/xml.h"

#include "core/text.h"
#include "picture/bytes.h"

namespace monty {
namespace {

constexpr std::string_view cdata = "<![CDATA[";

/// Removes the text up to `end`, and that too. Returns the former.
std::string_view take_through(std::string_view& xml, std::string_view end) {
  const auto text = slice(xml, 0, xml.find(end));
  xml.remove_prefix(text.size() + end.size());
  return text;
}

std::string_view take_until_any(std::string_view& xml, std::string_view characters) {
  const auto text = slice(xml, 0, xml.find_first_of(characters));
  xml.remove_prefix(text.size());
  return text;
}

std::string_view text_at(std::string_view xml) {
  const auto text = xml.substr(0, xml.find('<'));
  xml.remove_prefix(text.size());
  if (!xml.starts_with(cdata)) return text;
  xml.remove_prefix(cdata.size());
  return take_through(xml, "]]>");
}

}  // namespace

std::string_view XmlTag::attribute(std::string_view key) const {
  for (const auto& [known, value] : attributes) {
    if (known == key) return trim(value);
  }
  return {};
}

void skip_to_tag(std::string_view& xml) {
  for (take_until_any(xml, "<"); xml.starts_with("<!") || xml.starts_with("<?"); take_until_any(xml, "<")) {
    if (xml.starts_with("<!--")) {
      take_through(xml, "-->");
    } else if (xml.starts_with(cdata)) {
      take_through(xml, "]]>");
    } else {
      take_until_any(xml, "[>");
      if (xml.starts_with('[')) take_through(xml, "]");
    }
  }
}

XmlTag take_tag(std::string_view& xml) {
  skip_to_tag(xml);
  XmlTag tag;
  tag.opens = !xml.starts_with("</");
  xml.remove_prefix(tag.opens ? 1 : 2);
  tag.name = take_until_any(xml, " \t\r\n/>");
  for (auto key = take_until_any(xml, "=/>"); xml.starts_with('='); key = take_until_any(xml, "=/>")) {
    take_until_any(xml, "\"'");
    const auto quotation_mark = xml.substr(0, 1);
    xml.remove_prefix(1);
    tag.attributes.emplace_back(trim(key), take_through(xml, quotation_mark));
  }
  tag.closes = !tag.opens || xml.starts_with('/');
  take_through(xml, ">");
  tag.text = text_at(xml);
  return tag;
}

}  // namespace monty
