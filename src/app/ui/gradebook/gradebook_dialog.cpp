#include "app/ui/gradebook/gradebook_dialog.h"

#include <algorithm>
#include <utility>

#include "app/storage/file_stem.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/fitted_text.h"
#include "app/ui/widgets/frames.h"
#include "app/ui/widgets/notice_line.h"
#include "core/messages.h"

namespace monty::ui {
namespace {

using GradebookPage = GradebookView::Page;

/// The questions whose answers the teacher may mark: all but votes, unless a vote has an answer that is no choice.
std::vector<std::size_t> markable_questions(const Gradebook& book, const Grades& grades) {
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < grades.questions.size(); ++place) {
    const KeyQuestion& question = book.key.questions[place];
    const bool has_odd_answer = grades.questions[place].to_mark > 0 || book.marks.contains(question.id);
    if (grades.questions[place].asked > 0 && (question.choices.empty() || has_odd_answer)) places.push_back(place);
  }
  return places;
}

}  // namespace

const GradedStudent* GradebookDialog::student() const {
  if (view_.page != GradebookPage::student) return nullptr;
  const auto& students = gradebooks_.grades().students;
  const auto found =
      std::ranges::find(students, view_.student, [](const GradedStudent& each) { return each.entry.identity(); });
  return found == students.end() ? nullptr : &*found;
}

std::string GradebookDialog::name_of(const Gradebooks::Listed& listed) const {
  const std::string name = classes_.kept().name(listed.class_id);
  return listed.lesson_id.empty() ? tr("{class}: no returns yet", name) : tr("{class}: {lesson}", name, listed.title);
}

void GradebookDialog::open(const Gradebooks::Listed& listed) {
  notices_.dismiss();
  notices_.attempt([&] { gradebooks_.open(listed); });
}

void GradebookDialog::draw_chooser() {
  std::vector<Gradebooks::Listed> all = gradebooks_.all();
  const AnswerKey& key = gradebooks_.book().key;
  const auto is_open = [&](const Gradebooks::Listed& each) { return gradebooks_.is_shown(each); };
  if (std::ranges::none_of(all, is_open)) all.insert(all.begin(), {gradebooks_.class_id(), key.lesson_id, key.title});
  std::vector<std::string> names;
  names.reserve(all.size());
  for (const Gradebooks::Listed& each : all) names.push_back(name_of(each));
  if (all.size() == 1) return heading(gui_, names.front());
  ImGui::SetNextItemWidth(whole_line);
  const auto current = static_cast<int>(std::ranges::find_if(all, is_open) - all.begin());
  if (const auto chosen = choice_box(gui_, "gradebook", tr("Gradebook"), names, current)) open(all.at(*chosen));
}

void GradebookDialog::draw_tabs() {
  const Grades& grades = gradebooks_.grades();
  const auto markable = markable_questions(gradebooks_.book(), grades);
  if (markable.empty() && view_.page == GradebookPage::marking) view_.turn_to(GradebookPage::scores);
  const float width = share_of_line(markable.empty() ? 2 : 3);
  const bool is_scores = view_.page == GradebookPage::scores || view_.page == GradebookPage::student;
  if (tab(gui_, "scores", tr("Scores"), is_scores, width)) view_.turn_to(GradebookPage::scores);
  ImGui::SameLine();
  if (tab(gui_, "answers", tr("Common answers"), view_.page == GradebookPage::answers, width))
    view_.turn_to(GradebookPage::answers);
  if (markable.empty()) return;
  ImGui::SameLine();
  if (tab(gui_, "marking", tr("Marking"), view_.page == GradebookPage::marking, width)) {
    view_.turn_to(GradebookPage::marking);
    const auto unmarked =
        std::ranges::find_if(markable, [&](std::size_t place) { return grades.questions[place].to_mark > 0; });
    if (unmarked != markable.end()) view_.question = *unmarked;
  }
  if (std::ranges::count(markable, view_.question) == 0) view_.question = markable.front();
  if (view_.page == GradebookPage::marking) draw_question_chooser();
}

