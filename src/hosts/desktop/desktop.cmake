# What Linux and Windows share. Each adds its own libraries, and the `main` of `monty`.
find_package(Threads REQUIRED)
monty_find(libtiff-4 libwebp)
find_file(CODE_FONT JetBrainsMono-Regular.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr /usr/local PATH_SUFFIXES share/fonts/truetype/jetbrains-mono)
list(APPEND embedded_fonts ${CODE_FONT})

target_link_libraries(monty_core PUBLIC Threads::Threads)
target_link_libraries(monty_picture PRIVATE PkgConfig::libwebp PkgConfig::libtiff-4)
target_include_directories(monty_app PUBLIC hosts/desktop)
monty_library(cli USES PUBLIC monty_app)

add_executable(monty hosts/${MONTY_HOST}/main.cpp)
target_link_libraries(monty PRIVATE monty_cli)
set_target_properties(monty PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# These spend their time in the libraries beneath them, and -O2 would add half to the time that they take to compile.
foreach(name formats homework scenes paper app cli)
  target_compile_options(monty_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
