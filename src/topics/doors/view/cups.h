// The doors in class: pairs play with cups for doors and coins for cars, under any rules.
#pragma once

#include "activities/pool/pooling.h"

namespace monty {

Pooling playing_with_cups();

}  // namespace monty
