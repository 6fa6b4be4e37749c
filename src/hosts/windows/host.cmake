enable_language(RC)
include(hosts/desktop/desktop.cmake)

# The macros of <windows.h> must not reach a file that does not ask for them.
file(GLOB_RECURSE own CONFIGURE_DEPENDS hosts/windows/*.cpp)
set_source_files_properties(${own} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(monty_core PUBLIC UNICODE NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00 SDL_MAIN_HANDLED)
set_property(TARGET PkgConfig::sdl2 PkgConfig::SDL2_image PkgConfig::imgui
             APPEND PROPERTY INTERFACE_LINK_LIBRARIES imm32 setupapi version winmm)
target_compile_definitions(monty_core PRIVATE UTF8PROC_STATIC)
target_link_libraries(monty_draw PUBLIC PkgConfig::sdl2 PRIVATE dwrite)
# Linux gives a thread 8 MB, which the limits on nesting in Python are set for.
target_link_options(monty_core PUBLIC LINKER:--stack,8388608)
# See core/unicode.cpp.
foreach(name towupper towlower _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
  target_link_options(monty_core PUBLIC LINKER:--wrap=${name},--undefined=__wrap_${name})
endforeach()

set(icon ${CMAKE_CURRENT_BINARY_DIR}/monty.ico)
add_custom_command(
  OUTPUT ${icon}
  COMMAND ${PROJECT_SOURCE_DIR}/packaging/windows/icon.sh ${PROJECT_SOURCE_DIR}/assets/icon.svg ${icon}
  DEPENDS ${PROJECT_SOURCE_DIR}/assets/icon.svg
  COMMENT "Drawing the icon"
  VERBATIM)
set(manifest ${CMAKE_CURRENT_LIST_DIR}/monty.manifest)
configure_file(hosts/windows/monty.rc.in monty.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/monty.rc PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
target_sources(monty PRIVATE monty.rc)
set_target_properties(monty PROPERTIES WIN32_EXECUTABLE ON)

add_executable(monty_com hosts/windows/console.cpp monty.rc)
set_target_properties(monty_com PROPERTIES OUTPUT_NAME monty SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                                           ARCHIVE_OUTPUT_NAME monty_com)
target_include_directories(monty_com PRIVATE hosts/windows)
target_compile_definitions(monty_com PRIVATE $<TARGET_PROPERTY:monty_core,INTERFACE_COMPILE_DEFINITIONS>)
