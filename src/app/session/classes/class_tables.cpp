#include "app/session/classes/class_tables.h"

#include "classroom/hand_in.h"
#include "classroom/pasting.h"
#include "core/messages.h"
#include "core/text.h"
#include "formats/encoding.h"

namespace monty {

ClassTables::ClassTables(Lab& lab, Store& store, Notices& notices, StageWarnings& warnings)
    : lab_(lab), notices_(notices), warnings_(warnings), kept_(lab.classroom(), store, table_kinds()) {
  lab_.show_classroom();
}

void ClassTables::turn_to(std::string prefix) {
  kept_.turn_to(std::move(prefix));
  lab_.show_classroom();
}

void ClassTables::edit(const std::function<void(ClassSheet&)>& edit) {
  kept_.edit(key(), edit);
  lab_.show_classroom();
  warnings_.check();
}

void ClassTables::catch_up() {
  kept_.catch_up();
  lab_.show_classroom();
}

void ClassTables::replace(const std::vector<ClassRow>& rows, const std::vector<SheetRow>& before) {
  edit([&](ClassSheet& sheet) { sheet.replace(rows); });
  if (const std::string gone = taken_out(before, sheet().rows()); !gone.empty()) notices_.tell(gone);
}

void ClassTables::take(const File& file, const std::vector<NamedColumn>& columns, bool joins) {
  const bool is_pasted = file.name.empty();
  notices_.attempt([&] {
    std::string report;
    try {
      report = read(file, columns, joins);
    } catch (const UnclearColumns& doubt) {
      unclear = {file, doubt.by_label(), preview_tallies(sheet().kind(), file.bytes, is_pasted)};
      return;
    } catch (const InputError& error) {
      if (is_pasted) throw;
      throw InputError(tr("cannot read {file}: {cause}", quote(file.name.filename().string()), error.by_label()));
    }
    is_on_stage() ? lab_.show_classroom() : lab_.go(scene_for_results(lab_.kind()));
    warnings_.check();
    const bool has_warning = notices_.has_error() && (!is_kept() || warnings_.has_any());
    notices_.tell(has_warning ? one_after_another({report, notices_.current()->text}) : report, has_warning);
  });
}

std::string ClassTables::read(const File& file, const std::vector<NamedColumn>& columns, bool joins) {
  const bool is_pasted = file.name.empty();
  const TableKey target = key();
  const TableKind kind = sheet().kind();
  const std::string& rules = target.rules;
  std::string report;
  // Hand-in lines join the table wherever they come from. Any other file is the whole of it.
  const std::string text = is_pasted ? file.bytes : decode_text(file.bytes).value_or("");
  if (is_pasted || !HandIns(text, kind, rules).empty()) {
    kept_.edit(target, [&](ClassSheet& sheet) { report = sheet.paste(text, rules, columns); });
    return report;
  }
  std::vector<std::string> remarks;
  std::vector<ClassRow> rows =
      parse_class(kind, file.bytes, {columns, rules, [&](const std::string& each) { remarks.push_back(each); }});
  remarks.insert(remarks.begin(), trn("Read {count} group from {file}", "Read {count} groups from {file}", rows.size(),
                                      quote(file.name.filename().string())));
  report = one_after_another(std::move(remarks));
  const std::vector<ClassRow>& earlier = table().reading.rows;
  if (joins && is_on_stage()) rows.insert(rows.begin(), earlier.begin(), earlier.end());
  if (joins && notices_.current()) report = one_after_another({notices_.current()->text, report});
  const std::vector<SheetRow> before = sheet().rows();
  kept_.edit(target, [&](ClassSheet& sheet) { sheet.replace(rows); });
  const std::string gone = taken_out(before, sheet().rows());
  return gone.empty() ? report : one_after_another({report, gone});
}

}  // namespace monty
