add_executable(monty hosts/web/main.cpp)
target_link_libraries(monty PRIVATE monty_app embind)
target_link_options(
  monty PRIVATE -sMODULARIZE -sEXPORT_NAME=createMonty -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=canvas,instantiateWasm
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH
  -sINITIAL_MEMORY=32MB -sSTACK_SIZE=2MB --no-entry)
# Linking at -O2 runs Binaryen's optimiser, and conda-forge pairs Emscripten 4 with one that is too old for it.
target_link_options(monty PRIVATE -O1)
# The linker otherwise leaves five bytes for each call and address.
target_link_options(monty PRIVATE LINKER:--compress-relocations,--strip-debug)
# It only warns of a function whose signatures disagree, and leaves a call that crashes.
target_link_options(monty PRIVATE LINKER:--fatal-warnings)

# Random123 refuses any processor that is not on its list. Under this name it uses only plain C, and the browser's tests
# compare its counts with the desktop's.
set_source_files_properties(core/random.cpp PROPERTIES COMPILE_DEFINITIONS __riscv SKIP_PRECOMPILE_HEADERS ON)
# Debian 12's Boost does not know that libc++ has dropped std::unary_function.
target_compile_definitions(monty_core PUBLIC BOOST_NO_CXX98_FUNCTION_BASE)

# Whoever pays for the download gains more from small controls than from fast ones.
foreach(library app classroom formats homework paper scenes)
  target_compile_options(monty_${library} PRIVATE -Oz)
endforeach()

set(MONTY_SITE ${PROJECT_BINARY_DIR}/web CACHE PATH "Where the site and monty.html go")
file(GLOB_RECURSE page CONFIGURE_DEPENDS hosts/web/page/*)
set(assemble ${PROJECT_SOURCE_DIR}/packaging/site.py)
add_custom_command(
  OUTPUT ${MONTY_SITE}/index.html
  COMMAND ${assemble} $<TARGET_FILE:monty> ${MONTY_SITE} ${MONTY_LIBRARIES}
  DEPENDS monty ${assemble} ${page} ${PROJECT_SOURCE_DIR}/assets/icon.svg ${PROJECT_SOURCE_DIR}/third_party/NOTICES.md
  COMMENT "Putting the site together"
  VERBATIM)
add_custom_target(site ALL DEPENDS ${MONTY_SITE}/index.html)
