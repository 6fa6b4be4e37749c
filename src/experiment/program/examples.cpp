#include "experiment/program/ready_made.h"

#include "experiment/program/model.h"

namespace monty::program {

const std::vector<Preset>& examples() {
  static const std::vector<Preset> all = [] {
    std::vector<Preset> presets;
    for (const Example& example : monty::examples()) {
      Preset preset{example.label, example.story};
      const bool is_first = example.source == first_example;
      if (!is_first) preset.settings.set(setting::source, std::string(example.source));
      presets.insert(is_first ? presets.begin() : presets.end(), std::move(preset));
    }
    return presets;
  }();
  return all;
}

}  // namespace monty::program
