#include "formats/sheets/workbook_dates.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <map>

#include "core/text.h"

namespace monty {
namespace {

/// Far above a spreadsheet's own limit.
constexpr std::size_t most_styles = 1'000'000;

/// The formats that a workbook may use without defining them, East Asia's and Thailand's included (ECMA-376, 18.8.30).
bool is_built_in_date(std::uint64_t id) {
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58) ||
         (id >= 71 && id <= 81);
}

/// "d-mmm" and "[h]:mm" are, and `0 "days"` and "[Red]0" are not.
bool is_date_format(std::string_view code) {
  const std::string lowered = lower(code);
  for (std::size_t at = 0; at < lowered.size(); ++at) {
    const char letter = lowered[at];
    if (letter == '\\' || letter == '_' || letter == '*') {
      ++at;
    } else if (letter == '"' || letter == '[') {
      const std::size_t end = std::min(lowered.find(letter == '[' ? ']' : '"', at + 1), lowered.size());
      if (letter == '[' && end > at + 1 && lowered.find_first_not_of("hms", at + 1) == end) return true;
      at = end;
    } else if (std::string_view("ymdhs").find(letter) != std::string_view::npos) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::vector<bool> read_date_styles(ZippedXml& zip, const std::string& path) {
  std::map<std::uint64_t, bool> defined;
  std::vector<bool> styles;
  bool is_in_formats = false;
  bool is_in_styles = false;
  const auto enter = [&](std::string_view name, bool is_in) {
    if (name == "numFmts") is_in_formats = is_in;
    if (name == "cellXfs") is_in_styles = is_in;
  };
  const auto open = [&](const XmlTag& tag) {
    enter(tag.name, true);
    const std::uint64_t id = parse_count(tag["numFmtId"]).value_or(0);
    if (is_in_formats && tag.name == "numFmt") defined[id] = is_date_format(tag["formatCode"]);
    if (is_in_styles && tag.name == "xf") styles.push_back(defined.contains(id) ? defined[id] : is_built_in_date(id));
    if (defined.size() + styles.size() > most_styles) refuse_damaged_workbook();
  };
  zip.read(path, {open, [&](std::string_view name) { enter(name, false); }});
  return styles;
}

std::string date_text(std::string_view days, bool is_from_1904) {
  using std::chrono::year;
  constexpr double last_day = 2'950'000;
  constexpr long long day = 86'400;
  const double number = std::strtod(std::string(days).c_str(), nullptr);
  const long long seconds = std::llround((number > 0 ? std::min(number, last_day) : 0) * day);
  std::string time = fmt::format("{:02}:{:02}:{:02}", seconds % day / 3600, seconds % 3600 / 60, seconds % 60);
  if (seconds < day) return time;
  // Spreadsheets take 1900 for a leap year, so their later days count from one day sooner.
  const std::chrono::sys_days start =
      is_from_1904 ? year(1904) / 1 / 1 : year(1899) / 12 / (seconds < 60 * day ? 31 : 30);
  const std::chrono::year_month_day date(start + std::chrono::days(seconds / day));
  return fmt::format("{:04}-{:02}-{:02}{}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()), seconds % day == 0 ? "" : ' ' + time);
}

}  // namespace monty
