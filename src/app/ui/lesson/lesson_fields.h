// The fields that edit a lesson. A change that is refused stays in its field with the reason, and is tried again with
// each later one, so parts that need each other can be typed in any order.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/session/lessons/lessons.h"
#include "app/session/notices.h"
#include "app/ui/lesson/lesson_draft.h"
#include "app/ui/widgets/controls.h"

namespace monty::ui {

/// What the placeholders of a text are about. With no step, it has none.
struct SumsOf {
  const LessonStep* step = nullptr;
  const LessonQuestion* question = nullptr;
};

/// For one frame.
class LessonFields {
 public:
  using Take = std::function<void(const std::string&)>;

  LessonFields(Gui& drawn_in, Notices& notices, Lessons& lessons, LessonDraft& draft);

  /// These are rows, with their labels. They change what they are given, which is part of `lesson`.
  void text(const std::string& label, const Field& field, std::string& value, SumsOf sums = {});
  void count(const std::string& label, const Field& field, int& value, int most);
  void flag(const char* key, const std::string& label, bool& value);
  std::optional<int> choice(const char* key, const std::string& label, const std::vector<std::string>& choices,
                            int current);
  /// With an empty field for one more. Emptying a field takes its text away, and this returns its place.
  std::optional<int> list(std::string_view key, std::string_view numbered, std::vector<std::string>& texts,
                          std::size_t most, SumsOf sums = {});
  /// Python, on several lines.
  void program(const char* key, const std::string& name, std::string& source);
  /// The same for a value that is shown as text. `take` throws `InputError` for text that it cannot read.
  void value(const std::string& label, const Field& field, const std::string& shown, const Take& take);

  /// The same with no label, and its refusal left to the notice.
  void bare_value(const Field& field, const std::string& shown, const Take& take);
  /// Follows any other control that changes `lesson`, and writes out its refusal. A run of changes to one that
  /// `is_live`, such as a slider, is one edit to Undo.
  void after_control(std::string_view key, bool is_changed, bool is_live = false);

  /// The heading of a part that is folded away. Says whether the part is to be drawn.
  bool unfolds(std::string_view key, const std::string& text, bool is_needed = false);

  /// Whether `draw_unkept` takes a row.
  bool has_unkept() const;
  void draw_unkept();
  /// Hands the shelf what was changed in this frame.
  void commit();

  Gui& gui;
  LessonFile lesson;  ///< As it was typed. It has all the shelf's steps, and no others

 private:
  ImGuiID id_of(std::string_view key) const;

  Notices& notices_;
  Lessons& lessons_;
  LessonDraft& draft_;
  ImGuiID changed_ = 0;
  bool is_live_ = false;
};

/// Throws `InputError`.
int read_whole_number(std::string_view typed, int most);

}  // namespace monty::ui
