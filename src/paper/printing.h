// A lesson on paper: its worksheet, the key to that, or its slides, as PDF. It is made a little at a time, so that the
// window can show progress and needs no thread.
#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "core/messages.h"
#include "formats/lessons/lesson_file.h"
#include "stage/view.h"

namespace monty::paper {

enum class Document { worksheet, key, slides };

// Translators: sizes of paper.
inline constexpr std::array<Choice, 2> size_choices{{{"a4", translatable("A4")}, {"letter", translatable("Letter")}}};

namespace setting {

inline constexpr Setting size{.name = "paper",
                              .label = translatable("Paper"),
                              .kind = Setting::Kind::choice,
                              .fallback = "a4",
                              .help = translatable("The size of the page"),
                              .choices = size_choices};
/// Each has a letter.
inline constexpr Setting versions{
    .name = "versions",
    .label = translatable("Versions"),
    .kind = Setting::Kind::count,
    .fallback = "1",
    .help = translatable("So many sheets with different numbers, one after another. Their keys follow the same order"),
    .least = 1,
    .most = 26,
    .widget = Setting::Widget::stepper};

}  // namespace setting

struct Order {
  LessonFile lesson;
  Document document = Document::worksheet;
  Settings settings;  ///< Those above, and for slides the seed and the theme
  SharedArt own_art;
};

/// Throws `InputError` for the name of a file that is not PDF.
void check_name(const std::filesystem::path& path);

class Printing {
 public:
  /// Throws `InputError` at once for bad settings.
  explicit Printing(Order order);
  ~Printing();

  /// Does the next small piece of work, and gives the file's bytes after the last. Throws `InputError`, which names the
  /// line, for a question that cannot be worked out.
  std::optional<std::string> step();
  /// From 0 to 1.
  double progress() const;

 private:
  struct Work;
  std::unique_ptr<Work> work_;
};

}  // namespace monty::paper
