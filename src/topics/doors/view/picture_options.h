// The user's own doors, goat and car, as the command line names them.
#pragma once

#include <string>

#include "core/settings.h"
#include "stage/pictures.h"

namespace monty {

std::string door_picture_options(const Pictures& pictures, const Settings& settings);

}  // namespace monty