void GradebookDialog::draw_question_chooser() {
  const auto markable = markable_questions(gradebooks_.book(), gradebooks_.grades());
  std::vector<std::string> names;
  names.reserve(markable.size());
  for (const std::size_t place : markable) {
    const int left = gradebooks_.grades().questions[place].to_mark;
    names.push_back(
        left > 0 ? trn("Question {number}: {count} to mark", "Question {number}: {count} to mark", left, place + 1)
                 : tr("Question {number}: all marked", place + 1));
  }
  const auto current = static_cast<int>(std::ranges::find(markable, view_.question) - markable.begin());
  const auto count = static_cast<int>(markable.size());
  const float arrow = gui_.px(48);
  std::optional<int> chosen;
  if (named_button(gui_, "earlier-question", "←", tr("Previous question"), arrow))
    chosen = (current + count - 1) % count;
  ImGui::SameLine();
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - arrow - ImGui::GetStyle().ItemSpacing.x);
  if (const auto picked = choice_box(gui_, "question", tr("Question"), names, current)) chosen = picked;
  ImGui::SameLine();
  if (named_button(gui_, "later-question", "→", tr("Next question"), arrow)) chosen = (current + 1) % count;
  if (!chosen) return;
  view_.question = markable.at(*chosen);
  view_.first = 0;
}

void GradebookDialog::draw_unread() {
  constexpr std::size_t most_shown = 100;
  const std::vector<UnreadReturn>& unread = gradebooks_.book().unread;
  if (unread.empty()) return;
  for (std::size_t place = 0; place < std::min(unread.size(), most_shown); ++place)
    words(gui_, unread[place].text(), gui_.theme().outside);
  if (unread.size() > most_shown)
    words(
        gui_,
        trn("{count} more is not counted either.", "{count} more are not counted either.", unread.size() - most_shown),
        gui_.theme().outside);
  if (!button(gui_, "dismiss-unread", tr("Dismiss these"))) return;
  view_.change = [](Gradebook& book) {
    book.unread.erase(book.unread.begin(),
                      book.unread.begin() + std::min<std::ptrdiff_t>(std::ssize(book.unread), most_shown));
  };
}

void GradebookDialog::draw_class() {
  const std::vector<ClassEntry>& all = classes_.kept().all();
  const auto current = std::ranges::find(all, gradebooks_.class_id(), &ClassEntry::id);
  if (all.size() < 2 || current == all.end() || gradebooks_.movable() == 0) return;
  std::vector<std::string> names;
  names.reserve(all.size());
  for (const ClassEntry& each : all) names.push_back(classes_.kept().name(each.id));
  const std::string label =
      gradebooks_.movable() == gradebooks_.book().entries.size()
          ? tr("Whose these returns are")
          : trn("Whose the {count} new return is", "Whose the {count} new returns are", gradebooks_.movable());
  row_label(gui_, label);
  if (const auto chosen = choice_box(gui_, "class", label, names, static_cast<int>(current - all.begin())))
    notices_.attempt([&] { gradebooks_.move_to(all.at(*chosen).id); });
}

void GradebookDialog::draw_empty() {
  draw_unread();
  words(gui_,
        tr("Drop the students' returns here, as files or a folder, or paste them or a form's column. Monty "
           "finds their lesson by itself."),
        gui_.theme().ink);
  std::vector<Gradebooks::Listed> others = gradebooks_.all();
  std::erase_if(others, [&](const Gradebooks::Listed& each) { return gradebooks_.is_shown(each); });
  if (!others.empty()) words(gui_, tr("Or open another gradebook:"), gui_.theme().muted);
  for (const Gradebooks::Listed& each : others) {
    if (button(gui_, fmt::format("open {} {}", each.class_id, each.lesson_id), name_of(each), false, whole_line))
      open(each);
  }
}

void GradebookDialog::draw_page() {
  const Gradebook& book = gradebooks_.book();
  const Grades& grades = gradebooks_.grades();
  if (grades.students.empty()) return draw_empty();
  if (const GradedStudent* chosen = student()) return draw_student(gui_, book, *chosen);
  if (view_.page == GradebookPage::answers) return draw_answers(gui_, book, grades, view_);
  if (view_.page == GradebookPage::marking) return draw_marking(gui_, book, grades, view_);
  words(gui_, grades_summary(grades), gui_.theme().ink);
  draw_class();
  if (gradebooks_.newer_key() &&
      button(gui_, "newer-key", tr("The lesson has changed: score by its new key"), false, whole_line))
    view_.change = [key = *gradebooks_.newer_key()](Gradebook& edited) { edited.key = key; };
  draw_unread();
  draw_scores(gui_, grades, view_);
}

