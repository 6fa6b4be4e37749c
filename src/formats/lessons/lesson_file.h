// A lesson as its TOML file has it: steps that are recipes, with what the teacher and the worksheet need beside them.
// docs/teachers/lesson.md describes the file. Whether its scenes, settings and moves exist is for
// `lesson/lesson_steps.h` to say.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/error.h"
#include "core/settings.h"

namespace monty {

/// Where a step or a question stood in its file, for errors to name. It is not stored, and not compared.
struct SourceLines {
  int first = 0;                                 ///< 0 for what was made in the window
  std::map<std::string, int, std::less<>> keys;  ///< A setting is under its name in the recipe
  std::size_t text_bytes = 0;  ///< The length of a question's text there, which no translation changes

  /// That key's line, or else the first.
  int of(std::string_view key) const {
    const auto found = keys.find(key);
    return found == keys.end() ? first : found->second;
  }
  bool operator==(const SourceLines& /*other*/) const { return true; }
};

/// Its `text`, `answer`, `number` and `choices` may hold placeholders, so that no number in an answer is typed.
struct LessonQuestion {
  std::string text;
  std::string answer;                ///< A model answer, with its reasoning
  std::vector<std::string> choices;  ///< They make it a vote
  std::optional<int> right;          ///< The place of the right choice, from 0. The file counts from 1
  int lines = 2;                     ///< Room to write
  bool tree = false;                 ///< The experiment's tree is to be filled in
  std::string experiment;            ///< In place of that of the step's scene
  std::string program;               ///< Python, in place of `experiment`
  /// Names for placeholders, in the file's order, each with its value in one version of the sheet after another.
  std::vector<std::pair<std::string, std::vector<std::string>>> with;
  std::vector<int>
      later_rights;  ///< Where `right` is a list in the file: the rest of it, for the later values in `with`
  SourceLines source;
  std::string id;  ///< See `lesson_ids.h`, for this and the other ids
  std::vector<std::string> choice_ids;
  std::vector<std::string> headings;  ///< Over the levels of its tree, in place of the names in the program
  std::string number;  ///< Where one number answers it: "2/7", "28.6%" or "{chance(7)}". See `right_number`

  bool operator==(const LessonQuestion&) const = default;
};

/// Where a pair writes down its results.
struct TallyGrid {
  std::vector<std::string> rows;
  int boxes = 0;  ///< In each row. With none, a row is one wide space for tally marks
  std::vector<std::string> totals;
  std::string hint;
  std::vector<std::string> expect;  ///< For the key: one for each row, or none

  bool operator==(const TallyGrid&) const = default;
};

struct LessonStep {
  std::string title;
  std::string scene;
  Settings settings;
  bool reveal = false;             ///< The answers show from the start
  std::vector<std::string> moves;  ///< The first is made on arrival, and one more at each Next
  int minutes = 0;
  bool omit = false;                ///< It stays in the file, and is neither shown nor printed
  std::string note;                 ///< For the teacher alone
  std::vector<std::string> points;  ///< Of a recap
  std::vector<std::string> pairs;   ///< The rules for playing in pairs
  std::optional<TallyGrid> tally;
  std::vector<LessonQuestion> questions;
  SourceLines source;
  std::string id;
  std::string repeats;  ///< The id of the step whose vote this one takes again. See `repeated_vote`

  bool operator==(const LessonStep&) const = default;
};

struct LessonFile {
  std::string title;
  std::string about;              ///< One line, which gives nothing away
  std::string needs;              ///< What each pair needs
  std::vector<LessonStep> steps;  ///< At least one
  std::string id;

  int minutes() const {
    int total = 0;
    for (const LessonStep& step : steps) total += step.omit ? 0 : step.minutes;
    return total;
  }
  bool operator==(const LessonFile&) const = default;
};

inline constexpr int lesson_format = 1;
inline constexpr std::size_t most_lesson_bytes = 200'000;
inline constexpr std::size_t most_lesson_steps = 100;
inline constexpr std::size_t most_step_questions = 20;
inline constexpr int most_step_minutes = 240;
inline constexpr std::size_t most_choices = 6;
inline constexpr std::size_t most_points = 8;       ///< Of a recap, and rules for pairs
inline constexpr std::size_t most_list_items = 26;  ///< Of any other list
inline constexpr int most_writing_lines = 20;
inline constexpr int most_grid_boxes = 100;
inline constexpr std::size_t most_grid_totals = 4;

/// The texts of a built-in lesson are messages, and are translated as it is read. A teacher's never are.
enum class LessonAuthor { teacher, monty };

/// Takes the bytes in any encoding that `decode_text` does, and fills in every id. Throws `InputError`.
LessonFile parse_lesson(std::string_view bytes, LessonAuthor author = LessonAuthor::teacher);
/// TOML that `parse_lesson` reads back as the same lesson.
std::string lesson_text(LessonFile lesson);
/// The same with every id written out, for a file that a person may reword. Its answers then stay with it.
std::string lesson_file_text(LessonFile lesson);

/// Reads "line 12: " and the cause, or the cause alone for line 0.
class LessonError : public InputError {
 public:
  /// `in_form` is for a reason that speaks of TOML.
  LessonError(int line, const std::string& reason, const std::string& in_form = {});

  std::string cause;  ///< For one who is filling in the window's form, and sees no file
};

/// By its name's ending, or by its `[[step]]`.
bool looks_like_lesson(std::string_view name, std::string_view bytes);

}  // namespace monty
