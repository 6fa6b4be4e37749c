#include <algorithm>

#include "activities/topic.h"
#include "topics/list.h"

#define MONTY_DECLARE_TOPIC(folder) Topic folder##_topic();
#define MONTY_TOPIC(folder) folder##_topic(),

namespace monty {

MONTY_TOPICS(MONTY_DECLARE_TOPIC, MONTY_DECLARE_TOPIC, MONTY_DECLARE_TOPIC)

const std::vector<Topic>& topics() {
  static const std::vector<Topic> all = [] {
    std::vector<Topic> listed{MONTY_TOPICS(MONTY_TOPIC, MONTY_TOPIC, MONTY_TOPIC)};
    std::ranges::stable_sort(listed, {}, [](const Topic& topic) { return topic.card.idea; });
    return listed;
  }();
  return all;
}

}  // namespace monty
