// Windows' dialog for opening files.
#pragma once

#include <filesystem>
#include <vector>

#include "app/storage/host.h"

struct SDL_Window;

namespace monty {

/// Waits for the user, while the window takes no input. Nothing if they cancel. Call it on a new thread.
std::vector<std::filesystem::path> ask_for_paths(SDL_Window* window, FilePurpose purpose,
                                                 const std::filesystem::path& folder);

}  // namespace monty
