// Students' programs and transcripts that wait to be marked, and their marks.
#pragma once

#include <vector>

#include "app/host.h"
#include "formats/marks.h"

namespace monty {

class MarkingPile {
 public:
  /// A file takes the place of one of the same name and bytes, so a batch dropped twice is marked once.
  void add(File file);
  /// Marks the next file. One a frame keeps the window answering.
  void advance();
  bool is_busy() const { return marks_.size() < files_.size(); }
  bool empty() const { return files_.empty(); }
  std::size_t size() const { return files_.size(); }
  const File& first() const { return files_.front(); }
  const std::vector<Marked>& marks() const { return marks_; }

  bool is_lenient() const { return is_lenient_; }
  void set_lenient(bool is_lenient);

 private:
  std::vector<File> files_;
  std::vector<Marked> marks_;
  bool is_lenient_ = false;
};

/// Whether a file that came with no errand is homework. Alone, a program is so only if it defines the homework's
/// functions.
bool looks_like_homework(const File& file, bool is_in_batch);

}  // namespace monty
