# Each folder is a library that may use only those above it. The host's folder of the same name completes it.
function(monty_library name)
  set(patterns ${name}/*.cpp hosts/${MONTY_HOST}/${name}/*.cpp)
  if(NOT MONTY_HOST STREQUAL web)
    list(APPEND patterns hosts/desktop/${name}/*.cpp)
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(monty_${name} STATIC ${sources})
  target_link_libraries(monty_${name} ${ARGN})
  if(MONTY_TOGETHER)
    monty_compile_together(monty_${name} ${sources})
  else()
    monty_precompile(monty_${name})
  endif()
endfunction()

monty_library(core PUBLIC PkgConfig::fmt PRIVATE PkgConfig::libutf8proc PkgConfig::libunibreak)
monty_library(python PUBLIC monty_core)
monty_library(experiments PUBLIC monty_python PRIVATE PkgConfig::libhwy)
monty_library(formats PUBLIC monty_experiments PRIVATE ${CSV_LIBRARY} PkgConfig::minizip PkgConfig::expat
              PkgConfig::zlib)
monty_library(picture PUBLIC monty_core
              PRIVATE PkgConfig::SDL2_image PkgConfig::stb PkgConfig::libpng PkgConfig::libexif PkgConfig::cgif
                      PkgConfig::qrcodegencpp)
monty_library(draw PUBLIC monty_picture PRIVATE PkgConfig::stb PkgConfig::harfbuzz PkgConfig::fribidi
              PkgConfig::zlib PkgConfig::expat)
monty_library(scenes PUBLIC monty_draw monty_formats)
monty_library(paper PUBLIC monty_scenes)
monty_library(app PUBLIC monty_paper PkgConfig::sdl2 PRIVATE PkgConfig::imgui)

# The host adds its own libraries, and the program `monty`.
include(hosts/${MONTY_HOST}/host.cmake)

target_include_directories(monty_core PUBLIC . hosts/${MONTY_HOST})
target_compile_definitions(monty_core PUBLIC MONTY_VERSION="${PROJECT_VERSION}")
# A fused multiply-add rounds differently, and a seeded match must go the same way on every machine.
target_compile_options(monty_experiments PRIVATE -ffp-contract=off)
target_compile_options(monty_python PRIVATE -ffp-contract=off)

file(GLOB embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*.svg ${PROJECT_SOURCE_DIR}/assets/examples/*.py
     ${PROJECT_SOURCE_DIR}/assets/lessons/*.toml ${PROJECT_SOURCE_DIR}/shaders/*)
list(APPEND embedded ${INTER_Regular} ${INTER_SemiBold} ${embedded_fonts})
add_custom_command(
  OUTPUT embedded.cpp
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=embedded.cpp "-DFILES=${embedded}" -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${embedded} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  COMMENT "Embedding art, shaders and fonts"
  VERBATIM)
target_sources(monty_core PRIVATE embedded.cpp)
