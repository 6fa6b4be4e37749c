#include "core/counts.h"

#include <algorithm>
#include <iterator>

namespace monty {
namespace {

bool comes_before(const Count& count, std::string_view name) { return count.name < name; }

}  // namespace

Counts::Counts(std::initializer_list<Count> counts) {
  for (const Count& count : counts) (*this)[count.name] += count.value;
}

std::uint64_t Counts::operator[](std::string_view name) const {
  const auto found = std::lower_bound(by_name_.begin(), by_name_.end(), name, comes_before);
  return found != by_name_.end() && found->name == name ? found->value : 0;
}

std::uint64_t& Counts::operator[](std::string_view name) {
  const auto found = std::lower_bound(by_name_.begin(), by_name_.end(), name, comes_before);
  if (found != by_name_.end() && found->name == name) return found->value;
  return by_name_.insert(found, {std::string(name)})->value;
}

std::vector<Count> Counts::all() const {
  std::vector<Count> counted;
  std::ranges::copy_if(by_name_, std::back_inserter(counted), &Count::value);
  return counted;
}

Counts& Counts::operator+=(const Counts& more) {
  for (const Count& count : more.by_name_) (*this)[count.name] += count.value;
  return *this;
}

Counts& Counts::operator-=(const Counts& fewer) {
  for (const Count& count : fewer.by_name_) (*this)[count.name] -= count.value;
  return *this;
}

}  // namespace monty
