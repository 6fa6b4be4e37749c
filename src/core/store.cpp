#include "core/store.h"

#include <fmt/core.h>

#include <utility>

#include "core/messages.h"
#include "core/text.h"

namespace monty {
namespace {

std::size_t hash_of(std::string_view text) { return std::hash<std::string_view>{}(text); }

}  // namespace

void Store::load(const std::string& name, const std::function<void(std::string_view)>& parse) {
  if (untouchable_.contains(name)) return;
  try {
    const auto text = storage_.recall(name);
    if (text && std::exchange(known_[name], hash_of(*text)) != hash_of(*text)) parse(*text);
  } catch (const std::runtime_error& error) {
    try {
      complain_(tr("{problem}. It has been kept as {file}", error.what(), quote(storage_.set_aside(name))));
    } catch (const std::runtime_error&) {
      untouchable_.insert(name);
      failed_.insert(name);
      complain_(tr("{problem}. Changes will not be saved until {file} is moved away", error.what(), quote(name)));
    }
  }
}

void Store::reload(const std::string& name, const std::function<void(std::string_view)>& parse) {
  known_.erase(name);
  load(name, parse);
}

void Store::save(const std::string& name, std::string_view text, std::string_view complaint) {
  if (untouchable_.contains(name)) return;
  try {
    storage_.keep(name, text);
    known_[name] = hash_of(text);
    failed_.erase(name);
  } catch (const std::runtime_error& error) {
    if (failed_.insert(name).second && !complaint.empty()) complain_(fmt::format("{}: {}", complaint, error.what()));
  }
}

void Store::erase(const std::string& name) {
  if (untouchable_.contains(name)) return;
  known_.erase(name);
  failed_.erase(name);
  storage_.forget(name);
}

Settings with_changes(Settings theirs, const Settings& base, const Settings& mine) {
  for (const auto& [key, text] : base.values()) {
    if (!mine.values().contains(key)) theirs.erase(key);
  }
  for (const auto& [key, text] : mine.values()) {
    if (!base.values().contains(key) || base.values().at(key) != text) theirs.set(key, text);
  }
  return theirs;
}

}  // namespace monty
