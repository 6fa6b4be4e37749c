#include "app/draft.h"

#include <utility>

namespace monty {
namespace {

constexpr double settling_seconds = 0.6;
constexpr std::size_t most_bytes_kept = 16'000'000;

}  // namespace

void Draft::type(std::string text) {
  if (text == this->text()) return;
  std::exchange(is_typing_, true) ? void(versions_.back() = std::move(text)) : add_version(std::move(text));
  show(versions_.size() - 1, settling_seconds);
}

void Draft::replace(std::string text) {
  if (text == this->text()) return;
  is_typing_ = false;
  const bool is_blank = versions_.size() == 1 && this->text().empty();
  is_blank ? void(versions_.back() = std::move(text)) : add_version(std::move(text));
  show(versions_.size() - 1, std::nullopt);
}

void Draft::undo() {
  is_typing_ = false;
  if (can_undo()) show(current_ - 1, settling_seconds);
}

void Draft::redo() {
  if (can_redo()) show(current_ + 1, settling_seconds);
}

bool Draft::advance(double seconds) {
  if (!seconds_left_) return false;
  *seconds_left_ -= seconds;
  if (*seconds_left_ > 0) return false;
  seconds_left_.reset();
  is_typing_ = false;
  return true;
}

void Draft::add_version(std::string text) {
  versions_.resize(current_ + 1);
  while (versions_.size() > 2 && versions_.size() * text.size() > most_bytes_kept) versions_.erase(versions_.begin());
  versions_.push_back(std::move(text));
}

void Draft::show(std::size_t version, std::optional<double> seconds_to_settle) {
  current_ = version;
  lines_ = coloured_lines(text());
  seconds_left_ = seconds_to_settle;
}

}  // namespace monty
