#include "app/ui/dialogs/set_for_home_dialog.h"

#include <algorithm>

#include "app/ui/lesson/lesson_form.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/copy_rows.h"
#include "app/ui/widgets/fitted_text.h"
#include "app/ui/widgets/frames.h"
#include "app/ui/widgets/notice_line.h"
#include "core/messages.h"
#include "core/text.h"
#include "lesson/returns.h"

namespace monty::ui {
namespace {

std::string why_left_out(const LeftOut& step) {
  if (step.reason == LeftOut::Reason::omitted) return tr("You omitted “{step}”.", step.title);
  return step.keeps_rules ? tr("“{step}” needs the class's table. Students see only its rules.", step.title)
                          : tr("“{step}” needs the class's table.", step.title);
}

}  // namespace

void SetForHomeDialog::open() {
  notices_.dismiss();
  notices_.attempt([&] {
    home_ = for_home(lessons_.shelf().current().lesson);
    left_out_ = left_out_at_home(lessons_.shelf().current().lesson);
    make_link();
    dialogs_.show(Dialog::set_for_home);
  });
}

void SetForHomeDialog::make_link() { link_ = link_text(lessons_.link_for_home(reveals_votes_)); }

std::vector<SetForHomeDialog::Paragraph> SetForHomeDialog::account() const {
  const std::size_t asked = asking_steps(home_).size();
  std::vector<Paragraph> all{
      {tr("What students get"), true},
      {asked == 0 ? tr("The steps, with no question to answer. They see no notes and no key.")
                  : trn("The steps and {count} question. They see no notes and no key.",
                        "The steps and {count} questions. They see no notes and no key.", asked)}};
  if (!left_out_.empty()) all.push_back({tr("What is left out"), true});
  bool loses_question = false;
  for (const LeftOut& step : left_out_) {
    all.push_back({why_left_out(step)});
    for (const std::string& question : step.questions)
      all.push_back({tr("Not asked: {question}", question), false, true});
    loses_question = loses_question || (step.reason != LeftOut::Reason::omitted && !step.questions.empty());
  }
  if (loses_question) all.push_back({tr("To ask such a question all the same, add it as a step of its own.")});
  all.push_back({tr("How the answers come back"), true});
  all.push_back({tr(
      "At the end each student copies or saves the answers, and sends them to you by a form, a message or your course "
      "site. Drop the files on Monty, or paste the form's column, and it marks them. The Gradebook is under More.")});
  return all;
}

void SetForHomeDialog::draw_account() {
  const std::vector<Paragraph> paragraphs = account();
  const ImGuiStyle& style = ImGui::GetStyle();
  const float width = ImGui::GetContentRegionAvail().x - style.ScrollbarSize;
  float height = 0;
  for (const Paragraph& each : paragraphs)
    height += height_of(gui_, each.text, width) + style.ItemSpacing.y +
              (each.is_heading ? gui_.px(2) + style.ItemSpacing.y : 0);
  begin_scrolling(gui_, notices_, "account", tr("About this link"), gui_.is_compact() ? 2 : 1, height);
  for (const Paragraph& each : paragraphs)
    each.is_heading ? heading(gui_, each.text)
                    : words(gui_, each.text, each.is_quiet ? gui_.theme().muted : gui_.theme().ink);
  ImGui::EndChild();
}

void SetForHomeDialog::draw() {
  if (!begin_dialog(gui_, "set-for-home", tr("Set the lesson for home"), dialogs_.is(Dialog::set_for_home), 680))
    return;
  std::optional<std::string> link = share_.draw_site();
  if (link) {
    *link += '#' + link_;
    draw_copyable(gui_, {"link", tr("Link")}, *link);
  }
  if (std::ranges::any_of(home_.steps, has_vote_to_reveal)) {
    if (checkbox(gui_, "reveals", tr("Let students reveal a vote's answer"), reveals_votes_)) make_link();
    hint(gui_, tr("Only after they have chosen, and their choice is then fixed. Without it the link holds no answer"));
  }
  draw_account();
  draw_notice_line(gui_, notices_);

  const float width = share_of_line(gui_.is_compact() ? 2 : 4);
  if (button(gui_, "close", tr("Close"), false, width)) dialogs_.close();
  ImGui::SameLine();
  if (button(gui_, "preview", tr("Preview"), false, width)) {
    dialogs_.close();
    notices_.attempt([&] { lessons_.preview(parse_link(link_)); });
  }
  hint(gui_, tr("See it as a student will. Your lesson waits where it is"));
  if (!gui_.is_compact()) ImGui::SameLine();
  ImGui::BeginDisabled(!link);
  if (button(gui_, "code", tr("QR code"), false, width)) share_.open_for_lesson(link_);
  ImGui::SameLine();
  if (button(gui_, "copy", tr("Copy link"), true, width)) {
    host_.copy_text(*link);
    notices_.tell(tr("Copied the link"));
  }
  ImGui::EndDisabled();
  ImGui::EndPopup();
}

}  // namespace monty::ui
