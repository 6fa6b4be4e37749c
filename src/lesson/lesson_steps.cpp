#include "lesson/lesson_steps.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "activities/predict/ballot.h"
#include "core/messages.h"
#include "core/text.h"
#include "formats/lessons/lesson_ids.h"
#include "lab/catalogue.h"
#include "lab/changes.h"
#include "lesson/boards.h"
#include "lesson/questions.h"
#include "lesson/vote_words.h"

namespace monty {
namespace {

/// A link can bring anyone's lesson, and each of its questions may have a program to solve.
constexpr std::chrono::seconds longest_check{10};

/// Runs the action, and blames its fault on that line, or on the line of the setting at fault.
template <typename Action>
void on_line(const SourceLines& source, std::string_view key, const Action& action) {
  try {
    action();
  } catch (const SettingError& error) {
    throw LessonError(source.keys.contains(error.setting) ? source.of(error.setting) : source.of(key),
                      fmt::format("{} = {}: {}", parameter_name(error.setting).value_or(error.setting),
                                  quote(error.value), error.cause.by_label));
  } catch (const InputError& error) {
    throw LessonError(source.of(key), error.by_label());
  }
}

std::vector<std::string> all_filled(std::vector<std::string> texts, const LessonStep& step,
                                    const LessonQuestion* question = nullptr) {
  for (std::string& text : texts) text = filled(text, step, question);
  return texts;
}

bool has_choices(const LessonStep& step) { return !step.questions.empty() && !step.questions.front().choices.empty(); }

/// Other scenes of its experiment share the ballot, but only show the count.
const Ballot* own_ballot(const LessonStep& step) {
  const SceneKind& kind = find_scene(step.scene);
  return kind.role == SceneKind::Role::takes_vote ? kind.ballot : nullptr;
}

/// Whether its question and choices are those of the vote that it repeats.
bool borrows_its_poll(const LessonStep& step) { return step.scene == board::vote_again && !has_choices(step); }

bool repeats_nothing(const LessonFile& lesson, const LessonStep& step) {
  return !step.repeats.empty() && !repeated_vote(lesson, step);
}

Recipe with_any_seed(Recipe recipe) {
  if (!recipe.settings.has(setting::seed)) recipe.settings.set(setting::seed, "1");
  return recipe;
}

Poll poll_of_ballot(const LessonStep& step, const Ballot& ballot) {
  const Settings settings = step.questions.empty() ? step.settings : settings_for(step, step.questions.front());
  const Recipe recipe = checked(find_scene(step.scene), with_any_seed({step.scene, settings}));
  Poll poll{.right = ballot.right ? ballot.right(recipe.settings) : std::nullopt, .order = ballot.order};
  for (int answer = 0; answer < std::ssize(ballot.answers); ++answer) poll.choices.push_back(ballot.label(answer));
  // A ballot's answers never change their order, which `--votes` relies on.
  poll.choice_ids = board::ids_by_place(poll.choices.size());
  if (!step.questions.empty()) return poll;
  const Heading heading = make_scene(recipe)->heading({.revealed = false});
  poll.text = sentences({heading.subline, heading.headline});
  return poll;
}

/// Its number, unless the words have that already, and then the words.
std::string answer_on_board(const LessonStep& step, const LessonQuestion& question) {
  std::string words = filled(question.answer, step, &question);
  if (question.number.empty() || question.answer.find(question.number) != std::string::npos) return words;
  const std::string number = amount_text(*right_number(step, question));
  return words.empty() ? number : tr("{number}. {reason}", number, words);
}

void check_texts(const LessonStep& step) {
  on_line(step.source, "points", [&] { all_filled(step.points, step); });
  on_line(step.source, "pairs", [&] { all_filled(step.pairs, step); });
  if (step.tally) on_line(step.source, "tally", [&] { all_filled(step.tally->expect, step); });
  if (step.tally) on_line(step.source, "tally", [&] { filled(step.tally->hint, step); });
}

void check_question(const LessonStep& step, const LessonQuestion& question) {
  on_line(question.source, "text", [&] { filled(question.text, step, &question); });
  on_line(question.source, "choices", [&] { all_filled(question.choices, step, &question); });
  on_line(question.source, "answer", [&] { filled(question.answer, step, &question); });
  on_line(question.source, "number", [&] { right_number(step, question); });
  if (question.tree) on_line(question.source, "tree", [&] { tree_of(step, &question); });
}

/// What the step's scene needs of the step.
void check_parts(const LessonStep& step) {
  const int line = step.source.of("scene");
  if (step.scene == board::vote && !has_choices(step))
    throw LessonError(line, tr("the scene vote needs a [[step.question]] with choices"),
                      tr("a vote needs a question with choices"));
  if (step.scene == board::question && step.questions.empty())
    throw LessonError(line, tr("the scene question needs a [[step.question]]"), tr("this step needs a question"));
  if (step.scene == board::recap && step.points.empty())
    throw LessonError(line, tr("the scene recap needs points, as in points = [\"…\", \"…\"]"),
                      tr("a recap needs a point"));
  if (step.scene == board::pairs && step.pairs.empty())
    throw LessonError(line, tr("the scene pairs needs its rules, as in pairs = [\"…\", \"…\"]"),
                      tr("this step needs a rule for pairs"));
  if (own_ballot(step) != nullptr && !step.questions.empty() && !step.questions.front().number.empty()) {
    throw LessonError(step.questions.front().source.of("number"),
                      tr("the first question of the scene {scene} is its vote, which takes no number", step.scene));
  }
  if (own_ballot(step) != nullptr && has_choices(step)) {
    throw LessonError(step.questions.front().source.of("choices"),
                      tr("the scene {scene} has its own choices; for others, use the scene vote", step.scene));
  }
}

void check_settings(const LessonStep& step) {
  on_line(step.source, "scene", [&] { find_scene(step.scene); });
  const SceneKind& kind = find_scene(step.scene);
  const SettingList known = all_settings(kind);
  for (const auto& [name, value] : step.settings.values()) {
    if (parameter_name(name) || find_setting(known, name) != nullptr) continue;
    throw LessonError(step.source.of(name), tr("the scene {scene} has no setting {name}", kind.name, quote(name)));
  }
  on_line(step.source, "settings", [&] { checked(kind, with_any_seed({step.scene, step.settings})); });
}

void check_moves(const LessonFile& lesson, std::size_t place) {
  const LessonStep& step = lesson.steps[place];
  std::unique_ptr<Scene> scene;
  on_line(step.source, "settings", [&] { scene = make_scene(with_any_seed(step_recipe(lesson, place))); });
  for (const Beat& beat : beats_of(step)) {
    if (!beat.move.empty())
      on_line(step.source, "moves", [&] { apply_move(find_scene(step.scene), scene, beat.move); });
  }
}

}  // namespace

std::string with_plain_braces(std::string_view text) {
  std::string result;
  for (const char byte : text) result.append(byte == '{' || byte == '}' ? 2 : 1, byte);
  return result;
}

LessonQuestion as_question(Poll poll, std::string id) {
  for (std::string& choice : poll.choices) choice = with_plain_braces(choice);
  return {.text = with_plain_braces(poll.text),
          .answer = with_plain_braces(poll.why),
          .choices = std::move(poll.choices),
          .right = poll.right,
          .id = std::move(id),
          .choice_ids = std::move(poll.choice_ids)};
}

void check_lesson(const LessonFile& lesson, const LessonFile& known_good) {
  if (std::ranges::all_of(lesson.steps, &LessonStep::omit))
    throw InputError(tr("a lesson needs a step that is not omitted"));
  const auto is_new = [&](const LessonStep& step) { return std::ranges::count(known_good.steps, step) == 0; };
  const auto deadline = std::chrono::steady_clock::now() + longest_check;
  const auto check_time = [&](const SourceLines& source) {
    if (std::chrono::steady_clock::now() > deadline)
      throw LessonError(source.first, tr("the lesson's answers take more than 10 seconds to work out; simplify them"));
  };
  for (const LessonStep& step : lesson.steps) {
    if (!is_new(step)) continue;
    check_settings(step);
    check_parts(step);
    check_texts(step);
    check_time(step.source);
    for (const LessonQuestion& question : step.questions) {
      check_question(step, question);
      check_time(question.source);
    }
  }
  // A step may draw on a later one, so these wait until all are known to be sound.
  for (std::size_t place = 0; place < lesson.steps.size(); ++place) {
    const LessonStep& step = lesson.steps[place];
    if (borrows_its_poll(step) && !repeated_vote(lesson, step))
      throw LessonError(step.source.of("scene"), tr("the step {title} has no vote to repeat", quote(step.title)));
    if (!is_new(step)) continue;
    check_moves(lesson, place);
    check_time(step.source);
  }
}

LessonFile with_repeats(LessonFile lesson) {
  const auto first =
      std::ranges::find_if(lesson.steps, [](const LessonStep& step) { return !step.omit && takes_a_new_vote(step); });
  for (std::size_t place = 0; place < lesson.steps.size() && first != lesson.steps.end(); ++place) {
    LessonStep& step = lesson.steps[place];
    if (step.scene != board::vote_again || !has_choices(step) || !step.repeats.empty()) continue;
    const Poll before = *poll_of(lesson, static_cast<std::size_t>(first - lesson.steps.begin()));
    const Poll again = *poll_of(lesson, place);
    if (again.text == before.text && again.choices.size() == before.choices.size()) step.repeats = first->id;
  }
  return lesson;
}

LessonFile read_lesson(std::string_view bytes) {
  LessonFile lesson = parse_lesson(bytes);
  check_lesson(lesson);
  for (const LessonStep& step : lesson.steps) {
    if (repeats_nothing(lesson, step))
      throw LessonError(step.source.of("repeats"),
                        tr("repeats is for the scene vote-again, and must be the id of a step that takes a vote"));
    for (const LessonQuestion& question : step.questions) {
      const std::vector<std::string> unused = unused_names(step, question);
      if (unused.empty()) continue;
      throw LessonError(question.source.of("with"),
                        tr("nothing uses {name}; check its spelling, use it in braces, or take it out of `with`",
                           quote(unused.front())));
    }
  }
  return with_repeats(std::move(lesson));
}

LessonFile without_unused_names(LessonFile lesson) {
  for (LessonStep& step : lesson.steps) {
    if (repeats_nothing(lesson, step)) step.repeats.clear();
    for (LessonQuestion& question : step.questions) {
      const std::vector<std::string> unused = unused_names(step, question);
      std::erase_if(question.with, [&](const auto& entry) { return std::ranges::count(unused, entry.first) > 0; });
    }
  }
  return lesson;
}

LessonFile taught(const LessonFile& lesson) {
  LessonFile result = lesson;
  for (LessonStep& step : result.steps) {
    const auto first = repeated_vote(lesson, step);
    if (!first || !lesson.steps[*first].omit) continue;
    step.repeats.clear();
    if (!borrows_its_poll(step)) continue;
    // The closing vote keeps its question when the opening one is omitted.
    const Poll poll = *poll_of(lesson, *first);
    step.questions.insert(step.questions.begin(), as_question(poll, answer_id(step)));
    board::put_order(poll.order, step.settings);
  }
  std::erase_if(result.steps, [](const LessonStep& step) { return step.omit; });
  return result;
}

std::optional<Poll> poll_of(const LessonFile& lesson, std::size_t step) {
  const LessonStep& planned = lesson.steps.at(step);
  if (borrows_its_poll(planned)) {
    const auto first = repeated_vote(lesson, planned);
    return first ? poll_of(lesson, *first) : std::nullopt;
  }
  const Ballot* ballot = own_ballot(planned);
  if (ballot == nullptr && planned.scene != board::vote && planned.scene != board::vote_again) return {};
  Poll poll = ballot == nullptr ? Poll{} : poll_of_ballot(planned, *ballot);
  if (planned.questions.empty()) return poll;
  const LessonQuestion& question = planned.questions.front();
  poll.text = filled(question.text, planned, &question);
  poll.why = filled(question.answer, planned, &question);
  if (ballot != nullptr) return poll;
  return Poll{poll.text,           all_filled(question.choices, planned, &question),          question.right, poll.why,
              question.choice_ids, board::order_in(planned.settings, question.choices.size())};
}

bool votes_on_first_question(const LessonStep& step) { return !step.questions.empty() && !borrows_its_poll(step); }

std::string answer_id(const LessonStep& step) {
  return votes_on_first_question(step) ? step.questions.front().id : id_from("vote of", step.id);
}

bool takes_a_new_vote(const LessonStep& step) { return step.scene == board::vote || own_ballot(step) != nullptr; }

std::optional<std::size_t> first_vote(const LessonFile& lesson) {
  const auto found = std::ranges::find_if(lesson.steps, takes_a_new_vote);
  if (found == lesson.steps.end()) return {};
  return static_cast<std::size_t>(found - lesson.steps.begin());
}

std::optional<std::size_t> repeated_vote(const LessonFile& lesson, const LessonStep& step) {
  if (step.scene != board::vote_again) return {};
  if (step.repeats.empty()) return has_choices(step) ? std::nullopt : first_vote(lesson);
  const auto found = std::ranges::find(lesson.steps, step.repeats, &LessonStep::id);
  if (found == lesson.steps.end() || !takes_a_new_vote(*found)) return {};
  return static_cast<std::size_t>(found - lesson.steps.begin());
}

std::vector<Beat> beats_of(const LessonStep& step) {
  std::vector<Beat> beats;
  if (step.moves.empty() || step.moves.front() == lab_move::reveal) beats.push_back({"", step.reveal});
  for (const std::string& move : step.moves) {
    const bool reveals = move == lab_move::reveal;
    beats.push_back({reveals ? "" : move, reveals || (beats.empty() ? step.reveal : beats.back().revealed)});
  }
  return beats;
}

Recipe step_recipe(const LessonFile& lesson, std::size_t step) {
  const LessonStep& planned = lesson.steps.at(step);
  Recipe recipe{planned.scene, find_scene(planned.scene).with_window_defaults(planned.settings)};
  Settings& settings = recipe.settings;
  const auto put = [&](const Setting& setting, std::string text) {
    if (!text.empty()) settings.set(setting, std::move(text));
  };

  if (planned.scene == board::vote || planned.scene == board::vote_again) {
    const Poll poll = poll_of(lesson, step).value_or(Poll{});
    put(board::ask, poll.text);
    put(board::choices, board::lines(poll.choices));
    put(board::why, poll.why);
    board::put_order(poll.order, settings);
    if (poll.right) put(board::right, std::to_string(*poll.right + 1));
  } else if (planned.scene == board::question && !planned.questions.empty()) {
    const LessonQuestion& question = planned.questions.front();
    put(board::heading, planned.title);
    put(board::ask, filled(question.text, planned, &question));
    put(board::why, answer_on_board(planned, question));
  } else if (planned.scene == board::recap || planned.scene == board::pairs) {
    put(board::heading, planned.title);
    put(board::points,
        board::lines(all_filled(planned.scene == board::recap ? planned.points : planned.pairs, planned)));
  }
  board::put_vote_words(lesson, step, settings);
  return recipe;
}

std::vector<Recipe> step_figures(const LessonFile& lesson, std::size_t step) {
  auto scene = make_scene(with_any_seed(step_recipe(lesson, step)));
  std::vector<Recipe> figures;
  bool has_run = false;
  for (const Beat& beat : beats_of(lesson.steps[step])) {
    if (!beat.move.empty()) apply_move(find_scene(lesson.steps[step].scene), scene, beat.move);
    has_run = has_run || scene->unfinished_move() == "finish";
    figures.push_back(scene->recipe());
    if (has_run || lesson.steps[step].reveal) figures.back().history.reset();
    if (!beat.revealed) figures.back().settings.set(setting::hide_answers, "");
  }
  return figures;
}

}  // namespace monty