void GradebookDialog::draw_buttons() {
  const bool is_of_student = student() != nullptr;
  const float half = share_of_line(2);
  if (is_deleting_) {
    if (button(gui_, "keep-it", tr("Keep it"), true, half)) is_deleting_ = false;
    ImGui::SameLine();
    if (!button(gui_, "delete-it", tr("Delete it"), false, half)) return;
    is_deleting_ = false;
    if (is_of_student) {
      view_.change = [identity = view_.student](Gradebook& book) {
        std::erase_if(book.entries, [&](const GradebookEntry& entry) { return entry.identity() == identity; });
      };
    } else {
      notices_.attempt([&] { gradebooks_.erase(); });
    }
    return;
  }
  if (is_of_student) {
    if (button(gui_, "delete-return", tr("Delete this return…"), false, half)) is_deleting_ = true;
    ImGui::SameLine();
    if (button(gui_, "back", tr("Back to the scores"), true, half)) view_.page = GradebookPage::scores;
    return;
  }
  const float width = share_of_line(gui_.is_compact() ? 3 : 5);
  if (button(gui_, "add-files", tr("Add files…"), false, width)) files_.choose_files(FilePurpose::homework);
  ImGui::SameLine();
  if (button(gui_, "paste", tr("Paste"), false, width)) paste_();
  ImGui::SameLine();
  ImGui::BeginDisabled(gradebooks_.book().key.lesson_id.empty());
  if (button(gui_, "delete", tr("Delete…"), false, width)) is_deleting_ = true;
  ImGui::EndDisabled();
  if (!gui_.is_compact()) ImGui::SameLine();
  if (button(gui_, "close", tr("Close"), false, gui_.is_compact() ? half : width)) gradebooks_.close();
  ImGui::SameLine();
  ImGui::BeginDisabled(gradebooks_.grades().students.empty());
  if (button(gui_, "save-as-csv", tr("Save as CSV"), true, gui_.is_compact() ? half : width)) {
    const std::string name = fmt::format(
        "{}.csv",
        file_stem_of({"gradebook", classes_.kept().name(gradebooks_.class_id()), gradebooks_.book().key.title}));
    exporter_.save_as_new(name, excel_text(grades_table(gradebooks_.grades())));
  }
  ImGui::EndDisabled();
}

void GradebookDialog::draw() {
  const bool is_open = gradebooks_.is_open();
  // A chooser that Monty draws itself is a dialog too.
  if (!begin_dialog(gui_, "gradebook", tr("Gradebook"), is_open && dialogs_.is(Dialog::none), 940)) {
    if (!is_open) shown_.clear();
    return;
  }
  draw_chooser();
  if (std::string shown = gradebooks_.class_id() + gradebooks_.book().key.lesson_id; shown != shown_) {
    shown_ = std::move(shown);
    view_ = {};
    is_deleting_ = false;
  }
  const bool has_returns = !gradebooks_.grades().students.empty();
  if (view_.page == GradebookPage::student && student() == nullptr) view_.page = GradebookPage::scores;
  if (has_returns) draw_tabs();

  const std::string question =
      !is_deleting_          ? ""
      : student() != nullptr ? tr("Delete this return from the gradebook? The student's file is not touched.")
                             : tr("Delete this gradebook and its marks for good? The students' files are not touched.");
  // The dialog keeps its height as notices come and go, so that no mark moves from under the pointer.
  const auto height = [&](std::string_view text) {
    return text.empty() ? 0 : height_of(gui_, text, ImGui::GetContentRegionAvail().x) + ImGui::GetStyle().ItemSpacing.y;
  };
  const float rows = gui_.is_compact() && !is_deleting_ && student() == nullptr ? 2 : 1;
  const float below = rows * ImGui::GetFrameHeightWithSpacing() + height(question) +
                      height(notices_.current() ? notices_.current()->text.substr(0, longest_notice) : "");
  const float tallest = std::min(ImGui::GetIO().DisplaySize.y - gui_.px(44), gui_.px(has_returns ? 860 : 380));
  const std::string page = fmt::format("{} {} {}", shown_, static_cast<int>(view_.page),
                                       view_.page == GradebookPage::marking ? view_.question : 0);
  ImGui::BeginChild(page.c_str(), {0, std::floor(std::max(tallest - ImGui::GetCursorPosY() - below, gui_.px(110)))},
                    false, ImGuiWindowFlags_NavFlattened);
  gui_.outliner().begin_section(Section::Role::panel, tr("The returns"));
  draw_page();
  ImGui::EndChild();
  draw_notice_line(gui_, notices_);
  words(gui_, question, gui_.theme().ink);
  draw_buttons();
  ImGui::EndPopup();
  if (const auto change = std::exchange(view_.change, nullptr)) notices_.attempt([&] { gradebooks_.edit(change); });
}

}  // namespace monty::ui
