// What the window keeps between starts. What cannot be read is set aside, never overwritten.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

#include "app/host.h"

namespace monty {

class Store {
 public:
  /// `complain` hears of each thing that goes wrong. None of them stops the lesson.
  Store(Host& host, std::function<void(std::string)> complain) : host_(host), complain_(std::move(complain)) {}

  /// Hands the text to `parse`, unless there is none or it is the one that this store last loaded or saved.
  void load(const std::string& name, const std::function<void(std::string_view)>& parse);
  /// The same even if it is.
  void reload(const std::string& name, const std::function<void(std::string_view)>& parse);
  /// `what` names it in a complaint: "the class's table". With no such name, a failure is not worth one.
  void save(const std::string& name, std::string_view text, std::string_view what);
  void erase(const std::string& name);
  /// Whether the last attempt to save it failed.
  bool has_failed(const std::string& name) const { return failed_.contains(name); }

 private:
  Host& host_;
  std::function<void(std::string)> complain_;
  std::map<std::string, std::size_t> known_;  ///< Hashes
  std::set<std::string> failed_;
  std::set<std::string> untouchable_;  ///< Damaged, and could not be moved either
};

}  // namespace monty
