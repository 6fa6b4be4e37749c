#include "app/ui/lesson/lesson_dialog.h"

#include <algorithm>
#include <array>

#include "app/ui/lesson/step_form.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/frames.h"
#include "app/ui/widgets/notice_line.h"
#include "core/messages.h"
#include "lesson/new_steps.h"

namespace monty::ui {
namespace {

using Page = LessonForm::Page;

}  // namespace

void LessonDialog::close_with(const std::string& move) {
  dialogs_.close();
  send_(move);
}

void LessonDialog::create(const LessonFile& lesson) {
  notices_.dismiss();
  if (notices_.attempt([&] { lessons_.create(lesson); })) form_ = {.page = Page::steps, .seeks_title = true};
}

void LessonDialog::draw_lessons_page() {
  auto lessons = lessons_about(lessons_.shelf(), lab_.kind().topic);
  for (const NamedLesson& each : lessons_.shelf().all()) {
    if (std::ranges::count(lessons, &each) == 0) lessons.push_back(&each);
  }
  // The teacher's own would otherwise be out of sight.
  std::ranges::stable_partition(lessons, [](const NamedLesson* each) {
    return std::ranges::count(built_in_lessons(), each->name, &NamedLesson::name) == 0;
  });
  std::optional<std::string> chosen;
  std::optional<LessonFile> original;
  begin_scrolling(
      gui_, notices_, "lessons", tr("The lessons"), 1,
      static_cast<float>(lessons.size()) * (ImGui::GetFrameHeightWithSpacing() + gui_.px(gui_.is_compact() ? 64 : 44)));
  const std::string duplicate = gui_.is_compact() ? tr("Copy") : tr("Duplicate");
  const float aside = std::min(button_width(gui_, duplicate), share_of_line(4));
  for (const NamedLesson* each : lessons) {
    const std::string label = lesson_label(*each);
    if (button(gui_, each->name, label, false, -aside - ImGui::GetStyle().ItemSpacing.x)) chosen = each->name;
    ImGui::SameLine();
    if (named_button(gui_, "duplicate " + each->name, duplicate, tr("Duplicate {lesson}", label), aside))
      original = each->lesson;
    hint(gui_, tr("A copy to change, with answers of its own"));
    words(gui_, each->lesson.about, gui_.theme().muted);
    ImGui::Dummy({0, gui_.px(6)});
  }
  ImGui::EndChild();
  const float width = share_of_line(3);
  if (button(gui_, "close", tr("Close"), false, width)) dialogs_.close();
  ImGui::SameLine();
  if (button(gui_, "open", tr("Open a file…"), false, width)) close_with("open");
  ImGui::SameLine();
  if (button(gui_, "new-lesson", tr("New lesson"), true, width)) original = new_lesson();
  if (original) create(*original);
  if (chosen) close_with(with_argument(lesson_move::start, *chosen));
}

bool LessonDialog::open(std::string_view move) {
  if (move != lesson_page::lessons && move != lesson_page::steps) return false;
  const bool has_steps = move == lesson_page::steps && lessons_.running().step();
  form_ = {.page = has_steps ? Page::steps : Page::lessons, .seeks_step = true};
  dialogs_.show(Dialog::lesson);
  notices_.dismiss();
  return true;
}

void LessonDialog::draw() {
  static constexpr std::array<std::string_view, 4> titles{translatable("Lessons"), translatable("The lesson's steps"),
                                                          translatable("Edit the step"), translatable("Add a step")};
  const Page page = form_.page;
  if (dialogs_.is(Dialog::lesson) && page != Page::lessons && !lessons_.running().step()) dialogs_.close();
  if (!begin_dialog(gui_, "lesson", translated(titles[static_cast<std::size_t>(page)]), dialogs_.is(Dialog::lesson),
                    680))
    return;
  if (notices_.current() && !draft_.writes_out(notices_.current()->text)) draw_notice_line(gui_, notices_);
  switch (page) {
    case Page::lessons: draw_lessons_page(); break;
    case Page::steps: steps_.draw(draft_); break;
    case Page::step: draw_step_page(gui_, notices_, lessons_, form_, draft_); break;
    case Page::new_step: steps_.draw_new_step_page(); break;
  }
  // A click beside a page that edits only ends the typing, which would otherwise be lost.
  if (is_clicked_away() && page == Page::lessons) dialogs_.close();
  ImGui::EndPopup();
}

}  // namespace monty::ui
