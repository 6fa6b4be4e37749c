#include "app/class_book.h"

#include <utility>

namespace monty {
namespace {

/// The doors' table was the only one in format 1, and keeps its name.
std::string file_of(const TableKind& kind) {
  return kind.name == "doors" ? "class.json" : "class-" + kind.name + ".json";
}

}  // namespace

bool ClassBook::catch_up(const TableKind& kind) {
  const auto [entry, is_new] = pages_.try_emplace(kind.name, Page{ClassSheet(kind)});
  Page& page = entry->second;
  if (!take_in_stored(page) && !is_new) return false;
  page.reading = page.sheet.read();
  return true;
}

void ClassBook::edit(const TableKind& kind, const std::function<void(ClassSheet&)>& edit) {
  Page& page = pages_.at(kind.name);
  // The edit comes first, since it is aimed at the rows that this window shows.
  edit(page.sheet);
  take_in_stored(page);
  store_.save(file_of(kind), sheet_text(page.sheet.saved()), "the class's table");
  if (is_kept(kind)) page.base = page.sheet.rows();
  page.reading = page.sheet.read();
}

bool ClassBook::is_kept(const TableKind& kind) const { return !store_.has_failed(file_of(kind)); }

bool ClassBook::take_in_stored(Page& page) {
  const TableKind kind = page.sheet.kind();
  bool is_changed = false;
  store_.load(file_of(kind), [&](std::string_view text) {
    SavedSheet theirs = parse_sheet(text, kind);
    std::vector<SheetRow> base = std::exchange(page.base, theirs.rows);
    page.sheet.rows() == base ? void(page.sheet = ClassSheet(kind, std::move(theirs)))
                              : page.sheet.merge(base, theirs.rows);
    is_changed = true;
  });
  return is_changed;
}

}  // namespace monty
