// How the window that teaches and a window of notes reach each other. Each writes one small file, and reads the
// other's. Neither file is worth keeping or mending, so they bypass the `Store`, and one that fails counts as missing.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/store.h"
#include "lesson/lesson.h"

namespace monty {

/// From the window that teaches.
struct LessonShowing {
  std::string window;  ///< An id that no other window has
  std::string lesson_text;
  std::size_t step = 0;
  Lesson::Press next_press = Lesson::Press::goes_on;
  std::size_t presses_made = 0;

  bool operator==(const LessonShowing&) const = default;
};

/// From a window of notes. A clicker's keys go to whichever window was clicked last, so that one passes them on.
struct RemotePresses {
  static constexpr char next = '>';
  static constexpr char back = '<';

  std::string window;   ///< The one that they are for
  std::string presses;  ///< All so far, so that none is lost or made twice however seldom it looks
};

class NotesChannel {
 public:
  explicit NotesChannel(Storage& storage) : storage_(storage) {}

  std::optional<LessonShowing> showing() const;
  /// Says whether it was written.
  bool show(const LessonShowing& showing);
  /// Takes both files away, unless they have become another window's.
  void withdraw(const std::string& window);

  std::string presses_for(const std::string& window) const;
  bool send(const RemotePresses& presses);

 private:
  Storage& storage_;
};

}  // namespace monty
