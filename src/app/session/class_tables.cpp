#include "app/session/class_tables.h"

#include "classroom/hand_in.h"
#include "classroom/pasting.h"
#include "core/messages.h"
#include "core/text.h"
#include "formats/encoding.h"

namespace monty {

ClassTables::ClassTables(Lab& lab, Store& store, Notices& notices, StageWarnings& warnings)
    : lab_(lab), notices_(notices), warnings_(warnings), kept_(lab.classroom(), store) {
  lab_.show_classroom();
}

void ClassTables::edit(const std::function<void(ClassSheet&)>& edit) {
  kept_.edit(kind(), edit);
  lab_.show_classroom();
  warnings_.check();
}

void ClassTables::catch_up() {
  kept_.catch_up();
  lab_.show_classroom();
}

void ClassTables::replace(const std::vector<ClassRow>& rows, const std::vector<SheetRow>& before) {
  edit([&](ClassSheet& sheet) { sheet.replace(rows); });
  if (!before.empty() && before != sheet().rows())
    notices_.tell(tr("These results have taken the place of your table. Undo brings it back"));
}

void ClassTables::take(const File& file, const std::vector<NamedColumn>& columns, bool joins) {
  const bool is_pasted = file.name.empty();
  notices_.attempt([&] {
    std::string report;
    try {
      report = read(file, columns, joins);
    } catch (const UnclearColumns& doubt) {
      unclear = {file, doubt.by_label(), preview_tallies(kind(), file.bytes, is_pasted)};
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
  const SceneKind& scene = scene_for_results(lab_.kind());
  const TableKind& table = *scene.table;
  const std::string rules = table.rules_key(scene.rulebook == lab_.kind().rulebook ? lab_.rules() : Settings{});
  std::string report;
  // Hand-in lines join the table wherever they come from. Any other file is the whole of it.
  const std::string text = is_pasted ? file.bytes : decode_text(file.bytes).value_or("");
  if (is_pasted || !HandIns(text, table, rules).empty()) {
    kept_.edit(table, [&](ClassSheet& sheet) { report = sheet.paste(text, rules, columns); });
    return report;
  }
  std::vector<std::string> remarks;
  std::vector<ClassRow> rows =
      parse_class(table, file.bytes, {columns, rules, [&](const std::string& each) { remarks.push_back(each); }});
  remarks.insert(remarks.begin(), trn("Read {count} group from {file}", "Read {count} groups from {file}", rows.size(),
                                      quote(file.name.filename().string())));
  report = one_after_another(std::move(remarks));
  const std::vector<ClassRow>& earlier = lab_.classroom().table(table).reading.rows;
  if (joins && is_on_stage()) rows.insert(rows.begin(), earlier.begin(), earlier.end());
  if (joins && notices_.current()) report = one_after_another({notices_.current()->text, report});
  kept_.edit(table, [&](ClassSheet& sheet) { sheet.replace(rows); });
  return report;
}

}  // namespace monty
