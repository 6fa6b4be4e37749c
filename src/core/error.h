// Library code never prints or exits: it throws, and the window or the command line shows the message.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace monty {

/// A sentence for both places that show it. They differ where it names a setting, which is an option at the command
/// line and has a label in the window.
struct Complaint {
  Complaint(const char* text) : Complaint(text, text) {}
  Complaint(const std::string& text) : Complaint(text, text) {}
  Complaint(std::string for_shell, std::string for_window)
      : as_options(std::move(for_shell)), by_label(std::move(for_window)) {}

  std::string as_options;
  std::string by_label;
};

/// The user's own input is at fault (exit 2). The message is one line: the value, the cause and the mend.
/// Any other failure, such as a full disk, is a plain `std::runtime_error` (exit 1).
class InputError : public std::runtime_error {
 public:
  explicit InputError(Complaint message)
      : std::runtime_error(message.as_options), by_label_(std::move(message.by_label)) {}

  /// What the window shows, where the command line shows `what`.
  const std::string& by_label() const { return by_label_; }

 private:
  std::string by_label_;
};

/// The fault lies in the value of one setting.
class SettingError : public InputError {
 public:
  SettingError(Complaint message, std::string setting_name, std::string typed, Complaint reason)
      : InputError(std::move(message)),
        setting(std::move(setting_name)),
        value(std::move(typed)),
        cause(std::move(reason)) {}

  std::string setting;  ///< Its name
  std::string value;    ///< As it was typed
  Complaint cause;
};

}  // namespace monty
