// A text file is UTF-8, unless its byte-order mark or the user names another encoding. Nothing is guessed: a class's
// table is too short to tell Cyrillic from Greek by.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace monty {

/// The text, without its byte-order mark. Nothing if the bytes are not text at all, as in a workbook, a PDF or a
/// picture. Throws `InputError`, naming `--encoding`, if they are text in an encoding that has to be named.
std::optional<std::string> decode_text(std::string_view bytes);
/// Whether `decode_text` would ask for the encoding.
bool needs_encoding(std::string_view bytes);
/// For telling what kind of file it is, by words in ASCII, which are the same in any encoding that has to be named.
/// It never throws, and is empty if the bytes are not text.
std::string legible_text(std::string_view bytes);

/// A file in the encoding that the user named, made fit for any reader. It comes back as it is if no encoding is named,
/// if it has a byte-order mark, or if it is a document such as a workbook. Throws `InputError` if it cannot be decoded.
std::string in_utf8(std::string bytes, std::string_view encoding);

/// How a file would read in one encoding.
struct Reading {
  std::string encoding;  ///< "windows-1251"
  std::string script;    ///< "Cyrillic", in the user's language
  std::string sample;    ///< Its first few names or words that are not ASCII
};

/// One for each likely encoding that can decode the bytes, and only the first of those that read alike.
std::vector<Reading> likely_readings(std::string_view bytes);

/// The host's library call. Nothing if the encoding is unknown, or the bytes are not valid in it.
std::optional<std::string> host_decoded(std::string_view bytes, const std::string& encoding);

}  // namespace monty
