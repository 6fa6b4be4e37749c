# One test program for each folder of src/. The tests are compiled lightly: they spend their time in the libraries.
include(GoogleTest)
include(support/polish.cmake)

set(pseudo_languages ${CMAKE_CURRENT_BINARY_DIR}/doubled.mo ${CMAKE_CURRENT_BINARY_DIR}/right_to_left.mo)
add_custom_command(
  OUTPUT ${pseudo_languages}
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/support/pseudo_languages.py ${PROJECT_BINARY_DIR}/monty.pot ${pseudo_languages}
  DEPENDS support/pseudo_languages.py messages ${PROJECT_BINARY_DIR}/monty.pot
  COMMENT "Translating into the pseudo-languages"
  VERBATIM)
add_custom_target(pseudo_languages DEPENDS ${pseudo_languages})

function(monty_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*_test.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  target_compile_options(${name}_tests PRIVATE -O0)
  target_compile_definitions(${name}_tests PRIVATE MONTY_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
                                                   MONTY_TEST_BUILD="${CMAKE_CURRENT_BINARY_DIR}")
  add_dependencies(${name}_tests pseudo_languages)
  target_include_directories(${name}_tests PRIVATE .)
  target_link_libraries(${name}_tests PRIVATE GTest::gmock_main ${ARGN})
  if(MONTY_TOGETHER)
    monty_compile_together(${name}_tests ${sources})
  else()
    monty_precompile(${name}_tests <gmock/gmock.h>)
  endif()
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
endfunction()

add_subdirectory(fuzz)
monty_tests(fuzz fuzz_targets)

monty_tests(core monty_core)
monty_tests(python monty_python)
monty_tests(experiments monty_experiments PkgConfig::libhwy)
monty_tests(formats monty_classroom)
monty_tests(classroom monty_classroom)
monty_tests(homework monty_homework)
monty_tests(picture monty_picture PkgConfig::stb)
monty_tests(scenes monty_scenes)
monty_tests(paper monty_paper)
monty_tests(app monty_app PkgConfig::stb PkgConfig::epoxy)
monty_tests(cli monty_cli)
monty_tests(end_to_end monty_scenes)
foreach(name cli end_to_end)
  target_compile_definitions(${name}_tests PRIVATE MONTY_BINARY="$<TARGET_FILE:monty>" MONTY_SOURCE="${PROJECT_SOURCE_DIR}")
  add_dependencies(${name}_tests monty)
endforeach()
add_test(NAME OutdatedSources COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/outdated_sources.sh)
add_subdirectory(bench)
