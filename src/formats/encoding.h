// Text files arrive in whatever encoding Excel, Notepad or PowerShell chose; the readers want UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace monty {

/// Reads UTF-8, Windows-1252 and UTF-16 in either byte order, and drops a byte-order mark.
/// Nothing if the bytes are not text at all, as in a workbook, a PDF or a picture.
std::optional<std::string> decode_text(std::string_view bytes);

}  // namespace monty
