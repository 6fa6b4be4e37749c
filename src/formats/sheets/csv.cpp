#include "formats/sheets/csv.h"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "core/messages.h"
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

constexpr std::string_view byte_order_mark = "\ufeff";
constexpr std::string_view digits = "0123456789";

/// As Monty writes numbers. Excel drops a leading zero, and every digit of a whole number after the fifteenth.
bool is_safe_number(std::string_view cell) {
  if (cell.starts_with('-')) cell.remove_prefix(1);
  const auto whole = cell.substr(0, cell.find_first_not_of(digits));
  if (whole.empty() || whole.size() > 15 || (whole.size() > 1 && whole[0] == '0')) return false;
  cell.remove_prefix(whole.size());
  if (cell.starts_with('.')) cell.remove_prefix(std::min(cell.find_first_not_of(digits, 1), cell.size()));
  return cell.empty() || ((cell.starts_with("e-") || cell.starts_with("e+")) && is_digits(cell.substr(2)));
}

/// Whether Excel might read a date, a time or a number into it: `2/3`, `1-2`, `007`, `3 May`, `4pm`, `1E5`.
bool excel_would_change(std::string_view cell) {
  constexpr std::size_t longest_in_formula = 255;
  if (cell.find_first_of(digits) == std::string_view::npos || cell.size() > longest_in_formula) return false;
  if (is_safe_number(cell)) return false;
  constexpr std::string_view months =
      " january february march april may june july august september october november december";
  std::string word;
  for (const char letter : lower(cell) + ' ') {
    if (letter >= 'a' && letter <= 'z') {
      word += letter;
      continue;
    }
    if (!is_digits({&letter, 1}) && std::string_view(" /-:.,%$()").find(letter) == std::string_view::npos) return false;
    const bool is_month = word.size() >= 3 && months.find(' ' + word) != std::string_view::npos;
    if (!word.empty() && !is_month && word != "e" && word != "a" && word != "p" && word != "am" && word != "pm")
      return false;
    word.clear();
  }
  return true;
}

void unwrap_for_excel(std::string& cell) {
  if (cell.starts_with("=\"") && cell.find('"', 2) == cell.size() - 1) cell = cell.substr(2, cell.size() - 3);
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

std::string excel_line(const Row& row) {
  Row cells = row;
  for (std::string& cell : cells) {
    if (excel_would_change(cell)) cell = fmt::format("=\"{}\"", cell);
  }
  return csv_line(cells);
}

std::string excel_text(const Table& table) {
  std::string text(byte_order_mark);
  for (const Row& row : table) text += excel_line(row);
  return text;
}

std::string csv_for_excel(std::string_view csv) {
  std::string text(byte_order_mark);
  for (CsvReader reader(csv, ','); reader.next();) text += excel_line(reader.row());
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
    std::ranges::for_each(row_, unwrap_for_excel);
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
      throw InputError(tr("row {row}, column {column}: a quote (\") is never closed; close it or remove it",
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
