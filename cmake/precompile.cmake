# The standard headers take longer to read than most of our files take to compile, so a target whose files are
# compiled one by one reads them once.
# clang-tidy is run without these, which is how a missing #include is caught.
set(monty_usual_headers <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <optional> <set>
                        <span> <string> <unordered_map> <vector> <fmt/core.h>)

function(monty_precompile target)
  target_precompile_headers(${target} PRIVATE ${monty_usual_headers} ${ARGN})
  # Unoptimised and after a precompiled header, GCC 12 cannot compile the AVX-512 intrinsics.
  get_target_property(kernels ${target} SOURCES)
  list(FILTER kernels INCLUDE REGEX "/kernels\\.cpp$")
  set_property(SOURCE ${kernels} PROPERTY SKIP_PRECOMPILE_HEADERS ON)
endfunction()
