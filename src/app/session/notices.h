// The one message that the window shows: what was done, or what went wrong.
#pragma once

#include <functional>
#include <optional>
#include <string>

namespace monty {

struct Notice {
  std::string text;
  bool is_error = false;
  double seconds_left = 0;
  bool escape_leaves_full_screen = false;
};

class Notices {
 public:
  /// Runs `action`, and turns a refusal or a failure into a notice. Says whether it went through.
  bool attempt(const std::function<void()>& action);
  /// It gives the text a capital, which an error lacks because it may also follow a colon.
  void tell(const std::string& text, bool is_error = false);
  void ask_to_leave_full_screen();
  void dismiss() { notice_.reset(); }
  void advance(double seconds);

  const std::optional<Notice>& current() const { return notice_; }
  bool has_error() const { return notice_ && notice_->is_error; }

 private:
  std::optional<Notice> notice_;
};

}  // namespace monty
