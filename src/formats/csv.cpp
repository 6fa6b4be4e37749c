#include "formats/csv.h"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"

namespace monty {
namespace {

/// No spreadsheet has more, and a line of nothing but separators must not fill the memory.
constexpr std::size_t most_columns = 16'384;

/// Looks past apostrophes, so that a text's own can be told from the one that `text_cell` adds.
bool looks_like_formula(std::string_view text) {
  const auto first = text.find_first_not_of('\'');
  return first != std::string_view::npos && std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
}

/// Semicolons and tabs are quoted too: a spreadsheet may split on them, and a formula could start behind one.
std::string written(const std::string& cell) {
  if (cell.find_first_of(",;\t\"\r\n") == std::string::npos && trim(cell).size() == cell.size()) return cell;
  std::string result(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
  csv_write(result.data(), result.size(), cell.data(), cell.size());
  return result;
}

}  // namespace

std::string text_cell(std::string_view text) { return (looks_like_formula(text) ? "'" : "") + std::string(text); }

std::string_view cell_text(std::string_view cell) {
  return cell.starts_with('\'') && looks_like_formula(cell) ? cell.substr(1) : cell;
}

std::string csv_line(const Row& row) {
  Row cells(row.size());
  std::ranges::transform(row, cells.begin(), written);
  return join(cells, ",") + '\n';
}

std::string csv_text(const Table& table) {
  std::string text;
  for (const Row& row : table) text += csv_line(row);
  return text;
}

CsvReader::CsvReader(std::string_view text, char separator)
    : rest_(text), separator_(separator), parser_(std::make_unique<csv_parser>()) {
  restart('"');
}

CsvReader::~CsvReader() { csv_free(parser_.get()); }

bool CsvReader::next() {
  while (!rest_.empty()) {
    read_row();
    if (!std::ranges::all_of(row_, [](const std::string& cell) { return trim(cell).empty(); })) return true;
  }
  return false;
}

void CsvReader::read_row() {
  ++row_number_;
  row_.clear();
  row_ended_ = false;
  if (const auto start = rest_; !feed_line()) {
    // Quotes that break the rules within one line, as in `The "A" team`, are part of the text.
    rest_ = start;
    restart('\0');
    feed_line();
    csv_set_quote(parser_.get(), '"');
  }
  while (!row_ended_) {
    if (rest_.empty() || !feed_line()) {
      throw InputError(fmt::format("row {}, column {}: a quote (\") is never closed; close it or remove it",
                                   row_number_, row_.size() + 1));
    }
  }
}

void CsvReader::restart(char quote) {
  row_.clear();
  csv_free(parser_.get());
  csv_init(parser_.get(), CSV_STRICT | CSV_REPALL_NL);
  csv_set_delim(parser_.get(), separator_);
  csv_set_quote(parser_.get(), quote);
}

bool CsvReader::feed(std::string_view piece) {
  const auto end_cell = [](void* bytes, std::size_t size, void* reader) {
    Row& row = static_cast<CsvReader*>(reader)->row_;
    if (row.size() < most_columns) row.emplace_back(static_cast<const char*>(bytes), size);
  };
  const auto end_row = [](int, void* reader) { static_cast<CsvReader*>(reader)->row_ended_ = true; };
  // libcsv grows its buffer by a fixed step, which would make one huge cell take quadratic time.
  csv_set_blk_size(parser_.get(), std::max(csv_get_buffer_size(parser_.get()), piece.size() + 1));
  return csv_parse(parser_.get(), piece.data(), piece.size(), end_cell, end_row, this) == piece.size();
}

bool CsvReader::feed_line() {
  const auto end = std::ranges::find_if(rest_, [](char byte) { return byte == '\n' || byte == '\r'; });
  const auto line = rest_.substr(0, end - rest_.begin() + 1);
  const bool has_ending = end != rest_.end();
  rest_.remove_prefix(line.size());
  if (!feed(line) || (!has_ending && !feed("\n"))) return false;
  if (row_ended_ && line.ends_with('\r') && rest_.starts_with('\n')) rest_.remove_prefix(1);
  return true;
}

}  // namespace monty
