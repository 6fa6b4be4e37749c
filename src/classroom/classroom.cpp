#include "classroom/classroom.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/text.h"

namespace monty {
namespace {

constexpr std::string_view votes_mark = "votes ";
constexpr std::uint64_t most_hands = 9999;

std::string vote_key(std::string_view ballot, const Settings& rules) {
  std::string key = fmt::format("{}{}", votes_mark, ballot);
  for (const auto& [name, value] : rules.values()) key += fmt::format(" {}={}", name, value);
  return key;
}

int stored_hands(std::string_view text) {
  const auto count = parse_count(text);
  if (!count || *count > most_hands) throw InputError("the saved votes are damaged");
  return static_cast<int>(*count);
}

}  // namespace

std::vector<const TableKind*> Classroom::table_kinds() const {
  std::vector<const TableKind*> kinds;
  kinds.reserve(tables_.size());
  for (const auto& [name, tallies] : tables_) kinds.push_back(&tallies.sheet.kind());
  return kinds;
}

void Classroom::edit_table(const TableKind& kind, const std::function<void(ClassSheet&)>& edit) {
  Tallies& tallies = tables_.at(kind.name);
  edit(tallies.sheet);
  ClassSheet::Reading reading = tallies.sheet.read();
  if (reading.rows != tallies.reading.rows) ++tallies.revision;
  tallies.reading = std::move(reading);
}

std::vector<int> Classroom::votes(std::string_view ballot, const Settings& rules) const {
  const auto found = votes_.find(vote_key(ballot, rules));
  return found == votes_.end() ? std::vector<int>{} : found->second;
}

void Classroom::set_votes(std::string_view ballot, const Settings& rules, std::vector<int> hands) {
  votes_.erase(vote_key(ballot, rules));
  if (std::ranges::any_of(hands, [](int count) { return count > 0; }))
    votes_[vote_key(ballot, rules)] = std::move(hands);
}

Settings Classroom::saved_votes() const {
  Settings saved;
  for (const auto& [key, hands] : votes_) saved.set(key, fmt::to_string(fmt::join(hands, ",")));
  return saved;
}

void Classroom::restore_votes(const Settings& saved) {
  std::map<std::string, std::vector<int>> restored;
  for (const auto& [key, text] : saved.values()) {
    if (!key.starts_with(votes_mark)) continue;
    for (const std::string& count : split(text, ',')) restored[key].push_back(stored_hands(count));
  }
  votes_.merge(restored);
}

}  // namespace monty
