# A library may use only those above it. It is the folder of its name unless it lists FOLDERS, and the host's folder of
# that name completes it.
function(monty_library name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "FOLDERS;FILES;USES")
  if(NOT given_FOLDERS)
    set(given_FOLDERS ${name})
  endif()
  set(patterns ${given_FOLDERS} hosts/${MONTY_HOST}/${name})
  if(NOT MONTY_HOST STREQUAL web)
    list(APPEND patterns hosts/desktop/${name})
  endif()
  list(TRANSFORM patterns APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns} ${given_FILES})
  add_library(monty_${name} STATIC ${sources})
  target_link_libraries(monty_${name} ${given_USES})
  if(MONTY_TOGETHER)
    monty_compile_together(monty_${name} ${sources})
  else()
    monty_precompile(monty_${name})
  endif()
endfunction()

monty_library(core USES PUBLIC PkgConfig::fmt PRIVATE PkgConfig::libutf8proc PkgConfig::libunibreak
              ${LOCALE_LIBRARY})
monty_library(python USES PUBLIC monty_core)
file(GLOB models CONFIGURE_DEPENDS topics/*/model)
file(GLOB views CONFIGURE_DEPENDS topics/*/view)
monty_library(experiments FOLDERS experiment ${models} USES PUBLIC monty_python PRIVATE PkgConfig::libhwy)
target_sources(monty_experiments PRIVATE topics/models.cpp)
monty_library(formats USES PUBLIC monty_experiments PRIVATE ${CSV_LIBRARY} PkgConfig::minizip PkgConfig::expat
              PkgConfig::zlib)
monty_library(classroom USES PUBLIC monty_formats)
file(GLOB tables CONFIGURE_DEPENDS topics/*/table.cpp)
target_sources(monty_classroom PRIVATE ${tables})
monty_library(homework USES PUBLIC monty_classroom)
monty_library(picture USES PUBLIC monty_core
              PRIVATE PkgConfig::SDL2_image PkgConfig::stb PkgConfig::libpng PkgConfig::libexif PkgConfig::cgif
                      PkgConfig::qrcodegencpp PkgConfig::zlib)
monty_library(draw USES PUBLIC monty_picture PRIVATE PkgConfig::stb PkgConfig::harfbuzz PkgConfig::fribidi
              PkgConfig::zlib PkgConfig::expat)
monty_library(scenes FOLDERS stage activities ${views} lab lesson FILES topics/topics.cpp topics/*/topic.cpp
              USES PUBLIC monty_draw monty_classroom)
monty_library(paper USES PUBLIC monty_scenes)
monty_library(app USES PUBLIC monty_paper monty_homework PkgConfig::sdl2 PRIVATE PkgConfig::imgui)

# The host adds its own libraries, and the program `monty`.
include(hosts/${MONTY_HOST}/host.cmake)

target_include_directories(monty_core PUBLIC . hosts/${MONTY_HOST})
target_compile_definitions(monty_core PUBLIC MONTY_VERSION="${PROJECT_VERSION}")
# A fused multiply-add rounds differently, and a seeded match must go the same way on every machine.
target_compile_options(monty_experiments PRIVATE -ffp-contract=off)
target_compile_options(monty_python PRIVATE -ffp-contract=off)

file(GLOB programs CONFIGURE_DEPENDS topics/*/*_*.py)
if(programs)
  message(FATAL_ERROR "A topic's program is named by its id, with hyphens for underscores: ${programs}")
endif()
file(GLOB embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*.svg ${PROJECT_SOURCE_DIR}/assets/examples/*.py
     ${PROJECT_SOURCE_DIR}/assets/lessons/*.toml ${PROJECT_SOURCE_DIR}/shaders/* topics/*/*.py topics/*/*.svg)
list(APPEND embedded ${INTER_Regular} ${INTER_SemiBold} ${embedded_fonts})
add_custom_command(
  OUTPUT embedded.cpp
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=embedded.cpp "-DFILES=${embedded}" -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${embedded} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  COMMENT "Embedding art, shaders and fonts"
  VERBATIM)
target_sources(monty_core PRIVATE embedded.cpp)
