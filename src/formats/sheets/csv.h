// Tables as CSV: written so that what a user typed stays text in a spreadsheet, and read as a spreadsheet would.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct csv_parser;

namespace monty {

using Row = std::vector<std::string>;
/// The first row holds the headings.
using Table = std::vector<Row>;

/// A user's text as a cell: with `'` before it if a spreadsheet would take it for a formula.
std::string text_cell(std::string_view text);
/// The text that `text_cell` was given.
std::string_view cell_text(std::string_view cell);

/// One line, ending in a newline, with cells in quotes only where they need them.
std::string csv_line(const Row& row);
std::string csv_text(const Table& table);

/// The same for Excel, which would garble accents and make a date of `2/3`: a byte-order mark comes first, and a cell
/// that it would change is written `="2/3"`. Monty's readers take that for the plain cell.
std::string excel_text(const Table& table);
/// What `excel_text` makes of the table that `csv_text` wrote.
std::string csv_for_excel(std::string_view csv);
/// For a file written a row at a time: `excel_text` of its headings, then this for each row.
std::string excel_line(const Row& row);

/// Reads a row at a time, so that a large file is never held as a table. The text must outlive the reader.
class CsvReader {
 public:
  CsvReader(std::string_view text, char separator);
  ~CsvReader();
  CsvReader(const CsvReader&) = delete;
  CsvReader& operator=(const CsvReader&) = delete;

  /// Moves to the next row that is not blank, if there is one. Throws `InputError` on a quote that is never closed.
  bool next();
  const Row& row() const { return row_; }
  /// As a spreadsheet shows it: from 1, with blank rows counted and a cell of several lines in one row.
  std::size_t row_number() const { return row_number_; }

 private:
  void read_row();
  void restart(char quote);
  bool feed(std::string_view piece);
  bool feed_line();

  std::string_view rest_;
  char separator_;
  std::unique_ptr<csv_parser> parser_;
  Row row_;
  std::size_t row_number_ = 0;
  bool row_ended_ = false;
};

}  // namespace monty
