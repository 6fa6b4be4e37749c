# Runs during `cmake --install`: installs what Monty writes about itself, and what the system says of its libraries.
function(install_as source folder name)
  cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
  file(REAL_PATH "${source}" source)
  file(INSTALL "${source}" DESTINATION "${folder}" TYPE FILE RENAME "${name}")
  set(CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_MANIFEST_FILES}" PARENT_SCOPE)
endfunction()

macro(install_output folder name)
  execute_process(COMMAND "${monty}" ${ARGN} OUTPUT_FILE "${scratch}/${name}" COMMAND_ERROR_IS_FATAL ANY)
  install_as("${scratch}/${name}" "${data}/${folder}" "${name}")
  # An install by root must leave nothing in the build folder that its owner cannot write again.
  file(REMOVE "${scratch}/${name}")
endmacro()

set(zsh_folder site-functions)
if(CMAKE_INSTALL_PREFIX STREQUAL "/usr" AND EXISTS /etc/debian_version)
  set(zsh_folder vendor-completions)
endif()

install_output(man/man1 monty.1.gz manual COMMAND gzip -9n)
install_output(bash-completion/completions monty completion bash)
install_output(zsh/${zsh_folder} _monty completion zsh)
install_output(fish/vendor_completions.d monty.fish completion fish)

# The packages whose work ends up inside the program: see third_party/NOTICES.md.
foreach(package fonts-inter fonts-jetbrains-mono libboost1.??-dev libfmt-dev libhwy-dev libimgui-dev librandom123-dev
                libstb-dev libtomlplusplus-dev nlohmann-json3-dev)
  file(GLOB texts /usr/share/doc/${package}/copyright)
  if(NOT texts)
    message(WARNING "This system has no licence text for ${package}; add one before passing the install on")
  endif()
  foreach(text IN LISTS texts)
    string(REGEX REPLACE "^/usr/share/doc/(.*)/copyright$" "\\1.txt" name "${text}")
    install_as("${text}" "${documents}/licences" "${name}")
  endforeach()
endforeach()
