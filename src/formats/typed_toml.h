// TOML as people type it, in a word processor or a mail, made into TOML that toml++ can be trusted with.
#pragma once

#include <string>
#include <string_view>

namespace monty {

/// Curly quotes round a text become straight, and every line keeps its number. Throws `InputError`, naming the line,
/// for what toml++ 3.3 mishandles: letters beyond ASCII outside a text, and keys of very many parts.
std::string plain_toml(std::string_view text);

}  // namespace monty
