// A student's place and answers in each lesson that was set for home. They outlive the tab.
#pragma once

#include <functional>
#include <string>

#include "core/settings.h"
#include "core/store.h"

namespace monty {

/// Starts the key of an answer that is still kept under its question's words.
inline constexpr std::string_view former_reply_mark = "reply ";

class KeptAnswers {
 public:
  explicit KeptAnswers(Store& store) : store_(store) {}

  /// Turns to the lesson with this id, and gives what was kept of it. An earlier Monty kept it under the lesson's
  /// `title`, and each answer under its question's words, which `upgrade` turns into ids where it knows the question.
  Settings open(std::string_view id, std::string_view title, const std::function<Settings(Settings)>& upgrade);
  /// Writes only what has changed since the last call, so that a second tab's answers are left alone.
  void keep(const Settings& answers);

 private:
  Settings stored(const std::string& file) const;

  Store& store_;
  std::string file_;
  Settings last_;
};

}  // namespace monty
