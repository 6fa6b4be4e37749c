// Hands the user's own doors, goat and car to a view.
#pragma once

#include "stage/props/door_pictures.h"

namespace monty {

/// Null if they are all ours.
SharedArt as_own_art(Pictures pictures);

}  // namespace monty
