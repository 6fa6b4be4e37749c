// Results go to stdout and everything else to stderr. Colour and cursor codes go only to a terminal.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "formats/sheets/csv.h"

namespace monty::cli {

/// Writes and flushes stdout. Throws `Stop` when its reader has gone, and an error when the disk is full.
void print(std::string_view text);
/// Writes to stderr.
void print_aside(std::string_view text);
/// One line on stderr, after "monty: ".
void note(std::string_view message);

/// Whether the stream is a terminal that understands cursor codes.
bool is_screen(std::FILE* stream);
void clear_screen();

enum class Paint { strong = 1, bad = 31, good = 32, warning = 33 };
/// For stdout.
std::string painted(std::string_view text, Paint paint);

/// A user's text with nothing in it that a terminal would obey.
std::string printable(std::string_view text);
/// How many columns of a terminal the text takes.
std::size_t width_of(std::string_view text);
/// In columns, the first `words` of them set to the left and the rest to the right.
std::string aligned(const Table& table, std::size_t words = 1);

/// Prints the prompt and returns the line without its ending, or nothing at the end of input. Throws `Stop` on Ctrl-C.
/// `while_waiting` is called several times a second. An overlong line is cut short and marked with an ellipsis.
std::optional<std::string> ask(std::string_view prompt, const std::function<void()>& while_waiting = {});

/// All of stdin. Throws `InputError` past `most_bytes`.
std::string read_stdin(std::uint64_t most_bytes);

}  // namespace monty::cli
