// What a lesson's questions ask, and what their answers come to. Every number is the experiment's own exact answer.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "draw/charts/tree.h"
#include "formats/lessons/lesson_file.h"
#include "lesson/placeholders.h"

namespace monty {

/// The text with its placeholders worked out, for the question's experiment or else the step's. Versions count from 0,
/// which is the one that the stage shows. Throws `InputError`.
std::string filled(std::string_view text, const LessonStep& step, const LessonQuestion* question = nullptr,
                   int version = 0);

/// The step's settings, as its question's `with` changes them in the first version.
Settings settings_for(const LessonStep& step, const LessonQuestion& question);

/// The names in `with` that no placeholder reads, and that set nothing which the question asks about.
std::vector<std::string> unused_names(const LessonStep& step, const LessonQuestion& question);

/// The choice that a key ticks, from 0. Throws `InputError` where the lesson does not settle it for this version.
std::optional<int> right_choice(const LessonStep& step, const LessonQuestion& question, int version);

/// What the question's `number` comes to, exactly where it can be. `amount_text` writes it as the teacher did. Nothing
/// for a question that has none. Throws `InputError`.
std::optional<Amount> right_number(const LessonStep& step, const LessonQuestion& question, int version = 0);

/// What a question's `experiment` may be: each one's name, and its label for the window.
std::vector<std::pair<std::string, std::string>> experiments_to_ask_about();

/// What the names in a placeholder stand for.
using Facts = std::map<std::string, Amount>;

/// An experiment's own facts and tree, under these settings.
struct QuestionSource {
  Facts (*facts)(const Settings&);
  Tree (*tree)(const Settings&);
};

/// The ways that one trial can go, to be filled in by hand. Every branch has its chance, and every level a heading.
/// Throws `InputError` if the experiment has no tree, or it is too large for a page.
Tree tree_of(const LessonStep& step, const LessonQuestion* question = nullptr, int version = 0);

}  // namespace monty
