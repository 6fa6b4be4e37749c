#include "app/session/backup.h"

#include <fmt/core.h>

#include "app/storage/backups.h"
#include "classroom/pasting.h"
#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty {
namespace {

std::string backup_report(const JoinedBackup& joined, const std::string& file) {
  std::vector<std::string> parts;
  const auto add = [&](std::size_t count, std::string counted) {
    if (count > 0) parts.push_back(std::move(counted));
  };
  const auto& [classes, days, clashes] = joined.classes;
  add(classes, trn("{count} class", "{count} classes", classes));
  add(days, trn("{count} day of results", "{count} days of results", days));
  add(joined.lessons, trn("{count} lesson", "{count} lessons", joined.lessons));
  add(joined.marks, trn("{count} set of marks", "{count} sets of marks", joined.marks));
  add(joined.pictures, trn("{count} picture", "{count} pictures", joined.pictures));
  add(joined.programs, trn("{count} program", "{count} programs", joined.programs));
  add(joined.others, trn("{count} setting or answer", "{count} settings and answers", joined.others));
  std::vector<std::string> report{parts.empty() ? tr("Nothing in {file} is new here", file)
                                                : tr("Added from {file}: {things}", file, and_list(parts))};
  if (clashes > 0) {
    report.push_back(trn("{count} day has other results here, so the file's went to a copy of the class",
                         "{count} days have other results here, so the file's went to copies of their classes",
                         clashes));
  }
  if (joined.has_other_pictures) report.push_back(tr("Where you have a picture of your own here, it stays"));
  report.insert(report.end(), joined.refusals.begin(), joined.refusals.end());
  if (joined.has_damage) report.push_back(tr("A part of the file is damaged or from a newer Monty, and was left out"));
  return one_after_another(std::move(report));
}

}  // namespace

File Backup::save() {
  classes_.keep();
  return {fmt::format("everything-{}.monty", classes_.today()), make_backup(host_)};
}

void Backup::open(const File& file) {
  const std::string name = quote(file.name.filename().string());
  classes_.keep();
  notices_.dismiss();
  // The parts of this window then find the changes as they would find another window's.
  Store writer = store_.another();
  JoinedBackup joined;
  try {
    joined = join_backup(writer, file.bytes, table_kinds(), classes_.today());
  } catch (const InputError& error) {
    throw InputError(tr("cannot read {file}: {cause}", name, error.by_label()));
  }
  if (joined.classes.classes + joined.classes.days > 0 && !classes_.kept().has_failed(classes_.in_use()))
    classes_.read_again();
  classes_.kept().catch_up();
  lessons_.catch_up();
  preferences_.catch_up();
  if (joined.pictures > 0) pictures_.restore();
  if (!notices_.has_error()) notices_.tell(backup_report(joined, name), joined.has_damage || !joined.refusals.empty());
}

}  // namespace monty
