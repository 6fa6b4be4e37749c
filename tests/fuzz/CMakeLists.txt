# The same targets serve libFuzzer, which needs clang, and a plain test that replays what it has found.
add_library(fuzz_targets STATIC targets.cpp)
target_include_directories(fuzz_targets PUBLIC ..)
target_link_libraries(fuzz_targets PUBLIC monty_scenes monty_homework)

add_executable(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE fuzz_targets)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

# Clang takes many minutes to instrument the kernels, which read no input.
if(CMAKE_CXX_FLAGS MATCHES "fsanitize=fuzzer")
  file(GLOB kernels ${PROJECT_SOURCE_DIR}/src/topics/*/model/kernels.cpp)
  set_source_files_properties(${kernels} TARGET_DIRECTORY monty_experiments
                              PROPERTIES COMPILE_OPTIONS -fno-sanitize=all SKIP_PRECOMPILE_HEADERS ON)
endif()
