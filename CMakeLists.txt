cmake_minimum_required(VERSION 3.25)
project(Monty VERSION 1.0.0 DESCRIPTION "A probability lab for the classroom" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(MONTY_HOST linux)

option(MONTY_WERROR "Treat warnings as errors" OFF)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${MONTY_WERROR}>:-Werror>)

include(third_party/dependencies.cmake)
add_subdirectory(src)
add_subdirectory(packaging)

# The tests need packages that a plain build does not, so they are there only where GoogleTest is.
find_package(GTest QUIET)
if(GTest_FOUND)
  enable_testing()
  add_subdirectory(tests)

  add_library(keep_drivers_loaded OBJECT EXCLUDE_FROM_ALL tests/support/keep_drivers_loaded.cpp)
  if(CMAKE_CXX_FLAGS MATCHES "fsanitize=address")
    target_link_libraries(monty_app INTERFACE $<TARGET_OBJECTS:keep_drivers_loaded>)
  endif()
endif()
