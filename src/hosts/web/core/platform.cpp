// A page has no terminal, signals, disk or threads. What only the command line asks for is left undefined.
#include "core/platform.h"

namespace monty::platform {

unsigned core_count() { return 0; }

void lower_thread_priority() {}

}  // namespace monty::platform
