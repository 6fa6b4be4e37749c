#include "app/ui/dialogs/print_dialog.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/frames.h"
#include "app/ui/widgets/notice_line.h"
#include "app/ui/widgets/setting_row.h"
#include "core/messages.h"
#include "paper/printing.h"

namespace monty::ui {
namespace {

struct Handout {
  const char* key;  ///< In the file's name
  std::string_view label;
  std::string_view about;
};

/// In the order of `paper::Document`.
constexpr std::array<Handout, 3> handouts{
    {{"worksheet", translatable("Worksheet"),
      translatable("For each student. It gives no answer away, and photocopies well.")},
     // Translators: the teacher's copy of a worksheet, with the answers.
     {"key", translatable("Key"),
      translatable("For you: the worksheet filled in, and the lesson's notes minute by minute.")},
     {"slides", translatable("Slides"), translatable("The title and every step, for a room without Monty.")}}};

}  // namespace

/// The one that is open, or else one about what is on the stage, or else the first.
int PrintDialog::likeliest_lesson() const {
  const std::vector<NamedLesson>& all = lessons_.shelf().all();
  const auto open = std::ranges::find(all, lessons_.shelf().current().name, &NamedLesson::name);
  if (open != all.end()) return static_cast<int>(open - all.begin());
  const auto about = lessons_about(lessons_.shelf(), lab_.kind().topic);
  return about.empty() ? 0 : static_cast<int>(about.front() - all.data());
}

void PrintDialog::suggest_name() {
  file_.name = fmt::format("{}-{}.pdf", file_stem(lessons_.shelf().all()[lesson_]), handouts[document_].key);
}

void PrintDialog::draw_handouts() {
  // Another window may have taken a lesson off the shelf.
  lesson_ = std::min(lesson_, static_cast<int>(lessons_.shelf().all().size()) - 1);
  const std::pair before{lesson_, document_};
  std::vector<std::string> titles;
  for (const auto& each : lessons_.shelf().all()) titles.push_back(lesson_label(each));
  row_label(gui_, tr("Lesson"));
  lesson_ = choice_box(gui_, "lesson", tr("Lesson"), titles, lesson_).value_or(lesson_);

  const float width = share_of_line(handouts.size());
  for (int document = 0; std::cmp_less(document, handouts.size()); ++document) {
    if (document > 0) ImGui::SameLine();
    if (toggle(gui_, handouts[document].key, translated(handouts[document].label), document_ == document, width))
      document_ = document;
  }
  words(gui_, translated(handouts[document_].about), gui_.theme().muted);
  if (before != std::pair{lesson_, document_}) suggest_name();

  ImGui::BeginDisabled(static_cast<paper::Document>(document_) == paper::Document::slides);
  for (const Setting* setting : {&paper::setting::size, &paper::setting::versions}) {
    const auto value = setting_row(gui_, *setting, settings_);
    if (!value) continue;
    notices_.attempt([&] {
      Settings changed = settings_;
      value->empty() ? changed.erase(*setting) : changed.set(*setting, *value);
      changed.check(*setting);
      settings_ = changed;
    });
  }
  ImGui::EndDisabled();
}

void PrintDialog::print_to(const std::filesystem::path& path) {
  paper::Order order{lessons_.shelf().all()[lesson_].lesson, static_cast<paper::Document>(document_), settings_,
                     lab_.view().own_art};
  if (exporter_.start_printing(std::move(order), path, false)) dialogs_.close();
}

void PrintDialog::open_on_key() {
  document_ = static_cast<int>(paper::Document::key);
  open();
}

void PrintDialog::open() {
  file_ = FileName(exporter_.suggested_path());
  notices_.dismiss();
  dialogs_.show(Dialog::print);
  lesson_ = likeliest_lesson();
  suggest_name();
}

void PrintDialog::draw() {
  if (!begin_dialog(gui_, "print", tr("Print"), dialogs_.is(Dialog::print), 520)) return;
  draw_handouts();
  const bool is_entered = file_.draw(gui_, files_, false);
  draw_notice_line(gui_, notices_);

  ImGui::Separator();
  const float width = share_of_line(2);
  if (button(gui_, "cancel", tr("Cancel"), false, width)) dialogs_.close();
  ImGui::SameLine();
  if (button(gui_, "save", tr("Save PDF"), true, width) || is_entered) print_to(file_.path(".pdf"));
  ImGui::EndPopup();
}

}  // namespace monty::ui
