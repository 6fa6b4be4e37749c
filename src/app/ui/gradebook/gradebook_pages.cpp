#include "app/ui/gradebook/gradebook_pages.h"

#include <algorithm>
#include <utility>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/fitted_text.h"
#include "app/ui/widgets/style.h"
#include "core/messages.h"
#include "core/numbers.h"

namespace monty::ui {
namespace {

using AnswerState = GradedAnswer::State;

/// A mark as a sign, a colour and a word, so that it is never told by its colour alone.
struct MarkLook {
  const char* sign;
  Colour colour;
  std::string word;
};

MarkLook look_of_mark(const Theme& theme, std::optional<double> mark) {
  if (!mark) return {"?", theme.accent, tr("To mark")};
  if (*mark == 1) return {"✓", theme.inside, trc("mark", "Right")};
  return *mark == 0 ? MarkLook{"×", theme.outside, trc("mark", "Wrong")}
                    : MarkLook{"½", theme.staying, tr("Half right")};
}

MarkLook look_of_answer(const Theme& theme, const GradedAnswer& answer) {
  switch (answer.state) {
    case AnswerState::not_asked: return {"", theme.line, tr("Not asked")};
    case AnswerState::blank: return {"–", theme.muted, tr("No answer")};
    case AnswerState::unscored: return {"·", theme.muted, tr("Not scored")};
    case AnswerState::to_mark: return look_of_mark(theme, {});
    default: return look_of_mark(theme, answer.mark);
  }
}

void draw_in_colour(Gui& gui, std::string_view text, ImVec2 from, ImVec2 to, Colour colour, float across) {
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(colour));
  draw_fitted(gui, text, from, to, across == 0 ? Overflow::cut : Overflow::shrunk, across);
  ImGui::PopStyleColor();
}

void fill_tinted(Gui& gui, ImVec2 from, ImVec2 to, Colour colour, double strength) {
  ImGui::GetWindowDrawList()->AddRectFilled(from, to, ImGui::GetColorU32(to_imgui(faded(colour, strength))), gui.px(5));
}

/// The part of a long list that shows, with a menu above it for the rest.
std::pair<std::size_t, std::size_t> draw_pager(Gui& gui, GradebookView& view, std::size_t count) {
  constexpr std::size_t page = 60;
  if (view.first >= count) view.first = 0;
  const std::pair shown(view.first, std::min(view.first + page, count));
  if (count <= page) return shown;
  std::vector<std::string> pages;
  for (std::size_t first = 0; first < count; first += page)
    pages.push_back(tr("{first} to {last} of {total}", first + 1, std::min(first + page, count), count));
  ImGui::SetNextItemWidth(whole_line);
  if (const auto chosen = choice_box(gui, "part", tr("Part of the list"), pages, static_cast<int>(view.first / page)))
    view.first = static_cast<std::size_t>(*chosen) * page;
  return shown;
}

std::string names_in(const Grades& grades, const std::vector<std::size_t>& students) {
  constexpr std::size_t most_named = 8;
  std::vector<std::string> names(std::min(students.size(), most_named));
  for (std::size_t place = 0; place < names.size(); ++place) names[place] = grades.students[students[place]].label;
  if (students.size() > most_named)
    names.back() = trn("{count} more student", "{count} more students", students.size() - most_named + 1);
  return and_list(names);
}

std::string score_text(const GradedStudent& student) {
  return tr("{score} of {total}", points_text(student.score), student.out_of);
}

void draw_counts_box(Gui& gui, const Gradebook& book, const std::string& id, GradebookView& view) {
  bool counts = !book.uncounted.contains(id);
  if (!checkbox(gui, "counts", tr("Counts toward the score"), counts)) return;
  view.change = [id, counts](Gradebook& edited) {
    edited.uncounted.erase(id);
    if (!counts) edited.uncounted.insert(id);
  };
}

/// A bar as long as its share of the class, with the answer written on it.
void draw_share(Gui& gui, const std::string& text, const MarkLook& look, std::size_t count, int asked,
                const std::string& names) {
  const ImVec2 from = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight() + gui.px(8)};
  const ImVec2 to{from.x + size.x, from.y + size.y};
  ImGui::Dummy(size);
  gui.outliner().note({.role = Control::Role::text,
                       .name = trn("{mark}: {answer}, from {count} student", "{mark}: {answer}, from {count} students",
                                   count, look.word, text)});
  hint(gui, names);
  const float length = size.x * static_cast<float>(count) / static_cast<float>(std::max(asked, 1));
  fill_tinted(gui, from, to, gui.theme().faint, 0.5);
  fill_tinted(gui, from, {from.x + length, to.y}, look.colour, 0.3);
  draw_in_colour(gui, text, {from.x + gui.px(30), from.y}, {to.x - gui.px(48), to.y}, gui.theme().ink, 0);
  ImGui::PushFont(gui.bold());
  draw_in_colour(gui, look.sign, from, {from.x + gui.px(28), to.y}, gui.theme().ink, 0.5F);
  draw_in_colour(gui, std::to_string(count), {to.x - gui.px(48), from.y}, {to.x - gui.px(8), to.y}, gui.theme().ink, 1);
  ImGui::PopFont();
}

