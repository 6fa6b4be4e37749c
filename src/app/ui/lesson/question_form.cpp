#include "app/ui/lesson/question_form.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/messages.h"
#include "core/text.h"
#include "lab/catalogue.h"
#include "lesson/boards.h"
#include "lesson/questions.h"

namespace monty::ui {
namespace {

using NamedValues = decltype(LessonQuestion::with)::value_type;

std::size_t versions_of(const LessonQuestion& question) {
  std::size_t most = 1;
  for (const auto& [name, values] : question.with) most = std::max(most, values.size());
  return most;
}

/// "GAMES = 30, 60, 90". Semicolons part values that have commas of their own.
std::string named_values_text(const NamedValues& named) {
  const bool has_commas = join(named.second, "").find(',') != std::string::npos;
  return fmt::format("{} = {}{}", named.first, join(named.second, has_commas ? "; " : ", "), has_commas ? ";" : "");
}

/// Throws `InputError`.
NamedValues read_named_values(std::string_view text) {
  const auto equals = std::min(text.find('='), text.size());
  const std::string_view list = text.substr(std::min(equals + 1, text.size()));
  NamedValues named{std::string(trim(text.substr(0, equals))), {}};
  if (list.find(';') != std::string_view::npos) {
    named.second = split(list, ';');
  } else {
    std::string parted(list);
    for (std::size_t at = 0; at < list.size(); ++at) {
      // The comma of 1,000 parts nothing.
      const bool leads_thousands = list.substr(at + 1).find_first_not_of("0123456789") == 3 ||
                                   (list.size() == at + 4 && is_digits(list.substr(at + 1)));
      if (list[at] == ',' && !leads_thousands) parted[at] = ';';
    }
    named.second = split(parted, ';');
  }
  std::erase(named.second, "");
  if (named.first.empty() || named.second.empty())
    throw InputError(tr("write a name, an equals sign, and a value for each version with commas between"));
  return named;
}

void draw_named_values(LessonFields& fields, LessonQuestion& question) {
  auto& with = question.with;
  for (std::size_t place = 0; place <= with.size(); ++place) {
    const std::string name = tr("Name {number}", place + 1);
    const auto take = [&](const std::string& typed) {
      if (typed.empty()) {
        if (place < with.size()) with.erase(with.begin() + static_cast<std::ptrdiff_t>(place));
      } else {
        NamedValues named = read_named_values(typed);
        const auto same = std::ranges::find(with, named.first, &NamedValues::first);
        if (same != with.end() && std::cmp_not_equal(same - with.begin(), place))
          throw InputError(tr("{name} has its values already", quote(named.first)));
        with.resize(std::max(with.size(), place + 1));
        with[place] = std::move(named);
      }
      if (!question.later_rights.empty()) question.later_rights.resize(versions_of(question) - 1, *question.right);
    };
    fields.value(name, {fmt::format("with {}", place), name, tr("GAMES = 30, 60, 90")},
                 place < with.size() ? named_values_text(with[place]) : "", take);
  }
}

/// The first is for no choice.
std::vector<std::string> choices_after(std::string first, const LessonQuestion& question) {
  std::vector<std::string> choices{std::move(first)};
  choices.insert(choices.end(), question.choices.begin(), question.choices.end());
  return choices;
}

void draw_later_rights(LessonFields& fields, LessonQuestion& question) {
  std::vector<int>& rights = question.later_rights;
  const std::size_t count = std::min(std::max(versions_of(question) - 1, rights.size()), most_list_items - 1);
  for (std::size_t place = 0; place < count; ++place) {
    const std::string key = fmt::format("right {}", place);
    const auto chosen =
        fields.choice(key.c_str(), tr("Right in version {letter}", static_cast<char>('B' + place)),
                      choices_after(tr("Not said"), question), place < rights.size() ? rights[place] + 1 : 0);
    if (!chosen) continue;
    rights.resize(*chosen == 0 ? 0 : count, *question.right);
    if (*chosen > 0) rights[place] = *chosen - 1;
  }
}

void draw_choices(LessonFields& fields, const LessonStep& step, LessonQuestion& question) {
  const auto emptied =
      fields.list("choice", translatable("Choice {number}"), question.choices, most_choices, {&step, &question});
  if (emptied) {
    question.choice_ids.erase(question.choice_ids.begin() + *emptied);
    if (question.right == emptied) question.right.reset();
    if (question.right > emptied) --*question.right;
    if (std::ranges::count(question.later_rights, *emptied) > 0) question.later_rights.clear();
    for (int& later : question.later_rights) later -= later > *emptied ? 1 : 0;
  }
  if (const auto chosen =
          fields.choice("the-right-choice", trc("correct", "Right"),
                        choices_after(trc("right choice", "None"), question), question.right.value_or(-1) + 1))
    question.right = *chosen == 0 ? std::nullopt : std::optional(*chosen - 1);
  if (!question.right) question.later_rights.clear();
}

void draw_experiment(LessonFields& fields, LessonQuestion& question) {
  auto experiments = experiments_to_ask_about();
  experiments.insert(experiments.begin(), {"", tr("That of the step")});
  const auto current =
      std::ranges::find(experiments, question.experiment, [](const auto& each) { return each.first; }) -
      experiments.begin();
  if (current == std::ssize(experiments)) experiments.emplace_back(question.experiment, question.experiment);
  std::vector<std::string> labels(experiments.size());
  std::ranges::transform(experiments, labels.begin(), [](const auto& each) { return each.second; });
  if (const auto chosen = fields.choice("experiment", tr("Experiment"), labels, static_cast<int>(current)))
    question.experiment = experiments[*chosen].first;
}

/// Whether it has sums, on a board that is about no experiment.
bool lacks_its_experiment(const LessonStep& step, const LessonQuestion& question) {
  return find_scene(step.scene).topic == nullptr && question.experiment.empty() && question.program.empty() &&
         question.with.empty() && (question.text + question.answer + question.number).find('{') != std::string::npos;
}

/// Such a name may be misspelt, and then sets nothing.
void tell_unused_names(Gui& gui, const LessonStep& step, const LessonQuestion& question) try {
  for (const std::string& name : unused_names(step, question))
    words(gui, tr("Nothing uses {name} yet. Write it in braces, or check its spelling.", quote(name)),
          gui.theme().muted);
} catch (const InputError&) {
  // The field whose sum cannot be worked out says so.
}

void draw_sums(LessonFields& fields, const LessonStep& step, LessonQuestion& question) {
  words(fields.gui,
        tr("Monty works out a sum in braces, such as {{chance(7)}}, from the experiment's exact answers. A name with "
           "several values gives each version of the worksheet its own."),
        fields.gui.theme().muted);
  draw_experiment(fields, question);
  draw_named_values(fields, question);
  tell_unused_names(fields.gui, step, question);
  if (question.right) draw_later_rights(fields, question);
  fields.program("program", tr("Python, in place of the experiment"), question.program);
}

void draw_on_paper(LessonFields& fields, LessonQuestion& question) {
  fields.count(tr("Lines"), {"lines", tr("Lines to write on"), "", true}, question.lines, most_writing_lines);
  fields.flag("tree", tr("With the experiment's tree to fill in"), question.tree);
  if (question.tree) fields.list("heading", translatable("Heading {number}"), question.headings, most_list_items);
}

}  // namespace

bool draw_question_fields(LessonFields& fields, LessonStep& step, std::size_t place) {
  Gui& gui = fields.gui;
  LessonQuestion& question = step.questions[place];
  const SumsOf sums{&step, &question};
  const bool has_scenes_choices = place == 0 && find_scene(step.scene).role == SceneKind::Role::takes_vote;
  const bool is_open = !has_scenes_choices && question.choices.empty();
  heading(gui, tr("Question {number}", place + 1));
  fields.text(tr("Text"), {"text", tr("Question {number}", place + 1)}, question.text, sums);
  if (!question.choices.empty()) draw_choices(fields, step, question);
  if (is_open || !question.number.empty()) {
    fields.text(
        tr("Number"),
        {"number", tr("The number that answers question {number}", place + 1), tr("If one number answers it: 2/7")},
        question.number, sums);
  }
  fields.text(tr("Answer"),
              {"answer", tr("Answer to question {number}", place + 1), tr("In words, for Reveal and the key")},
              question.answer, sums);
  ImGui::Indent(gui.px(10));
  if (fields.unfolds(fmt::format("sums {}", question.id), tr("Sums and versions"),
                     fields.has_unkept() && lacks_its_experiment(step, question)))
    draw_sums(fields, step, question);
  if (fields.unfolds(fmt::format("paper {}", question.id), tr("On the worksheet"))) draw_on_paper(fields, question);
  ImGui::Unindent(gui.px(10));

  const float width = std::min(share_of_line(2), gui.px(170));
  ImGui::BeginDisabled(step.questions.size() == 1 && (step.scene == board::vote || step.scene == board::question));
  const bool is_removed =
      named_button(gui, "remove-question", tr("Remove it"), tr("Remove question {number}", place + 1), width);
  ImGui::EndDisabled();
  bool gets_choices = false;
  if (is_open) {
    ImGui::SameLine();
    gets_choices =
        named_button(gui, "add-choices", tr("Give it choices"), tr("Give question {number} choices", place + 1), width);
  }
  if (gets_choices) {
    question.choices = {tr("This"), tr("That")};
    question.number.clear();
  }
  fields.after_control("add-choices", gets_choices);
  return !is_removed;
}

}  // namespace monty::ui
