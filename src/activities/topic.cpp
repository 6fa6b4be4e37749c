#include "activities/topic.h"

#include <set>
#include <string>

namespace monty {

std::string_view Topic::scene(std::string_view ending) const {
  static std::set<std::string> names;
  return *names.insert(std::string(id).append(ending)).first;
}

SceneKind Topic::scene_kind(std::string_view ending, std::string_view tab) const {
  return {
      .name = scene(ending), .topic = this, .label = tab, .secret = id, .rulebook = rulebook, .experiment = experiment};
}

}  // namespace monty
