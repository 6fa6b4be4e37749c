// The home screen's cards. Each stands for the scenes of one topic, and they are grouped by the idea that they teach.
#pragma once

#include <string_view>
#include <vector>

#include "stage/scene.h"

namespace monty {

struct Card {
  std::string_view scene;  ///< Any of its topic
  std::string_view question;
  std::vector<std::string_view> art;  ///< Side by side
};

struct Idea {
  std::string_view title;
  Colour Theme::*colour;
  std::vector<Card> cards;
};

/// Defined with the list of scenes. A topic that none of them names gets a plain card under the last.
const std::vector<Idea>& ideas();

/// The scenes of a topic, in the order of its tabs. A scene with no topic is in none.
std::vector<const SceneKind*> scenes_of(std::string_view topic);

inline constexpr std::string_view home_name = "home";

}  // namespace monty
