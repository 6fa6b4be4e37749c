// How a control makes a move, and the keys that make moves in every scene.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "app/storage/host.h"

namespace monty::ui {

/// What a control does with the move that it stands for.
using SendMove = std::function<void(const std::string& move)>;

struct Shortcut {
  std::string_view keys;
  std::string_view move;
  std::string_view label;  ///< `translatable`
};

/// The keys that work in every scene. A page leaves some to the browser, and has others in their place.
std::vector<Shortcut> shortcuts(const Host& host);
/// The first of the keys, as a keyboard spells it: "Ctrl+R".
std::string key_caps(std::string_view keys);
/// The same for the key that makes this move, if one does.
std::string key_for(const Host& host, std::string_view move);

}  // namespace monty::ui
