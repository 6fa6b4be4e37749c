#include "app/marking_pile.h"

#include <algorithm>

#include "core/text.h"
#include "formats/encoding.h"
#include "formats/hand_in.h"

namespace monty {

void MarkingPile::add(File file) {
  // This much shows that a file is too large to mark, and a folder may hold gigabytes.
  if (file.bytes.size() > most_homework_bytes) file.bytes = file.bytes.substr(0, most_homework_bytes + 1);
  const auto is_same = [&](const File& other) { return other.name == file.name && other.bytes == file.bytes; };
  if (std::ranges::none_of(files_, is_same)) files_.push_back(std::move(file));
}

void MarkingPile::advance() {
  if (!is_busy()) return;
  const File& file = files_[marks_.size()];
  marks_.push_back(
      mark_file(file.name.filename().string(), file.bytes, is_lenient_ ? Spacing::forgiven : Spacing::exact));
}

void MarkingPile::set_lenient(bool is_lenient) {
  is_lenient_ = is_lenient;
  marks_.clear();
}

bool looks_like_homework(const File& file, bool is_in_batch) {
  const bool is_program = names_a_program(file.name.string());
  const std::string ending = lower(file.name.extension().string());
  if (!is_program && ending != ".txt" && ending != ".out" && ending != ".log" && !ending.empty()) return false;
  if (file.bytes.size() > most_homework_bytes) return is_in_batch;
  const std::string decoded = legible_text(file.bytes);
  const std::string text = lower(decoded);
  if (is_program)
    return is_in_batch || text.find("def montyalways") != std::string::npos ||
           text.find("def montynever") != std::string::npos;
  if (has_hand_ins(decoded)) return false;
  return is_in_batch || check_homework(file.bytes).exercise != "unknown";
}

}  // namespace monty