void draw_mark_buttons(Gui& gui, const Grades& grades, const std::string& question, const AnswerGroup& group,
                       GradebookView& view) {
  const std::string names = names_in(grades, group.students);
  const float width = share_of_line(3);
  for (const double mark : {1.0, 0.5, 0.0}) {
    const MarkLook look = look_of_mark(gui.theme(), mark);
    const std::string key = fmt::format("mark {} {}", group.students.front(), mark);
    if (mark < 1) ImGui::SameLine();
    if (named_toggle(gui, key, look.sign, tr("{mark}: {names}", look.word, names), group.mark == mark, width)) {
      // A second press takes the teacher's mark back.
      view.change = [question, answer = group.identity, mark, is_on = group.mark == mark](Gradebook& edited) {
        edited.marks[question][answer] = mark;
        if (is_on) edited.marks[question].erase(answer);
      };
    }
  }
}

}  // namespace

std::string numbered_question(const Gradebook& book, std::size_t place) {
  const KeyQuestion& question = book.key.questions.at(place);
  return tr("{number}. {question}", place + 1,
            question.is_again ? tr("Again: {question}", question.text) : question.text);
}

void draw_scores(Gui& gui, const Grades& grades, GradebookView& view) {
  const auto [first, end] = draw_pager(gui, view, grades.students.size());
  const Theme& theme = gui.theme();
  const float whole = ImGui::GetContentRegionAvail().x;
  const float for_score = gui.px(84);
  const auto count = static_cast<float>(std::max<std::size_t>(grades.questions.size(), 1));
  const float fitted = std::floor((whole - for_score - std::max(gui.px(170), whole / 4)) / count);
  const bool has_room_for_answers = fitted >= gui.px(90);
  // On a phone there is no room for each mark, which the student's own page has.
  const float cell = fitted < gui.px(20) ? 0 : fitted;
  const float for_name = whole - for_score - cell * count - gui.px(8);
  const auto draw_cell = [&](std::size_t place, std::string_view text, Colour colour, Colour tint) {
    const ImVec2 from{ImGui::GetItemRectMin().x + for_name + gui.px(8) + cell * static_cast<float>(place),
                      ImGui::GetItemRectMin().y};
    const ImVec2 to{from.x + cell - gui.px(3), ImGui::GetItemRectMax().y};
    fill_tinted(gui, from, to, tint, 0.24);
    if (has_room_for_answers) return draw_in_colour(gui, text, {from.x + gui.px(8), from.y}, to, colour, 0);
    draw_in_colour(gui, text, from, to, colour, 0.5F);
  };
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, gui.px(3)});
  if (cell > 0) {
    ImGui::Dummy({for_name, ImGui::GetTextLineHeight()});
    draw_in_colour(gui, tr("Question"), ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme.muted, 1);
    for (std::size_t place = 0; place < grades.questions.size(); ++place)
      draw_cell(place, std::to_string(place + 1), theme.muted, {0, 0, 0, 0});
  }
  for (std::size_t row = first; row < end; ++row) {
    const GradedStudent& student = grades.students[row];
    const std::string name =
        sentences({tr("{name} has {score}.", student.label, score_text(student)), sentences(student.notes)});
    if (named_button(gui, fmt::format("student {}", row), "", name, for_name)) {
      view.student = student.entry.identity();
      view.page = GradebookView::Page::student;
    }
    hint(gui, sentences(student.notes));
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    draw_in_colour(gui, student.label, {from.x + gui.px(10), from.y}, {to.x - gui.px(24), to.y}, theme.ink, 0);

    for (std::size_t place = 0; cell > 0 && place < student.answers.size(); ++place) {
      const MarkLook look = look_of_answer(theme, student.answers[place]);
      draw_cell(place, has_room_for_answers ? fmt::format("{}  {}", look.sign, student.answers[place].text) : look.sign,
                theme.ink, look.colour);
    }
    ImGui::PushFont(gui.bold());
    if (!student.notes.empty()) draw_in_colour(gui, "!", {to.x - gui.px(24), from.y}, to, theme.staying, 0.5F);
    draw_in_colour(gui, score_text(student), {from.x + whole - for_score, from.y}, {from.x + whole - gui.px(4), to.y},
                   theme.ink, 1);
    ImGui::PopFont();
  }
  ImGui::PopStyleVar();
}

void draw_student(Gui& gui, const Gradebook& book, const GradedStudent& student) {
  const Theme& theme = gui.theme();
  heading(gui, tr("{name} has {score}.", student.label, score_text(student)));
  words(gui, student.entry.source.text(), theme.muted);
  for (const std::string& note : student.notes) words(gui, note, theme.ink);
  for (std::size_t place = 0; place < student.answers.size(); ++place) {
    const GradedAnswer& answer = student.answers[place];
    const MarkLook look = look_of_answer(theme, answer);
    ImGui::Separator();
    words(gui, numbered_question(book, place), theme.muted);
    ImGui::PushFont(gui.bold());
    words(gui, answer.text.empty() ? look.word : tr("{mark}: {answer}", look.word, answer.text),
          answer.state == AnswerState::marked && answer.mark == 0 ? theme.outside : theme.ink);
    ImGui::PopFont();
  }
}

