#include "app/session/editor/own_program.h"

#include <utility>

#include "app/storage/kept_drafts.h"
#include "core/messages.h"
#include "core/text.h"
#include "experiment/program/model.h"
#include "homework/marks.h"
#include "lab/figure.h"
#include "stage/problem.h"

namespace monty {
namespace {

constexpr const Setting& source = program::setting::source;

/// Less the program, and the function and parameters that belong to it.
Settings without_program(Settings settings) {
  settings.erase(source);
  settings.erase(program::setting::function);
  for (const auto& [key, value] : Settings::Values(settings.values())) {
    if (parameter_name(key)) settings.erase(key);
  }
  return settings;
}

}  // namespace

bool OwnProgram::is_on_stage() const { return lab_.kind().takes(source); }

std::optional<python::Problem> OwnProgram::problem() const {
  if (draft_.is_settling()) return {};
  return refusal_ ? refusal_ : program::problem_in(lab_.scene());
}

void OwnProgram::edit(const std::function<void(Draft&)>& edit) {
  const std::string before = draft_.text();
  edit(draft_);
  if (draft_.text() == before) return;
  draft_.is_kept =
      keep_draft(store_, draft_.text(), draft_.is_revision() ? std::optional<std::string_view>(before) : std::nullopt);
}

void OwnProgram::open(const File& file) {
  std::string text = program::with_plain_line_ends(program_text(file.name.filename().string(), file.bytes));
  if (text.size() > python::most_source_bytes)
    throw InputError(tr("{file} is larger than 1 MB; use a smaller program", quote(file.name.filename().string())));
  lab_.go_to_first([](const SceneKind& kind) { return kind.takes(source); });
  follow_stage();
  draft_.replace(std::move(text));
  host_.watch(file.name);
  run_draft();
}

void OwnProgram::follow_stage() {
  if (!is_on_stage()) return;
  const std::string staged = lab_.settings().text(source);
  if (staged == staged_source_) return;
  const bool has_recalled = recall_drafts();
  staged_source_ = staged;
  refusal_.reset();
  // With no program named, the user carries on with their own.
  const bool carries_on = has_recalled && !lab_.settings().has(source);
  if (!carries_on) draft_.replace(staged);
  if (draft_.text() != staged) run_draft();
}

void OwnProgram::open_linked(Recipe recipe) {
  const Settings given = recipe.settings;
  try {
    stage_.open(recipe, false);
  } catch (const python::ProgramError&) {
    // A program with a mistake goes to the editor. A sound one must not run without the function or the parameter that
    // was refused.
    Settings rest = without_program(given);
    const bool names_more = given.values().size() > rest.values().size() + 1;
    if (!given.has(source) || (names_more && !has_faulty_program(recipe))) throw;
    recipe.settings = std::move(rest);
    stage_.open(std::move(recipe), false);
  }
  recall_drafts();
  staged_source_ = lab_.settings().text(source);
  refusal_.reset();
  const std::string before = draft_.text();
  if (given.has(source) || before.empty()) draft_.replace(program::with_plain_line_ends(given.text(source)));
  if (is_stage_behind()) run_draft();

  std::vector<std::string> news;
  if (!before.empty() && draft_.text() != before)
    news.push_back(tr("This has replaced the program in the editor. Undo brings it back."));
  if (refusal_) news.push_back(tr("The stage shows an example, since the program now in the editor has a mistake."));
  if (!news.empty()) notices_.tell(sentences(news), refusal_.has_value());
}

Settings OwnProgram::with_draft(Settings settings) const {
  if (is_stage_behind()) settings = without_program(std::move(settings));
  settings.set(source, draft_.text());
  return settings;
}

bool OwnProgram::recall_drafts() {
  const auto kept = staged_source_ ? std::vector<std::string>{} : kept_drafts(store_);
  for (const std::string& text : kept) draft_.replace(text);
  return !kept.empty();
}

bool OwnProgram::advance(double seconds) {
  // Text that was typed just before leaving its scene is run on coming back.
  if (!is_on_stage()) {
    if (draft_.advance(seconds)) is_run_due_ = true;
    return false;
  }
  std::optional<File> file;
  notices_.attempt([&] {
    file = host_.changed_file();
    if (file) open(*file);
  });
  follow_stage();
  if (std::exchange(is_run_due_, false) || draft_.advance(seconds)) run_draft();
  return file.has_value();
}

void OwnProgram::run_draft() {
  refusal_.reset();
  notices_.attempt([&] {
    try {
      // To the lab, empty text would mean the example.
      lab_.change(source, draft_.text().empty() ? "\n" : draft_.text());
      staged_source_ = lab_.settings().text(source);
      if (draft_.is_kept.value_or(true)) notices_.dismiss();
      if (lab_.scene().run_state() == Scene::RunState::unfinished) lab_.apply("finish");
    } catch (const python::ProgramError& error) {
      refusal_ = error.problem;
    }
  });
}

}  // namespace monty
