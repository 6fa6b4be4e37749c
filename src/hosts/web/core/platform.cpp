// A page has no terminal, signals, disk or threads. What only the command line asks for is left undefined.
#include "core/platform.h"

namespace monty::platform {

std::FILE* open_file(const std::filesystem::path& path, const char* mode) { return std::fopen(path.c_str(), mode); }

Shell usual_shell() { return Shell::posix; }

unsigned core_count() { return 0; }

void lower_thread_priority() {}

}  // namespace monty::platform