void draw_answers(Gui& gui, const Gradebook& book, const Grades& grades, GradebookView& view) {
  constexpr std::size_t most_bars = 7;
  const Theme& theme = gui.theme();
  if (std::ranges::all_of(book.key.questions, &KeyQuestion::is_written))
    words(gui, tr("Every question of this lesson is answered in words."), theme.muted);
  for (std::size_t place = 0; place < grades.questions.size(); ++place) {
    const KeyQuestion& question = book.key.questions[place];
    const GradedQuestion& graded = grades.questions[place];
    if (question.is_written() || graded.asked == 0) continue;
    ImGui::PushID(static_cast<int>(place));
    heading(gui, numbered_question(book, place));
    if (!question.right.empty())
      words(gui, tr("{right} of {total} got it right: {answer}", graded.right, graded.asked, right_answer(question)),
            theme.muted);
    std::size_t others = 0;
    for (std::size_t rank = 0; rank < graded.common.size(); ++rank) {
      const CommonAnswer& answer = graded.common[rank];
      const MarkLook look =
          question.right.empty() ? look_of_answer(theme, {AnswerState::unscored}) : look_of_mark(theme, answer.mark);
      if (rank < most_bars) {
        draw_share(gui, or_list(answer.spellings), look, answer.students.size(), graded.asked,
                   names_in(grades, answer.students));
      } else {
        others += answer.students.size();
      }
    }
    words(gui,
          sentences({others > 0 ? trn("{count} gave another answer.", "{count} gave other answers.", others) : "",
                     graded.blank > 0 ? trn("{count} gave no answer.", "{count} gave no answer.", graded.blank) : ""}),
          theme.muted);
    if (!question.right.empty()) draw_counts_box(gui, book, question.id, view);
    ImGui::Dummy({0, gui.px(8)});
    ImGui::PopID();
  }
}

void draw_marking(Gui& gui, const Gradebook& book, const Grades& grades, GradebookView& view) {
  const Theme& theme = gui.theme();
  const KeyQuestion& question = book.key.questions.at(view.question);
  const GradedQuestion& graded = grades.questions.at(view.question);
  heading(gui, numbered_question(book, view.question));
  if (!question.model_answer.empty() || !question.right.empty())
    words(gui, tr("The key: {answer}", question.model_answer.empty() ? right_answer(question) : question.model_answer),
          theme.muted);
  std::vector<const AnswerGroup*> cards;
  for (const bool needs_teacher : {true, false}) {
    for (const AnswerGroup& group : graded.groups) {
      if (group.needs_teacher == needs_teacher) cards.push_back(&group);
    }
  }
  const auto [first, end] = draw_pager(gui, view, cards.size());
  const auto columns =
      std::max<std::size_t>(1, static_cast<std::size_t>(ImGui::GetContentRegionAvail().x / gui.px(270)));
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {gui.px(10), gui.px(6)});
  ImGui::PushStyleColor(ImGuiCol_TableBorderStrong, to_imgui(theme.line));
  ImGui::PushStyleColor(ImGuiCol_TableBorderLight, to_imgui(theme.line));
  if (first < end && ImGui::BeginTable("cards", static_cast<int>(columns),
                                       ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_Borders)) {
    float tallest = 0;
    for (std::size_t place = first; place < end; ++place) {
      const AnswerGroup& group = *cards[place];
      ImGui::TableNextColumn();
      // A table lowers text to match the buttons of the cell before, so every card starts that low.
      ImGui::AlignTextToFramePadding();
      const float top = ImGui::GetCursorPosY() + 2 * ImGui::GetStyle().FramePadding.y;
      // The marks of a row of cards stand in one line.
      const auto height = [&](const AnswerGroup& each) {
        const float width = ImGui::GetContentRegionAvail().x;
        return height_of(gui, names_in(grades, each.students), width) + height_of(gui, each.text, width);
      };
      if ((place - first) % columns == 0) {
        tallest = 0;
        for (std::size_t beside = place; beside < std::min(place + columns, end); ++beside)
          tallest = std::max(tallest, height(*cards[beside]));
      }
      if (group.mark)
        ImGui::TableSetBgColor(ImGuiTableBgTarget_CellBg,
                               ImGui::GetColorU32(to_imgui(faded(look_of_mark(theme, group.mark).colour, 0.12))));
      words(gui, names_in(grades, group.students), theme.muted);
      words(gui, group.text, theme.ink);
      ImGui::SetCursorPosY(top + tallest + 2 * ImGui::GetStyle().ItemSpacing.y);
      draw_mark_buttons(gui, grades, question.id, group, view);
    }
    ImGui::EndTable();
  }
  ImGui::PopStyleColor(2);
  ImGui::PopStyleVar();
  if (graded.blank > 0)
    words(gui, trn("{count} gave no answer.", "{count} gave no answer.", graded.blank), theme.muted);
  draw_counts_box(gui, book, question.id, view);
}

}  // namespace monty::ui
