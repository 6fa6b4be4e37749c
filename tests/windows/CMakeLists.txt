# Those tests of the lower layers that need nothing that only Linux has, built for Windows, and the tests of its host.
# program_test.py tries the whole program. `./run test windows` runs both under Wine.
set(google /usr/src/googletest)
if(NOT EXISTS ${google})
  return()
endif()
add_library(google_test STATIC ${google}/googletest/src/gtest-all.cc ${google}/googlemock/src/gmock-all.cc)
target_include_directories(google_test SYSTEM PUBLIC ${google}/googletest/include ${google}/googlemock/include
                                              PRIVATE ${google}/googletest ${google}/googlemock)
target_compile_options(google_test PUBLIC -O0 -Wa,-mbig-obj PRIVATE -w)

file(GLOB_RECURSE candidates CONFIGURE_DEPENDS ../core/*_test.cpp ../python/*_test.cpp ../experiments/*_test.cpp
     ../formats/*_test.cpp ../classroom/*_test.cpp ../homework/*_test.cpp ../picture/*_test.cpp)
foreach(source IN LISTS candidates)
  file(STRINGS ${source} for_linux REGEX "^#include (\"support/process.h\"|<sys/|<unistd.h>|<stb_image_write.h>|<minizip/zip.h>)")
  if(NOT for_linux)
    list(APPEND sources ${source})
  endif()
endforeach()

add_executable(windows_tests main.cpp host_test.cpp ${sources})
target_compile_definitions(windows_tests PRIVATE MONTY_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data"
                                                 MONTY_TEST_BUILD="${CMAKE_CURRENT_BINARY_DIR}")
include(../support/polish.cmake)
target_include_directories(windows_tests PRIVATE ..)
target_link_libraries(windows_tests PRIVATE google_test monty_scenes monty_homework PkgConfig::libhwy PkgConfig::stb)
set_target_properties(windows_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
monty_precompile(windows_tests <gmock/gmock.h>)

# Only the Linux build extracts the template, so the pseudo-languages come from the one in assets/.
set(template ${PROJECT_SOURCE_DIR}/assets/messages/monty.pot)
add_custom_command(
  OUTPUT doubled.mo right_to_left.mo
  COMMAND ${PROJECT_SOURCE_DIR}/tests/support/pseudo_languages.py ${template} doubled.mo right_to_left.mo
  DEPENDS ../support/pseudo_languages.py ${template}
  VERBATIM)
target_sources(windows_tests PRIVATE doubled.mo right_to_left.mo)
