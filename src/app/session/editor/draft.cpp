#include "app/session/editor/draft.h"

#include <algorithm>
#include <utility>

namespace monty {
namespace {

constexpr double settling_seconds = 0.6;
constexpr std::size_t most_bytes_kept = 16'000'000;

/// Whether one edit took away most of a text of some length, as pasting over all of it does.
bool is_wiped(std::string_view before, std::string_view after) {
  constexpr std::size_t short_line = 30;
  const std::size_t whole = before.size();
  const auto same_start = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
  before.remove_prefix(same_start);
  after.remove_prefix(same_start);
  const auto removed = static_cast<std::size_t>(
      before.rend() - std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first);
  return removed > std::max(whole / 2, short_line);
}

}  // namespace

void Draft::type(std::string text) {
  if (text == this->text()) return;
  is_revision_ = !is_wiped(this->text(), text);
  if (std::exchange(is_typing_, true) && is_revision_) {
    versions_.back().text = std::move(text);
  } else {
    add_version({std::move(text), !is_revision_});
  }
  show(versions_.size() - 1, settling_seconds);
}

void Draft::replace(std::string text) {
  if (text == this->text()) return;
  is_typing_ = is_revision_ = false;
  const bool is_blank = versions_.size() == 1 && this->text().empty();
  is_blank ? void(versions_.back().text = std::move(text)) : add_version({std::move(text), true});
  show(versions_.size() - 1, std::nullopt);
}

void Draft::undo() {
  is_typing_ = false;
  if (can_undo()) revisit(current_ - 1);
}

void Draft::redo() {
  if (can_redo()) revisit(current_ + 1);
}

bool Draft::advance(double seconds) {
  if (!seconds_left_) return false;
  *seconds_left_ -= seconds;
  if (*seconds_left_ > 0) return false;
  seconds_left_.reset();
  is_typing_ = false;
  return true;
}

void Draft::add_version(Version version) {
  // What Redo would have brought back may be whole programs, so it goes to the far end of Undo.
  std::rotate(versions_.begin(), versions_.begin() + static_cast<std::ptrdiff_t>(current_) + 1, versions_.end());
  versions_.push_back(std::move(version));
  std::size_t bytes = 0;
  for (const Version& each : versions_) bytes += each.text.size();
  for (; versions_.size() > 2 && bytes > most_bytes_kept; versions_.erase(versions_.begin()))
    bytes -= versions_.front().text.size();
  versions_.front().starts_program = true;
}

void Draft::revisit(std::size_t version) {
  is_revision_ = can_redo() && !versions_[current_ + 1].starts_program;
  show(version, settling_seconds);
}

void Draft::show(std::size_t version, std::optional<double> seconds_to_settle) {
  current_ = version;
  lines_ = coloured_lines(text());
  seconds_left_ = seconds_to_settle;
}

}  // namespace monty
