// Stands in for a run that cannot be made, and says why. The settings stay, to be mended one at a time.
#pragma once

#include <string>

#include "stage/scene.h"

namespace monty {

class Stalled : public Scene {
 public:
  Stalled(Recipe recipe, std::string reason);

  /// Throws the reason.
  Change apply(const Move& move) override;
  bool is_waiting() const override { return is_waiting_; }
  void catch_up() override { is_waiting_ = false; }
  std::string caption() const override { return reason_; }
  Table chart_data(const View& view) const override;

 private:
  std::string reason_;
  bool is_waiting_ = true;
};

}  // namespace monty
