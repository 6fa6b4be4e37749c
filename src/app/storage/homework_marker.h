// Students' programs and transcripts that wait to be marked, and the batches of marks, which are kept until deleted.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "app/storage/host.h"
#include "homework/kept_marks.h"

namespace monty {

class HomeworkMarker {
 public:
  static constexpr std::size_t most_files = 2000;

  explicit HomeworkMarker(Store& store) : store_(store) {}

  /// The files join the batch that is open, or else start one, so that two classes do not mix. Those that the batch has
  /// already are marked only once. Throws `InputError` past `most_files` in all.
  void add(std::vector<File> files);
  /// Marks the next file. One a frame keeps the window answering.
  void advance();
  bool is_busy() const { return !waiting_.empty(); }
  std::size_t files_waiting() const { return waiting_.size(); }

  /// Opens the latest batch. False if there is none.
  bool open_latest();
  bool is_open() const { return is_open_; }
  void close() { is_open_ = false; }

  /// Of the batch that is open.
  const std::vector<Marked>& marks() const { return marks_; }
  bool is_lenient() const { return batch_.is_lenient; }
  void set_lenient(bool is_lenient);
  /// Its one file, if that is a program which came in just now.
  const std::optional<File>& lone_program() const { return lone_program_; }
  void delete_batch();

  std::size_t batch_count() const { return kept_.size(); }
  /// From 0, the oldest first.
  std::size_t batch_number() const;
  void open_batch(std::size_t number);

 private:
  void load();
  void save();

  Store& store_;
  std::vector<MarkBatch> kept_;
  MarkBatch batch_;
  std::vector<Marked> marks_;
  std::deque<File> waiting_;
  std::optional<File> lone_program_;
  bool is_open_ = false;
};

/// Whether files that were dropped or opened are homework: a transcript, several programs, or one with the
/// homework's functions. Whatever came with those is marked too, so that no student goes missing.
bool look_like_homework(const std::vector<File>& files);

}  // namespace monty
