// The ids under which a lesson's answers and its place are kept. A file may leave them out. They are then made from the
// words as it is read, and written into it once those words have changed.
#pragma once

#include <string>
#include <string_view>

#include "formats/lessons/lesson_file.h"

namespace monty {

/// Up to 40 small letters, digits and hyphens, so that it is safe in a key and in a file's name.
bool is_id(std::string_view text);
/// The id for a `part`, such as "step", with these words. Stored answers depend on it, so it never changes.
std::string id_from(std::string_view part, std::string_view words);
/// A random one.
std::string fresh_id();
/// The id of a lesson whose file gives none. It comes from all that is shown and asked, since lessons share titles. The
/// steps and questions must have theirs.
std::string usual_id(const LessonFile& lesson);

/// With an id for the lesson and for each step, question and choice that lacks one. No two steps or questions share
/// one, and no two choices of a question do. A `salt` makes the new ids unlike any that the same words had before.
LessonFile with_ids(LessonFile lesson, std::string_view salt = {});
/// The same with a random salt, for the window: what is new must not inherit the answers of something that began with
/// the same words.
LessonFile with_fresh_ids(LessonFile lesson);

}  // namespace monty
