// Where a text's last sentence starts. A full stop also follows "Mr", "e.g" and the "3" of "der 3. Wurf", so one that
// is in any doubt is passed over: two sentences left together read well, and half of one does not.
#pragma once

#include <string_view>

namespace monty {

struct PartedText {
  std::string_view opening;  ///< Empty where no sentence can be told to end before the last
  std::string_view last;
};

/// Whether a full stop after a small whole number ends a sentence. In many languages it may make an ordinal.
enum class AfterNumber { goes_on, ends };

PartedText parted_at_last_sentence(std::string_view text, AfterNumber after_number = AfterNumber::goes_on);

}  // namespace monty
