// The class's results coming in, and a student's going out.
#include <fmt/core.h>

#include "app/desk.h"
#include "core/text.h"
#include "formats/encoding.h"
#include "formats/hand_in.h"

namespace monty {
namespace {

constexpr const char* sitting_file = "sitting.txt";

}  // namespace

void Desk::edit_sheet(const std::function<void(ClassSheet&)>& edit) {
  const TableKind& kind = table_kind();
  book_.edit(kind, edit);
  lab_.set_class_rows(kind, book_.rows(kind));
  warn();
}

void Desk::catch_up() {
  // Another window may have taken the session away as it closed.
  may_have_lost_session_ = kept_session_.has_value();
  for (const SceneKind& kind : scene_kinds()) {
    if (kind.table != nullptr && book_.catch_up(*kind.table)) lab_.set_class_rows(*kind.table, book_.rows(*kind.table));
  }
}

void Desk::take_class_rows(const std::vector<ClassRow>& rows) {
  const auto before = sheet().rows();
  edit_sheet([&](ClassSheet& sheet) { sheet.replace(rows); });
  if (!before.empty() && before != sheet().rows())
    tell("These results have taken the place of your table. Undo brings it back");
}

void Desk::take_tallies(const File& file, const std::vector<NamedColumn>& columns, bool joins) {
  const bool is_pasted = file.name.empty();
  const SceneKind& scene = scene_for_results(lab_.kind());
  const TableKind& table = *scene.table;
  const std::string rules = table.rules_key(scene.rulebook == lab_.kind().rulebook ? lab_.rules() : Settings{});
  const auto edit = [&](const std::function<void(ClassSheet&)>& change) {
    book_.edit(table, change);
    lab_.set_class_rows(table, book_.rows(table));
  };
  attempt([&] {
    std::string report;
    try {
      // Hand-in lines join the table wherever they come from. Any other file is the whole of it.
      const std::string text = is_pasted ? file.bytes : decode_text(file.bytes).value_or("");
      if (is_pasted || !HandIns(text, table, rules).empty()) {
        edit([&](ClassSheet& sheet) { report = sheet.paste(text, rules, columns); });
      } else {
        std::vector<std::string> warnings;
        std::vector<ClassRow> rows =
            parse_class(table, file.bytes,
                        {columns, rules, [&](const std::string& each) { warnings.push_back(capitalised(each)); }});
        warnings.insert(warnings.begin(), fmt::format("Read {} from {}", counted(rows.size(), "group"),
                                                      quote(file.name.filename().string())));
        report = join(warnings, ". ");
        if (joins && has_table()) rows.insert(rows.begin(), book_.rows(table).begin(), book_.rows(table).end());
        if (joins && notice_) report = fmt::format("{}. {}", notice_->text, report);
        edit([&](ClassSheet& sheet) { sheet.replace(rows); });
      }
    } catch (const UnclearColumns& doubt) {
      unclear_table = {file, doubt.by_label(), preview_tallies(table, file.bytes, is_pasted)};
      return;
    } catch (const InputError& error) {
      if (is_pasted) throw;
      throw InputError(fmt::format("cannot read {}: {}", quote(file.name.filename().string()), error.by_label()));
    }
    if (!has_table()) lab_.go(scene);
    warn();
    const bool has_warning = notice_ && notice_->is_error && (!is_table_kept() || !warning_.empty());
    tell(has_warning ? fmt::format("{}. {}", report, notice_->text) : report, has_warning);
  });
}

/// Games that come ready played, as by the browser's history, may be the ones that were last handed in from here.
void Desk::begin_sitting() {
  sitting_ = fresh_seed() + fresh_seed();
  if (can_hand_in()) store_.reload(sitting_file, [this](std::string_view text) { sitting_ = text; });
}

std::string Desk::hand_in_line(std::string_view name) {
  store_.save(sitting_file, sitting_, {});
  auto [table, row] = lab_.scene().played_row().value();
  row.name = name;
  const std::string rules = table->rules_key(lab_.rules());
  const Seed sitting = Seed::from_text(fmt::format("{} {} {}", sitting_, lab_.settings().text(setting::seed), rules));
  return monty::hand_in_line({row, sitting_from(sitting.independent(0).key)}, *table, rules);
}

}  // namespace monty
