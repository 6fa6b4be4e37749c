// Just enough XML to tidy an SVG: its tags in order, without comments or declarations.
#pragma once

#include <string_view>
#include <utility>
#include <vector>

namespace monty {

/// Views into the source, with entities left as they are.
struct XmlTag {
  std::string_view name;
  bool opens = false;   ///< <a> or <a/>
  bool closes = false;  ///< </a> or <a/>
  std::vector<std::pair<std::string_view, std::string_view>> attributes;
  std::string_view text;  ///< What follows, up to the next tag, or the CDATA section that does

  /// Empty if there is no such attribute.
  std::string_view attribute(std::string_view key) const;
};

/// Removes everything before the next tag: text, comments, declarations. Throws `Damaged` if no tag comes.
void skip_to_tag(std::string_view& xml);

/// Removes and returns the next tag. Throws `Damaged` if there is none or it is unfinished.
XmlTag take_tag(std::string_view& xml);

}  // namespace monty
