// The files in a folder that stands for all of them.
#pragma once

#include <filesystem>
#include <vector>

namespace monty {

/// In order of their paths, with those of the folders within it, and without hidden ones. Throws `InputError` if there
/// are none, if there are more than 2,000, or if it cannot be read.
std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder);

}  // namespace monty
