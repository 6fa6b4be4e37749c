#include "experiment/program/model.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <deque>
#include <mutex>

#include "core/catalogue.h"
#include "core/messages.h"
#include "core/text.h"
#include "experiment/program/counter.h"
#include "experiment/program/reports.h"

namespace monty::program {
namespace {

using Type = python::Datum::Type;

constexpr std::array<Choice, 2> truths{{{"true", "True"}, {"false", "False"}}};

/// Making a scene asks for the same program several times, and its top level may have work to do.
python::Experiment compiled(const std::string& source, const python::Options& options) {
  struct Entry {
    std::string source;
    python::Options options;
    std::string language;  ///< A program holds the messages of its faults
    python::Experiment program;
  };
  constexpr std::size_t most_kept = 6;
  static std::mutex mutex;
  static std::deque<Entry> recent;
  const std::lock_guard lock(mutex);
  for (const Entry& entry : recent) {
    if (entry.source == source && entry.options.function == options.function && entry.options.set == options.set &&
        entry.language == language())
      return entry.program;
  }
  recent.push_front({source, options, std::string(language()), python::Experiment(source, options)});
  if (recent.size() > most_kept) recent.pop_back();
  return recent.front().program;
}

/// The program alone says what a constant may be, so a control suggests a range and never enforces it.
Setting control_for(const python::Datum& written) {
  constexpr std::int64_t most_stepped = 10'000;
  if (written.type == Type::boolean) return {.kind = Setting::Kind::choice, .choices = truths};
  if (!written.is_number()) return {};
  Setting setting{.kind = Setting::Kind::quantity};
  if (written.type == Type::real && written.real >= 0 && written.real <= 1) {
    setting.widget = Setting::Widget::slider;
    if (written.real > 0 && written.real < 0.05) setting.track = {std::min(written.real, 0.001), 1, true};
  } else if (written.type == Type::whole && written.whole >= 0) {
    setting.widget = Setting::Widget::stepper;
    setting.most = written.whole < most_stepped ? most_stepped : most_trials;
  }
  return setting;
}

/// A value that was set may be for a constant that has since left the source, which must not hide those that remain.
python::Experiment read_for_parameters(const Settings& settings) {
  try {
    return read_program(settings);
  } catch (const python::ProgramError& with_values) {
    try {
      return compiled(settings.text(setting::source), {settings.text(setting::function)});
    } catch (const python::ProgramError& without) {
      throw with_values.problem.line == 0 && without.problem.line != 0 ? without : with_values;
    }
  }
}

std::shared_ptr<const Parameters> find_parameters(const Settings& settings) {
  auto parameters = std::make_shared<Parameters>();
  const python::Experiment program = read_for_parameters(settings);
  for (const python::Parameter& constant : program.parameters()) {
    const python::Datum& written = constant.written;
    const std::string usual = written.type == Type::none      ? ""
                              : written.type == Type::boolean ? lower(written.text())
                                                              : written.text();
    Setting setting = control_for(written);
    setting.name = setting.help = constant.name;
    setting.label = constant.label;
    setting.fallback = usual;
    setting.in_sight = constant.control;
    parameters->add(setting);
  }
  return parameters;
}

class OwnModel : public Model {
 public:
  explicit OwnModel(const Settings& settings) : program_(read_program(settings)) {}

  Noun noun() const override { return trial_noun; }
  std::string rules() const override { return describe(program_); }
  Job job(Seed seed) const override { return digest_job(program_, seed); }
  TrialLog log(Seed seed) const override { return trial_log(program_, seed); }
  bool could_count(const Checkpoint& checkpoint) const override { return read_digest(checkpoint).has_value(); }

  std::vector<Measure> measures(const Checkpoint& checkpoint) const override {
    return {measure_of(checkpoint, followed_in(read_digest(checkpoint).value_or(Digest{})))};
  }

 private:
  python::Experiment program_;
};

}  // namespace

std::string with_plain_line_ends(std::string_view text) {
  std::string plain;
  for (; !text.empty(); text.remove_prefix(1)) {
    if (!text.starts_with("\r\n")) plain += text.front() == '\r' ? '\n' : text.front();
  }
  return plain;
}

const Experiment& experiment() {
  static const Experiment own{
      .name = "own",
      .trials = &setting::trials,
      .settings = {&setting::source, &setting::function},
      .model = construct_model<OwnModel>,
      .simulate = {"Run the trials of a Python program, or of one of the examples",
                   "monty simulate test.py --trials 1e6"},
      .exact = {"Solve a Python program, or one of the examples", "monty exact test.py --set ILL=0.1"},
      .parameters = find_parameters};
  return own;
}

python::Experiment read_program(const Settings& settings) {
  python::Options options{settings.text(setting::function)};
  for (const auto& [key, value] : settings.values()) {
    if (const auto name = parameter_name(key)) options.set.emplace(*name, value);
  }
  return compiled(settings.text(setting::source), options);
}

void mend_function(Settings& settings) {
  const std::string function =
      python::function_to_play(settings.text(setting::source), settings.text(setting::function));
  settings.erase(setting::function);
  if (!function.empty()) settings.set(setting::function, function);
}

std::string describe(const python::Experiment& program) {
  constexpr std::size_t most_named = 4;
  std::vector<std::string> values;
  for (const python::Parameter& constant : program.parameters()) {
    if (constant.control || constant.value != constant.written)
      values.push_back(fmt::format("{} = {}", constant.name, short_text(constant.value)));
  }
  if (values.size() > most_named) {
    const std::size_t more = values.size() - most_named + 1;
    values.resize(most_named);
    // Translators: it ends a list of parameters, as in "A = 1, B = 2, C = 3 and 2 more".
    values.back() = trn("{count} more", "{count} more", more);
  }
  return values.empty() ? program.function() + "()"
                        : tr("{function}() with {parameters}", program.function(), and_list(values));
}

}  // namespace monty::program
