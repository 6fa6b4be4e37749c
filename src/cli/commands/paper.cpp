// `monty worksheet` and `monty slides`.
#include <fmt/core.h>

#include "cli/command.h"
#include "cli/commands/lessons.h"
#include "cli/progress.h"
#include "cli/terminal.h"
#include "core/files.h"
#include "core/platform.h"
#include "core/text.h"
#include "draw/font.h"
#include "lesson/lesson_steps.h"
#include "paper/printing.h"
#include "stage/view.h"

namespace monty::cli {
namespace {

constexpr Setting pdf_output = option::output("The PDF to write. Required");
constexpr Setting key = option::flag("key", "The same pages filled in, and the teacher's notes");

Status print_lesson(const Call& call, paper::Document document) {
  const Settings& given = call.settings;
  if (!given.has(pdf_output)) throw InputError("there is no file to write; add one such as -o lesson.pdf");
  paper::check_name(given.text(pdf_output));
  const LessonFile lesson = load_lesson(call.operands[0], given);
  platform::catch_interrupts();
  paper::Printing printing({lesson, document, given});
  std::optional<std::string> bytes;
  for (ProgressBar bar; !bytes; bytes = printing.step()) {
    stop_if_interrupted();
    bar.show(printing.progress(), 1);
  }
  write_file(given.text(pdf_output), *bytes);
  if (const auto warning = missing_letters_warning(lesson_text(taught(lesson)))) note("warning: " + *warning);
  return success;
}

Operand printed_lesson() {
  std::vector<std::string> names;
  for (const auto& lesson : built_in_lessons()) names.emplace_back(lesson.name);
  return {"LESSON", "A lesson's file, or a built-in one", join(names, ","), true};
}

}  // namespace

Command worksheet_command() {
  return {.name = "worksheet",
          .summary = "Write a lesson's worksheet, or its key, as PDF",
          .example = "monty worksheet doors --key -o key.pdf",
          .operands = {printed_lesson()},
          .options = {&pdf_output, &key, &paper::setting::size, &paper::setting::versions, &option::encoding},
          .run = [](const Call& call) {
            return print_lesson(call, call.settings.has(key) ? paper::Document::key : paper::Document::worksheet);
          }};
}

Command slides_command() {
  return {.name = "slides",
          .summary = "Write a lesson's steps as slides in PDF",
          .example = "monty slides doors -o slides.pdf",
          .operands = {printed_lesson()},
          .options = {&pdf_output, &setting::theme, &option::encoding},
          .run = [](const Call& call) { return print_lesson(call, paper::Document::slides); }};
}

}  // namespace monty::cli
