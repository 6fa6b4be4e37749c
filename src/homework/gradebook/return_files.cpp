#include "homework/gradebook/return_files.h"

#include <algorithm>
#include <optional>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "formats/encoding.h"
#include "formats/sheets/csv.h"
#include "formats/sheets/workbook.h"
#include "homework/gradebook/return_text.h"

namespace monty {
namespace {

struct FormTable {
  std::vector<std::pair<std::size_t, Row>> rows;  ///< With their numbers
  std::size_t column = 0;                         ///< The first return's
  std::size_t answers = 0;                        ///< In the cells in which a return starts
};

/// Nothing unless this separator keeps the returns whole, each in a cell.
std::optional<FormTable> form_table(std::string_view text, char separator) {
  constexpr std::size_t most_rows = 10 * most_returns;
  FormTable table;
  std::size_t strays = 0;
  try {
    for (CsvReader reader(text, separator); reader.next();) {
      if (table.rows.size() == most_rows) return {};
      const Row& row = reader.row();
      for (std::size_t column = 0; column < row.size(); ++column) {
        const bool is_return = has_return(row[column]);
        if (is_return && table.answers == 0) {
          // Without headings or quotes, a comma is the student's own.
          if (separator != '\t' && table.rows.empty() && row[column].find('\n') == std::string::npos) return {};
          table.column = column;
        }
        (is_return ? table.answers : strays) += count_answers(row[column]);
      }
      table.rows.emplace_back(reader.row_number(), row);
    }
  } catch (const InputError&) {
    return {};
  }
  return table.answers > strays && (table.rows.size() > 1 || text.find_first_of("\"\t") != std::string_view::npos)
             ? std::optional(std::move(table))
             : std::nullopt;
}

std::optional<FormTable> likeliest_table(std::string_view text) {
  std::optional<FormTable> best;
  const auto merit = [](const FormTable& table) { return std::pair(table.answers, table.rows.front().second.size()); };
  for (const char separator : {'\t', ',', ';'}) {
    auto table = form_table(text, separator);
    if (table && (!best || merit(*table) > merit(*best))) best = std::move(table);
  }
  return best;
}

/// Says whether there was any.
bool take_returns(FoundReturns& found, const ReturnSource& source, std::string_view text) {
  std::vector<ReadReturn> all = read_returns(text);
  if (all.size() > most_returns) throw InputError(tr("it has more than 2,000 returns"));
  for (auto& [content, trouble] : all) {
    if (trouble.empty()) {
      found.returns.emplace_back(source, std::move(content));
    } else {
      found.unread.push_back({source, content.name, trouble});
    }
  }
  return !all.empty();
}

void take_table(FoundReturns& found, const std::string& file, const FormTable& table) {
  bool is_past_headings = false;
  for (const auto& [number, row] : table.rows) {
    bool has_one = false;
    std::vector<std::string> others;
    for (const std::string& cell : row) {
      if (has_return(cell)) has_one = take_returns(found, {file, number}, cell) || has_one;
      if (!trim(cell).empty() && others.size() < 4) others.push_back(quote(trim(cell)));
    }
    // A lone column may be pasted without its heading, and what stands first in it may then be a student's.
    const bool is_heading = !is_past_headings && std::ranges::none_of(row, count_answers);
    if (!has_one && !is_heading)
      found.unread.push_back({{file, number}, join(others, ", "), tr("it has no return in it")});
    is_past_headings = is_past_headings || has_one || (table.column < row.size() && !trim(row[table.column]).empty());
  }
}

}  // namespace

void FoundReturns::read(const std::string& file, std::string_view bytes) {
  const std::size_t before = returns.size() + unread.size();
  try {
    if (bytes.size() > most_returns_bytes) throw InputError(tr("it is larger than 10 MB"));
    const auto text = decode_text(bytes);
    if (!text && !is_zip(bytes)) throw InputError(tr("it is neither plain text nor a workbook"));
    if (text && trim(*text).empty()) throw InputError(tr("it is empty"));
    for (const Sheet& sheet : text ? std::vector{Sheet{"", *text}} : read_workbook(bytes)) {
      if (const auto table = likeliest_table(sheet.csv)) {
        take_table(*this, file, *table);
      } else {
        take_returns(*this, {file}, sheet.csv);
      }
    }
    if (returns.size() + unread.size() == before) throw InputError(tr("it has no return in it"));
  } catch (const InputError& error) {
    unread.push_back({{file}, "", error.what()});
  }
}

bool holds_returns(std::string_view bytes) {
  if (!is_zip(bytes)) return has_return(legible_text(bytes.substr(0, most_returns_bytes)));
  try {
    return bytes.size() <= most_returns_bytes && std::ranges::any_of(read_workbook(bytes), has_return, &Sheet::csv);
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace monty
