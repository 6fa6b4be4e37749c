#include "activities/staged/subject.h"

#include <algorithm>

#include "core/messages.h"
#include "core/text.h"
#include "experiment/program/digest.h"
#include "experiment/program/model.h"
#include "experiment/program/reports.h"
#include "python/syntax/tokens.h"

namespace monty::program {
namespace {

using Status = python::Solution::Status;

/// Less than that of `exact`, since an export waits for it.
constexpr std::uint64_t patience = 1000 * python::millisecond_of_work;

void mend(Settings& settings, const Setting& changed) {
  if (&changed == &setting::source) mend_function(settings);
}

bool matters(const Setting& rule, const SceneKind& /*kind*/, const Settings& settings) {
  return &rule != &setting::function || settings.has(rule) || read_program(settings).functions().size() > 1;
}

Settings essence(const Settings& settings) {
  Settings rules;
  for (const auto& [key, value] : settings.values()) {
    const Setting* rule = find_setting(experiment().settings, key);
    if (rule != nullptr ? value != rule->fallback : parameter_name(key).has_value()) rules.set(key, value);
  }
  return rules;
}

}  // namespace

Subject::Subject(const Settings& settings) : Subject(read_program(settings)) {}

Subject::Subject(python::Experiment program)
    : program_(std::move(program)), solver_(std::in_place, program_, patience) {
  // Most programs need no more than this, so their first frame has the answer.
  solve_on();
}

void Subject::solve_on(std::uint64_t work) const {
  if (!solver_ || !solver_->advance(work)) return;
  solution_ = solver_->solution();
  solver_.reset();
}

std::optional<python::Problem> Subject::problem() const {
  return finds_fault(solution_) ? std::optional(told_with_chance(solution_)) : std::nullopt;
}

std::string Subject::title() const {
  return program_.title().empty() ? tr("What does {function}() return?", shortened(program_.function(), 40))
                                  : shortened(program_.title(), 140);
}

const python::Solution* Subject::solution(const View& view) const {
  while (view.is_figure && solver_) solve_on(python::all_the_work);
  return solver_ ? nullptr : &solution_;
}

const python::Solution* Subject::answer(const View& view) const {
  const python::Solution* found = view.revealed ? solution(view) : nullptr;
  return found != nullptr && found->status == Status::solved ? found : nullptr;
}

std::string Subject::excuse(const View& view) const {
  const python::Solution* found = solution(view);
  if (found == nullptr) return tr("Working out the exact answer");
  if (!found->problem) return "";
  const int line = found->problem->line;
  if (found->status == Status::continuous) return tr("No exact answer: line {line} has a continuous draw", line);
  if (found->status == Status::too_large) return tr("No exact answer: there are too many ways to follow");
  return tr("No exact answer: some trials fail at line {line}", line);
}

SceneKind program_scene(SceneKind kind) {
  static const Rulebook rulebook{experiment().settings, examples(), mend, matters, essence};
  kind.secret = experiment().name;
  kind.rulebook = &rulebook;
  kind.experiment = &experiment();
  return kind;
}

std::optional<std::string> unresolved_text(const python::Solution& solution, const python::Datum& outcome) {
  if (solution.unresolved == 0 || solution.chance_of(outcome) > 0) return {};
  return tr("under 1 in a trillion");
}

Colour Theme::*colour_for(const python::Datum& outcome) {
  if (outcome.type == python::Datum::Type::none) return &Theme::muted;
  return outcome.type == python::Datum::Type::boolean && outcome.whole == 0 ? &Theme::staying : &Theme::accent;
}

void draw_problem(Canvas& canvas, Rect area, const python::Problem& problem, Colour colour) {
  const Theme& theme = canvas.theme();
  const std::string message = shortened(problem.message, 500);
  const TextStyle style{is_compact(canvas) ? 15.0 : 20.0, theme.ink};
  area = area.limited(640, area.height);
  const double lines = std::ceil(canvas.measure(message, style) * 1.15 / std::max(area.width - 32, 1.0));
  area = area.limited(area.width, 76 + lines * style.size * 1.3);
  card(canvas, area, colour, true);
  area = area.inset(16, 10);
  if (problem.line > 0) {
    Rect line = area.cut_top(std::min(44.0, area.height * 0.55), 4);
    tag(canvas, tr("line {line}", problem.line), line.cut_left(76, 10).limited(76, 24), colour);
    paragraph(canvas, bare_line(problem.source_line), line, {19, theme.ink, Weight::bold});
  }
  paragraph(canvas, message, area, style);
}

Heading problem_heading(const python::Problem& problem, std::string title) {
  return {problem.line > 0 ? tr("Something goes wrong at line {line}", problem.line) : tr("Something goes wrong"),
          std::move(title)};
}

std::string bare_line(std::string_view line) {
  line = line.substr(0, 2000);
  const std::vector<python::Token> tokens = python::tokens(line);
  const auto comment = std::ranges::find(tokens, python::Token::Type::comment, &python::Token::type);
  return shortened(std::string(trim(line.substr(0, comment == tokens.end() ? line.size() : comment->begin))), 110);
}

}  // namespace monty::program
