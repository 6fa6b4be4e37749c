#include "app/storage/homework_marker.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "classroom/hand_in.h"
#include "core/error.h"
#include "core/messages.h"
#include "core/random.h"
#include "core/text.h"
#include "formats/encoding.h"
#include "formats/kept_names.h"

namespace monty {
namespace {

using Identity = std::pair<std::string, std::string>;

Identity identity_of(const File& file) {
  return {file.name.string(), fmt::format("{:016x}", Seed::from_text(file.bytes + file.trouble).key)};
}

std::multiset<Identity> identities_in(const MarkBatch& batch) {
  std::multiset<Identity> all;
  for (const KeptMark& mark : batch.files) all.emplace(mark.path, mark.digest);
  return all;
}

KeptMark marked(const File& file) {
  auto [path, digest] = identity_of(file);
  if (!file.trouble.empty()) return {path, digest, "", {path, unjudged(file.trouble)}, unjudged(file.trouble)};
  const std::string text = legible_text(file.bytes);
  const std::string_view first_line = trim(trim(text).substr(0, trim(text).find('\n')));
  KeptMark mark{path, digest, first_line.empty() ? "" : quote(first_line), mark_file(path, file.bytes)};
  const bool has_spacing = mark.exact.functions.empty();
  mark.forgiven = has_spacing ? mark_file(path, file.bytes, Spacing::forgiven).verdict : mark.exact.verdict;
  return mark;
}

bool looks_like_homework(const File& file) {
  const bool is_program = names_a_program(file.name.string());
  if (!is_program && !names_plain_text(file.name.string())) return false;
  if (file.bytes.size() > most_homework_bytes) return false;
  const std::string text = legible_text(file.bytes);
  return defines_homework(text) ||
         (!is_program && !has_hand_ins(text) && check_homework(file.bytes).exercise != "unknown");
}

}  // namespace

void HomeworkMarker::load() {
  store_.load(kept_name::marks, [&](std::string_view text) { kept_ = parse_batches(text); });
}

/// Another window may have marked other batches meanwhile.
void HomeworkMarker::save() {
  load();
  const auto place = std::ranges::find(kept_, batch_.id, &MarkBatch::id);
  if (place == kept_.end()) {
    kept_.push_back(batch_);
  } else {
    *place = batch_;
  }
  std::erase_if(kept_, [](const MarkBatch& batch) { return batch.files.empty(); });
  store_.save(kept_name::marks, batches_text(kept_), tr("Monty cannot keep the marks"));
}

void HomeworkMarker::add(std::vector<File> files) {
  if (files.empty()) return;
  load();
  std::multiset<Identity> coming;
  for (File& file : files) {
    // This much shows that a file is too large to mark, and a folder may hold gigabytes.
    if (file.bytes.size() > most_homework_bytes) file.bytes = file.bytes.substr(0, most_homework_bytes + 1);
    coming.insert(identity_of(file));
  }
  std::size_t total = files.size() + waiting_.size();
  for (const MarkBatch& batch : kept_) total += batch.files.size();
  if (total > most_files) {
    throw InputError(trn("Monty keeps the marks of at most {count} file; delete an earlier batch under Mark homework",
                         "Monty keeps the marks of at most {count} files; delete an earlier batch under Mark homework",
                         most_files));
  }
  if (!is_open_ && !is_busy()) {
    const auto same = std::ranges::find(kept_, coming, identities_in);
    // An id comes from the files, so that two windows do not choose the same one.
    std::uint64_t id = Seed::from_text(coming.begin()->second).key;
    while (std::ranges::count(kept_, id, &MarkBatch::id) > 0) ++id;
    batch_ = same != kept_.end() ? *same : MarkBatch{id, batch_.is_lenient};
  }
  is_open_ = true;
  marks_ = batch_.marks();

  // Two students may hand in the same text under the same name, so each file that is here already excuses just one.
  std::multiset<Identity> known = identities_in(batch_);
  for (const File& file : waiting_) known.insert(identity_of(file));
  const bool is_lone = files.size() == 1 && names_a_program(files[0].name.string()) && files[0].trouble.empty();
  lone_program_ = is_lone ? std::optional(files[0]) : std::nullopt;
  for (File& file : files) {
    if (!known.extract(identity_of(file))) waiting_.push_back(std::move(file));
  }
  if (batch_.files.size() + waiting_.size() > 1) lone_program_.reset();
}

void HomeworkMarker::advance() {
  if (!is_busy()) return;
  batch_.files.push_back(marked(waiting_.front()));
  waiting_.pop_front();
  // Naming and saving take longer with each file, so a long pile does them only now and then.
  if (is_busy() && batch_.files.size() > 50 && batch_.files.size() % 50 != 0) return;
  marks_ = batch_.marks();
  save();
}

bool HomeworkMarker::open_latest() {
  load();
  if (!is_busy() && !kept_.empty()) open_batch(kept_.size() - 1);
  is_open_ = is_busy() || !kept_.empty();
  return is_open_;
}

void HomeworkMarker::set_lenient(bool is_lenient) {
  batch_.is_lenient = is_lenient;
  marks_ = batch_.marks();
  save();
}

void HomeworkMarker::delete_batch() {
  waiting_.clear();
  batch_.files.clear();
  save();
  close();
}

std::size_t HomeworkMarker::batch_number() const {
  return static_cast<std::size_t>(std::ranges::find(kept_, batch_.id, &MarkBatch::id) - kept_.begin());
}

void HomeworkMarker::open_batch(std::size_t number) {
  batch_ = kept_.at(number);
  marks_ = batch_.marks();
  lone_program_.reset();
}

bool look_like_homework(const std::vector<File>& files) {
  const auto is_program = [](const File& file) { return names_a_program(file.name.string()); };
  return std::ranges::count_if(files, is_program) > 1 || std::ranges::any_of(files, looks_like_homework);
}

}  // namespace monty
