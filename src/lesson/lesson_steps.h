// What a lesson's steps mean: the recipe that each shows, the vote that it takes, and whether it can be shown at all.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/lessons/lesson_file.h"
#include "formats/recipe.h"
#include "lesson/built_in.h"

namespace monty {

/// Throws `InputError`, naming the line, for a scene, setting, move or placeholder that is not there. It passes over
/// the steps that are also in `known_good`.
void check_lesson(const LessonFile& lesson, const LessonFile& known_good = {});
/// Files of release 8f27d20 have no `repeats`. This gives one to each `vote-again` whose own question has the words of
/// the first vote, so that the link outlives a rewording. The lesson must be checked.
LessonFile with_repeats(LessonFile lesson);
/// Parses and checks, and fills in `repeats`.
LessonFile read_lesson(std::string_view bytes);
/// As it goes into a file, where a name in `with` that nothing uses is refused, and so is a `repeats` whose vote has
/// gone. Editing in the window may leave either.
LessonFile without_unused_names(LessonFile lesson);

/// Without the steps that are omitted: what is shown and printed.
LessonFile taught(const LessonFile& lesson);

/// A question with choices, and its placeholders filled.
struct Poll {
  std::string text;
  std::vector<std::string> choices;
  std::optional<int> right;
  std::string why;
  std::vector<std::string> choice_ids;
  std::vector<int> order;  ///< As in a `Ballot`

  bool operator==(const Poll&) const = default;
};

/// So that `filled` gives the text back as it is.
std::string with_plain_braces(std::string_view text);
/// A question that has no placeholders.
LessonQuestion as_question(Poll poll, std::string id);

/// The vote that the step takes, whether in an experiment's own scene or the lesson's.
std::optional<Poll> poll_of(const LessonFile& lesson, std::size_t step);
/// For a step with a vote: whether that is its own first question, and not one that it repeats or a topic has.
bool votes_on_first_question(const LessonStep& step);
/// The id under which the hands or the words that answer this step are kept. It is the same at home as in class.
std::string answer_id(const LessonStep& step);
/// Not so for one that takes a vote again.
bool takes_a_new_vote(const LessonStep& step);
/// The first step that takes a vote.
std::optional<std::size_t> first_vote(const LessonFile& lesson);
/// The step whose vote a `vote-again` takes again: the one that it `repeats`, or if it has neither that nor a question
/// with choices, the first.
std::optional<std::size_t> repeated_vote(const LessonFile& lesson, const LessonStep& step);

/// What one press of Next brings.
struct Beat {
  std::string move;  ///< May be empty
  bool revealed = false;
};

/// At least one: the arrival.
std::vector<Beat> beats_of(const LessonStep& step);

/// The step before its first move. It has a seed only if the step gives one.
Recipe step_recipe(const LessonFile& lesson, std::size_t step);
/// The step after each of its beats, with `hide-answers` set until the reveal. A run is left to be made.
std::vector<Recipe> step_figures(const LessonFile& lesson, std::size_t step);

}  // namespace monty
