// TOML as people type it, in a word processor or a mail, made into TOML that toml++ can be trusted with.
#pragma once

#include <string>
#include <string_view>

namespace monty {

/// Curly quotes round a text become straight, and every line keeps its number. The result is all ASCII, since
/// toml++ 3.3 mishandles other letters. Throws `InputError`, naming the line, for those outside a text and for keys of
/// many parts.
std::string plain_toml(std::string_view text);

}  // namespace monty
