#include "paper/worksheet.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/messages.h"
#include "core/text.h"
#include "lesson/boards.h"
#include "lesson/questions.h"
#include "paper/emblem.h"
#include "paper/forms.h"

namespace monty::paper {
namespace {

constexpr double after_question = 15;

char version_letter(const Edition& edition) { return static_cast<char>('A' + edition.version); }

// Translators: stamped on each page that has the answers.
std::string key_stamp() { return tr("KEY"); }

std::string needs_sentence(const LessonFile& lesson) {
  // Translators: a list of things, such as "three cups and a die".
  return lesson.needs.ends_with('.') ? lesson.needs : tr("Each pair needs {things}.", lesson.needs);
}

void add_heading(Strips& strips, const std::string& text) {
  strips.push_back({5, nullptr});
  strips.push_back({25, [text](Canvas& canvas, Rect area) {
                      area.cut_bottom(7);
                      const TextStyle style{13, black, Weight::bold};
                      fit_text(canvas, text, area, style);
                      area.cut_left(canvas.measure(text, style), 10);
                      if (area.width > 0) canvas.line(area.at(0, 0.56), area.at(1, 0.56), 1.2, black);
                    }});
}

void draw_name_line(Canvas& canvas, Rect area) {
  const double width = area.width;
  draw_field(canvas, tr("Name"), area.cut_left(width * 0.5, 12));
  draw_field(canvas, tr("Class"), area.cut_left(width * 0.19, 12));
  draw_field(canvas, tr("Date"), area);
}

void add_title(Strips& strips, const LessonFile& lesson, const std::string& title, const std::string& about) {
  strips.push_back(
      {58, [=, emblem = emblem_of(lesson)](Canvas& canvas, Rect area) {
         draw_emblem(canvas, emblem, area.cut_right(emblem_width(emblem, area.height), 12));
         fit_text(canvas, title, area.cut_top(about.empty() ? area.height : 30), {23, black, Weight::bold});
         fit_text(canvas, about, area, {10.5, quiet});
       }});
}

std::string wording_of(const std::vector<Tree::Node>& branches) {
  std::string text;
  for (const Tree::Node& each : branches)
    text += each.label + each.chance.value_or(1).text() + wording_of(each.branches);
  return text;
}

std::vector<Page> numbered(std::vector<Strips> pages, const Page& like) {
  std::vector<Page> all;
  for (Strips& strips : pages) {
    Page& page = all.emplace_back(like);
    page.strips = std::move(strips);
    page.number = tr("Page {page} of {pages}", all.size(), pages.size());
    if (all.size() > 1) page.bookmark.clear();
    // Each further sheet of paper may be parted from the first.
    page.asks_name = like.asks_name && all.size() > 1 && all.size() % 2 == 1;
  }
  return all;
}

}  // namespace

Worksheet::Worksheet(const LessonFile& lesson, const Edition& edition)
    : lesson_(lesson), edition_(edition), width_(text_area(edition.page).width) {
  add_title(strips_, lesson, lesson.title, lesson.about);
  strips_.push_back({24, draw_name_line});
  add_gap(strips_, 16);
}

void Worksheet::add_step(std::size_t place) {
  const LessonStep& step = lesson_.steps[place];
  const std::optional<Poll> poll = poll_of(lesson_, place);
  if (!poll && step.pairs.empty() && !step.tally && step.questions.empty()) return;
  if (!step.title.empty() && std::exchange(heading_, step.title) != step.title) add_heading(strips_, step.title);
  int line = step.source.first;
  try {
    const bool owns_poll = poll && votes_on_first_question(step);
    if (poll) add_vote(*poll, step, owns_poll ? &step.questions.front() : nullptr);
    add_pairs(step);
    for (std::size_t number = owns_poll ? 1 : 0; number < step.questions.size(); ++number) {
      line = step.questions[number].source.first;
      add_question(step, step.questions[number]);
    }
  } catch (const InputError& error) {
    const std::string cause = edition_.version == 0
                                  ? error.by_label()
                                  : tr("in version {letter}, {cause}", version_letter(edition_), error.by_label());
    // The window shows steps, and no lines.
    throw InputError(
        Complaint(LessonError(line, cause).what(), tr("in the step {title}, {cause}", quote(step.title), cause)));
  }
}

void Worksheet::add_pairs(const LessonStep& step) {
  if (!step.pairs.empty() && !lesson_.needs.empty() && !std::exchange(has_told_needs_, true)) {
    add_text(strips_, needs_sentence(lesson_), width_, body_text);
    strips_.push_back({4, nullptr});
  }
  for (std::size_t rule = 0; rule < step.pairs.size(); ++rule) {
    add_text(strips_, filled(step.pairs[rule], step), width_, body_text, question_indent,
             step.pairs.size() <= 26 ? fmt::format("{:c}", 'a' + rule) : "•");
    strips_.push_back({3, nullptr});
  }
  if (step.tally) {
    TallyGrid grid = *step.tally;
    grid.hint = filled(grid.hint, step);
    for (std::string& expected : grid.expect) expected = filled(expected, step);
    add_tally(strips_, grid, edition_.is_key, width_);
  }
  if (step.tally || !step.pairs.empty()) add_gap(strips_, after_question);
}

/// The class votes together, so the numbers are those of the stage in every version.
void Worksheet::add_vote(Poll poll, const LessonStep& step, const LessonQuestion* question) {
  // Whatever its ids, a vote that would be printed just as before is not printed again.
  if (const auto before = std::ranges::find(asked_, poll); before != asked_.end()) {
    const auto number = before - asked_.begin() + 1;
    poll.text = tr("Look back at question {number}. What do you say now?", number);
    poll.why = poll.why.empty() ? "" : tr("See question {number}.", number);
  }
  if (edition_.is_key && question != nullptr && question->right) poll.right = right_choice(step, *question, 0);
  ask(poll);
  if (question != nullptr && question->tree) add_tree_of(step, *question, 0, poll.text);
  add_room(poll.why, question != nullptr ? question->lines : 1, 2, tr("Why?"));
}

void Worksheet::add_question(const LessonStep& step, const LessonQuestion& question) {
  const auto fill = [&](std::string_view text) { return filled(text, step, &question, edition_.version); };
  Poll asked{fill(question.text), {}, {}, fill(question.answer)};
  if (edition_.is_key) asked.right = right_choice(step, question, edition_.version);
  std::ranges::transform(question.choices, std::back_inserter(asked.choices), fill);
  ask(asked);
  if (question.tree) add_tree_of(step, question, edition_.version, asked.text);
  if (!question.number.empty()) {
    const std::string number = edition_.is_key ? amount_text(*right_number(step, question, edition_.version)) : "";
    strips_.push_back(writing_line(number, tr("Answer:")));
  }
  add_room(asked.why, question.lines, question.tree ? 2 : 3);
}

void Worksheet::add_tree_of(const LessonStep& step, const LessonQuestion& question, int version,
                            const std::string& text) {
  const Tree tree = tree_of(step, &question, version);
  wording_ += wording_of(tree.root.branches);
  add_tree(strips_, tree, edition_.is_key, text.find('%') != std::string::npos);
}

void Worksheet::ask(const Poll& question) {
  wording_ += question.text + join(question.choices, "\n");
  asked_.push_back(question);
  // In a disc, it cannot be read as part of a question that starts with a number.
  strips_.push_back(
      {0, [number = std::to_string(asked_.size())](Canvas& canvas, Rect area) {
         const Point centre = area.at(0, 0) + Point{8, 6.7};
         canvas.disc(centre, 8, black);
         fit_text(canvas, number, Rect::around(centre, 14, 14), {9.5, print_theme.ground, Weight::bold, Align::centre});
       }});
  add_text(strips_, question.text, width_, body_text, question_indent);
  if (!question.choices.empty()) add_choices(strips_, question, edition_.is_key, width_);
}

/// The sheet leaves at least the room that the key's answer takes, so the two have the same pages.
void Worksheet::add_room(const std::string& answer, int least_lines, int spare_lines, const std::string& prompt) {
  std::vector<std::string> lines = wrapped(answer, width_ - question_indent - prompt_width(prompt), answer_text);
  lines.resize(std::max<std::size_t>(lines.size(), least_lines));
  for (std::size_t at = 0; at < lines.size(); ++at)
    strips_.push_back(writing_line(edition_.is_key ? lines[at] : "", at == 0 ? prompt : ""));
  if (!lines.empty()) strips_.back().spare_lines = spare_lines;
  add_gap(strips_, after_question);
}

std::vector<Page> Worksheet::pages() const {
  const double height = text_area(edition_.page).height;
  std::vector<Strips> pages = paginated(strips_, height);
  // The back of a lone page is free room. Printed on both sides, each version must start a sheet of its own.
  if (pages.size() == 1 || (edition_.versions > 1 && pages.size() % 2 == 1)) pages.emplace_back();
  for (Strips& page : pages) {
    const double room = add_spare_lines(page, height);
    if (room < 7 * writing_pitch) continue;
    if (!page.empty()) add_gap(page, after_question);
    add_heading(page, tr("Room for working"));
    page.insert(page.end(), static_cast<std::size_t>(room / writing_pitch) - 2, writing_line());
  }
  const std::string version = edition_.versions > 1 ? tr("Version {letter}", version_letter(edition_)) : "";
  const std::string stamp = !edition_.is_key  ? version
                            : version.empty() ? key_stamp()
                                              : fmt::format("{} · {}", key_stamp(), version);
  return numbered(
      std::move(pages),
      {.size = edition_.page, .footer = lesson_.title, .stamp = stamp, .bookmark = version, .asks_name = true});
}

std::vector<Page> notes_pages(const LessonFile& lesson, const Edition& edition) {
  constexpr double time_width = 46;
  const Rect area = text_area(edition.page);
  Strips strips;
  add_title(strips, lesson, tr("Teacher’s notes"),
            lesson.minutes() > 0
                ? trn("{lesson}, in {count} minute", "{lesson}, in {count} minutes", lesson.minutes(), lesson.title)
                : lesson.title);
  add_gap(strips, 6);
  if (!lesson.needs.empty()) add_text(strips, needs_sentence(lesson), area.width, body_text);
  add_gap(strips, 6);
  add_heading(strips, lesson.minutes() > 0 ? tr("Minute by minute") : tr("Step by step"));
  int minute = 0;
  for (std::size_t place = 0; place < lesson.steps.size(); ++place) {
    const LessonStep& step = lesson.steps[place];
    const std::string time = step.minutes > 0 ? fmt::format("{}–{}", minute, minute + step.minutes) : "";
    minute += step.minutes;
    const TextStyle note{9.5, black};
    add_text(strips, fmt::format("{}. {}", place + 1, step.title), area.width, {10, black, Weight::bold}, time_width,
             time);
    add_text(strips, step.note, area.width, note, time_width);
    for (const std::string& point : step.points)
      add_text(strips, filled(point, step), area.width, note, time_width + 14, "•");
    add_gap(strips, 4.5);
  }
  return numbered(
      paginated_fully(strips, area.height),
      {.size = edition.page, .footer = lesson.title, .stamp = key_stamp(), .bookmark = tr("Teacher’s notes")});
}

}  // namespace monty::paper
