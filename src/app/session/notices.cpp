#include "app/session/notices.h"

#include <algorithm>

#include "core/error.h"
#include "core/messages.h"
#include "core/unicode.h"

namespace monty {

bool Notices::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const InputError& error) {
    tell(error.by_label(), true);
  } catch (const std::runtime_error& error) {
    tell(error.what(), true);
  }
  return false;
}

void Notices::tell(const std::string& text, bool is_error) {
  constexpr double letters_a_second = 12;
  notice_ = {unicode::with_capital(text), is_error,
             std::max(is_error ? 20.0 : 7.0, static_cast<double>(text.size()) / letters_a_second)};
}

void Notices::ask_to_leave_full_screen() {
  tell(tr("Press Esc again to leave full screen"));
  notice_->escape_leaves_full_screen = true;
}

void Notices::advance(double seconds) {
  if (notice_) notice_->seconds_left -= seconds;
  if (notice_ && notice_->seconds_left <= 0) dismiss();
}

}  // namespace monty
