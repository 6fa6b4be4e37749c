#include "formats/sheets/workbook.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <utility>

#include "core/error.h"
#include "core/files.h"
#include "core/messages.h"
#include "core/text.h"
#include "formats/sheets/csv.h"
#include "formats/sheets/workbook_dates.h"
#include "formats/sheets/zipped_xml.h"

namespace monty {
namespace {

/// A spreadsheet's own limits.
constexpr std::size_t most_rows = 1'048'576;
constexpr std::size_t most_columns = 16'384;
constexpr std::size_t most_sheets = 1000;

/// One string that many cells share takes little room in the zip, and any amount in the table.
class Allowance {
 public:
  void spend(std::size_t bytes) {
    spent_ += bytes;
    if (spent_ > 50 * megabyte) throw InputError(tr("the workbook holds more than 50 MB of cells; use a smaller one"));
  }

 private:
  std::uint64_t spent_ = 0;
};

std::size_t number_in(std::string_view text, int base = 10) {
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  if (error != std::errc() || end != text.data() + text.size()) refuse_damaged_workbook();
  return number;
}

/// From 0, for a place such as "AB12".
std::size_t column_in(std::string_view place) {
  std::size_t column = 0;
  for (const char letter : place.substr(0, std::min<std::size_t>(place.find_first_of("0123456789"), 4))) {
    column = 26 * column + static_cast<unsigned char>(letter - 'A') + 1;
  }
  return column - 1;
}

/// Excel writes a character that XML cannot hold as `_x000D_`.
std::string unescaped(std::string_view text) {
  std::string result;
  for (auto at = text.find("_x"); at != std::string_view::npos; at = text.find("_x")) {
    const bool is_escape =
        text.size() > at + 6 && text.find_first_not_of("0123456789ABCDEF", at + 2) == at + 6 && text[at + 6] == '_';
    result += text.substr(0, is_escape ? at : at + 2);
    if (is_escape) {
      const auto character = static_cast<char32_t>(number_in(text.substr(at + 2, 4), 16));
      append_character(result, character == 0 || (character & 0xf800) == 0xd800 ? 0xfffd : character);
    }
    text.remove_prefix(is_escape ? at + 7 : at + 2);
  }
  return result.append(text);
}

/// Gathers a cell's value from its runs of text, leaving out its formula and the guide to saying it.
class Value {
 public:
  void open(std::string_view name) {
    if (name == "rPh") is_guide_ = true;
    is_text_ = !is_guide_ && (name == "t" || name == "v");
  }
  void close(std::string_view name) {
    if (name == "rPh") is_guide_ = false;
    is_text_ = false;
  }
  void add(std::string_view piece) {
    if (is_text_) text_ += piece;
    if (text_.size() > megabyte) refuse_damaged_workbook();
  }
  std::string take() { return unescaped(std::exchange(text_, {})); }

 private:
  std::string text_;
  bool is_text_ = false;
  bool is_guide_ = false;
};

std::vector<std::string> read_strings(ZippedXml& zip, const std::string& path) {
  std::vector<std::string> strings;
  Value value;
  Allowance allowance;
  zip.read(path, {[&](const XmlTag& tag) { value.open(tag.name); },
                  [&](std::string_view name) {
                    value.close(name);
                    if (name == "si") allowance.spend(strings.emplace_back(value.take()).size() + 16);
                  },
                  [&](std::string_view piece) { value.add(piece); }});
  return strings;
}

/// What all the sheets of a workbook share.
struct Book {
  std::vector<std::string> strings;
  std::vector<bool> date_styles;
  bool is_from_1904 = false;
  /// No spreadsheet has saved it since it was written, and some libraries put 0 for the value of every formula.
  bool awaits_calculation = false;
};

bool is_true(std::string_view attribute) { return attribute == "1" || attribute == "true"; }

class SheetReader {
 public:
  SheetReader(const Book& book, Allowance& allowance) : book_(book), allowance_(allowance) {}

  std::string read(ZippedXml& zip, const std::string& path) && {
    const XmlListener listener{[this](const XmlTag& tag) { open(tag); }, [this](std::string_view name) { close(name); },
                               [this](std::string_view piece) { value_.add(piece); }};
    if (!zip.read(path, listener)) refuse_damaged_workbook();
    return std::move(csv_);
  }

 private:
  /// Empty rows and cells are left out of the file, so those that are there say where they are.
  void open(const XmlTag& tag) {
    value_.open(tag.name);
    if (tag.name == "row") {
      const std::size_t number = tag["r"].empty() ? row_number_ + 1 : number_in(tag["r"]);
      if (number <= row_number_ || number > most_rows) refuse_damaged_workbook();
      allowance_.spend(number - row_number_);
      csv_.append(number - row_number_ - 1, '\n');
      row_number_ = number;
      next_column_ = 0;
    } else if (tag.name == "c") {
      const std::size_t column = tag["r"].empty() ? next_column_ : column_in(tag["r"]);
      if (column < next_column_ || column >= most_columns) refuse_damaged_workbook();
      next_column_ = column + 1;
      type_ = tag["t"];
      style_ = tag["s"].empty() ? 0 : number_in(tag["s"]);
      has_formula_ = has_value_ = false;
    }
    has_formula_ = has_formula_ || tag.name == "f";
    has_value_ = has_value_ || tag.name == "v";
  }

