// What the window keeps between starts. What cannot be read is set aside, never overwritten.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/settings.h"

namespace monty {

/// Files by name, in a folder or in a browser. Its functions throw `std::runtime_error` with a message for the user.
class Storage {
 public:
  virtual ~Storage() = default;

  virtual std::optional<std::string> recall(const std::string& name) = 0;
  virtual void keep(const std::string& name, std::string_view bytes) = 0;
  virtual void forget(const std::string& name) = 0;
  /// Of all that is kept, in any order.
  virtual std::vector<std::string> names() = 0;
  /// Not so in a browser that reserves the right to clear what it keeps.
  virtual bool is_storage_persistent() const { return true; }
  /// Moves what is damaged out of the way, and says where it is now.
  virtual std::string set_aside(const std::string& name) = 0;
};

class Store {
 public:
  /// `complain` hears of each thing that goes wrong. None of them stops the lesson.
  Store(Storage& storage, std::function<void(std::string)> complain)
      : storage_(storage), complain_(std::move(complain)) {}

  /// On the same storage, as a second window would have it: this one still sees what that one reads or writes as new.
  Store another() const { return {storage_, complain_}; }

  std::vector<std::string> names() const { return storage_.names(); }
  /// Hands the text to `parse`, unless there is none or it is the one that this store last loaded or saved.
  void load(const std::string& name, const std::function<void(std::string_view)>& parse);
  /// The same even if it is.
  void reload(const std::string& name, const std::function<void(std::string_view)>& parse);
  /// The cause of a failure is added to `complaint`: "Monty cannot keep your lessons". With none, it fails in silence.
  void save(const std::string& name, std::string_view text, std::string_view complaint);
  void erase(const std::string& name);
  /// Whether the last attempt to save it failed.
  bool has_failed(const std::string& name) const { return failed_.contains(name); }
  const std::set<std::string>& failures() const { return failed_; }

 private:
  Storage& storage_;
  std::function<void(std::string)> complain_;
  std::map<std::string, std::size_t> known_;  ///< Hashes
  std::set<std::string> failed_;
  std::set<std::string> untouchable_;  ///< Damaged, and could not be moved either
};

/// What another window stored, with the changes that this one made in going from `base` to `mine`.
Settings with_changes(Settings theirs, const Settings& base, const Settings& mine);

}  // namespace monty
