find_package(Threads REQUIRED)
monty_find(epoxy fontconfig librsvg-2.0 libtiff-4 libwebp)
find_file(CODE_FONT JetBrainsMono-Regular.ttf REQUIRED PATH_SUFFIXES share/fonts/truetype/jetbrains-mono)
list(APPEND embedded_fonts ${CODE_FONT})

target_link_libraries(monty_core PUBLIC Threads::Threads ${CMAKE_DL_LIBS})
target_link_libraries(monty_picture PRIVATE PkgConfig::libwebp PkgConfig::libtiff-4)
# librsvg is loaded only when a user's drawing needs it, since it takes longer to load than the rest of Monty.
target_include_directories(monty_picture SYSTEM PRIVATE ${librsvg-2.0_INCLUDE_DIRS})
target_link_libraries(monty_draw PUBLIC PkgConfig::epoxy PRIVATE PkgConfig::fontconfig)
monty_library(cli PUBLIC monty_app)

add_executable(monty main.cpp)
target_link_libraries(monty PRIVATE monty_cli)
set_target_properties(monty PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# These spend their time in the libraries beneath them, and -O2 would add half to the time that they take to compile.
foreach(name formats scenes app cli)
  target_compile_options(monty_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
