#include "app/session/stage_warnings.h"

#include <algorithm>
#include <utility>

#include "core/text.h"
#include "draw/font.h"

namespace monty {

void StageWarnings::check() {
  constexpr std::size_t most_names_read = 500;
  std::string typed;
  for (const auto& [name, value] : lab_.settings().values()) typed += value;
  typed += lab_.view().title.value_or("");
  if (lab_.kind().table != nullptr) {
    const auto& rows = lab_.classroom().tables().of(lab_.table_of(lab_.kind())).sheet.rows();
    for (std::size_t row = 0; row < std::min(rows.size(), most_names_read); ++row) typed += rows[row][0];
  }
  std::vector<std::string> warnings;
  for (const Complaint& message : lab_.warnings()) warnings.push_back(message.by_label);
  if (auto letters = missing_letters_warning(typed)) warnings.push_back(std::move(*letters));
  const std::string text = join(warnings, "; ");
  if (std::exchange(last_, text) != text && !text.empty()) notices_.tell(text, true);
}

}  // namespace monty
