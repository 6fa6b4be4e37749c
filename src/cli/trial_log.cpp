#include "cli/trial_log.h"

#include <algorithm>

#include "cli/progress.h"
#include "cli/results.h"
#include "core/files.h"
#include "core/platform.h"

namespace monty::cli {

Checkpoint run_logged(const Model& model, const Job& job, Seed seed, std::uint64_t trials,
                      const std::filesystem::path& path, bool for_excel) {
  constexpr std::uint64_t rows_at_once = 1024;
  const TrialLog log = model.log(seed);
  platform::catch_interrupts();
  AtomicFile file(path);
  file.write(for_excel ? excel_text(Table{log.headings}) : csv_line(log.headings));
  ProgressBar bar(std::string(model.noun().many));
  Checkpoint done;
  while (done.trials < trials) {
    if (platform::interrupted()) return done;
    const std::uint64_t last = std::min(trials, done.trials + rows_at_once);
    for (auto index = done.trials; index < last; ++index) {
      Row row{std::to_string(index + 1)};
      for (const Value& value : log.row(index)) row.push_back(as_cell(value));
      file.write(for_excel ? excel_line(row) : csv_line(row));
    }
    done.add(last - done.trials, job.count(done.trials, last));
    bar.show(static_cast<double>(last), static_cast<double>(trials));
  }
  file.commit();
  return done;
}

}  // namespace monty::cli
