# What `cmake --install` puts where, and how CPack makes a .deb of it.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
set(documents ${data}/doc/monty)

install(TARGETS monty)
install(FILES monty.desktop DESTINATION ${data}/applications)
install(FILES ../assets/icon.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME monty.svg)
install(FILES ../LICENSE DESTINATION ${documents} RENAME copyright)
install(FILES ../third_party/NOTICES.md DESTINATION ${documents})

install(CODE "
  set(monty \"$<TARGET_FILE:monty>\")
  set(scratch \"${CMAKE_CURRENT_BINARY_DIR}\")
  set(data \"${data}\")
  set(documents \"${documents}\")")
install(SCRIPT install-generated.cmake)

set(CPACK_PACKAGE_NAME monty)
set(CPACK_PACKAGE_CONTACT "The Monty authors")
set(CPACK_PACKAGE_DESCRIPTION
    "A class plays a game of chance, watches it simulated a million times, sees it
explained exactly and takes the figure home. Everything in the window also
works from a script, with no display.")
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# OpenGL and librsvg are loaded while Monty runs, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libegl-mesa0, libgl1, libgl1-mesa-dri, librsvg2-2")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xclip | wl-clipboard")
include(CPack)