  void close(std::string_view name) {
    value_.close(name);
    if (name == "row") csv_ += csv_line(std::exchange(row_, {}));
    if (name != "c") return;
    std::string text = cell_text();
    if (text.empty() || next_column_ <= row_.size()) return;
    allowance_.spend(text.size() + next_column_ - row_.size());
    row_.resize(next_column_);
    row_.back() = std::move(text);
  }

  std::string cell_text() {
    std::string text = value_.take();
    const bool is_number = type_.empty() || type_ == "n";
    const bool is_unsaved =
        text.empty() ? !(has_value_ && type_ == "str") : is_number && text == "0" && book_.awaits_calculation;
    if (has_formula_ && is_unsaved) return std::string(unsaved_formula);
    if (text.empty()) return text;
    if (is_number && style_ < book_.date_styles.size() && book_.date_styles[style_])
      return date_text(text, book_.is_from_1904);
    if (type_ == "b") return text == "0" ? "FALSE" : "TRUE";
    if (type_ != "s") return text;
    const std::size_t index = number_in(text);
    if (index >= book_.strings.size()) refuse_damaged_workbook();
    return book_.strings[index];
  }

  const Book& book_;
  Allowance& allowance_;
  Value value_;
  std::string type_;
  std::size_t style_ = 0;
  bool has_formula_ = false;
  bool has_value_ = false;
  Row row_;
  std::size_t row_number_ = 0;
  std::size_t next_column_ = 0;
  std::string csv_;
};

struct Link {
  std::string type;
  std::string path;
};

/// The files that a file links to, by the names of the links.
std::map<std::string, Link, std::less<>> links_of(ZippedXml& zip, const std::string& path) {
  const std::string folder = path.substr(0, path.rfind('/') + 1);
  std::map<std::string, Link, std::less<>> links;
  Allowance allowance;
  zip.read(folder + "_rels/" + path.substr(folder.size()) + ".rels", {[&](const XmlTag& tag) {
             if (tag.name != "Relationship") return;
             const std::string target(tag["Target"]);
             const std::string_view type = tag["Type"];
             allowance.spend(1000 + folder.size() + target.size() + type.size() + tag["Id"].size());
             links[std::string(tag["Id"])] = {std::string(type.substr(type.rfind('/') + 1)),
                                              target.starts_with('/') ? target.substr(1) : folder + target};
           }});
  return links;
}

std::optional<std::string> path_of(const std::map<std::string, Link, std::less<>>& links, std::string_view type) {
  const auto found = std::ranges::find_if(links, [&](const auto& link) { return link.second.type == type; });
  return found == links.end() ? std::nullopt : std::optional(found->second.path);
}

}  // namespace

std::string cell_address(std::size_t row_number, std::size_t column) {
  std::string address = std::to_string(row_number);
  for (++column; column > 0; column = (column - 1) / 26)
    address.insert(0, 1, static_cast<char>('A' + (column - 1) % 26));
  return address;
}

bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }

std::vector<Sheet> read_workbook(std::string_view bytes) {
  ZippedXml zip(bytes);
  const auto book = path_of(links_of(zip, ""), "officeDocument");
  if (!book) throw InputError(tr("this is a zip, but no .xlsx workbook; save it as .xlsx or as CSV"));
  const auto links = links_of(zip, *book);

  std::vector<Sheet> sheets;
  std::vector<std::string> paths;
  Book shared;
  zip.read(*book, {[&](const XmlTag& tag) {
    if (tag.name == "workbookPr" && is_true(tag["date1904"])) shared.is_from_1904 = true;
    if (tag.name == "calcPr") shared.awaits_calculation = is_true(tag["fullCalcOnLoad"]);
    if (tag.name != "sheet" || !(tag["state"].empty() || tag["state"] == "visible")) return;
    const auto link = links.find(tag["id"]);
    if (link == links.end() || sheets.size() == most_sheets) refuse_damaged_workbook();
    if (link->second.type != "worksheet") return;
    sheets.push_back({std::string(tag["name"])});
    paths.push_back(link->second.path);
  }});
  if (sheets.empty()) throw InputError(tr("this has no sheet of cells; save the tallies as .xlsx or as CSV"));

  if (const auto path = path_of(links, "sharedStrings")) shared.strings = read_strings(zip, *path);
  if (const auto path = path_of(links, "styles")) shared.date_styles = read_date_styles(zip, *path);
  Allowance allowance;
  for (std::size_t i = 0; i < sheets.size(); ++i) sheets[i].csv = SheetReader(shared, allowance).read(zip, paths[i]);
  return sheets;
}

}  // namespace monty
