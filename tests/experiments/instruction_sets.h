// Runs a check once for each instruction set that the kernels are built for and this machine has.
#pragma once

#include "experiment/targets.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace monty::testing {

template <typename Check>
void on_every_instruction_set(Check check) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace monty::testing
